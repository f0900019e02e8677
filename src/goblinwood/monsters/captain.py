"""A monster that gives orders, and whose death matters to the others."""

from dataclasses import replace

from goblinwood import TILE, Arc, Hit, Next, Order, state, tick, wait
from goblinwood.monsters.goblin import Goblin

COMMANDS_WITHIN = 12  # Tiles.
GUARD = 0.3  # The least dot product that its sabre covers.
ORDERS_EVERY = 30  # Ticks.
BELLOW = 1  # Seconds.
LUNGE_FROM = (3, 6)  # Tiles.
SABRE_POINT = Arc(ahead=2.2, high=1.4, knockback=16, heavy=True)
LUNGE, LUNGE_BOOST = 0.3, 4  # Seconds, and times its speed.
LONG_REACH = 3  # Tiles. Such a fighter keeps him at a distance, so it would never get past him.
HEAVY = 2  # Those of this weight or more go in front.


class Captain(Goblin):
    """Orders shields to the front, bows behind and one round the back. Kill it, and they scatter."""

    stats = replace(
        Goblin.stats,
        hp=60,
        speed=3.5,
        sight=8,
        damage=10,
        reach=1.9,
        swing=1.1,
        cooldown=1.3,
        blow_time=0.2,
        hold_time=0.5,
        tracking=True,
        staggers=1,
        bounces=2,
        relights=False,
        weight=1.5,
        width=0.75,
        height=1.625,
    )
    has_given_orders = off_guard = False

    def blocks(self, hit: Hit) -> bool:
        """It turns any blow from the front, but for after one of its own, or after a parry."""
        x, y = self.centre
        on_guard = self.alert and not self.off_guard and self.state not in ("hurt", "order")
        return on_guard and self.faces(hit.x - x, hit.y - y, GUARD)

    @state
    async def trace(self) -> Next:
        while self.alert:
            if not self.has_given_orders and self._squad() and self.body.grounded:
                return self.because("has a squad", self.order)
            if self.world.time % ORDERS_EVERY == 0 and self.has_given_orders:
                self._give_orders()
            self.chase()
            await tick()
            if self.can_attack:
                return self.because(f"in reach, {self.distance_to_hero:.1f} tiles", self.attack)
            if self._can_lunge():
                return self.because("has room to lunge", self.lunge)
        self.has_given_orders = False
        return self.reaction() or self.go_home

    @state
    async def order(self) -> Next:
        self.has_given_orders = True
        self.face_hero()
        self.senses.bark("order")
        self.show("order", BELLOW)
        self._give_orders()
        await wait(BELLOW)
        return self.trace

    @state(armoured=True)
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        wind_up, recovery = self.stats.phases
        await self.wind_up(wind_up)
        with self.striking(seconds=self.stats.blow_time):
            await wait(self.stats.blow_time)
        return await self._drop_guard(recovery)

    @state(armoured=True)
    async def lunge(self) -> Next:
        """No parry turns it: jump, or dash through."""
        self.cooldown.start(self.stats.cooldown + 0.6)
        await self.wind_up(0.55, SABRE_POINT._replace(ahead=LUNGE_FROM[1]))
        with self.striking(SABRE_POINT, LUNGE):
            for _ in self.during(LUNGE):
                self.walk(self.facing, LUNGE_BOOST)
                await tick()
        return await self._drop_guard(0.7)

    @state
    async def dead(self) -> Next:
        for friend in self._squad() if self.has_given_orders else ():
            friend.senses.lose_heart()
        return await super().dead()

    async def _drop_guard(self, seconds: float) -> Next:
        self.off_guard = True
        try:
            await self.recover(seconds)
        finally:
            self.off_guard = False
        return self.trace

    def _can_lunge(self) -> bool:
        ready = self.cooldown.ready and self.body.grounded and self.senses.has_slot and self.sees_hero
        return (
            ready
            and LUNGE_FROM[0] < self.distance_to_hero < LUNGE_FROM[1]
            and abs(self.senses.y - self.y) < TILE
        )

    def _squad(self) -> "list[Captain]":
        return [friend for friend in self.friends(COMMANDS_WITHIN) if friend.stats.teamwork]

    def _give_orders(self) -> None:
        side, flanked = self.away_from_hero, False
        for friend in sorted(self._squad(), key=lambda friend: friend.id):
            if self.sees_hero:
                friend.senses.notice("was given an order", shout=False)
            if friend.ranged:
                friend.senses.take_order(Order.BEHIND, side)
            elif friend.stats.weight >= HEAVY:
                friend.senses.take_order(Order.FRONT, side)
            elif not flanked and friend.stats.reach < LONG_REACH:
                friend.senses.take_order(Order.FLANK, side)
                flanked = True
