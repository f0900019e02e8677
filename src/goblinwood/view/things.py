"""Drawing props. A prop is its pose's picture at its feet, unless its class has a fixture of its own here."""

import math
from functools import singledispatch
from typing import cast

import pygame

from goblinwood.actors.prop import Prop
from goblinwood.engine.cells import PLATFORM, SOLID
from goblinwood.engine.grid import Box
from goblinwood.props.doors import Barrier
from goblinwood.props.floors import Crate, Crumble, Lift
from goblinwood.props.scenery import Bush, Torch
from goblinwood.view.animation import posed
from goblinwood.view.light import Light
from goblinwood.view.sheets import Frame, best, borrow
from goblinwood.view.widgets import nine_slice, tile
from goblinwood.world import World

RIPPLE_MS = 3  # For each pixel along the level, so that a row of coins turns in a wave.
BUSH_SPACING = 30  # Pixels between the clumps of a wide one.
RAISED_DOOR = 4  # Pixels of an open door that still show.

TREASURE = Light(20, gain=(0, 0, 0), haze=(70, 50, 20), rise=9, flickers=True)
# By sheet, and then by tag.
LIGHTS = {
    "torch": {
        "burn": Light(54, gain=(255, 120, 30), haze=(96, 44, 8), rise=13, flickers=True),
        "stand": Light(44, gain=(170, 100, 20), haze=(70, 38, 6), rise=30, flickers=True),
    },
    "checkpoint": {"lit": Light(60, gain=(30, 200, 220), haze=(14, 62, 70), rise=30, flickers=True)},
    "exit": {"open": Light(56, gain=(220, 140, 50), haze=(70, 44, 18), rise=20)},
    "lever": {"off": TREASURE},
    "key": {"": TREASURE},
    "heart_piece": {"": TREASURE._replace(radius=26, haze=(100, 40, 40))},
}


def rect_of(box: Box, left: int = 0, top: int = 0) -> pygame.Rect:
    """A box of the level, on a screen whose corner is at (left, top)."""
    return pygame.Rect(box[0] - left, box[1] - top, box[2] - box[0], box[3] - box[1])


class Fixture:
    """A prop as it is drawn."""

    def __init__(self, prop: Prop) -> None:
        self.prop, self.sheets = prop, prop.sprites
        self.x, self.y = prop.x, prop.y
        self.range = rect_of(prop.box)  # All of the level that it may ever be in.
        self.lights = next((LIGHTS[name] for name in self.sheets if name in LIGHTS), {})

    @property
    def tag(self) -> str:
        return self.prop.pose

    @property
    def light(self) -> Light | None:
        return self.lights.get(self.tag)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        if clip := best(self.sheets, (self.tag,)):
            self._place(posed(clip, self.prop, -self.x * RIPPLE_MS), surface, left, top)

    def _place(self, frame: Frame, surface: pygame.Surface, left: int, top: int) -> None:
        frame.draw(surface, self.x - left, self.y - top, self.prop.facing)


class Flame(Fixture):
    """A torch on a floor is on a stand; any other is on a wall."""

    def __init__(self, torch: Torch) -> None:
        super().__init__(torch)
        self._tag = "stand" if torch.world.grid.at_pixel(self.x, self.y) & (SOLID | PLATFORM) else "burn"

    @property
    def tag(self) -> str:
        return self._tag


class Stack(Fixture):
    def _place(self, frame: Frame, surface: pygame.Surface, left: int, top: int) -> None:
        tile(surface, frame.image, self.range.move(-left, -top))


class Ledge(Fixture):
    def _place(self, frame: Frame, surface: pygame.Surface, left: int, top: int) -> None:
        area, (width, height) = self.range.move(-left, -top), Crumble.size
        middles, y = range(area.left + width // 2, area.right + width // 4, width), area.top + height
        surface.fblits([(frame.image, (x + frame.left, y + frame.top)) for x in middles])


class Deck(Fixture):
    def __init__(self, lift: Lift) -> None:
        super().__init__(lift)
        self.range.unionall_ip([self.range.move_to(midtop=stop) for stop in lift.track])

    def _place(self, frame: Frame, surface: pygame.Surface, left: int, top: int) -> None:
        nine_slice(surface, frame.image, rect_of(self.prop.box, left, top))


class Shutter(Fixture):
    """A door or a gate slides up its groove into the ceiling, and drops back."""

    prop: Barrier

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        barrier, area, pose = self.prop, self.range.move(-left, -top), self.tag
        if groove := borrow(self.sheets, ("open",)):
            nine_slice(surface, groove.frames[0].image, area)
        if leaf := best(self.sheets, ("locked",) if pose == "locked" else ()):
            moved = (
                1 - (1 - barrier.pose_age / barrier.pose_length) ** 2 if barrier.pose_length and pose else 1
            )
            raised = moved if barrier.is_open else 1 - moved
            clip = surface.get_clip()
            surface.set_clip(area.clip(clip))
            image, y = leaf.frames[0].image, area.top - round(raised * (area.height - RAISED_DOOR))
            for x in range(area.left, area.right, Barrier.size[0]):
                nine_slice(surface, image, pygame.Rect(x, y, Barrier.size[0], area.height))
            surface.set_clip(clip)


class Thicket(Fixture):
    """Each region has its own kind of bush, and a wide one is several in a row."""

    def __init__(self, bush: Bush) -> None:
        super().__init__(bush)
        self.sheets = (f"{self.sheets[0]}_{cast(World, bush.world).level.region}", *self.sheets)
        spare = max(0, self.range.width - Bush.size[0])
        gaps = math.ceil(spare / BUSH_SPACING)
        self._clumps = [self.x - spare // 2 + spare * index // max(gaps, 1) for index in range(gaps + 1)]

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        self.draw_layer(self.tag or "idle", surface, left, top)

    def draw_layer(self, tag: str, surface: pygame.Surface, left: int, top: int) -> None:
        if clip := borrow(self.sheets, (tag,)):
            for index, x in enumerate(self._clumps):
                posed(clip, self.prop, x * RIPPLE_MS).draw(
                    surface, x - left, self.y - top, (1, -1)[index % 2]
                )


fixture_for = singledispatch(Fixture)
fixture_for.register(Torch, Flame)
fixture_for.register(Crate, Stack)
fixture_for.register(Crumble, Ledge)
fixture_for.register(Lift, Deck)
fixture_for.register(Barrier, Shutter)
fixture_for.register(Bush, Thicket)
