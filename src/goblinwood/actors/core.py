"""The base of the hero and of every enemy."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import sqrt
from typing import Any, NamedTuple

import pygame

from goblinwood.actors.blow import Arc, Blow, Hit
from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did
from goblinwood.actors.stats import STAT_NAMES, Stats, overridden
from goblinwood.actors.surroundings import Surroundings
from goblinwood.engine.body import GRAVITY, Body
from goblinwood.engine.grid import Box
from goblinwood.engine.machine import Cooldown, Machine, Next, state, tick, wait
from goblinwood.engine.units import PACE, TICKS_PER_SECOND, ticks
from goblinwood.level.model import Placement

STAGGER = 0.25  # Seconds.
KNOCKBACK_DRAG = 0.86  # Of its speed is left after each tick.
KNOCKBACK_ENDS_AT = 1 * PACE
LONGEST_KNOCKBACK = 0.5  # Seconds.
FLING = (9 * PACE, 13 * PACE)  # The speeds, along and up, at which the dead are thrown.
CORPSE_LASTS = 3  # Seconds.
HANGING = "hanging"  # A pose that no sheet need have: the view can turn another one upside down.
HURT_URGENCY, DEATH_URGENCY = 1, 2
REMEMBERED_TRANSITIONS = 8


class Transition(NamedTuple):
    tick: int
    old: str
    new: str
    reason: str


class MonsterCore(Entity, pygame.sprite.Sprite, ABC):
    """A body, health, a facing, a cooldown, and a state machine whose states are the hooks below.

    `alive()` and `kill()` are pygame's: they mean being in the world. `is_dead` is about health.
    """

    # Python stores an object's attributes tightly only if there are under 30, not counting its slots.
    # That makes a crowd quicker. These are the parts that it keeps for life.
    __slots__ = (
        *("world", "id", "kind", "body", "cooldown", "history", "senses", "route"),
        *("_map_values", "_overrides", "_sprites", "_machine"),
    )
    _is_base = True
    stats = Stats()

    def __init__(self, world: Surroundings, placement: Placement) -> None:
        pygame.sprite.Sprite.__init__(self)
        Entity.__init__(self, world, placement.id, placement.facing, placement.properties)
        self._overrides: dict[str, Any] = {k: v for k, v in placement.properties.items() if k in STAT_NAMES}
        self.stats = overridden(self.stats, self._overrides)
        self._sprites = self.sheets()
        self.hp = self.stats.hp
        self.is_dead = False
        self.body = Body(world.grid, placement.x, placement.y, *self.stats.size)
        self.cooldown = Cooldown()
        self.blow: Blow | None = None
        self.knock = 0.0  # Pixels a tick. While there is any, the actor does not steer.
        self.history: deque[Transition] = deque(maxlen=REMEMBERED_TRANSITIONS)
        self._has_fallen = False  # Its own `dead` state, which may spawn others, has run to its end.
        self._knock_ends = self._dazed_until = self._slumps_until = 0
        self._reason = ""
        self._machine = Machine(self.idle, self._on_transition)

    # The hooks. Each is a coroutine that returns the next state.

    @state
    @abstractmethod
    async def idle(self) -> Next:
        """The first state, and the one to come back to."""

    @state
    async def patrol(self) -> Next:
        """Roaming with nothing to hunt."""
        return self.idle

    @state
    async def trace(self) -> Next:
        """Hunting."""
        return self.idle

    @state
    @abstractmethod
    async def attack(self) -> Next:
        """Striking."""

    @state
    async def hurt(self) -> Next:
        """Entered from any state that is not armoured, on taking a blow."""
        dazed = (self._dazed_until - self.world.time) / TICKS_PER_SECOND
        self.show(*(("dazed", dazed) if dazed > STAGGER else ("hurt", STAGGER)))
        await wait(max(STAGGER, dazed))
        while self.knock:
            await tick()
        return self.because("recovered", self.idle)

    @state
    async def dead(self) -> Next:
        """Entered from any state at all, when health runs out. It never returns."""
        self._has_fallen = True
        gone_at = self.world.tick + ticks(CORPSE_LASTS) - 1
        while True:
            if self.world.time >= self._slumps_until:
                self.hold("corpse" if self.body.grounded and self.body.vy >= 0 else "dead")
            elif not self.pose:
                self.show("taken_down", (self._slumps_until - self.world.time) / TICKS_PER_SECOND)
            if self.body.grounded:
                self.body.vx *= KNOCKBACK_DRAG
            if self.world.tick >= gone_at and self.alive():
                self.vanish()
            await tick()

    # What it is.

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        chosen = (vars(base)["stats"].sprite for base in cls.__mro__ if "stats" in vars(base))
        return tuple(name for name in dict.fromkeys((cls.stats.sprite, *super().sheets(), *chosen)) if name)

    @property
    def sprites(self) -> tuple[str, ...]:
        return self._sprites

    @property
    def state(self) -> str:
        return self._machine.name

    @property
    def max_hp(self) -> float:
        return self.stats.hp

    @property
    def x(self) -> int:
        return self.body.x

    @property
    def y(self) -> int:
        return self.body.y

    @property
    def box(self) -> Box:
        """Where it can be hit."""
        return self.body.box

    @property
    def centre(self) -> tuple[float, float]:
        return self.body.x, self.body.y - self.body.height / 2

    @property  # type: ignore[misc]  # It follows from the body, so it cannot be set as pygame's can.
    def rect(self) -> pygame.Rect:
        left, top, right, bottom = self.body.box
        return pygame.Rect(left, top, right - left, bottom - top)

    def faces(self, dx: float, dy: float, least_dot: float = 0) -> bool:
        """Is a direction in front? The dot product of two unit vectors is the cosine of their angle.

        Facing is (1, 0) or (-1, 0), so the dot product is `facing * dx / distance`.
        """
        return self.facing * dx >= least_dot * sqrt(dx * dx + dy * dy)

    # Verbs for states.

    def because(self, reason: str, state: Next) -> Next:
        """`return self.because("...", self.idle)` tells the inspector and the trace why."""
        self._reason = reason
        return state

    @contextmanager
    def hurting(self, arc: Arc, seconds: float = 0) -> Iterator[None]:
        """Inside this block, the arc hurts. Give `seconds` if the block's length is known."""
        self.blow = Blow(arc, self.world.time + ticks(seconds) if seconds else None)
        try:
            yield
        finally:
            self.blow = None

    def vanish(self) -> None:
        self.emit(Did.VANISH)
        self.kill()

    def restore(self, health: float) -> None:
        """Give back health, up to the full amount."""
        if (gained := min(health, self.max_hp - self.hp)) > 0 and not self.is_dead:
            self.hp += gained
            self.emit(Did.HEAL, value=gained)

    # What the world calls.

    def think(self) -> None:
        if not self.cooldown.ready:
            self.cooldown.step()
        self._machine.step()

    def move(self) -> None:
        if self.knock:
            self.knock *= KNOCKBACK_DRAG
            if abs(self.knock) < KNOCKBACK_ENDS_AT or self.world.time >= self._knock_ends:
                self.knock = 0.0
            self.body.vx = self.knock
        self.body.move()

    def take(self, hit: Hit) -> None:
        """Lose health; then die, or be staggered and knocked back, or shrug it off."""
        self.hp = max(0, self.hp - hit.damage)
        self.emit(Did.HIT, hit.direction, hit.damage, hit.source)
        if self.hp <= 0:
            self._die(hit)
        elif self._is_staggered_by(hit):
            self.knock += hit.direction * hit.knockback * PACE / self.stats.weight / KNOCKBACK_DRAG
            self._knock_ends = self.world.time + ticks(LONGEST_KNOCKBACK)
            self._interrupt(self.hurt, HURT_URGENCY, f"hit by {hit.source} for {hit.damage:g}")
        else:
            self.emit(Did.SHRUG, hit.direction)

    def restat(self) -> None:
        """Take up the class's edited stats, keeping the map's overrides and its share of health."""
        share = self.hp / self.max_hp
        self.stats = replace(type(self).stats, **self._overrides)
        self._sprites = self.sheets()
        self.hp = self.max_hp if share == 1 else self.max_hp * share
        width, self.body.height = self.stats.size
        self.body.half = width // 2
        self.body.place(self.x, self.y)

    async def _hang(self, seconds: float) -> Next:
        """What it does while a trap holds it."""
        self.show(HANGING)
        await wait(seconds)
        return self.because("was let down", self.idle)

    def _is_staggered_by(self, hit: Hit) -> bool:
        return not self._machine.armoured

    def _die(self, hit: Hit) -> None:
        body, lightness = self.body, min(1, 2 / self.stats.weight)
        body.let_go()
        self.is_dead, self.knock, body.gravity = True, 0.0, GRAVITY
        body.vx, body.vy = hit.direction * FLING[0] * lightness, -FLING[1] * lightness
        self.emit(Did.DIE, hit.direction, note=hit.source)
        self._interrupt(self.dead, DEATH_URGENCY, f"killed by {hit.source}")

    def _interrupt(self, state: Next, urgency: int, reason: str) -> None:
        self.blow = None
        self.show(state.__name__)  # At once, so that it shows during the freeze.
        self._machine.interrupt(self.because(reason, state), urgency)

    def _on_transition(self, old: str, new: str) -> None:
        reason, self._reason = self._reason or f"{old} was over", ""
        self.show("")
        self.history.append(Transition(self.world.tick, old, new, reason))
        self.emit(Did.STATE, self.facing, note=f"{new}: {reason}")
