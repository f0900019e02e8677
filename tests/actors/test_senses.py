from dataclasses import replace

import pytest

from goblinwood import Did
from goblinwood.world import Start

UNHURT = Start(no_damage=True)


def floored(*rows):
    return "\n".join([*rows, "#" * len(rows[-1])])


def test_a_goblin_chases_a_hero_in_front_and_says_why(scene):
    world = scene(floored(".G...P."), guard=True).run(seconds=1)
    assert world.states_of("Goblin")[:2] == ["idle", "trace"]
    assert world.events_of(Did.STATE, "Goblin")[0].note == "trace: saw the hero, 4.0 tiles, 4° off"


@pytest.mark.parametrize(
    ("rows", "why"),
    [([".P..G.."], "behind"), (["...#...", ".G.#.P."], "blocked"), ([".G.....P."], "too far")],
)
def test_a_goblin_ignores_a_still_hero_that_fails_any_test_of_sight(scene, rows, why):
    world = scene(floored(*rows), guard=True, sight=5).run(seconds=5)
    assert world.states_of("Goblin") == ["idle"]
    assert (world.the("Goblin").senses.perception.why_unseen(), world.tally.seen) == (why, False)


def test_a_platform_does_not_block_sight(scene):
    assert scene(floored("....P.", "..----", ".G...."), guard=True).run(ticks=2).the("Goblin").alert


@pytest.mark.parametrize("row", [".G..#P.", ".G..bP."])
@pytest.mark.parametrize(("hold", "seen"), [("down", False), ("", True)])
def test_crouching_hides_him_behind_one_tile_of_cover_or_in_a_bush(scene, row, hold, seen):
    world = scene(floored(row), guard=True, facing="left").run(hold, ticks=5)
    world.the("Goblin").face(1)
    assert world.run(hold, seconds=1).tally.seen == seen


def test_a_patrol_walks_past_a_hero_hidden_in_a_bush(scene):
    world = scene(floored("|G........bP...|"), facing="left").run("down", seconds=90)
    assert max(moment.x for moment in world.track("Goblin")) > world.hero.x
    assert not world.tally.seen


@pytest.mark.parametrize(("hold", "heard"), [("", True), ("down", False)])
def test_hearing_works_through_walls_unless_he_crouches(scene, hold, heard):
    world = scene(floored("...#...", ".G.#.P."), guard=True, hearing=6).run(hold, seconds=1)
    assert world.the("Goblin").alert == heard


@pytest.mark.parametrize(("hold", "noticed"), [("right", True), ("right down", False)])
def test_running_up_behind_a_guard_turns_it_round_and_sneaking_does_not(scene, hold, noticed):
    world = scene(floored(".P.......G.."), guard=True)
    world.run(hold, seconds=5, until=lambda: world.hero.x > 128)
    assert world.tally.seen == noticed


def test_a_landing_draws_a_guard_over_to_look(scene):
    world = scene(floored(*[".....#...."] * 6, "....P#.G.."), guard=True).run("jump", seconds=1)
    assert [event.note for event in world.events_of(Did.WONDER)] == ["heard a landing"]


def test_a_dagger_lures_a_guard_which_looks_both_ways_and_goes_back_to_its_post(scene):
    world = scene(
        floored("..............#", ".P............#", "###...........#", "###......G....#"),
        guard=True,
        sight=2,
        wary_time=0,
    )
    world.tap("throw", then=15 * 60)
    goblin, track = world.the("Goblin"), world.track("Goblin")
    assert world.states_of("Goblin") == ["idle", "search", "go_home", "idle"]
    furthest = max(moment.x for moment in track)
    assert furthest > 200
    assert {moment.facing for moment in track if moment.x == furthest and moment.state == "search"} == {1, -1}
    assert (goblin.x, goblin.facing, world.tally.seen) == (152, 1, False)


def test_a_fight_is_heard_six_tiles_off(scene):
    world = scene(floored(".PG....G..G."), guard=True, takedown=False, teamwork=False).tap("attack", then=10)
    assert [goblin.senses.memory.curious for goblin in world.all("Goblin")] == [False, True, False]


def test_a_shout_alerts_friends_within_six_tiles_and_goes_no_further(scene):
    world = scene(floored("G.....G.....G..P."), guard=True).run(ticks=3)
    assert [goblin.alert for goblin in world.all("Goblin")] == [False, True, True]


def test_an_enemy_resting_between_blows_is_still_alert(scene):
    world = scene(floored("#.G.P.#"), start=UNHURT)
    world.run(
        seconds=4, until=lambda: "attack" in world.states_of("Goblin") and world.the("Goblin").state == "idle"
    )
    assert world.the("Goblin").alert
    assert world.run(ticks=1).the("Goblin").state == "trace"


def test_a_chase_ends_beyond_one_and_a_half_times_the_range_that_began_it(scene):
    world = scene(floored(".G...P" + "." * 30), sight=5, speed=1).run(ticks=5)
    world.run("right", seconds=1, until=lambda: not world.the("Goblin").alert)
    assert world.the("Goblin").distance_to_hero == pytest.approx(7.5, abs=0.2)


def test_a_chase_ends_two_seconds_after_the_hero_was_last_sensed(scene):
    world = scene(
        floored(".......#...", ".......#...", ".......#...", ".G...P.#..."), guard=True, wary_time=0
    ).run(ticks=5)
    world.hero.place(136, 64)
    world.run(seconds=3, until=lambda: not world.the("Goblin").alert)
    assert world.tick - 5 == pytest.approx(120, abs=1)
    assert world.run(seconds=20).states_of("Goblin")[-3:] == ["search", "go_home", "idle"]


def test_with_no_path_an_enemy_waits_at_the_nearest_point_then_gives_up(scene):
    world = scene(".G.......P.\n####.....##", sight=9, guard=True).run(seconds=4)
    assert (world.the("Goblin").x // 16, world.the("Goblin").state) == (3, "trace")
    assert world.run(seconds=7).states_of("Goblin")[:4] == ["idle", "trace", "search", "go_home"]


def test_enemies_far_from_the_hero_sleep_and_wake_as_he_comes(scene):
    world = scene(floored(".P" + "." * 43 + "G" + "." * 60 + "G.."), sight=0).run(seconds=10)
    near, far = world.all("Goblin")
    assert (len(world.states_of(near)) > 1, len(world.states_of(far))) == (True, 1)
    assert len(world.run("right", seconds=7).run(seconds=6).states_of(far)) > 1


def test_creeping_off_a_ledge_makes_no_noise(scene):
    world = scene(floored(".P........", "###.......", "###.......", "###...G..."), guard=True, sight=0)
    assert world.run("right down", seconds=1).hero.y == 64
    assert (world.times(Did.NOISE), world.times(Did.WONDER)) == ([], [])


def test_a_cut_from_inside_a_bush_is_an_ambush_even_on_a_brute(scene):
    world = scene(floored("bP.B."), facing="left", sight=0).run("down", ticks=3)
    world.the("Brute").stats = replace(world.the("Brute").stats, sight=7)
    world.run("down", ticks=30).run("down attack", ticks=10)
    assert [event.value for event in world.events_of(Did.HIT)] == [24]
