"""Staying out of harm's way, by trying a handful of moves in its head."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from goblinwood.actors.hero.buttons import DASH, JUMP, LEFT, RIGHT
from goblinwood.actors.prop import Role
from goblinwood.bot.eyes import FORESIGHT, Danger
from goblinwood.bot.moves import play
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import TILE
from goblinwood.world import World

ALARM = 20  # Ticks: it carries on with what it is doing until harm is this near.
BERTH = 3  # Pixels that it keeps from a danger.
LONGEST_FLIGHT = 150  # Ticks.
JUMP_COST = 5 * TILE  # In the air he cannot change his mind, so he would rather give up this much ground.
SAFE = 1 << 20

_DODGES = [
    [0],
    *([way] * length for length in (8, 16, 28) for way in (LEFT, RIGHT)),
    *([way, way | DASH] + [way] * 8 for way in (LEFT, RIGHT)),
    *([way] + [way | JUMP] * 36 for way in (0, LEFT, RIGHT)),
    *([way] + [way | JUMP] * 16 + [way | JUMP | DASH] for way in (LEFT, RIGHT)),
    [0] * 8 + [JUMP] * 30,
]


class Forecast(NamedTuple):
    harm: int  # Ticks until the first hit, SAFE for none, or negative for a fall into a hazard or pit.
    x: int  # Where he ends.
    y: int
    buttons: list[int]


def forecast(
    world: World, script: Iterable[int], dangers: Sequence[Danger], ticks: int = FORESIGHT
) -> Forecast:
    """Play a script on a copy of the hero, then let go, until the time is up and he has landed."""
    motor, harm, pressed = world.hero.motor.twin(), SAFE, []
    body, motor.pace = motor.body, 1.0 if motor.pace == 1 else 0.7
    sticky = _sticky_boxes(world) if dangers else []
    for age, buttons in enumerate(islice(play(motor, chain(script, repeat(0))), LONGEST_FLIGHT), 1):
        pressed.append(buttons)
        if body.touching_hazard:
            return Forecast(age - SAFE, body.x, body.y, pressed)
        if sticky and any(overlap(box, body.box) for box in sticky):
            motor.slowed, motor.dashing = LONGEST_FLIGHT, 0
        time = world.time + age
        if harm == SAFE and age <= ticks and not motor.dashing and time >= world.hero.unhurtable_until:
            left, top, right, bottom = body.box
            wide = left - BERTH, top - BERTH, right + BERTH, bottom + BERTH
            if any((box := danger.at(time)) and overlap(wide, box) for danger in dangers):
                harm = age
        if body.sprung or (age >= ticks and body.grounded):
            break
    return Forecast(harm, body.x, body.y, pressed)


def _sticky_boxes(world: World) -> list[Box]:
    """Whatever would slow him, and end his dash."""
    webs = [prop.box for prop in world.near_props if Role.TANGLE in prop.role and not prop.pose]
    return webs + [enemy.box for enemy in world.awake if enemy.stats.sticky and not enemy.is_dead]


def is_safe(world: World, buttons: int, dangers: Sequence[Danger]) -> bool:
    """Can he go on holding these buttons, or at least stop after a moment?"""
    if not dangers and world.hero.body.grounded:
        return True
    return forecast(world, [buttons & (LEFT | RIGHT)] * 6, dangers, ALARM).harm == SAFE


def dodge(world: World, dangers: Sequence[Danger], wanted_x: int) -> list[int]:
    """The safest move; and of those, the one that leaves him nearest to where he wants to be."""
    level = world.hero.footing[1]
    tried = [(script, forecast(world, script, dangers)) for script in _DODGES]

    def cost(script: list[int], outcome: Forecast) -> int:
        jumps = any(buttons & JUMP for buttons in script)
        return abs(outcome.x - wanted_x) + 8 * abs(outcome.y - level) + JUMP_COST * jumps

    script, outcome = max(tried, key=lambda pair: (pair[1].harm, -cost(*pair)))
    # Half a jump is worse than none, so it is seen through. Anything else is thought about again at once.
    commits = outcome.harm == SAFE and any(buttons & (JUMP | DASH) for buttons in script[:2])
    return script if commits or not world.hero.body.grounded else script[:1] * 2


def keeps_to_floor(world: World, script: Sequence[int]) -> bool:
    """Would a move end unharmed, at about the height of the floor that he is on?"""
    outcome = forecast(world, script, [], len(script) + ALARM)
    return outcome.harm == SAFE and abs(outcome.y - world.hero.footing[1]) <= TILE
