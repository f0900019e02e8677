"""The Bog Witch in her own room, and a double that a map places."""

from functools import cache
from random import Random

import pytest

from blind import JUMP_PERIODS, MET, WAYS, Blind
from goblinwood import TILE, Did, Role
from goblinwood.actors.hero.buttons import RIGHT
from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.level.model import Placement
from goblinwood.testing import Run, load
from goblinwood.world import Start, World
from scenes import floor

BROUGHT_IN = [{"swipe", "hex", "swoop", "snuff"}, {"grasp", "wisps"}, {"creep"}]


@cache
def level():
    return load(17).level


def at_her_gate(**start):
    (checkpoint,) = shipped().catalog.placed(level(), Role.CHECKPOINT)
    return Start(checkpoint.id, moves=("rope",), facts=MET, **start)


def begin(attack, phase=1):
    """She starts an attack, with the hero on the floor 3 tiles to her left."""
    world = Run(level(), 0, at_her_gate(), shipped())
    witch = world.the("BogWitch")
    world.run("right", seconds=5, until=lambda: witch.state == "roar")
    witch.phase = phase
    world.run(seconds=1.2)  # Any tide comes in.
    witch.body.place(*witch.home)
    world.hero.place(witch.x - 3 * TILE, witch.y)
    world.run(ticks=2)
    witch._machine.interrupt(getattr(witch, attack))
    return world.run(ticks=1), witch


def lantern_by(world, figure):
    return min(world.all("Lantern"), key=lambda each: abs(each.x - figure.x) + abs(each.y - figure.y))


def test_the_fight_takes_one_to_two_minutes_and_needs_the_rope_and_the_lanterns():
    world = World(level(), 0, at_her_gate(no_damage=True))
    bot, (witch,), first_seen, done = Bot(world, 0), world.bosses, {}, set()
    while not witch.is_dead and world.tick < 120 * 60:
        for event in world.step(bot.buttons()):
            done.add(event.did)
            if event.did is Did.WIND_UP and event.source is witch:
                first_seen.setdefault(event.note, witch.phase)
    assert witch.is_dead and world.tick >= 60 * 60
    attacks = set().union(*BROUGHT_IN)
    assert [{name for name in attacks if first_seen[name] == phase} for phase in (1, 2, 3)] == BROUGHT_IN
    assert {Did.ROPE, Did.KINDLE} <= done


@pytest.mark.parametrize(
    "way", ["mash in place", "parry and mash", "jump until an opening", "dash until an opening"]
)
def test_a_blind_way_of_fighting_takes_little_of_her_health(way):
    world = World(level(), 0, at_her_gate())
    me = Blind(world, Random(0))
    while not world.outcome and world.tick < 25 * 60:
        world.step(WAYS[way](me) if me.boss.phase else RIGHT)
    assert me.boss.hp / me.boss.max_hp > max(0.85, world.hero.hp / world.hero.max_hp - 0.05)


@pytest.mark.slow
@pytest.mark.parametrize("way", [*WAYS, *JUMP_PERIODS])
def test_no_blind_way_beats_her_even_with_eight_hearts(way):
    world = World(level(), 0, at_her_gate(hearts=3))
    me, play = Blind(world, Random(0)), WAYS.get(way, lambda me: me.back_away_and_jump(way))
    while not world.outcome and world.tick < 600 * 60:
        world.step(play(me) if me.boss.phase else RIGHT)
    assert (world.outcome, me.boss.is_dead) == ("dead", False)


def test_light_shows_up_a_double_and_dazzles_her():
    world, witch = begin("snuff")
    world.run(seconds=4, until=lambda: witch.state == "lurk")
    (double,) = (each for each in world.all("Double") if each.mistress)
    assert not any(each.burning for each in world.all("Lantern"))
    lantern_by(world, double).work()
    world.run(ticks=2)
    assert (double.pose, witch.is_open) == ("exposed", False)
    lantern_by(world, witch).work()
    world.run(seconds=1, until=lambda: witch.is_open).run(seconds=1, until=lambda: not double.alive())


def test_she_does_not_wait_for_ever_for_a_hero_who_lights_nothing():
    world, witch = begin("snuff")
    world.hero.no_damage = True
    world.run(seconds=25, until=lambda: world.states_of(witch).count("snuff") == 2)
    assert "swoop" in world.states_of(witch)


@pytest.mark.parametrize(("answer", "opens"), [("down", True), ("parry", False), ("", False)])
def test_only_a_crouch_lets_her_swoop_over_him(answer, opens):
    world, _ = begin("swoop")
    world.run(answer, seconds=2.8)
    assert (bool(world.times(Did.EXPOSE)), world.hero.hp == world.hero.max_hp) == (opens, opens)


@pytest.mark.parametrize("hangs", [True, False])
def test_her_hands_take_a_hero_in_the_tide_but_not_one_on_a_ring(hangs):
    world, _ = begin("grasp", phase=2)
    assert world.hero.body.in_water
    world.run("left" * hangs, ticks=30).run("jump" * hangs, ticks=14).run(ticks=1).tap("jump" * hangs)
    world.run(seconds=3)
    assert (bool(world.hero.body.hanging), world.hero.hp == world.hero.max_hp) == (hangs, hangs)


def test_her_fall_lights_the_lanterns_and_drains_the_tide():
    world, witch = begin("wisps", phase=2)
    world.run(seconds=3, until=lambda: world.missiles)
    witch.hp = 1
    witch.stun("the test")
    world.run(seconds=2)
    assert (
        all(each.burning for each in world.all("Lantern") if not each.door) and not world.hero.body.in_water
    )


def dark(scene, row, **double):
    gloom = Placement(99, "Gloom", 160, 112, 320, 112)
    return scene(floor(row), kinds={"i": "Lantern", "Z": "Double"}, extra=[gloom], Double=double)


@pytest.mark.parametrize("lights", [True, False])
def test_a_doubles_wisp_dies_in_the_light(scene, lights):
    world = dark(scene, ".Z.......Pi.........", spell="wisp")
    world.run(seconds=3, until=lambda: world.missiles).tap("attack" * lights).run(seconds=3)
    assert (world.hero.hp == world.hero.max_hp) == lights


@pytest.mark.parametrize(
    ("row", "is_hurt"), [("..Pi..Z.............", False), ("....PZ..............", True)]
)
def test_light_melts_a_placed_double_and_a_cut_bursts_it_over_him(scene, row, is_hurt):
    world = dark(scene, row).tap("attack").run(seconds=2)
    assert (world.the("Double").alive(), world.hero.hp < world.hero.max_hp) == (False, is_hurt)
