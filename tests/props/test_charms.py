"""Each charm is played with and without, so that it is the charm that makes the difference."""

import pytest

from goblinwood import HEART, TILE, Charm, Did
from goblinwood.content.game import shipped
from goblinwood.view.hud.gear import charm_picture
from goblinwood.world import Start


@pytest.fixture(params=[True, False], ids=["worn", "not worn"])
def worn(request):
    return request.param


@pytest.fixture
def wearing(scene, worn):
    def make(charm, row, hp=None, **properties):
        text = "\n".join(["." * len(row)] * 4 + [row, "#" * len(row)])
        return scene(text, start=Start(hp=hp, charms=(charm,) * worn), guard=True, **properties)

    return make


def test_the_shop_sells_every_charm_and_each_has_a_picture_of_its_own():
    charms = [kind for kind in shipped().catalog.classes.values() if issubclass(kind, Charm)]
    assert {kind.__name__ for kind in charms} == set(shipped().manifest.charms)
    assert len({charm_picture(kind.sheets()).frames[0].image for kind in charms}) == len(charms) >= 8
    assert not shipped().kinds.keys() & shipped().manifest.charms.keys()


def test_a_charm_that_the_game_no_longer_has_is_left_off(scene):
    assert scene(".P.\n###", start=Start(charms=("Gone", "Goblin"))).run(ticks=2).charms == []


def test_the_tuning_fork_reaches_past_the_sword(wearing, worn):
    world = wearing("TuningFork", ".P.....G..", sight=1, keenness=0)
    for _ in range(3):
        world.tap("attack", then=12)
    assert world.run(seconds=0.5).the("Goblin").is_dead == worn


def test_the_thistle_cuts_once_in_a_dash(wearing, worn):
    world = wearing("Thistle", ".P.B....").tap("dash", then=20)
    assert len(world.times(Did.HIT, "Brute")) == worn


def test_the_anvil_heel_strikes_both_sides(wearing, worn):
    world = wearing("AnvilHeel", ".G..P..G.", speed=0.1)
    world.run("jump", ticks=30).run("down attack", ticks=2).run("down", ticks=20)
    assert len(world.times(Did.HIT, "Goblin")) == 2 * worn


def test_the_duellists_cup_wins_back_the_last_wound(wearing, worn):
    world = wearing("DuellistsCup", ".PG..", facing="left")
    goblin, hero = world.the("Goblin"), world.hero
    world.run(seconds=3, until=lambda: hero.hp < hero.max_hp)
    world.run(seconds=5, until=lambda: goblin.threat and goblin.threat.lands_at - world.time < 4)
    assert world.tap("parry", then=20).times(Did.PARRY)
    assert (hero.hp == hero.max_hp) == worn


def test_the_last_candle_saves_him_once(wearing, worn):
    world = wearing("LastCandle", "#PB.", hp=3, facing="left")
    world.run(seconds=5, until=lambda: world.times(Did.HIT, "Player"))
    assert world.hero.hp == HEART * worn
    assert world.run(seconds=12).outcome == "dead"


def test_the_magpie_feather_brings_daggers_back(wearing, worn):
    world = wearing("MagpieFeather", ".P..........").tap("throw", then=3 * 60)
    assert world.hero.daggers == 2 + worn


def test_felt_boots_let_him_run_up_behind_a_guard(wearing, worn):
    world = wearing("FeltBoots", ".P.......G..")
    world.run("right", seconds=3, until=lambda: world.the("Goblin").x - world.hero.x < 1.5 * TILE)
    assert bool(world.times(Did.WONDER)) != worn


def test_the_moss_cloak_hides_him_until_he_moves(wearing, worn):
    world = wearing("MossCloak", ".P....").run("down", seconds=1)
    assert world.hero.hidden == worn
    assert not world.run("down right", ticks=5).hero.hidden


def test_the_puffball_takes_him_through_a_guard_unseen(wearing, worn):
    world = wearing("Puffball", ".P..G.....", facing="left", suspicion=10)
    world.run("down", ticks=4).run("down right dash", ticks=2).run("down right", ticks=25)
    assert world.hero.x > world.the("Goblin").x
    assert world.tally.seen != worn


def test_the_cricket_goes_on_calling(wearing, worn):
    world = wearing("Cricket", ".P.......#").tap("throw", then=12 * 60)
    assert len(world.times(Did.NOISE, "Dagger")) == 1 + 5 * worn


def test_the_sextons_glove_leaves_nothing_to_find(wearing, worn):
    world = wearing("SextonsGlove", ".PG...").tap("attack", then=60)
    assert world.times(Did.TAKEDOWN)
    assert (not world.enemies, not world.all("DroppedWeapon")) == (worn, worn)
