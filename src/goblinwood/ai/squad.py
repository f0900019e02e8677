"""What enemies do about each other: shouting, taking turns to attack, and queueing for a turn."""

from collections.abc import Sequence
from typing import Protocol

from goblinwood.ai.barks import Barks
from goblinwood.ai.memory import Memory
from goblinwood.ai.teamwork import Order
from goblinwood.engine.body import Body
from goblinwood.engine.units import TILE, ticks

SHOUT = 6 * TILE
MOST_ATTACKERS = 2
QUEUE_EVERY = ticks(0.25)
SAME_FLOOR = 2 * TILE


class Mind(Protocol):
    memory: Memory

    @property
    def order(self) -> Order | None: ...


class Member(Protocol):
    id: int
    kind: str
    body: Body
    is_dead: bool

    @property
    def hostile(self) -> bool: ...
    @property
    def ranged(self) -> bool: ...
    @property
    def senses(self) -> Mind: ...


class Squad:
    """All the enemies that are awake."""

    def __init__(self, members: Sequence[Member], barks: Barks) -> None:
        self.barks = barks
        self.attackers: list[
            Member
        ] = []  # Each has an attack slot, from its wind-up to the end of that state.
        self._members = members
        self._shouters: list[Member] = []  # This tick's.
        self._places: dict[int, int] = {}  # In the queue, by id.

    def shout(self, member: Member) -> None:
        self._shouters.append(member)

    def has_slot_for(self, member: Member) -> bool:
        return len(self.attackers) < MOST_ATTACKERS or member in self.attackers

    def take_slot(self, member: Member) -> None:
        if member not in self.attackers:
            self.attackers.append(member)

    def free_slot(self, member: Member) -> None:
        if member in self.attackers:
            self.attackers.remove(member)

    def place_of(self, member: Member) -> int:
        """How many are ahead of it, on its side of the hero."""
        return self._places.get(member.id, 0)

    def is_crowding(self, member: Member) -> bool:
        """Is another attacker on this very spot?"""
        x = member.body.x
        return any(other is not member and abs(other.body.x - x) < TILE // 2 for other in self.attackers)

    def remove(self, member: Member) -> None:
        self.free_slot(member)
        self._places.pop(member.id, None)

    def update(self, hero_x: int, hero_y: int, time: int) -> None:
        """Called once all have thought, so that who hears a shout does not depend on their order."""
        if self._shouters:
            self._carry_shouts()
        if time % QUEUE_EVERY == 0:
            self._form_queues(hero_x, hero_y)

    def _carry_shouts(self) -> None:
        """Those who hear one do not pass it on, so one shout cannot wake a whole level."""
        shouters, self._shouters = self._shouters, []
        for friend in self._members:
            if friend.hostile and not (friend.senses.memory.alert or friend.is_dead):
                for shouter in shouters:
                    dx, dy = shouter.body.x - friend.body.x, shouter.body.y - friend.body.y
                    if dx * dx + dy * dy <= SHOUT * SHOUT:
                        friend.senses.memory.notice(f"heard the {shouter.kind} shout", shout=False)
                        break

    def _form_queues(self, hero_x: int, hero_y: int) -> None:
        """Number the fighters on each side of the hero, nearest first but for those ordered to the front."""
        fighters = [
            each for each in self._members if each.senses.memory.alert and each.hostile and not each.ranged
        ]
        counts, front = [0, 0], Order.FRONT
        for member in sorted(
            fighters, key=lambda each: (each.senses.order is not front, abs(each.body.x - hero_x))
        ):
            self._places[member.id] = 0
            if abs(member.body.y - hero_y) <= SAME_FLOOR:
                side = member.body.x > hero_x
                self._places[member.id] = counts[side]
                counts[side] += 1
