from random import Random

import pytest

from goblinwood.engine.body import Body
from goblinwood.engine.cells import PLATFORM, SLOPE_DOWN, SLOPE_UP, SOLID, cells_of
from goblinwood.engine.grid import Grid
from scenes import level_from


def grid_from(text, size=16):
    level = level_from(text, size=size)
    return Grid(level.cells, level.size, level.tile_size)


def is_buried(body):
    """Worked out a pixel at a time, so that it shares nothing with the collision code."""
    grid, (left, top, right, bottom) = body.grid, body.box
    width, height = grid.cell_width, grid.cell_height
    for x in {left, right - 1, *range(left, right, 3)}:
        for y in {top, bottom - 1, *range(top, bottom, 3)}:
            cell, across, down = grid.at_pixel(x, y), (x % width + 0.5) / width, (y % height + 0.5) / height
            if (
                cell & SOLID
                or (cell & SLOPE_UP and down > 1 - across)
                or (cell & SLOPE_DOWN and down > across)
            ):
                return True
    return False


@pytest.mark.parametrize("cell", [(16, 16), (8, 8), (32, 32), (16, 24), (20, 10)])
def test_at_any_speed_no_body_ends_a_tick_inside_ground(cell):
    rng = Random(str(cell))
    for _ in range(12):
        cells = cells_of(rng.choices((0, SOLID, PLATFORM, SLOPE_UP, SLOPE_DOWN), (40, 3, 2, 2, 2), k=900))
        body = Body(Grid(cells, (30, 30), cell), 0, 0, rng.choice((4, 10, 18)), rng.choice((4, 12, 24)))
        body.step, body.slip = rng.choice((0, 8)), rng.choice((0, 4))
        for tick in range(200):
            if tick % 25 == 0:
                body.place(rng.randrange(30 * cell[0]), rng.randrange(30 * cell[1]))
            speed = rng.choice((1, 3, 10, 100, 1000))
            body.vx, body.vy = rng.uniform(-speed, speed), rng.choice((body.vy, rng.uniform(-speed, speed)))
            body.move()
            assert not is_buried(body)


@pytest.mark.parametrize("speed", [0.7, 5, 16, 17, 100, 5000])
def test_at_any_speed_no_body_passes_through_a_wall_one_cell_thick(speed):
    grid, rng = (
        grid_from("\n".join([".......", ".#####.", *[".#...#."] * 3, ".#####.", "......."])),
        Random(speed),
    )
    body = Body(grid, 56, 70, 10, 24)
    for _ in range(300):
        body.vx, body.vy = rng.choice((-1, 0, 1)) * speed, rng.choice((-1, 0, 1)) * speed
        body.move()
        left, top, right, bottom = body.box
        assert min(left, top) >= 32
        assert max(right, bottom) <= 80


@pytest.mark.parametrize("speed", [1, 16, 500])
def test_a_platform_holds_from_above_and_not_from_below(speed):
    body = Body(grid_from("...\n...\n---\n...\n...\n###"), 24, 80, 10, 24)
    body.gravity = 0
    while body.y > 20:
        body.vy = -speed
        body.move()
    for _ in range(30):
        body.vy = speed
        body.move()
    assert (body.y, body.grounded) == (32, True)


def test_a_maps_sides_are_walls_and_its_top_is_open():
    body = Body(grid_from("...\n###"), 24, 16, 10, 24)
    body.vx, body.vy = 900, -90
    body.move()
    assert body.x == 43
    assert body.y < -50


def test_rays_stop_at_solids_and_slopes_but_not_platforms():
    grid = grid_from("..-../..#.")
    assert grid.is_clear(8, 8, 70, 8)
    assert not grid.is_clear(8, 14, 100, 14)
    assert grid.is_clear(70, 12, 92, 0)
    assert grid.ray(104, 8, 152, 8) == pytest.approx(0.5)


def test_a_ray_does_not_slip_between_two_solids_that_touch_at_a_corner():
    assert not grid_from(".#\n#.").is_clear(8, 8, 24, 24)
