from functools import cache
from random import Random

import pytest

from blind import JUMP_PERIODS, MET, WAYS, Blind
from courses import BOSSES
from goblinwood import TILE, Did
from goblinwood.actors.hero.buttons import RIGHT
from goblinwood.bot import Bot
from goblinwood.testing import load
from goblinwood.world import Start, World

ROOMS = {"ChomperMother": (7, 11), "GoblinKing": (11, 6)}  # The level, and the checkpoint at its gate.
ATTACKS = {  # By the phase that brings them in.
    "ChomperMother": [{"bite", "charge", "pounce"}, {"spit", "pound"}, {"flood"}],
    "GoblinKing": [{"smash", "sweep", "leap"}, {"hurl", "spin", "summon"}, {"charge"}],
}
CAMPS = {  # The corners and the ledges.
    "ChomperMother": [(1064, 400), (1496, 400), (1160, 352), (1400, 352), (1280, 304)],
    "GoblinKing": [(968, 384), (1400, 384), (1000, 336), (1184, 336), (1370, 336)],
}
each_boss = pytest.mark.parametrize("kind", ROOMS)


@cache
def level_of(kind):
    return load(ROOMS[kind][0]).level


def room(kind, seed=0, **start):
    return World(level_of(kind), seed, Start(ROOMS[kind][1], facts=MET, **start))


def fight(world, seed=0):
    """Each event of the bot's run, with its tick and the boss's phase."""
    bot, (boss,), log = Bot(world, seed), world.bosses, []
    while not world.outcome and world.tick < 240 * 60:
        log += [(world.tick, boss.phase, event) for event in world.step(bot.buttons())]
    return log


def begin(kind, attack, gap, phase=1):
    """The boss starts an attack in the middle of its room, with the hero some tiles to its left."""
    world = load(ROOMS[kind][0], checkpoint=ROOMS[kind][1])
    world.facts.update(MET)
    boss = world.the(kind)
    world.run("right", seconds=5, until=lambda: boss.state == "roar")
    world.hero.place(boss.x - round(gap * TILE), boss.y)
    boss.phase, boss.facing = phase, -1
    boss._machine.interrupt(getattr(boss, attack))
    return world.run(ticks=1), boss


def before_blow(world, boss, ticks):
    return world.run(seconds=3, until=lambda: boss.threat and boss.threat.lands_at - world.time <= ticks)


@each_boss
def test_a_fight_takes_one_to_two_minutes_and_each_phase_brings_in_its_attacks(kind):
    world = room(kind, no_damage=True)
    log = fight(world)
    own = [(tick, phase, event) for tick, phase, event in log if event.kind == kind]
    tells = [(phase, event) for _, phase, event in own if event.did is Did.WIND_UP]
    first_seen = {event.note: phase for phase, event in reversed(tells)}
    brought_in = [{name for name, first in first_seen.items() if first == phase} for phase in (1, 2, 3)]
    assert [names - {"stomp", "counter"} for names in brought_in] == ATTACKS[kind]
    assert min(event.value for _, event in tells) >= 0.35
    woke, *_, died = (tick for tick, _, event in own if event.did in (Did.ROAR, Did.DIE))
    assert 60 <= (died - woke) / 60 <= 120
    story = [e.did for *_, e in log if e.kind in (kind, "Exit") and e.did in (Did.DIE, Did.OPEN, Did.EXIT)]
    assert (story, world.outcome) == ([Did.DIE, Did.OPEN, Did.EXIT], "exit")


@each_boss
def test_a_boss_can_be_beaten_in_a_bare_room_where_it_uses_nothing_that_needs_a_ledge(kind):
    world = World(BOSSES[kind](), 0, Start(no_damage=True))
    assert not {"flood", "spin"} & {event.note for *_, event in fight(world) if event.did is Did.WIND_UP}
    assert world.outcome == "exit"


def health_left(kind, way, seconds=45):
    """The boss's share, after a hero with every extra heart has played one way."""
    world = room(kind, hearts=3)
    me = Blind(world, Random(0))
    while not me.boss.phase:
        world.step(RIGHT)
    while not world.outcome and world.tick < seconds * 60:
        world.step(way(me))
    return me.boss.hp / me.boss.max_hp, world.hero.hp / world.hero.max_hp


@each_boss
@pytest.mark.parametrize("way", WAYS)
def test_a_blind_way_of_fighting_loses_health_faster_than_the_boss(kind, way):
    boss, hero = health_left(kind, WAYS[way])
    assert boss > max(hero, 0.6)


@each_boss
@pytest.mark.parametrize("period", JUMP_PERIODS)
def test_backing_away_and_jumping_on_a_timer_loses_the_fight(kind, period):
    """It can lead the Mother at first, so this plays to the end."""
    boss, hero = health_left(kind, lambda me: me.back_away_and_jump(period), seconds=300)
    assert (hero, boss > 0) == (0, True)


@pytest.mark.parametrize(("kind", "place"), [(kind, place) for kind in CAMPS for place in CAMPS[kind]])
def test_no_corner_or_ledge_is_safe(kind, place):
    boss, hero = health_left(kind, lambda me: me.camp(*place), seconds=90)
    assert (hero, boss > 0.8) == (0, True)


@pytest.mark.parametrize(("kind", "attack"), [("ChomperMother", "bite"), ("GoblinKing", "smash")])
def test_a_cut_is_blocked_until_a_parry_opens_the_guard(kind, attack):
    world, boss = begin(kind, attack, gap=2.5)
    world.tap("attack", then=20)
    assert (boss.hp, len(world.times(Did.BLOCK))) == (boss.max_hp, 1)
    before_blow(world, boss, 3).tap("parry", then=24).tap("attack", then=10)
    assert boss.max_hp - boss.hp == 2 * world.hero.stats.damage
    assert world.hero.hp == world.hero.max_hp


@pytest.mark.parametrize(("answer", "opens"), [("jump", True), ("parry", False), ("", False)])
def test_only_the_right_answer_earns_an_opening(answer, opens):
    world, king = begin("GoblinKing", "sweep", gap=2.5)
    before_blow(world, king, 8).run(answer, ticks=40)
    assert (bool(world.times(Did.EXPOSE)), world.hero.hp == world.hero.max_hp) == (opens, opens)


@each_boss
def test_a_boss_stomps_on_a_hero_who_stands_inside_it(kind):
    world, boss = begin(kind, "trace", gap=0)
    boss.cooldown.start(9)
    world.run(seconds=2, until=lambda: world.times(Did.HIT, "Player"))
    assert boss.state == "stomp"


def test_an_attack_is_taught_again_until_he_answers_it_but_not_for_ever():
    world, king = begin("GoblinKing", "trace", gap=2.5)
    world.hero.no_damage = True
    world.run(seconds=30, until=lambda: king.state == "sweep")
    assert world.states_of(king).count("smash") == 3


def test_a_bomb_that_is_knocked_back_stuns_the_king():
    world, king = begin("GoblinKing", "hurl", gap=6, phase=2)
    world.run(seconds=3, until=lambda: any(each.warning for each in world.missiles))
    world.tap("attack").run(seconds=1, until=lambda: king.state == "dazed")
    assert (king.hp < king.max_hp, world.hero.hp) == (True, world.hero.max_hp)


def test_a_crash_brings_a_stalactite_down_on_the_mother():
    world, mother = begin("ChomperMother", "charge", gap=6)
    world.run(seconds=3, until=lambda: mother.x - world.hero.x < 4 * TILE).run("jump", seconds=3)
    assert [event.cause for event in world.events_of(Did.HIT)] == ["a stalactite"]


@pytest.mark.parametrize(("y", "is_hurt"), [(400, True), (352, False)])
def test_only_a_ledge_is_safe_from_the_flood(y, is_hurt):
    world, _ = begin("ChomperMother", "flood", gap=6, phase=3)
    world.hero.place(1160, y)
    world.run(seconds=3.5)
    assert (world.hero.hp < world.hero.max_hp) == is_hurt


def test_the_side_galleries_fall_in_the_kings_last_phase():
    world, _ = begin("GoblinKing", "dazed", gap=3, phase=3)
    assert world.ground.is_floor(1000, 336)
    world.run(seconds=1.5)
    assert [world.ground.is_floor(x, 336) for x in (1000, 1184, 1370)] == [False, True, False]


def test_when_the_king_falls_his_fires_go_out_and_his_guards_flee():
    world, king = begin("GoblinKing", "summon", gap=6, phase=2)
    world.run(seconds=3, until=lambda: world.times(Did.SUMMON))
    king._stoke_fires()
    assert world.missiles
    king.hp = 1
    king.stun("a test")
    world.run(seconds=4)
    assert (world.missiles, world.enemies, world.hero.hp) == ([], [], world.hero.max_hp)


def test_the_king_summons_nobody_beyond_a_wall(scene):
    world = scene("\n".join(["..........#..."] * 4 + [".P......K.#...", "#" * 14]))
    king = world.the("GoblinKing")
    king._machine.interrupt(king.summon)
    world.run(seconds=3, until=lambda: world.times(Did.SUMMON))
    assert [event.x < king.x for event in world.events_of(Did.SUMMON)] == [True]
