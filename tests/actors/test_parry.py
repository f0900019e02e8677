"""The parry, and the answers to bouncing, dashing and running."""

import pytest

from goblinwood import Did
from scenes import floor

WATCHING = {"guard": True, "facing": "left"}


def before_the_blow(world, ticks):
    enemy = world.enemies[0]
    return world.run(seconds=5, until=lambda: enemy.threat and enemy.threat.lands_at - world.time <= ticks)


@pytest.mark.parametrize(("early", "parried"), [(2, True), (8, True), (12, False)])
def test_a_parry_turns_a_blow_only_within_its_window(scene, early, parried):
    world = before_the_blow(scene(floor("..P.G.."), **WATCHING), early).tap("parry", then=30)
    assert (world.hero.hp == 50, bool(world.times(Did.PARRY))) == (parried, parried)


def test_a_parry_does_not_turn_a_blow_from_behind(scene):
    world = before_the_blow(scene(floor("..G.P.."), guard=True), 3).tap("parry", then=30)
    assert world.hero.hp == 45


def test_a_heavy_blow_has_its_own_tell_and_cannot_be_parried(scene):
    world = before_the_blow(scene(floor("..P.G.."), heavy_blow=True, **WATCHING), 3).tap("parry", then=30)
    assert world.times(Did.HEAVY_TELL) == world.times(Did.WIND_UP)
    assert world.hero.hp == 45


def test_a_parried_enemy_is_dazed_lowers_its_shield_and_takes_a_strong_reply(scene):
    world = before_the_blow(scene(floor("..P.S.."), **WATCHING), 3).tap("parry", then=20)
    assert world.the("Shieldbearer").pose == "dazed"
    world.run("right", ticks=5).tap("attack", then=12)
    assert world.the("Shieldbearer").hp == 30 - 16


def test_a_miss_leaves_him_unable_to_move_dash_or_parry_for_a_moment(scene):
    world = (
        scene(floor("..P......"))
        .tap("parry", then=10)
        .run("right dash", ticks=10)
        .run("right parry", ticks=10)
    )
    assert {moment.x for moment in world.track("Player")} == {40}
    assert len(world.times(Did.GUARD)) == 1
    assert world.run("right", ticks=10).hero.x > 40


def test_a_parry_cuts_short_the_recovery_from_a_cut(scene):
    world = scene(floor("..P..")).tap("attack", then=7).tap("parry")
    assert world.hero.state == "parry"


def test_a_parried_arrow_goes_back_and_kills_its_archer(scene):
    world = scene(floor("..P......A.."), **WATCHING)
    world.run(seconds=4, until=lambda: world.missiles and world.missiles[0].x - world.hero.x < 22)
    world.tap("parry", then=60)
    assert (world.hero.hp, world.tally.kills) == (50, 1)


def pogo(world, seconds):
    """Hold Down and mash, steering to stay over the enemy."""
    for tick in range(seconds * 60):
        ahead, body = world.enemies[0].x - world.hero.x, world.hero.body
        way = "right" if ahead > 3 else "left" if ahead < -3 else ""
        in_air = "jump down attack" if tick % 2 and body.vy > 0 else "jump down"
        world.run(f"{way} {'jump' * (tick % 2) if body.grounded else in_air}", ticks=1)
        if world.enemies[0].is_dead or world.outcome:
            break
    return world


@pytest.mark.parametrize("letter", "BCSN")
def test_a_heavy_enemy_that_is_bounced_on_twice_hits_back(scene, letter):
    world = scene(floor(f".....P{letter}......", sky=9), hp=300, cooldown=600, **WATCHING)
    enemy = world.enemies[0]
    enemy.cooldown.start(600)
    enemy.senses.notice("a test")
    pogo(world, 5)
    first_counter = next(moment.tick for moment in world.track(enemy) if moment.state == "counter")
    assert sum(tick < first_counter for tick in world.times(Did.BOUNCE)) == 2
    assert world.hero.hp < 50


def test_without_the_stat_it_never_strikes_upward(scene):
    world = pogo(scene(floor(".....PB......", sky=9), bounces=0, **WATCHING), 4)
    assert len(world.times(Did.BOUNCE)) > 2
    assert "counter" not in world.states_of("Brute")


@pytest.mark.parametrize(("tracking", "hp"), [(False, 50), (True, 45)])
def test_a_blow_that_tracks_follows_him_when_he_dashes_through_too_early(scene, tracking, hp):
    world = scene(floor("....P.G......"), tracking=tracking, strike=3, **WATCHING)
    assert before_the_blow(world, 30).tap("dash", then=50).hero.hp == hp


@pytest.mark.parametrize(("hold_time", "hp"), [(0, 50), (1, 45)])
def test_a_held_blow_waits_for_him_to_come_back(scene, hold_time, hp):
    world = before_the_blow(scene(floor(".....P.G...."), hold_time=hold_time, **WATCHING), 30)
    world.run("left", ticks=14).run(ticks=22).run("right", ticks=16).run(ticks=30)
    assert world.hero.hp == hp


def test_the_end_of_a_held_blow_is_still_long_enough_to_answer(scene):
    world = before_the_blow(scene(floor(".....P.G...."), hold_time=1, **WATCHING), 30).run("left", ticks=14)
    assert world.run(ticks=30).the("Goblin").threat.lands_at - world.time >= 17


@pytest.mark.parametrize("letter", "CWRON")
def test_running_straight_past_it_costs_a_heart(scene, letter):
    world = scene(floor(f".P{'.' * 20}{letter}{'.' * 40}"), **WATCHING).run("right", seconds=6)
    assert world.hero.hp <= 40
