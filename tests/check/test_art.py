"""What `check` says of a game's art. The game is the one that docs/sprites.md describes."""

import json
import re
import shutil
from pathlib import Path

import pygame
import pytest

from goblinwood.check.art import review_art
from goblinwood.cli import main
from goblinwood.content.game import game_of, shipped
from goblinwood.files import MAPS, SPRITES
from goblinwood.view import sheets
from goblinwood.view.tiles.backdrop import Backdrop
from tiled_maps import objects, properties, thing, write_map

PAGE = (Path(__file__).parents[2] / "docs" / "sprites.md").read_text(encoding="utf-8")
(SHEET, BACKDROP), (BELL,), (REGION, MOOD) = (
    re.findall(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL) for kind in ("json", "python", "toml")
)
IMP = "from goblinwood import *\n\nclass CaveImp(Enemy):\n    stats = Stats(hp=10)\n"
TALKS = "    @property\n    def tag(self):\n        return 'talk' if self.gone else 'idle'\n"


class Folder:
    def __init__(self, path):
        self.path = path
        self.write("game.toml", REGION)
        self.write("monsters/cave_imp.py", IMP)
        self.write("props/bell.py", BELL)
        self.write("sprites/cave_imp.json", SHEET)
        self.paint("cave_imp", 128, 32)
        self.sheet("bell", "idle", "ring (once)")
        self.write("sprites/backdrops/swamp/backdrop.json", BACKDROP)
        for name, size in {
            "sky": (480, 270),
            "hills": (99, 170),
            "mist": (99, 40),
            "firefly": (4, 2),
        }.items():
            self.paint(f"backdrops/swamp/{name}", *size)
        self.place("CaveImp", "CaveImp", "Bell")

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)

    def change(self, name, old, new):
        self.write(name, (self.path / name).read_text().replace(old, new))

    def paint(self, name, *size):
        pygame.image.save(pygame.Surface(size), self.path / "sprites" / f"{name}.png")

    def sheet(self, name, *tags):
        meta = {"image": "cave_imp.png", "frameTags": [{"name": tag, "from": 0, "to": 0} for tag in tags]}
        self.write(f"sprites/{name}.json", json.dumps(json.loads(SHEET) | {"meta": meta}))

    def place(self, *kinds, inside=""):
        things = [thing(kind, 90, 48, inside, id) for id, kind in enumerate(kinds, 1)]
        floor = thing("Solid", 0, 48, id=50, width=160, height=16)
        rest = thing("Player", 8, 48, id=51), thing("Exit", 150, 48, id=52), floor
        self.map = write_map(self.path, properties(region="swamp"), objects(*things, *rest), size=(10, 4))

    def said(self):
        game = game_of(self.map, trust=True)
        found = review_art(game.load(self.map), game)
        return [f"{each.severity}: {each.text}" for each in found.errors + found.warnings]


@pytest.fixture
def folder(tmp_path):
    yield Folder(tmp_path)
    sheets.look_in([])


def test_the_art_of_the_manual_passes_and_plays(folder):
    assert main(["check", str(folder.map), "--trust", "--strict"]) == 0
    shot = folder.path / "shot.png"
    assert main(["simulate", str(folder.map), "--trust", "--seconds", "1", "--shot", f"5:{shot}"]) == 0
    assert shot.exists()


def test_the_shipped_art_has_all_that_is_needed():
    for path in (MAPS / "bestiary.tmx", *shipped().levels[-1:]):
        found = review_art(shipped().load(path), shipped())
        assert found.errors + found.warnings == []


@pytest.mark.parametrize(
    ("file", "new_name", "warning"),
    [
        (
            "cave_imp.json",
            "CaveImp.json",
            "CaveImp is drawn as goblin. Rename CaveImp.json to cave_imp.json.",
        ),
        ("cave_imp.json", "x.txt", "cave_imp.png is there, so export it with its JSON data."),
        ("bell.json", "bel.json", "no sheet sprites/bell.json, so Bell is not drawn. Did you mean bel?"),
    ],
)
def test_a_missing_sheet_is_told_of_once(folder, file, new_name, warning):
    (folder.path / "sprites" / file).rename(folder.path / "sprites" / new_name)
    (said,) = folder.said()
    assert said.startswith("warning") and said.endswith(warning)


@pytest.mark.parametrize(
    ("file", "old", "new", "warning"),
    [
        (
            "cave_imp",
            '"walk"',
            '"wlak"',
            'walk, which CaveImp needs, so it is drawn as goblin then. Is "wlak"',
        ),
        ("cave_imp", "attack_windup", "tell", "no tag attack_windup, which CaveImp attacks with"),
        ("bell", "ring", "rign", 'no tag ring, which Bell shows. Is "rign" meant to be ring?'),
        ("bell", "idle", "ring", "several tags called ring"),
    ],
)
def test_a_missing_tag_is_named(folder, file, old, new, warning):
    folder.change(f"sprites/{file}.json", old, new)
    (said,) = folder.said()
    assert warning in said


def test_a_tag_in_capitals_or_one_that_stands_in_is_enough(folder):
    folder.sheet("cave_imp", "Idle", "Run", "Fall", "Hurt", "Bite Windup", "Bite Strike")
    assert folder.said() == []


@pytest.mark.parametrize(
    "source",
    [
        IMP.replace("hp=10", "sprite='pig'"),
        "from goblinwood.monsters.goblin import Goblin\n\nclass CaveImp(Goblin):\n    pass\n",
    ],
)
def test_borrowing_art_on_purpose_is_no_fault(folder, source):
    folder.write("monsters/cave_imp.py", source)
    (folder.path / "sprites" / "cave_imp.json").unlink()
    (folder.path / "sprites" / "cave_imp.png").rename(folder.path / "sprites" / "other.png")
    folder.change("sprites/bell.json", "cave_imp", "other")
    assert folder.said() == []


def test_a_missile_that_the_code_names_needs_a_sheet(folder):
    folder.write(
        "monsters/cave_imp.py",
        IMP + "\n    def _missile(self):\n        return Dart\n\nclass Dart(Missile):\n    pass\n",
    )
    (said,) = folder.said()
    assert "no sheet sprites/dart.json" in said


def test_a_sheet_that_a_property_chooses_is_looked_for(folder):
    chooses = "    look = Setting('')\n    sprites = property(lambda self: (self.look, 'bell'))\n"
    folder.write("props/bell.py", BELL.replace("Prop, Use", "Prop, Setting, Use") + chooses)
    folder.place("Bell", inside=properties(look="vilager"))
    assert folder.said() == [
        "warning: there is no sheet sprites/vilager.json, so Bell is drawn as bell. Did you mean villager?"
    ]
    folder.change("props/bell.py", "    look =", TALKS + "    look =")
    folder.sheet("bell", "idle", "ring", "talk")
    folder.sheet("vilager", "idle", "ring")
    sheets.look_in([])
    (said,) = folder.said()
    assert "sprites/vilager.json has no tag talk, which it shows" in said


def test_a_sheet_in_place_of_a_shipped_one_needs_its_tags(folder):
    shutil.copy(SPRITES / "chest.png", folder.path / "sprites")
    folder.write("sprites/chest.json", (SPRITES / "chest.json").read_text().replace('"open"', '"wide"'))
    (said,) = folder.said()
    assert "sprites/chest.json has no tag open, which the shipped chest has" in said


def test_a_broken_sheet_fails_the_check_and_names_the_field(folder, capsys):
    folder.change("sprites/cave_imp.json", '"x": 64, ', "")
    assert main(["check", str(folder.map), "--trust"]) == 1
    assert capsys.readouterr().err.count("frames[2].frame.x is missing") == 1


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"scroll": 0.2', '"scrol": 0.2', "layers[1].scrol is not a known field. Did you mean scroll?"),
        ('"top": 120', '"top": "high"', 'layers[1].top should be a number, not "high".'),
        ("mist.png", "fog.png", "layers[2].image names fog.png, which is not in"),
        ('"frames": 2', '"frames": 3', "swarms[0].frames should be a number up to 1,000 that divides"),
        ('"count": 15', '"count": 1e9', "swarms[0].count should be at most 1,000"),
        ("[16, 9]", "16", "swarms[0].sway should be two numbers"),
        ('{"image": "sky.png"},', '{"image": "sky.png"},' * 64, "more than 64 layers and swarms"),
    ],
)
def test_a_broken_backdrop_names_the_field(folder, old, new, error):
    folder.change("sprites/backdrops/swamp/backdrop.json", old, new)
    (said,) = folder.said()
    assert said.startswith("error") and error in said


def test_a_backdrop_keeps_black_and_blends_what_is_sheer_and_covers_the_screen(tmp_path):
    picture = pygame.Surface((2, 1), pygame.SRCALPHA)
    picture.set_at((0, 0), "black")
    picture.set_at((1, 0), (255, 0, 0, 128))
    pygame.image.save(picture, tmp_path / "a.png")
    (tmp_path / "b.json").write_text('{"layers": [{"image": "a.png", "frames": 1.0}]}')
    screen = pygame.Surface((480, 270))
    screen.fill("white")
    Backdrop(tmp_path / "b.json", (480, 270)).draw(screen, 0, 0, 0)
    behind = screen.get_at((0, 1))
    assert screen.get_at((0, 0)) == pygame.Color("black") != behind != pygame.Color("white")
    assert screen.get_at((1, 0)).b == pytest.approx(behind.b / 2, abs=5)
