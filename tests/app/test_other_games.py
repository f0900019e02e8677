"""A user's game in the window: consent, its own screens and save, and the list of games."""

import json
import shutil

import pygame
import pytest

from commands import write_files
from driving import write_map
from goblinwood.app.scenes import story
from goblinwood.app.ui.logo import RAMPS, WIDEST, Logo
from goblinwood.audio.player import Audio
from goblinwood.content import library, manifest
from goblinwood.content.game import game_in, shipped
from goblinwood.files import SOUNDS
from goblinwood.view import sheets
from goblinwood.view.text.font import BODY

MANIFEST = """
    title = "Bog"
    id = "1"
    levels = ["one.tmx", "two.tmx"]
    story.forest.pages = ["Once."]
    story.two.pages = ["{}"]
    ending.pages = ["Done."]
""".format("And then he walked on. " * 20)
NEWT = """
    from goblinwood import Enemy, Stats
    open({!r}, "w").close()
    class Newt(Enemy):
        stats = Stats(damage=0, sight=0)
"""


@pytest.fixture(autouse=True)
def _a_short_shipped_game(levels):
    levels("P.E.")
    yield
    sheets.look_in(())


@pytest.fixture
def ran(tmp_path):
    return tmp_path / "ran"


@pytest.fixture
def bog(tmp_path, ran):
    folder = write_files(tmp_path / "bog", {"game.toml": MANIFEST, "monsters/newt.py": NEWT.format(str(ran))})
    for name, row in (("one", "P.h.E...G."), ("two", "P...E.....")):
        path = write_map(folder / f"{name}.tmx", f"{'.' * 10}\n" * 3 + row + "\n" + "#" * 10, region="")
        path.write_text(path.read_text().replace("Goblin", "Newt"))
    return folder


def drop(game, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    return game.wait(30)


def zip_of(folder):
    return shutil.make_archive(folder, "zip", folder.parent, folder.name)


def finish(game):
    return game.until("Play").hold("RIGHT").until("ResultCard").hold().choose("Onward")


def test_a_dropped_zip_is_asked_about_and_played_to_its_end_with_its_own_save(launch, bog, ran, home):
    game = drop(launch(), zip_of(bog)).until("Consent")
    assert "whatever any program can" in " ".join(text for text, _ in game.scene.paragraphs)
    assert not ran.exists()
    game.choose("Yes, I trust its maker").until("Title").new_game().until("Story").go("ESCAPE")
    health = game.until("Play").world.hero.max_hp
    finish(game).until("Story")
    assert len(game.scene._pages) == 2
    assert max(BODY.width(line) for line in game.scene._pages[0].splitlines()) <= story.LINE_WIDTH
    assert game.go("ESCAPE").until("Play").world.hero.max_hp == health + 10
    finish(game).until("Story").go("ESCAPE").until("Ending")
    assert [each.name for each in game.scene.cast] == ["Newt", "And you"]

    (save,) = home.rglob("save.json")
    assert save.parent.parent == home / "saves"
    assert set(json.loads(save.read_text())["results"]) == {"one", "two"}
    game = launch()
    assert game.scene.menu.row.label == "New game"
    game.choose("Other games").until("GameList").choose("Bog").until("Title").choose("Map")
    assert game.until("WorldMap").go("RETURN").until("Play").world.hero.max_hp == health + 10


@pytest.mark.parametrize("key", ["RETURN", "ESCAPE"])
def test_hammering_on_a_key_says_no_and_leaves_nothing(launch, bog, ran, home, key):
    game = drop(launch(), zip_of(bog))
    while game.showing == "Consent":
        game.tap(key)
    assert game.showing == "Title"
    assert not (ran.exists() or home.exists())


def test_the_list_runs_nothing_and_removing_a_game_withdraws_consent(launch, bog, ran):
    library.add(bog)
    library.add(write_files(bog.with_name("broken"), {"game.toml": "title ="}))
    game = launch().choose("Other games").until("GameList").point_at("broken").choose("Bog").until("Consent")
    assert not ran.exists()
    game.choose("Yes, I trust its maker").until("Title").choose("Other games").until("GameList")
    game.tap("DELETE").choose("Remove it")
    assert [row.label for row in game.scene.menu.rows] == ["Goblinwood", "broken"]
    assert drop(game, bog).showing == "Consent"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"game.toml": "levels = ['gone.tmx']"}, "gone.tmx"),
        ({"one.tmx": "<map"}, "one.tmx"),
        ({"sprites/logo.json": "{"}, "logo.json"),
    ],
)
def test_a_game_that_cannot_be_played_says_why_and_the_window_goes_on(launch, bog, files, words):
    shutil.rmtree(write_files(bog, files) / "monsters")
    game = drop(launch(), zip_of(bog)).until("Problems")
    assert words in " ".join(line for line, _ in game.scene.lines)
    game.go("ESCAPE").until("Title").choose("Other games").until("GameList").tap("DOWN").until("GameList")


@pytest.mark.parametrize(
    "title", ["A", "Moss 2: What's Up?", "The Very Long Road " * 4, "숲의 모험", "W" * 500, " "]
)
def test_any_title_is_lettered_within_the_screen(window, tmp_path, title):
    window()
    text = f'title = "{title}"\ntitle_screen.colour = "red"'
    canvas = pygame.Surface((480, 270), pygame.SRCALPHA)
    Logo(game_in(write_files(tmp_path, {"game.toml": text}))).draw(canvas, 0)
    assert canvas.get_bounding_rect().width <= WIDEST + 4
    red = pygame.mask.from_threshold(canvas, RAMPS["red"][1], (1, 1, 1)).get_bounding_rects()
    assert any(each.y < 50 for each in red) == bool(title.strip())
    assert tuple(RAMPS) == manifest.COLOURS


def test_a_games_own_effect_replaces_the_shipped_one_until_another_game_is_played(tmp_path):
    for folder, names in (("ours", ("jump-1", "jump-2", "land-1")), ("bog/sounds", ("jump", "newt_tell-1"))):
        (tmp_path / folder / "effects").mkdir(parents=True)
        for name in names:
            shutil.copy(SOUNDS / "effects/jump-1.ogg", tmp_path / folder / f"effects/{name}.ogg")
    audio = Audio(tmp_path / "ours")

    def variants(game):
        audio.music("title", game)
        audio.wait()
        return {name: len(sounds) for name, sounds in audio._effects.variants.items()}

    try:
        audio._music.play = lambda track: None
        bog = game_in(write_files(tmp_path / "bog", {"game.toml": ""}))
        assert variants(bog) == {"jump": 1, "land": 1, "newt_tell": 1}
        assert variants(shipped()) == {"jump": 2, "land": 1}
    finally:
        audio.close()
