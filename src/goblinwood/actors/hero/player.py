"""The hero. His motor moves him; his states say what he is doing, and swing his sword."""

from collections.abc import Callable

from goblinwood.actors.blow import Hit
from goblinwood.actors.core import HANGING, HURT_URGENCY, MonsterCore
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
from goblinwood.actors.hero.footsteps import Feet
from goblinwood.actors.hero.motor import BUFFER, RUN, SNEAK, Motor
from goblinwood.actors.hero.safe_ground import SafeGround
from goblinwood.actors.progress import CLEAVE, HEART, TOLL, Start
from goblinwood.actors.stats import Stats
from goblinwood.actors.surroundings import Surroundings
from goblinwood.ai.scent import Trail
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.cells import HAZARD
from goblinwood.engine.grid import Box
from goblinwood.engine.machine import Next, state, tick, wait
from goblinwood.engine.units import PACE, TICKS_PER_SECOND, TILE, ticks
from goblinwood.level.model import Placement

DAGGERS = 3
THROW_TIME, TAKEDOWN_TIME = 0.2, 0.35  # Seconds.
HANGS_AT_LEAST = 0.6  # Seconds in a trap.
MERCY = 1  # Seconds unhurtable after a blow.
HURT_HOP = 2.2  # Pixels a tick.
CROUCHED_HEIGHT = 14  # Pixels.
LOOK_DOWN = 12 * TILE  # How far below him enemies look for the floor that he will land on.


class Player(MonsterCore):
    """Where the hero starts. A map has exactly one."""

    stats = Stats(hp=5 * HEART, speed=RUN / PACE, damage=8, height=1.5, sprite="hero")

    def __init__(
        self, world: Surroundings, placement: Placement, start: Start, at: tuple[int, int] | None = None
    ) -> None:
        """`at` is a checkpoint's place. If he would fall to harm from there, he starts on ground near it."""
        super().__init__(world, placement)
        self.body.place(*(at or (placement.x, placement.y)), drop=TILE)
        self._safe_ground = SafeGround(self.body, fallback=(placement.x, placement.y))
        if at and not (self.body.deck or world.ground.is_safe_below(self.body.box)):
            self.body.place(*self._safe_ground.place, drop=TILE)
        self.hearts, self.no_damage = start.hearts, start.no_damage
        self.hp = self.max_hp if start.hp is None else min(start.hp, self.max_hp)
        self.daggers = DAGGERS
        self.motor = Motor(self.body, self.facing)
        self.pressed = 0  # The buttons that went down since he last moved.
        self.footsteps: Stimulus | None = None  # While he runs.
        self.in_dark = world.is_dark(*self.centre)
        self.trail = Trail()
        self._guard = parry.Guard()
        self._is_rooted = False  # He can neither move nor dash.
        self.footing = self.x, self.y  # The floor that he is on, or over.
        self._covered_until = self.unhurtable_until = -1
        self.softeners: list[Callable[[Hit], Hit]] = []  # Each may change a blow before he takes it.
        self._feet = Feet(self, self.motor)
        self.has_won = False
        self.slowed_by = ""  # The sheet to draw over him while he is slowed.
        self._attack_until = self._throw_until = self._parry_until = self._combo_until = -1
        self._combo = 0
        self.bell = handbell.Handbell() if TOLL in start.moves else None
        self.charge = 0  # Ticks for which he has held attack, if he has the held cut.
        self._can_cleave, self._cleave_until, self._toll_until = CLEAVE in start.moves, -1, -1
        self._muffled_until = self._veiled_until = -1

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
    def max_hp(self) -> float:
        extra = self.world.difficulty.hearts
        return max(self.stats.hp + (self.hearts + extra) * HEART, min(self.stats.hp, HEART))

    @property
    def crouching(self) -> bool:
        return self.motor.crouching

    @property
    def pressed_up(self) -> bool:
        """Up went down on this tick, and not to aim a cut."""
        return bool(self.pressed & UP) and not self.blow

    @property
    def can_listen(self) -> bool:
        return self.body.grounded and self.state in ("idle", "run", "crouch", "climb") and not self.knock

    @property
    def cuts_down(self) -> bool:
        return self.blow is not None and self.blow.arc is DOWN_CUT.arc

    @property
    def is_charged(self) -> bool:
        return self.charge >= ticks(CHARGES_IN)

    @property
    def dashing(self) -> bool:
        return bool(self.motor.dashing)

    @property
    def ring_in_reach(self) -> tuple[int, int] | None:
        return self.motor.ring or self.motor.ring_in_reach()

    @property
    def is_muffled(self) -> bool:
        return self._muffled_until >= self.world.time

    @property
    def has_cover(self) -> bool:
        return self._covered_until >= self.world.time

    @property
    def hidden(self) -> bool:
        """Crouched in water, or in cover such as a bush. He may throw from there, or cut."""
        is_veiled = self._veiled_until >= self.world.time
        return is_veiled or (self.motor.crouching and (self.has_cover or self.body.in_water))

    @property
    def makes_ripples(self) -> bool:
        """He is wading or sinking, and not creeping. He can jump out of water without a ripple."""
        body, creeps = self.body, self.motor.held & DOWN and not self.motor.dashing
        is_quiet = creeps or self.is_dead or body.vy < 0
        return body.in_water and not is_quiet and abs(body.vx) + body.vy > SNEAK

    @property
    def can_be_hit(self) -> bool:
        return not (
            self.is_dead or self.has_won or self.motor.dashing or self.world.time < self.unhurtable_until
        )

    @property
    def box(self) -> Box:
        left, top, right, bottom = self.body.box
        return left, bottom - CROUCHED_HEIGHT if self.motor.crouching else top, right, bottom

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

    def turn(self, way: int) -> None:
        self.facing = self.motor.facing = way

    def listen(self, buttons: int) -> int:
        """Take this tick's buttons during a talk, and give the new ones. None of them moves him."""
        new, self.motor.held = buttons & ~self.motor.held, buttons
        self.body.vx = 0.0
        return new

    def think(self) -> None:
        if not self.is_dead:
            self.motor.steer(stunned=self.state == "hurt" or bool(self.knock) or self._is_rooted)
            if self.motor.did:
                self.emit(self.motor.did, self.motor.facing)
            if not self.blow:
                self.facing = self.motor.facing
            if self._can_cleave:
                self._charge_cut()
        super().think()

    def move(self) -> None:
        super().move()
        body, self.footsteps = self.body, None
        if self.is_dead:
            return
        if self.cuts_down and self._cuts_hazard():
            self.connect()
        self._feet.splash()
        if body.touching_hazard:
            self._rescue()
        elif body.grounded:
            self.footing, self.footsteps = (body.x, body.y), self._feet.tread(self.is_muffled)
            self._safe_ground.update()
        else:
            floor = body.floor_within(LOOK_DOWN)
            self.footing = self.footing if floor is None else (body.x, floor)
        self.in_dark = self.world.is_dark(*self.centre)
        self.trail.update(self.world.time, (body.x, body.y) if body.grounded else None)

    def take(self, hit: Hit) -> None:
        self.unhurtable_until = self.world.time + ticks(MERCY)
        self.motor.let_go()
        self.body.vy = min(self.body.vy, -HURT_HOP)
        self.motor.stop()
        self.charge, hit = 0, hit._replace(damage=hit.damage * self.world.difficulty.harm)
        for soften in () if self.no_damage else self.softeners:
            hit = soften(hit)
        super().take(hit._replace(damage=0) if self.no_damage else hit)
        if self.is_dead:
            self.world.finish("dead")

    def connect(self) -> None:
        """His blow has met something. A downward cut bounces him off it."""
        if self.blow and self.blow.arc is DOWN_CUT.arc and self.id not in self.blow.struck:
            self.blow.struck.append(self.id)
            self.motor.bounce()
            self.emit(Did.BOUNCE)

    def parries(self, x: float) -> bool:
        """Meet a blow that comes from `x`, and say whether he turns it."""
        if not self._guard.covers(self.world.time, (x - self.x) * self.facing):
            return False
        self._guard.has_turned = True
        self.emit(Did.PARRY, self.facing)
        self.show("parry_hit", parry.FLOURISH)
        return True

    def finish_takedown(self) -> None:
        if self.state == "attack":
            self._interrupt(self.takedown, HURT_URGENCY, "the player's move")

    def place(self, x: int, y: int) -> None:
        """Put him at the nearest place with room."""
        self.body.place(x, y, drop=TILE)
        self.motor.stop()
        self.knock, self.footing = 0.0, (self.x, self.y)

    def pass_to(self, x: int, y: int) -> None:
        """Send him through a passage."""
        self.emit(Did.PASS)
        self.place(x, y)
        self._safe_ground = SafeGround(self.body, fallback=self._safe_ground.place)
        self.pressed = 0  # Or the other side would send him back.
        self.emit(Did.PASS)

    def slow(self, seconds: float, sheet: str = "") -> None:
        """For a time he goes no faster than he creeps, and cannot dash."""
        self.motor.slowed, self.motor.dashing, self.slowed_by = ticks(seconds), 0, sheet

    def give_cover(self) -> None:
        """Until the end of the next tick, crouching hides him."""
        self._covered_until = self.world.time + 1

    def muffle(self) -> None:
        """Until the end of the next tick, his feet make no noise on dry ground."""
        self._muffled_until = self.world.time + 1

    def veil(self, seconds: float) -> None:
        """Hide him, whatever he does."""
        self._veiled_until = self.world.time + ticks(seconds)

    def return_daggers(self) -> None:
        self.daggers = DAGGERS
        self.world.missiles[:] = [each for each in self.world.missiles if not isinstance(each, Dagger)]

    def win(self) -> None:
        """End the level."""
        self.has_won = True
        self.world.finish("exit")
        self._interrupt(self.cheer, HURT_URGENCY, "reached the exit")

    def vanish(self) -> None:
        """The hero's body stays where it fell."""

    async def _hang(self, seconds: float) -> Next:
        """Attack cuts him down sooner."""
        self.motor.stop()
        self.show(HANGING)
        self._is_rooted = True
        try:
            for age in range(ticks(seconds)):
                if age >= ticks(HANGS_AT_LEAST) and self._attack_until >= self.world.time:
                    break
                await tick()
        finally:
            self._is_rooted = False
        return self._next_move()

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

    def _cuts_hazard(self) -> bool:
        body = self.body
        left, _, right, bottom = body.box
        depth = round(DOWN_CUT.arc.low * TILE) - TILE // 2  # Spikes stand about half a cell high.
        floor = body.floor_within(depth)
        return bool(
            body.grid.bits_in(left, bottom, right, bottom + depth if floor is None else floor + 1) & HAZARD
        )

    def _rescue(self) -> None:
        """A hazard or a pit costs a heart, and puts him back on the last safe ground."""
        in_pit = self.body.y > self.body.grid.height
        if not self.has_won:
            self.take(Hit(HEART, "pit" if in_pit else "hazard", *self.centre, direction=0))
            self.world.freeze(ticks(0.2))
        if not self.is_dead:
            self.place(*self._safe_ground.place)
            self.emit(Did.RESCUE)
