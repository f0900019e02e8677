"""The world map: he walks from stop to stop, and sets out from one. No level is loaded to show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.saves.standing import Standing
from goblinwood.app.shell import App, Scene
from goblinwood.app.stops import Stop
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.menu import SIDEWAYS, UPRIGHT
from goblinwood.app.ui.panorama import Panorama
from goblinwood.app.ui.road import Roads, Walker
from goblinwood.content.game import Game
from goblinwood.files import UserError
from goblinwood.view import sheets
from goblinwood.view.colours import BLUE, CREAM, DUSK, FLAME, GOLD, GREEN, GREY, INK, Colour
from goblinwood.view.exports.files import read_map_picture
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

PANEL = pygame.Rect(4, 222, 472, 45)
INSIDE = PANEL.inflate(-20, -12)
ROOM = 60, 50, 120, 150  # Pixels that are kept round a stop: left and above, and in all across and down.
EYE_LEVEL = 135  # Pixels from the top of the screen, at which the camera holds him.
FOLLOWS = 0.08  # The share of the way to him that the camera goes in a tick.
SETS_OFF_TICKS = 30


@dataclass(frozen=True)
class Doings:
    enter: Callable[[Stop], None]
    leave: Callable[[], None]
    change_charms: Callable[[], None] | None


class WorldMap(Scene):
    def __init__(
        self,
        app: App,
        game: Game,
        standing: Standing,
        stops: Sequence[Stop],
        doings: Doings,
        way: Sequence[str],
    ) -> None:
        """`way` names the stop that he stands on, and then any that he sets off for."""
        super().__init__(app)
        sheets.look_in(game.folders)
        self._stops, self._doings = stops, doings
        named = [stop for name in way for stop in stops if stop.name == name and stop.is_open] or [stops[0]]
        self.stop, self._walker, self._roads = named[-1], Walker(named[0]), Roads(stops)
        self._waits = len(named) > 1
        self._village = next((stop for stop in stops if stop.is_village), None)
        self._counts = [("coin", standing.save.purse)] * bool(game.manifest.charms)
        self._counts.append(("medal", standing.medals))
        self._picture = self._read_picture(game.world_map_once_won if standing.has_won else game.world_map)
        self._panorama = None if self._picture else Panorama(game, "", bars=False)
        self._bounds = self._find_bounds()
        self._centre = pygame.Vector2(self._walker.place)
        app.audio.music(game.manifest.world_map.music or game.manifest.title_screen.music, game)

    @property
    def footer(self) -> int:
        return paint.SCREEN.bottom - PANEL.top

    def press(self, key: str) -> None:
        action = None if self.app.keyboard.command(key) else self.app.keyboard.action(key)
        if action == "parry" and self._village:
            self._move_to(self._village)
            self._doings.enter(self._village)
        elif action == "throw" and self._doings.change_charms:
            self._doings.change_charms()
        else:
            super().press(key)

    def obey(self, command: Command) -> None:
        if command is Command.BACK:
            self.app.audio.ui("back")
            self.app.wipe(self._doings.leave)
        elif command is Command.ACCEPT and self.stop.is_open:
            self.app.audio.ui("accept")
            self._doings.enter(self.stop)
        elif command is not Command.ACCEPT and (stop := self._toward(command)):
            self._move_to(stop)
        else:
            self.app.audio.ui("error")

    def update(self) -> None:
        if self._waits and self.age >= SETS_OFF_TICKS:
            self._waits = False
            self._walker.head_for(self.stop)
        self._walker.update()
        self._centre += (pygame.Vector2(self._walker.place) - self._centre) * FOLLOWS

    def draw(self, canvas: pygame.Surface) -> None:
        view = paint.SCREEN.move_to(centerx=round(self._centre.x), top=round(self._centre.y) - EYE_LEVEL)
        view.clamp_ip(self._bounds)
        if self._panorama:
            self._panorama.draw(canvas, view.x - self._bounds.x, self.age)
            paint.shade(canvas, 0.35)
        elif self._picture:
            canvas.fill(INK)
            canvas.blit(self._picture, (-view.x, -view.y))
        self._roads.draw(canvas, view, self.age)
        self._walker.draw(canvas, view, self.age)
        if not self.covered:
            right = paint.SCREEN.right - 6
            for icon, count in self._counts:
                right = paint.counter(canvas, icon, count, right, 6) - 3
            self._draw_short_cuts(canvas)
            self._draw_panel(canvas)

    def _read_picture(self, path: Path | None) -> pygame.Surface | None:
        try:
            return read_map_picture(path) if path else None
        except UserError as error:
            self.app.warn(str(error))
            return None

    def _find_bounds(self) -> pygame.Rect:
        """What the camera may see: the picture, and any stop that is off it."""
        rooms = [pygame.Rect(x - ROOM[0], y - ROOM[1], *ROOM[2:]) for x, y in (s.place for s in self._stops)]
        if not self._picture:
            return rooms[0].unionall(rooms)
        whole = self._picture.get_rect()
        return whole.unionall([room for room in rooms if not whole.collidepoint(room.center)])

    def _move_to(self, stop: Stop) -> None:
        self.app.audio.ui("move")
        self.stop, self._waits = stop, False
        self._walker.head_for(stop)

    def _toward(self, command: Command) -> Stop | None:
        """The neighbour that lies most that way. If none does, Left goes back and Right goes on."""
        here = self.stop
        onward = [stop for stop in self._stops if stop.before is here and (stop.is_open or stop.is_aside)]
        near = [*onward, here.before] if here.before else onward
        wanted = pygame.Vector2(SIDEWAYS.get(command, 0), UPRIGHT.get(command, 0))

        def likeness(stop: Stop) -> float:
            offset = pygame.Vector2(stop.place) - here.place
            return offset.dot(wanted) / (offset.length() or 1)

        choices = [stop for stop in near if not (wanted.x and stop.is_aside)]
        if wanted.x and sum(likeness(stop) > 0 for stop in choices) != 1:
            return here.before if wanted.x < 0 else next((stop for stop in onward if not stop.is_aside), None)
        ahead = [stop for stop in choices if likeness(stop) >= 0 and (likeness(stop) or stop.is_aside)]
        return max(ahead, key=lambda stop: (stop.is_aside, likeness(stop)), default=None)

    def _draw_short_cuts(self, canvas: pygame.Surface) -> None:
        words = ["{parry} village"] * bool(self._village) + ["{throw} charms"] * bool(
            self._doings.change_charms
        )
        if words:
            prompt = widgets.prompt(" · ".join(words), self.app.options.key_names, PANEL.w, GREY)
            plate = pygame.Rect(6, 6, prompt.width + 12, 20)
            widgets.nine_slice(canvas, widgets.part("bubble"), plate)
            paint.centred(canvas, prompt, *plate.center)

    def _draw_panel(self, canvas: pygame.Surface) -> None:
        stop, (left, top), below = self.stop, INSIDE.topleft, INSIDE.y + 18
        widgets.panel(canvas, PANEL)
        go = "{accept} go · " if stop.is_open else ""
        keys = widgets.prompt(go + "{back} title", self.app.menu_keys, INSIDE.w, GREY)
        canvas.blit(keys, keys.get_rect(topright=INSIDE.topright))
        title = paint.shortened(stop.title, INSIDE.w // 2 - 40)
        left = BODY.draw(canvas, title, (left, top + 1), GOLD).right + 10
        if stop.captives and stop.is_open:
            words, colour = _of_captives(stop)
            BODY.draw(
                canvas, paint.shortened(words, INSIDE.right - keys.width - left - 8), (left, top + 1), colour
            )
        left = INSIDE.x
        if not stop.best:
            left = BODY.draw(canvas, _remark(stop), (left, below), BLUE).right + 14
        for line in _figures(stop):
            icon = widgets.icon(line.icon)
            paint.centred(canvas, icon if line.earned else sheets.silhouette(icon, DUSK), left + 6, below + 6)
            colour = GOLD if line.perfect else CREAM
            left = BODY.draw(canvas, line.figure, (left + 15, below), colour).right + 10


def _remark(stop: Stop) -> str:
    if stop.is_village:
        return "Home."
    return "Not finished yet." if stop.is_open else f"You need {stop.wants}."


def _of_captives(stop: Stop) -> tuple[str, Colour]:
    freed = sum(stop.captives.values())
    if stop.is_village:
        return f"Freed: {freed} of {len(stop.captives)}", GREEN if freed == len(stop.captives) else GREY
    if freed < len(stop.captives):
        return "Someone is caged here", FLAME
    return f"You freed {', '.join(stop.captives)}", GREEN


def _figures(stop: Stop) -> list[ledger.Line]:
    lines = ledger.lines(stop.best) if stop.best else []
    if stop.par and stop.is_open:
        par = ledger.par_line(stop.par, stop.best.ticks if stop.best else None)
        figure = f"{lines[0].figure} · par {par.figure}" if lines else f"Par {par.figure}"
        lines[:1] = [par._replace(figure=figure, earned=True)]
    return lines
