"""All that stands still in one room: its backdrop, its tiles, its lava, and its ladders and water."""

import pygame

from goblinwood.content.game import Game, backdrop_file
from goblinwood.level.model import Room
from goblinwood.view.colours import NIGHT
from goblinwood.view.sheets import TICK_MS
from goblinwood.view.tiles.areas import Areas
from goblinwood.view.tiles.backdrops import backdrop_for
from goblinwood.view.tiles.cover import Cover
from goblinwood.view.tiles.lava import Lava
from goblinwood.view.tiles.tilemap import TileMap


class RoomScenery:
    """Each `view` is in the pixels of the whole level. The parts are drawn in the room's own."""

    def __init__(self, room: Room, game: Game) -> None:
        self.room, level = room, room.level
        self.region = game.region(level.region)
        self.backdrop = backdrop_for(game, backdrop_file(self.region), level.pixel_size)
        self._tiles, self._cover = TileMap(level), Cover(level)
        self._lava, self._areas = Lava(level, self.region.lava), Areas(level, self.region)

    def draw_back(self, surface: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        own = self._own(view)
        surface.set_clip(self._cover.opening(own))
        self.backdrop.draw(surface, own.x, own.y, tick)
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

    def draw_front(self, surface: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        own = self._own(view)
        self.backdrop.draw_front(surface, own.x, own.y, tick)
        if own.x < 0:  # A map's sides are walls.
            surface.fill(NIGHT, (0, 0, -own.x, own.height))
            surface.fill(NIGHT, (self.room.level.pixel_size[0] - own.x, 0, own.width, own.height))

    def _own(self, view: pygame.Rect) -> pygame.Rect:
        left, top = self.room.origin
        return view.move(-left, -top)
