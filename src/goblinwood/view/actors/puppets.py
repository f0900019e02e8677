"""Draws the puppets of a scene."""

import pygame

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.scenes.performance import Performance
from goblinwood.actors.scenes.puppets import Puppet
from goblinwood.view.actors.animation import tags_for
from goblinwood.view.actors.figure import EDGE, FAINT_RIM
from goblinwood.view.colours import ICE, INK
from goblinwood.view.sheets import TICK_MS, best
from goblinwood.world import World

OUT_OF_STEP_MS = 137  # For each id, so that a crowd does not breathe as one.


def draw_puppets(surface: pygame.Surface, world: World, left: int, top: int) -> None:
    """In the map's order, with the hero last."""
    talker = world.talk.talker if isinstance(world.talk, Performance) else None
    is_speaking = isinstance(world.talk, Performance) and world.talk.words and world.talk.words.said < 1
    for puppet in sorted(world.puppets.values(), key=lambda each: (each.owner is world.hero, each.owner.id)):
        if puppet.is_shown:
            _draw(surface, puppet, world, (left, top), bool(is_speaking) and puppet is talker)


def _draw(
    surface: pygame.Surface, puppet: Puppet, world: World, corner: tuple[int, int], talks: bool
) -> None:
    owner, tags = puppet.owner, tags_for(puppet.tag)
    if not (clip := best(owner.sprites, ("talk", *tags) if talks and puppet.tag == "idle" else tags)):
        return
    age = world.tick - puppet.since
    if clip.loops:
        frame = clip.at(age * TICK_MS + owner.id * OUT_OF_STEP_MS * (puppet.tag in ("idle", "cheer")))
    else:
        frame = clip.through(age / puppet.length) if puppet.length else clip.at(age * TICK_MS)
    x, y = round(puppet.at[0]) - corner[0], round(puppet.at[1]) - corner[1]
    if owner is world.hero:
        frame.rim(ICE, FAINT_RIM).draw(surface, x, y, puppet.facing)
    elif isinstance(owner, Enemy):
        frame.rim(INK, EDGE).draw(surface, x, y, puppet.facing)
    frame.draw(surface, x, y, puppet.facing)
