"""Draws what the game makes of a map over its picture: cell meanings, lanes, senses, warnings, routes."""

import re
from collections import defaultdict
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from goblinwood.ai.perception import EYE
from goblinwood.check.survey import Survey
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.engine.units import TILE
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import Cell, Problem
from goblinwood.view import colours, sheets
from goblinwood.view.colours import Colour
from goblinwood.view.text.font import SMALL

Route = tuple[Sequence[tuple[int, int]], str]  # The hero's feet over one run, and how the run ended.

CELL_COLOURS = {
    "Solid": colours.BLUE,
    "Platform": colours.ICE,
    "SlopeUp": colours.BLUE,
    "SlopeDown": colours.BLUE,
    "Hazard": colours.RED,
    "Return": colours.VIOLET,
    "Shadow": colours.SLATE,
    "Ladder": colours.GOLD,
    "Water": colours.BLUE,
}
LANE = colours.GREEN
SIGHT = colours.FLAME
HEARING = colours.GOLD
WARNING = colours.AMBER
ROUTE = colours.WHITE
LEGEND = {name: colour for name, colour in CELL_COLOURS.items() if not name.startswith("Slope")} | {
    "Lane": LANE,
    "Sight": SIGHT,
    "Hearing": HEARING,
    "Warning": WARNING,
}
WASH = 64  # The alpha of a filled area.
RAY_DEGREES = 2
NOTE_WIDTH = 150  # Pixels.
MARK = 4  # Pixels from the middle of a cross to its tips.


class Overlay:
    def __init__(self, surface: Surface, level: Level, game: Game) -> None:
        self._surface = surface
        self._level = level
        self._survey = Survey(level, game)
        sheets.look_in(game.folders)
        self._notes: list[Rect] = []

    def draw(self, warnings: Sequence[Problem], routes: Sequence[Route]) -> None:
        self._cells()
        placements = [each for each in self._level.placements if not self._survey.is_outside(each)]
        for part in (self._senses, self._lane, self._body, self._label):
            for placement in placements:
                part(placement)
        self._routes(routes)
        self._legend()
        self._warnings(warnings)

    def _cells(self) -> None:
        (width, height), columns = self._level.tile_size, self._level.size[0]
        marks = {cell: _cell_mark(cell, width, height) for cell in set(self._level.cells)}
        for found in re.finditer(b"\1", cells.having(self._level.cells, sum(cells.BY_CLASS.values()))):
            row, column = divmod(found.start(), columns)
            self._surface.blit(marks[self._level.cells[found.start()]], (column * width, row * height))

    def _senses(self, placement: Placement) -> None:
        """As it stands at the start: its sight, cut off by walls, and its hearing, which is not."""
        survey = self._survey
        sight, angle, hearing = (
            float(survey.setting(placement, name) or 0) for name in ("sight", "view_angle", "hearing")
        )
        kind = survey.kinds[placement.kind]
        feet = (survey.landing(placement) if kind.falls else None) or placement.y
        eye = Vector2(placement.x, feet - kind.size[1] + EYE)
        if hearing:
            pygame.draw.circle(self._surface, HEARING, eye, hearing * TILE, 1)
        if sight and angle:
            rays = int(angle // RAY_DEGREES) + 2
            ahead = Vector2(placement.facing * sight * TILE, 0)
            ends = [eye + ahead.rotate(angle * (ray / rays - 0.5)) for ray in range(rays + 1)]
            rim = [eye.lerp(end, max(0, survey.grid.ray(eye.x, eye.y, end.x, end.y))) for end in ends]
            self._wash(rim if angle >= 360 else [eye, *rim], SIGHT)

    def _lane(self, placement: Placement) -> None:
        if lane := self._survey.lane(placement):
            (left, left_y), (right, right_y) = lane.points[0], lane.points[-1]
            points = [(left, left_y - 2 * MARK), *lane.points, (right, right_y - 2 * MARK)]
            pygame.draw.lines(self._surface, colours.INK, False, points, 4)
            pygame.draw.lines(self._surface, LANE, False, points, 2)

    def _body(self, placement: Placement) -> None:
        if len(placement.path) > 1:
            pygame.draw.lines(self._surface, colours.ICE, placement.closed, placement.path)
        left, top, right, bottom = self._survey.box(placement)
        sheet = next(filter(None, map(sheets.find, self._survey.kinds[placement.kind].sprites)), None)
        if sheet and not placement.pictured:
            sheet.first.frames[0].draw(self._surface, (left + right) // 2, bottom, placement.facing)
        pygame.draw.rect(self._surface, colours.CREAM, (left, top, right - left, bottom - top), 1)

    def _label(self, placement: Placement) -> None:
        kind = self._survey.kinds[placement.kind]
        if kind.role != "prop" or not kind.sprites:
            at = placement.x, placement.y + MARK
            text = f"{placement.kind} {placement.id}"
            SMALL.draw(self._surface, text, at, colours.CREAM, align="centre", outline=colours.INK)

    def _routes(self, routes: Sequence[Route]) -> None:
        walked = [route for route in routes if len(route[0]) > 1]
        for points, _ in walked:
            pygame.draw.lines(self._surface, colours.INK, False, points, 3)
        for points, outcome in walked:
            pygame.draw.lines(self._surface, ROUTE if outcome == "exit" else colours.GREY, False, points)
        for points, outcome in routes:
            if points and outcome != "exit":
                spot = Rect(0, 0, 2 * MARK, 2 * MARK)
                spot.midbottom = points[-1]
                spot.clamp_ip(self._surface.get_rect())  # A death in a pit is below the picture.
                for colour, width in ((colours.INK, 5), (colours.RED if outcome == "dead" else WARNING, 3)):
                    pygame.draw.line(self._surface, colour, spot.topleft, spot.bottomright, width)
                    pygame.draw.line(self._surface, colour, spot.bottomleft, spot.topright, width)
                at = spot.centerx, spot.top - SMALL.height - 1
                SMALL.draw(self._surface, outcome, at, colours.WHITE, align="centre", outline=colours.INK)

    def _legend(self) -> None:
        x = 0
        for name, colour in LEGEND.items():
            area = Rect(x, 0, SMALL.width(name) + 2 * MARK, SMALL.height + MARK)
            self._surface.fill(colours.INK, area)
            SMALL.draw(self._surface, name, (x + MARK, MARK // 2), colour)
            x = area.right
        self._notes.append(Rect(0, 0, x, SMALL.height + MARK))

    def _warnings(self, warnings: Sequence[Problem]) -> None:
        texts: defaultdict[Cell | None, list[str]] = defaultdict(list)
        for warning in warnings:
            texts[warning.cell].append(": ".join(filter(None, [warning.where, warning.text])))
        for cell, lines in texts.items():
            self._note(cell, [line for text in lines for line in SMALL.wrap(text, NOTE_WIDTH)])

    def _note(self, cell: Cell | None, lines: list[str]) -> None:
        """A box of text joined to its cell, in the nearest place above or below that no other box has."""
        (width, height), whole = self._level.tile_size, self._surface.get_rect()
        spot = Rect(cell[0] * width, cell[1] * height, width, height).clamp(whole) if cell else Rect()
        box = Rect(0, 0, max(map(SMALL.width, lines)) + 2 * MARK, len(lines) * SMALL.height + MARK)
        box.midbottom = spot.centerx, spot.top - TILE
        places = [box.move(0, way * far).clamp(whole) for far in range(0, 16 * TILE, MARK) for way in (-1, 1)]
        taken = [spot, *self._notes]
        box = next((place for place in places if place.collidelist(taken) < 0), places[0])
        self._notes.append(box)
        if cell:
            pygame.draw.line(self._surface, WARNING, spot.midtop, box.center)
            pygame.draw.rect(self._surface, WARNING, spot, 2)
        self._surface.fill(colours.INK, box)
        pygame.draw.rect(self._surface, WARNING, box, 1)
        for row, line in enumerate(lines):
            SMALL.draw(
                self._surface, line, (box.x + MARK, box.y + MARK // 2 + row * SMALL.height), colours.GOLD
            )

    def _wash(self, points: Sequence[Vector2], colour: Colour) -> None:
        area = pygame.draw.lines(self._surface, colour, True, points)
        film = Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(film, (*colour, WASH), [point - area.topleft for point in points])
        self._surface.blit(film, area)


def _cell_mark(cell: int, width: int, height: int) -> Surface:
    mark = Surface((width, height), pygame.SRCALPHA)
    right, bottom = width - 1, height - 1
    shapes = {
        cells.PLATFORM: [(0, 0), (right, 0), (right, height // 4), (0, height // 4)],
        cells.SLOPE_UP: [(0, bottom), (right, 0), (right, bottom)],
        cells.SLOPE_DOWN: [(0, 0), (right, bottom), (0, bottom)],
    }
    for name, bit in cells.BY_CLASS.items():
        if cell & bit:
            shape = shapes.get(bit, [(0, 0), (right, 0), (right, bottom), (0, bottom)])
            pygame.draw.polygon(mark, (*CELL_COLOURS[name], WASH), shape)
            pygame.draw.polygon(
                mark, (*CELL_COLOURS[name], 2 * WASH if bit & cells.GROUND else 255), shape, 1
            )
    return mark
