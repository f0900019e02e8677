"""Blows that kill before the enemy knows of him. One that only wounds would give him away."""

from goblinwood.actors.blow import Hit
from goblinwood.actors.combat import ABOVE
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.fighter import AMBUSH
from goblinwood.actors.hero.buttons import ATTACK, DOWN
from goblinwood.actors.hero.cuts import DOWN_CUT, SLASH
from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.hero.player import Player
from goblinwood.bot.moves import HERO, toward
from goblinwood.bot.stealth.exposure import Pose, pose_of, threats
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import TILE, sign
from goblinwood.world import World

LANDS_IN = 3  # Ticks from the press to the cut.
SPARE = 2  # Pixels of the sword's reach that he does not count on.


def box_at(enemy: Enemy, pose: Pose) -> Box:
    return pose[0] - enemy.body.half, pose[1] - enemy.body.height, pose[0] + enemy.body.half, pose[1]


def has_shield(enemy: Enemy) -> bool:
    x, y = enemy.centre
    return enemy.blocks(Hit(0, "", x + enemy.facing * TILE, y, -enemy.facing))


def dagger_kills(enemy: Enemy) -> bool:
    return enemy.hp <= Dagger.DAMAGE * AMBUSH and not has_shield(enemy)


def is_takedown(enemy: Enemy, pose: Pose, x: int, y: int) -> bool:
    is_behind, is_above = (x - pose[0]) * pose[2] < 0, y <= pose[1] - enemy.body.height * ABOVE
    return enemy.stats.takedown and (is_behind or is_above)


def cut_kills(enemy: Enemy, pose: Pose, x: int, y: int) -> bool:
    is_frail = enemy.hp <= Player.stats.damage * AMBUSH
    return is_takedown(enemy, pose, x, y) or (is_frail and not has_shield(enemy))


def slash_meets(enemy: Enemy, pose: Pose, x: int, y: int, way: int, spare: int = SPARE) -> bool:
    box = box_at(enemy, pose)
    return overlap(SLASH.box(x - way * spare, y, way), box) and enemy.world.grid.is_clear(
        x, y - HERO.height / 2, pose[0], (box[1] + box[3]) / 2
    )


def down_cut_meets(enemy: Enemy, pose: Pose, x: int, y: int) -> bool:
    left, top, right, bottom = DOWN_CUT.arc.box(x, y, 1)
    box = box_at(enemy, pose)
    is_over = y <= box[1] + SPARE and overlap((left + SPARE, top, right - SPARE, bottom), box)
    return is_over and enemy.world.grid.is_clear(x, y - 1, pose[0], box[1])


def on_foot(world: World, speeds: dict[int, int], is_meant: bool) -> int:
    """The buttons for a cut that would kill all that it meets, or 0. `speeds` are the enemies', by id.

    Unless the cut `is_meant`, he lets an enemy walk past his hiding place, to take it down in silence.
    """
    hero = world.hero
    near = [enemy for enemy in threats(world) if abs(enemy.x - hero.x) + abs(enemy.y - hero.y) < 5 * TILE]
    for enemy in near:
        way = sign(enemy.x - hero.x) or hero.facing
        soon = enemy.x + speeds.get(enemy.id, 0) * LANDS_IN, enemy.y, enemy.facing, True
        if slash_meets(enemy, soon, hero.x, hero.y, way, 1):
            met = [each for each in near if slash_meets(each, pose_of(each), hero.x, hero.y, way, -2 * SPARE)]
            can_wait = hero.hidden and not (is_meant or is_takedown(enemy, soon, hero.x, hero.y))
            if not can_wait and all(cut_kills(each, pose_of(each), hero.x, hero.y) for each in [enemy, *met]):
                return ATTACK | DOWN | (toward(way) if way != hero.facing else 0)
    return 0


def from_above(world: World) -> bool:
    """Would a downward cut, begun now, kill someone?"""
    body = world.hero.body
    soon = [
        (round(body.x + body.vx * time), round(body.y + body.vy * time)) for time in (LANDS_IN, 2 * LANDS_IN)
    ]
    return body.vy > 0 and any(
        down_cut_meets(enemy, pose_of(enemy), x, y) and cut_kills(enemy, pose_of(enemy), x, y)
        for enemy in threats(world)
        for x, y in soon
    )
