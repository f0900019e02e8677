"""The questions that a monster or a prop may ask about the map. Places are in pixels, distances in tiles."""

from collections.abc import Sequence

from goblinwood.engine.cells import DOCK, HAZARD, PLATFORM, RING, SOLID
from goblinwood.engine.grid import Box, Deck, Grid, Place
from goblinwood.engine.units import TILE


class Ground:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.cell_size = grid.cell_width, grid.cell_height

    def is_clear(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """Is there no wall on the line between two places?"""
        return self._grid.is_clear(x0, y0, x1, y1)

    def is_floor(self, x: float, y: float) -> bool:
        """Is a place inside something that can be stood on?"""
        return bool(self._grid.at_pixel(round(x), round(y)) & (SOLID | PLATFORM))

    def floor_below(self, box: Box, tiles: float) -> int | None:
        """The `y` of the first floor under a box, if there is one that near."""
        left, _, right, bottom = map(round, box)
        return self._grid.floor_below(left, right, bottom, round(tiles * TILE), PLATFORM)

    def ceiling_above(self, box: Box, tiles: float) -> int | None:
        """The `y` of the first ceiling over a box, if there is one that near."""
        left, top, right, _ = map(round, box)
        return self._grid.ceiling_above(left, right, top, round(tiles * TILE))

    def is_safe_below(self, box: Box) -> bool:
        """Would something dropped from a box land on a floor, and meet no hazard?"""
        floor = self.floor_below(box, self._grid.height / TILE)
        middle = round(box[0] + box[2]) // 2
        return (
            floor is not None
            and not self._grid.bits_in(middle, round(box[3]) - 1, middle + 1, floor + 1) & HAZARD
        )

    def pool_at(self, x: float, y: float) -> Box | None:
        """The box of the water that a place is in, if it is in any."""
        return self._grid.pool_at(round(x), round(y))

    def add_passage(self, way_in: Place, way_out: Place, *, for_enemies: bool) -> None:
        """Tell paths that whoever stands at one place can go straight to another."""
        self._grid.add_passage(way_in, way_out, for_enemies)

    def add_ring(self, x: int, y: int) -> Place:
        """Let the hero hang by his rope with his feet at about this place. Gives the exact place."""
        self._grid.paint((x, y - 1, x + 1, y), RING)
        width, height = self.cell_size
        return x // width * width + width // 2, (y - 1) // height * height + height

    def add_deck(self, corners: Sequence[tuple[int, int]], width: int, *, loop: bool) -> Deck:
        """Add a floor whose top left goes by the corners. It stops at both ends, or all round a loop."""
        stops = list(corners) if loop else [corners[0], corners[-1]]
        track = [(left + width // 2, top) for left, top in (*corners, *corners[:loop])]
        span = max(max(axis) - min(axis) for axis in zip(*corners, strict=True))
        deck = Deck(*corners[0], width, stops=stops, track=track, span=span)
        self._grid.decks.append(deck)
        self._grid.near_decks.append(deck)
        for left, top in stops:
            self._grid.paint((left, top, left + width, top + 1), DOCK)
        return deck
