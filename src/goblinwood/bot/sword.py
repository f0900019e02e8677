"""Picking a fight, and which button to press in it."""

from goblinwood.actors.hero.buttons import ATTACK, DASH, DOWN, JUMP, UP
from goblinwood.actors.hero.cuts import DOWN_CUT, SLASH, UP_CUT
from goblinwood.actors.hero.player import Player
from goblinwood.bot.eyes import Foe
from goblinwood.bot.moves import toward
from goblinwood.bot.reflexes import SAFE, forecast
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import TILE, sign
from goblinwood.world import World

ENGAGE_ALERT, ENGAGE_UNAWARE = 7 * TILE, 4 * TILE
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


def duel(world: World, foe: Foe) -> list[int]:
    """The next few ticks' buttons against one foe."""
    hero = world.hero
    way = sign(foe.x - hero.x) or hero.facing
    gap = foe.gap_to(hero.x)
    if foe.shielded[way < 0] and gap <= STAND_OFF and hero.body.grounded:
        return _get_past(world, way, abs(foe.x - hero.x))
    if not foe.shielded[way < 0] and (buttons := swing(hero, foe.box)) is not None:
        return [buttons]
    return [toward(way) if gap > STAND_OFF and hero.body.can_walk(way * TILE // 2) else 0]


def _get_past(world: World, way: int, distance: int) -> list[int]:
    """Dash through a shield and strike back; or, with no room behind it, come down on it from above."""
    hero, ahead = world.hero, toward(way)
    dash = [ahead, ahead | DASH] + [0] * 9
    outcome = forecast(world, dash, [], len(dash) + 6)
    if outcome.harm == SAFE and outcome.y == hero.y and abs(outcome.x - hero.x) > distance + TILE // 2:
        return [0] if hero.motor.dash_wait else [*dash, *[toward(-way)] * 5, ATTACK, *[0] * 9, ATTACK]
    over = round(distance / 2.1)
    hop = [0] + [JUMP | ahead] * over + [JUMP] * (25 - over) + [DOWN | ATTACK] + [DOWN] * 8
    return hop if forecast(world, hop, []).harm == SAFE else [0]
