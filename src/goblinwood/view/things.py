"""Drawing props. A prop is its pose's picture at its feet, unless it is listed here."""

import math
from functools import cache, singledispatch

import pygame

from goblinwood.actors.prop import Prop
from goblinwood.engine.cells import PLATFORM, SOLID
from goblinwood.engine.grid import Box
from goblinwood.props.doors import Barrier
from goblinwood.props.floors import Crate, Crumble, Lift
from goblinwood.props.scenery import Bush, Torch
from goblinwood.view.animation import clip_for, posed
from goblinwood.view.light import Light
from goblinwood.view.sheets import Frame, borrow
from goblinwood.view.widgets import nine_slice, tile

RIPPLE_MS = 3  # For each pixel along the level, so that a row of coins turns in a wave.
BUSH_SPACING = 30  # Pixels between the clumps of a wide one.
RAISED_DOOR = 4  # Pixels of an open door that still show.

TORCHLIGHT = Light(54, gain=(255, 120, 30), haze=(96, 44, 8), rise=13, flickers=True)
POLE_LIGHT = Light(44, gain=(170, 100, 20), haze=(70, 38, 6), rise=30, flickers=True)  # Often in open air.
TREASURE = Light(20, gain=(0, 0, 0), haze=(70, 50, 20), rise=9, flickers=True)
# By sheet and pose.
LIGHTS = {
    ("torch", ""): TORCHLIGHT,
    ("checkpoint", "lit"): Light(60, gain=(30, 200, 220), haze=(14, 62, 70), rise=30, flickers=True),
    ("exit", "open"): Light(56, gain=(220, 140, 50), haze=(70, 44, 18), rise=20),
    ("key", ""): TREASURE,
    ("heart_piece", ""): TREASURE._replace(radius=26, haze=(100, 40, 40)),
}


def rect_of(box: Box, left: int = 0, top: int = 0) -> pygame.Rect:
    """A box of the level, on a screen whose corner is at (left, top)."""
    return pygame.Rect(box[0] - left, box[1] - top, box[2] - box[0], box[3] - box[1])


def light_of(prop: Prop) -> Light | None:
    return POLE_LIGHT if _stands_on_a_pole(prop) else _light_for(prop.sprites, prop.pose)


@cache
def _light_for(names: tuple[str, ...], pose: str) -> Light | None:
    return next((LIGHTS[name, pose] for name in names if (name, pose) in LIGHTS), None)


def _stands_on_a_pole(prop: Prop) -> bool:
    """A torch on a floor is on a stand; any other is on a wall."""
    return isinstance(prop, Torch) and bool(prop.world.grid.at_pixel(prop.x, prop.y) & (SOLID | PLATFORM))


def _frame(prop: Prop) -> Frame | None:
    clip = clip_for(prop, ("stand" if _stands_on_a_pole(prop) else prop.pose,))
    return posed(clip, prop, -prop.placement.x * RIPPLE_MS) if clip else None


@singledispatch
def draw_prop(prop: Prop, surface: pygame.Surface, left: int, top: int) -> None:
    if frame := _frame(prop):
        frame.draw(surface, prop.x - left, prop.y - top, prop.facing)


@draw_prop.register
def _crate(crate: Crate, surface: pygame.Surface, left: int, top: int) -> None:
    if frame := _frame(crate):
        tile(surface, frame.image, rect_of(crate.box, left, top))


@draw_prop.register
def _crumble(floor: Crumble, surface: pygame.Surface, left: int, top: int) -> None:
    if frame := _frame(floor):
        area, (width, height) = rect_of(floor.box, left, top), Crumble.size
        for x in range(area.left + width // 2, area.right + width // 4, width):
            frame.draw(surface, x, area.top + height)


@draw_prop.register
def _barrier(barrier: Barrier, surface: pygame.Surface, left: int, top: int) -> None:
    """It slides up its groove into the ceiling, and drops back."""
    area, pose = rect_of(barrier.box, left, top), barrier.pose
    groove, leaf = (
        borrow(barrier.sprites, ("open",)),
        clip_for(barrier, ("locked",) if pose == "locked" else ()),
    )
    if groove:
        nine_slice(surface, groove.frames[0].image, area)
    if leaf:
        moved = 1 - (1 - barrier.pose_age / barrier.pose_length) ** 2 if barrier.pose_length and pose else 1
        raised = moved if barrier.is_open else 1 - moved
        clip = surface.get_clip()
        surface.set_clip(area.clip(clip))
        image, y = leaf.frames[0].image, area.top - round(raised * (area.height - RAISED_DOOR))
        for x in range(area.left, area.right, Barrier.size[0]):
            nine_slice(surface, image, pygame.Rect(x, y, Barrier.size[0], area.height))
        surface.set_clip(clip)


@draw_prop.register
def _lift(lift: Lift, surface: pygame.Surface, left: int, top: int) -> None:
    if frame := _frame(lift):
        nine_slice(surface, frame.image, rect_of(lift.box, left, top))


def draw_bush(bush: Bush, tag: str, surface: pygame.Surface, left: int, top: int, region: str) -> None:
    """One layer of it. Each region has its own kind, and a wide one is several in a row."""
    if clip := borrow((f"{bush.sprites[0]}_{region}", *bush.sprites), (tag or "idle",)):
        area = rect_of(bush.box, left, top)
        spare = max(0, area.width - Bush.size[0])
        gaps = math.ceil(spare / BUSH_SPACING)
        for index in range(gaps + 1):
            x = area.centerx - spare // 2 + spare * index // max(gaps, 1)
            posed(clip, bush, (x + left) * RIPPLE_MS).draw(surface, x, area.bottom, -1 if index % 2 else 1)
