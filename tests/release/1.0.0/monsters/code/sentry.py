"""Every hook, written again. Its reasons put what it knows into the trace."""

from goblinwood import TILE, Arc, Enemy, Hit, MonsterCore, Next, Player, Progress, Stats, state, tick, wait

SWEEP = Arc(ahead=2, high=1.5, behind=0.5, low=0.25, power=1.5, knockback=14)


class Sentry(Enemy):
    """Walks its beat, blocks some blows, and sweeps with a pole."""

    stats = Stats(
        hp=60,
        speed=3.5,
        stroll=0.5,
        turn=0.2,
        jump=3,
        leap=3,
        step=0.75,
        weight=1.5,
        sight=6,
        view_angle=140,
        hearing=1.5,
        keenness=1.5,
        damage=4,
        reach=1.75,
        strike=2,
        swing=0.9,
        cooldown=1.5,
        width=0.75,
        height=1.375,
        sprite="goblin",
    )

    def settle(self) -> None:
        super().settle()
        self.home = self.x + TILE, self.y
        self.last_parry = "nothing"

    def reaction(self) -> Next | None:
        if self.alert and not self.sees_hero:
            return self.because(f"{self.senses.reason}, at {self.senses.x}, {self.senses.y}", self.trace)
        return super().reaction()

    def blocks(self, hit: Hit) -> bool:
        x, y = self.centre
        self.last_parry = f"{hit.source} {hit.damage:g} {hit.direction} {hit.knockback:g}"
        return self.state == "trace" and self.faces(hit.x - x, hit.y - y, 0.5) and self.chance(0.6)

    def chase(self, boost: float = 1) -> None:
        super().chase(boost * (1.25 if self.hp < self.max_hp else 1))

    @property
    def in_reach(self) -> bool:
        return super().in_reach and self.on_screen and self.body.grounded

    @state
    async def idle(self) -> Next:
        await self.loiter(self.between(0.3, 0.8), "look")
        return self.reaction() or self.because(f"guard: {self.guard}", self.patrol)

    @state
    async def patrol(self) -> Next:
        await self.turn(1 if self.chance(0.5) else -1)
        await self.pace(2)
        return self.reaction() or self.idle

    @state
    async def trace(self) -> Next:
        while self.alert:
            self.chase(1)
            await tick()
            if self.can_attack:
                return self.because(self.report(), self.attack)
        return self.reaction() or self.go_home

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        tell, opening = self.stats.phases
        await self.wind_up(tell, SWEEP)
        with self.striking(SWEEP, 0.2):
            await wait(0.2)
        await self.recover(opening)
        for _ in self.during(0.25):
            self.walk(-self.facing, 0.5, backward=True)
            await tick()
        return self.because(f"ready: {self.cooldown.ready}", self.trace)

    @state
    async def search(self) -> Next:
        progress = Progress.MOVING
        for _ in self.during(1):
            if progress is Progress.MOVING:
                progress = self.go_to(self.senses.x, self.senses.y, 1.5)
            await tick()
        if self.alert:
            words = {Progress.MOVING: "on the way", Progress.ARRIVED: "there", Progress.STRANDED: "stuck"}
            return self.because(words[progress], self.trace)
        return await super().search()

    @state
    async def go_home(self) -> Next:
        arrived = await self.travel(*self.home, 1.2)
        return self.reaction() if self.disturbed else self.because(f"arrived: {arrived}", self.idle)

    @state
    async def hurt(self) -> Next:
        self.senses.shout()
        return self.because(f"met {self.last_parry}", await super().hurt())

    @state
    async def dead(self) -> Next:
        self.eyes_open = not self.is_dead
        return await super().dead()

    def report(self) -> str:
        hero = (self.world.hero.x, self.world.hero.y, self.world.hero.facing, float(self.world.hero.hp))
        boxes = [*self.box, *self.world.hero.box]
        kinds = isinstance(self.world.hero, Player), isinstance(self, MonsterCore)
        return f"{self.distance_to_hero:.2f} tiles from {hero}, {boxes}, {kinds}"
