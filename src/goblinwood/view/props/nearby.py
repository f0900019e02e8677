"""The props round the screen, sorted by what the view does with them.

Few props move, so they are sorted afresh only when the camera has gone some way, or one has come or gone.
One that is `always_awake` may be moving, so it is looked at on every frame.
"""

import pygame

from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.actors.scenes.performance import Performance
from goblinwood.content.manifest import Region
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE
from goblinwood.view.camera import rect_of
from goblinwood.view.light import draw_light
from goblinwood.view.props.drawing import Clumps, Drawing, drawing_of
from goblinwood.view.sheets import TICK_MS, best
from goblinwood.world import World

# In pixels.
GLOW = 4 * TILE  # The most by which a prop's light passes its box.
OVERHANG = 3 * TILE // 2  # And its picture.
LEEWAY = TILE  # The camera goes this far between sortings.
PROMPTS_WITHIN = 6 * TILE
ABOVE_HEAD, PROMPT_GAP = 30, 3

FAINT = 120  # Opacity.
WORTH_FINDING = Role.COLLECT | Role.HEAL  # These glint in the dark.


class NearbyProps:
    def __init__(self, world: World, view: pygame.Rect, region: Region) -> None:
        self._world, self._region = world, region
        self._known: dict[Prop, Drawing] = {}
        self._sort(view)

    @property
    def _candidates(self) -> list[Prop]:
        """A scene may look far from the hero."""
        return self._world.props if isinstance(self._world.talk, Performance) else self._world.near_props

    def update(self, view: pygame.Rect) -> None:
        if not self._covered.contains(view) or self._candidates != self._sorted:
            self._sort(view)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        puppets = self._world.puppets
        for drawing in self._in_sight:
            if drawing.prop.id in puppets:
                continue
            if not drawing.prop.always_awake or self._sight.colliderect(rect_of(drawing.prop.box)):
                drawing.draw(surface, left, top)

    def draw_prompts(self, surface: pygame.Surface, left: int, top: int) -> None:
        """A mark over each that he could press up at. It is faint until he is near enough."""
        hero = self._world.hero
        for prop in self._prompting:
            is_near = abs(prop.x - hero.x) + abs(prop.y - hero.y) <= PROMPTS_WITHIN
            if is_near and prop.prompt and not hero.is_dead and (clip := best((prop.prompt,))):
                frame = clip.at(self._world.tick * TICK_MS)
                image = frame.image.copy()
                image.set_alpha(255 if overlap(prop.zone, hero.box) else FAINT)
                y = min(prop.box[1], prop.y - ABOVE_HEAD) - PROMPT_GAP
                surface.blit(image, frame.corner(prop.x - left, y - top))

    def draw_lights(self, surface: pygame.Surface, left: int, top: int) -> None:
        for prop in self.lights:
            if light := prop.light:
                draw_light(light, surface, prop.x - left, prop.y - top, self._world.tick + prop.id * 17)

    def _sort(self, view: pygame.Rect) -> None:
        self._covered, self._sorted = view.inflate(2 * LEEWAY, 2 * LEEWAY), self._candidates.copy()
        self._known = {prop: self._known.get(prop) or drawing_of(prop, self._region) for prop in self._sorted}
        wings, self._sight = (self._covered.inflate(2 * margin, 2 * margin) for margin in (GLOW, OVERHANG))
        near = [prop for prop in self._sorted if prop.always_awake or wings.colliderect(rect_of(prop.box))]
        drawn = (prop for prop in near if prop.always_awake or self._sight.colliderect(rect_of(prop.box)))
        self._in_sight = [self._known[prop] for prop in drawn if prop.sprites]
        self.in_front = [each for each in self._in_sight if isinstance(each, Clumps)]
        self.lights = [prop for prop in near if type(prop).light is not Prop.light]
        self.glinting = [
            prop for prop in near if prop.role & WORTH_FINDING or (prop.needs_move and prop.is_usable)
        ]
        self.secrets = [prop for prop in near if Role.SECRET in prop.role]
        self._prompting = [prop for prop in near if type(prop).prompt is not Prop.prompt]
        self.readable = [
            prop
            for prop in near
            if type(prop).words is not Prop.words or (Use.PRESS_UP in prop.worked_by and not prop.prompt)
        ]
