"""Opens the window on a whole game or on one map, and sees that it closes cleanly whatever happens."""

import gc
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from goblinwood.app.shell import App
from goblinwood.app.window import open_display
from goblinwood.files import DATA, UserError
from goblinwood.runs.outputs import asked_to_stop

if TYPE_CHECKING:
    from goblinwood.content.library import Offer
    from goblinwood.runs.attempt import Plan

CRASH_SECONDS = 20  # That a crash stays on screen, for a player who has no terminal to read it in.


def open_game() -> None:
    gc.disable()  # Importing leaves little to collect. It is on again once the title's backdrop is read.
    try:
        with _session(logo=True) as (app, stop):
            from goblinwood.app.launcher import Launcher
            from goblinwood.content.game import shipped

            Launcher(app).start(shipped(), at_once=True)
            app.run(stop)
    finally:
        gc.enable()


def play_game(offered: "Offer", *, trust: bool, debug: bool) -> None:
    """A whole game. If it needs consent, the window asks; with nobody there to answer, it is refused."""
    from goblinwood.app.launcher import Launcher, follow_project
    from goblinwood.content import consent, library

    game = None
    if trust or not (offered.needs_consent and _anyone_watching()):
        game = library.open_offer(offered, trust=trust)
        follow_project(game)
    with _session(logo=False) as (app, stop):
        app.options.debug = debug
        launcher = Launcher(app)
        if game:
            launcher.start(game)
        else:
            launcher.ask(offered, app.quit, app.quit)
        app.run(stop)
    if not launcher.game:
        if offered.needs_consent:
            raise consent.refusal(offered.path, offered.code)
        raise UserError(f"{offered.path}: this game cannot be played.")


def play_map(
    path: Path, plan: "Plan", record: Path | None, debug: bool, progress: Callable[[float], None]
) -> dict[str, object] | None:
    """Returns the summary of the last attempt, or None if the map was never fit to play."""
    if not (os.path.isfile(path) and _anyone_watching()):  # noqa: PTH113 - Path.is_file can raise.
        # A broken map is shown until it is mended, but only if there is a file and someone to see it.
        plan.game.load(path, progress=progress)
    with _session(logo=plan.game.folder == DATA) as (app, stop):
        from goblinwood.app.single_map import SingleMap

        app.options.debug = debug
        game = SingleMap(app, plan, record)
        try:
            game.load(path, progress)
            app.run(stop)
        finally:
            game.close()
    return app.attempt.summary() if app.attempt else None


def _anyone_watching() -> bool:
    try:
        return open_display()
    except UserError:
        return False


@contextmanager
def _session(*, logo: bool) -> Iterator[tuple[App, Callable[[], bool]]]:
    """The logo is up before the world, the loader and the view are imported: they are most of the wait."""
    with asked_to_stop() as stop:
        open_display()
        app = App()
        app.show_first_frame(logo=logo)
        from goblinwood.app import crash

        try:
            with crash.reported(lambda: app.attempt):
                app.apply_settings()
                yield app, stop.is_set
        except UserError as error:
            if _anyone_watching():
                _show_crash(app, str(error), stop.is_set)
            raise
        finally:
            app.close()


def _show_crash(app: App, message: str, stop: Callable[[], bool]) -> None:
    from goblinwood.app.scenes.problems import Problems

    advice = "Your progress is kept. Esc closes the game."
    app.show(Problems(app, "Something broke", message, advice, app.quit))
    closing = time.monotonic() + CRASH_SECONDS
    app.run(lambda: stop() or time.monotonic() > closing)
