import itertools
import shutil

import pygame
import pytest

from driving import save, write_map
from goblinwood.app.pacer import Pacer
from goblinwood.app.single_map import SingleMap
from goblinwood.app.watcher import POLL_TICKS
from goblinwood.engine.cells import HAZARD
from goblinwood.files import SPRITES
from goblinwood.runs import recording
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.runs.simulate import simulate
from goblinwood.view import sheets
from tiled_maps import CASES

RELOAD_TICKS = 2 * POLL_TICKS + 1
MAP = """
    ..............................
    ..............................
    ..............................
    .P....c..........E.....|..G..|
    ##############################
"""


@pytest.fixture
def path(tmp_path):
    return write_map(tmp_path / "map.tmx", MAP)


@pytest.fixture
def play(window, path):
    def play(plan=None, record=None):
        game = window()
        game.mode = SingleMap(game.app, plan or Plan(), record)
        game.mode.load(path)
        return game.until(game.showing)

    return play


def paint_magenta(path):
    picture = pygame.Surface(pygame.image.load(path).size)
    picture.fill("magenta")
    pygame.image.save(picture, path)


def shows_magenta(game):
    canvas = game.until("Play").app.window.canvas
    return pygame.mask.from_threshold(canvas, pygame.Color("magenta"), (1, 1, 1)).count() > 100


def replayed(level, record):
    script, told = recording.read(record), []
    attempt = Attempt(level, Plan(script.seed, script.start, script), told.append)
    simulate(attempt, attempt.plan.ticks)
    assert not told
    return attempt.summary()


def test_the_last_attempt_is_recorded_with_its_checkpoint_and_assists(play, tmp_path, home):
    game = play(Plan(seed=5), tmp_path / "run.txt")
    game.app.settings.extra_hearts = 1
    game.tap("ESCAPE").choose("Retry").hold("RIGHT").wait(50).tap("ESCAPE").choose("Retry")
    game.hold("RIGHT", "Z").wait(20).tap("X").wait(130).mode.close()
    assert game.world.start.checkpoint
    assert replayed(game.world.level, tmp_path / "run.txt") == game.app.attempt.summary()
    assert game.app.attempt.summary()["hp"] == 60
    assert not (home / "save.json").exists()


def test_a_replay_in_the_window_ignores_the_keys_and_stops_where_the_recording_did(play, tmp_path):
    game = play(record=tmp_path / "run.txt").hold("RIGHT").wait(25)
    game.mode.close()
    summary = game.app.attempt.summary()
    game = play(Plan(script=recording.read(tmp_path / "run.txt"))).hold("LEFT").until("Banner")
    assert game.app.attempt.summary() == summary


def test_saving_the_map_reloads_it_with_the_hero_in_place(play, path):
    game = play().hold("RIGHT").wait(20).hold().wait(20)
    x = game.world.hero.x
    write_map(path, MAP.replace("G", "B"))
    game.wait(RELOAD_TICKS)
    assert ([enemy.kind for enemy in game.world.enemies], game.world.hero.x) == (["Brute"], x)


def test_a_reload_shows_while_the_player_is_away_in_the_editor(play, path):
    game = play()
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    write_map(path, MAP, title="Edited")
    game.wait(RELOAD_TICKS).until("Away")
    assert (game.world.level.title, game.world.tick) == ("Edited", 0)
    assert game.tap("RIGHT").showing == "Play"


@pytest.mark.parametrize("broken", ["", "<map orientation=", None])
def test_a_broken_save_keeps_the_last_good_map_and_says_why_until_it_is_mended(play, path, broken, capsys):
    game = play()
    world = game.world
    path.unlink() if broken is None else save(path, broken)
    game.wait(1200).until("Play")
    assert game.world is world
    assert game.app.notices.topics
    assert "map.tmx: error" in capsys.readouterr().err
    write_map(path, MAP, title="Mended")
    assert game.wait(300).world.level.title == "Mended"
    assert not game.app.notices.topics


def test_a_reload_ends_the_recording_with_a_notice(play, path, tmp_path, capsys):
    game = play(record=tmp_path / "run.txt").hold("RIGHT").wait(20)
    attempt = game.app.attempt
    write_map(path, MAP.replace("G", "B"))
    game.wait(40).mode.close()
    assert "A reload ended the recording" in capsys.readouterr().err
    assert replayed(attempt.world.level, tmp_path / "run.txt") == attempt.summary()


def test_saving_a_sprite_sheet_changes_the_picture(play, tmp_path, monkeypatch, request):
    folder = shutil.copytree(
        SPRITES, tmp_path / "sprites", ignore=shutil.ignore_patterns("backdrops", "tiles")
    )
    monkeypatch.setattr(sheets, "SPRITES", folder)
    sheets.forget()
    request.addfinalizer(sheets.forget)
    game = play().wait(POLL_TICKS)
    assert not shows_magenta(game)
    paint_magenta(folder / "hero.png")
    assert shows_magenta(game.wait(RELOAD_TICKS))


def test_saving_a_tileset_or_its_picture_reloads_the_map(play, path):
    shutil.copy(CASES / "reference.tmx", path)
    folder = shutil.copytree(CASES / "tilesets", path.with_name("tilesets"))
    game = play()
    assert HAZARD in game.world.level.cells
    save(folder / "tiles.tsx", (folder / "tiles.tsx").read_text().replace("Hazard", "Solid"))
    assert HAZARD not in game.wait(RELOAD_TICKS).world.level.cells
    paint_magenta(folder / "tiles.png")
    assert shows_magenta(game.wait(RELOAD_TICKS))


def test_a_map_with_errors_shows_them_and_starts_when_it_is_mended(play, path):
    write_map(path, MAP.replace("P", "."))
    game = play()
    assert "the Player is missing" in " ".join(line for line, _ in game.scene.lines)
    write_map(path, MAP)
    assert game.wait(RELOAD_TICKS).showing == "Play"


def test_a_maps_warnings_are_shown_as_it_starts(play, path, capsys):
    write_map(path, MAP.replace("E", "."))
    assert play().app.notices.topics
    assert "there is no Exit" in capsys.readouterr().err


def test_the_exit_leads_to_the_next_map(play, path):
    write_map(path.with_name("cave.tmx"), MAP, title="Cave")
    write_map(path, MAP, next="cave.tmx")
    assert play().hold("RIGHT").until("ResultCard").hold().choose("Next level").world.level.title == "Cave"


def test_the_loop_works_ahead_after_each_frame(play):
    game, frames = play(), iter(range(120))
    asked, prepare = [], game.scene.stage.prepare
    game.scene.stage.prepare = lambda: asked.append(prepare()) or asked[-1]
    game.app.run(stop=lambda: any(asked) or next(frames, None) is None)
    assert any(asked)


def test_the_inspectors_keys_freeze_step_and_slow_time(play):
    game = play()

    def ticks_in(frames, *keys):
        before = game.tap(*keys).world.tick
        return game.wait(frames).until("Play").world.tick - before

    assert ticks_in(8, "F2") == 8, "the inspector is closed"
    assert ticks_in(8, "F1", "TAB", "F2") == 0
    before = game.world.tick
    assert game.tap("F3", "F3").wait(8).world.tick == before + 2
    assert ticks_in(8, "F4") == 2
    assert ticks_in(8, "F1") == 8


def test_a_one_second_stall_at_every_frame_drops_nobody_through_a_floor(play, path):
    write_map(path, "\n".join(["........", ".P......", *["........"] * 20, "--------", "........"]))
    game, seconds = play(), itertools.count()
    pacer = Pacer(60, lambda: next(seconds), lambda _: None)
    game.world.hero.place(24, 32)
    for _ in range(40):
        game.app.advance(pacer.wait())
    assert (game.world.hero.y, game.world.hero.state) == (22 * 16, "idle")
