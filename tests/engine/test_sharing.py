"""A squad shares one search."""

from itertools import pairwise
from random import Random

import pytest

from goblinwood.engine.cells import SOLID
from goblinwood.engine.navigation.air import AirGraph
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.engine.navigation.search import Search, find_path
from goblinwood.engine.navigation.sharing import SharedSearches
from goblinwood.world import World
from tools.soak.terrain import generate

WALKER = Walker(10, 20, 8, 40, 48)
LEDGES = """
    ................P...
    .............#######
    ....................
    ..........##........
    ....................
    G.G...##............
    ####################
"""
LEFT, RIGHT, HIGH_UP = (8, 96), (312, 96), (312, -200)


def solve(steps):
    """The path, and the work that it took."""
    search = Search(steps)
    work = search.advance(float("inf"))
    return search.result, work


def worth(path, goal):
    """Equally good paths may differ in all else."""
    if path.complete:
        return True, sum(link.cost for link in path.links)
    return False, abs(path.end[0] - goal[0]) + abs(path.end[1] - goal[1])


@pytest.mark.parametrize("seed", range(4))
def test_a_shared_path_is_whole_and_as_good_as_one_found_alone(seed):
    graph, rng = FootGraph(World(generate(seed)).grid, WALKER), Random(seed)
    spots, shared, saved = graph.spots_within((0, 0, 900, 9999)), SharedSearches(), 0
    for goal in [*rng.sample(spots, 2), HIGH_UP]:
        for start in rng.sample(spots, 8):
            solve(find_path(graph, start, goal, 9999))  # Builds the links, which both are then spared.
            alone, full_work = solve(find_path(graph, start, goal, 9999))
            path, work = solve(shared.find_path(graph, start, goal, 9999))
            assert worth(path, goal) == worth(alone, goal)
            assert all(one.end == other.start for one, other in pairwise(path.links))
            assert [start, *(link.end for link in path.links)][-1] == path.end
            assert all(link.real and link in graph.links(link.start)[0] for link in path.links)
            saved += full_work - work
    assert saved > 0


@pytest.mark.parametrize("goal", [(264, 16), HIGH_UP], ids=["in reach", "out of reach"])
def test_whoever_is_on_a_friends_path_looks_at_no_spot(scene, goal):
    graph, shared = FootGraph(scene(LEDGES).grid, WALKER), SharedSearches()
    first, _ = solve(shared.find_path(graph, LEFT, goal, 600))
    graph.links = None
    second, _ = solve(shared.find_path(graph, first.links[2].start, goal, 600))
    assert (second.links, second.complete) == (first.links[2:], goal != HIGH_UP)


def test_a_search_that_gave_up_is_not_shared(scene):
    graph, shared = AirGraph(scene(LEDGES).grid, 5, 10), SharedSearches()
    start, goal = graph.spot_near(*LEFT), graph.spot_near(*RIGHT)
    first, _ = solve(shared.find_path(graph, start, goal, 15))
    second, _ = solve(shared.find_path(graph, first.end, goal, 15))
    assert (first.complete, second.complete) == (False, True)


@pytest.mark.parametrize("has_begun", [False, True])
def test_no_path_is_shared_through_a_door_that_has_shut(scene, has_begun):
    grid, shared = scene(LEDGES).grid, SharedSearches()
    graph = FootGraph(grid, WALKER)
    assert solve(shared.find_path(graph, (56, 96), RIGHT, 600))[0].complete
    steps = shared.find_path(graph, LEFT, RIGHT, 600)
    if has_begun:
        next(steps)
    grid.paint((256, 32, 272, 96), SOLID)
    assert solve(steps)[0].end != RIGHT


def test_two_goblins_with_teamwork_reach_him_with_less_searching(scene):
    def work_to_reach_him(teamwork):
        world, work = scene(LEDGES, teamwork=teamwork), 0
        for goblin in reversed(world.enemies):
            goblin.senses.notice("was told")
            for _ in range(40):
                world.step()
                work += world.navigator.spent
        assert all(goblin.route.links[-1].end[1] == world.hero.y for goblin in world.enemies)
        return work

    assert work_to_reach_him(True) < work_to_reach_him(False)
