"""Which exits, checkpoints and pickups the hero cannot get to, even with every door open that he can open."""

from collections.abc import Callable
from itertools import pairwise

from goblinwood.actors.prop import Prop
from goblinwood.engine.grid import Box, Grid, overlap
from goblinwood.engine.search import Search, Spot
from goblinwood.engine.units import TILE
from goblinwood.level.model import Level, Placement
from goblinwood.props.doors import Door, Lever
from goblinwood.props.floors import Crate, Lift
from goblinwood.props.pickups import Chest, Coin, Food, HeartPiece, Key
from goblinwood.props.waypoints import Checkpoint, Exit, Secret
from goblinwood.workshop.chart import Chart
from goblinwood.workshop.moves import HERO
from goblinwood.world import World

WANTED = (Exit, Checkpoint, Coin, Key, HeartPiece, Chest, Food, Secret)
WORK_BETWEEN_REPORTS = 2000  # Expansions.
SWORD = (26, 24)  # Pixels from which he can strike something: beside it, and above or below.


def unreachable(level: Level, progress: Callable[[float], None] | None = None) -> list[Placement]:
    """Gates count as open, since they shut only until a fight is won."""
    world = World(level)
    chart, props = Chart(world), world.props
    start, spots = chart.hero_spot(), 1 + len(chart.graph.spots_within((0, 0, *level.pixel_size)))
    reached: dict[Spot, None] = {start: None} if start else {}
    waiting, keys = [prop for prop in props if isinstance(prop, Lever | Key | Door | Crate)], 0
    while True:
        flood = Search(chart.flood(spot for spot in reached if chart.graph.spot_near(*spot) == spot))
        while not flood.done:
            flood.advance(WORK_BETWEEN_REPORTS)
            if progress:
                progress(min(chart.graph.explored / spots, 0.99))
        reached |= flood.result
        count = len(waiting)
        for prop in list(waiting):
            if isinstance(prop, Door) and not (prop.locked and keys and not prop.is_open):
                continue
            if _can_touch(
                chart,
                props,
                prop.zone if isinstance(prop, Key) else within_sword(chart.grid, prop.box),
                reached,
            ):
                waiting.remove(prop)
                keys += isinstance(prop, Key) - isinstance(prop, Door)
                _open(prop)
        if len(waiting) == count:
            break
        chart.follow_world()
    wanted = (prop for prop in props if isinstance(prop, WANTED))
    return [prop.placement for prop in wanted if not _can_touch(chart, props, prop.zone, reached)]


def within_sword(grid: Grid, box: Box) -> Box:
    """Where he must be to strike a box: around it, as far as there is no wall between."""
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2

    def room(x0: float, y0: float, dx: int, dy: int) -> int:
        return int(grid.ray(x0, y0, x0 + dx, y0 + dy) * abs(dx + dy))

    return (
        left - room(left - 0.5, y, -SWORD[0], 0),
        top - room(x, top - 0.5, 0, -SWORD[1]),
        right + room(right + 0.5, y, SWORD[0], 0),
        bottom + room(x, bottom + 0.5, 0, SWORD[1]),
    )


def _open(prop: Prop) -> None:
    door = prop.door if isinstance(prop, Lever) else prop
    if isinstance(door, Door):
        door.set_at_once(True)
    elif isinstance(prop, Crate):
        prop.resume()


def _can_touch(chart: Chart, props: list[Prop], box: Box, reached: dict[Spot, None]) -> bool:
    if chart.way_to_touch(box, reached):
        return True
    lifts = (prop for prop in props if isinstance(prop, Lift))
    return any(chart.graph.spot_near(*lift.track[0]) in reached and _passes(lift, box) for lift in lifts)


def _passes(lift: Lift, box: Box) -> bool:
    """Is a box within a hop of somewhere on a lift's way?"""
    across, up = lift.deck.width // 2 + 2 * TILE, HERO.rise + HERO.height
    for (x0, y0), (x1, y1) in pairwise(lift.track + lift.track[: lift.placement.closed]):
        steps = max(abs(x1 - x0), abs(y1 - y0)) // TILE + 1
        for step in range(steps + 1):
            x, y = x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps
            if overlap(box, (x - across, y - up, x + across, y)):
                return True
    return False
