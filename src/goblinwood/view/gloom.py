"""Deep darkness: the scenery goes nearly black, but for a pool round each light and round the hero."""

from collections.abc import Iterable, Sequence
from functools import cache

import pygame

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role
from goblinwood.engine.units import TILE, clamp
from goblinwood.view.camera import SIZE, rect_of
from goblinwood.view.colours import Colour
from goblinwood.view.light import FLICKER, FLICKER_TICKS
from goblinwood.view.sheets import Frame
from goblinwood.world import World

# What the scenery is multiplied by, with every lamp lit and with none.
DUSK, BLACK = (180, 178, 210), (92, 94, 134)
# From the outside in: the share of a pool's radius, and the least that it leaves of the scenery.
LAMP_BANDS = ((1.12, (130, 120, 144)), (1, (204, 184, 176)), (0.88, (232, 214, 196)), (0.72, (255, 255, 255)))
GLOW_BANDS = ((1, (112, 114, 152)), (0.8, (140, 142, 176)), (0.56, (178, 180, 206)))
GLINT_BANDS = ((1, (114, 116, 152)), (0.8, (156, 158, 186)), (0.6, (230, 230, 240)))
HERO_GLOW, MISSILE_GLOW, GLINT = 56, 26, 13  # Pixels.
EDGE, EDGE_STEPS = 3 * TILE, 12  # It fades in over this distance outside its box.
DEEPENS_BY = 1 / 30  # In a tick.
GROWS_BY = 0.12  # The share of its radius that a pool gains or loses in a tick.
BRIGHT = 212  # A pixel with this much of any one colour shines by itself, as an eye does.
VEIL, BOSS_VEIL = 0.7, 0.5  # With every lamp out. With all lit, it is half as much.
SHROUD, SHROUD_HAZE = (58, 58, 104), (10, 10, 22)

Bands = tuple[tuple[float, Colour], ...]


class Gloom:
    def __init__(self, world: World) -> None:
        self._world = world
        self._areas = [rect_of(prop.box) for prop in world.props if Role.DARKNESS in prop.role]
        self._lamps = [prop for prop in world.props if self._areas and (prop.lamp or prop.unlit_lamp)]
        self._pools = {prop: float(bool(prop.lamp)) for prop in self._lamps}  # How far each has grown.
        self._depths = [self._depth_of(area) for area in self._areas]
        self._mask = pygame.Surface(SIZE if self._areas else (0, 0))

    def veil_of(self, enemy: Enemy) -> float:
        """How much of its colour the dark takes, from 0 to 1. A boss keeps most, unless it has doubles."""
        x, y = enemy.centre
        depths = [d for area, d in zip(self._areas, self._depths, strict=True) if area.collidepoint(x, y)]
        if not (depths and self._world.is_dark(x, y)):
            return 0
        has_doubles = enemy.boss and any(each.stats.illusion and each.alert for each in self._world.awake)
        if enemy.stats.illusion or has_doubles:
            return 1
        return (BOSS_VEIL if enemy.boss else VEIL) * (1 + max(depths)) / 2

    def update(self) -> None:
        for prop, share in self._pools.items():
            self._pools[prop] = share + clamp(bool(prop.lamp) - share, GROWS_BY)
        for index, area in enumerate(self._areas):
            self._depths[index] += clamp(self._depth_of(area) - self._depths[index], DEEPENS_BY)

    def draw(self, surface: pygame.Surface, view: pygame.Rect, glowing: Iterable[Prop]) -> None:
        seen = view.inflate(2 * EDGE, 2 * EDGE).collidelistall(self._areas)
        if not seen:
            return
        world, mask = self._world, self._mask
        mask.fill("white")
        for step in range(EDGE_STEPS + 1):
            for index in seen:
                deepest, out = pygame.Color(DUSK).lerp(BLACK, self._depths[index]), 1 - step / EDGE_STEPS
                wider = 2 * (EDGE - step * EDGE // EDGE_STEPS)
                area = self._areas[index].move(-view.x, -view.y).inflate(wider, wider)
                width = 0 if step == EDGE_STEPS else EDGE // EDGE_STEPS
                pygame.draw.rect(mask, deepest.lerp("white", out), area, width)
        pools: list[tuple[Bands, float, Sequence[float]]] = [(GLOW_BANDS, HERO_GLOW, world.hero.centre)]
        pools += [(GLOW_BANDS, MISSILE_GLOW, (each.x, each.y)) for each in world.missiles if each.armed]
        pools += [
            (GLOW_BANDS, each.light.radius, (each.x, each.y - each.light.rise))
            for each in glowing
            if each.light
        ]
        pools += [
            (GLINT_BANDS, GLINT, rect_of(each.box).center)
            for each in world.near_props
            if each.role & (Role.COLLECT | Role.HEAL) or (each.needs_move and each.is_usable)
        ]
        for prop, share in self._pools.items():
            if share and (lamp := prop.lamp or prop.unlit_lamp):
                flicker = FLICKER[(world.tick // FLICKER_TICKS + prop.id) % len(FLICKER)] / 2
                pools.append((LAMP_BANDS, lamp.radius * share + flicker, (lamp.x, lamp.y)))
        for bands, radius, (x, y) in pools:
            pool = _pool(bands, max(1, round(radius)))
            mask.blit(pool, pool.get_rect(center=(x - view.x, y - view.y)), None, pygame.BLEND_RGB_MAX)
        surface.blit(mask, (0, 0), None, pygame.BLEND_RGB_MULT)

    def _depth_of(self, area: pygame.Rect) -> float:
        """The share of the lamps in it that are out."""
        lamps = [prop for prop in self._lamps if area.collidepoint(prop.x, prop.y - 1)]
        return sum(not prop.lamp for prop in lamps) / len(lamps) if lamps else 1


def shrouded(frame: Frame, facing: int, veil: float) -> pygame.Surface:
    """A figure in the dark: a shape, in which only its brightest colours show."""
    image = frame.look(facing)
    shape = image.copy()
    shape.fill(pygame.Color("white").lerp(SHROUD, veil), special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(pygame.Color("black").lerp(SHROUD_HAZE, veil), special_flags=pygame.BLEND_RGB_ADD)
    dull = pygame.mask.from_threshold(image, (0, 0, 0), (BRIGHT, BRIGHT, BRIGHT, 255))
    return dull.to_surface(image.copy(), setsurface=shape, unsetcolor=None)


@cache
def _pool(bands: Bands, radius: int) -> pygame.Surface:
    half = round(radius * bands[0][0])
    image = pygame.Surface((2 * half, 2 * half))
    for share, colour in bands:
        pygame.draw.circle(image, colour, (half, half), radius * share)
    return image
