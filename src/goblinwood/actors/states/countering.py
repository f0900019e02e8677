"""The answer to a hero who bounces on its head."""

from goblinwood.actors.blow import Arc
from goblinwood.actors.fighter import Fighter
from goblinwood.engine.machine import Next, state, tick, wait

TELL, ACTIVE, RECOVERY = 0.4, 0.35, 0.3  # Seconds. A bounce takes about 0.6.
ABOVE, BESIDE = 2.3, 0.9  # Tiles that the blow reaches past its body.
SIDESTEP, SIDESTEP_BOOST = 0.5, 2


@state(armoured=True)
async def counter(enemy: Fighter) -> Next:
    """Strike upward; or, while others have both attack slots, step out from under him."""
    stats = enemy.stats
    if enemy.boss or enemy.world.squad.has_slot_for(enemy):
        side = stats.width / 2 + BESIDE
        arc = Arc(side, stats.height + ABOVE, side, low=-stats.height / 2, knockback=16, heavy=True)
        await enemy.wind_up(TELL, arc)
        with enemy.striking(arc, ACTIVE):
            await wait(ACTIVE)
        await enemy.recover(RECOVERY)
    else:
        way = enemy.away_from_hero
        for _ in enemy.during(SIDESTEP):
            enemy.walk(way, SIDESTEP_BOOST, backward=True)
            await tick()
    return enemy.reaction() or enemy.idle
