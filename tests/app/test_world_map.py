"""The world map, and the cursors of menus."""

import pygame
import pytest

from commands import command
from driving import save
from goblinwood.content.game import Game, game_in, shipped
from goblinwood.files import UserError
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.world import Start, World

TRIAL = """
levels = ["one.tmx", "trial.tmx", "two.tmx", "three.tmx"]
[level]
one = { par = 60 }
two = { gives = "rope" }
trial = { medals = 1 }
"""
MAPS = {"one": "P.E.", "two": "P.E.", "three": "P.E.", "trial": "P.k.E."}


def finish(game):
    return game.hold("RIGHT").until(lambda: game.showing != "Play").hold()


def to_the_trial(game):
    return game.until("WorldMap").tap("LEFT", "LEFT", "UP").until("WorldMap").scene.stop


def test_medals_and_the_moves_that_it_needs_open_a_level_that_is_not_on_the_way(own_game, tmp_path):
    start, trial = own_game(TRIAL, **MAPS), tmp_path / "own" / "trial.tmx"
    save(trial, trial.read_text().replace('"Key"', '"Ring"'))
    game = start().new_game().tap("ESCAPE").choose("To the map")
    assert (to_the_trial(game).wants, game.go("RETURN").showing) == ("1 medal and the rope", "WorldMap")
    finish(game.tap("DOWN").go("RETURN"))
    assert game.scene.lines[1][1:4] == ("Par: beaten!", "1:00", True)
    assert game.choose("Onward").world.level.title == "Two"
    assert to_the_trial(game.tap("ESCAPE").choose("To the map")).wants == "the rope"
    finish(game.tap("LEFT", "RIGHT").go("RETURN")).choose("Take it").choose("Onward")
    finish(game).choose("Onward").until("Ending")
    game = start().choose("Map")
    assert to_the_trial(game).is_open
    assert finish(game.go("RETURN")).choose("Onward").scene.stop.name == "trial"


def test_moving_on_the_map_loads_no_level(launch, home, monkeypatch):
    home.mkdir()
    (home / "save.json").write_text(f'{{"level": "{shipped().main_way[-1].stem}"}}')
    game = launch()
    monkeypatch.setattr(Game, "load", lambda *_: pytest.fail("it loaded a level"))
    game.choose("Map")
    titles = [game.tap("LEFT").scene.stop.title for _ in shipped().main_way]
    assert titles[-2:] == ["The Old Road", "Morningside"]
    game.wait(60).until("WorldMap")


def test_a_level_with_no_place_lies_between_its_neighbours_and_keys_follow_the_road(own_game, tmp_path):
    toml = TRIAL.replace("{ par = 60 }", "{ place = [300, 40] }") + "three = { place = [100, 80] }"
    game = finish(own_game(toml, **MAPS)().new_game()).choose("Quit to title").choose("Map")
    assert game.scene.stop.place == (200, 60)
    assert game.tap("RIGHT").scene.stop.name == "one", "this road runs from right to left"
    assert game.tap("LEFT").scene.stop.name == "two"


def test_a_damaged_picture_is_told_of_and_the_map_works_without_it(own_game, tmp_path, capsys):
    start = own_game('levels = ["one.tmx", "two.tmx"]\n[world_map]\npicture = "land"', one="P.E.", two="P.E.")
    with pytest.raises(UserError, match=r"world_map\.picture needs sprites/world_maps/land\.png"):
        game_in(tmp_path / "own")
    (folder := tmp_path / "own" / "sprites" / "world_maps").mkdir(parents=True)
    (folder / "land.png").write_text("not a picture")
    game = finish(start().new_game()).choose("Onward").until("WorldMap")
    assert "Save it again as PNG" in capsys.readouterr().err
    assert game.go("RETURN").world.level.title == "Two"
    status, out, err = command(capsys, "check", tmp_path / "own")
    assert (status, "Save it again as PNG" in out + err) == (1, True)


def test_the_map_has_another_picture_once_the_game_is_won(own_game, tmp_path):
    toml = 'levels = ["one.tmx"]\n[world_map]\npicture = "night"\n[ending]\nmap_picture = "day"'
    start = own_game(toml, one="P.E.")
    (folder := tmp_path / "own" / "sprites" / "world_maps").mkdir(parents=True)
    for name, colour in ("night", "blue"), ("day", "yellow"):
        (picture := pygame.Surface(SIZE)).fill(colour)
        pygame.image.save(picture, folder / f"{name}.png")
    game = start().new_game().tap("ESCAPE").choose("To the map").wait(30).until("WorldMap")
    assert game.app.window.canvas.get_at((300, 60)) == pygame.Color("blue")
    finish(game.go("RETURN"))
    game = start().choose("Map").wait(30).until("WorldMap")
    assert game.app.window.canvas.get_at((300, 60)) == pygame.Color("yellow")


def test_menus_open_where_they_were_left_and_up_does_not_go_round_to_quit(own_game):
    game = own_game(TRIAL, **MAPS)().tap("UP", "Z")
    assert (game.app.running, game.showing) == (True, "DifficultyCard")
    game.go("Z").tap("ESCAPE").choose("Quit to title")
    assert game.scene.menu.row.label == "Continue"
    assert game.choose("Map").go("ESCAPE").scene.menu.row.label == "Map"
    game.choose("Options").point_at("Flashes").tap("ESCAPE")
    assert game.tap("RETURN").scene.menu.row.label == "Flashes"


def test_the_village_is_drawn_mended_only_where_someone_has_come_home(window):
    window()
    village = shipped().load(shipped().village)

    def bright_pixels(*facts):
        world, screen = World(village, start=Start(facts=facts)), pygame.Surface(SIZE)
        world.hero.place(130, 260)
        Stage(world, Options(hud=False), title=False).draw(screen)
        return pygame.mask.from_threshold(screen, (0xD9, 0x2D, 0x3C), (120, 60, 60)).count()

    assert bright_pixels() == bright_pixels("Smith") < bright_pixels("Miller")


def test_every_level_that_brings_him_home_has_a_scene_there():
    game = shipped()
    village = game.load(game.village)
    for name in village.facts_asked & {path.stem for path in game.levels}:
        assert any(each.kind == "Cutscene" for each in village.given([name]).placements), name


def test_each_villager_is_there_once_whatever_has_happened():
    village = shipped().load(shipped().village)
    facts = sorted(village.facts_asked)
    for known in ([], facts, facts[::2], facts[1::2], *([fact] for fact in facts)):
        names = [each.name for each in village.given(known).placements if each.kind in ("Npc", "Shop")]
        assert len(names) == len(set(names)) and {"Elder", "Pedlar"} <= set(names)
        assert {name for name in known if name.isalpha()} <= set(names)
