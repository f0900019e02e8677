from itertools import pairwise
from math import cos, radians, sin

import pytest

from goblinwood import Did, Enemy, MonsterCore, Player
from goblinwood.content.game import shipped
from goblinwood.level.model import Placement
from goblinwood.world import Start

UNHURT = Start(no_damage=True)
SHIPPED = {
    "Goblin": {"hp": 10, "speed": 3, "sight": 5, "view_angle": 120, "reach": 1.5, "cooldown": 2, "swing": 1},
    "Brute": {
        "hp": 100,
        "speed": 2,
        "sight": 7,
        "view_angle": 360,
        "reach": 1.5,
        "cooldown": 1.5,
        "damage": 10,
    },
    "Chomper": {"hp": 100, "hearing": 10, "sight": 10, "view_angle": 60, "damage": 10},
    "Pig": {"sight": 10, "view_angle": 130},
}


def floored(*rows):
    return "\n".join([*rows, "#" * len(rows[-1])])


def spells(world, kind, state):
    """The length in seconds of each whole stay in a state."""
    changes = [
        (tick, event.note) for tick, event in world.log if event.did is Did.STATE and event.kind == kind
    ]
    return [(b - a) / 60 for (a, note), (b, _) in pairwise(changes) if note.startswith(state)]


@pytest.mark.parametrize("kind", SHIPPED)
def test_the_shipped_numbers_are_the_clients(kind):
    stats = shipped().catalog.classes[kind].stats
    assert {name: getattr(stats, name) for name in SHIPPED[kind]} == SHIPPED[kind]


def test_the_hero_and_enemies_share_one_abstract_core():
    assert issubclass(Player, MonsterCore)
    assert issubclass(Enemy, MonsterCore)
    assert MonsterCore.__abstractmethods__ == {"idle", "attack"}


def test_a_goblin_idles_and_patrols_for_one_to_five_seconds_each_way(scene):
    world = scene(floored(*[".#"] * 4, "P#" + "." * 20 + "G" + "." * 20)).run(seconds=300)
    for state in ("idle", "patrol"):
        lengths = spells(world, "Goblin", state)
        assert 1 <= min(lengths) < 1.5
        assert 4.5 < max(lengths) <= 5.05
    assert {moment.facing for moment in world.track("Goblin") if moment.state == "patrol"} == {1, -1}


def test_a_goblin_swings_for_a_second_rests_out_its_cooldown_and_idles_for_one_tick(scene):
    world = scene(floored("#G.P#"), start=UNHURT, damage=0.0, strike=0.25).run(seconds=7)
    assert world.states_of("Goblin")[:6] == ["idle", "trace", "attack", "idle", "trace", "attack"]
    assert set(spells(world, "Goblin", "attack")) == {2}
    assert set(spells(world, "Goblin", "idle")) == {1 / 60}


def test_a_brute_stands_until_it_sees_the_hero_even_behind_it(scene):
    world = scene(floored(".P........B.")).run(seconds=8)
    assert {(moment.x, moment.state) for moment in world.track("Brute")} == {(168, "idle")}
    world.run("right down", seconds=0.7).run(seconds=4)
    assert (world.the("Brute").facing, world.hero.hp) == (-1, 40)


def test_a_brute_is_armoured_while_it_swings_and_only_then(scene):
    world = scene(floored("#.P.B.#")).run(ticks=2).tap("attack", then=10)
    assert "hurt" in world.states_of("Brute")
    world.run(seconds=3, until=lambda: world.times(Did.WIND_UP)).tap("attack", then=50)
    assert (len(world.times(Did.SHRUG)), world.hero.hp) == (1, 40)


def test_an_archer_runs_into_range_and_shoots(scene):
    world = scene(floored(".A........P.")).run(seconds=3)
    assert world.states_of("Archer")[:4] == ["idle", "trace", "attack", "trace"]
    assert world.events_of(Did.SHOOT)[0].x == pytest.approx(world.track("Player")[0].x - 128, abs=6)
    assert world.hero.hp == 45


def test_an_archer_holds_its_fire_while_the_hero_is_behind_cover(scene):
    world = scene(".A......#P.\n###....####")
    world.run(seconds=2, until=lambda: world.times(Did.WIND_UP)).run("down", seconds=6)
    assert not world.times(Did.SHOOT)
    assert world.run(seconds=8).times(Did.SHOOT)


def test_an_archer_backs_away_when_crowded(scene):
    world = scene(floored("........A.P#"), start=UNHURT).run(seconds=4)
    assert "back_away" in world.states_of("Archer")
    assert world.the("Archer").x < 136 - 24


def test_nothing_shoots_from_off_screen(scene):
    world = scene(
        "\n".join([".A....", "--....", *["......"] * 8, ".....P", "######"]), sight=20, reach=14, speed=0
    )
    assert world.run(seconds=3).the("Archer").alert
    assert not world.times(Did.WIND_UP)


def test_a_chomper_wanders_at_thirty_per_cent_a_second_after_three_seconds(scene):
    world = scene(floored(*[".#"] * 4, "P#" + "." * 12 + "CCCCCCCCCCCC" + "." * 12), hearing=0, sight=0).run(
        seconds=200
    )
    rolls = []
    for chomper in world.all("Chomper"):
        changes = [(tick, e.note) for tick, e in world.log if e.did is Did.STATE and e.id == chomper.id]
        rolls += [(b - a) / 60 - 3 for (a, note), (b, _) in pairwise(changes) if note.startswith("idle")]
        assert all(abs(moment.x - chomper.home[0]) <= 160 for moment in world.track(chomper))
    assert min(rolls) == 1
    assert len(rolls) / sum(rolls) == pytest.approx(0.3, abs=0.04)


@pytest.mark.parametrize(("row", "speed"), [("..........", 9), ("........#.", 3)])
def test_a_chomper_walks_to_what_it_hears_and_runs_only_while_it_sees(scene, row, speed):
    world = scene(floored(row, "C" + row[1:-1] + "P")).run(ticks=20)
    start = world.the("Chomper").x
    assert world.run(ticks=20).the("Chomper").x - start == pytest.approx(speed * 16 / 3, abs=1)


CHASES = {
    "across a pit": ".C.......P.\n####....###",
    "up a ledge": ".......P.\n.....####\n.....####\n.C...####\n#########",
    "up a stair of platforms": floored(".....P.", "....---", ".", ".", "..--", ".", "C......"),
    "down through a platform": ".C.......\n###--####\n.........\n.........\n.......P.\n#########",
    "by a spring": "......P.\n.....###\n.....###\n.....###\n.....###\n.....###\n.C.s.###\n########",
}


@pytest.mark.parametrize("way", CHASES)
def test_a_chomper_reaches_the_hero(scene, way):
    assert scene(CHASES[way]).run(seconds=6).hero.hp < 50


def test_a_chomper_goes_round_a_door_that_has_just_shut(scene):
    world = scene(
        """
        ............
        ............
        ............
        ............
        ......#.....
        ...--.......
        ............
        .C....D.Pl..
        ############
        """,
        Door={"open": True},
    )
    world.run(ticks=14).run("right", ticks=3).tap("up", then=5)
    assert world.times(Did.SHUT)
    assert world.the("Chomper").x < 96
    assert world.run(seconds=8).hero.hp < 50


def test_a_chomper_rides_a_lift_to_the_hero(scene):
    lift = Placement(9, "Lift", 104, 32, path=((104, 32), (232, 32)), properties={"speed": 6})
    world = scene("...................\n.C...............P.\n#####...........###", hearing=20, extra=[lift])
    assert world.run(seconds=16).hero.hp < 50


@pytest.mark.parametrize(("degrees", "flees"), [(64, True), (66, False)])
def test_a_pig_flees_at_64_degrees_off_its_facing_and_not_at_66(scene, degrees, flees):
    world = scene(floored(".P..........", *["." * 12] * 12, "..I........."), guard=True)
    x, y = world.the("Pig").senses.perception.eye
    world.hero.place(round(x + 140 * cos(radians(degrees))), round(y - 140 * sin(radians(degrees))) + 12)
    assert (world.run(ticks=2).the("Pig").state == "flee") == flees


def test_a_pig_does_not_see_through_a_wall(scene):
    assert "flee" not in scene(floored("...#...", ".I.#.P.")).run(seconds=10).states_of("Pig")


def test_a_pig_runs_directly_away_but_not_off_a_cliff_and_never_attacks(scene):
    world = scene("......I..P.\n..#########").run(seconds=10)
    assert 32 <= min(moment.x for moment in world.track("Pig")) < 48
    assert (world.the("Pig").is_dead, world.times(Did.WIND_UP), world.tally.seen) == (False, [], False)


def test_a_pig_flees_when_hit_and_drops_food_when_killed(scene):
    assert "flee" in scene(floored(".PI......"), hp=99).tap("attack", then=60).states_of("Pig")
    assert len(scene(floored(".PI......")).tap("attack", then=60).all("Food")) == 1


def test_a_shieldbearer_blocks_from_the_front_and_turns_too_slowly_for_a_dash(scene):
    world = scene(floored("...P.S......"), facing="left", guard=True).run(ticks=2).tap("attack", then=20)
    assert (len(world.times(Did.BLOCK)), world.the("Shieldbearer").hp) == (1, 30)
    world.run("right dash", ticks=12).run("left", ticks=12).tap("attack", then=10)
    assert world.the("Shieldbearer").hp == 22


def test_a_shieldbearer_does_not_block_a_cut_from_above(scene):
    world = scene(floored(".P.", "...", "...", "...", ".S."), view_angle=360)
    world.run(seconds=1, until=lambda: world.hero.y > 34).run("down attack", ticks=15)
    assert world.the("Shieldbearer").hp == 22


def test_a_bat_sleeps_on_the_ceiling_until_a_noise_then_flies_round_a_wall_and_swoops(scene):
    world = scene(
        floored(
            "##########", "....#.....", "....#.....", "...V#.....", "..........", "..........", ".......P.#"
        )
    )
    bat = world.run(seconds=3).the("Bat")
    assert (bat.box[1], bat.pose, bat.alert) == (16, "sleep", False)
    world.hero.make_noise(8, "a clatter")
    assert world.run(seconds=6).hero.hp < 50


def test_a_shaman_keeps_behind_its_friend_and_heals_it(scene):
    world = scene(floored("#P....HB........"), facing="left", start=UNHURT)
    world.the("Brute").hp = 50
    world.run(seconds=10)
    assert world.the("Shaman").x > world.the("Brute").x + 16
    assert world.the("Brute").hp > 70


def test_a_shaman_alone_runs_for_help(scene):
    world = scene(floored(".P...H..............G."), guard=True, Shaman={"facing": "left"})
    world.run(seconds=5, until=lambda: world.the("Goblin").alert)
    assert world.the("Goblin").senses.reason == "heard the Shaman shout"


def test_an_archer_shoots_over_low_cover_at_a_hero_who_stands(scene):
    assert scene(floored("...", "..P.#.A..")).run(seconds=2).hero.hp == 45


def test_a_brute_gets_at_a_hero_who_is_pressed_against_a_wall(scene):
    assert len(scene(floored(".P..B...."), start=UNHURT).run("left", seconds=8).times(Did.HIT)) >= 3


@pytest.mark.parametrize(("hold", "wakes"), [("right", True), ("right down", False)])
def test_running_under_a_bat_wakes_it_and_sneaking_does_not(scene, hold, wakes):
    world = scene(floored("#" * 16, "........V", ".", ".", ".P" + "." * 14)).run(hold, seconds=3)
    assert world.tally.seen == wakes


def test_a_bat_does_not_swoop_through_spikes(scene):
    world = scene(floored("#" * 12, ".........V", ".", ".", ".", "....P.^....."), hearing=9, start=UNHURT)
    assert len(world.run(seconds=12).times(Did.HIT, "Player")) >= 3
    assert not world.the("Bat").is_dead


def test_a_shaman_with_no_friends_gets_away_and_stays_away(scene):
    world = scene(floored(".P...H" + "." * 20), facing="left", wary_time=0).run(seconds=15)
    assert world.states_of("Shaman") == ["idle", "flee", "idle"]


def test_a_guard_archer_keeps_its_perch(scene):
    world = scene(floored("...........A.", "...........##", "...........##", "..P........##"), guard=True)
    assert (world.run(seconds=5).the("Archer").alert, world.the("Archer").y) == (True, 16)


def test_an_archer_on_a_pillar_hits_a_hero_at_its_foot(scene):
    assert scene(floored("...", "...", "...A...", "...#...", "....P..")).run(seconds=6).hero.hp < 50
