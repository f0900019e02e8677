"""Draws what the game makes of a map over its picture: cells, lanes, senses, traps, warnings, routes."""

import re
from collections import defaultdict
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from goblinwood.ai.perception import EYE
from goblinwood.authoring.labels import Labels
from goblinwood.check.report import Report
from goblinwood.check.survey import Survey
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE
from goblinwood.level import limits
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import Cell, Problem
from goblinwood.view import colours, sheets
from goblinwood.view.camera import rect_of
from goblinwood.view.colours import Colour
from goblinwood.view.props.drawing import drawing_of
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
TRAP = colours.RED
LINK = colours.CREAM
ROUTE = colours.WHITE
LEGEND = {name: colour for name, colour in CELL_COLOURS.items() if not name.startswith("Slope")} | {
    "Lane": LANE,
    "Sight": SIGHT,
    "Hearing": HEARING,
    "Link ...": LINK,
    "Trap ///": TRAP,
    "Warning": WARNING,
}
WASH = 64  # The alpha of a filled area.
RAY_DEGREES = 2
NOTE_WIDTHS = 150, 300  # Pixels.
STRIPE = 8  # Pixels from one to the next.
NO_ROOM = "No room for {:,} labels"
MARK = 4  # Pixels from the middle of a cross to its tips.


class Overlay:
    def __init__(self, surface: Surface, level: Level, game: Game) -> None:
        self._surface = surface
        self._level = level
        self._survey = Survey(level, game)
        sheets.look_in(game.folders)
        self._region = game.region(level.region)
        self.labels = Labels(surface.get_rect())

    def draw(self, report: Report, routes: Sequence[Route]) -> None:
        self._cells()
        self._traps(report.traps)
        placements = [each for each in self._level.placements if not self._survey.is_outside(each)]
        for part in (self._senses, self._lane, self._body, self._links):
            for placement in placements:
                part(placement)
        self._routes(routes)
        counter = self._legend()
        left_out = self._warnings(report) + self._endings(routes)
        left_out += sum(not self._label(placement) for placement in placements)
        self.labels.draw(self._surface)
        if left_out:
            self._surface.fill(colours.INK, counter)
            SMALL.draw(
                self._surface, NO_ROOM.format(left_out), counter.move(MARK, MARK // 2).topleft, WARNING
            )

    def _traps(self, spots: Sequence[Spot]) -> None:
        """Stripes, over each floor on which he can be left with no way to the exit."""
        width, height = self._level.tile_size[0], 2 * TILE
        stripes = Surface((width, height), pygame.SRCALPHA)
        stripes.fill((*TRAP, WASH))
        for y in range(0, height + width + STRIPE, STRIPE):
            pygame.draw.line(stripes, TRAP, (0, y), (width, y - width), 2)
        self._surface.fblits([(stripes, (x - width // 2, y - height)) for x, y in set(spots)])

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
        prop, sprites = self._survey.props.get(placement.id), self._survey.kinds[placement.kind].sprites
        if prop and not placement.pictured:
            drawing_of(prop, self._region).draw(self._surface, 0, 0)
        elif not placement.pictured and (sheet := next(filter(None, map(sheets.find, sprites)), None)):
            sheet.first.frames[0].draw(self._surface, (left + right) // 2, bottom, placement.facing)
        pygame.draw.rect(self._surface, colours.CREAM, (left, top, right - left, bottom - top), 1)

    def _links(self, placement: Placement) -> None:
        """A dotted line to each prop that it works, and to the other end of a passage."""
        props = self._survey.props
        if prop := props.get(placement.id):
            for other in filter(None, (*prop.links, props.get(placement.leads_to))):
                start, end = (Vector2(rect_of(each.box).center) for each in (prop, other))
                dots = int(start.distance_to(end)) // MARK + 1
                for dot in range(dots):
                    self._surface.fill(LINK, (*start.lerp(end, dot / dots), 2, 1))

    def _label(self, placement: Placement) -> bool:
        """False if there is no room for it."""
        kind = self._survey.kinds[placement.kind]
        if kind.role == "prop" and kind.sprites:
            return True
        text = f"{placement.kind} {placement.id - placement.id_shift}"
        return self.labels.add([text], rect_of(self._survey.box(placement)), colours.CREAM)

    def _routes(self, routes: Sequence[Route]) -> None:
        walked = [route for route in routes if len(route[0]) > 1]
        for points, _ in walked:
            pygame.draw.lines(self._surface, colours.INK, False, points, 3)
        for points, outcome in walked:
            pygame.draw.lines(self._surface, ROUTE if outcome == "exit" else colours.GREY, False, points)

    def _endings(self, routes: Sequence[Route]) -> int:
        """A cross where each run failed, with one label to a cell. Returns how many have no room."""
        crosses: defaultdict[tuple[int, int, str], list[Rect]] = defaultdict(list)
        for points, outcome in routes:
            if points and outcome != "exit":
                spot = Rect(0, 0, 2 * MARK, 2 * MARK)
                spot.midbottom = points[-1]
                spot.clamp_ip(self._surface.get_rect())  # A death in a pit is below the picture.
                for colour, width in ((colours.INK, 5), (colours.RED if outcome == "dead" else WARNING, 3)):
                    pygame.draw.line(self._surface, colour, spot.topleft, spot.bottomright, width)
                    pygame.draw.line(self._surface, colour, spot.bottomleft, spot.topright, width)
                self.labels.keep_clear(spot)
                crosses[spot.x // TILE, spot.y // TILE, outcome].append(spot)
        return sum(
            not self.labels.add([outcome + f" x{len(spots)}" * (len(spots) > 1)], spots[0], colours.WHITE)
            for (_, _, outcome), spots in crosses.items()
        )

    def _legend(self) -> Rect:
        """In as many rows as it needs. Returns the place that is kept for a count of missing labels."""
        area = Rect(0, 0, 0, SMALL.height + MARK)
        for name, colour in (*LEGEND.items(), (NO_ROOM.format(limits.OBJECTS), None)):
            area = Rect(area.right, area.top, SMALL.width(name) + 2 * MARK, area.height)
            if area.right > self._surface.width and area.left:
                area.topleft = 0, area.bottom
            self.labels.keep_clear(area)
            if colour:
                self._surface.fill(colours.INK, area)
                SMALL.draw(self._surface, name, (area.x + MARK, area.y + MARK // 2), colour)
        return area

    def _warnings(self, report: Report) -> int:
        """A box of text for each cell that has any, and one for each note. Returns how many have no room."""
        texts: defaultdict[Cell | None, list[str]] = defaultdict(list)
        for warning in report.warnings:
            texts[self._cell_of(warning)].append(": ".join(filter(None, [warning.where, warning.text])))
        (width, height), whole = self._level.tile_size, self._surface.get_rect()
        spots = [
            Rect(at[0] * width, at[1] * height, width, height).clamp(whole) if at else Rect() for at in texts
        ]
        for spot in filter(None, spots):
            pygame.draw.rect(self._surface, WARNING, spot, 2)
            self.labels.keep_clear(spot)
        boxes = [(each, spot, WARNING) for each, spot in zip(texts.values(), spots, strict=True)]
        boxes += [([f"note: {note}"], Rect(), colours.GREY) for note in report.notes]
        return sum(not self._note(*box) for box in boxes)

    def _note(self, texts: list[str], spot: Rect, frame: Colour) -> bool:
        """A low picture may have room only for a wide box."""
        wrapped = ([line for text in texts for line in SMALL.wrap(text, width)] for width in NOTE_WIDTHS)
        return any(self.labels.add(lines, spot, colours.GOLD, frame) for lines in wrapped)

    def _cell_of(self, problem: Problem) -> Cell | None:
        """In the whole level. A problem gives its cell in its own room."""
        room = next((each for each in self._level.rooms if each.level.path == problem.path), None)
        return (problem.cell[0] + room.column, problem.cell[1] + room.row) if room and problem.cell else None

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
