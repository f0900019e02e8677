"""Drawing props, each in the style that its `appearance` asks for."""

import math

import pygame

from goblinwood.actors.appearance import Style
from goblinwood.actors.entity import dimensions
from goblinwood.actors.prop import Prop
from goblinwood.content.manifest import Region
from goblinwood.engine.units import TILE
from goblinwood.view.actors.animation import posed
from goblinwood.view.camera import rect_of
from goblinwood.view.sheets import Frame, best, borrow
from goblinwood.view.text.widgets import nine_slice, tile

RIPPLE_MS = 3  # For each pixel along the level, so that a row of coins turns in a wave.
BUSH_SPACING = 30  # Pixels between the clumps of a wide one.
RAISED_DOOR = 4  # Pixels of an open door that still show.
PALE, PAID_FOR = (50, 50, 50), (180, 220, 255, 170)  # One is added, and the other multiplies.


class Drawing:
    """A prop as it is drawn: its tag's picture, at its feet."""

    def __init__(self, prop: Prop, region: Region) -> None:
        self.prop = prop
        self.sheets = (
            *(region.sheets[name] for name in prop.sprites[:1] if name in region.sheets),
            *prop.sprites,
        )
        self.size = dimensions(prop.size)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        prop = self.prop
        if clip := best(self.sheets, (prop.tag,)):
            x, y, right, bottom = prop.box
            is_still = len(clip.frames) == 1
            frame = clip.frames[0] if is_still else posed(clip, prop, -(x + right) // 2 * RIPPLE_MS)
            self._place(frame, surface, pygame.Rect(x - left, y - top, right - x, bottom - y))

    def _place(self, frame: Frame, surface: pygame.Surface, area: pygame.Rect) -> None:
        frame.draw(surface, area.centerx, area.bottom, self.prop.facing)


class Faint(Drawing):
    """Coins that an earlier visit has paid for."""

    def _place(self, frame: Frame, surface: pygame.Surface, area: pygame.Rect) -> None:
        image = pygame.transform.grayscale(frame.look(self.prop.facing))
        image.fill(PALE, special_flags=pygame.BLEND_RGB_ADD)
        image.fill(PAID_FOR, special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(image, frame.corner(area.centerx, area.bottom, self.prop.facing))


class Tiles(Drawing):
    def _place(self, frame: Frame, surface: pygame.Surface, area: pygame.Rect) -> None:
        tile(surface, frame.image, area)


class Ledge(Drawing):
    def _place(self, frame: Frame, surface: pygame.Surface, area: pygame.Rect) -> None:
        width, height = self.size
        middles, y = range(area.left + width // 2, area.right + width // 4, width), area.top + height
        surface.fblits([(frame.image, (x + frame.left, y + frame.top)) for x in _on_screen(middles, surface)])


class Stretch(Drawing):
    def _place(self, frame: Frame, surface: pygame.Surface, area: pygame.Rect) -> None:
        nine_slice(surface, frame.image, area)


class Shutter(Drawing):
    """A door or a gate slides up its groove into the ceiling, and drops back."""

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        prop, area, tag = self.prop, rect_of(self.prop.box, left, top), self.prop.tag
        if groove := borrow(self.sheets, ("open",)):
            nine_slice(surface, groove.frames[0].image, area)
        if leaf := best(self.sheets, ("locked",) if tag == "locked" else ()):
            moved = 1 - (1 - prop.pose_age / prop.pose_length) ** 2 if prop.pose_length and tag else 1
            raised = moved if tag in ("open", "opening") else 1 - moved
            clip = surface.get_clip()
            surface.set_clip(area.clip(clip))
            image, y = leaf.frames[0].image, area.top - round(raised * (area.height - RAISED_DOOR))
            for x in _on_screen(range(area.left, area.right, self.size[0]), surface):
                nine_slice(surface, image, pygame.Rect(x, y, self.size[0], area.height))
            surface.set_clip(clip)


class Hung(Drawing):
    def _place(self, frame: Frame, surface: pygame.Surface, area: pygame.Rect) -> None:
        if chain := borrow(self.sheets, ("chain",)):
            prop, link = self.prop, chain.frames[0].image
            ceiling = prop.world.ground.ceiling_above(
                (prop.x, prop.box[1], prop.x + 1, prop.y), surface.height / TILE
            )
            length = area.top if ceiling is None else min(area.top, prop.box[1] - ceiling)
            x, ys = area.centerx - link.width // 2, range(link.height, length + link.height, link.height)
            surface.fblits([(link, (x, area.top - y)) for y in ys])
        super()._place(frame, surface, area)


class Clumps(Drawing):
    """A wide bush is several in a row."""

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        self.draw_layer(self.prop.tag or "idle", surface, left, top)

    def draw_layer(self, tag: str, surface: pygame.Surface, left: int, top: int) -> None:
        if clip := borrow(self.sheets, (tag,)):
            area = rect_of(self.prop.box)
            spare = max(0, area.width - self.size[0])
            gaps = math.ceil(spare / BUSH_SPACING)
            start, reach = area.centerx - spare // 2, surface.width
            first, last = ((x - start) * gaps // max(spare, 1) for x in (left - reach, left + 2 * reach))
            for index in range(max(first, 0), min(last, gaps) + 1):
                x = start + spare * index // max(gaps, 1)
                posed(clip, self.prop, x * RIPPLE_MS).draw(
                    surface, x - left, area.bottom - top, (1, -1)[index % 2]
                )


def _on_screen(xs: range, surface: pygame.Surface) -> range:
    """Those within a screen's width of it, so that a very long prop costs no more than a short one."""
    first, last = (max(0, (x - xs.start) // xs.step + 1) for x in (-surface.width, 2 * surface.width))
    return xs[first:last]


_BY_STYLE = {
    Style.TILES: Tiles,
    Style.LEDGE: Ledge,
    Style.STRETCH: Stretch,
    Style.SHUTTER: Shutter,
    Style.CLUMPS: Clumps,
    Style.HUNG: Hung,
}


def drawing_of(prop: Prop, region: Region) -> Drawing:
    start = prop.world.start
    plain = Faint if prop.id in start.banked and prop.id not in start.taken else Drawing
    return _BY_STYLE.get(prop.appearance.style, plain)(prop, region)
