"""A campaign map is edited during play, or between two runs of the game."""

import json
import re
import shutil
from pathlib import Path

import pytest

from driving import save
from goblinwood.content.game import shipped

LOCKED = {"Door": {"locked": True}}
DOOR = "P.o.k.D..c..o....E."
WALL = '<object id="900" type="Solid" x="224" y="-800" width="16" height="880"/></objectgroup>'


def begin(game):
    return game.new_game().until("Story").go("ESCAPE").until("Play")


def to_the_checkpoint(game):
    return game.hold("RIGHT").until(lambda: game.world.resume.checkpoint).hold()


def edit(pattern, replacement):
    path = shipped().levels[0]
    text, count = re.subn(pattern, replacement, path.read_text(), count=1)
    assert count
    save(path, text)


def renumber(kind):
    edit(rf'id="\d+" type="{kind}"', f'id="500" type="{kind}"')


def delete(kind):
    edit(rf'<object id="\d+" type="{kind}".*?</object>', "")


def turn_into(kind, other):
    edit(f'type="{kind}"', f'type="{other}"')


def reloaded(game):
    world = game.world
    return game.until(lambda: game.world is not world)


def told_to_restart(game):
    return any("from the start" in topic for topic in game.app.notices.topics)


def saved(home):
    return json.loads((home / "save.json").read_text())


@pytest.fixture(params=["during play", "between runs", "after 1.0.0 saved"])
def carry_on(request, launch, home):
    def carry_on(game):
        if request.param == "during play":
            return reloaded(game)
        if request.param == "after 1.0.0 saved":
            for path in home.glob("maps*"):
                path.unlink()
        return launch().choose("Continue")

    return carry_on


def test_touching_the_map_keeps_the_checkpoint_and_the_running_world(levels, launch, home):
    levels(DOOR, **LOCKED)
    game = begin(launch())
    game.world.tally.seen = True
    to_the_checkpoint(game).hold("RIGHT").until(lambda: game.world.tally.coins == 2).hold().wait(30)
    before, old = saved(home), game.world
    edit("<map", "<map ")
    new = reloaded(game).world
    assert saved(home) == before
    assert (new.tally.coins, new.tally.seen, new.hero.x) == (2, True, old.hero.x)
    assert new.tally.ticks - new.tick == old.tally.ticks
    assert game.tap("ESCAPE").choose("Retry").world.tally.coins == 1


def test_touching_the_map_under_the_result_card_leaves_the_level_finished(levels, launch, home):
    levels("P.c.E.", DOOR)
    game = begin(launch()).hold("RIGHT").until("ResultCard").hold()
    before = saved(home)
    edit("<map", "<map ")
    assert (game.wait(60).showing, saved(home)) == ("ResultCard", before)


@pytest.mark.parametrize("change", [renumber, delete, lambda kind: turn_into(kind, "Torch")])
def test_a_door_whose_key_has_changed_leaves_no_debt(levels, launch, carry_on, change):
    levels(DOOR, **LOCKED)
    game = to_the_checkpoint(begin(launch()))
    change("Key")
    game = carry_on(game)
    assert (game.world.tally.keys, game.world.tally.coins, told_to_restart(game)) == (0, 1, False)
    game.hold("RIGHT").until("ResultCard")


@pytest.mark.parametrize("change", [renumber, delete, lambda kind: turn_into(kind, "Coin")])
def test_without_its_checkpoint_the_level_restarts_with_its_heart_piece(levels, launch, carry_on, change):
    levels("P...o.h..c....E.")
    game = to_the_checkpoint(begin(launch()))
    change("Checkpoint")
    game = carry_on(game)
    hero = game.world.hero
    assert (hero.x // 16, hero.max_hp, game.world.tally.coins, told_to_restart(game)) == (0, 60, 0, True)


def test_a_checkpoint_that_is_cut_off_from_the_exit_restarts_the_level(levels, launch):
    levels("P.o......c.........E.")
    to_the_checkpoint(begin(launch()))
    edit(r'(type="Checkpoint") x="\d+"', r'\1 x="300"')
    edit(r'(type="Exit") x="\d+"', r'\1 x="100"')
    edit("</objectgroup>", WALL)
    game = launch().choose("Continue")
    assert (game.world.hero.x // 16, told_to_restart(game)) == (0, True)


def test_if_a_restart_would_not_help_the_checkpoint_stays(levels, launch):
    levels("P.o......c.........E.")
    to_the_checkpoint(begin(launch()))
    edit("</objectgroup>", WALL)
    assert launch().choose("Continue").world.resume.checkpoint


def test_an_id_that_now_names_another_thing_is_not_taken(levels, launch):
    levels("P.o..c...E.")
    to_the_checkpoint(begin(launch()))
    turn_into("Coin", "Key")
    assert launch().choose("Continue").world.tally.keys == 0


@pytest.mark.parametrize("change", [renumber, delete, lambda kind: turn_into(kind, "Key")])
def test_a_heart_piece_counts_once_whatever_becomes_of_it(levels, launch, carry_on, change):
    levels("P.h..c...E.", "P..E.")
    game = to_the_checkpoint(begin(launch()))
    change("HeartPiece")
    game = carry_on(game)
    assert (game.world.hero.max_hp, game.world.tally.keys) == (60, 0)
    game.tap("ESCAPE").choose("Restart level").choose("Restart").hold("RIGHT").until("ResultCard").hold()
    assert game.world.hero.max_hp == 60
    assert game.choose("Onward").world.hero.max_hp == 60


def test_deleting_a_found_heart_piece_leaves_the_other_to_find(levels, launch):
    levels("P.h..c...h..E.")
    to_the_checkpoint(begin(launch()))
    delete("HeartPiece")
    game = launch().choose("Continue")
    assert game.world.hero.max_hp == 60
    assert game.hold("RIGHT").until("ResultCard").world.hero.max_hp == 70


def test_an_unchanged_map_is_not_searched(launch, home, monkeypatch):
    monkeypatch.setattr("goblinwood.app.saves.refit.has_way_out", lambda world: pytest.fail("it searched"))
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "release/1.0.0/saves/05-checkpoint-24.json", home / "save.json")
    for _ in ("as 1.0.0 left it", "with the map noted"):
        assert launch().choose("Continue").world.resume.checkpoint == 24
