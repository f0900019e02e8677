"""From where the hero's handbell works a prop. It sounds through walls, and he can toll it in mid-air."""

from collections.abc import Iterable

from goblinwood.actors.hero.handbell import WORKS_WITHIN, carries
from goblinwood.actors.prop import Prop
from goblinwood.bot.chart import Chart
from goblinwood.bot.moves import HERO
from goblinwood.check.boxes import around, grown
from goblinwood.check.floors import Crossing, Floor, Floors
from goblinwood.engine.cells import SOLID
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.navigation.graph import DEEPEST_FALL
from goblinwood.engine.navigation.search import Spot


def earshot(prop: Prop) -> Box:
    """Round every place for his feet from which a toll could work it."""
    return grown(prop.box, WORKS_WITHIN, WORKS_WITHIN, WORKS_WITHIN + HERO.height)


def from_floor(floors: Floors, floor: Floor, chart: Chart, prop: Prop) -> bool:
    """Standing, riding its lift, or in a jump straight up."""
    box = earshot(prop)
    for x, y in (*floor.spots, *floors.ride(floor, chart)):
        if box[0] <= x <= box[2]:
            ceiling = chart.grid.ceiling_above(*_sides(x), y - HERO.height, HERO.rise)
            highest = y - HERO.rise if ceiling is None else ceiling + HERO.height
            if _is_heard(prop, ((x, at) for at in range(y, min(highest, y) - 1, -1))):
                return True
    return False


def on_the_way(floors: Floors, crossing: Crossing, prop: Prop) -> bool:
    """In the leap from one floor to another. This may have to fly it."""
    if not (floors.passes_near(crossing, earshot(prop)) and floors.is_real(crossing)):
        return False
    return _is_heard(prop, ((left + HERO.width // 2, feet) for left, _, _, feet in floors.path(crossing)))


def at_a_stretch(floor: Floor, chart: Chart, prop: Prop) -> bool:
    """Might any leap from a floor bring him near enough? It only asks if there is open air on the way."""
    grid, rise = chart.grid, max(map(chart.graph.rise_from, floor.spots))
    bounds = grown(around(floor.spots), HERO.gap, rise + HERO.height // 2, DEEPEST_FALL)
    if not overlap(bounds, earshot(prop)):
        return False
    (columns, rows), width, height = grid.span(bounds), grid.cell_width, grid.cell_height
    air = list(dict.fromkeys((x // width, (y - 1) // height) for x, y in floor.spots))
    seen = set(air)
    for column, row in air:
        x, y = (column + 0.5) * width, (row + 0.5) * height
        if carries(x, y, prop.box, WORKS_WITHIN + max(width, height) // 2):
            return True
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in seen and cell[0] in columns and cell[1] in rows and not grid.at(*cell) & SOLID:
                seen.add(cell)
                air.append(cell)
    return False


def _sides(x: int) -> tuple[int, int]:
    return x - HERO.width // 2, x + HERO.width // 2


def _is_heard(prop: Prop, feet: Iterable[Spot]) -> bool:
    return any(carries(x, y - HERO.height / 2, prop.box, WORKS_WITHIN) for x, y in feet)
