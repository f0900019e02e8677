"""Work that is done early or skipped gives what doing it in full would."""

from itertools import islice
from random import Random

import pytest

from goblinwood.engine import clinging
from goblinwood.engine.body import Body
from goblinwood.engine.cells import SOLID
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.runs.checksum import checksum
from goblinwood.world import Start, World
from tools.soak.runs import generated_level, random_buttons
from tools.soak.terrain import generate

LEDGES = """
    ..........P...
    .......#######
    ..............
    ....##........
    CC............
    ##############
"""


def course(seed, spare):
    world, chance, notes = World(generated_level(seed), seed, Start(no_damage=True)), Random(seed), []
    for buttons in islice(random_buttons(seed), 400):
        world.step(buttons)
        notes.append(world.navigator.spent)
        for _ in range(chance.randrange(spare)):
            world.prepare()
    return notes, checksum(world)


@pytest.mark.parametrize("seed", [1, 3])
def test_spare_time_changes_no_run(seed):
    assert course(seed, spare=8) == course(seed, spare=1)


def test_a_chase_builds_no_link_and_flies_no_leap_once_they_are_prepared(scene, monkeypatch):
    world = scene(LEDGES)
    while world.prepare():
        pass
    for method in ("_build", "_fly"):
        monkeypatch.delattr(FootGraph, method)
    chomper = world.enemies[0]
    chomper.senses.notice("was told")
    assert world.run(seconds=3, until=lambda: chomper.y == world.hero.y)
    assert chomper.y == world.hero.y


@pytest.mark.parametrize("cell", [8, 16, 32])
def test_a_crawler_looks_ahead_along_the_places_that_single_steps_lead_to(cell):
    world = World(generate(cell, cell=cell))
    world.grid.paint((4 * cell, 3 * cell, 9 * cell, 4 * cell), SOLID)  # An island, to go under.
    body = Body(world.grid, 0, 0, 14, 10)
    spots = FootGraph(world.grid, Walker(14, 10, 0, 0, 0)).spots_within((0, 0, 9999, 9999))
    sides = set()
    for spot in [(5 * cell, 3 * cell), *Random(0).sample(spots, 12)]:
        for way in (-1, 1):
            steps = [start := clinging.Grip(*spot, clinging.FLOOR)]
            while len(steps) <= 250 and (after := clinging.step(body, steps[-1], way)):
                steps.append(after)
            assert list(clinging.path(body, start, way, 250)) == steps[1:]
            sides |= {grip.side for grip in steps}
    assert sides == set(clinging.SIDES)


@pytest.mark.parametrize("cell", [8, 16, 32])
@pytest.mark.parametrize("gait", [Walker(10, 20, 8, 0, 0), Walker(30, 40, 32, 0, 0), Walker(6, 6, 0, 0, 0)])
def test_a_stride_that_is_known_by_the_shape_of_its_ground_is_the_one_that_a_body_makes(cell, gait):
    grid = World(generate(cell, cell=cell)).grid
    graph, ends = FootGraph(grid, gait), []
    for spot in graph.spots_within((0, 0, 99_999, 99_999)):
        for way in (-1, 1):
            body = gait.ghost(grid, spot)
            body.slide(way * cell)
            there = body.x, body.y
            arrives = body.x == spot[0] + way * cell and body.grounded and graph.spot_near(*there) == there
            assert graph.stride(spot, way) == (there if arrives else None)
            ends.append(arrives and (there[1] > spot[1]) - (there[1] < spot[1]))
    assert {-1, 1, False} <= set(ends)
