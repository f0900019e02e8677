"""The player's games, with the chosen one's name and scenery behind them. No game's Python runs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from goblinwood.app.input import keys, pads
from goblinwood.app.scenes.card import Question
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.logo import Logo
from goblinwood.app.ui.menu import INDENT, ROW_HEIGHT, Button, Menu
from goblinwood.app.ui.panorama import Panorama
from goblinwood.content import consent, library
from goblinwood.content.game import Game, shipped
from goblinwood.content.manifest import Manifest
from goblinwood.files import DATA, UserError
from goblinwood.view import sheets
from goblinwood.view.colours import AMBER, CREAM, FLAME, GREEN, GREY, Colour
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY, SMALL

ROWS_SHOWN = 6
PADDING = 8
LIST = pygame.Rect(40, 124, 200, (ROWS_SHOWN + 1) * ROW_HEIGHT + 2 * PADDING)
FACTS = LIST.move_to(left=LIST.right + 8, w=192)
FACTS_WIDTH = FACTS.w - 2 * PADDING - 8
BLURB_LINES = 3
DRIFT = 0.25  # Pixels a tick, of the scenery.
REMOVE_KEYS = ("DELETE", "BACKSPACE", "PAD_BACK")  # A Mac's Delete key is Backspace.


class GameList(Scene):
    def __init__(
        self,
        app: App,
        games: Sequence[library.Listed],
        current: Path,
        choose: Callable[[Path], None],
        remove: Callable[[Path], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        sheets.look_in(())
        self._games, self._choose, self._remove, self._leave = games, choose, remove, leave
        room = LIST.w - 2 * PADDING - INDENT - 4
        rows = [
            Button(paint.shortened(each.title, room), partial(self.drop, each.folder), centred=False)
            for each in games
        ]
        chosen = next((at for at, each in enumerate(games) if each.folder == current), 0)
        self.menu = Menu(rows, app.audio.ui, chosen)
        self._top = 0  # The first row in view.
        self._look_at_chosen()

    @property
    def _chosen(self) -> library.Listed:
        return self._games[self.menu.index]

    @property
    def footer(self) -> int:
        return paint.FOOTER_HEIGHT

    def press(self, key: str) -> None:
        if key not in REMOVE_KEYS or self.app.keyboard.command(key):
            super().press(key)
        elif (folder := self._chosen.folder) == DATA:
            self.app.audio.ui("error")
        else:
            stays = "its zip" if library.is_installed(folder) else "its folder"
            text = f"{self.menu.row.label} leaves this list. Your save stays, and so does {stays}."
            answers: dict[str, Callable[[], None]] = {
                "Keep it": self.app.pop,
                "Remove it": partial(self._remove, folder),
            }
            self.app.push(Question(self.app, "Remove it?", text, answers))

    def obey(self, command: keys.Command) -> None:
        if command is keys.Command.BACK:
            self.app.audio.ui("back")
            self.app.wipe(self._leave)
            return
        before = self.menu.index
        self.menu.obey(command)
        if self.menu.index != before:
            self._look_at_chosen()

    def drop(self, path: Path) -> None:
        self.app.wipe(partial(self._choose, path))

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: pygame.Surface) -> None:
        self._panorama.draw(canvas, round(self.age * DRIFT), self.age)
        if self.covered:
            return
        self._logo.draw(canvas, self.age)
        inside = _section(canvas, LIST, "Your games")
        if len(self._games) > ROWS_SHOWN:
            place = f"{self.menu.index + 1} / {len(self._games)}"
            SMALL.draw(canvas, place, (inside.right - 2, inside.y - ROW_HEIGHT + 1), GREY, "right")
        canvas.set_clip(inside)
        self.menu.draw(canvas, inside.move(0, -self._top * ROW_HEIGHT))
        canvas.set_clip(None)
        inside = _section(canvas, FACTS, "About it")
        for row, (line, colour) in enumerate(self._facts):
            BODY.draw(canvas, line, (inside.x + 4, inside.y + row * ROW_HEIGHT), colour)
        removing = " {remove} remove" * (self._chosen.folder != DATA)
        labels = self.app.menu_keys | {"remove": pads.label("PAD_BACK") if self.app.pads.in_use else "Del"}
        prompt = "{accept} play" + removing + " {back} back"
        paint.footer(canvas, "Drop a game's zip on this window to add it.", prompt, labels)

    def _look_at_chosen(self) -> None:
        index, chosen = self.menu.index, self._chosen
        self._top = max(min(self._top, index), index - ROWS_SHOWN + 1)
        self._facts = [(paint.shortened(text, FACTS_WIDTH), colour) for text, colour in _facts(chosen)]
        about = chosen.manifest or Manifest(title=chosen.title, regions=shipped().manifest.regions)
        game = Game(chosen.folder, about, shipped().catalog)  # Its pictures, and none of its classes.
        with suppress(UserError):
            self._panorama, self._logo = Panorama(game, _first_region(about), bars=False), Logo(game)
            return
        self._panorama, self._logo = Panorama(shipped(), "", bars=False), Logo(game, lettered=True)


def _section(canvas: pygame.Surface, frame: pygame.Rect, caption: str) -> pygame.Rect:
    """Draw a panel with a caption, and return the room under that."""
    widgets.panel(canvas, frame)
    inside = frame.inflate(-2 * PADDING, -2 * PADDING)
    SMALL.draw(canvas, caption.upper(), (inside.x + 4, inside.y + 1), AMBER)
    paint.rule(canvas, inside, inside.y + ROW_HEIGHT - 3)
    return inside.move_to(y=inside.y + ROW_HEIGHT, h=inside.h - ROW_HEIGHT)


def _first_region(about: Manifest) -> str:
    """That of the story's first chapter."""
    names = (chapter.region or name for name, chapter in about.story.items())
    return next((name for name in names if name in about.regions), "")


def _facts(game: library.Listed) -> list[tuple[str, Colour]]:
    if not (about := game.manifest):
        return [("Its game.toml has a mistake.", FLAME), ("Choose it to see which.", GREY)]
    count, blurb = len(about.levels), " ".join(about.about[: FACTS_WIDTH * BLURB_LINES].split())
    lines = BODY.wrap(blurb, FACTS_WIDTH)
    lines[BLURB_LINES - 1 :] = [" ".join(lines[BLURB_LINES - 1 :])]
    facts = [(line, CREAM) for line in lines if line]
    facts.append((f"{count} level{'s' * (count != 1)}" + f", by {about.author}" * bool(about.author), GREY))
    if game.folder == DATA:
        return facts
    packed = library.is_installed(game.folder)
    facts.append(("From a zip" if packed else f"In the folder {game.folder.name}", GREY))
    if not consent.code_in(game.folder):
        return [*facts, ("No code of its own", GREEN)]
    if consent.given(game.folder):
        return [*facts, ("You trust its code", GREEN)]
    return [*facts, ("Has code: you will be asked", AMBER)]
