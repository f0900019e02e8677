"""What lies over the picture in a scene: black bars, a fade, a title, words, and the key that skips."""

from collections.abc import Mapping

import pygame

from goblinwood.actors.scenes.performance import SKIPS_AFTER, Performance
from goblinwood.view.camera import FEET_ROW, SIZE
from goblinwood.view.colours import INK, WHITE
from goblinwood.view.hud.talk_box import draw_talk
from goblinwood.view.hud.title import Title
from goblinwood.view.text.widgets import prompt
from goblinwood.world import World

BAR, INSET = 22, 8  # Pixels.
SLIDES_IN, CLEARS_IN, BOB = 16, 20, 20  # Ticks.
FAINT = 150  # Opacity.


class SceneFrame:
    def __init__(self, world: World) -> None:
        self._world = world
        self.scene: Performance | None = None
        self._bars, self._darkness = 0, 0.0
        self._title, self._title_words = Title(""), ""

    @property
    def is_shown(self) -> bool:
        return self._bars > 0

    def update(self) -> None:
        """A scene that ends the level leaves the screen as it was."""
        talk, last = self._world.talk, self.scene
        self.scene = talk if isinstance(talk, Performance) else last if self._world.outcome else None
        if scene := self.scene:
            self._bars = SLIDES_IN if scene.darkness == 1 else min(self._bars + 1, SLIDES_IN)
            self._darkness = scene.darkness
            if scene.title and scene.title != self._title_words:
                self._title = Title(scene.title, at_once=True)
            self._title_words = scene.title
        else:
            self._bars, self._darkness = max(self._bars - 1, 0), max(self._darkness - 1 / CLEARS_IN, 0)
        if not self._title_words or not self.scene:
            self._title.dismiss()
        self._title.update(None)

    def draw(self, surface: pygame.Surface, view: pygame.Rect, key_names: Mapping[str, str]) -> None:
        if self._darkness:
            shade = pygame.Color(WHITE).lerp("black", self._darkness)
            surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        height = round(BAR * (1 - (1 - self._bars / SLIDES_IN) ** 2))
        for top in (0, SIZE[1] - height) if height else ():
            surface.fill(INK, (0, top, SIZE[0], height))
        self._title.draw(surface)
        if not (scene := self.scene) or scene.is_over:
            return
        row = SIZE[1] - BAR // 2
        if scene.question:
            words = prompt(f"{{jump}} {scene.question}", key_names, SIZE[0] // 2)
            surface.blit(words, words.get_rect(center=(SIZE[0] // 2, row - scene.age // BOB % 2)))
        if scene.age > SKIPS_AFTER:
            hint = prompt("{dash} Skip", key_names, SIZE[0]).copy()
            hint.set_alpha(FAINT)
            surface.blit(hint, hint.get_rect(midright=(SIZE[0] - INSET, row)))
        if scene.words:
            x, y = map(round, scene.place_of(None))
            draw_talk(surface, scene.words, y - view.top if view.collidepoint(x, y) else FEET_ROW, key_names)
