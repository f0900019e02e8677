"""Shows what enemies may hear."""

import math

from goblinwood.actors.events import Did, MadeNoise
from goblinwood.engine.units import TILE
from goblinwood.view.actors.figure import EnemyFigure
from goblinwood.view.colours import FLAME, ICE, VIOLET
from goblinwood.view.effects.kit import (
    Handlers,
    Kit,
)

EARSHOT = 4 * TILE  # A noise that falls short of an enemy by less than this shows its ring.


def _on_noise(kit: Kit, event: MadeNoise) -> None:
    """A ring shows how far it carried to each kind of ear that is near; a violet one, to keen ears."""
    hero, radii = kit.world.hero, set()
    is_his = event.id == hero.id and not hero.crouching
    for enemy in (figure.actor for figure in kit.figures.values() if isinstance(figure, EnemyFigure)):
        radius = max(event.radius * enemy.stats.keenness, is_his * enemy.stats.hearing * TILE)
        unaware = enemy.hostile and not (enemy.alert or enemy.is_dead)
        if unaware and math.dist((enemy.x, enemy.y), (event.x, event.y)) < radius + EARSHOT:
            radii.add(radius)
    runner = hero.body if is_his and hero.footsteps else None  # His noise goes with him.
    for radius in sorted(radii):
        kit.behind.ring(
            event.x, event.y, radius, VIOLET if radius > event.radius else ICE, 24, follows=runner
        )


def _on_shout(kit: Kit, event: MadeNoise) -> None:
    kit.behind.ring(event.x, event.y, event.radius, FLAME, 28)


HANDLERS: Handlers = {
    Did.NOISE: _on_noise,
    Did.SHOUT: _on_shout,
}
