"""`play MAP`: one map, its problems on screen, and no campaign progress."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from goblinwood.app.assists import equipped
from goblinwood.app.live import edition
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.save import Save
from goblinwood.app.saves.standing import Standing
from goblinwood.app.saves.wardrobe import Wardrobe
from goblinwood.app.scenes.inspected import Away
from goblinwood.app.scenes.play import Mode, Play
from goblinwood.app.scenes.problems import Problems
from goblinwood.app.scenes.result import ResultCard
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import ledger
from goblinwood.app.ui.menu import Button
from goblinwood.app.watcher import POLL_TICKS, Watcher
from goblinwood.check.report import review
from goblinwood.content.blame import CodeError
from goblinwood.files import UserError
from goblinwood.level.load import MapError, Progress
from goblinwood.level.model import Level
from goblinwood.runs import recording
from goblinwood.runs.attempt import Plan
from goblinwood.view.colours import GOLD
from goblinwood.world import Start, World

WARNINGS = "warnings"  # The topic of their notice.
PRETEND_COINS = 9999  # So that an author can try every charm in a shop.


class SingleMap(Mode):
    def __init__(self, app: App, plan: Plan, record: Path | None) -> None:
        self._app, self._plan, self.game = app, plan, plan.game
        self._record = record  # None once the recording is written.
        self._warnings = ""
        self._pocket = Save(earned={"": PRETEND_COINS})
        self._wardrobe = Wardrobe(self.game, lambda: Standing(self.game, self._pocket), lambda: None)

    def load(self, path: Path, progress: Progress | None = None) -> None:
        self._app.notices.withdraw_lasting()
        try:
            level = self.game.load(path, progress=progress)
        except (MapError, CodeError) as error:
            self._app.show(_Broken(self._app, path, error, self))
        else:
            self._app.show(Play(self._app, self, level, Start()))
            self._show_warnings(level)

    def close(self) -> None:
        """Write the recording of the last attempt, if one was asked for."""
        path, self._record = self._record, None
        if path and self._app.attempt:
            recording.write(self._app.attempt.seal(), path)

    def plan(self, level: Level, start: Start) -> Plan:
        if self._plan.script:
            return self._plan
        start = replace(start, charms=self._wardrobe.worn, moves=self.game.start_of(level).moves)
        return replace(
            self._plan,
            start=start if self._plan.bot else equipped(level, self.game, start, self._app.settings),
        )

    def wardrobe(self, world: World) -> Wardrobe | None:
        return None if self._plan.script or self._plan.bot else self._wardrobe

    def leave_row(self) -> Button:
        return Button("Quit", self._app.quit, hint="Close the game.")

    def away(self, play: Play) -> None:
        if not (self._plan.script or self._plan.bot):  # Those are worth watching from another window.
            self._app.push(Away(self._app))

    def tampering(self, cause: str) -> None:
        if self._record:
            self._app.warn(f"{cause} ended the recording. It is in {self._record}.")
            self.close()

    def reloaded(self, play: Play, level: Level) -> None:
        self._plan = replace(self._plan, script=None)
        self._show_warnings(level)
        afresh = Start(play.world.resume.checkpoint)
        play.carry_on(level, afresh, afresh)

    def finish(self, play: Play, result: Result) -> Callable[[], Scene]:
        rows = [Button("Play again", lambda: self._app.wipe(play.restart)), self.leave_row()]
        try:
            if following := self.game.next_map(play.level):
                rows.insert(0, Button("Next level", lambda: self._app.wipe(lambda: self._go_to(following))))
        except UserError as missing:
            self._app.warn(f"{play.level.path}: {missing}")
        lines = ledger.lines(result, self.game.notes(play.level.path.stem).par)
        return partial(ResultCard, self._app, play.level.title or "Level complete", lines, rows)

    def _go_to(self, path: Path) -> None:
        self.close()  # A recording replays on the map that the command named.
        self._plan = replace(self._plan, script=None)
        self.load(path)

    def _show_warnings(self, level: Level) -> None:
        """Those that were shown for the last save are not shown again unless they have changed."""
        warnings = "\n".join(map(str, review(level, self.game)))
        if warnings != self._warnings:
            self._app.notices.withdraw(WARNINGS)
            if warnings:
                self._app.notices.tell(warnings, GOLD, topic=WARNINGS)
        self._warnings = warnings


class _Broken(Problems):
    """Lists the problems of a map or of its code, and plays it as soon as a save mends them."""

    def __init__(self, app: App, path: Path, error: UserError, mode: SingleMap) -> None:
        advice = "Mend it and save: it will start by itself. Esc quits."
        super().__init__(app, "This map cannot be played", str(error), advice, app.quit)
        print(error, file=sys.stderr)
        self._path, self._mode = path, mode
        sources = error.sources if isinstance(error, MapError) else (path,)
        self._watcher = Watcher([*sources, *edition.files_of(mode.game)])

    def update(self) -> None:
        if self.age % POLL_TICKS:
            return
        game = self._mode.game
        self._watcher.add(edition.files_of(game), new=True)
        if self._watcher.saved():
            try:
                edition.Edition(edition.read_again(game)).restore(game)
                self._mode.load(self._path)
            except UserError as error:
                self.app.show(_Broken(self.app, self._path, error, self._mode))
            edition.mind_consent(game, self.app.notices)
