"""Deep darkness: the scenery goes nearly black, but for a pool round each light and round the hero."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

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
        lamps = [prop for prop in world.props if self._areas and (prop.lamp or prop.unlit_lamp)]
        self._lamps_in = [
            [each for each in lamps if area.collidepoint(each.x, each.y - 1)] for area in self._areas
        ]
        self._pools = {prop: float(bool(prop.lamp)) for prop in lamps}  # How far each has grown.
        self._depths = [_share_unlit(each) for each in self._lamps_in]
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
            if share != (is_lit := bool(prop.lamp)):
                self._pools[prop] = share + clamp(is_lit - share, GROWS_BY)
        for index, lamps in enumerate(self._lamps_in):
            self._depths[index] += clamp(_share_unlit(lamps) - self._depths[index], DEEPENS_BY)

    def draw(
        self, surface: pygame.Surface, view: pygame.Rect, glowing: Iterable[Prop], glinting: Iterable[Prop]
    ) -> None:
        if seen := view.inflate(2 * EDGE, 2 * EDGE).collidelistall(self._areas):
            self._draw_dark(view, seen)
            places = []
            for bands, radius, (x, y) in self._lights(view, glowing, glinting):
                pool = _pool(bands, max(1, round(radius)))
                places.append((pool, pool.get_rect(center=(x - view.x, y - view.y))))
            self._mask.fblits(places, pygame.BLEND_RGB_MAX)
            surface.blit(self._mask, (0, 0), None, pygame.BLEND_RGB_MULT)

    def _draw_dark(self, view: pygame.Rect, seen: list[int]) -> None:
        """Each area is drawn from the outside in, as frames that grow darker."""
        mask, screen = self._mask, self._mask.get_rect()
        areas = [(self._areas[index].move(-view.x, -view.y), _shades(self._depths[index])) for index in seen]
        if not any(area.contains(screen) for area, _ in areas):
            mask.fill("white")
            for step in range(EDGE_STEPS):
                wider = 2 * (EDGE - step * EDGE // EDGE_STEPS)
                for area, shades in areas:
                    pygame.draw.rect(mask, shades[step], area.inflate(wider, wider), EDGE // EDGE_STEPS)
        for area, shades in areas:
            mask.fill(shades[-1], area.clip(screen))

    def _lights(
        self, view: pygame.Rect, glowing: Iterable[Prop], glinting: Iterable[Prop]
    ) -> Iterator[tuple[Bands, float, Sequence[float]]]:
        """The bands, radius and middle of each pool."""
        world = self._world
        yield GLOW_BANDS, HERO_GLOW, world.hero.centre
        yield from ((GLOW_BANDS, MISSILE_GLOW, (each.x, each.y)) for each in world.missiles if each.armed)
        for prop in glowing:
            if light := prop.light:
                yield GLOW_BANDS, light.radius, (prop.x, prop.y - light.rise)
        for prop in glinting:
            yield GLINT_BANDS, GLINT, rect_of(prop.box).center
        for prop, share in self._pools.items():
            lamp = share and (prop.lamp or prop.unlit_lamp)
            if lamp and abs(lamp.x - view.centerx) < view.width + lamp.radius:
                flicker = FLICKER[(world.tick // FLICKER_TICKS + prop.id) % len(FLICKER)] / 2
                yield LAMP_BANDS, lamp.radius * share + flicker, (lamp.x, lamp.y)


def _share_unlit(lamps: Sequence[Prop]) -> float:
    return sum(not prop.lamp for prop in lamps) / len(lamps) if lamps else 1


@lru_cache(8)
def _shades(depth: float) -> list[pygame.Color]:
    """From the outer edge of an area to the area itself."""
    deepest = pygame.Color(DUSK).lerp(BLACK, depth)
    return [deepest.lerp("white", 1 - step / EDGE_STEPS) for step in range(EDGE_STEPS + 1)]


@lru_cache(64)
def shrouded(frame: Frame, facing: int, veil: float) -> pygame.Surface:
    """A figure in the dark: a shape, in which only its brightest colours show. Shared: do not draw on it."""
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
