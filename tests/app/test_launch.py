"""At launch the title screen opens first, and the level behind it is loaded on another thread."""

import gc
import inspect
import sys
import threading
import time

import pytest

from commands import python
from goblinwood.app.launcher import Launcher
from goblinwood.app.scenes import showcase
from goblinwood.content.game import shipped
from goblinwood.files import DATA, UserError

AT_THE_TITLE = """
import os, sys
from goblinwood.app.shell import App
from goblinwood.cli import main
App.run = lambda app, stop: (app.draw(), print(*sys.modules, flush=True), os._exit(0))
main([])
"""


@pytest.fixture
def loading(window, levels, monkeypatch):
    """The title screen, and a function that lets its level load."""
    levels(".P..E.")
    allowed, load = threading.Event(), showcase.title_level
    monkeypatch.setattr(showcase, "title_level", lambda *given: allowed.wait(10) and load(*given))
    game = window()
    Launcher(game.app).start(shipped(), at_once=True)
    yield game, allowed.set
    allowed.set()


def test_the_title_opens_before_the_world_is_imported(home, tmp_path):
    _, out, err = python(tmp_path, "-c", AT_THE_TITLE)
    imported = {name.removeprefix("goblinwood.") for name in out.split()}
    assert "app.scenes.title" in imported, err
    assert not imported & {"world", "bot", "actors.entity", "actors.events", "level.model", "pytmx"}


def test_a_missing_pytmx_is_named_and_is_no_crash(home, tmp_path):
    hide = "import runpy, sys; sys.modules['pytmx'] = None; runpy.run_path(sys.argv.pop(), None, '__main__')"
    status, _, err = python(tmp_path, "-c", hide, str(DATA / "game.py"))
    assert status == 1 and err.startswith("Goblinwood needs pytmx. Run:")


def test_the_menu_takes_keys_while_the_level_loads_and_then_the_bot_plays(loading):
    game, allow = loading
    turn = sys.getswitchinterval()
    game.point_at("Options")
    assert not game.app.attempt
    allow()
    game.until(lambda: time.sleep(0.02) or game.app.attempt).wait(30).app.draw()
    assert game.app.attempt.world.tick > 30
    assert (gc.isenabled(), sys.getswitchinterval()) == (True, turn)


def test_a_row_that_is_chosen_at_once_waits_for_the_level(loading):
    game, allow = loading
    allow()
    game.hold("RETURN").hold()
    game.app.advance(0)
    assert game.showing == "DifficultyCard" and not game.app.scenes[0].loading


def test_a_mistake_in_the_level_behind_the_title_is_raised_in_the_loop(loading):
    game, allow = loading
    shipped().levels[0].write_text("<map")
    allow()
    with pytest.raises(UserError, match=r"01-level\.tmx"):
        game.until(lambda: time.sleep(0.02))


def test_a_prop_that_hangs_as_it_is_drawn_behind_the_title_is_named(loading, monkeypatch):
    game, allow = loading
    exit, scope = shipped().catalog.classes["Exit"], {}
    exec(compile("def tag(self):\n while True: pass", inspect.getfile(exit), "exec"), scope)
    monkeypatch.setattr(exit, "tag", property(scope["tag"]))
    monkeypatch.setattr("goblinwood.runs.watchdog.LONGEST_TICK", 0.05)
    allow()
    with pytest.raises(UserError, match="line 2: this loop"):
        game.until(lambda: time.sleep(0.02))


def test_the_title_has_the_endings_mood_once_the_game_is_won(own_game):
    start = own_game('levels = ["a.tmx"]\n[ending]\ntitle_mood = "sunrise"', a=".P.E.")
    game = start()
    assert game.app.attempt.world.level.mood == ""
    game.new_game().until("Play").hold("RIGHT").until(lambda: game.world.outcome).hold().wait(5)
    assert start().app.attempt.world.level.mood == "sunrise"
