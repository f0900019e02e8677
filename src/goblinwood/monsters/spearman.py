"""Its attack is chosen by how the hero is coming: walking, running, jumping, or already too near."""

from dataclasses import replace

from goblinwood import TILE, Arc, Next, overlap, state, tick, wait
from goblinwood.monsters.goblin import Goblin

INSIDE = 1.1  # Tiles. Nearer than this, the point is past him.
POINT = Arc(ahead=2.6, behind=-INSIDE, high=1.6, knockback=18)
OVERHEAD = Arc(ahead=1.6, behind=1.3, high=4, low=-1.3, knockback=12)
BUTT = Arc(ahead=INSIDE + 0.3, behind=INSIDE, high=1.5, knockback=20)
SHOVE_TELL, SHOVE = 0.5, 0.35  # Seconds.
TELL, LONGEST_BRACE, UP_THRUST = 0.35, 1.2, 0.35  # Seconds.
BRACES_FROM = 7.5  # Tiles.
RUNNING = 1.6  # Pixels a tick.
JUMPED_AT = 4.5 * TILE


class Spearman(Goblin):
    """Thrusts from beyond the sword's reach, braces against a runner, and stabs upward at a jumper."""

    stats = replace(
        Goblin.stats,
        hp=40,
        sight=9,
        damage=10,
        reach=3,
        strike=3.3,
        swing=1,
        cooldown=1.4,
        blow_time=0.2,
        staggers=1,
        tracking=True,
        height=1.375,
    )

    @state
    async def trace(self) -> Next:
        while self.alert:
            if self.sees_hero and self.distance_to_hero < INSIDE + 0.7 and self.face_hero():
                self.walk(self.away_from_hero, 1.5, backward=True)
            else:
                self.chase()
            await tick()
            if self._may_strike() and self._is_jumped_at():
                return self.because("he is jumping at it", self.counter)
            if self._may_strike() and self._is_run_at():
                return self.because("he is running at it", self.brace)
            if self.can_attack and self.distance_to_hero > INSIDE:
                return self.because(f"in reach, {self.distance_to_hero:.1f} tiles", self.attack)
            if self._may_strike() and overlap(self.world.hero.box, BUTT.box(self.x, self.y, self.facing)):
                return self.because("he is inside its point", self.shove)
        return self.reaction() or self.go_home

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        (wind_up, recovery), point = self.stats.phases, POINT._replace(ahead=self.stats.blow_length)
        await self.wind_up(wind_up, point)
        with self.striking(point, self.stats.blow_time):
            await wait(self.stats.blow_time)
        await self.recover(recovery)
        return self.trace

    @state(armoured=True)
    async def brace(self) -> Next:
        """It sets the spear, and holds it there for as long as he keeps coming."""
        self.cooldown.start(self.stats.cooldown)
        self.senses.bark("brace")
        await self.wind_up(TELL, POINT)
        with self.striking(POINT):
            for age in self.during(LONGEST_BRACE):
                await tick()
                if self._is_jumped_at():
                    return self.because("he jumped", self.counter)
                if age > 15 and not self._is_run_at():
                    break
        await self.recover(0.4)
        return self.trace

    @state(armoured=True)
    async def counter(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.wind_up(TELL, OVERHEAD)
        with self.striking(OVERHEAD, UP_THRUST):
            await wait(UP_THRUST)
        await self.recover(0.45)
        return self.trace

    @state(armoured=True)
    async def shove(self) -> Next:
        """It barges him off with the shaft. This is slow, so he still has time for a cut or two."""
        self.cooldown.start(self.stats.cooldown)
        await self.wind_up(SHOVE_TELL, BUTT)
        with self.striking(BUTT, SHOVE):
            await wait(SHOVE)
        await self.recover(0.45)
        return self.trace

    def _may_strike(self) -> bool:
        return self.cooldown.ready and self.body.grounded and self.on_screen and self.senses.has_slot

    def _is_run_at(self) -> bool:
        hero = self.world.hero
        coming = self.sees_hero and self.faces(hero.x - self.x, 0) and -self.facing * hero.body.vx > RUNNING
        return (
            coming and INSIDE < self.distance_to_hero <= BRACES_FROM and abs(self.senses.y - self.y) <= TILE
        )

    def _is_jumped_at(self) -> bool:
        hero = self.world.hero
        gap, up = hero.x - self.x, self.y - hero.y
        coming = abs(gap) < TILE or (abs(gap) <= JUMPED_AT and gap * hero.body.vx < 0)
        return (
            coming
            and not hero.body.grounded
            and TILE / 2 < up < 5 * TILE
            and abs(self.senses.y - self.y) <= TILE
        )
