"""Draws a whole map to a PNG file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

import pygame

from goblinwood.authoring.overlay import Overlay, Route
from goblinwood.check.report import examine
from goblinwood.content.game import Game
from goblinwood.files import UserError
from goblinwood.level.load import Progress
from goblinwood.level.model import Level
from goblinwood.runs.outputs import check_outputs, writing
from goblinwood.view.camera import rect_of
from goblinwood.view.tiles.tilemap import CHUNK_HEIGHT, TileMap

MOST_PIXELS = 2**28  # A gigabyte, while it is drawn.
ROOM_GAP = 32  # Pixels.
_DRAWING_SHARE = 0.5  # Of the time that a large map takes. Nearly all of the rest is compression.


def render(
    path: Path,
    png: Path,
    game: Game,
    *,
    overlay: bool = False,
    routes: Sequence[Route] = (),
    progress: Progress | None = None,
) -> list[str]:
    """Draw a map as Tiled does, on transparency, and return a line for each kind of thing that is left out.

    The overlay adds what the game makes of the map.
    """
    level = game.load(path, need_player=False)
    check_outputs([png], level.sources)
    surface = picture(level, progress)
    if overlay:
        Overlay(surface, level, game).draw(examine(level, game), routes)
    if level.joined:
        surface = _rooms_in_a_row(surface, level, with_sky=overlay)  # The overlay's legend is in the sky.
    packed = BytesIO()
    pygame.image.save(surface, packed, "png")
    with writing(png):
        png.write_bytes(packed.getbuffer())
    return [f"{path}: note: the picture leaves out {what}" for what in _left_out(level, overlay)]


def _rooms_in_a_row(whole: pygame.Surface, level: Level, *, with_sky: bool) -> pygame.Surface:
    """Leaves out the thick walls that the game puts between a map and its side rooms."""
    top = 0 if with_sky else min(room.origin[1] for room in level.rooms)
    parts = [rect_of((room.box[0], top, *room.box[2:])) for room in level.rooms]
    width = sum(part.width + ROOM_GAP for part in parts) - ROOM_GAP
    row, x = pygame.Surface((width, whole.height - top), pygame.SRCALPHA), 0
    for part in parts:
        row.blit(whole, (x, 0), part, pygame.BLEND_RGBA_MAX)
        x += part.width + ROOM_GAP
    return row


def _left_out(level: Level, overlay: bool) -> Iterator[str]:
    undrawn = sum((Counter(dict(room.level.scenery.undrawn)) for room in level.rooms), Counter[str]())
    for what, count in undrawn.items():
        yield f"{count:,} {what}s" if count > 1 else f"the {what}"
    unseen = Counter(each.kind for each in level.placements if not each.pictured)
    if unseen and not overlay:
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in unseen.items())
        yield f"actors and props that are not tile objects ({kinds}). Add --overlay to see them."


def picture(level: Level, progress: Progress | None = None) -> pygame.Surface:
    width, height = level.pixel_size
    if width * height > MOST_PIXELS:
        raise UserError(
            f"{level.path}: the picture would be {width}x{height} pixels, and the limit is {MOST_PIXELS:,}. "
            "Render a cropped copy of the map."
        )
    surface = pygame.Surface(level.pixel_size, pygame.SRCALPHA)
    rooms = [(rect_of(room.box), TileMap(room.level, editor=True)) for room in level.rooms]
    for top in range(0, height, CHUNK_HEIGHT):
        for area, tilemap in rooms:
            surface.set_clip(area.clip(0, top, width, CHUNK_HEIGHT))
            tilemap.draw_back(surface, -area.x, -area.y, 0)
        if progress:
            progress(_DRAWING_SHARE * top / height)
    surface.set_clip(None)
    return surface
