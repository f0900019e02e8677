"""Every attack gives the player 0.35 s to answer it."""

import pytest

from goblinwood import TILE, Did, Enemy, Stats, state, wait

SHORTEST = 21  # Ticks.


def test_a_wind_up_that_asks_for_less_still_takes_the_minimum(scene):
    class Hasty(Enemy):
        stats = Stats(view_angle=360)

        @state
        async def attack(self):
            self.cooldown.start(5)
            await self.wind_up(0.05)
            with self.striking():
                await wait(0.1)
            return self.idle

    world = scene("......\n.P....\n######")
    world.spawn(Hasty, 3 * TILE, 2 * TILE)
    world.run(seconds=2)
    assert world.times(Did.SWING)[0] - world.times(Did.WIND_UP)[0] == SHORTEST


def test_the_phases_of_a_short_swing_keep_the_minimum_and_take_it_from_the_recovery(scene):
    world = scene("......\n.G.P..\n######", swing=0.5, reach=2.5, strike=0.25)
    goblin = world.the("Goblin")
    world.run(seconds=2, until=lambda: goblin.pose == "recover")
    assert goblin.stats.phases == pytest.approx((0.35, 0.05))
    assert world.tick - world.times(Did.WIND_UP)[0] + goblin.pose_length == 30
