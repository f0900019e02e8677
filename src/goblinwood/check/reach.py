"""Which exits, checkpoints and pickups the hero cannot get to, even with every way open that he can open."""

from collections.abc import Callable
from itertools import pairwise

from goblinwood.actors.prop import Role
from goblinwood.bot.chart import Chart
from goblinwood.bot.moves import HERO
from goblinwood.bot.uses import places_to_work
from goblinwood.engine.grid import Box, Deck, overlap
from goblinwood.engine.navigation.search import Search, Spot
from goblinwood.engine.units import TILE
from goblinwood.level.model import Placement
from goblinwood.world import World

WANTED = Role.EXIT | Role.CHECKPOINT | Role.COLLECT
WORK_BETWEEN_REPORTS = 2000  # Expansions.


def unreachable(world: World, progress: Callable[[float], None] | None = None) -> list[Placement]:
    """This works the world's props. It should have no enemies, so that gates count as open."""
    chart, props = Chart(world), world.props
    start, spots = chart.hero_spot(), 1 + len(chart.graph.spots_within((0, 0, *world.level.pixel_size)))
    reached: dict[Spot, None] = {start: None} if start else {}
    waiting = [prop for prop in props if prop.worked_by]
    while True:
        flood = Search(chart.flood(spot for spot in reached if chart.graph.spot_near(*spot) == spot))
        while not flood.done:
            flood.advance(WORK_BETWEEN_REPORTS)
            if progress:
                progress(min(chart.graph.explored / spots, 0.99))
        reached |= flood.result
        count = len(waiting)
        for prop in list(waiting):
            if prop.opens_way and any(_can_touch(chart, box, reached) for box in places_to_work(prop)):
                waiting.remove(prop)
                prop.work()
        if len(waiting) == count:
            break
        for prop in props:
            if not prop.gone:
                prop.update()  # A door moves on the tick after it is worked.
        chart.follow_world()
    return [
        prop.placement for prop in props if prop.role & WANTED and not _can_touch(chart, prop.zone, reached)
    ]


def _can_touch(chart: Chart, box: Box, reached: dict[Spot, None]) -> bool:
    if chart.way_to_touch(box, reached):
        return True
    return any(
        chart.graph.spot_near(*deck.track[0]) in reached and _passes(deck, box) for deck in chart.grid.decks
    )


def _passes(deck: Deck, box: Box) -> bool:
    """Is a box within a hop of somewhere on a moving floor's way?"""
    across, up = deck.width // 2 + 2 * TILE, HERO.rise + HERO.height
    for (x0, y0), (x1, y1) in pairwise(deck.track):
        steps = max(abs(x1 - x0), abs(y1 - y0)) // TILE + 1
        for step in range(steps + 1):
            x, y = x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps
            if overlap(box, (x - across, y - up, x + across, y)):
                return True
    return False
