"""Picking a fight, and which button to press in it."""

from goblinwood.actors.hero.buttons import ATTACK, DASH, DOWN, JUMP, THROW, UP
from goblinwood.actors.hero.cuts import DOWN_CUT, SLASH, UP_CUT
from goblinwood.actors.hero.player import Player
from goblinwood.actors.prop import Role
from goblinwood.bot.eyes import Foe
from goblinwood.bot.moves import toward
from goblinwood.bot.reflexes import SAFE, forecast
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import TILE, sign
from goblinwood.world import World

ENGAGE_ALERT, ENGAGE_UNAWARE = 7 * TILE, 4 * TILE
JUMPS_AT = (2.5 * TILE, 6.5 * TILE)  # How far across, and how far up, a jump and a cut can reach.
THROWS_WITHIN = 12 * TILE
STAND_OFF = 24  # Pixels between his middle and the foe's side.


def pick(hero: Player, foes: list[Foe]) -> Foe | None:
    """The nearest foe that he can cut, or walk up to. He does not leave his floor for one."""
    body = hero.body
    for foe in sorted(foes, key=lambda foe: abs(foe.x - hero.x)):
        gap = abs(foe.x - hero.x)
        if gap > (ENGAGE_ALERT if foe.alert else ENGAGE_UNAWARE):
            continue
        if not body.grid.is_clear(*hero.centre, foe.x, (foe.box[1] + foe.box[3]) / 2):
            continue
        if cut_at(hero, foe.box) is not None:
            return foe
        level = abs(foe.box[3] - hero.y) <= TILE and not foe.flies
        if level and body.can_walk(foe.x - hero.x - sign(foe.x - hero.x) * min(gap - 1, STAND_OFF)):
            return foe
    return None


def cut_at(hero: Player, box: Box) -> int | None:
    """The buttons, besides attack, for a cut that would meet a box from here."""
    way = sign((box[0] + box[2]) // 2 - hero.x) or hero.facing
    if (
        not hero.body.grounded
        and box[1] >= hero.y - 4
        and overlap(DOWN_CUT.arc.box(hero.x, hero.y, way), box)
    ):
        return DOWN
    if overlap(SLASH.box(hero.x - 2 * way, hero.y, way), box):
        return toward(way) if way != hero.facing else 0
    return UP if overlap(UP_CUT.arc.box(hero.x, hero.y, way), box) else None


def swing(hero: Player, box: Box) -> int | None:
    """Attack must be let go between presses."""
    aim = cut_at(hero, box)
    return None if aim is None else aim | (0 if hero.motor.held & ATTACK or hero.blow else ATTACK)


def clear_the_way(world: World) -> int:
    """Attack, if he is about to go into something that a cut would clear."""
    hero = world.hero
    if hero.crouching or hero.blow or hero.motor.held & ATTACK or not hero.body.vx:
        return 0
    arc = SLASH.box(hero.x, hero.y, hero.facing)
    return ATTACK * any(
        Role.TANGLE in prop.role and not prop.pose and overlap(arc, prop.box) for prop in world.near_props
    )


def reach_for(hero: Player, box: Box) -> list[int]:
    """The next few ticks' buttons against a foe that he cannot walk up to: a jump to cut it, or a dagger."""
    (x, y), middle = hero.centre, ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    across, up = abs(middle[0] - x), y - middle[1]
    face = toward(middle[0] - x) if (middle[0] - x) * hero.facing < 0 else 0
    if across <= JUMPS_AT[0] and 0 < up <= JUMPS_AT[1]:
        return [face] + [JUMP] * 30
    if hero.daggers and across <= THROWS_WITHIN and hero.body.grid.is_clear(x, y, *middle):
        if abs(up) <= TILE:
            return [face, THROW] + [0] * 40
        if abs(up - across) <= 1.5 * TILE:
            return [face, UP | THROW, UP] + [0] * 40
        if 0 < up <= JUMPS_AT[1] / 2 + TILE:  # Thrown level, from the top of a jump.
            return [face] + [JUMP] * 16 + [JUMP | THROW] + [0] * 40
    return [face]


def duel(world: World, foe: Foe, patient: bool) -> list[int]:
    """The next few ticks' buttons against one foe. `patient`: he will wait for it to drop its guard."""
    hero = world.hero
    way = sign(foe.x - hero.x) or hero.facing
    gap = foe.gap_to(hero.x)
    if foe.shielded[way < 0] and gap <= STAND_OFF and hero.body.grounded:
        if patient and not foe.turns_slowly:
            return [toward(way) if way != hero.facing else 0]
        return _get_past(world, way, foe)
    if not foe.shielded[way < 0] and (buttons := swing(hero, foe.box)) is not None:
        return [buttons]
    return [toward(way) if gap > STAND_OFF and hero.body.can_walk(way * TILE // 2) else 0]


def _get_past(world: World, way: int, foe: Foe) -> list[int]:
    """Dash through a shield and strike back; or, with no room behind it, come down on it from above."""
    hero, ahead, distance = world.hero, toward(way), abs(foe.x - world.hero.x)
    dash = [ahead, ahead | DASH] + [0] * 9
    outcome = forecast(world, dash, [], len(dash) + 6)
    has_room = outcome.y == hero.y and abs(outcome.x - hero.x) > distance + TILE // 2
    if foe.turns_slowly and outcome.harm == SAFE and has_room:
        return [0] if hero.motor.dash_wait else [*dash, *[toward(-way)] * 5, ATTACK, *[0] * 9, ATTACK]
    over = round(distance / 2.1)
    hop = [0] + [JUMP | ahead] * over + [JUMP] * (25 - over) + [DOWN | ATTACK] + [DOWN] * 8
    return hop if forecast(world, hop, []).harm == SAFE else [0]
