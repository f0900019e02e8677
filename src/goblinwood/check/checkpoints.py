"""Whether the hero is hurt before he can act, when he starts again at a checkpoint."""

from collections.abc import Iterator
from dataclasses import replace

from goblinwood.actors.events import WasHit
from goblinwood.actors.prop import Prop, Role
from goblinwood.check.boxes import BoxIndex, grown
from goblinwood.check.model import Model
from goblinwood.check.wording import Finding
from goblinwood.content.game import Game
from goblinwood.engine.units import TICKS_PER_SECOND, TILE, ticks
from goblinwood.level.model import Level
from goblinwood.runs.watchdog import watchdog
from goblinwood.world import Start, World

GRACE = ticks(3)
DANGER_WITHIN = 20 * TILE


def unsafe_checkpoints(model: Model, checkpoints: list[Prop]) -> Iterator[Finding]:
    """Each is played for a moment with no button held, and with every enemy near it alive."""
    world, level = model.world, model.level
    enemies = BoxIndex((enemy.box, enemy.id) for enemy in world.enemies if enemy not in world.held_back)
    falling = BoxIndex((prop.box, prop) for prop in world.props if Role.FALLING_FLOOR in prop.role)
    idle = {enemy.id for enemy in world.enemies} | {
        prop.id for prop in world.props if Role.COLLECT in prop.role
    }
    for checkpoint in checkpoints:
        near = set(enemies.within(grown(checkpoint.box, DANGER_WITHIN, DANGER_WITHIN, DANGER_WITHIN)))
        if not (near or falling.within(grown(checkpoint.box, 0, 0, DANGER_WITHIN))):
            continue
        placements = tuple(each for each in level.placements if each.id in near or each.id not in idle)
        start = replace(world.start, checkpoint=checkpoint.id, taken=(checkpoint.id,))
        if harm := _first_harm(replace(level, placements=placements), start, world.game):
            yield Finding(
                f"a hero who starts again here is hurt {harm}, before he can look round. "
                "Move it somewhere safe.",
                checkpoint.placement,
            )


def _first_harm(level: Level, start: Start, game: Game) -> str:
    with watchdog:
        world = World(level, start=start, game=game)
    for _ in range(GRACE):
        with watchdog:
            events = world.step()
        for event in events:
            if event.source is world.hero and isinstance(event, WasHit):
                return f"after {world.tick / TICKS_PER_SECOND:.1f} s ({event.cause})"
    return ""
