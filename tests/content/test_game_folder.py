import json
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from commands import IN_PACKAGE, command, make_game, make_map, python, write_files
from driving import Driver, write_map
from goblinwood.app.single_map import SingleMap
from goblinwood.audio.music import Music
from goblinwood.content.game import game_of, shipped
from goblinwood.files import SOUNDS
from goblinwood.runs.attempt import Plan
from goblinwood.testing import load
from goblinwood.view import sheets

PAGE = (Path(__file__).parents[2] / "docs/game-folder.md").read_text(encoding="utf-8")
MOSSDEEP, *_ = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
ROOM = "..............................\n" * 3 + ".P..E.....................G...\n" + "#" * 30
GREEN = (10, 200, 30)


@pytest.fixture(autouse=True)
def _back_to_the_shipped_sheets():
    yield
    sheets.look_in(())


@pytest.fixture
def glade(tmp_path):
    """A map in the manual's game, whose region has a plain green sky."""
    layer = {
        "image": "sky.png",
        "frames": 1,
        "frame_ticks": 1,
        "light": False,
        "period": 480,
        "solid_from": 0,
    }
    layer |= dict.fromkeys(("scroll", "rise", "drift", "left", "top"), 0)
    backdrop = json.dumps({"version": 1, "layers": [layer], "swarms": []})
    write_files(tmp_path, {"game.toml": MOSSDEEP, "sprites/backdrops/swamp/backdrop.json": backdrop})
    sky = pygame.Surface((480, 270))
    sky.fill(GREEN)
    pygame.image.save(sky, tmp_path / "sprites/backdrops/swamp/sky.png")
    for folder in ("maps", "sounds/music"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(SOUNDS / "effects/jump-1.ogg", tmp_path / "sounds/music/frogs.ogg")
    write_map(tmp_path / "maps/burrow.tmx", ROOM)
    return write_map(tmp_path / "maps/glade.tmx", ROOM, region="swamp")


def test_a_new_region_is_drawn_with_no_python_and_no_trust(glade, tmp_path, capsys):
    status, _, err = command(capsys, "simulate", glade, "--seconds", 0.1, "--shot", f"5:{tmp_path}/shot.png")
    assert (status, err) == (0, "")
    assert pygame.image.load(tmp_path / "shot.png").get_at((400, 100))[:3] == GREEN


def test_the_window_plays_the_regions_own_music(glade, tmp_path, monkeypatch):
    played = []
    monkeypatch.setattr(Music, "play", lambda self, track: played.append(track))
    monkeypatch.setattr("goblinwood.audio.effects.Effects.load", lambda self, folder: None)
    driver = Driver()
    try:
        SingleMap(driver.app, Plan(game=game_of(glade)), None).load(glade, lambda done: None)
        driver.until("Play")
    finally:
        driver.app.close()
    assert set(played) == {tmp_path / "sounds/music/frogs.ogg", SOUNDS / "ambience/caves.ogg"}


def test_like_fills_in_the_rest_and_levels_give_the_order(glade):
    game = game_of(glade)
    assert game.region("swamp") == replace(shipped().region("mines"), backdrop="swamp", music="frogs")
    assert game.next_map(game.load(glade)) == glade.with_name("burrow.tmx")
    assert "swamp" not in shipped().manifest.regions


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 1\ntitle = Mossdeep", 'Invalid value (at line 2, column 9). Put text in "quotes".'),
        ('[regions.swamp]\nmusik = "frogs"', '"regions.swamp.musik" is not a known field.'),
        ('[regions.swamp]\nlava = "yes"', 'regions.swamp.lava should be true or false, not "yes".'),
        ('[regions.swamp]\nmusic = "frogs"', "regions.swamp.music needs sounds/music/frogs.ogg, which is"),
        ('[regions.swamp]\nbackdrop = "bog"', "regions.swamp.backdrop needs sprites/backdrops/bog/"),
        ('[regions.swamp]\nlike = "bog"', 'regions.swamp.like is "bog"'),
        ("regions = 3", "regions should be tables"),
        ('levels = "a.tmx"', "levels should be a list"),
        ("title = 2020-01-01", "title should be text"),
        ("[strides]\nhero = [1]", "strides.hero should be a list of 2"),
        ("[strides]\nhero = [0, 1]", "strides should be 1 or more"),
        ("[story.bog]", 'the story names the region "bog"'),
        ("format = 2", "it is in format 2, and this game reads 1."),
        pytest.param("#" * 1_000_001, "it may be 1 MB at most", id="too large"),
    ],
)
def test_a_mistake_in_game_toml_names_its_line_or_key(tmp_path, capsys, text, message):
    path = write_map(write_files(tmp_path, {"game.toml": text}) / "map.tmx", ROOM)
    status, _, err = command(capsys, "check", path)
    assert status == 1
    assert f"game.toml: {message}" in err


@pytest.mark.parametrize(
    "file", ["monsters/spy.py", "props/spy.py", "props/__init__.py", "props/a/__init__.py"]
)
@pytest.mark.parametrize("name", ["simulate", "check", "render", "play"])
def test_a_games_python_is_not_run_or_imported_without_trust(tmp_path, capsys, file, name):
    mark, before = tmp_path / "ran", set(sys.modules)
    write_files(tmp_path, {"game.toml": "", file: f"open({str(mark)!r}, 'w').close()"})
    path = write_map(tmp_path / "map.tmx", ROOM)

    status, out, err = command(capsys, name, path, *[tmp_path / "map.png"] * (name == "render"))

    assert (status, out, mark.exists()) == (1, "", False)
    assert "add --trust" in err
    assert [each for each in sys.modules.keys() - before if each.startswith("goblinwood_game")] == []
    assert command(capsys, "simulate", path, "--seconds", 0, "--trust")[0] == 0
    assert mark.exists()


MY_GOBLIN = "from goblinwood import Enemy, Stats\nclass Goblin(Enemy):\n    stats = Stats(hp=77)"


def test_a_games_class_beats_the_shipped_one_in_that_game_alone(tmp_path):
    path = write_map(tmp_path / "map.tmx", ROOM, hp=None)
    assert load(path).the("Goblin").hp != 77
    make_game(tmp_path, {"monsters/goblin.py": MY_GOBLIN})
    assert load(path).the("Goblin").hp == 77
    assert shipped().catalog.classes["Goblin"].stats.hp != 77


@pytest.mark.parametrize("file", ["a_mine.py", "z_mine.py"])
def test_a_users_class_in_the_package_beats_the_shipped_one(tmp_path, file):
    write_map(write_files(tmp_path, {f"monsters/{file}": MY_GOBLIN}) / "map.tmx", ROOM, hp=None)
    code = "from goblinwood.testing import load; print(load('map.tmx').the('Goblin').hp)"
    assert python(tmp_path, "-c", IN_PACKAGE + code) == (0, "77\n", "")


@pytest.mark.parametrize("file", ["npc.py", "mine.py"])
def test_a_users_monster_in_the_package_beats_a_shipped_prop_of_its_name(tmp_path, file):
    write_files(tmp_path, {f"monsters/{file}": "from goblinwood import Enemy\nclass Npc(Enemy): pass"})
    code = "from goblinwood.content.game import shipped; print(shipped().kinds['Npc'].role)"
    assert python(tmp_path, "-c", IN_PACKAGE + code) == (0, "monster\n", "")


PORTER = """
    from goblinwood import Enemy, Link, Setting, state, wait
    from goblinwood.props.doors import Door


    class Porter(Enemy):
        delay = Setting(2.0, "Seconds.", low=0.1)
        door = Link(Door)

        @state
        async def idle(self):
            await wait(self.delay)
            self.door.wants_open = True
            return self.idle
"""
LODGE = "..........\n..........\n.PE.D.D.Z.\n##########"  # The doors have the ids 3 and 4.


@pytest.mark.parametrize(
    ("properties", "seconds", "opened"),
    [({}, 2, [False, True]), ({"delay": 0.5, "door": 3}, 0.5, [True, False])],
)
def test_a_monsters_own_setting_and_link_come_from_the_map(tmp_path, properties, seconds, opened):
    game = make_game(tmp_path, {"monsters/porter.py": PORTER})
    world = load(make_map(game, LODGE, kinds={"Z": "Porter"}, Porter=properties))
    assert [door.is_open for door in world.run(seconds=seconds - 0.1).all("Door")] == [False, False]
    assert [door.is_open for door in world.run(seconds=0.2).all("Door")] == opened


@pytest.mark.parametrize("properties", [{"delay": 0}, {"delay": "soon"}, {"door": 2}])
def test_a_bad_value_for_one_is_an_error_in_the_map(tmp_path, capsys, properties):
    game = make_game(tmp_path, {"monsters/porter.py": PORTER})
    path = make_map(game, LODGE, kinds={"Z": "Porter"}, Porter=properties)
    status, _, err = command(capsys, "check", path, "--trust")
    assert status == 1
    assert re.search(rf"error: .*object 5 \(Porter\).*{next(iter(properties))}", err)


@pytest.mark.parametrize(("name", "advice"), [("Thistel", "Did you mean Thistle?"), ("Goblin", "Write")])
def test_a_charm_in_the_shop_needs_a_charm_class(glade, capsys, name, advice):
    with (glade.parents[1] / "game.toml").open("a") as file:
        file.write(f"[charms.{name}]\nprice = 5\n")
    status, _, err = command(capsys, "check", glade.parents[1])
    assert status == 1 and err.count(f"game.toml: charms.{name} names no Charm class. {advice}") == 1
