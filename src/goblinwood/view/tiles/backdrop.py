"""A region's parallax backdrop and its ambient life: a pure function of the camera and the tick.

Each is a folder in sprites/backdrops/, whose backdrop.json lists the fields of its layers and swarms.
Weather and foregrounds have the same format, and are drawn over one.
"""

from copy import copy
from itertools import pairwise
from pathlib import Path

import pygame

from goblinwood.files import UserError
from goblinwood.level import limits
from goblinwood.view.colours import NIGHT
from goblinwood.view.exports.fields import Fields
from goblinwood.view.exports.files import read_json, read_picture
from goblinwood.view.tiles.parallax import Layer, Strips, Swarm, packed

FORMAT_VERSION = 1
SHORTEST_CLIMB = 400  # px of camera travel; in a lower level the layers use only part of their rise
LEAST_FLASH_TICKS = 120  # so that strikes are a second or more apart
# What a field is when it is left out.
FRAME_TICKS = 6
SWARM_COUNT = 10
WHOLE_SCREEN = (-20, 290)  # rows


_Seen = tuple[Layer, int, pygame.Rect]  # With the screen's row for its top, and the area that it may draw in.


def _covers(seen: list[_Seen], area: pygame.Rect) -> bool:
    """Do the solid parts of some layers, nearest first, leave none of an area bare?"""
    bare_above = area.bottom
    for layer, y, _ in seen:
        frame = layer.frames[0]
        fills = not layer.light and frame.width == layer.period and y + frame.height >= bare_above
        if fills and layer.solid_from is not None:
            bare_above = min(bare_above, y + max(0, layer.solid_from))
    return bare_above <= area.top


class Backdrop:
    """All that is behind a level's tiles. `sources` lists the files that it was read from."""

    def __init__(self, manifest_path: Path, level_size: tuple[int, int]) -> None:
        self._level_height = level_size[1]
        self._folder = manifest_path.parent
        self.sources: list[Path] = [manifest_path]
        self._room = limits.IMAGE_PIXELS
        try:
            manifest = Fields(read_json(manifest_path))
            if manifest.whole("version", FORMAT_VERSION) != FORMAT_VERSION:
                raise manifest.misfit("version", str(FORMAT_VERSION))
            manifest.only("version", "layers", "swarms")
            layers, swarms = manifest.parts("layers"), manifest.parts("swarms", [])
            if len(layers) + len(swarms) > limits.BACKDROP_PARTS:
                raise ValueError(f"it has more than {limits.BACKDROP_PARTS} layers and swarms, the limit")
            self.layers = [self._layer(entry) for entry in layers]
            self.swarms = [self._swarm(entry) for entry in swarms]
        except ValueError as error:
            raise UserError(
                f"{manifest_path}: cannot use this backdrop: {error}.".replace("?.", "?")
            ) from None

    def for_level(self, level_size: tuple[int, int]) -> "Backdrop":
        """The same, with the same pictures in memory, for a level of another size."""
        other = copy(self)
        other._level_height = level_size[1]
        return other

    def draw(
        self, surface: pygame.Surface, left: int, top: int, tick: int, flashes: bool = False, age: int = 0
    ) -> None:
        """Cover the surface as far as its clip, for a camera whose corner is at (left, top) in the level.

        `age` is the ticks since a scene changed to this backdrop.
        """
        seen = self._seen(surface, top, tick, flashes, age)
        if not _covers(seen, surface.get_clip()):  # A fill is slow, and so is the next blit onto it.
            surface.fill(NIGHT)
        self._draw_seen(seen, surface, left, top, tick)

    def draw_back(
        self, surface: pygame.Surface, left: int, top: int, tick: int, flashes: bool, age: int = 0
    ) -> None:
        """Draw all that is behind the tiles, over what is there."""
        self._draw_seen(self._seen(surface, top, tick, flashes, age), surface, left, top, tick)

    def draw_front(
        self, surface: pygame.Surface, left: int, top: int, tick: int, flashes: bool = False
    ) -> None:
        """Draw what passes between the camera and the actors."""
        for layer in self.layers:
            if layer.front and layer.is_shown(tick, flashes):
                layer.draw(surface, left, layer.top + round(self._altitude(surface, top) * layer.rise), tick)
        for swarm in self.swarms:
            if swarm.front:
                swarm.draw(surface, left, top, tick)

    def _seen(self, surface: pygame.Surface, top: int, tick: int, flashes: bool, age: int) -> list[_Seen]:
        """Nearest first. No layer is drawn where a nearer one will cover it."""
        altitude, clip, seen = self._altitude(surface, top), surface.get_clip(), []
        for layer in reversed(self.layers):
            if layer.front or (layer.flash_ticks and not layer.is_shown(tick, flashes)):
                continue
            y = layer.top + round(altitude * layer.rise) + (layer.sunk(age) if layer.path else 0)
            if clip.height > 0 and clip.bottom > y:
                seen.append((layer, y, clip))
                if layer.solid_from is not None:
                    clip = clip.move_to(height=min(clip.bottom, y + layer.solid_from) - clip.top)
        return seen

    def _draw_seen(self, seen: list[_Seen], surface: pygame.Surface, left: int, top: int, tick: int) -> None:
        whole = surface.get_clip()
        for layer, y, clip in reversed(seen):
            surface.set_clip(clip)
            layer.draw(surface, left, y, tick)
        surface.set_clip(whole)
        for swarm in self.swarms:
            if whole and not swarm.front:
                swarm.draw(surface, left, top, tick)

    def _altitude(self, surface: pygame.Surface, top: int) -> float:
        """From -1 at the foot of the level to 1 at its top."""
        travel = self._level_height - surface.get_height()
        return 2 * pygame.math.clamp((travel - top) / max(travel, SHORTEST_CLIMB), 0, 1) - 1

    def _layer(self, entry: Fields) -> Layer:
        entry.only("image", *Layer.__annotations__)
        frames, flash_ticks = self._frames(entry), entry.whole("flash_ticks", 0, low=0)
        if 0 < flash_ticks < LEAST_FLASH_TICKS:
            raise entry.misfit("flash_ticks", f"0, or {LEAST_FLASH_TICKS} or more")
        return Layer(
            list(map(Strips, frames)),
            entry.whole("frame_ticks", FRAME_TICKS, low=1),
            entry.flag("light"),
            entry.whole("left", 0),
            entry.whole("top", 0),
            entry.whole("period", frames[0].width, low=frames[0].width),
            entry.number("scroll", 0),
            entry.whole("rise", 0),
            entry.number("drift", 0),
            entry.whole("solid_from") if "solid_from" in entry else None,
            entry.flag("front"),
            flash_ticks,
            self._path(entry),
        )

    @staticmethod
    def _path(entry: Fields) -> tuple[tuple[int, int], ...]:
        path = tuple((each.whole("tick", low=0), each.whole("down")) for each in entry.parts("path", []))
        if any(earlier[0] >= later[0] for earlier, later in pairwise(path)):
            raise entry.misfit("path", "in the order of its ticks, with none twice")
        return path

    def _swarm(self, entry: Fields) -> Swarm:
        entry.only("image", *Swarm.__annotations__)
        frames, count = self._frames(entry), entry.whole("count", SWARM_COUNT, low=0)
        most = min(limits.SWARM_MEMBERS, limits.SWARM_PIXELS // (frames[0].width * frames[0].height))
        if count > most:
            raise entry.misfit("count", f"at most {most:,}, the limit for a picture of this size")
        top, bottom = map(round, entry.pair("band", WHOLE_SCREEN))
        if top >= bottom:
            raise entry.misfit("band", "a row and then a lower one")
        return Swarm(
            list(map(packed, frames)),
            entry.whole("frame_ticks", FRAME_TICKS, low=1),
            entry.flag("light"),
            entry.flag("front"),
            count,
            entry.pair("scroll", (1, 1)),
            entry.pair("velocity", (0, 0)),
            entry.pair("sway", (0, 0)),
            (top, bottom),
        )

    def _frames(self, entry: Fields) -> list[pygame.Surface]:
        """Its picture is a strip of frames, side by side."""
        path = self._folder / entry.text("image").replace("\\", "/")
        self.sources.append(path)
        strip = read_picture(path, f"{entry.where}.image", self._room)
        self._room -= strip.width * strip.height
        count = entry.whole("frames", 1, low=1)
        if strip.width % count or count > limits.TILE_FRAMES:
            wanted = f"a number up to {limits.TILE_FRAMES:,} that divides the picture's width, {strip.width}"
            raise entry.misfit("frames", wanted)
        # Light is cut out on black, which adds nothing.
        size, flags = (strip.width // count, strip.height), 0 if entry.flag("light") else pygame.SRCALPHA
        frames = [pygame.Surface(size, flags) for _ in range(count)]
        for index, frame in enumerate(frames):
            if flags and "solid_from" in entry:  # A hole there would show the frame before.
                frame.fill(NIGHT, frame.get_rect(top=min(max(entry.whole("solid_from"), 0), size[1])))
            frame.blit(strip, (-index * size[0], 0))
        return frames
