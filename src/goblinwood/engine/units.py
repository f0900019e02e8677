"""Rules are written in tiles and seconds; the simulation runs in pixels and ticks."""

TILE = 16  # Pixels, whatever size a map's cells are.
TICKS_PER_SECOND = 60
LONG_AGO = -(1 << 30)  # A time before any other.
PACE = TILE / TICKS_PER_SECOND  # One tile a second, in pixels a tick.


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def sign(value: float) -> int:
    return 1 if value > 0 else -1 if value < 0 else 0


def clamp(value: float, limit: float) -> float:
    """`value`, held between -limit and limit."""
    return limit if value > limit else -limit if value < -limit else value
