"""Shadow cells, less whatever a lamp reaches. What looks dark here is what enemies cannot see into."""

from functools import lru_cache
from random import Random

import pygame

from goblinwood.engine.cells import GROUND, SHADOW, SOLID, having
from goblinwood.engine.lighting import Lamp
from goblinwood.view.tiles.chunks import Chunks
from goblinwood.view.tiles.lamplight import Lamplight, area_of
from goblinwood.world import World

CHUNK = 128  # Pixels.
# From the outside in: pixels past the cell's edge, and what the scenery is multiplied by.
BANDS = ((9, (206, 204, 228)), (4, (150, 148, 192)), (0, (88, 88, 142)))
RAGGED = 3  # Pixels by which an edge wanders.


class Shadows:
    def __init__(self, world: World) -> None:
        self._world = world
        self._any = 1 in having(world.level.cells, SHADOW)
        self._drawn: list[tuple[pygame.Surface, pygame.Rect]] = []  # In the last frame.
        self._chunks = Chunks((CHUNK, CHUNK), self._draw_chunk)
        self._lamplight = Lamplight(world.grid)
        self._lit = lru_cache(16)(self._light_up)

    def draw(self, surface: pygame.Surface, view: pygame.Rect) -> None:
        if not self._any:
            return
        chunks, version = [each for each in self._chunks.within(view) if each], self._world.grid.version
        lamps = list(self._world.lamps()) if chunks else []
        areas = [area_of(lamp) for lamp in lamps]
        self._drawn = []
        for image, place in chunks:
            if near := place.collidelistall(areas):
                image = self._lit(image, place.topleft, tuple(lamps[index] for index in near), version)
            surface.blit(image, (place.x - view.x, place.y - view.y), None, pygame.BLEND_RGB_MULT)
            self._drawn.append((image, place))

    def bake_ahead(self) -> bool:
        return self._chunks.make_ahead()

    def erase_dark(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        """Clear whatever is dark from a picture that covers an area of the level."""
        for image, place in self._drawn:
            if shared := place.clip(area):
                part, at = (
                    image.subsurface(shared.move(-place.x, -place.y)),
                    shared.move(-area.x, -area.y),
                )
                dark = pygame.mask.from_threshold(part, BANDS[-1][1], (1, 1, 1))
                dark.to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None, dest=at.topleft)

    def touches(self, area: pygame.Rect) -> bool:
        return any(place.colliderect(area) for _, place in self._drawn)

    def _light_up(
        self, chunk: pygame.Surface, corner: tuple[int, int], lamps: tuple[Lamp, ...], grid_version: int
    ) -> pygame.Surface:
        image = chunk.copy()
        for lamp in lamps:
            place = area_of(lamp).move(-corner[0], -corner[1])
            image.blit(self._lamplight.pool(lamp), place, None, pygame.BLEND_RGB_MAX)
        return image

    def _draw_chunk(self, place: pygame.Rect) -> tuple[pygame.Surface, pygame.Rect] | None:
        """The top of the ground under a shadow is shaded with it, so that the shadow lies on its floor."""
        grid, corner, spare = self._world.grid, place.topleft, BANDS[0][0] + RAGGED
        width, height = grid.cell_width, grid.cell_height
        box = (
            corner[0] - spare,
            corner[1] - spare - height,
            corner[0] + CHUNK + spare,
            corner[1] + CHUNK + spare,
        )
        cells = []
        for index in (index for index in grid.indices(box) if grid.cells[index] & (SHADOW | SOLID) == SHADOW):
            row, column = divmod(index, grid.columns)
            on_floor = bool(grid.at(column, row + 1) & GROUND)
            cells.append(
                (
                    index,
                    pygame.Rect(
                        column * width - corner[0],
                        row * height - corner[1],
                        width,
                        height + on_floor * height // 2,
                    ),
                )
            )
        if not cells:
            return None
        image = pygame.Surface((CHUNK, CHUNK))
        image.fill("white")
        for past, colour in BANDS:
            for index, area in cells:
                wander = _wander(index + past) + past
                pygame.draw.rect(
                    image, colour, area.inflate(2 * wander, 2 * wander), border_radius=2 * wander
                )
        return image, place


@lru_cache(4096)
def _wander(seed: int) -> int:
    return Random(seed).randint(0, RAGGED)
