"""The roads of the world map, and the hero who walks them."""

import math
from collections import deque
from collections.abc import Iterator, Sequence

import pygame

from goblinwood.app.stops import Place, Stop
from goblinwood.app.ui import paint
from goblinwood.view.colours import AMBER, CREAM, DUSK, GOLD, GREY, INK, NIGHT, RED, WHITE, WINE, Colour
from goblinwood.view.sheets import best
from goblinwood.view.text import widgets

DOT_PITCH = 6  # Pixels.
MOST_POINTS = 2000  # Of one road, however far apart game.toml puts its ends.
SPEED = 2  # Pixels a tick.
CATCHES_UP = 24  # Ticks in which he goes most of any long way.
PAD = pygame.Rect(0, 0, 18, 11)
PULSE_TICKS = 24


def curve(start: Place, end: Place) -> list[Place]:
    """Points about a pixel apart. It leaves and arrives level."""
    (x, y), (far_x, far_y) = start, end
    count = min(max(1, round(math.dist(start, end))), MOST_POINTS)
    shares = (step / count for step in range(count + 1))
    return [(round(x + (far_x - x) * at), round(y + (far_y - y) * at * at * (3 - 2 * at))) for at in shares]


class Roads:
    def __init__(self, stops: Sequence[Stop]) -> None:
        self._stops = stops
        self._dots = [
            (place, stop.is_open)
            for stop in stops
            if stop.before
            for place in curve(stop.before.place, stop.place)[::DOT_PITCH]
        ]

    def draw(self, canvas: pygame.Surface, view: pygame.Rect, age: int) -> None:
        for (x, y), is_open in self._dots:
            dot = pygame.Rect(x - view.x - 1, y - view.y - 1, 3, 2)
            if is_open:
                pygame.draw.rect(canvas, INK, dot.inflate(2, 2), border_radius=1)
            else:
                pygame.draw.rect(canvas, GREY, dot.move(0, 1))
            pygame.draw.rect(canvas, CREAM if is_open else NIGHT, dot)
        for stop in self._stops:
            _draw_pad(canvas, stop, stop.place[0] - view.x, stop.place[1] - view.y, age)


def _draw_pad(canvas: pygame.Surface, stop: Stop, x: int, y: int, age: int) -> None:
    top, side, rim = _colours(stop, age)
    pad = PAD.move_to(center=(x, y))
    pygame.draw.ellipse(canvas, INK, pad.union(pad.move(0, 2)).inflate(2, 2))
    for colour, area in ((side, pad.move(0, 2)), (rim, pad), (top, pad.inflate(-4, -4))):
        pygame.draw.ellipse(canvas, colour, area)
    if stop.is_aside and not stop.is_open:
        paint.centred(canvas, widgets.icon("lock"), x, y - 3)
    elif stop.has_boss and not stop.best:
        paint.centred(canvas, widgets.icon("skull"), x, y - 3)
    if stop.best and stop.best.unseen and not stop.best.boss:
        paint.centred(canvas, widgets.icon("medal"), x + 10, y + 6)


def _colours(stop: Stop, age: int) -> tuple[Colour, Colour, Colour]:
    if stop.best or stop.is_village:
        return GOLD, AMBER, CREAM
    if stop.is_open:
        return RED, WINE, WHITE if age // PULSE_TICKS % 2 else GOLD
    return DUSK, DUSK, GREY


class Walker:
    """He follows the cursor, and never holds it up."""

    def __init__(self, stop: Stop) -> None:
        self.place, self._bound_for, self._facing = stop.place, stop, 1
        self._ahead: deque[Place] = deque()

    def head_for(self, stop: Stop) -> None:
        for place in _route(self._bound_for, stop):
            if len(self._ahead) > 1 and self._ahead[-2] == place:  # He has changed his mind.
                self._ahead.pop()
            elif not self._ahead or self._ahead[-1] != place:
                self._ahead.append(place)
        self._bound_for = stop

    def update(self) -> None:
        was = self.place[0]
        for _ in range(min(len(self._ahead), max(SPEED, len(self._ahead) // CATCHES_UP))):
            self.place = self._ahead.popleft()
        if self.place[0] != was:
            self._facing = 1 if self.place[0] > was else -1

    def draw(self, canvas: pygame.Surface, view: pygame.Rect, age: int) -> None:
        if clip := best(("hero",), ("run" if self._ahead else "idle",)):
            x, y = self.place[0] - view.x, self.place[1] - view.y + 1
            clip.at(paint.ms(age)).draw(canvas, x, y, self._facing)


def _route(start: Stop, end: Stop) -> Iterator[Place]:
    back, out = _to_the_first(start), _to_the_first(end)
    for stop in back:
        if stop.before and stop not in out:
            yield from reversed(curve(stop.before.place, stop.place))
    for stop in reversed(out):
        if stop.before and stop not in back:
            yield from curve(stop.before.place, stop.place)


def _to_the_first(stop: Stop) -> list[Stop]:
    stops = [stop]
    while before := stops[-1].before:
        stops.append(before)
    return stops
