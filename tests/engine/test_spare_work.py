"""Work that is done early, shared or skipped gives what doing it in full would."""

from itertools import islice
from random import Random

import pytest

from goblinwood.engine import clinging
from goblinwood.engine.body import Body
from goblinwood.engine.cells import SOLID
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.engine.navigation.search import find_path
from goblinwood.engine.navigation.sharing import SharedSearches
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


def charges(steps, change_at=-1, change=None):
    """The work of each step that cost any, and the ends of the path's links."""
    work = []
    try:
        while True:
            if len(work) == change_at:
                change_at, _ = -1, change()
            work += filter(None, [next(steps)])
    except StopIteration as done:
        return work, [link.end for link in done.value.links]


@pytest.mark.parametrize("wall_at", [-1, 0, 3])
def test_a_shared_search_is_charged_as_one_of_its_own_even_if_a_door_shuts(scene, wall_at):
    def second_search(search):
        grid = scene(LEDGES).grid
        graph, ends = FootGraph(grid, Walker(10, 20, 8, 40, 48)), ((8, 80), (216, 80))
        charges(search(graph, *ends))
        return charges(search(graph, *ends), wall_at, lambda: grid.paint((160, 32, 176, 80), SOLID))

    alone = second_search(lambda *question: find_path(*question, 600))
    assert second_search(SharedSearches(600).find_path) == alone
    assert (alone[1][-1] == (216, 80)) == (wall_at < 0)


def test_the_second_to_ask_for_a_path_looks_at_no_spot(scene):
    graph, shared = FootGraph(scene(LEDGES).grid, Walker(10, 20, 8, 40, 48)), SharedSearches(600)
    _, path = charges(shared.find_path(graph, (8, 80), (168, 16)))
    graph.links = None
    assert charges(shared.find_path(graph, (8, 80), (168, 16)))[1] == path != []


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
