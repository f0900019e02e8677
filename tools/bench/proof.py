"""How the time of `check`'s proof grows with a map's props, and with its floor."""

import time
from collections.abc import Iterator

from goblinwood.check.report import examine
from goblinwood.check.survey import MOST_FLOOR, floor_cells
from goblinwood.content.game import shipped
from goblinwood.level.model import Level
from goblinwood.testing import level_from

COUNTS = (50, 100, 200)
ROOM_ROWS = 3
ROWS = {  # What is repeated along a corridor.
    "crates": "..x..",
    "levers, each with its door": ".....l..D....",
}
HALL_WIDTH = 500  # Cells.


def corridor(part: str, count: int) -> Level:
    row = f".P.{part * count}.E."
    return level_from("\n".join(["#" * len(row), *["." * len(row)] * (ROOM_ROWS - 1), row, "#" * len(row)]))


def halls(cells: int) -> Level:
    """Storeys with a step every 20 cells, joined by a ladder at each end."""
    inside, storeys = HALL_WIDTH - 2, cells // (HALL_WIDTH + 10) - 1
    steps = ("." * 19 + "#") * (inside // 20)
    storey = [f"={part.ljust(inside, '.')}=" for part in ("", "", "", steps, "#" * inside)]
    rows = ["#" * HALL_WIDTH, *storey * storeys]
    rows[4], rows[-2], rows[-1] = f"=.P{rows[4][3:]}", f"=.E{rows[-2][3:]}", "#" * HALL_WIDTH
    return level_from("\n".join(rows))


def seconds(level: Level) -> float:
    start = time.thread_time()
    report = examine(level, shipped())
    if report.warnings or report.notes:
        raise AssertionError(report.text())
    return time.thread_time() - start


def measure() -> Iterator[tuple[str, str, str]]:
    for name, part in ROWS.items():
        times = [seconds(corridor(part, count)) for count in COUNTS]
        yield (
            f"`check` of {', '.join(map(str, COUNTS))} {name}",
            f"the last near {COUNTS[-1] // COUNTS[0]} times the first",
            f"{times[-1] / times[0]:.1f} times ({', '.join(f'{each:.1f}' for each in times)} s)",
        )
    small, large = halls(MOST_FLOOR // 10), halls(MOST_FLOOR)
    (few, short), (many, long) = ((floor_cells(each), seconds(each)) for each in (small, large))
    yield (
        f"`check` of {few:,} and {many:,} cells of floor",
        "the same time for a cell",
        f"{long / many / (short / few):.1f} times ({short:.1f}, {long:.1f} s)",
    )
