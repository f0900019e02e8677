"""Ways that open and shut. A shut one is solid ground, so bodies, eyes and paths all heed it at once."""

from collections.abc import Iterator, Sequence
from math import inf

from goblinwood import (
    TILE,
    Appearance,
    Box,
    Did,
    Enemy,
    Light,
    Link,
    Player,
    Prop,
    Setting,
    Stimulus,
    Style,
    Use,
    overlap,
    ticks,
)
from goblinwood.props.alarms import Alarm
from goblinwood.props.pickups import GLEAM, Key

SWING = 0.3  # Seconds that one is seen to move for. It blocks, or stops blocking, at the start.
RATTLES_EVERY = ticks(1.5)


class _Barrier(Prop):
    """Set `wants_open` to work it. It never shuts on a body: it waits until the way is clear."""

    size = (16, 48)
    stretches = fills_cells = True
    appearance = Appearance(Style.SHUTTER)
    is_open = wants_open = True
    _stops_at = 0

    @property
    def resting_pose(self) -> str:
        return "open" if self.is_open else "shut"

    def set_at_once(self, is_open: bool) -> None:
        self.is_open = self.wants_open = is_open
        self.set_solid(not is_open)
        self.show(self.resting_pose)
        self._stops_at = 0

    def update(self) -> None:
        if self.wants_open != self.is_open and (self.wants_open or not self.is_occupied()):
            self.set_at_once(self.wants_open)
            self.emit(Did.OPEN if self.is_open else Did.SHUT)
            self.show("opening" if self.is_open else "closing", SWING)
            self._stops_at = self.world.time + ticks(SWING)
        elif 0 < self._stops_at <= self.world.time:
            self.show(self.resting_pose)
            self._stops_at = 0


class Door(_Barrier):
    """Blocks the way until a Lever is pulled or, if it is locked, until the hero brings a Key."""

    margin = (2, 0)
    worked_by = Use.PUSH
    starts_open = Setting(False, "It starts open, and its lever shuts it.", name="open")
    locked = Setting(False, "It takes a Key.")
    _rattled_at = -RATTLES_EVERY

    @property
    def resting_pose(self) -> str:
        return "locked" if self.locked and not self.is_open else super().resting_pose

    @property
    def opens_way(self) -> bool:
        return self.locked and not self.wants_open and self.world.tally.keys > 0

    def begin(self) -> None:
        self.set_at_once(self.starts_open)

    def resume(self) -> None:
        self.world.tally.keys -= self.locked
        self.set_at_once(True)

    def work(self) -> None:
        if self.opens_way:
            self.world.tally.keys -= 1
            self.wants_open = True
            self.remember()
        elif self.locked and not self.wants_open:
            if self.world.time - self._rattled_at > RATTLES_EVERY:
                self.emit(Did.LOCKED)
            self._rattled_at = self.world.time

    def signal(self) -> None:
        self.wants_open = not self.wants_open
        self.update()  # It may be too far off to be awake.

    def resume_signal(self) -> None:
        self.set_at_once(not self.wants_open)

    def warnings(self, linked: bool) -> Iterator[str]:
        if self.is_open or linked:
            return
        if not self.locked:
            yield "no Lever works it, so it never opens. Add one, or point a Lever's door at it."
        elif not self.world.find(Key):
            yield "it is locked, and there is no Key. Add one."


class Lever(Prop):
    """Opens or shuts a Door when it is struck, or when the hero presses up beside it."""

    margin = (TILE // 2, 0)
    worked_by = Use.PRESS_UP | Use.STRIKE
    door = Link(Door, "The Door that it works. Unset: the nearest.", avoid=lambda door: door.locked)
    on = False

    @property
    def opens_way(self) -> bool:
        return self.door is not None and not self.door.wants_open

    @property
    def light(self) -> Light | None:
        return None if self.on else GLEAM

    def begin(self) -> None:
        self.show("off")

    def resume(self) -> None:
        self._switch()
        if self.door:
            self.door.set_at_once(self.door.wants_open)

    def work(self) -> None:
        self.strike(self.world.hero.facing)

    def strike(self, direction: int) -> bool:
        self.emit(Did.PULL, direction)
        self._switch()
        if self.door:
            self.door.update()  # It may be too far off to be awake.
        self.remember(self.on)
        return True

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.door:
            yield "there is no Door for it to work. Add one."

    def _switch(self) -> None:
        self.on = not self.on
        self.show("on" if self.on else "off")
        if self.door:
            self.door.wants_open = not self.door.wants_open


class Gate(_Barrier):
    """Stands open, but shuts while the hero fights in an Arena that it touches, or while its Alarm rings."""

    alarm = Link(Alarm, "An Alarm that shuts it.", nearest=False)
    in_fight = False

    def begin(self) -> None:
        self.show("open")

    def update(self) -> None:
        if self.alarm:
            self.wants_open = not (self.in_fight or self.alarm.ringing)
        super().update()

    def warnings(self, linked: bool) -> Iterator[str]:
        if not (linked or self.alarm):
            yield "it touches no Arena, so it never shuts. Stretch one over the room, or set its alarm."


class Arena(Prop):
    """A room. Once the hero is well inside, the Gates on its edge shut until its enemies are dead."""

    size = (20 * TILE, 10 * TILE)
    stretches = True
    appearance = Appearance(Style.INVISIBLE)
    fighting = False

    @property
    def links(self) -> Sequence[Gate]:
        return self.gates

    @property
    def waits_for(self) -> Sequence[Enemy]:
        return self.world.foes_in(self.box) if self.fighting else ()

    def begin(self) -> None:
        edge = _grown(self.box, TILE)
        self.gates = [gate for gate in self.world.find(Gate) if overlap(edge, gate.box)]

    def update(self) -> None:
        hero = self.world.hero
        if (self._holds(hero) and bool(self.world.foes_in(self.box))) != self.fighting:
            self.fighting = not self.fighting
            for gate in self.gates:
                gate.in_fight, gate.wants_open = self.fighting, not self.fighting
            for foe in self.waits_for:
                foe.senses.offer(Stimulus("the gates", hero.x, hero.y, self.id, inf))

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.gates:
            yield "no Gate touches it, so it shuts nobody in. Put one in each way out."

    def _holds(self, hero: Player) -> bool:
        return overlap(self.box, hero.box) and (
            self.fighting or not any(overlap(_grown(gate.box, TILE), hero.box) for gate in self.gates)
        )


def _grown(box: Box, by: int) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by
