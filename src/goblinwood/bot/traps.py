"""Keeping out of traps, and using them."""

from goblinwood.actors.hero.buttons import ATTACK, DOWN, LEFT, RIGHT
from goblinwood.actors.prop import Role
from goblinwood.bot import sword
from goblinwood.bot.uses import STRUCK
from goblinwood.engine.units import TILE
from goblinwood.world import World

STOPS_AT = 3 * TILE // 2  # From his middle to a trap's side.


def mind(world: World, buttons: int) -> int:
    """The buttons that he wants; or a cut, if those would walk him into a trap, or he hangs in one."""
    hero = world.hero
    if hero.state == "hanging":
        return 0 if hero.motor.held & ATTACK else ATTACK
    way = bool(buttons & RIGHT) - bool(buttons & LEFT)
    for prop in world.near_props if way and hero.body.grounded else ():
        if Role.TRAP in prop.role and prop.is_set and prop.worked_by & STRUCK and prop.y == hero.y:
            side = prop.box[0] if way > 0 else prop.box[2]
            if 0 <= (side - hero.x) * way <= STOPS_AT:
                return (sword.swing(hero, prop.box) or 0) | buttons & DOWN
    return buttons


def lies_between(world: World, x: int) -> bool:
    """Is a trap set between him and a place?"""
    hero = world.hero
    ready = (prop for prop in world.near_props if Role.TRAP in prop.role and prop.is_set)
    return any((trap.x - hero.x) * (x - trap.x) > 0 and abs(trap.y - hero.y) <= TILE for trap in ready)
