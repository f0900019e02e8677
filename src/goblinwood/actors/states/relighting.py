"""Going to put right what is out of order, such as a dark torch. It draws a guard off its post."""

from goblinwood.actors.hunter import SEARCH_BOOST, Hunter
from goblinwood.actors.voice import topic_of
from goblinwood.engine.machine import Next, state, tick
from goblinwood.engine.navigation.route import Progress
from goblinwood.engine.units import TILE, ticks

LONGEST_WALK = ticks(10)
REACH = (1.5 * TILE, 4.5 * TILE)  # Across, and up.
STANDS_OFF = 10  # Pixels.
WORK = 2.5  # Seconds, with its back to the room.


@state
async def relight(enemy: Hunter) -> Next:
    senses, memory, lead = enemy.senses, enemy.senses.memory, enemy.senses.lead
    memory.has_news = False
    if lead and lead.mend and not _is_taken(enemy):
        senses.mark = "flame"
        senses.bark(topic_of(enemy.senses.lead))
        x = lead.x + enemy.away_from_hero * STANDS_OFF
        for _ in range(LONGEST_WALK):
            if enemy.go_to(x, lead.y, SEARCH_BOOST) is not Progress.MOVING or enemy.disturbed:
                break
            await tick()
        if (
            abs(lead.x - enemy.x) <= REACH[0]
            and 0 <= enemy.y - lead.y + TILE <= REACH[1]
            and not enemy.disturbed
        ):
            await enemy.turn(1 if lead.x > enemy.x else -1)
            await enemy.stand(WORK, "relight")
            if not enemy.disturbed:
                lead.mend()
                senses.bark("relit")
    await tick()
    if reaction := enemy.reaction():
        return reaction
    senses.calm_down()
    return enemy.because("is done with the torch", enemy.go_home)


def _is_taken(enemy: Hunter) -> bool:
    """One is enough for the job: the nearest."""
    lead = enemy.senses.lead
    able = (each for each in enemy.world.awake if each.senses.lead == lead)
    return min(able, key=lambda each: (abs(each.x - each.senses.x), each.id)) is not enemy
