"""The scenery of one room: its backdrop and weather, its tiles, its lava, and its ladders and water."""

from dataclasses import replace

import pygame

from goblinwood.actors.scenes.performance import MoodChange
from goblinwood.content.game import Game, backdrop_file, overlay_files
from goblinwood.engine.cells import SOLID
from goblinwood.engine.grid import Box
from goblinwood.level.model import Room
from goblinwood.view.camera import SIZE
from goblinwood.view.colours import INK, NIGHT
from goblinwood.view.sheets import TICK_MS
from goblinwood.view.tiles.areas import Areas
from goblinwood.view.tiles.backdrops import backdrop_for
from goblinwood.view.tiles.cover import Cover
from goblinwood.view.tiles.inlays import Inlays, sheets_of
from goblinwood.view.tiles.lava import Lava
from goblinwood.view.tiles.palettes import palette_for
from goblinwood.view.tiles.tilemap import TileMap


class RoomScenery:
    """Each `view` is in the pixels of the whole level. The parts are drawn in the room's own."""

    def __init__(
        self, room: Room, game: Game, facts: tuple[str, ...] = (), mood: MoodChange | None = None
    ) -> None:
        self.room, self.mood, level = room, mood, room.level.given(facts)
        if mood and mood.name in game.manifest.moods:
            level = level.in_mood(mood.name)
        self._level, self.region = level, game.region_of(level)
        self.backdrop = backdrop_for(game, backdrop_file(self.region), level.pixel_size)
        self._overlays = [
            backdrop_for(game, file, level.pixel_size) for _, file in overlay_files(self.region)
        ]
        self._palette = palette_for(game, self.region)
        self._make_tiles()
        self._cover = Cover(level)
        self._lava, self._areas = Lava(level, self.region.lava), Areas(level, self.region)
        self._has_roof = all(cell & SOLID for cell in level.cells[: level.size[0]])

    @property
    def frame(self) -> Box:
        """What the camera keeps inside. A low room with a roof is in the middle of the screen."""
        left, top, right, bottom = self.room.box
        return left, top, right, bottom + max(0, SIZE[1] - (bottom - top)) // 2 * self._has_roof

    def draw_back(self, surface: pygame.Surface, view: pygame.Rect, tick: int, flashes: bool) -> None:
        own = self._own(view)
        if self._made_with != self._art():  # One of those files has been saved again.
            self._make_tiles()
        surface.set_clip(self._cover.opening(own))
        self.backdrop.draw(surface, own.x, own.y, tick, flashes, tick - self.mood.tick if self.mood else 0)
        for overlay in self._overlays:
            overlay.draw_back(surface, own.x, own.y, tick, flashes)
        surface.set_clip(None)
        self._tiles.draw_back(surface, own.x, own.y, tick * TICK_MS)
        self._areas.draw_ladders(surface, own)

    def draw_lava_glow(self, surface: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        self._lava.draw(surface, self._own(view), tick)

    def draw_water(self, surface: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        self._areas.draw_water(surface, self._own(view), tick * TICK_MS)

    def draw_front_tiles(self, surface: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        own = self._own(view)
        self._tiles.draw_front(surface, own.x, own.y, tick * TICK_MS)

    def draw_front(self, surface: pygame.Surface, view: pygame.Rect, tick: int, flashes: bool) -> None:
        own = self._own(view)
        for each in (self.backdrop, *self._overlays):
            each.draw_front(surface, own.x, own.y, tick, flashes)
        (width, height), dark = self.room.level.pixel_size, INK if self._has_roof else NIGHT
        if own.x < 0:  # A map's sides are walls.
            surface.fill(dark, (0, 0, -own.x, own.height))
            surface.fill(dark, (width - own.x, 0, own.width, own.height))
        if own.y < 0 and self._has_roof:
            surface.fill(dark, (0, 0, own.width, -own.y))
            surface.fill(dark, (0, height - own.y, own.width, own.height))

    def bake_ahead(self) -> bool:
        return self._tiles.bake_ahead()

    def _make_tiles(self) -> None:
        level = replace(self._level, scenery=self._palette.scenery(self._level.scenery))
        self._tiles = TileMap(level, finish=Inlays(level, self.region, self._palette).paint)
        self._made_with = self._art()

    def _art(self) -> object:
        return self._palette.swaps, sheets_of(self.region)

    def _own(self, view: pygame.Rect) -> pygame.Rect:
        left, top = self.room.origin
        return view.move(-left, -top)
