from dataclasses import replace
from math import inf
from random import Random

import pytest

from goblinwood.engine.machine import state, tick
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.engine.navigation.route import Progress
from goblinwood.engine.navigation.search import BUDGET, Search, Way, find_path
from goblinwood.level.model import Placement
from goblinwood.monsters.chomper import Chomper
from goblinwood.world import World
from tools.soak.terrain import generate

SHAPES = [
    {"width": 1, "height": 1.5, "jump": 3, "leap": 4, "speed": 9},
    {"width": 0.625, "height": 1.25, "jump": 2, "leap": 2, "speed": 7},
    {"width": 1.125, "height": 1.875, "jump": 1, "leap": 1, "speed": 8},
    {"width": 2.75, "height": 2.5, "jump": 3, "leap": 4, "speed": 9},
]


def finish(steps):
    search = Search(steps)
    search.advance(inf)
    return search.result


def courier(shape):
    class Courier(Chomper):
        stats = replace(Chomper.stats, sight=0, hearing=0, **shape)
        hostile = False
        goal = progress = None

        @state
        async def idle(self):
            while True:
                self.progress = self.goal and self.go_to(*self.goal)
                await tick()

    return Courier


def walk_pairs(seed, wanted):
    """Yields, for pairs of spots that have a path, whether the real world walked it."""
    rng, kind = Random(seed), courier(SHAPES[seed % len(SHAPES)])
    world = World(generate(seed, (60, 22)))
    world.hero.body.place(0, -4000)
    world.hero.move = lambda: None
    world._woken_at = world.hero.x, world.hero.y
    graph = kind(world, Placement(0, "", 0, 0)).route.graph
    spots = graph.spots_within((0, 0, world.grid.width, world.grid.height))
    while wanted:
        start, goal = rng.sample(spots, 2)
        if abs(start[0] - goal[0]) < 25 * 16 and finish(find_path(graph, start, goal, inf)).complete:
            walker = world.spawn(kind, *start)
            walker.goal, wanted = goal, wanted - 1
            for _ in range(1800):
                world.step()
                if walker.is_dead or walker.progress in (Progress.ARRIVED, Progress.STRANDED):
                    break
            yield (
                "died"
                if walker.is_dead
                else "arrived"
                if (walker.x, walker.y) == goal
                else (seed, start, goal)
            )
            walker.kill()


def test_the_paths_found_between_a_thousand_pairs_are_walked_by_the_real_physics():
    results = [result for seed in range(40) for result in walk_pairs(seed, 25)]
    assert len(results) == 1000
    assert "died" not in results
    assert results.count("arrived") >= 990, [result for result in results if result != "arrived"]


def ways(world, gait, start, goal):
    path = finish(find_path(FootGraph(world.grid, gait), start, goal, inf))
    return [link.way for link in path.links if link.way is not Way.WALK] if path.complete else None


@pytest.mark.parametrize(("gap", "crossed"), [(3, True), (4, True), (6, False)])
def test_a_walker_leaps_only_the_gaps_that_its_stats_allow(scene, gap, crossed):
    world = scene(f".P{'.' * gap}..\n##{'.' * gap}##")
    assert ways(world, Walker(16, 24, 8, 48, 64), (24, 16), (40 + 16 * gap, 16)) == (
        [Way.JUMP] if crossed else None
    )


@pytest.mark.parametrize(("height", "passes"), [(24, True), (33, False)])
def test_a_walker_fits_only_the_passages_that_its_height_allows(scene, height, passes):
    world = scene("\n".join(["...#..."] * 6 + [".......", "P......", "#######"]))
    assert (ways(world, Walker(10, height, 8, 16, 16), (8, 128), (104, 128)) is not None) == passes


def test_a_path_names_its_slopes_steps_drops_and_falls(scene):
    world = scene(
        """
        P...........
        --..........
        ............
        ............
        ..../#......
        ######......
        ######......
        ############
        """
    )
    found = ways(world, Walker(10, 20, 8, 0, 0), (8, 16), (184, 112))
    assert list(dict.fromkeys(found))[-2:] == [Way.SLOPE, Way.FALL]
    assert ways(world, Walker(10, 20, 8, 0, 0), (8, 16), (8, 80)) == [Way.DROP]
    fine = scene(".P.......\n.....####\n#########", size=8)
    assert ways(fine, Walker(10, 20, 8, 0, 0), (12, 16), (60, 8)) == [Way.STEP]


def test_a_leap_is_not_flown_until_a_search_is_about_to_use_it(scene):
    world = scene("..----..\n........\n.P......\n########")
    graph = FootGraph(world.grid, Walker(10, 20, 8, 48, 32))
    finish(find_path(graph, (24, 48), (56, 48), inf))
    leaps = [link for link in graph.links((40, 48))[0] if link.way is Way.JUMP]
    assert leaps
    assert all(link.real is None for link in leaps)


def test_hopeless_searches_share_one_budget_a_tick(scene):
    world = scene("\n".join(["....P....", "...###...", *["." * 9] * 5, "CCCCCCCCC" + "." * 200, "#" * 209]))
    spent = [world.run(ticks=1).navigator.spent for _ in range(240)]
    assert BUDGET <= max(spent) < 2 * BUDGET
