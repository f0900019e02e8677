"""No charm or move beats a boss for a player who does not read it. He wears every charm at once."""

from random import Random

import pytest

from blind import GEARED_WAYS, Blind
from goblinwood import Role
from goblinwood.actors.hero.buttons import DASH
from goblinwood.actors.progress import MOVES
from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.world import Start, World

BOSS_LEVELS = [path for path in shipped().levels if path.stem[:2] in ("12", "17", "07", "11")]
NEAREST = ("stamp beside it", "parry, then a held cut")  # To winning.


def at_the_boss(path, seed=0):
    game = shipped()
    level = game.load(path)
    gate = max(game.catalog.placed(level, Role.CHECKPOINT), key=lambda each: each.x)
    world = World(level, seed, Start(gate.id, moves=MOVES, charms=tuple(game.manifest.charms)))
    bot, (boss,) = Bot(world, seed), world.bosses
    while not boss.phase:
        world.step(bot.buttons())
    return world


def fight(path, way, seed=0):
    world = at_the_boss(path, seed)
    me = Blind(world, Random(seed))
    while not (world.outcome or me.boss.is_dead) and world.tick < 300 * 60:
        world.step(me.every(2, DASH, 1) if world.talk else GEARED_WAYS[way](me))
    return world.outcome, me.boss.hp / me.boss.max_hp


@pytest.mark.parametrize("path", BOSS_LEVELS, ids=lambda path: path.stem)
@pytest.mark.parametrize(
    "way", [way if way in NEAREST else pytest.param(way, marks=pytest.mark.slow) for way in GEARED_WAYS]
)
def test_he_dies_first(path, way):
    outcome, left = fight(path, way)
    assert outcome == "dead" and left > 0
