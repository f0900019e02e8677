"""What a sign says, in a bubble, while the hero is near it; and the key that works a lever."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame

from goblinwood.actors.hero.player import Player
from goblinwood.actors.prop import Prop, Use
from goblinwood.engine.grid import overlap
from goblinwood.view.text.widgets import nine_slice, part, prompt

# In pixels.
READS_FROM = (40, 40)
LEAVES_AT = (60, 72)  # Further than that, so that the bubble neither flickers nor goes when he jumps.
WIDTHS = (200, 440)  # Of a line: the usual, and for a long text.
PADDING = (7, 5)
CLEARANCE = 40  # From the sign's foot up to the bubble: over the hero's head.
INSET = 4
RISE = 5  # As it opens.

LONG_TEXT = 160  # Letters.
MOST_LETTERS = 800
OPENS_IN = 8  # Ticks.


class Signs:
    def __init__(self, hero: Player) -> None:
        self._hero = hero
        self.reading: Prop | None = None
        self._open = 0  # Up to OPENS_IN.

    def update(self, props: Sequence[Prop], *, fighting: bool, hushed: bool) -> None:
        """In a fight no new sign opens, though one being read stays. While `hushed`, none shows."""
        near = [prop for prop in props if self._is_read(prop)]
        if fighting or hushed:
            near = [prop for prop in near if not prop.words or (prop is self.reading and not hushed)]
        wanted = min(near, key=lambda prop: abs(prop.x - self._hero.x), default=None)
        if not self._open:
            self.reading = wanted
        self._open = (
            min(OPENS_IN, self._open + 1) if wanted and wanted is self.reading else max(0, self._open - 1)
        )

    def area(self, view: pygame.Rect, key_names: Mapping[str, str]) -> pygame.Rect | None:
        """Where on the screen the bubble is, if there is one."""
        if not (self.reading and self._open):
            return None
        rising = round(RISE * (1 - self._open / OPENS_IN) ** 2)
        area = self._words(key_names).get_rect(
            midbottom=(self.reading.x, self.reading.y - CLEARANCE + rising)
        )
        return area.clamp(view.inflate(-2 * INSET, -2 * INSET)).move(-view.x, -view.y)

    def draw(
        self, surface: pygame.Surface, view: pygame.Rect, key_names: Mapping[str, str]
    ) -> pygame.Rect | None:
        """Returns the area that it covered."""
        if not (self.reading and (area := self.area(view, key_names))):
            return None
        card, tail = (
            pygame.Surface((area.width, area.height + part("tail").height), pygame.SRCALPHA),
            part("tail"),
        )
        card.blit(self._words(key_names))
        x, y = self.reading.x - view.x, self.reading.y - view.y
        if area.bottom <= y - CLEARANCE + RISE and area.left + PADDING[0] < x < area.right - PADDING[0]:
            card.blit(tail, tail.get_rect(midtop=(x - area.left, area.height - 2)))
        card.set_alpha(255 * self._open // OPENS_IN)
        return surface.blit(card, area)

    def _words(self, key_names: Mapping[str, str]) -> pygame.Surface:
        return _bubble((self.reading and self.reading.words) or "{up}", tuple(key_names.items()))

    def _is_read(self, prop: Prop) -> bool:
        hero = self._hero
        if hero.is_dead:
            return False
        across, up = LEAVES_AT if prop is self.reading else READS_FROM
        if abs(prop.x - hero.x) > across or abs(prop.y - hero.y) > up:
            return False
        return bool(prop.words) or (
            Use.PRESS_UP in prop.worked_by and prop.opens_way and overlap(prop.zone, hero.box)
        )


@lru_cache(maxsize=8)
def _bubble(text: str, keys: tuple[tuple[str, str], ...]) -> pygame.Surface:
    words = prompt(text.strip()[:MOST_LETTERS], dict(keys), WIDTHS[len(text) > LONG_TEXT])
    image = pygame.Surface((words.width + 2 * PADDING[0], words.height + 2 * PADDING[1]), pygame.SRCALPHA)
    nine_slice(image, part("bubble"), image.get_rect())
    image.blit(words, PADDING)
    return image
