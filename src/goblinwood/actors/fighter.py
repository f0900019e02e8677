"""An enemy's attacks and their timing, and what a blow does to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from goblinwood.actors.blow import Arc, Hit, Threat
from goblinwood.actors.core import HURT_URGENCY
from goblinwood.actors.events import TAKEDOWN, Did
from goblinwood.actors.hunter import Hunter, HuntingGround
from goblinwood.actors.poise import Poise
from goblinwood.actors.roamer import BETWEEN_TURNS, DEAD_AHEAD
from goblinwood.actors.senses import Urge
from goblinwood.actors.stats import LEAST_WIND_UP
from goblinwood.engine.grid import overlap
from goblinwood.engine.machine import tick, wait
from goblinwood.engine.units import PACE, TILE, ticks
from goblinwood.level.model import Placement

AMBUSH = 3  # Times the damage, to an enemy that has not noticed the hero.
REPLY = 2  # Times the damage, to one that is dazed by a parry.
DAZE = 1  # Seconds.
PARRY_KNOCKBACK = 5 * PACE
HOLDS_WITH = ticks(0.3)  # Of its wind-up left, it may wait. What follows is always long enough to answer.
CLOSES_TO = 0.7  # The share of its reach, in pursuit.
SLUMP = 0.5  # Seconds.
LONGEST_HELD_SLOT = ticks(1.5)


class Fighter(Hunter):
    _is_base = True

    def __init__(self, world: HuntingGround, placement: Placement) -> None:
        super().__init__(world, placement)
        self.threat: Threat | None = None  # The blow that it is winding up.
        self.__poise = Poise()

    @property
    def can_attack(self) -> bool:
        """Is the hero in reach and in front, the cooldown over, and an attack slot free?"""
        if not (self.cooldown.ready and self.world.squad.has_slot_for(self) and self.in_reach):
            return False
        steady = self.flies or (self.body.grounded and not self.route.flight)
        in_front = self.facing * (self.world.hero.x - self.x) >= -DEAD_AHEAD
        return steady and in_front and not (self._is_startled() or self._is_jostled() or self._is_flanking())

    @property
    def arc(self) -> Arc:
        """Its ordinary blow."""
        stats = self.stats
        return Arc(stats.blow_length, stats.height + 0.25, behind=0.25, knockback=12, heavy=stats.heavy_blow)

    def blocks(self, hit: Hit) -> bool:
        """Called as a blow or a dagger is about to land. True stops it."""
        return False

    async def swing(self) -> None:
        """A whole ordinary attack, timed by its stats."""
        wind_up, recovery = self.stats.phases
        await self.wind_up(wind_up)
        with self.striking(seconds=self.stats.blow_time):
            await wait(self.stats.blow_time)
        await self.recover(recovery)

    async def wind_up(self, seconds: float, arc: Arc | None = None, *, harmless: bool = False) -> None:
        """Play the wind-up, for at least 0.35 s. It uses one of the two attack slots.

        `arc` is where the blow will land; `harmless` says that none will, as before a shot or a spell.
        """
        seconds, arc = max(seconds * self.world.difficulty.tells, LEAST_WIND_UP), arc or self.arc
        self.world.squad.take_slot(self)
        if arc.heavy:
            self.emit(Did.HEAVY_TELL, self.facing)
        self.emit(Did.WIND_UP, self.facing, seconds, self.state)
        self.show("windup", seconds)
        left, held = ticks(seconds), 0 if harmless else ticks(self.stats.hold_time)
        try:
            while left:
                self.threat = None if harmless else Threat(arc, self.world.time + left)
                # Turns cannot come close together, so one is saved for the last moment.
                self.__keep_after_hero(may_turn=left == 1 or left > BETWEEN_TURNS + 1)
                if held and left == HOLDS_WITH and not self.__would_land(arc):
                    held -= 1
                    self._pause_pose()
                else:
                    left -= 1
                await tick()
        finally:
            self.threat = None

    def __keep_after_hero(self, may_turn: bool) -> None:
        stats = self.stats
        if stats.tracking and may_turn:
            self.face_hero()
        is_coming = self.world.hero.body.vx * self.facing < 0
        if (
            stats.pursuit
            and not is_coming
            and (self.senses.x - self.x) * self.facing > stats.reach * TILE * CLOSES_TO
        ):
            self.walk(self.facing, stats.pursuit)

    def __would_land(self, arc: Arc) -> bool:
        hero = self.world.hero
        return hero.can_be_hit and overlap(arc.box(self.x, self.y, self.facing), hero.box)

    @contextmanager
    def striking(self, arc: Arc | None = None, seconds: float = 0) -> Iterator[None]:
        """Inside this block, its blow hurts. Give `seconds` if known, for the animation to fit."""
        self.follow_through(seconds)
        with self.hurting(arc or self.arc, seconds):
            yield
        self.show("")

    def follow_through(self, seconds: float = 0) -> None:
        """Show and sound the strike: a blow lands, or a missile leaves."""
        self.__poise.recover()
        self.emit(Did.SWING, self.facing, note=self.state)
        self.show("strike", seconds)

    async def recover(self, seconds: float) -> None:
        """The opening after a blow."""
        if ticks(seconds):
            self.show("recover", seconds)
            await wait(seconds)

    async def rest(self) -> None:
        """Stand until the cooldown is over."""
        while not self.cooldown.ready:
            if self.cooldown.left > LONGEST_HELD_SLOT:  # Others should not wait out a long rest.
                self.world.squad.free_slot(self)
            await tick()

    def take(self, hit: Hit) -> None:
        if not self.alert:
            hit = hit._replace(damage=hit.damage * AMBUSH)
            self.emit(Did.AMBUSH, hit.direction)
        elif self.world.time < self._dazed_until:
            hit = hit._replace(damage=hit.damage * REPLY)
        super().take(hit)
        if not self.is_dead:
            self.senses.notice("was hit")

    def _is_staggered_by(self, hit: Hit) -> bool:
        return self.__poise.is_broken(self.world.time, self.stats.staggers, self._machine.armoured)

    def _parried(self, direction: int) -> None:
        self._daze(direction, DAZE, "was parried")

    def _daze(self, direction: int, seconds: float, reason: str) -> None:
        """No armour helps against this."""
        self._dazed_until = self.world.time + ticks(seconds)
        self.knock = direction * PARRY_KNOCKBACK / self.stats.weight
        self._knock_ends = self._dazed_until
        self._interrupt(self.hurt, HURT_URGENCY, reason)
        self.show("dazed")

    def _blocked(self) -> None:
        """Its guard has stopped a blow."""

    def _bounced_on(self) -> None:
        if 0 < self.stats.bounces <= self.__poise.count_bounce(self.world.time) and not self.is_dead:
            self.senses.urge = Urge.COUNTER

    def _taken_down(self, hit: Hit) -> None:
        self.hp = 0
        self.emit(Did.TAKEDOWN, hit.direction)
        self._die(hit._replace(source=TAKEDOWN))
        self.body.vx = self.body.vy = 0.0
        self._slumps_until = self.world.time + ticks(SLUMP)
        self.show("taken_down", SLUMP)

    def _on_transition(self, old: str, new: str) -> None:
        super()._on_transition(old, new)
        self.world.squad.free_slot(self)
