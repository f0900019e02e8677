"""Carries the hero and the monsters from a world into the one that a reload makes in its place."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.level.model import Level
from goblinwood.world import Start, World


class _Pose(NamedTuple):
    x: int
    y: int
    facing: int
    health: float  # A share of the full amount.

    @classmethod
    def of(cls, actor: MonsterCore) -> Self:
        return cls(actor.x, actor.y, actor.facing, actor.hp / actor.max_hp)


@dataclass(frozen=True)
class Places:
    hero: _Pose
    monsters: dict[tuple[int, str], _Pose]  # By id and kind.

    @classmethod
    def of(cls, world: World, level: Level, *, keep_monsters: bool) -> Self | None:
        """The hero keeps his spot on the Tiled canvas. None if the attempt is over, or the spot is gone."""
        if world.outcome or not (spot := _same_spot(world.level, level, world.hero.x, world.hero.y)):
            return None
        hero = _Pose.of(world.hero)._replace(x=spot[0], y=spot[1])
        if not keep_monsters:
            return cls(hero._replace(health=1), {})
        kept = (each for each in world.enemies if not each.is_dead and _walks(each))
        return cls(hero, {(each.id, each.kind): _Pose.of(each) for each in kept})

    def put_back(self, resume: Start, world: World) -> None:
        hero, world.resume = world.hero, resume
        hero.place(self.hero.x, self.hero.y)
        hero.facing = hero.motor.facing = self.hero.facing
        _share_health(hero, self.hero.health)
        world._wake()
        for enemy in world.awake:
            if (pose := self.monsters.get((enemy.id, enemy.kind))) and _walks(enemy):
                enemy.body.place(pose.x, pose.y)
                enemy.facing = pose.facing
                _share_health(enemy, pose.health)


def _walks(enemy: Enemy) -> bool:
    """One that flies or clings goes back to where the map has it, which its first state may rely on."""
    return bool(enemy.body.gravity) and not enemy.flies


def _share_health(actor: MonsterCore, share: float) -> None:
    actor.hp = round(actor.max_hp * share, 6)  # So that 30 of 50 is not 29.999...


def _same_spot(old: Level, new: Level, x: int, y: int) -> tuple[int, int] | None:
    x += old.corner[0] * old.tile_size[0] - new.corner[0] * new.tile_size[0]
    y += old.corner[1] * old.tile_size[1] - new.corner[1] * new.tile_size[1]
    return (x, y) if 0 <= x < new.pixel_size[0] and y <= new.pixel_size[1] else None
