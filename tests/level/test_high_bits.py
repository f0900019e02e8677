"""A cell has room for meanings above 255."""

import pytest

from goblinwood.engine import cells
from goblinwood.engine.grid import Grid
from goblinwood.level.tiles import CELL_BITS
from tiled_maps import GROUND, layer, loaded, objects, thing

HIGH, HIGHER = 1 << 8, 1 << 15


@pytest.fixture
def level_with(tmp_path, monkeypatch):
    def level_with(bit):
        """Solid tiles, and a Hazard rectangle, mean `bit` as well."""
        for name, low in (("Solid", cells.SOLID), ("Hazard", cells.HAZARD)):
            monkeypatch.setitem(CELL_BITS, name.lower(), low | bit)
        rectangle = objects(thing("Hazard", 16, 0, width=16, height=16))
        return loaded(tmp_path, layer([GROUND, 0, 0]), rectangle, size=(3, 1))

    return level_with


@pytest.mark.parametrize("bit", [HIGH, HIGHER])
def test_they_survive_loading_and_the_grid(level_with, bit):
    level = level_with(bit)
    assert list(level.cells) == [cells.SOLID | bit, cells.HAZARD | bit, 0]
    assert cells.having(level.cells, bit) == bytes([1, 1, 0])
    grid = Grid(level.cells, level.size, level.tile_size)
    grid.paint((32, 0, 48, 16), bit)
    assert [grid.at(column, 0) & bit for column in range(3)] == [bit] * 3
    grid.paint((32, 0, 48, 16), bit, False)
    assert (grid.bits_in(16, 0, 48, 16), grid.at(2, 0)) == (cells.HAZARD | bit, 0)


def test_they_change_the_map_hash(level_with):
    assert len({level_with(bit).digest for bit in (0, HIGH, HIGHER)}) == 3
