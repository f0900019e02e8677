"""What enemies do about each other: shouts, taking turns to attack, and queueing for a turn."""

from typing import TYPE_CHECKING

from goblinwood.actors.senses import SHOUT
from goblinwood.engine.units import TILE, ticks

if TYPE_CHECKING:
    from goblinwood.actors.enemy import Enemy

MOST_ATTACKERS = 2
QUEUE_EVERY = ticks(0.25)
SAME_FLOOR = 2 * TILE


class Crowd:
    def __init__(self) -> None:
        self.attackers: list[Enemy] = []  # Each has a turn, from its wind-up to the end of that state.
        self.shouters: list[Enemy] = []  # This tick's.

    def has_turn_for(self, enemy: "Enemy") -> bool:
        return len(self.attackers) < MOST_ATTACKERS or enemy in self.attackers

    def begin_turn(self, enemy: "Enemy") -> None:
        if enemy not in self.attackers:
            self.attackers.append(enemy)

    def end_turn(self, enemy: "Enemy") -> None:
        if enemy in self.attackers:
            self.attackers.remove(enemy)

    def update(self, awake: "list[Enemy]", hero_x: int, hero_y: int, time: int) -> None:
        """Called once all have thought, so that who hears a shout does not depend on their order."""
        if self.shouters:
            self._carry_shouts(awake)
        if time % QUEUE_EVERY == 0:
            self._form_queues(awake, hero_x, hero_y)

    def _carry_shouts(self, awake: "list[Enemy]") -> None:
        shouters, self.shouters = self.shouters, []
        for friend in awake:
            if friend.hostile and not (friend.alert or friend.is_dead):
                for shouter in shouters:
                    if (shouter.x - friend.x) ** 2 + (shouter.y - friend.y) ** 2 <= SHOUT * SHOUT:
                        friend.senses.notice(f"heard the {shouter.kind} shout", shout=False)
                        break

    def _form_queues(self, awake: "list[Enemy]", hero_x: int, hero_y: int) -> None:
        """Number the fighters on each side of the hero, nearest first."""
        fighters = [enemy for enemy in awake if enemy.senses.alert and enemy.hostile and not enemy.ranged]
        counts = [0, 0]
        for enemy in sorted(fighters, key=lambda enemy: abs(enemy.body.x - hero_x)):
            enemy.place_in_queue = 0
            if abs(enemy.body.y - hero_y) <= SAME_FLOOR:
                side = enemy.body.x > hero_x
                enemy.place_in_queue = counts[side]
                counts[side] += 1
