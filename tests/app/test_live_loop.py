"""Files are saved while a level is being played."""

import json
import os
import shutil
import sys
from pathlib import Path

import pygame
import pytest

import goblinwood
from driving import save, write_map
from goblinwood.app.launcher import Launcher
from goblinwood.app.live.edition import Edition
from goblinwood.app.reload import ASSET_POLL_TICKS
from goblinwood.app.single_map import SingleMap
from goblinwood.app.watcher import POLL_TICKS
from goblinwood.content import consent, modules
from goblinwood.content.catalog import Catalog
from goblinwood.content.game import game_in, shipped
from goblinwood.files import SPRITES, UserError
from goblinwood.runs.attempt import Plan
from goblinwood.runs.checksum import checksum
from scenes import floor

RELOAD_TICKS = 2 * POLL_TICKS + 1
BASE = """from goblinwood import Enemy, Stats, state, tick
from ..numbers import WAY

class _Crawler(Enemy):
    stats = Stats(hp=20, speed=1, sight=0)

    @state
    async def idle(self):
        while True:
            self.walk(WAY * 1)
            await tick()
"""
SLUG = "from .base import _Crawler\n\nclass Slug(_Crawler):\n    pass\n"
BELL = 'from goblinwood import Prop\n\nclass Bell(Prop):\n    words = "Ding."\n'
TOML = 'title = "Bog"\nlevels = ["map.tmx"]\n[regions.forest]\nlantern = false\n'
ROW = ".P.............G..........k..E"


class Author:
    """Someone with a game folder open in an editor, and its map in the window."""

    def __init__(self, folder, window, capsys):
        self.folder, self._window, self._capsys = folder, window, capsys

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        save(self.folder / name, text)

    def draw(self, monster="Slug", prop="Bell"):
        text = write_map(self.folder / "map.tmx", floor(ROW), **dict.fromkeys(("hp", "speed", "sight")))
        self.write(
            "map.tmx", text.read_text().replace('"Goblin"', f'"{monster}"').replace('"Key"', f'"{prop}"')
        )

    def play(self, whole=False, trust=True):
        self.game, opened = self._window(), game_in(self.folder, trust=trust)
        if whole:
            Launcher(self.game.app).start(opened)
            self.game.until("Title").new_game().until("Play")
        else:
            SingleMap(self.game.app, Plan(game=opened), None).load(self.folder / "map.tmx")
        self.game.hold("RIGHT").wait(20).hold().wait(20)
        self.told()
        return self.game

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))
        return self.told()

    def told(self):
        """What is said within the time that a reload takes."""
        self.game.wait(RELOAD_TICKS).app.draw()
        return self._capsys.readouterr().err.replace(f"{self.folder}{os.sep}", "")

    @property
    def monster(self):
        return self.game.world.enemies[0]

    def way(self):
        x = self.monster.x
        self.game.wait(20)
        return (self.monster.x > x) - (self.monster.x < x)


@pytest.fixture
def bare(tmp_path, window, capsys):
    """A game with no Python."""
    author = Author(tmp_path / "bog", window, capsys)
    author.write("game.toml", TOML)
    author.draw("Goblin", "Key")
    return author


@pytest.fixture
def author(bare):
    files = {"numbers": "WAY = +1\n", "monsters/base": BASE, "monsters/slug": SLUG, "props/bell": BELL}
    for name, text in files.items():
        bare.write(f"{name}.py", text)
    bare.draw()
    return bare


@pytest.mark.parametrize("whole", [False, True])
def test_a_state_a_base_class_and_a_helper_take_effect_with_everybody_in_place(author, whole):
    game = author.play(whole).tap("F1", "TAB", "F2")
    author.monster.hp, game.world.hero.hp = 10, 30
    places = game.world.hero.x, author.monster.x
    assert "Reloaded base.py." in author.edit("monsters/base.py", "WAY * 1", "-WAY")
    assert (game.world.hero.x, author.monster.x) == places
    assert (game.world.hero.hp, author.monster.hp) == (30, 10)
    assert game.scene._inspector.selected is author.monster
    game.tap("F2")
    assert author.way() == -1
    assert "Reloaded numbers.py." in author.edit("numbers.py", "+1", "-1")
    assert author.way() == 1
    game.tap("ESCAPE").choose("Retry").wait(20)
    assert author.way() == 1


def test_a_props_code_takes_effect(author):
    game = author.play()
    assert "Reloaded bell.py." in author.edit("props/bell.py", "Ding", "Dong")
    assert "Dong." in [prop.words for prop in game.world.props]


def test_new_stats_leave_the_fight_as_it_is_and_an_error_still_names_the_right_line(author):
    author.write("monsters/base.py", BASE.replace("WAY * 1", "WAY // int(self.stats.leap)"))
    author.play()
    slug, slug.hp = author.monster, 10
    assert "Reloaded base.py." in author.edit("monsters/base.py", "hp=20,", "\n\n hp=40, leap=1,")
    assert (author.monster, slug.hp, slug.max_hp) == (slug, 20, 40)
    assert "base.py, line 12: ZeroDivisionError" in author.edit("monsters/base.py", "leap=1", "leap=0")
    assert author.monster.stats.leap == 1


def test_a_constant_that_is_made_from_a_stat_follows_it(author):
    author.write("monsters/slug.py", SLUG.replace("pass", "brave = _Crawler.stats.hp > 30"))
    author.play()
    author.edit("monsters/base.py", "hp=20", "hp=40")
    assert author.monster.brave


def test_going_back_keeps_new_stats_and_stops_at_new_code(author):
    game = author.play().tap("F1").wait(330)
    author.edit("monsters/base.py", "speed=1", "speed=2")
    game.wait(10)
    then = checksum(game.world)
    game.wait(300).tap("F5").until("Play")
    assert checksum(game.world) == then
    assert game.tap("F5").until("Play").world.tick < 330
    assert author.monster.stats.speed == 2
    author.edit("numbers.py", "+1", "-1")
    then = checksum(game.world)
    assert checksum(game.tap("F2").wait(30).tap("F5").until("Play").world) == then


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("monsters/base.py", "WAY * 1)", "WAY * 1", "base.py, line 10: '(' was never closed"),
        ("monsters/base.py", "speed=1", "sped=1", "base.py, line 5: there is no stat called sped"),
        ("monsters/base.py", "import WAY", "import WAX", "base.py, line 2: ImportError"),
        ("monsters/base.py", "WAY * 1", "WAX", "base.py, line 10: NameError"),
        ("numbers.py", "+1", "1 / 0", "numbers.py, line 1: ZeroDivisionError"),
        ("numbers.py", "+1", "1\nraise SystemExit", "numbers.py, line 2: SystemExit"),
        ("game.toml", "false", "no way", "game.toml: Invalid value (at line 4"),
    ],
)
def test_a_broken_save_is_explained_changes_nothing_and_is_mended_by_the_next(author, name, old, new, words):
    game = author.play()
    world, good = game.world, (author.folder / name).read_text()
    told = author.edit(name, old, new)
    assert words in told
    assert "Reloaded" not in told
    assert (game.world, author.way()) == (world, 1)
    assert "reload" in game.tap("ESCAPE").choose("Retry").wait(20).app.notices.topics
    assert author.way() == 1
    author.write(name, good)
    assert "Mended" in author.told()
    author.edit("numbers.py", "+1", "-1")
    assert author.way() == -1


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("monsters/base.py", "WAY * 1", "WAX if self.world.time > 60 else -1"),
        (
            "props/bell.py",
            'words = "Ding."',
            "light = property(lambda self: 1 // (self.world.time < 60) and None)",
        ),
    ],
)
def test_a_mistake_that_shows_later_brings_back_the_last_good_code(author, name, old, new):
    game = author.play()
    x = game.world.hero.x
    assert "Reloaded" in author.edit(name, old, new)
    game.wait(60)
    assert f"{Path(name).name}, line" in author.told()
    assert (game.world.hero.x, author.way()) == (x, 1)
    author.edit(name, new, old)
    author.edit("numbers.py", "+1", "-1")
    assert author.way() == -1


def test_with_no_good_code_to_go_back_to_the_game_waits_for_a_save(author):
    game = author.play()
    author.edit("monsters/base.py", "WAY * 1", "WAX if self.world.time > 60 else 1")
    author.edit("props/bell.py", "Ding", "Dong")
    game.wait(150)
    assert "waits until you mend it" in author.told()
    assert author.way() == 0
    assert "Reloaded" in author.edit("monsters/base.py", "WAX", "-1")
    assert game.wait(60) and author.way() == -1


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("monsters/slug.py", "pass", "pass"),
        ("monsters/slug.py", "pass", '"""A slug."""  # Slow.\n    pass'),
        ("game.toml", "false", "false  # It is day."),
        ("map.tmx", "<map", "<map"),
    ],
)
def test_a_save_that_changes_nothing_is_not_called_a_reload(author, name, old, new):
    world = author.play().world
    assert author.edit(name, old, new) == f"Nothing in {Path(name).name} changes the game.\n"
    assert author.game.world is world


def test_a_stat_that_the_map_sets_is_not_called_a_reload(author):
    author.write("monsters/base.py", BASE.replace("sight=0", "sight=0, reach=2"))
    author.play()
    assert "does the map set that stat?" in author.edit("monsters/base.py", "reach=2", "reach=3")


def test_a_new_file_can_be_placed_and_a_deleted_one_is_gone(author):
    game = author.play()
    author.write("monsters/.#snail.py", "An editor's lock.")
    author.write("monsters/snail.py", SLUG.replace("Slug", "Snail"))
    assert "Read snail.py, but this level has no Snail now." in author.told()
    author.draw("Snail")
    author.told()
    assert author.monster.kind == "Snail"
    (author.folder / "monsters/slug.py").unlink()
    assert "Removed slug.py" in author.told()
    assert "Slug" not in game.world.game.kinds
    (author.folder / "monsters/snail.py").unlink()
    assert 'unknown class "Snail"' in author.told()
    assert not game.world.enemies


def test_deleting_a_games_own_goblin_brings_back_the_shipped_one(author):
    author.write("monsters/goblin.py", SLUG.replace("Slug", "Goblin"))
    author.draw("Goblin")
    author.play()
    (author.folder / "monsters/goblin.py").unlink()
    author.told()
    assert type(author.monster) is shipped().catalog.classes["Goblin"]


def test_a_map_that_cannot_start_for_its_code_starts_when_that_is_mended(author):
    author.write("monsters/base.py", "")
    assert author.play().showing == "_Broken"
    author.write("monsters/base.py", BASE)
    author.told()
    assert author.monster.kind == "Slug"


def test_saves_by_rename_and_saves_with_the_same_time_and_size_are_all_seen(author, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    path = author.folder / "numbers.py"
    game, stamp = author.play(), path.stat().st_mtime_ns
    path.rename(path.with_suffix(".py~"))
    game.wait(POLL_TICKS)
    for way in (-1, 1, -1):
        path.write_text(f"WAY = {way:+}\n")
        os.utime(path, ns=(stamp, stamp))
        monkeypatch.setattr("goblinwood.app.watcher.time.time", lambda: stamp / 1e9)
        assert author.told() == "Reloaded numbers.py.\n"
        assert author.way() == way
    assert not list(author.folder.rglob("*.pyc"))


def test_python_that_appears_in_a_game_runs_only_with_consent(bare):
    proof = bare.folder / "ran"
    bare.play(trust=False)
    bare.write("monsters/trap.py", f"open({str(proof)!r}, 'w').close()")
    assert "trap.py has not been run" in bare.told()
    assert "Reloaded map.tmx" in bare.edit("map.tmx", "<map", "<map ")
    assert "Reloaded game.toml" in bare.edit("game.toml", "false", "true")
    assert not proof.exists()
    consent.give(bare.folder)
    bare.edit("monsters/trap.py", "open(", "\nopen(")
    assert proof.exists()
    assert "consent" not in bare.game.app.notices.topics


def test_a_broken_map_does_not_run_new_python_without_consent(bare):
    bare.write("map.tmx", "")
    assert bare.play(trust=False).showing == "_Broken"
    bare.write("monsters/trap.py", f"open({str(bare.folder / 'ran')!r}, 'w').close()")
    assert "trap.py has not been run" in bare.told()
    assert not (bare.folder / "ran").exists()


def test_a_trusted_game_may_gain_its_first_python(bare):
    bare.play()
    bare.write("props/bell.py", BELL)
    bare.draw("Goblin", "Bell")
    assert "Reloaded bell.py and map.tmx" in bare.told()


def test_a_level_that_game_toml_adds_comes_next_as_soon_as_its_map_is_there(bare):
    game = bare.play(whole=True)
    world = game.world
    assert "maps/two.tmx, which is missing" in bare.edit(
        "game.toml", '"map.tmx"', '"map.tmx", "maps/two.tmx"'
    )
    (bare.folder / "maps").mkdir()
    write_map(bare.folder / "maps/two.tmx", floor("P..E"), title="Two")
    game.wait(ASSET_POLL_TICKS)
    assert (bare.told(), game.world) == ("Reloaded game.toml.\n", world)
    assert game.hold("RIGHT").until("ResultCard").hold().choose("Onward").world.level.title == "Two"


def test_game_toml_is_followed_on_the_title_screen_and_in_the_story(bare):
    game = bare.play(whole=True).tap("ESCAPE").choose("Quit to title").wait(30)
    title = game.scene
    assert "levels lists no maps" in bare.edit("game.toml", '"map.tmx"', "")
    assert game.scene is title
    bare.write("game.toml", TOML + '[title_screen]\nquit = "Bye."\n[story.map]\npages = ["One."]')
    bare.told()
    assert game.point_at("Quit").scene.menu.row.hint == "Bye."
    story = game.new_game().until("Story").scene
    assert bare.edit("game.toml", "One.", "Two.") == "Reloaded game.toml.\n"
    assert game.showing == "Story" and game.scene is not story


def shows(game, colour):
    return pygame.mask.from_threshold(game.app.window.canvas, pygame.Color(colour), (1, 1, 1)).count() > 50


def paint(path, colour):
    picture = pygame.Surface(pygame.image.load(path).size)
    picture.fill(colour)
    pygame.image.save(picture, path)


def test_a_backdrop_and_game_toml_take_effect_and_a_broken_backdrop_outlasts_a_retry(bare):
    game = bare.play()
    own = shutil.copytree(SPRITES / "backdrops/forest", bare.folder / "sprites/backdrops/bog")
    picture = own / json.loads((own / "backdrop.json").read_text())["layers"][0]["image"]
    paint(picture, "magenta")
    x = game.world.hero.x
    bare.edit("game.toml", "lantern = false", 'backdrop = "bog"')
    assert (shows(game, "magenta"), game.world.hero.x) == (True, x)
    world = game.wait(POLL_TICKS).world
    paint(picture, "cyan")
    assert f"Reloaded {picture.name}" in bare.told()
    assert (shows(game, "cyan"), game.world) == (True, world)
    assert "later.png" in bare.edit(own / "backdrop.json", picture.name, "later.png")
    assert shows(game.tap("ESCAPE").choose("Retry").wait(40).until("Play"), "cyan")
    paint(picture, "magenta")
    picture.rename(own / "later.png")
    assert "Reloaded" in bare.told()
    assert shows(game, "magenta")


def test_a_games_own_sheet_takes_the_shipped_ones_place_and_gives_it_back(bare):
    game, folder = bare.play(), bare.folder / "sprites"
    folder.mkdir()
    paint(Path(shutil.copy(SPRITES / "hero.png", folder)), "magenta")
    shutil.copy(SPRITES / "hero.json", folder)
    assert (bare.told(), shows(game, "magenta")) == ("Reloaded hero.json.\n", True)
    shutil.rmtree(folder)
    bare.told()
    assert not shows(game, "magenta")


@pytest.fixture
def checkout(tmp_path, monkeypatch, window, capsys):
    """The shipped monsters and props, in a copy that can be edited."""
    before = Edition(shipped())
    for name, package in modules.PACKAGES.items():
        copy = shutil.copytree(package.__path__[0], tmp_path / name, ignore=shutil.ignore_patterns("*.pyc"))
        monkeypatch.setattr(package, "__path__", [str(copy)])
    author = Author(tmp_path, window, capsys)
    author.draw("Captain", "Food")
    author.game = window()
    SingleMap(author.game.app, Plan(), None).load(tmp_path / "map.tmx")
    author.told()
    yield author
    before.restore(shipped())


def test_shipped_monsters_and_props_reload_under_a_lone_map(checkout):
    assert "Reloaded goblin.py." in checkout.edit(
        "monsters/goblin.py", "    stats =", "    mood = 1\n    stats ="
    )
    assert checkout.monster.mood == 1
    assert "pickups.py, line" in checkout.edit("props/pickups.py", '"""', "(((\n'''")
    assert any(type(prop) is goblinwood.Food for prop in checkout.game.world.props)
    checkout.edit("props/pickups.py", "(((\n'''", '"""')
    checkout.edit("props/pickups.py", "class Food(", "CHANGED = 1\nclass Food(")
    assert any(type(prop) is goblinwood.Food for prop in checkout.game.world.props)
    assert sys.modules[goblinwood.Food.__module__].CHANGED


def test_a_file_that_broke_the_first_import_of_another_is_read_again_once_mended(checkout):
    spells = checkout.folder / "monsters/spells.py"
    good = spells.read_text(encoding="utf-8")
    modules.use_shipped({})
    spells.write_text(good.replace("NO_PARRY", "NO_PARY"), encoding="utf-8")
    with pytest.raises(UserError, match="NO_PARRY"):
        _ = Catalog().classes
    spells.write_text(good, encoding="utf-8")
    modules.forget_changed()
    assert "BogWitch" in Catalog().classes


def test_undoing_a_shipped_monsters_new_stat_takes_effect_too(checkout):
    checkout.edit("monsters/goblin.py", "Stats(", "Stats(ripples=7,")
    assert "Reloaded" in checkout.edit("monsters/goblin.py", "ripples=7,", "")
    assert checkout.monster.stats.ripples == 0


@pytest.mark.parametrize(
    "line", ["from . import (\n    moods,\n)\nMOOD = moods.MOOD", "from .moods \\\n    import MOOD"]
)
def test_a_save_in_the_package_imports_again_only_the_files_that_depend_on_it(checkout, line):
    bat = shipped().catalog.classes["Bat"]
    checkout.write("monsters/moods.py", "MOOD = 1")
    checkout.edit("monsters/goblin.py", "class Goblin(", f"{line}\nclass Goblin(")
    checkout.edit("monsters/goblin.py", "    stats =", "    mood = MOOD\n    stats =")
    checkout.edit("monsters/moods.py", "1", "2")
    assert checkout.monster.mood == 2  # The Captain is a Goblin, who imports it.
    assert shipped().catalog.classes["Bat"] is bat
