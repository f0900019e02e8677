"""The hero's states: which one the buttons ask for, and what he does in each. His motor moves him."""

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.events import Did
from goblinwood.actors.hero import handbell, parry
from goblinwood.actors.hero.buttons import ATTACK, DOWN, LEFT, PARRY, RIGHT, THROW, UP
from goblinwood.actors.hero.cuts import (
    AIR_CUT,
    CHAINS_AFTER,
    CHARGES_IN,
    COMBO,
    COMBO_WINDOW,
    CUTTING_PACE,
    DOWN_CUT,
    HELD_CUT,
    UP_CUT,
    Cut,
)
from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.hero.motor import BUFFER, Motor
from goblinwood.actors.progress import CLEAVE, TOLL, Start
from goblinwood.actors.surroundings import Surroundings
from goblinwood.engine.machine import Next, state, tick, wait
from goblinwood.engine.units import TICKS_PER_SECOND, ticks
from goblinwood.level.model import Placement

DAGGERS = 3
THROW_TIME, TAKEDOWN_TIME = 0.2, 0.35  # Seconds.
HANGS_AT_LEAST = 0.6  # Seconds in a trap.


class HeroStates(MonsterCore):
    _is_base = True

    def __init__(self, world: Surroundings, placement: Placement, start: Start) -> None:
        super().__init__(world, placement)
        self.daggers = DAGGERS
        self.motor = Motor(self.body, self.facing)
        self.pressed = 0  # The buttons that went down since he last moved.
        self._guard = parry.Guard()
        self._is_rooted = False  # He can neither move nor dash.
        self.has_won = False
        self._attack_until = self._throw_until = self._parry_until = self._combo_until = -1
        self._combo = 0
        self.bell = handbell.Handbell() if TOLL in start.moves else None
        self.charge = 0  # Ticks for which he has held attack, if he has the held cut.
        self._can_cleave, self._cleave_until, self._toll_until = CLEAVE in start.moves, -1, -1

    # Standing, running, crouching, jumping, falling, sliding, climbing and dashing differ only in how they
    # look: the motor does the moving. Each lasts until he does something else.

    @state
    async def idle(self) -> Next:
        return await self._carry_on()

    @state
    async def run(self) -> Next:
        return await self._carry_on()

    @state
    async def crouch(self) -> Next:
        return await self._carry_on()

    @state
    async def jump(self) -> Next:
        return await self._carry_on()

    @state
    async def fall(self) -> Next:
        return await self._carry_on()

    @state
    async def wall_slide(self) -> Next:
        return await self._carry_on()

    @state
    async def climb(self) -> Next:
        return await self._carry_on()

    @state
    async def rope(self) -> Next:
        return await self._carry_on()

    @state
    async def dash(self) -> Next:
        return await self._carry_on()

    @state
    async def attack(self) -> Next:
        cut, self._attack_until, self._cleave_until = self._choose_cut(), -1, -1
        self.motor.pace, self.motor.can_turn = CUTTING_PACE, False
        try:
            await self._phase(f"{cut.name}_windup", cut.wind_up)
            if not self.motor.dashing:
                self.emit(Did.SWING, self.facing, note=cut.name)
                with self.hurting(cut.arc):
                    await self._phase(f"{cut.name}_strike", cut.active)
            # A press at any time during a cut asks for the next one.
            again = self._attack_until >= 0
            chains = cut not in (COMBO[-1], HELD_CUT)
            self.show(f"{cut.name}_recover", cut.recover / TICKS_PER_SECOND)
            for age in range(cut.recover):
                again = again or self._attack_until >= self.world.time
                if self.motor.dashing or self._wants_parry() or (again and chains and age >= CHAINS_AFTER):
                    break
                await tick()
        finally:
            self.motor.pace, self.motor.can_turn = 1.0, True
        self._combo_until = self.world.time + ticks(COMBO_WINDOW)
        return (
            self.attack
            if again and chains and not (self.motor.dashing or self._wants_parry())
            else self._next_move()
        )

    @state
    async def throw(self) -> Next:
        self.daggers, self._throw_until = self.daggers - 1, -1
        self.emit(Did.THROW, self.facing)
        Dagger.throw(self, upward=bool(self.motor.held & UP))
        self.show("throw", THROW_TIME)
        await wait(THROW_TIME)
        return self._next_move()

    @state
    async def parry(self) -> Next:
        """For a moment he turns a blow from the front. If none comes, he is left open."""
        self._parry_until = -1
        self._guard.raise_at(self.world.time)
        self.emit(Did.GUARD, self.facing)
        self.show("parry", parry.WINDOW)
        self._is_rooted = True
        try:
            await wait(parry.WINDOW)
            if not self._guard.has_turned:
                self.show("parry_miss", parry.OPEN_AFTER_MISS)
                await wait(parry.OPEN_AFTER_MISS)
        finally:
            self._is_rooted = False
            self._guard.lower()
        return self._next_move()

    @state
    async def toll(self) -> Next:
        """Combat sees to what the sound does."""
        self._toll_until, self.motor.pace = -1, 0.0
        try:
            self.show("toll", handbell.LIFT + handbell.RING_OUT)
            await wait(handbell.LIFT)
            if self.bell:
                self.bell.rang_at = self.world.time
            self.emit(Did.TOLL, self.facing)
            await wait(handbell.RING_OUT)
        finally:
            self.motor.pace = 1.0
        return self._next_move()

    @state
    async def takedown(self) -> Next:
        self.show("takedown" if self.body.grounded else "takedown_air", TAKEDOWN_TIME)
        self.motor.pace = 0.0
        try:
            await wait(TAKEDOWN_TIME)
        finally:
            self.motor.pace = 1.0
        self._attack_until = -1
        return self._next_move()

    @state
    async def cheer(self) -> Next:
        while True:
            if self.body.grounded:
                self.hold("cheer")
            await tick()

    @property
    def is_charged(self) -> bool:
        return self.charge >= ticks(CHARGES_IN)

    def press(self, buttons: int) -> None:
        """Take this tick's buttons. Presses made during a freeze are kept until it ends."""
        if self.is_dead or self.has_won:
            buttons = 0
        new = buttons & ~self.motor.held
        self.pressed |= new
        self.motor.press(buttons)
        if new & ATTACK:
            self._attack_until = self.world.time + 1 + BUFFER
        if new & PARRY and buttons & UP and self.bell and self.bell.readiness(self.world.time) == 1:
            self._toll_until = self.world.time + 1 + BUFFER
        elif new & PARRY:
            self._parry_until = self.world.time + 1 + BUFFER
        if new & THROW:
            self._throw_until = self.world.time + 1 + BUFFER

    async def _carry_on(self) -> Next:
        while (following := self._next_move()).__name__ == self.state:
            await tick()
        return following

    def _charge_cut(self) -> None:
        if self.motor.held & ATTACK:
            self.charge += 1
            if self.charge == ticks(CHARGES_IN):
                self.emit(Did.CHARGE, self.facing)
            return
        if self.is_charged:
            self._attack_until = self._cleave_until = self.world.time + 1 + 2 * BUFFER
        self.charge = 0

    def _wants_parry(self) -> bool:
        return self._parry_until >= self.world.time

    def _next_move(self) -> Next:
        motor, now = self.motor, self.world.time
        self._reason = "the player's move"
        if motor.dashing:
            return self.dash
        if self._wants_parry():
            return self.parry
        if self._toll_until >= now:
            return self.toll
        if self._attack_until >= now:
            return self.attack
        if self._throw_until >= now and self.daggers:
            return self.throw
        if motor.ring or self.body.hanging:
            return self.rope
        if self.body.climbing:
            return self.climb
        if self.body.vy < 0:
            return self.jump
        if not self.body.grounded:
            return self.wall_slide if motor.sliding else self.fall
        return self.crouch if motor.crouching else self.run if self.body.vx else self.idle

    def _choose_cut(self) -> Cut:
        held, airborne = self.motor.held, not self.body.grounded or self.body.vy < 0 or self.body.climbing
        if way := (held & RIGHT > 0) - (held & LEFT > 0):
            self.motor.facing = way
        if self.motor.sliding:
            self.motor.facing *= -1  # Away from the wall.
        self.facing = self.motor.facing
        if self._cleave_until >= self.world.time:
            self._combo = 0
            return HELD_CUT
        if held & UP or airborne:
            self._combo = 0
            return UP_CUT if held & UP else DOWN_CUT if held & DOWN else AIR_CUT
        index = self._combo if self.world.time <= self._combo_until else 0
        self._combo = (index + 1) % len(COMBO)
        return COMBO[index]

    async def _phase(self, pose: str, length: int) -> None:
        """One part of a cut. A dash cancels it."""
        self.show(pose, length / TICKS_PER_SECOND)
        for _ in range(length):
            if not self.motor.dashing:
                await tick()
