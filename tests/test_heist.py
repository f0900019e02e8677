"""The Treasury has three ways in, and taking its key changes the way out."""

from functools import cache

import pytest

from goblinwood.actors.hero.buttons import DASH
from goblinwood.bot.chart import Chart
from goblinwood.content.game import resolve, shipped
from goblinwood.engine.cells import SOLID
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

WAYS = {"roofs": (0, 23), "front": (35, 46), "drains": (49, 63)}  # The rows that each runs between.
WINGS = (75, 164)  # A column on each side of the ladder that joins the front and the drains.
VAULT_WALL = 191 * TILE


@cache
def treasury():
    return shipped().load(resolve("18"))


def every(world, kind):
    return [prop for prop in world.props if prop.kind == kind]


def wait(world, seconds):
    for _ in range(ticks(seconds)):
        world.step()


def reach(world):
    """The chart, and everywhere on it that the hero can get to."""
    chart = Chart(world)
    flood = chart.flood([chart.hero_spot()])
    while True:
        try:
            next(flood)
        except StopIteration as done:
            return chart, done.value


@pytest.mark.parametrize("way", [*WAYS, "none"])
def test_each_way_in_reaches_the_vault_with_the_others_bricked_up(way):
    world = World(treasury())
    for top, bottom in (rows for name, rows in WAYS.items() if name != way):
        for column in WINGS:
            world.grid.paint((column * TILE, top * TILE, (column + 1) * TILE, bottom * TILE), SOLID)
    if way == "front":
        for prop in every(world, "Chime") + every(world, "CrackedWall"):
            if prop.x < VAULT_WALL:
                prop.work()
    chart, reached = reach(world)
    (pip,) = every(world, "Captive")
    assert bool(chart.way_to_touch(pip.zone, reached)) == (way != "none")


def test_taking_the_key_rings_the_alarm_shuts_every_way_in_and_opens_the_guardroom():
    world = World(treasury())
    doors = sorted((door for door in every(world, "Door") if door.box[0] == VAULT_WALL), key=lambda at: at.y)
    assert [door.is_open for door in doors] == [True, False, True, True]
    (key,) = every(world, "Key")
    world.hero.place(key.x, key.y)
    wait(world, 0.1)
    while world.talk:
        world.step(DASH * (world.tick % 2))
    wait(world, 0.1)
    assert world.tally.keys == 1
    assert [door.is_open for door in doors] == [False, True, False, False]
    assert any(gong.ringing for gong in every(world, "Alarm"))
    assert not world.tally.seen, "a gong alone does not cost the medal"
