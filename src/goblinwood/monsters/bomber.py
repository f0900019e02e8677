"""Aiming where the hero is going, and a search of its own."""

from dataclasses import replace

from goblinwood import TILE, Bomb, Next, state, ticks, wait
from goblinwood.monsters.archer import Archer

FLIGHT, THROW = 0.65, 0.15  # Seconds.
FURTHEST, NEAREST = 10 * TILE, 2.5 * TILE  # Of a throw. Any nearer, and it would be in the blast.
FLUSHES_WITHIN = 4  # Tiles from where it lost him.


class Grenade(Bomb):
    """It hurts whoever is near, and the sword knocks it away still lit."""

    FUSE = 0.45
    friendly_fire = True


class Bomber(Archer):
    """Lobs a bomb where the hero is going, and into the bush where he hides. It hurts goblins too."""

    stats = replace(
        Archer.stats, sight=10, view_angle=160, reach=10, swing=0.9, cooldown=1.9, damage=10, width=0.75
    )

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        self.gave_ground = False
        await self.wind_up(self.stats.phases[0], harmless=True)
        hero = self.world.hero
        ahead = hero.body.vx * ticks(FLIGHT + Grenade.FUSE) if self.sees_hero else 0
        await self._throw(self.senses.x + ahead, self.senses.y)
        return self.trace

    @state
    async def search(self) -> Next:
        """With a hiding place near its lead, it does not trouble to look."""
        bushes = self.world.hiding_places(self.senses.x, self.senses.y, FLUSHES_WITHIN)
        in_range = bushes and NEAREST < abs(bushes[0][0] - self.x) <= FURTHEST
        if in_range and self.cooldown.ready and self.on_screen and self.senses.has_slot and self.senses.lead:
            self.cooldown.start(2 * self.stats.cooldown)
            self.face(1 if bushes[0][0] > self.x else -1)
            self.senses.bark("flush")
            await self.wind_up(2 * self.stats.phases[0], harmless=True)
            await self._throw(*bushes[0])
            await wait(FLIGHT + Grenade.FUSE)
        return await super().search()

    async def _throw(self, x: float, y: float) -> None:
        across = max(-FURTHEST, min(x - self.x, FURTHEST))
        if abs(across) < NEAREST and abs(y - self.y) < NEAREST:
            across = NEAREST * (1 if across > 0 else -1 if across < 0 else self.facing)
        if self.on_screen:
            self.follow_through(THROW)
            Grenade.lob(self, self.x + across, y, FLIGHT)
            await wait(THROW)
            await self.recover(self.stats.phases[1])
