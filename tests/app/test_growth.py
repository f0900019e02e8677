"""What he carries from level to level in a game of one's own: coins, charms, moves, facts and difficulty."""

import json
import shutil
from pathlib import Path

import pytest

from driving import save
from goblinwood.app.saves.save import Save
from goblinwood.app.saves.store import Store
from goblinwood.app.single_map import SingleMap
from goblinwood.content.game import game_in
from goblinwood.content.library import save_folder
from goblinwood.runs.attempt import Plan

TWO = 'levels = ["one.tmx", "two.tmx"]\n'
SHOP = (
    TWO
    + """village = "home.tmx"
[level.two]
charm_slots = 3
[charms]
Cricket = { price = 1 }
Thistle = { price = 2 }
Puffball = { price = 3 }
FeltBoots = { price = 99 }
"""
)


@pytest.fixture
def turn(tmp_path):
    """Makes the key in a map into something that has no letter."""

    def turn(name, kind, called=""):
        path = tmp_path / "own" / f"{name}.tmx"
        save(path, path.read_text().replace('type="Key"', f'type="{kind}" name="{called}"'))

    return turn


@pytest.fixture
def saved(tmp_path):
    return lambda name="save": Store(save_folder(game_in(tmp_path / "own")), name, Save, pytest.fail).value


def finish(game):
    return game.hold("RIGHT").until(lambda: game.showing != "Play").hold()


def open_shop(game):
    return game.wait(2).tap("UP").until("Shop").wait(8)


def test_a_level_played_again_pays_only_for_the_coins_that_were_missed(own_game, saved):
    game = finish(own_game(TWO, one="$.o.P.oo.E.", two="P.E.")().new_game())
    assert saved().purse == 2
    finish(game.choose("Play it again"))
    assert (saved().purse, len(game.world.start.banked)) == (2, 2)
    game.choose("Play it again").hold("LEFT").until(lambda: game.world.tally.coins == 11)
    game.world.hero.place(9 * 16 + 8, game.world.hero.y)
    game.hold().until("ResultCard")
    assert (saved().purse, saved().results["one"].coins) == (13, 11)


def test_coins_are_paid_at_a_checkpoint_and_only_once_however_often_he_restarts(own_game, saved):
    game = own_game(TWO, one="P.o.c...o....E.", two="P.E.")().new_game()
    for _ in range(2):
        game.hold("RIGHT").until(lambda: game.world.tally.coins == 2).hold()
        game.tap("ESCAPE").choose("Restart level").choose("Restart")
    assert saved().purse == 1


def test_an_old_count_of_coins_is_not_paid_a_second_time(own_game, saved, tmp_path):
    start = own_game(TWO, one="P.ooo.E.", two="P.E.")
    (folder := save_folder(game_in(tmp_path / "own"))).mkdir(parents=True)
    (folder / "save.json").write_text('{"version": 1, "level": "one", "results": {"one": {"coins": 2}}}')
    assert saved().purse == 2
    finish(start().choose("Continue"))
    assert saved().purse == 3


def test_he_buys_what_he_can_afford_wears_two_and_later_three(own_game, turn, saved):
    start = own_game(SHOP, one="P.$.E.", two="P.E.", home="Pk.E.")
    turn("home", "Shop")
    game = open_shop(finish(start().new_game()).choose("To the village"))
    game.tap("Z", "ESCAPE")
    assert saved().charms == {}, "one press only asks"
    game.tap(*["Z", "Z", "RIGHT"] * 3, "Z", "Z", "ESCAPE")
    assert (saved().purse, list(saved().charms)) == (4, ["Cricket", "Thistle", "Puffball"])
    assert [charm.kind for charm in game.world.charms] == ["Cricket", "Thistle"]
    open_shop(game).tap("LEFT", "Z", "ESCAPE")
    assert game.world.start.charms == ("Thistle", "Puffball")

    game = start().choose("Continue").hold("RIGHT").until("WorldMap").hold().go("RETURN")
    assert (game.world.level.title, game.world.start.charms) == ("Two", ("Thistle", "Puffball"))
    finish(game).until("Gift")
    start().choose("Map").tap("V").until("Shop").wait(8).tap("Z")
    assert saved().worn == ("Thistle", "Puffball", "Cricket")


def test_a_shop_in_a_level_takes_the_coins_that_he_has_just_found(own_game, turn):
    start = own_game(SHOP, one="P.o...k.....E.", two="P.E.", home="P.E.")
    turn("one", "Shop")
    game = start().new_game()
    x = game.hold("RIGHT").until(lambda: game.world.hero.x > 5 * 16).hold().wait(20).world.hero.x
    world = open_shop(game).tap("Z", "Z", "ESCAPE").world
    assert (world.start.charms, world.hero.x, world.tally.coins) == (("Cricket",), x, 1)


def test_a_freed_captive_stays_free_after_a_restart_and_a_quit_and_brings_him_home(own_game, turn, tmp_path):
    start = own_game(SHOP, one="Pk.....E.", two="P.E.", home="P.o.E.")
    turn("one", "Captive", "Baker")
    home = tmp_path / "own" / "home.tmx"
    when = '<properties><property name="when" value="Baker"/>'
    head, _, tail = home.read_text().partition('type="Coin"')
    home.write_text(f'{head}type="Coin"{tail.replace("<properties>", when, 1)}')
    game = finish(start().new_game()).choose("Onward")
    assert (game.showing, game.scene.stop.name) == ("WorldMap", "two"), "nothing has changed at home"
    assert game.tap("LEFT").scene.stop.captives == {"Baker": False}
    game.go("RETURN").wait(2).tap("X").until(lambda: "Baker" in game.world.facts)
    assert "Baker" in game.tap("ESCAPE").choose("Restart level").world.facts
    assert finish(game).choose("Onward").world.tally.coins_total == 1
    assert start().choose("Map").tap("LEFT").scene.stop.captives == {"Baker": True}


@pytest.mark.parametrize(
    ("keys", "said", "count"), [(["X"], "Freed!", "1 / 1"), ([], "Still caged", "0 / 1")]
)
def test_the_result_and_the_ending_tell_who_was_freed(own_game, turn, keys, said, count):
    start = own_game('levels = ["one.tmx"]', one="Pk.E.")
    turn("one", "Captive", "Baker")
    game = finish(start().new_game().wait(2).tap(*keys)).until("ResultCard")
    assert game.scene.lines[-1][1:3] == ("Baker", said)
    ending = game.choose("Onward").until("Ending").scene
    assert ending.lines[-1][1:3] == ("Freed", count)
    assert [each.name for each in ending.cast] == ["Baker"] * len(keys) + ["And you"]


def test_enter_turns_the_pages_of_a_talk_and_does_not_jump_afterwards(own_game, turn):
    start = own_game('levels = ["one.tmx"]', one="Pk.....E.")
    turn("one", "Captive", "Baker")
    game = start().new_game().wait(2).tap("X")
    floor = game.until(lambda: game.world.talk).world.hero.y
    world = game.wait(2).tap("RETURN").wait(2).tap("RETURN").wait(2).tap("RETURN").wait(3).world
    assert (world.talk, world.hero.y) == (None, floor)


def test_a_save_that_has_passed_a_new_level_is_told_of_its_move_and_can_look_it_up(own_game, tmp_path):
    toml = 'levels = ["one.tmx", "two.tmx", "three.tmx"]\n[level]\none.gives = "rope"\ntwo.gives = "cleave"'
    start = own_game(toml, one="P.E.", two="P.E.", three="P.E.")
    (folder := save_folder(game_in(tmp_path / "own"))).mkdir(parents=True, exist_ok=True)
    (folder / "save.json").write_text('{"level": "three"}')
    game = start().choose("Continue")
    assert "new moves" in game.app.notices.topics[0]
    game.tap("ESCAPE").choose("Moves").point_at("The cleave")
    assert [row.label for row in game.scene.menu.rows] == ["The rope", "The cleave"]


def test_the_notice_of_a_new_move_is_shown_once_for_each_move(own_game, tmp_path):
    def is_told(gifts):
        toml = f'levels = ["one.tmx", "two.tmx", "three.tmx"]\n[level]\n{gifts}'
        game = own_game(toml, one="P.E.", two="P.E.", three="P.E.")().choose("Continue")
        return any("new moves" in topic for topic in game.app.notices.topics)

    own_game('levels = ["three.tmx"]', three="P.E.")
    (folder := save_folder(game_in(tmp_path / "own"))).mkdir(parents=True, exist_ok=True)
    (folder / "save.json").write_text('{"level": "three"}')
    rope, both = 'one.gives = "rope"', 'one.gives = "rope"\ntwo.gives = "cleave"'
    assert [is_told(gifts) for gifts in (rope, rope, both)] == [True, False, True]


def test_a_move_is_his_from_its_level_on_and_in_the_earlier_ones(own_game):
    toml = 'levels = ["one.tmx", "two.tmx", "three.tmx"]\n[level.two]\ngives = "toll"'
    game = finish(own_game(toml, one="P.E.", two="P.E.", three="P.E.")().new_game()).choose("Onward")
    assert game.world.start.moves == ()
    finish(game).choose("Take it").choose("Quit to title").choose("Map").tap("LEFT", "LEFT").go("RETURN")
    assert (game.world.level.title, game.world.start.moves) == ("One", ("toll",))


def test_the_difficulty_is_chosen_at_the_start_and_changes_at_once_from_the_pause_menu(own_game):
    start = own_game(TWO, one="P....E.", two="P.E.")
    game = start().choose("New game").choose("A Pleasant Walk")
    assert game.world.hero.hp == 70
    game.tap("ESCAPE").choose("Difficulty").choose("A Long Night")
    assert (game.world.hero.hp, game.world.difficulty.harm) == (50, 1.5)
    assert start().choose("Continue").world.difficulty.harm == 1.5


def test_three_slots_keep_apart_and_the_last_one_played_is_continued(own_game, saved):
    start = own_game(TWO, one="P.o.E.", two="P....E.")
    finish(start().new_game())
    game = start().choose("New game")
    assert game.scene.menu.row.label == "Slot 2"
    game.choose("Slot 3").go("RETURN")
    assert (saved().purse, saved("save-2"), saved("save-3").purse) == (1, Save(), 0)
    assert start().choose("Continue").world.level.title == "One"
    game = start().choose("Load game")
    assert game.choose("Slot 2").showing == "SlotCard"
    assert game.choose("Slot 1").world.level.title == "Two"
    assert start().choose("Continue").world.level.title == "Two"


def test_two_copies_keep_each_others_coins_charms_and_facts(tmp_path):
    one, other = (Store(tmp_path, "save", Save, pytest.fail) for _ in range(2))
    one.value = Save(earned={"a": 9, "b": 5}, banked={"a": (1,)}, charms={"Cricket": 3}, facts=("Pip",))
    other.value = Save(earned={"a": 7}, banked={"a": (2,)}, charms={"Thistle": 4}, facts=("Baker",))
    one.save()
    other.save()
    assert (other.value.purse, other.value.banked, other.value.facts) == (7, {"a": (1, 2)}, ("Baker", "Pip"))


def test_a_version_2_save_loads_and_is_written_back_as_it_was(tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "formats" / "save-2.json", tmp_path / "save.json"))
    before, store = json.loads(path.read_text()), Store(tmp_path, "save", Save, pytest.fail)
    store.save()
    assert (store.value.purse, json.loads(path.read_text())) == (11, before)


def test_charms_and_a_difficulty_that_the_game_no_longer_has_are_passed_over(own_game, tmp_path):
    start = own_game(SHOP, one="P.E.", two="P.E.", home="P.E.")
    (folder := save_folder(game_in(tmp_path / "own"))).mkdir(parents=True)
    owned = {"Gone": 1, "Cricket": 1}
    table = {"version": 2, "difficulty": "odd", "charms": owned, "worn": ["Gone", "Thistle", "Cricket"]}
    (folder / "save.json").write_text(json.dumps(table))
    began = start().choose("Continue").world.start
    assert (began.charms, began.difficulty) == (("Cricket",), "normal")


def test_a_village_that_was_edited_while_he_was_away_is_read_again(own_game, turn):
    game = finish(own_game(SHOP, one="P.E.", two="P.E.", home="P...k.E.")().new_game())
    game.choose("To the village").tap("ESCAPE").choose("To the map")
    turn("home", "Shop")
    assert [prop.kind for prop in game.go("F").world.props] == ["Shop", "Exit"]


def test_a_shop_under_play_map_lends_the_coins_and_saves_nothing(own_game, turn, window, tmp_path, home):
    own_game(SHOP, one="P.E.", two="P.E.", home="Pk..E.")
    turn("home", "Shop")
    game, own = window(), game_in(tmp_path / "own")
    SingleMap(game.app, Plan(game=own), None).load(own.village)
    open_shop(game).tap("RIGHT", "RIGHT", "RIGHT", "Z", "Z", "ESCAPE")
    assert (game.world.start.charms, list(home.rglob("save*"))) == (("FeltBoots",), [])
