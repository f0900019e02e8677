"""The smear of a thrust: a dart of ragged lines that stream back from the point."""

from ..pixels import Point
from ..rig import toward

SPREAD = 6  # px to either side.


def wake(
    tip: Point, angle: float, length: float, colours: str, flicker: int = 0
) -> tuple[tuple[Point, Point, str], ...]:
    """A pose's `streaks`. The four colours run from the edge to the core."""
    lines = []
    for across in range(-SPREAD, SPREAD + 1):
        head = toward(toward(tip, angle + 90, across), angle, -round(across**2 / 3 + abs(across) / 2))
        share = (0.55 + 0.15 * ((across * 3 + flicker) % 4)) * (1 - abs(across) / 14)
        lines.append((head, toward(head, angle, -round(length * share)), colours[3 - (abs(across) + 1) // 2]))
    return tuple(lines)
