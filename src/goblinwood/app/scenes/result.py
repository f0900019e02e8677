"""The cards at the end of a level."""

from collections.abc import Callable, Sequence

import pygame

from goblinwood.actors.progress import CLEAVE, ROPE, TOLL
from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.card import Card
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.menu import Button
from goblinwood.view.colours import CREAM
from goblinwood.view.sheets import borrow
from goblinwood.view.text import widgets

LINE_TICKS = 18  # From one line's showing to the next's.
# The title of each move's card, how to make the move, and the hero's pose on it.
MOVES = {
    ROPE: ("The rope", "In mid-air, {jump} throws it at a ring and pulls you up.", "throw_air"),
    TOLL: ("The handbell", "{up} and {parry} stun all who are near. All who are far will hear.", "toll"),
    CLEAVE: ("The cleave", "Hold {attack} and let go, to break shields and cracked walls.", "cleave_windup"),
}
PORTRAIT = 76  # Pixels.


class ResultCard(Card):
    hushes = True
    width = 250
    deaf_ticks = 20

    def __init__(self, app: App, title: str, lines: list[ledger.Line], rows: Sequence[Button]) -> None:
        super().__init__(app, title, rows)
        self.lines = lines
        self._shown = 0
        self.body_height = len(self.lines) * ledger.LINE_HEIGHT + 8
        app.audio.ui("result")

    def obey(self, command: Command) -> None:
        if command is not Command.BACK:  # There is nothing to go back to.
            super().obey(command)

    def update(self) -> None:
        super().update()
        if self.age % LINE_TICKS == 0 and self._shown < len(self.lines):
            line = self.lines[self._shown]
            self._shown += 1
            self.app.audio.ui("medal" if line.icon == "medal" and line.earned else "move")

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        ledger.draw(picture, self.lines[: self._shown], area.inflate(-28, 0).move(0, 2))
        paint.rule(picture, area, area.bottom - 4)


class Gift(Card):
    """Tells of something that he has earned, and then gives way to another card."""

    hushes = True
    width = 250
    deaf_ticks = 40

    def __init__(self, app: App, title: str, text: str, pose: str, then: Callable[[], Scene]) -> None:
        super().__init__(app, title, [Button("Take it", self.back)])
        self._then, self._pose = then, borrow(("hero",), (pose, "cheer", "idle"))
        self._text = widgets.prompt(text, app.options.key_names, self.width - 30, CREAM)
        self.body_height = PORTRAIT + self._text.height + 10
        app.audio.ui("medal")

    def back(self) -> None:
        self.app.pop()
        self.app.push(self._then())

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        if self._pose:
            image = self._pose.at(paint.ms(self.age) % self._pose.ms).image
            image = pygame.transform.scale_by(image.subsurface(image.get_bounding_rect()), 2)
            picture.blit(image, image.get_rect(midbottom=(area.centerx, area.y + PORTRAIT - 6)))
        picture.blit(self._text, self._text.get_rect(midtop=(area.centerx, area.y + PORTRAIT)))
        paint.rule(picture, area, area.bottom - 4)


def gifts_between(
    old_moves: Sequence[str], old_slots: int, moves: Sequence[str], slots: int
) -> list[tuple[str, str, str]]:
    gifts = [MOVES[move] for move in moves if move not in old_moves]
    return gifts + [("A longer cord", f"You can now wear {slots} charms.", "cheer")] * (slots > old_slots)
