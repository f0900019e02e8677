"""Would an enemy sense the hero, if it stood here and he there? It follows ai/perception.py, with margins."""

from math import hypot
from typing import NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.footsteps import RUNNING_NOISE, SPLASHING_NOISE
from goblinwood.actors.hero.player import CROUCHED_HEIGHT
from goblinwood.actors.prop import Role
from goblinwood.ai.perception import EYE
from goblinwood.ai.suspicion import AT_ONCE_WITHIN, WARY_RATE
from goblinwood.bot.moves import HERO
from goblinwood.engine.cells import SHADOW, WATER
from goblinwood.engine.grid import Grid
from goblinwood.engine.lighting import Lamp, is_dark
from goblinwood.engine.units import TICKS_PER_SECOND, TILE
from goblinwood.world import World

CROUCHED, UPRIGHT, RUNNING = range(3)  # His stances.
MARGIN = 3  # Pixels.
THROUGH_WALL = 0.02  # Footsteps that are heard through a wall only bring a search.

Pose = tuple[int, int, int, bool]  # An enemy's x, y and facing, and whether its eyes are open.


class Moment(NamedTuple):
    """A short part of a move."""

    x: int
    y: int
    stance: int
    ticks: int


def pose_of(enemy: Enemy) -> Pose:
    return enemy.x, enemy.y, enemy.facing, enemy.eyes_open


def threats(world: World) -> list[Enemy]:
    return [enemy for enemy in world.awake if enemy.hostile and not enemy.is_dead]


def range_of(enemy: Enemy) -> float:
    """Pixels from its feet to his, beyond which it cannot sense him."""
    stats = enemy.stats
    return (
        max(stats.sight, stats.hearing, stats.ripples, stats.scent, RUNNING_NOISE * stats.keenness) + 1.5
    ) * TILE


class Exposure:
    def __init__(self, world: World, grid: Grid) -> None:
        """`grid` is the chart's, which does not change each time that a floor crumbles."""
        self._grid = grid
        self.margin = MARGIN  # Pixels. When nothing else works, he cuts it finer.
        self.lamps: list[Lamp] = []  # Those that stay in one place.
        self._world, self.version = world, -1
        self._props = world.props
        self._cover = [prop.box for prop in self._props if Role.HIDING_PLACE in prop.role]
        self._lines: dict[tuple[int, int, int, int], bool] = {}
        self._shelter: dict[tuple[int, int], tuple[bool, bool]] = {}

    def follow_world(self) -> bool:
        """Take up any change of walls or light, and say whether there was one."""
        lamps, version = [lamp for prop in self._props if (lamp := prop.lamp)], self._grid.version
        if (lamps, version) == (self.lamps, self.version):
            return False
        self.lamps, self.version = lamps, version
        self._lines.clear()
        self._shelter.clear()
        return True

    def without(self, lamp: Lamp) -> "Exposure":
        """As it would be with a lamp put out."""
        other = Exposure(self._world, self._grid)
        other.lamps = [each for each in self.lamps if each != lamp]
        return other

    def shelter(self, x: int, y: int) -> tuple[bool, bool]:
        """Is there cover to crouch in at a place, and is it dark?"""
        if (known := self._shelter.get((x, y))) is None:
            covered = all(
                self._grid.at_pixel(at, y - 1) & WATER
                or any(
                    left <= at <= right and top < y < bottom + HERO.height
                    for left, top, right, bottom in self._cover
                )
                for at in (x - MARGIN, x + MARGIN)
            )
            dark = is_dark(self._world.grid, x, y - HERO.height / 2, self.lamps)
            dark = dark and bool(self._grid.at_pixel(x, y - HERO.height // 2 - MARGIN) & SHADOW)
            known = self._shelter[x, y] = covered, dark
        return known

    def rate(self, enemy: Enemy, pose: Pose, x: int, y: int, stance: int, lit: bool = False) -> float:
        """How much of its suspicion fills in a tick: 1 if it notices at once. `lit`: by a lantern."""
        (at_x, at_y, facing, is_awake), stats, body = pose, enemy.stats, enemy.body
        eye = at_y - body.height + EYE
        dx, dy = x - at_x, y - HERO.height // 2 - eye
        exact = hypot(dx, dy)
        distance = exact - self.margin * (2 if stance else 1)
        if stance and stats.hearing and distance <= stats.hearing * TILE:
            return 1
        bumps = abs(dx) < body.half + HERO.width // 2 + MARGIN and -body.height < y - at_y < HERO.height
        if stats.ripples and body.in_water and not (bumps and stance):  # It senses nothing else.
            is_felt = stance == RUNNING and abs(dx) - MARGIN <= stats.ripples * TILE
            return float(is_felt and self._grid.pool_at(x, y - 1) == self._grid.pool_at(at_x, at_y - 1))
        sniffs = stats.scent and abs(dx) <= stats.scent * TILE + MARGIN and abs(y - at_y) <= TILE
        if sniffs and self._has_line(at_x, eye, x, y - HERO.height // 2):
            return 1
        covered, dark = self.shelter(x, y)
        if covered and not stance:
            return 0
        if bumps:
            return 1
        sight = stats.sight * TILE
        in_dark = dark and not lit and distance > max(stats.dark_sight, stats.lantern) * TILE
        in_view = is_awake and distance <= sight and facing * dx + self.margin >= stats.cone * exact
        if in_view and not in_dark and self._shows(at_x, eye, x, y, stance):
            if stance:
                return 1
            share = (distance - AT_ONCE_WITHIN) / max(sight - AT_ONCE_WITHIN, 1)
            needed = stats.suspicion * TICKS_PER_SECOND * share
            return 1 / max(1, needed / WARY_RATE if enemy.senses.memory.is_wary else needed)
        noise = SPLASHING_NOISE if covered and self._grid.at_pixel(x, y - 1) & WATER else RUNNING_NOISE
        if stance == RUNNING and hypot(dx, y - at_y) - 2 * self.margin <= noise * TILE * stats.keenness:
            return 1 if enemy.flies or self._shows(at_x, eye, x, y, stance) else THROUGH_WALL
        return 0

    def _shows(self, eye_x: int, eye_y: int, x: int, y: int, stance: int) -> bool:
        height = HERO.height if stance else CROUCHED_HEIGHT
        return self._has_line(eye_x, eye_y, x, y - height + EYE) or self._has_line(
            eye_x, eye_y, x, y - height // 2
        )

    def _has_line(self, x0: int, y0: int, x1: int, y1: int) -> bool:
        if (known := self._lines.get((x0, y0, x1, y1))) is None:
            known = self._lines[x0, y0, x1, y1] = self._world.grid.is_clear(x0, y0, x1, y1)
        return known
