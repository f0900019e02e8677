"""The cards that tell of what he has earned: once as he earns it, and again from the pause menu."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from goblinwood.actors.progress import CLEAVE, ROPE, TOLL
from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.card import Card
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import demos, paint
from goblinwood.app.ui.menu import Button
from goblinwood.view.colours import CREAM
from goblinwood.view.sheets import borrow
from goblinwood.view.text import widgets


class Earned(NamedTuple):
    title: str
    text: str
    move: str = ""


MOVES = {
    each.move: each
    for each in (
        Earned("The rope", "In mid-air, {jump} throws it at a ring and pulls you up.", ROPE),
        Earned("The handbell", "{up} and {parry} wake chimes, and stun all who are near. It is loud.", TOLL),
        Earned("The cleave", "Hold {attack} and let go, to break shields and cracked walls.", CLEAVE),
    )
}
TEXT_LINES = 2
GAP = 5  # Pixels.


class _Showing(Card):
    hushes = True
    width = 250
    body_height = demos.HEIGHT + TEXT_LINES * widgets.PROMPT_LINE + 3 * GAP

    def _draw_earned(self, picture: pygame.Surface, area: pygame.Rect, earned: Earned, age: int) -> None:
        names, stage = self.app.options.key_names, pygame.Rect((0, 0), demos.SIZE).move_to(midtop=area.midtop)
        if earned.move:
            demos.draw(picture.subsurface(stage), earned.move, paint.ms(age), names)
        elif cheer := borrow(("hero",), ("cheer", "idle")):
            image = pygame.transform.scale_by(cheer.at(paint.ms(age) % cheer.ms).image, 2)
            picture.blit(image, image.get_rect(midbottom=stage.midbottom))
        text = widgets.prompt(earned.text, names, stage.w, CREAM)
        paint.centred(picture, text, area.centerx, (stage.bottom + area.bottom - GAP) // 2)
        paint.rule(picture, area, area.bottom - 4)


class Gift(_Showing):
    """Tells of something that he has just earned, and then gives way to another card."""

    deaf_ticks = 40

    def __init__(self, app: App, earned: Earned, then: Callable[[], Scene]) -> None:
        super().__init__(app, earned.title, [Button("Take it", self.back)])
        self._earned, self._then = earned, then
        app.audio.ui("medal")

    def back(self) -> None:
        self.app.pop()
        self.app.push(self._then())

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        self._draw_earned(picture, area, self._earned, self.age)


class MovesCard(_Showing):
    """Shows the move that the cursor is on."""

    def __init__(self, app: App, moves: Sequence[str]) -> None:
        self._by_title = {MOVES[move].title: MOVES[move] for move in moves}
        super().__init__(app, "Moves", [Button(title, self.back) for title in self._by_title])
        self._chosen_at = 0

    def obey(self, command: Command) -> None:
        row = self.menu.row
        super().obey(command)
        if self.menu.row is not row:
            self._chosen_at = self.age

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        self._draw_earned(picture, area, self._by_title[self.menu.row.label], self.age - self._chosen_at)


def gifts_between(old_moves: Sequence[str], old_slots: int, moves: Sequence[str], slots: int) -> list[Earned]:
    gifts = [MOVES[move] for move in moves if move not in old_moves]
    return gifts + [Earned("A longer cord", f"You can now wear {slots} charms.")] * (slots > old_slots)
