"""What a map looks like: its visible layers from back to front, with their groups folded in."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace

import pygame

from goblinwood.level.facts import ALWAYS, Condition

Tint = tuple[float, float, float, float]  # Multiplies red, green, blue and alpha.


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile's picture, and the way it is turned."""

    frames: tuple[tuple[pygame.Surface, int], ...]  # With their milliseconds. A last one of 0 holds.
    size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False  # Its axes are swapped, before the flips.
    fits_grid: bool = False  # On a tile layer it is scaled to the cell.
    keeps_aspect: bool = False  # When it is scaled.
    editor_only: bool = False  # A marker, which play does not show.

    def fitted(self, room: tuple[float, float]) -> tuple[int, int]:
        """Its size in pixels, when it is scaled to fill a box."""
        width, height = room
        if self.keeps_aspect:
            scale = min(width / self.size[0], height / self.size[1])
            width, height = self.size[0] * scale, self.size[1] * scale
        return max(int(width + 0.5), 1), max(int(height + 0.5), 1)

    def scaled_offset(self, size: tuple[int, int]) -> tuple[float, float]:
        """Its tileset's drawing offset grows with it. A flip does not turn it."""
        return self.offset[0] * size[0] / self.size[0], self.offset[1] * size[1] / self.size[1]


@dataclass(frozen=True)
class Look:
    """Where and how a layer is drawn."""

    offset: tuple[float, float] = (0, 0)  # Of its own origin from the level's corner, in pixels.
    parallax: tuple[float, float] = (1, 1)
    tint: Tint = (1, 1, 1, 1)  # With the opacity in its alpha.
    condition: Condition = ALWAYS


@dataclass(frozen=True)
class TileLayer:
    look: Look
    size: tuple[int, int]  # In cells.
    gids: Sequence[int]  # Row by row; 0 is an empty cell.
    tiles: Mapping[int, Tile]


@dataclass(frozen=True)
class ImageLayer:
    look: Look
    image: pygame.Surface
    repeat: tuple[bool, bool]


@dataclass(frozen=True)
class Stamp:
    """A tile object."""

    tile: Tile
    centre: tuple[float, float]  # With its tileset's drawing offset.
    size: tuple[float, float]
    rotation: float  # Degrees clockwise.
    opacity: float
    editor_only: bool  # It stands for an actor or a marker.
    condition: Condition = ALWAYS


@dataclass(frozen=True)
class StampLayer:
    look: Look
    stamps: tuple[Stamp, ...]


Layer = TileLayer | ImageLayer | StampLayer


@dataclass(frozen=True)
class Area:
    """Cells that an object made a ladder or water. No tile shows them, so the game draws them."""

    bits: int
    columns: range
    rows: range


@dataclass(frozen=True)
class Scenery:
    back: tuple[Layer, ...] = ()  # Behind the actors.
    front: tuple[Layer, ...] = ()  # Above the Player's object layer.
    undrawn: tuple[tuple[str, int], ...] = ()  # What Tiled shows and these layers lack, and how many of each.
    parallax_origin: tuple[float, float] = (0, 0)  # With the view centred here, parallax moves nothing.
    render_order: str = "right-down"
    areas: tuple[Area, ...] = ()

    def given(self, facts: Container[str]) -> "Scenery":
        """Without the layers and the tile objects that some facts rule out."""

        def kept(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
            return tuple(
                replace(each, stamps=tuple(stamp for stamp in each.stamps if stamp.condition.holds(facts)))
                if isinstance(each, StampLayer)
                else each
                for each in layers
                if each.look.condition.holds(facts)
            )

        return replace(self, back=kept(self.back), front=kept(self.front))
