import pytest

from goblinwood import TILE, Did
from goblinwood.engine.cells import WATER
from scenes import floor


def flooded(scene, row, first, last, **options):
    """Water from one column to another, under whoever stands there too."""
    world = scene(floor(row), **options)
    world.grid.paint((first * TILE, 6 * TILE, last * TILE, 7 * TILE), WATER)
    return world


def test_water_slows_the_hero_to_three_fifths(scene):
    dry, wet = (scene(floor(f".P{cell * 30}")).run("right", ticks=30) for cell in ".w")
    starts = dry.hero.x, wet.hero.x
    gone = [each.run("right", seconds=1).hero.x - x for each, x in zip((dry, wet), starts, strict=True)]
    assert gone[1] == pytest.approx(0.6 * gone[0], abs=2)


def test_water_slows_a_goblin_who_still_gets_across(scene):
    worlds = [scene(floor(f".G{cell * 10}..P."), sight=20, guard=True) for cell in ".w"]
    dry, wet = (each.run(seconds=9, until=lambda w=each: w.times(Did.WIND_UP)).tick for each in worlds)
    assert wet > dry + 100


@pytest.mark.parametrize(
    ("cell", "hold", "is_heard"), [(".", "", False), ("w", "", True), ("w", "down", False)]
)
def test_running_in_water_is_heard_from_afar_and_creeping_is_not(scene, cell, hold, is_heard):
    world = scene(floor(f".P{cell * 5}.....G."), guard=True)
    world.run(f"right {hold}", seconds=3, until=lambda: world.hero.x >= 6.5 * TILE).run(ticks=5)
    assert bool(world.times(Did.WONDER)) == is_heard


@pytest.mark.parametrize(("hold", "is_heard"), [("", True), ("down", False)])
def test_falling_in_splashes_and_is_quiet_only_with_down_held(scene, hold, is_heard):
    world = scene(".P.......\n.........\n.........\n.........\nwww...G..\n#########", guard=True)
    world.run(hold, seconds=1)
    assert len(world.times(Did.SPLASH)) == 1 and bool(world.times(Did.WONDER)) == is_heard


@pytest.mark.parametrize(("hold", "is_seen"), [("", True), ("down", False)])
def test_water_hides_a_hero_who_crouches(scene, hold, is_seen):
    world = flooded(scene, ".G..P..", 3, 6, guard=True)
    assert world.run(hold, seconds=3).tally.seen == is_seen


@pytest.mark.parametrize(("cell", "follows"), [(".", True), ("w", False)])
def test_water_breaks_a_scent(scene, cell, follows):
    world = scene(floor(f"..W..P...{cell * 2}{'.' * 30}"), guard=True, sight=0, keenness=0, scent=4)
    world.run("down right", seconds=6).run("down", seconds=3)
    wolf = world.the("Wolf")
    assert wolf.x > 4 * TILE and (wolf.x > 12 * TILE) == follows
