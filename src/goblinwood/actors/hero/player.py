"""The hero, as the world meets him: what hurts him, hides him and moves him about."""

from collections.abc import Callable
from typing import cast

from goblinwood.actors.blow import Hit
from goblinwood.actors.core import HANGING, HURT_URGENCY
from goblinwood.actors.events import Did
from goblinwood.actors.hero import parry
from goblinwood.actors.hero.buttons import DOWN, UP
from goblinwood.actors.hero.cuts import DOWN_CUT
from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.hero.footsteps import Feet
from goblinwood.actors.hero.motor import RUN, SNEAK
from goblinwood.actors.hero.safe_ground import SafeGround
from goblinwood.actors.hero.states import DAGGERS, HeroStates
from goblinwood.actors.progress import HEART, Start
from goblinwood.actors.stats import Stats
from goblinwood.actors.surroundings import Surroundings
from goblinwood.ai.scent import Trail
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.cells import HAZARD
from goblinwood.engine.grid import Box
from goblinwood.engine.machine import Next, StateError, tick
from goblinwood.engine.units import PACE, TILE, ticks
from goblinwood.level.model import Placement

HANGS_AT_LEAST = 0.6  # Seconds in a trap.
MERCY = 1  # Seconds unhurtable after a blow.
HURT_HOP = 2.2  # Pixels a tick.
CROUCHED_HEIGHT = 14  # Pixels.
LOOK_DOWN = 12 * TILE  # How far below him enemies look for the floor that he will land on.


class Player(HeroStates):
    """Where the hero starts. A map has exactly one."""

    stats = Stats(hp=5 * HEART, speed=RUN / PACE, damage=8, height=1.5, sprite="hero")

    def __init__(
        self, world: Surroundings, placement: Placement, start: Start, at: tuple[int, int] | None = None
    ) -> None:
        """`at` is a checkpoint's place. If he would fall to harm from there, he starts on ground near it."""
        super().__init__(world, placement, start)
        self.body.place(*(at or (placement.x, placement.y)), drop=TILE)
        self._safe_ground = SafeGround(self.body, fallback=(placement.x, placement.y))
        if at and not (self.body.deck or world.ground.is_safe_below(self.body.box)):
            self.body.place(*self._safe_ground.place, drop=TILE)
        self.hearts, self.no_damage = start.hearts, start.no_damage
        self.hp = self.max_hp if start.hp is None else min(start.hp, self.max_hp)
        self.footsteps: Stimulus | None = None  # While he runs.
        self.in_dark = world.is_dark(*self.centre)
        self.trail = Trail()
        self.footing = self.x, self.y  # The floor that he is on, or over.
        self._covered_until = self.unhurtable_until = -1
        self.softeners: list[Callable[[Hit], Hit]] = []  # Each may change a blow before he takes it.
        self._feet = Feet(self, self.motor)
        self.slowed_by = ""  # The sheet to draw over him while he is slowed.
        self._muffled_until = self._veiled_until = -1
        self._ring_seen: tuple[int, tuple[int, int] | None] = -1, None  # With its tick.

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
    def dashing(self) -> bool:
        return bool(self.motor.dashing)

    @property
    def ring_in_reach(self) -> tuple[int, int] | None:
        """For the picture. Every ring on the screen asks, so it is worked out once a tick."""
        if self._ring_seen[0] != self.world.tick:
            self._ring_seen = self.world.tick, self.motor.ring or self.motor.ring_in_reach()
        return self._ring_seen[1]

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
        body = self.body
        height = CROUCHED_HEIGHT if self.motor.crouching else body.height
        return body.x - body.half, body.y - height, body.x + body.half, body.y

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
            if not isinstance(hit := soften(hit), Hit):
                advice = "`return hit`, or `return hit._replace(damage=1)`"
                raise StateError(f"soften must return a Hit: {advice}.", cast("Next", soften))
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
