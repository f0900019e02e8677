"""The props round the screen, sorted by what the view does with them.

Few props move, so they are sorted afresh only when the camera has gone some way, or one has come or gone.
"""

import pygame

from goblinwood.actors.prop import Prop
from goblinwood.engine.units import TILE
from goblinwood.props.doors import Lever
from goblinwood.props.scenery import Sign, Torch
from goblinwood.props.waypoints import Secret
from goblinwood.view.things import Fixture, Thicket, fixture_for
from goblinwood.world import World

# In pixels.
GLOW = 4 * TILE  # The most by which a prop's light passes its box.
OVERHANG = 3 * TILE // 2  # And its picture.
LEEWAY = TILE  # The camera goes this far between sortings.


class Fixtures:
    def __init__(self, world: World, view: pygame.Rect) -> None:
        self._world = world
        self._known: dict[Prop, Fixture] = {}
        self._sort(view)

    def update(self, view: pygame.Rect) -> None:
        if not self._covered.contains(view) or self._world.near_props != self._sorted:
            self._sort(view)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        for fixture in self._in_sight:
            fixture.draw(surface, left, top)

    def draw_lights(self, surface: pygame.Surface, left: int, top: int) -> None:
        for fixture in self._lit:
            if light := fixture.light:
                light.draw(
                    surface, fixture.x - left, fixture.y - top, self._world.tick + fixture.prop.id * 17
                )

    def _sort(self, view: pygame.Rect) -> None:
        self._covered, self._sorted = view.inflate(2 * LEEWAY, 2 * LEEWAY), self._world.near_props.copy()
        self._known = {prop: self._known.get(prop) or fixture_for(prop) for prop in self._sorted}
        wings, sight = (self._covered.inflate(2 * margin, 2 * margin) for margin in (GLOW, OVERHANG))
        near = [each for each in self._known.values() if wings.colliderect(each.range)]
        self._in_sight = [each for each in near if each.sheets and sight.colliderect(each.range)]
        self._lit = [each for each in near if each.lights]
        self.bushes = [each for each in self._in_sight if isinstance(each, Thicket)]
        self.torches = [each for each in self._lit if isinstance(each.prop, Torch)]
        self.secrets = [each.prop for each in near if isinstance(each.prop, Secret)]
        self.readable = [each.prop for each in near if isinstance(each.prop, Sign | Lever)]
