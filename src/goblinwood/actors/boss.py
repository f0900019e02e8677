"""What bosses share: phases, a repertoire of attacks, and the moves that only something huge makes."""

import inspect
from abc import abstractmethod
from collections.abc import Iterable
from math import inf
from typing import ClassVar, cast

from goblinwood.actors.appearance import Appearance, Debris
from goblinwood.actors.blow import Arc, Hit
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did
from goblinwood.actors.missiles import Missile
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.body import GRAVITY
from goblinwood.engine.machine import Next, StateError, is_state, state, tick, wait
from goblinwood.engine.units import TICKS_PER_SECOND, TILE

ROAR, DAZE = 1.4, 1.8  # Seconds.
HASTE = 0.12  # Each phase takes this share off its tells and its pauses.
LONGEST_CHARGE = 3  # Seconds.
SQUARE_UP = 0.1  # Seconds to turn and face the hero before any tell.


class Shockwave(Missile):
    """Runs along the floor. The sword does nothing to it: jump."""

    size = (10, 12)
    gravity = GRAVITY
    speed = 9
    lifetime = 2.2
    parried = False
    appearance = Appearance(trail=Debris.PEBBLES)

    def land(self) -> None:
        if self.body.wall:
            super().land()


class Boss(Enemy):
    """Sleeps until it sees the hero, never loses him after that, and is never staggered."""

    _is_base = True
    boss = True
    phases: ClassVar[tuple[float, ...]] = ()  # The shares of health at which it enters its later phases.
    phase = 0  # From 1, once it is awake.

    @abstractmethod
    def repertoire(self) -> list[Next]:
        """The attacks that suit its phase and the distance to the hero."""

    def settle(self) -> None:
        super().settle()
        self.senses.heeds = self._is_woken_by

    @state
    async def idle(self) -> Next:
        await self.stand(pose="" if self.phase else "sleep")
        return self.reaction() or self.idle

    @state
    async def trace(self) -> Next:
        while self.alert:
            if self.phase < 1 + sum(self.hp <= share * self.max_hp for share in self.phases):
                return self.because("woke" if not self.phase else "is badly hurt", self.roar)
            self.chase()
            await tick()
            is_steady = self.flies or (self.body.grounded and not self.route.flight)
            if self.cooldown.ready and is_steady and self.on_screen:
                return self.because("is ready", self.attack)
        return self.reaction() or self.go_home

    @state
    async def attack(self) -> Next:
        """Face the hero, and pick an attack other than the last."""
        await wait(SQUARE_UP)
        while not self.face_hero():
            await tick()
        recent = [change.new for change in self.history if change.old == "attack"][-1:]
        choices = self._choices()
        choice = self.world.rng.choice([move for move in choices if move.__name__ not in recent] or choices)
        return self.because(f"phase {self.phase}, {self.distance_to_hero:.1f} tiles", choice)

    @state
    async def roar(self) -> Next:
        self.phase += 1
        self.emit(Did.ROAR, value=self.phase)
        self.show("roar", ROAR)
        await wait(ROAR)
        return self.trace

    @state
    async def dazed(self) -> Next:
        """The best opening that it gives."""
        self.show("dazed")
        await wait(DAZE)
        return await self.regroup(0)

    def hurried(self, seconds: float) -> float:
        return seconds * (1 - HASTE * max(self.phase - 1, 0))

    async def regroup(self, recovery: float) -> Next:
        """End an attack. A boss's cooldown is the pause between one attack and the next."""
        await self.recover(recovery)
        self.cooldown.start(self.hurried(self.stats.cooldown))
        return self.trace

    async def strike_with(self, arc: Arc, tell: float, active: float = 0.15) -> None:
        await self.wind_up(self.hurried(tell), arc)
        with self.striking(arc, active):
            await wait(active)

    async def rush(self, arc: Arc, tell: float, boost: float) -> bool:
        """Charge straight ahead. True if it crashed."""
        await self.wind_up(self.hurried(tell), arc._replace(ahead=arc.ahead + 3))
        with self.striking(arc):
            for _ in self.during(LONGEST_CHARGE):
                if not self.walk(self.facing, boost):
                    self.emit(Did.SLAM, self.facing)
                    return True
                await tick()
        return False

    async def leap_onto_hero(self, arc: Arc, tell: float, air_time: float) -> None:
        """It aims as it takes off, and hurts only on the way down."""
        await self.wind_up(self.hurried(tell), harmless=True)
        body, time = self.body, air_time * TICKS_PER_SECOND
        body.vx, body.vy = (self.senses.x - self.x) / time, -GRAVITY * time / 2
        self.follow_through(air_time)
        while body.vy < 0:
            await tick()
        with self.hurting(arc):
            while not body.grounded:
                await tick()
        self.emit(Did.SLAM)

    def send_shockwave(self, direction: int, ahead: float = 1) -> None:
        x = self.x + direction * ahead * TILE
        if self.world.grid.is_clear(*self.centre, x, self.y - 1):
            Shockwave.roll(self, x, direction)

    def think(self) -> None:
        if self.alert and not self.world.hero.is_dead:
            self.senses.notice(self.senses.reason)
            self.senses.stay_alert()
        super().think()

    def _choices(self) -> list[Next]:
        """Its repertoire. A mistake in it would otherwise fail later, far from the line that made it."""
        given: object = self.repertoire()
        moves = list(given) if isinstance(given, Iterable) else [given] * (given is not None)
        choices = list(filter(is_state, moves))
        if choices and len(choices) == len(moves):
            return choices
        for called in filter(inspect.iscoroutine, moves):
            called.close()
        advice = "Each is a method marked @state, with no brackets, as in `return [self.bite, self.leap]`."
        wanted = "only states" if moves else "at least one attack"
        raise StateError(f"repertoire must return {wanted}. {advice}", cast("Next", self.repertoire))

    def _is_woken_by(self, stimulus: Stimulus) -> bool:
        """It sleeps through noises. Only what fills the whole room wakes it, such as an arena's gates."""
        return bool(self.phase) or self.disturbed or self.senses.memory.curious or stimulus.strength == inf

    def _is_staggered_by(self, hit: Hit) -> bool:
        return False
