from functools import cache
from random import Random

import pytest

from blind import JUMP_PERIODS, MET, WAYS, Blind
from goblinwood import TILE, Did
from goblinwood.actors.hero.buttons import RIGHT
from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.testing import Run, load
from goblinwood.world import Start, World

CHECKPOINT = 2  # At his gate.
MIDDLE, FLOOR = 120 * TILE, 23 * TILE


@cache
def level():
    return load(12).level


def start(**how):
    return Run(level(), 0, Start(**how), shipped())


def begin(attack, phase=1):
    """He starts an attack in the middle of the dell, with the hero six tiles to his left."""
    world = start(checkpoint=CHECKPOINT, facts=MET)
    boss = world.the("Huntmaster")
    world.hero.place(MIDDLE - 2 * TILE, FLOOR)
    world.run(seconds=3, until=lambda: boss.state == "roar")
    boss.body.place(MIDDLE + 4 * TILE, FLOOR)
    boss.phase, boss.blew_horn_in, boss.facing = phase, phase, -1
    boss._machine.interrupt(getattr(boss, attack))
    return world.run(ticks=1), boss


def hunt(phase=1):
    """He has hidden. Gives his cover too."""
    world, boss = begin("lurk", phase)
    world.run(seconds=2, until=lambda: world.times(Did.STARTLE))
    return world, boss, boss.last_cover


def cut(world, cover):
    world.hero.place(cover.x - TILE, cover.y)
    world.hero.facing = 1
    return world.run(ticks=2).tap("attack", then=15)


def test_a_fight_takes_one_to_two_minutes_and_teaches_every_attack():
    world = World(level(), 0, Start(CHECKPOINT, facts=MET, no_damage=True))
    bot, (boss,), log = Bot(world, 0), world.bosses, []
    while not world.outcome and world.tick < 150 * 60:
        log += [(world.tick, boss.phase, each) for each in world.step(bot.buttons()) if each.id == boss.id]
    tells = [(phase, event) for _, phase, event in log if event.did is Did.WIND_UP]
    first_seen = {event.note: phase for phase, event in reversed(tells)}
    assert {first_seen[name] for name in ("hide", "thrust", "snare", "charge")} == {1}
    assert (first_seen["horn"], {"shot", "volley", "pounce"} - set(first_seen)) == (2, set())
    assert min(event.value for _, event in tells) >= 0.35
    woke, *_, died = (tick for tick, _, event in log if event.did in (Did.ROAR, Did.DIE))
    assert (60 <= (died - woke) / 60 <= 120, world.outcome) == (True, "exit")


@pytest.mark.parametrize("jumps", [True, False])
def test_his_charge_ends_in_his_own_snare_only_if_the_hero_gets_out_of_its_way(jumps):
    world, boss = begin("snare")
    world.run(seconds=4, until=lambda: boss.x - world.hero.x < 3.5 * TILE)
    world.run("jump" * jumps, seconds=0.8)
    assert (boss.state == "hanging", boss.is_open) == (jumps, jumps)
    assert (world.hero.hp == world.hero.max_hp) == jumps


def test_a_cut_in_his_cover_stuns_him():
    world, boss, cover = hunt()
    assert (boss.is_hidden, cover.tag) == (True, "startled")
    cut(world, cover)
    assert (boss.is_hidden, boss.state, boss.hp < boss.max_hp) == (False, "dazed", True)


def test_a_cut_in_the_wrong_cover_brings_him_down_on_the_hero():
    world, boss, cover = hunt()
    others = (each for each in world.all("Thicket") if each is not cover)
    cut(world, min(others, key=lambda each: abs(each.x - cover.x)))
    assert (boss.state, boss.hp) == ("pounce", boss.max_hp)


def test_he_shoots_from_cover_at_a_hero_who_waits_and_then_comes_out():
    world, boss, _ = hunt()
    world.run(seconds=9, until=lambda: not boss.is_hidden)
    assert (boss.state, len(world.times(Did.HIT, "Player"))) == ("pounce", 3)


def test_his_antlers_give_him_away_only_at_first():
    tags = [cover.tag for world, _, cover in (hunt(1), hunt(2)) if world.run(seconds=1)]
    assert [tag.startswith("antlers") for tag in tags] == [True, False]


def test_the_bot_climbs_to_him_when_he_hides_in_the_tree():
    world, boss = begin("dazed", phase=2)
    world.run(ticks=1)
    boss._best_first = lambda covers: sorted(covers, key=lambda cover: cover.y)
    boss._machine.interrupt(boss.lurk)
    world.hero.no_damage, bot = True, Bot(world, 0)
    while boss.hp == boss.max_hp and boss.state != "pounce":
        world.step(bot.buttons())
    assert (boss.last_cover.kind, boss.hp < boss.max_hp) == ("TreeHide", True)


@pytest.mark.parametrize(("presses", "is_free"), [("attack", True), ("jump", False)])
def test_a_snare_hangs_the_hero_up_until_he_cuts_himself_down(presses, is_free):
    world = start()
    snare = world.all("Snare")[1]
    world.hero.place(snare.x, snare.y)
    world.run(seconds=0.8)
    assert world.hero.state == "hanging"
    assert (world.tap(presses, then=3).hero.state != "hanging") == is_free


def test_a_wolf_runs_into_the_snare_that_the_hero_stands_behind():
    world = start()
    wolf = world.the("Wolf")
    world.hero.place(wolf.x - 7 * TILE, wolf.y)
    world.run(seconds=3)
    assert (wolf.state, world.hero.hp) == ("hanging", world.hero.max_hp)


@pytest.mark.parametrize("cuts", [True, False])
def test_an_ambusher_springs_out_behind_a_hero_who_does_not_cut_its_thicket(cuts):
    world = start()
    (thicket,) = (each for each in world.all("Thicket") if each.ambusher)
    world.hero.place(thicket.x - 2 * TILE, thicket.y)
    world.run(ticks=2).run(
        "attack" if cuts else "right", seconds=1, until=lambda: world.times(Did.SPRING_OUT)
    )
    assert (len(world.times(Did.SPRING_OUT)), world.hero.x < thicket.x) == (1, cuts)


BLIND = {
    **WAYS,
    **{f"back away, {each}": lambda me, each=each: me.back_away_and_jump(each) for each in JUMP_PERIODS},
    "camp in a corner": lambda me: me.camp(2136, 352),
    "camp in the tree": lambda me: me.camp(1990, 272),
}
QUICK = ("mash in place", "parry until an opening", "camp in a corner", "camp in the tree")


@pytest.mark.parametrize(
    "way", [way if way in QUICK else pytest.param(way, marks=pytest.mark.slow) for way in BLIND]
)
def test_no_blind_way_of_fighting_beats_him_even_with_eight_hearts(way):
    world = World(level(), 0, Start(CHECKPOINT, facts=MET, hearts=3))
    me = Blind(world, Random(0))
    while not me.boss.phase:
        world.step(RIGHT)
    while not world.outcome and world.tick < 600 * 60:
        world.step(BLIND[way](me))
    assert (world.outcome, me.boss.is_dead) == ("dead", False)
