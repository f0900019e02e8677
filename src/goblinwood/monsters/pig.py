"""A state of its own, and a different answer to noticing the hero."""

from goblinwood import Enemy, Food, Next, Stats, state, tick

WANDER_WITHIN = 4  # Tiles.


class Pig(Enemy):
    """Grazes and wanders, runs from the hero, never attacks, and drops Food."""

    stats = Stats(
        hp=10, speed=6, stroll=0.25, sight=10, view_angle=130, damage=0, jump=0, leap=0, width=1, height=0.75
    )
    hostile = False

    def reaction(self) -> Next | None:
        return self.because(self.senses.reason, self.flee) if self.alert else None

    @state
    async def idle(self) -> Next:
        await self.loiter(self.between(2, 5), "graze")
        return self.reaction() or self.patrol

    @state
    async def patrol(self) -> Next:
        await self.wander(WANDER_WITHIN)
        return self.reaction() or self.idle

    @state
    async def flee(self) -> Next:
        while self.alert:
            self.run_away()
            await tick()
        self.home = self.x, self.y
        return self.because(self.senses.reason, self.idle)

    @state
    async def dead(self) -> Next:
        if not self.body.touching_hazard:
            self.drop(Food)
        return await super().dead()
