"""What the player feels through the pad."""

from collections.abc import Iterable
from typing import NamedTuple

from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did, Event
from goblinwood.engine.units import TILE

FELT_WITHIN = 12 * TILE


class Rumble(NamedTuple):
    heavy: float  # The two motors, from 0 to 1.
    light: float
    ms: int


_HIS_OWN = {
    Did.DIE: Rumble(1, 1, 500),
    Did.HIT: Rumble(0.8, 0.5, 200),
    Did.TOLL: Rumble(0.3, 0.6, 350),
    Did.PARRY: Rumble(0.2, 1, 90),
    Did.CHARGE: Rumble(0, 0.4, 60),
}
_NEARBY = {
    Did.ROAR: Rumble(0.7, 0.2, 700),
    Did.EXPLODE: Rumble(0.7, 0.4, 250),
    Did.SLAM: Rumble(0.5, 0, 160),
    Did.TAKEDOWN: Rumble(0.4, 0.2, 110),
    Did.HIT: Rumble(0, 0.35, 50),
}


def rumble_for(events: Iterable[Event], hero: Entity) -> Rumble | None:
    """The strongest of one tick."""
    near = (event for event in events if abs(event.x - hero.x) + abs(event.y - hero.y) <= FELT_WITHIN)
    felt = ((_HIS_OWN if event.source is hero else _NEARBY).get(event.did) for event in near)
    return max(filter(None, felt), default=None)
