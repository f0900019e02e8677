"""What lies over the picture in a scene: a fade, and black bars. All words are in the bars."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from goblinwood.actors.scenes.performance import SKIPS_AFTER, Performance
from goblinwood.actors.talk import Talk
from goblinwood.engine.units import clamp
from goblinwood.view.camera import SIZE
from goblinwood.view.colours import GOLD, INK, WHITE
from goblinwood.view.hud.talk_box import BLINK, draw_share
from goblinwood.view.hud.title import Title
from goblinwood.view.text.font import BODY
from goblinwood.view.text.widgets import PROMPT_LINE, key_cap, prompt
from goblinwood.world import World

# In pixels.
TOP_BAR, BOTTOM_BAR = 16, 50
BELOW_FEET = 10  # Of ground, between the lowest actor and the bar.
INSET, NAME_WIDTH, TEXT_WIDTH, WIDTH_STEP = 8, 84, 352, 24
TITLE_ROW = SIZE[1] - BOTTOM_BAR + 8

SLIDES_IN, CLEARS_IN = 16, 20  # Ticks.
FAINT = 150  # Opacity.


class SceneFrame:
    def __init__(self, world: World) -> None:
        self._world = world
        self.scene: Performance | None = None
        self.cuts = False  # The camera is to go at once, on this tick.
        self._cuts_made = self._bars = 0
        self._darkness = 0.0
        self._lift = 0  # Pixels by which the picture is raised, so that the bar hides nobody's feet.
        self._title, self._title_words = Title(""), ""

    @property
    def is_shown(self) -> bool:
        return self._bars > 0

    def update(self, view: pygame.Rect) -> None:
        talk, last = self._world.talk, self.scene
        self.scene = talk if isinstance(talk, Performance) else last if self._world.outcome else None
        self.cuts = bool(last and last.is_skipped and not self.scene)
        if self.scene is not last:
            self._cuts_made = 0
        if not (scene := self.scene):
            self._bars, self._darkness = max(self._bars - 1, 0), max(self._darkness - 1 / CLEARS_IN, 0)
            self._lift *= self.is_shown
        elif not scene.is_over:  # One that ends the level leaves the screen as it was.
            self._follow(scene, view)
        elif scene.is_skipped:
            self._darkness = 1
        if not (scene and scene.title):
            self._title.dismiss()
        self._title.update(None)

    def draw(self, surface: pygame.Surface, key_names: Mapping[str, str]) -> None:
        if self._darkness:
            shade = pygame.Color(WHITE).lerp("black", self._darkness)
            surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        if not self._bars:
            return
        share = 1 - (1 - self._bars / SLIDES_IN) ** 2
        surface.scroll(0, -round(self._lift * share))
        surface.fill(INK, (0, 0, SIZE[0], round(TOP_BAR * share)))
        surface.fill(INK, (0, SIZE[1] - round(BOTTOM_BAR * share), *SIZE))
        if not (scene := self.scene) or scene.is_over or self._bars < SLIDES_IN:
            return
        if scene.age > SKIPS_AFTER:
            hint = _words(
                "{dash} again to skip" if scene.may_skip else "{dash} Skip", tuple(key_names.items())
            ).copy()
            hint.set_alpha(255 if scene.may_skip else FAINT)
            surface.blit(hint, hint.get_rect(midright=(SIZE[0] - INSET, TOP_BAR // 2)))
        if scene.question:
            words = _words(f"{{jump}} {scene.question}", tuple(key_names.items()))
            row = SIZE[1] - BOTTOM_BAR // 2 - scene.age // BLINK % 2
            surface.blit(words, words.get_rect(center=(SIZE[0] // 2, row)))
        elif scene.words:
            _draw_page(surface, scene.words, key_names)
        else:
            self._title.draw(surface)

    def _follow(self, scene: Performance, view: pygame.Rect) -> None:
        self.cuts, self._cuts_made = scene.cuts > self._cuts_made, scene.cuts
        feet = [scene.place_of(None), *([scene.talker.at] if scene.talker else [])]
        lowest = max((round(y) - view.top for x, y in feet if view.collidepoint(x, y)), default=0)
        wanted = min(max(0, lowest + BELOW_FEET + BOTTOM_BAR - SIZE[1]), BOTTOM_BAR)
        self._lift += round(clamp(wanted - self._lift, 1)) if self._bars else wanted
        self._bars = SLIDES_IN if scene.darkness == 1 else min(self._bars + 1, SLIDES_IN)
        self._darkness = scene.darkness
        if scene.title and scene.title != self._title_words:
            self._title = Title(scene.title, at_once=True, row=TITLE_ROW)
        self._title_words = scene.title


def _draw_page(surface: pygame.Surface, talk: Talk, key_names: Mapping[str, str]) -> None:
    """The speaker's name, and then the words. The bar grows for a page that is too tall for it."""
    words = _words(talk.pages[talk.page], tuple(key_names.items()), centred=not talk.name)
    area = words.get_rect(center=(SIZE[0] // 2, SIZE[1] - BOTTOM_BAR // 2))
    area.bottom = min(area.bottom, SIZE[1] - INSET // 2)
    surface.fill(INK, (0, area.top - INSET // 2, *SIZE))
    if names := BODY.wrap(talk.name, NAME_WIDTH)[:2]:
        area.left = NAME_WIDTH + 2 * INSET
    for row, name in enumerate(names):
        BODY.draw(surface, name, (area.left - INSET, area.top + row * PROMPT_LINE + 2), GOLD, "right")
    draw_share(surface, words, area.topleft, talk.said)
    if talk.said == 1:
        cap = key_cap(key_names.get("jump", "Z"))
        corner = SIZE[0] - INSET, SIZE[1] - INSET // 2 - talk.age // BLINK % 2
        surface.blit(cap, cap.get_rect(bottomright=corner))


@lru_cache(maxsize=4)
def _words(text: str, keys: tuple[tuple[str, str], ...], *, centred: bool = False) -> pygame.Surface:
    """In lines of much the same length, so that no word is left alone on the last."""
    widest = prompt(text, dict(keys), TEXT_WIDTH, centred=centred)
    for width in range(TEXT_WIDTH // 2, TEXT_WIDTH, WIDTH_STEP) if widest.height > PROMPT_LINE else ():
        if (words := prompt(text, dict(keys), width, centred=centred)).height == widest.height:
            return words
    return widest
