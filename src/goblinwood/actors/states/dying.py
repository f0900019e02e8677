"""What an enemy's death means to the others."""

from goblinwood.actors.hunter import Hunter
from goblinwood.actors.senses import Urge
from goblinwood.ai.stimuli import Audience, Rank, Sense, Stimulus
from goblinwood.engine.units import TILE

BODY_SEEN_WITHIN, IN_THE_DARK = 12 * TILE, TILE
OFFERED_EVERY = 3  # Ticks.
DESERT_WITHIN = 40  # Tiles from a fallen boss.


def show_body(enemy: Hunter) -> None:
    """Call on each tick that it lies there."""
    world, x, y = enemy.world, enemy.x, enemy.y
    if world.time % OFFERED_EVERY == 0:
        within = IN_THE_DARK if world.is_dark(x, y - 1) else BODY_SEEN_WITHIN
        world.offer(
            Stimulus("a fallen friend", x, y, enemy.id, within, Sense.SIGHT, Rank.EVIDENCE, Audience.TEAM)
        )


def drop_weapon(enemy: Hunter) -> bool:
    """Once its body has come to rest on ground that stays. True if it did."""
    body = enemy.body
    if (
        dropped := body.grounded
        and abs(body.vx) < 0.1
        and body.vy >= 0
        and not (body.touching_hazard or body.deck)
    ):
        enemy.world.leave_weapon(body.x, body.y, enemy.sheets()[0])
    return dropped


def end_the_fight(boss: Hunter) -> None:
    """Nothing of a beaten boss's can spoil the victory: its missiles fizzle, and its followers flee."""
    for missile in boss.world.missiles:
        missile.fizzle_if_from(boss)
    for friend in boss.friends(DESERT_WITHIN):
        if (friend.stats.teamwork or friend.stats.scent) and friend.alert and not friend.boss:
            friend.senses.urge = Urge.DESERT
