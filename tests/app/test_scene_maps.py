"""Maps that are played before the first level, and after the last."""

import json

import pytest

from goblinwood.content.game import game_in, require_levels
from goblinwood.content.library import save_folder
from goblinwood.files import UserError

TOML = """
levels = ["one.tmx"]
opening = ["theft.tmx", "chase.tmx"]
[ending]
maps = ["dawn.tmx"]
"""
MAPS = {"one": "P..E.", "theft": "P.o.c.E.", "chase": "P..E.", "dawn": "P..E."}


def walk_out(game):
    world = game.world
    return game.hold("RIGHT").until(lambda: game.scene.age < 2 and game.app.attempt.world is not world).hold()


def test_scenes_come_before_the_first_level_and_after_the_last(own_game, tmp_path):
    game = own_game(TOML, **MAPS)().new_game()
    shown = []
    for _ in range(2):
        shown.append((game.until("Play").world.level.title, game.app.options.gauges))
        walk_out(game)
    shown.append((game.until("Play").world.level.title, game.app.options.gauges))
    game.hold("RIGHT").until("ResultCard").hold().choose("Onward").until("Play")
    assert shown == [("Theft", False), ("Chase", False), ("One", True)]
    assert (game.world.level.title, game.world.facts) == ("Dawn", {"one"})
    game.hold("RIGHT").until("Ending")
    save = json.loads((save_folder(game_in(tmp_path / "own")) / "save.json").read_text())
    assert (list(save["results"]), save["checkpoints"], save["earned"]) == (["one"], {}, {})


def test_a_scene_can_be_skipped_and_the_opening_is_not_played_once_a_level_is_begun(own_game):
    start = own_game(TOML, **MAPS)
    game = start().new_game().tap("ESCAPE").choose("Skip this scene")
    assert game.world.level.title == "Chase"
    assert game.tap("ESCAPE").choose("Skip this scene").world.level.title == "One"
    assert start().choose("Continue").world.level.title == "One"


@pytest.mark.parametrize(("missing", "key"), [("chase", "opening"), ("dawn", "ending.maps")])
def test_a_missing_scene_is_named(own_game, tmp_path, missing, key):
    own_game(TOML, **{name: row for name, row in MAPS.items() if name != missing})
    game = game_in(tmp_path / "own")
    with pytest.raises(UserError, match=f"{key} names {missing}.tmx, which is missing"):
        require_levels(game.folder, game.manifest)
