"""What every effect is made with: two layers of particles, the shake, the washes, and words."""

from collections.abc import Callable, Mapping
from typing import Any

from goblinwood.actors.appearance import Appearance
from goblinwood.actors.events import Did, Event
from goblinwood.actors.missiles import Missile
from goblinwood.actors.prop import Prop
from goblinwood.engine.cells import PLATFORM, WATER
from goblinwood.engine.units import TILE
from goblinwood.view.actors.figure import EnemyFigure, Figure
from goblinwood.view.colours import Colour
from goblinwood.view.effects.particles import Effects, Spray
from goblinwood.view.effects.screen_effects import Shake, Wash
from goblinwood.view.effects.sprays import (
    OF_DEBRIS,
)
from goblinwood.view.text.font import BODY
from goblinwood.world import World

# Shakes, in pixels.
TAP, KNOCK, CRASH, QUAKE = 1.4, 2.6, 4.5, 7
BLOW_HEIGHT = 12  # Pixels above the feet, when the victim's size is not known.
WORDS_LAST = 60  # Ticks.


class Kit:
    def __init__(self, world: World, figures: Mapping[int, Figure]) -> None:
        self.world, self.figures = world, figures
        self.behind, self.ahead = Effects(world.grid), Effects(world.grid)  # Of the actors.
        self.shake = Shake()
        self.tint = Wash()  # On the scenery alone, so that the fight stands out.
        self.flash = Wash(adds=True)
        self.heavy_teller = 0  # Whose wind-up, which comes next, cannot be parried.
        self.speaking = 0  # Ticks for which words will yet hang in the air.

    def update(self) -> None:
        for part in (self.behind, self.ahead, self.shake, self.tint, self.flash):
            part.update()
        self.speaking = max(0, self.speaking - 1)

    def middle(self, event: Event) -> tuple[int, int]:
        figure = self.figures.get(event.id)
        return event.x, event.y - (figure.actor.body.height // 2 + 2 if figure else BLOW_HEIGHT)

    def dust(self, tag: str, event: Event) -> None:
        """On the floor just under the event, if there is one."""
        floor = self.world.grid.floor_below(event.x - 1, event.x + 1, event.y, TILE // 2, PLATFORM)
        if floor is not None and not self.world.grid.at_pixel(event.x, floor - 1) & WATER:
            self.behind.play("dust", tag, event.x, floor, event.direction)

    def say(self, words: str, event: Event, colour: Colour) -> None:
        image = BODY.render(words, colour)
        self.ahead.fade(
            image, image.get_rect(midbottom=(event.x, event.y - 30)).topleft, WORDS_LAST, 12, opacity=900
        )
        self.speaking = WORDS_LAST


def is_boss(figure: Figure | None) -> bool:
    return isinstance(figure, EnemyFigure) and figure.actor.boss


def appearance_of(event: Event) -> Appearance:
    return event.source.appearance if isinstance(event.source, Prop | Missile) else Appearance()


def debris_of(event: Event, usual: Spray) -> Spray:
    return OF_DEBRIS[debris] if (debris := appearance_of(event).debris) else usual


Handlers = dict[Did, Callable[[Kit, Any], None]]
