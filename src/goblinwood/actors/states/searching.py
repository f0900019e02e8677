"""Looking into a lead: alone, or with friends who share the work. And staying wary afterwards."""

from goblinwood.actors.hunter import SEARCH_BOOST, Hunter
from goblinwood.actors.voice import topic_of
from goblinwood.ai.stimuli import Audience, Rank, Stimulus
from goblinwood.ai.teamwork import SAME_PLACE, Part, Searcher, share_search
from goblinwood.engine.machine import Next, state, tick
from goblinwood.engine.navigation.route import Progress
from goblinwood.engine.units import TILE, sign, ticks

GLANCE = 0.7  # Seconds that a search looks each way.
LONGEST_WALK = ticks(8)
LOOKS_AFTER = ticks(0.2)  # Of having no news, once it is there.
SPOTS_WITHIN = 7  # Tiles from the place.
LEDGE_HEIGHTS = (TILE, 4 * TILE)
COVERS_FROM, COVER_GAP = 3 * TILE, TILE
COVERS_FOR = 1.2  # Seconds.
PROBE = 0.9  # Seconds.
PROBE_REACH = 1.5  # Tiles.
CALL, CALL_CARRIES = 0.8, 9  # Seconds, and tiles.


async def look_into_lead(enemy: Hunter) -> None:
    """Do its part of the search. It ends early if the enemy is disturbed again."""
    memory, spots = enemy.senses.memory, list[tuple[int, int]]()
    part, number = Part.GO, 0
    if enemy.stats.teamwork:
        spots = _spots_near(enemy, memory.x, memory.y)
        part, number = share_search(_searchers(enemy), len(spots))[enemy.id]
        enemy.senses.part = part
        enemy.senses.bark(
            "cover" if part is Part.COVER else "check" if part is Part.CHECK else topic_of(enemy.senses.lead)
        )
    if part is Part.GO:
        await _walk_to_lead(enemy)
    elif part is Part.COVER:
        short = min(COVERS_FROM + number * COVER_GAP, abs(enemy.x - memory.x))
        await _walk_to_lead(enemy, (memory.x + sign(enemy.x - memory.x) * short, memory.y))
        await _stand_unless_disturbed(enemy, COVERS_FOR, "ready")
    else:
        await _walk_to_lead(enemy, spots[number])
        await _stand_unless_disturbed(enemy, PROBE, "probe")
        if enemy.world.hero.hidden and enemy.distance_to_hero <= PROBE_REACH:
            enemy.senses.notice("found the hero in a hiding place")
    for direction in (enemy.facing, -enemy.facing, enemy.facing):
        if not enemy.disturbed:
            await enemy.turn(direction)
            await enemy.stand(GLANCE, "look")
        if enemy.disturbed:
            return


@state
async def call_out(enemy: Hunter) -> Next:
    """It has seen a friend fall, or found its weapon. Those who hear come to search with it."""
    senses, memory = enemy.senses, enemy.senses.memory
    memory.has_news, senses.mark = False, "skull"
    senses.bark(topic_of(enemy.senses.lead))
    senses.call_friends(
        Stimulus(
            "a friend call out",
            memory.x,
            memory.y,
            enemy.id,
            CALL_CARRIES * TILE,
            rank=Rank.EVIDENCE,
            audience=Audience.TEAM,
        )
    )
    enemy.show("call", CALL)
    for _ in enemy.during(CALL):
        await tick()
        if enemy.alert:
            return enemy.reaction() or enemy.idle
    return enemy.because(memory.reason, enemy.search)


@state
async def look_behind(enemy: Hunter) -> Next:
    facing = enemy.facing
    await enemy.turn(-facing)
    await enemy.stand(GLANCE, "look")
    await enemy.turn(facing)
    return enemy.reaction() or enemy.idle


async def _walk_to_lead(enemy: Hunter, place: tuple[int, int] | None = None) -> None:
    """With no `place`, it goes to the lead itself, which moves if there is a newer one."""
    memory, quiet = enemy.senses.memory, 0
    memory.has_news = memory.has_news and not place
    while (
        not memory.alert
        and quiet < LONGEST_WALK
        and not (place and memory.has_news and _has_moved(enemy, place))
    ):
        quiet = 0 if memory.has_news else quiet + 1
        memory.has_news = False
        if enemy.go_to(*(place or (memory.x, memory.y)), SEARCH_BOOST) is not Progress.MOVING:
            enemy.face_hero()
            if quiet > LOOKS_AFTER:
                return
        await tick()


def _has_moved(enemy: Hunter, place: tuple[int, int]) -> bool:
    return abs(enemy.senses.x - place[0]) + abs(enemy.senses.y - place[1]) > (SPOTS_WITHIN + 1) * TILE


async def _stand_unless_disturbed(enemy: Hunter, seconds: float, pose: str) -> None:
    if not enemy.disturbed:
        await enemy.stand(seconds, pose)


def _searchers(enemy: Hunter) -> list[Searcher]:
    """Itself, and the friends who are curious about the same place."""
    x, y = enemy.senses.x, enemy.senses.y
    return [
        Searcher(abs(each.x - x) + abs(each.y - y), each.id, each.ranged)
        for each in enemy.world.awake
        if each is enemy
        or (
            each.stats.teamwork
            and each.senses.memory.curious
            and abs(each.senses.x - x) + abs(each.senses.y - y) <= SAME_PLACE
        )
    ]


def _spots_near(enemy: Hunter, x: int, y: int) -> list[tuple[int, int]]:
    """Where the hero might be hiding: the hiding places near a point, and then a ledge above it."""
    spots = enemy.world.hiding_places(x, y, SPOTS_WITHIN)
    low, high = LEDGE_HEIGHTS
    for across in (2 * TILE, -2 * TILE, 4 * TILE, -4 * TILE):
        ledge = enemy.route.graph.spot_near(x + across, y - high, high - low - 1)
        if ledge and not enemy.flies and low <= y - ledge[1] <= enemy.stats.jump * TILE:
            return [*spots, ledge]
    return spots
