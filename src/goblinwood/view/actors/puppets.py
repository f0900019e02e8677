"""Draws the puppets of a scene."""

import pygame

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity
from goblinwood.actors.scenes.performance import Performance
from goblinwood.actors.scenes.puppets import Puppet
from goblinwood.view.actors.animation import PLAYBACK_RATES, USUAL_STRIDE, tags_for
from goblinwood.view.actors.figure import EDGE, FAINT_RIM
from goblinwood.view.colours import ICE, INK
from goblinwood.view.sheets import TICK_MS, Frame, best
from goblinwood.world import World

OUT_OF_STEP_MS = 137  # For each id, so that a crowd does not breathe as one.
WAKES_IN = 30  # Ticks for which a monster's puppet may outlast its scene.
MARK_GAP = 2  # Pixels over the speaker.


class Puppets:
    def __init__(self, world: World) -> None:
        self._world = world
        self.by_id: dict[int, Puppet] = dict(world.puppets)
        self._acted_at = 0

    def update(self) -> None:
        """A monster that stood up in a scene is not shown asleep again in the moment before it wakes."""
        world = self._world
        self._acted_at = world.tick if world.talk else self._acted_at
        waking = {
            id: puppet
            for id, puppet in self.by_id.items()
            if puppet.owner.pose == "sleep" != puppet.tag and world.tick < self._acted_at + WAKES_IN
        }
        if not (world.outcome and world.tick < self._acted_at + WAKES_IN):
            self.by_id = waking | world.puppets
        else:  # The scene has ended the level, and the stage stays as it was.
            self._acted_at = world.tick

    def place_of(self, thing: Entity) -> tuple[int, int]:
        x, y = self.by_id[thing.id].at if thing.id in self.by_id else (thing.x, thing.y)
        return round(x), round(y)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        """In the map's order, with the hero last."""
        world = self._world
        scene = world.talk if isinstance(world.talk, Performance) else None
        talker, is_speaking = scene and scene.talker, bool(scene and scene.words and scene.words.said < 1)
        bearers = {each.carrier for each in self.by_id.values()}
        mark = None
        for puppet in sorted(self.by_id.values(), key=lambda each: (each.owner is world.hero, each.owner.id)):
            tags = self._tags(puppet, talks=is_speaking and puppet is talker, carries=puppet in bearers)
            if not (puppet.is_shown and (frame := self._frame(puppet, tags))):
                continue
            x, y = self.place_of(puppet.owner)
            x, y = x - left, y - top
            if puppet.owner is world.hero:
                frame.rim(ICE, FAINT_RIM).draw(surface, x, y, puppet.facing)
            elif isinstance(puppet.owner, Enemy):
                frame.rim(INK, EDGE).draw(surface, x, y, puppet.facing)
            frame.draw(surface, x, y, puppet.facing)
            if puppet is talker and (clip := best(puppet.owner.sprites, tags)):
                mark = x, y + min(each.top for each in clip.frames) - MARK_GAP
        if mark and (clip := best(("talk_mark",))):
            clip.at(world.tick * TICK_MS).draw(surface, *mark)

    @staticmethod
    def _tags(puppet: Puppet, *, talks: bool, carries: bool) -> tuple[str, ...]:
        stance = "carrying" * carries
        tags = tags_for(puppet.tag, stance=stance)
        if talks and puppet.tag == "idle":
            return (*["talk_carrying", "idle_carrying"] * carries, "talk", *tags)
        return tags

    def _frame(self, puppet: Puppet, tags: tuple[str, ...]) -> Frame | None:
        if not (clip := best(puppet.owner.sprites, tags)):
            return None
        age = self._world.tick - puppet.since
        if not clip.loops:
            return clip.through(age / puppet.length) if puppet.length else clip.at(age * TICK_MS)
        rate = 1.0
        if puppet.speed:  # So that its feet do not slide.
            strides = self._world.game.manifest.strides.get(puppet.owner.sprites[0], USUAL_STRIDE)
            rate = pygame.math.clamp(puppet.speed / strides[puppet.tag == "run"], *PLAYBACK_RATES)
        return clip.at(age * TICK_MS * rate + puppet.owner.id * OUT_OF_STEP_MS)
