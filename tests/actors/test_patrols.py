from itertools import pairwise

import pytest

from goblinwood.engine.cells import RETURN
from goblinwood.level.model import Placement
from goblinwood.world import Start
from tools.soak.watch import Watch

AWAY = "P#"  # A hero shut off from it all.


def lane(scene, row, floor=None, **options):
    return scene("\n".join([".#"] * 4 + [AWAY + row, "##" + (floor or "#" * len(row))]), **options)


def extent(world):
    xs = [moment.x for moment in world.track("Goblin")]
    return min(xs) / 16 - 2, max(xs) / 16 - 2


def test_a_goblin_stays_between_two_return_tiles_for_ten_minutes_and_uses_the_whole_lane(scene):
    left, right = extent(lane(scene, "...|....G.....|...").run(seconds=600))
    assert 4 <= left < 4.2
    assert 13.8 < right < 14


@pytest.mark.parametrize("speed", [0.5, 3, 40])
@pytest.mark.parametrize("floor", ["..######..", "^^######^^"])
def test_a_patrol_turns_at_a_ledge_or_a_hazard_at_any_speed(scene, floor, speed):
    world = lane(scene, "....G.....", floor, speed=speed, stroll=1).run(seconds=60)
    assert not world.the("Goblin").is_dead
    assert 2 <= extent(world)[0] < extent(world)[1] <= 8


def test_a_patrol_turns_at_a_wall_and_follows_slopes(scene):
    world = scene(".#..........#\n.#..../#\\...#\nP#.G./###\\..#\n#############", stroll=1).run(seconds=120)
    assert extent(world) == pytest.approx((0.3, 9.7), abs=0.1)


def test_a_goblin_put_on_a_return_tile_keeps_to_the_side_with_the_other(scene):
    world = lane(scene, "..|.....G......")
    world.grid.paint((168, 70, 169, 71), RETURN)
    left, right = extent(world.run(seconds=200))
    assert 3 <= left < 4
    assert right < 9


def test_a_chase_ignores_return_tiles_and_then_the_goblin_goes_back_to_its_lane(scene):
    world = scene("|.G.|...P" + "." * 30 + "\n" + "#" * 39, sight=7)
    world.run(seconds=3, until=lambda: world.the("Goblin").x > 90).run("right", seconds=3).run(seconds=30)
    assert all(16 <= moment.x < 64 for moment in world.track("Goblin")[-600:])


def test_a_strolling_enemy_boards_a_lift_that_rests_only_briefly(scene):
    lift = Placement(9, "Lift", 136, 32, path=((136, 32), (264, 32)), properties={"rest": 1.0})
    world = scene(
        ".#....................\nP#..G.................\n#######...........####", guard=True, extra=[lift]
    )
    goblin = world.the("Goblin")
    goblin.home = 328, 32
    goblin._machine.interrupt(goblin.go_home)
    world.run(seconds=40, until=lambda: (goblin.x, goblin.y) == (328, 32))
    assert not goblin.is_dead


def test_a_chase_goes_at_full_speed(scene):
    world = scene(".G..........P\n#############", sight=12, speed=3).run(seconds=0.5)
    start = world.the("Goblin").x
    assert world.run(seconds=2).the("Goblin").x - start == pytest.approx(96, abs=1)


AWKWARD = {
    "on a one-tile ledge": "........\n......P.\n.X....##\n.#......",
    "in a corner": "#....\n#....\n#XP..\n#####",
    "with the hero straight overhead": "...P...\n..###..\n.......\n.......\n.......\n...X...\n#######",
    "with the hero on a platform overhead": "...P...\n..---..\n.......\n...X...\n#######",
    "on a pillar beside the hero": ".......\n.......\n...X...\n...#...\n....P..\n#######",
    "under a platform by a wall": "P...........\n-...........\n...........X\n############",
    "in a slot": "P....\n##.##\n##.##\n##.##\n##X##\n#####",
}


@pytest.mark.parametrize("letter", "GBACISVH")
@pytest.mark.parametrize("place", AWKWARD)
def test_no_enemy_jitters_flickers_or_sticks(scene, letter, place):
    world = scene(AWKWARD[place].replace("X", letter), view_angle=360, sight=14, start=Start(no_damage=True))
    watch = Watch(world)
    for _ in range(15 * 60):
        world.step()
        watch.check()
    assert not world.cast[1].is_dead


@pytest.mark.parametrize("letter", "GBACISVH")
def test_no_enemy_flickers_at_the_very_edge_of_its_senses(scene, letter):
    world = scene(
        f".{letter}........P....\n###.....#######",
        sight=9,
        hearing=9 * (letter in "CV"),
        guard=True,
        start=Start(no_damage=True),
    )
    watch, enemy = Watch(world), world.cast[1]
    for tick in range(900):
        world.hero.place(enemy.x + 144 + (3 if tick // 3 % 2 else -3), 16)
        world.step()
        watch.check()
    notices = [tick for tick, event in world.log if event.did == "notice"]
    assert all(b - a > 120 for a, b in pairwise(notices))
    assert notices
