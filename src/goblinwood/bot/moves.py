"""The hero's leaps, as buttons. Navigation proves each one by playing it on a copy of his motor."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from goblinwood.actors.hero.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from goblinwood.actors.hero.motor import (
    ACCELERATION,
    AIR_CONTROL,
    DASH_SPEED,
    DASH_TIME,
    RUN,
    WALL_REACH,
    Motor,
)
from goblinwood.actors.hero.player import Player
from goblinwood.engine.body import Body
from goblinwood.engine.cells import GROUND, LADDER, PLATFORM, RING, SOLID
from goblinwood.engine.grid import Grid
from goblinwood.engine.navigation.gait import Gait
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, sign

HIGHEST_LEDGE = 53  # Pixels: the top of a held jump.
WIDEST_GAP = 11 * TILE  # A jump and a dash, to a lower floor.
WIDEST_SHAFT = 5 * TILE
HIGHEST_SHAFT = 40 * TILE
PLAIN_JUMP = 5 * TILE  # Further than this across, a jump is tried from the very brink first.
HELD = 600  # Ticks: jump is never let go.
LONGEST_RUN_UP = 30  # Ticks.
DASH_LENGTH = DASH_SPEED * DASH_TIME


class Move(NamedTuple):
    hold: int = HELD  # Ticks for which jump is held; 0 for no jump.
    brink: bool = False  # Run off the edge first.
    wait: int = 0  # Ticks of going straight up before steering.
    dash: float | None = None  # Dash once he is falling this fast.
    climb: int = 0  # Wall-jump up a shaft, beginning on this side.


@dataclass(frozen=True)
class HeroGait(Gait):
    is_hero = True

    def rise_from(self, grid: Grid, spot: Spot) -> int:
        """Under a shaft, or at a brink beside the foot of one, as high as the shaft goes."""
        x, y = spot
        brinks = [
            side for side in (-1, 1) if not grid.at_pixel(x + side * grid.cell_width, y) & (GROUND | PLATFORM)
        ]
        places = [x, *(x + side * out * TILE for side in brinks for out in (2, 4))]
        return self.rise + max(_shaft_height(grid, place, y) for place in places)

    def moves(self, grid: Grid, link: Link, sprung: bool) -> list[Move]:
        across, up = abs(link.end[0] - link.start[0]), link.start[1] - link.end[1]
        dashes = [Move(brink=not sprung, dash=speed) for speed in (0, 3)] if across > 3 * TILE else []
        if link.way is Way.DROP:
            return [Move()]
        if grid.at_pixel(link.end[0], link.end[1] - 1) & RING and not sprung:
            return [Move(), Move(brink=True), Move(5), Move(wait=14), Move(0, brink=True), *dashes]
        if sprung:
            return [Move(0), Move(0, wait=12), Move(0, wait=22), *(move._replace(hold=0) for move in dashes)]
        if up > self.rise:
            starts = (Move(), Move(5), Move(brink=True), Move(5, brink=True), Move(brink=True, dash=0))
            return [start._replace(climb=side) for start in starts for side in (1, -1)]
        moves = [Move(0, brink=True)] if link.way is Way.FALL else []
        if up <= TILE and across <= 3 * TILE:
            moves.append(Move(5))
        moves += [Move(brink=True), Move()] if across > PLAIN_JUMP else [Move(), Move(brink=True)]
        if up > 0:
            moves += [Move(wait=8), Move(wait=14), Move(9)]
        else:
            moves += [Move(5, brink=True)] + [Move(0, brink=True, dash=0)] * bool(dashes)
        low_dashes = [Move(5, brink, dash=0) for brink in (True, False)] if dashes and up <= TILE else []
        return moves + dashes + low_dashes

    def rehearse(self, body: Body, link: Link, move: Move) -> Iterator[None]:
        motor = Motor(body)
        for _ in play(motor, pilot(motor, link, move)):
            yield


HERO = HeroGait(*Player.stats.size, step=0, rise=HIGHEST_LEDGE, gap=WIDEST_GAP, climbs=True)


def play(motor: Motor, script: Iterator[int]) -> Iterator[int]:
    """Move a motor by a script, yielding each tick's buttons once they have taken effect."""
    for buttons in script:
        motor.press(buttons)
        motor.steer()
        motor.body.move()
        yield buttons


def toward(way: float) -> int:
    return RIGHT if way > 0 else LEFT if way < 0 else 0


def steer(motor: Motor, x: int) -> int:
    """The button that brings him to a stop at `x`."""
    body = motor.body
    ahead, grip = x - body.x, ACCELERATION * (1 if body.grounded else AIR_CONTROL)
    braking = body.vx * body.vx / (2 * grip) if ahead * body.vx > 0 else 0
    return toward(ahead) if abs(ahead) > braking + 1 else 0


def pilot(motor: Motor, link: Link, move: Move) -> Iterator[int]:
    """The buttons for a leap, each chosen once the last has moved him."""
    body, x = motor.body, link.end[0]
    way = move.climb or sign(x - link.start[0])
    if motor.held & JUMP:
        yield steer(motor, link.start[0])
    if link.way is Way.DROP:
        yield DOWN
        yield DOWN | JUMP
        move = Move(0)
    for _ in range(LONGEST_RUN_UP if move.brink and not (body.climbing and move.hold) else 0):
        if (
            not body.grounded
            or body.wall
            or (move.hold and not _has_floor_at(body, body.x + round(way * RUN * 1.5)))
        ):
            break
        yield toward(way)
    if move.climb:
        yield from _climb(motor, link, move)
    dash, age = None if move.climb else move.dash, 0
    y, grid = link.end[1], body.grid
    to_ladder = grid.at_pixel(x, y - 1) & LADDER and not grid.at_pixel(x, y) & (GROUND | PLATFORM)
    to_ring = grid.at_pixel(x, y - 1) & RING
    while True:
        if to_ring and age > 1 and not motor.dashing and motor.ring_in_reach(way) == link.end:
            yield from _rope(motor, way)
        buttons = (JUMP if age < move.hold or move.climb else 0) | (
            steer(motor, x) if age >= move.wait else 0
        )
        if dash is not None and age > 1 and body.vy >= dash and abs(x - body.x) > DASH_LENGTH * 0.6:
            buttons, dash = buttons & JUMP | toward(x - body.x) | DASH, None
        yield buttons | (UP if to_ladder and _is_time_to_catch(body, link) else 0)
        age += 1


def _rope(motor: Motor, way: int) -> Iterator[int]:
    """Press jump again, and let go of it so as to hang."""
    if motor.held & JUMP:
        yield toward(way)
    yield toward(way) | JUMP
    while motor.ring:
        yield 0


def _is_time_to_catch(body: Body, link: Link) -> bool:
    """Once he is as high as the link's end, or will get no higher."""
    is_over_it = abs(body.x - link.end[0]) <= body.grid.cell_width // 2
    return is_over_it and not body.grounded and (body.y <= link.end[1] or body.vy > 0)


def _shaft_height(grid: Grid, x: int, y: int) -> int:
    """How far above a point there are walls to grip on both sides, with no long break."""
    top, unwalled = 0, 0
    for height in range(2 * TILE, HIGHEST_SHAFT, TILE // 2):
        if unwalled > 3 * TILE or grid.at_pixel(x, y - height) & SOLID:
            break
        left, right = (grid.ray(x, y - height, x + side * WIDEST_SHAFT, y - height) for side in (-1, 1))
        gripped = x - left * WIDEST_SHAFT > 0.5 and x + right * WIDEST_SHAFT < grid.width - 0.5
        top, unwalled = (height, 0) if left + right <= 1 and gripped else (top, unwalled + TILE // 2)
    return top if top > 2 * TILE else 0


def _has_floor_at(body: Body, x: int) -> bool:
    on_deck = body.deck is not None and -body.half < x - body.deck.left < body.deck.width + body.half
    return (
        on_deck
        or body.grid.floor_below(x - body.half, x + body.half, body.y, body.half, body.one_way) is not None
    )


def _climb(motor: Motor, link: Link, move: Move) -> Iterator[int]:
    """Kick from wall to wall until his feet are above the ledge and he is heading for it."""
    body, (x, y), side = motor.body, link.end, move.climb
    age, hold, dash = 0, move.hold, move.dash
    while body.y > y or (sign(x - body.x) != side and body.y > y - TILE and abs(x - body.x) > TILE):
        if body.vy > -1.5 and age > 2 and motor.wall_within(WALL_REACH) == side:
            yield toward(side)
            side, age, hold, dash = -side, 0, HELD, None
        elif dash is not None and age > 2 and body.vy >= dash:  # To meet the first wall higher up.
            yield toward(side) | JUMP | DASH
            dash = None
        yield toward(side) | (JUMP if age < hold else 0)
        age += 1
