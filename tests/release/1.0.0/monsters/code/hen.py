"""A monster that does not fight."""

from goblinwood import Enemy, Food, Next, Stats, state, tick


class Hen(Enemy):
    """Wanders, runs away, and leaves Food."""

    stats = Stats(hp=10, speed=3, sight=4, damage=0, jump=0, leap=0, height=0.75, sprite="pig")
    hostile = False

    def reaction(self) -> Next | None:
        return self.flap if self.alert else None

    @state
    async def idle(self) -> Next:
        await self.wander(4)
        while self.can_walk(-self.facing) and not self.face(-self.facing):
            await tick()
        await self.stand(0.5)
        return self.reaction() or self.patrol

    @state
    async def flap(self) -> Next:
        while self.alert:
            self.run_away(1.2)
            await tick()
        return self.idle

    @state
    async def dead(self) -> Next:
        self.drop(Food)
        return await super().dead()
