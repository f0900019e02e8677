"""Losing heart, when a leader falls."""

from goblinwood.actors.hunter import Hunter
from goblinwood.engine.machine import Next, state, tick

PANIC, LAST_RUN = 4, 1.5  # Seconds.
RUN = 1.6  # Times its speed.


@state
async def scatter(enemy: Hunter) -> Next:
    await _run(enemy, PANIC)
    return enemy.reaction() or enemy.go_home


@state
async def desert(enemy: Hunter) -> Next:
    """Its boss has fallen. It runs, and is gone for good."""
    await _run(enemy, LAST_RUN)
    enemy.world.tally.taken.append(enemy.id)
    enemy.vanish()
    while True:
        await tick()


async def _run(enemy: Hunter, seconds: float) -> None:
    enemy.senses.mark = "fear"
    enemy.senses.bark("scatter")
    way = 1 if enemy.x >= enemy.world.hero.x else -1
    for _ in enemy.during(seconds):
        if enemy.walk(way, RUN):
            enemy.hold("flee")
        await tick()
