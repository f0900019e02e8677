"""Gloom, and the lanterns that light it."""

import pytest

from commands import command
from goblinwood import TILE, Did
from goblinwood.bot import Bot
from goblinwood.level.model import Placement
from goblinwood.testing import load
from scenes import floor
from tiled_maps import GROUND, layer, objects, properties, thing, write_map

DARK = {"kinds": {"i": "Lantern"}, "extra": [Placement(99, "Gloom", 160, 112, 320, 112)]}


@pytest.mark.parametrize(("row", "button"), [("...Pi...............", "attack"), ("P.....i.....", "throw")])
def test_a_cut_or_a_dagger_lights_a_lantern_and_it_lights_only_what_is_near(scene, row, button):
    world = scene(floor(row), **DARK)
    x, y = world.the("Lantern").x, world.hero.y - TILE
    assert world.is_dark(x, y)
    world.tap(button, then=40)
    assert [world.is_dark(x + tiles * TILE, y) for tiles in (0, 4, 5)] == [False, False, True]


def test_lighting_a_lantern_shows_him_to_a_guard(scene):
    world = scene(floor("..G...Pi...."), guard=True, **DARK).run(seconds=2)
    assert not world.times(Did.NOTICE)
    assert world.tap("attack", then=30).times(Did.NOTICE)


def _hall(folder, second_at):
    """A door that needs two lanterns. One is beside the hero."""
    wall, air = [0] * 8 + [GROUND] + [0] * 5, [0] * 14
    things = [thing("Lantern", x, 128, properties(door=3), id=n) for n, x in ((1, 40), (2, second_at))]
    things += [thing("Door", 136, 128, id=3), thing("Exit", 200, 128, id=4), thing("Player", 20, 128, id=5)]
    roof = [GROUND] * 14
    return write_map(folder, layer(roof, *[wall] * 4, *[air] * 3, roof), objects(*things), size=(14, 9))


def test_a_door_opens_only_once_all_its_lanterns_are_lit_and_the_bot_knows_it(tmp_path):
    world = load(_hall(tmp_path, second_at=100))
    bot = Bot(world, 0)
    while not world.outcome and world.tick < 1200:
        world.step(bot.buttons())
    assert [e.did for _, e in world.log if e.did in (Did.KINDLE, Did.OPEN)][:3] == [Did.KINDLE] * 2 + [
        Did.OPEN
    ]
    assert world.outcome == "exit"


@pytest.mark.parametrize(("second_at", "status"), [(100, 0), (184, 1)])
def test_check_warns_if_a_doors_lantern_is_behind_it(tmp_path, capsys, second_at, status):
    assert command(capsys, "check", _hall(tmp_path, second_at), "--strict")[0] == status


def test_a_sneak_takes_a_guard_down_before_he_lights_the_lantern_that_would_show_him():
    world = load(14)
    bot = Bot(world, 0, "sneak")
    while len(world.times(Did.KINDLE)) < 2 and world.tick < 1200:
        world.step(bot.buttons())
    assert world.times(Did.DIE, "Spearman")[0] < world.times(Did.KINDLE)[1]
    assert not world.run(seconds=0.5).tally.seen
