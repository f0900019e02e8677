"""Joins a map and the side rooms that its passages lead to into one level.

The rooms stand side by side on one grid, with thick walls between them. So the world, the paths, saves and
recordings need know nothing of files, and what was done in a room stays done.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from os.path import isfile, realpath
from pathlib import Path
from zlib import crc32

from goblinwood.engine.cells import SOLID, cells_of
from goblinwood.engine.units import TILE
from goblinwood.level import limits
from goblinwood.level.model import Level, Placement, Room
from goblinwood.level.problems import Findings, OverLimit, nearest, plain
from goblinwood.level.scenery import Scenery
from goblinwood.level.schema import Kind

WALL = 64 * TILE  # Pixels between rooms. Nothing is seen, heard or awake across it.
SKY = 16 * TILE  # Pixels by which a wall passes the tallest room, so that nobody gets over it.
IDS_TO_A_ROOM, ID_BLOCKS = 1_000_000, 999
MAP, TO = "map", "to"  # The properties of a passage.

Reader = Callable[[Path, Level], Level]  # Loads a side room, given the map that leads to it.
_Door = tuple[int, int]  # The index of a map, and a passage's id in it.


def join(main: Level, kinds: Mapping[str, Kind], read: Reader, findings: Findings) -> Level:
    """`findings` gains what is wrong with the links between the objects."""
    if not any(kinds[each.kind].is_passage or any(_names_wanted(each, kinds)) for each in main.placements):
        return main
    level = _Joiner(main, kinds, read, findings).level()
    names = {plain(each.name) for each in level.placements}
    wanted = set()
    for each in level.placements:
        for key, name in _names_wanted(each, kinds):
            wanted.add(plain(name))
            if plain(name) not in names:
                guess = nearest(name, (other.name for other in level.placements))
                advice = f"Did you mean {guess}?" if guess else "Give that Name to an object."
                text = f'{key} has "{name[:40]}", and no object is called that. {advice}'
                findings.warnings.append(
                    level.problem("warning", text, each.where, each.cell(level.tile_size))
                )
    placements = tuple(
        replace(each, is_named_by_another=True) if plain(each.name) in wanted else each
        for each in level.placements
    )
    return replace(level, placements=placements, warnings=tuple(findings.warnings))


def _names_wanted(placement: Placement, kinds: Mapping[str, Kind]) -> Iterator[tuple[str, str]]:
    for key, value in placement.properties.items():
        if kinds[placement.kind].fields[key].holds == "names":
            yield from ((key, name.strip()) for name in str(value).split(",") if name.strip())


class _Joiner:
    def __init__(self, main: Level, kinds: Mapping[str, Kind], read: Reader, findings: Findings) -> None:
        self._kinds, self._read, self._findings = kinds, read, findings
        self._maps: list[Level] = []
        self._indices: dict[str, int] = {}  # By real path.
        self._passages: list[dict[str, list[Placement]]] = []  # Of each map, by name.
        self._leads: dict[_Door, _Door] = {}
        self._add(main)

    def level(self) -> Level:
        for index, passages in enumerate(self._passages):  # The list grows as rooms are found.
            for passage in (each for named in passages.values() for each in named):
                self._follow(index, passage)
        for here, there in list(self._leads.items()):
            self._leads.setdefault(there, here)
        main, rooms, shifts = self._maps[0], self._lay_out(), self._id_shifts()
        placements = tuple(
            self._moved(each, index, room, shifts)
            for index, room in enumerate(rooms)
            for each in room.level.placements
            if not index or self._kinds[each.kind].role != "hero"
        )
        if len(rooms) == 1:
            return replace(main, placements=placements)
        columns, rows = self._size()
        cells = cells_of([SOLID]) * (columns * rows)
        for room in rooms:
            width, sky = room.level.size[0], cells_of([0]) * room.level.size[0]
            for row in range(rows):
                own, start = (row - room.row) * width, row * columns + room.column
                cells[start : start + width] = room.level.cells[own : own + width] if own >= 0 else sky
        return replace(
            main,
            size=(columns, rows),
            cells=cells,
            placements=placements,
            corner=(main.corner[0], main.corner[1] - rooms[0].row),
            scenery=Scenery(),
            sources=tuple(dict.fromkeys(path for each in self._maps for path in each.sources)),
            joined=tuple(rooms),
        )

    def _add(self, level: Level) -> None:
        self._indices[realpath(level.path)] = len(self._maps)
        self._maps.append(level)
        self._passages.append({})
        for each in level.placements:
            if self._kinds[each.kind].is_passage:
                self._passages[-1].setdefault(plain(each.name), []).append(each)
        columns, rows = self._size()
        if len(self._maps) > 1 and columns * rows > limits.CELLS:
            raise OverLimit(
                f"with its side rooms in a row, the level is over {limits.CELLS:,} cells. Make them smaller."
            )

    def _follow(self, index: int, passage: Placement) -> None:
        file, name = (str(passage.properties.get(key, "")).strip() for key in (MAP, TO))
        other = self._map_at(index, passage, file) if file else index
        if other is None or not (file or name):
            return
        named = self._passages[other]
        fitting = named.get(plain(name), []) if name else [each for all in named.values() for each in all]
        fitting = [each for each in fitting if (other, each.id) != (index, passage.id)]
        if len(fitting) > 1 and not name:
            fitting = [each for each in fitting if self._leads_to(other, each) == index] or fitting
        place = self._maps[other].path.name
        if len(fitting) == 1:
            self._leads[index, passage.id] = other, fitting[0].id
        elif not name:
            advice = f"Name one, and put the name in {TO}." if fitting else "Add one."
            self._refuse(f"{place} has {len(fitting) or 'no'} passages. {advice}", index, passage)
        elif fitting:
            text = f'{len(fitting)} passages in {place} are called "{name[:40]}". Rename all but one.'
            self._refuse(text, index, passage)
        else:
            guess = nearest(name, (each[0].name for each in named.values() if each[0] is not passage))
            advice = f"Did you mean {guess}?" if guess else "Give that Name to the other end."
            self._refuse(f'no passage in {place} is called "{name[:40]}". {advice}', index, passage)

    def _path_of(self, index: int, file: str) -> Path:
        return self._maps[index].path.parent / file.replace("\\", "/")

    def _leads_to(self, index: int, passage: Placement) -> int | None:
        """The index of the map that a passage names, if that is loaded."""
        file = str(passage.properties.get(MAP, "")).strip()
        return self._indices.get(realpath(self._path_of(index, file))) if file and "\0" not in file else None

    def _map_at(self, index: int, passage: Placement, file: str) -> int | None:
        path = self._path_of(index, file)
        if not isfile(path):  # noqa: PTH113
            self._findings.missing.append(path)
            text = f'its map, "{file[:200]}", is missing. Give the path from this map\'s folder.'
            self._refuse(text, index, passage)
            return None
        if realpath(path) not in self._indices:
            if len(self._maps) > limits.SIDE_ROOMS:
                raise OverLimit(f"it leads to over {limits.SIDE_ROOMS} side rooms. Split it into levels.")
            room = self._read(path, self._maps[index])
            if room.tile_size != self._maps[0].tile_size:
                self._refuse(f"{path.name} has tiles of another size. Make them the same.", index, passage)
                return None
            self._findings.warnings += room.warnings
            self._add(room)
        return self._indices[realpath(path)]

    def _refuse(self, text: str, index: int, passage: Placement) -> None:
        level = self._maps[index]
        self._findings.errors.append(
            level.problem("error", text, passage.where, passage.cell(level.tile_size))
        )

    def _size(self) -> tuple[int, int]:
        (width, height), maps = self._maps[0].tile_size, self._maps
        columns = sum(each.size[0] for each in maps) + (len(maps) - 1) * -(-WALL // width)
        return columns, max(each.size[1] for each in maps) + (-(-SKY // height) if len(maps) > 1 else 0)

    def _lay_out(self) -> list[Room]:
        """Their floors are level with the grid's, so that a pit is a pit in each."""
        rooms, column, rows = [], 0, self._size()[1]
        for each in self._maps:
            rooms.append(Room(each, column, rows - each.size[1]))
            column += each.size[0] + -(-WALL // each.tile_size[0])
        return rooms

    def _id_shifts(self) -> list[int]:
        """What each map's ids gain. It follows from the file's name, so a save outlives a new room."""
        shifts, used = [0], {each.id for each in self._maps[0].placements}
        for level in self._maps[1:]:
            shift = (1 + crc32(level.path.stem.encode(errors="replace")) % ID_BLOCKS) * IDS_TO_A_ROOM
            while shift in shifts or any(each.id + shift in used for each in level.placements):
                shift += IDS_TO_A_ROOM
            shifts.append(shift)
            used.update(each.id + shift for each in level.placements)
        return shifts

    def _moved(self, placement: Placement, index: int, room: Room, shifts: list[int]) -> Placement:
        (left, top), shift = room.origin, shifts[index]
        if there := self._leads.get((index, placement.id)):
            placement = replace(placement, leads_to=there[1] + shifts[there[0]])
        if not (left or top):
            return placement
        fields = self._kinds[placement.kind].fields
        return replace(
            placement,
            id=placement.id + shift,
            id_shift=shift,
            x=placement.x + left,
            y=placement.y + top,
            path=tuple((x + left, y + top) for x, y in placement.path),
            properties={
                key: int(value) + shift if fields[key].type == "object" else value
                for key, value in placement.properties.items()
            },
        )
