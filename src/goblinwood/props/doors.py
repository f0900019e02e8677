"""Ways that open and shut. A shut one is solid ground, so bodies, eyes and paths all heed it at once."""

from math import inf

from goblinwood.actors.buttons import UP
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did
from goblinwood.actors.player import Player
from goblinwood.actors.prop import Prop
from goblinwood.engine.cells import SOLID
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import TILE, ticks
from goblinwood.level.schema import Field

SWING = 0.3  # Seconds that one is seen to move for. It blocks, or stops blocking, at the start.
RATTLES_EVERY = ticks(1.5)


class Barrier(Prop):
    """Never shuts on a body: it waits until the way is clear."""

    _is_base = True
    size = (16, 48)
    stretches = fills_cells = True
    is_open = wants_open = True

    @property
    def resting_pose(self) -> str:
        return "open" if self.is_open else "shut"

    def set_at_once(self, is_open: bool) -> None:
        self.is_open = self.wants_open = is_open
        self.world.grid.paint(self.box, SOLID, not is_open)
        self.show(self.resting_pose)

    def update(self) -> None:
        if self.wants_open != self.is_open and (self.wants_open or not self.is_occupied()):
            self.set_at_once(self.wants_open)
            self.emit(Did.OPEN if self.is_open else Did.SHUT)
            self.show("opening" if self.is_open else "closing", SWING)
        elif not self.pose:
            self.show(self.resting_pose)


class Door(Barrier):
    """Blocks the way until a Lever is pulled or, if it is locked, until the hero brings a Key."""

    margin = (2, 0)
    fields = {
        "open": Field("bool", False, "It starts open, and its lever shuts it."),
        "locked": Field("bool", False, "It takes a Key."),
    }
    _rattled_at = -RATTLES_EVERY

    @property
    def resting_pose(self) -> str:
        return "locked" if self.locked and not self.is_open else super().resting_pose

    @property
    def locked(self) -> bool:
        return bool(self.setting("locked"))

    def begin(self) -> None:
        self.set_at_once(bool(self.setting("open")))

    def resume(self) -> None:
        self.world.tally.keys -= 1
        self.set_at_once(True)

    def touch(self, hero: Player) -> None:
        if self.wants_open or not self.locked:
            return
        if self.world.tally.keys > 0:
            self.world.tally.keys -= 1
            self.wants_open = True
            self.remember()
        elif self.world.time - self._rattled_at > RATTLES_EVERY:
            self.emit(Did.LOCKED)
        self._rattled_at = self.world.time


class Lever(Prop):
    """Opens or shuts a Door when it is struck, or when the hero presses up beside it."""

    margin = (TILE // 2, 0)
    fields = {"door": Field("object", 0, "The Door that it works. Unset: the nearest.", refers_to=("Door",))}
    on = False

    def begin(self) -> None:
        doors = self.world.placed(Door)
        self.door = doors.get(int(self.setting("door"))) or min(
            doors.values(),
            key=lambda door: (door.locked, abs(door.x - self.x) + abs(door.y - self.y)),
            default=None,
        )
        self.show("off")

    def resume(self) -> None:
        self._throw()
        if self.door:
            self.door.set_at_once(self.door.wants_open)

    def touch(self, hero: Player) -> None:
        if hero.pressed & UP and not hero.blow:
            self.strike(hero.facing)

    def strike(self, direction: int) -> bool:
        self.emit(Did.PULL, direction)
        self._throw()
        if self.door:
            self.door.update()  # It may be too far off to be awake.
        if self.on:
            self.remember()
        else:
            self.world.tally.taken.remove(self.id)
        return True

    def _throw(self) -> None:
        self.on = not self.on
        self.show("on" if self.on else "off")
        if self.door:
            self.door.wants_open = not self.door.wants_open


class Gate(Barrier):
    """Stands open, but shuts while the hero fights in an Arena that it touches."""

    def begin(self) -> None:
        self.show("open")


class Arena(Prop):
    """A room. Once the hero is well inside, the Gates on its edge shut until its enemies are dead."""

    size = (20 * TILE, 10 * TILE)
    stretches = True
    fighting = False

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return ()

    def begin(self) -> None:
        edge = _grown(self.box, TILE)
        self.gates = [gate for gate in self.world.placed(Gate).values() if overlap(edge, gate.box)]

    def foes(self) -> list[Enemy]:
        return [e for e in self.world.awake if e.hostile and not e.is_dead and overlap(self.box, e.box)]

    def update(self) -> None:
        hero = self.world.hero.box
        inside = overlap(self.box, hero) and (
            self.fighting or not any(overlap(_grown(gate.box, TILE), hero) for gate in self.gates)
        )
        if (inside and bool(self.foes())) != self.fighting:
            self.fighting = not self.fighting
            for gate in self.gates:
                gate.wants_open = not self.fighting
            for foe in self.foes() if self.fighting else ():
                foe.senses.hear(self.world.hero.x, self.world.hero.y, inf, "the gates")


def _grown(box: Box, by: int) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by
