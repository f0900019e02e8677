"""The Sentry and its alarm, the Wolf, the Spearman, the Bomber and the Captain."""

from dataclasses import replace

import pytest

from goblinwood import TILE, Did, Hit, Order, Stimulus
from goblinwood.level.model import Placement
from scenes import floor

WATCHING = {"guard": True, "facing": "left"}
POST = "....P...Y.......a...u....g.."


def at_post(scene, row=POST, **options):
    alarm = [letter for letter in row if letter != "."].index("a") + 1
    return scene(floor(row), Gate={"alarm": alarm}, Player={"hp": 999}, **WATCHING | options)


def test_a_sentry_raises_the_alarm_which_calls_out_a_few_guards_and_shuts_the_gate(scene):
    world = at_post(scene, Barracks={"guards": 2, "monsters": "Goblin, Spearman"}).run(seconds=10)
    assert world.states_of("Sentry")[:3] == ["idle", "run_for_alarm", "ring"]
    assert len(world.times(Did.ALARM)) == 1
    assert [event.kind for event in world.events_of(Did.SUMMON)] == ["Goblin", "Spearman"]
    assert not world.the("Gate").is_open


def test_the_alarm_dies_down_after_fifteen_seconds_with_the_hero_unseen(scene):
    world = at_post(scene, sight=0)
    world.the("Alarm").sound(20 * TILE, world.hero.y)
    for enemy in world.run("down", seconds=5).enemies:
        enemy.stats = replace(enemy.stats, sight=0, speed=0)
    world.run("down", seconds=11)
    assert world.times(Did.ALL_CLEAR) == [15 * 60]
    assert world.the("Gate").is_open


def test_it_rings_on_for_as_long_as_he_is_seen(scene):
    assert at_post(scene).run(seconds=25).the("Alarm").ringing


def test_a_sentry_that_is_killed_on_the_way_raises_nothing(scene):
    world = at_post(scene, "....P..Y..............a....g..").run("right", ticks=12).tap("attack", then=12)
    world.tap("right attack", then=12).tap("right attack", then=200)
    assert (world.tally.kills, world.times(Did.ALARM)) == (1, [])


def test_with_its_alarm_broken_a_sentry_fights(scene):
    world = at_post(scene)
    world.the("Alarm").strike(1)
    assert "attack" in world.run(seconds=4).states_of("Sentry")
    assert not world.times(Did.ALARM)


def test_breaking_a_ringing_alarm_opens_the_gate(scene):
    world = at_post(scene, "...Pa....g..")
    world.the("Alarm").sound(0, 0)
    assert not world.run(ticks=5).the("Gate").is_open
    assert world.tap("attack", then=20).the("Gate").is_open


def test_a_sentry_with_no_way_to_its_alarm_fights(scene):
    world = scene("\n".join(["..........#..."] * 6 + ["...P..Y...#.a.", "#" * 14]), **WATCHING).run(seconds=8)
    assert "attack" in world.states_of("Sentry")


def test_a_wolf_outruns_him(scene):
    world = scene(floor(".W....P" + "." * 80), guard=True).run("right", seconds=8)
    assert world.hero.hp <= 20


def test_a_wolf_follows_his_trail_to_a_hero_that_it_cannot_see(scene):
    world = scene(floor("..P" + "." * 30), guard=True).run("right down", seconds=4)
    wolf = world.spawn(world.monster_called("Wolf"), 3 * TILE, world.hero.y, sight=0, guard=True)
    world.run("down", seconds=8, until=lambda: wolf.alert)
    assert wolf.senses.reason == "smelt the hero"


def test_a_pack_gets_on_both_sides_of_him(scene):
    world = scene(floor("." * 14 + "P......W.W" + "." * 8), Player={"hp": 999}, **WATCHING)
    world.run(seconds=2, until=lambda: {wolf.x > world.hero.x for wolf in world.enemies} == {True, False})
    assert not world.times(Did.HIT)


def test_a_spearman_stabs_a_hero_who_jumps_over_its_spear(scene):
    world = scene(floor(".P" + "." * 16 + "R" + "." * 12), **WATCHING)
    world.run("right", seconds=3, until=lambda: world.the("Spearman").x - world.hero.x < 4 * TILE)
    world.run("right jump", seconds=1)
    assert "counter" in world.states_of("Spearman")
    assert world.hero.hp == 40


def test_inside_the_point_a_thrust_passes_him(scene):
    world = scene(floor("....P..R#"), **WATCHING)
    world.run(seconds=2, until=lambda: world.the("Spearman").threat).run("right", ticks=16).run(ticks=30)
    assert world.times(Did.SWING, "Spearman")
    assert world.hero.hp == 50


def test_a_bomb_that_is_knocked_back_hurts_goblins(scene):
    world = scene(floor("....P....O...."), speed=0, **WATCHING)
    world.run(seconds=3, until=lambda: world.missiles and world.missiles[0].x - world.hero.x < 26)
    world.tap("attack", then=90)
    assert (world.hero.hp, world.tally.kills) == (50, 1)


def test_a_bomber_flushes_out_a_bush(scene):
    bush = Placement(99, "Bush", 4 * TILE + 8, 7 * TILE)
    world = scene(floor("....P.......O"), extra=[bush], guard=True, sight=3).run("down", ticks=3)
    world.offer(Stimulus("a pebble", 6 * TILE, world.hero.y, 0, 20 * TILE))
    assert world.run("down", seconds=3).hero.hp == 40


def squad(scene):
    world = scene(floor("." * 10 + "P..A.G.S.N...."), Player={"hp": 999}, **WATCHING)
    for enemy in world.enemies:
        enemy.cooldown.start(60)
    return world.run(seconds=4)


def test_a_captain_puts_the_shield_in_front_the_bow_behind_and_one_round_the_back(scene):
    world = squad(scene)
    bow, goblin, shield = (world.the(kind).x - world.hero.x for kind in ("Archer", "Goblin", "Shieldbearer"))
    assert goblin < 0 < shield < bow


@pytest.mark.parametrize("flanker", "GYN")
def test_one_that_is_sent_round_the_back_strikes_from_there(scene, flanker):
    world = scene(
        floor(f"{'.' * 20}P....{flanker}.N{'.' * 10}"), Player={"hp": 9999}, view_angle=360, damage=0
    )
    sent = world.run(seconds=4).enemies[0]
    assert sent.senses.order is Order.FLANK
    world.run(seconds=6, until=lambda: sent.blow and (sent.x - world.hero.x) * sent.senses.order_side < 0)
    assert sent.blow


def test_a_captain_leaves_a_spearman_to_hold_him_off_and_sends_another_round(scene):
    world = scene(floor("." * 10 + "P...R.G.N...."), Player={"hp": 999}, **WATCHING).run(seconds=1)
    assert [world.the(kind).senses.order for kind in ("Spearman", "Goblin")] == [None, Order.FLANK]


def test_when_the_captain_falls_they_scatter_and_later_come_back(scene):
    world = squad(scene)
    world.the("Captain").take(Hit(999, "a test", 0, 0, 1))
    assert {enemy.state for enemy in world.run(seconds=1).enemies if not enemy.is_dead} == {"scatter"}
    assert "scatter" not in {enemy.state for enemy in world.run(seconds=4).enemies}


def test_a_captain_guards_its_front_but_for_after_its_own_blow(scene):
    world = scene(floor("..P.N.."), Player={"hp": 999}, **WATCHING).run(ticks=5).tap("attack", then=12)
    captain = world.the("Captain")
    assert (captain.hp, len(world.times(Did.BLOCK))) == (60, 1)
    world.run(seconds=3, until=lambda: captain.off_guard)
    assert not captain.blocks(Hit(8, "a test", *world.hero.centre, 1))


def test_when_a_boss_falls_its_guards_flee_for_good(scene):
    world = scene(floor("..P....G..K........"), **WATCHING).run(ticks=20)
    world.the("GoblinKing").take(Hit(99_999, "a test", 0, 0, 1))
    guard = world.the("Goblin")
    assert "desert" in world.run(seconds=2.5).states_of(guard)
    assert not guard.alive()
    assert world.hero.hp == 50


def test_standing_inside_a_spearman_is_not_safe(scene):
    world = scene("........\n" * 3 + "#.P.R..#\n########", guard=True, facing="left")
    spearman = world.the("Spearman")
    world.run(seconds=3, until=lambda: spearman.state == "trace")
    while world.tick < 300 and world.hero.hp == world.hero.max_hp:
        world.hero.body.place(spearman.x, spearman.y)
        world.run(ticks=1)
    assert spearman.state == "shove"
    assert world.hero.hp < world.hero.max_hp
