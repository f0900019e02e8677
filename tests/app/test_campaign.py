import json
from random import Random

import pygame
import pytest

from goblinwood.app import window as window_module
from goblinwood.app.presenting import BySoftware

EASY = "P.o..c...o...E."
DEADLY = "P.o..c......B.."
KILLER = {"Brute": {"damage": 500}}


def begin(game):
    return game.new_game().until("Story").go("ESCAPE").until("Play")


def finish(game):
    return game.hold("RIGHT").until("ResultCard").hold()


def test_from_the_title_through_a_level_to_quitting_and_continuing(levels, launch):
    levels(EASY, EASY)
    game = launch().new_game().until("Story")
    for _ in range(2):  # One press shows the page in full, and another turns it.
        assert game.showing == "Story"
        game.go("Z")
    finish(game.until("Play")).choose("Onward").until("Play")
    game.hold("D").until(lambda: game.world.resume.checkpoint).hold()
    game.tap("ESCAPE").choose("Quit to title").until("Title").choose("Quit")
    assert not game.app.running

    world = launch().choose("Continue").until("Play").world
    assert (world.level.title, world.hero.x // 16, world.tally.coins) == ("Level 2", EASY.index("c"), 1)


def test_a_story_is_told_at_the_start_and_at_each_new_region(levels, launch):
    levels(*["P.E."] * 4, regions=("forest", "forest", "mines", "keep"))
    game, shown = launch().new_game(), []
    while game.showing != "Ending":
        shown.append(game.until(game.showing).showing)
        game.go("ESCAPE") if game.showing == "Story" else finish(game).choose("Onward")
    assert shown == ["Story", "Play", "Play", "Story", "Play", "Story", "Play"]
    assert game.until("Ending").wait(61).go("RETURN").showing == "Title"


def test_a_checkpoint_is_on_disk_on_the_tick_that_it_is_lit(levels, launch, home):
    levels(EASY)
    game = begin(launch())
    game.hold("RIGHT").until(lambda: game.world.resume.checkpoint)
    assert json.loads((home / "save.json").read_text())["checkpoints"]["01-level"]["taken"] == [2, 3]


def test_after_a_death_one_key_tries_again_from_the_checkpoint(levels, launch):
    levels(DEADLY, **KILLER)
    game = begin(launch())
    game.hold("RIGHT").until(lambda: game.world.hero.x > 16 * 10).hold().until("Banner")
    assert game.tap("X").wait(30).showing == "Banner", "a blow that was already on its way"
    hero = game.go("Z").until("Play").wait(20).world.hero
    assert (hero.x // 16, hero.hp, hero.state) == (DEADLY.index("c"), 50, "idle")


def test_restarting_a_level_forgets_its_checkpoint(levels, launch):
    levels(EASY)
    game = begin(launch())
    game.hold("RIGHT").until(lambda: game.world.resume.checkpoint).hold()
    game.tap("ESCAPE").choose("Restart level").choose("Restart")
    assert launch().choose("Continue").world.hero.x // 16 == 0


def test_a_heart_piece_lasts_through_later_levels_and_is_not_found_twice(levels, launch):
    levels("P.h..E.", EASY)
    game = finish(begin(launch())).choose("Play it again")
    assert game.world.hero.hp == 60
    assert finish(game).world.hero.max_hp == 60
    assert launch().choose("Continue").world.hero.hp == 60


def test_a_heart_piece_fetched_from_an_old_level_outlives_a_death_and_a_kill(levels, launch):
    levels("B.......h.P.E.", EASY, **KILLER)
    game = finish(begin(launch())).choose("Quit to title").choose("Map").tap("LEFT").go("RETURN")
    game.until("Play").hold("LEFT").until(lambda: game.world.hero.x < 16 * 3).hold().until("Banner")
    game = launch().choose("Map").tap("RIGHT").go("RETURN").until("Play")
    assert (game.world.level.title, game.world.hero.hp) == ("Level 2", 60)


def test_a_level_with_a_boss_offers_no_medal_for_going_unseen(levels, launch):
    levels("P.E.", "P.E.....K.")
    game = finish(begin(launch())).choose("Onward").until("Play")
    for enemy in game.world.enemies:
        enemy.kill()
    game.world.hero.place(2 * 16 + 8, game.world.hero.y)
    game.until("ResultCard").choose("Onward").go("ESCAPE").until("Ending")
    assert game.scene.lines[-1].figure == "1 / 1"


def test_the_best_of_each_record_is_kept(levels, launch, home):
    levels("o..P..E.", EASY)
    game = finish(begin(launch()).hold("LEFT").wait(60))
    quick = finish(game.choose("Play it again")).world.tally
    best = json.loads((home / "save.json").read_text())["results"]["01-level"]
    assert (quick.coins, best["coins"], best["ticks"], best["unseen"]) == (0, 1, quick.ticks, True)


def test_the_map_stops_at_the_first_unfinished_level(levels, launch):
    levels(EASY, EASY, EASY)
    game = finish(begin(launch())).choose("Quit to title").choose("Map").until("WorldMap")
    assert game.tap("RIGHT", "RIGHT").scene.stop.title == "Level 2"
    assert game.tap("LEFT").until("WorldMap").go("RETURN").world.level.title == "Level 1"


def test_playing_an_old_level_again_does_not_lose_the_players_place(levels, launch):
    levels("P.E.", "P.E.", "P.E.")
    game = finish(finish(begin(launch())).choose("Onward")).choose("Quit to title").choose("Map")
    finish(game.tap("LEFT", "LEFT").go("RETURN"))
    assert launch().choose("Continue").world.level.title == "Level 3"


def test_no_run_of_keys_breaks_the_menus(levels, launch):
    levels("P.c.E.", "P.hBE.", regions=("forest", "keep"), **KILLER)
    game, chance, seen = launch(), Random(6), set()
    keys = ["UP", "DOWN", "RIGHT", "LEFT", "RETURN", "ESCAPE", "Z", "X", "BACKSPACE", "F1", "TAB", "F3"]
    for _ in range(600):
        game.app.running = True
        game.hold(*chance.choices(keys, [1, 3, 4, 1, 4, 1, 1, 1, 1, 1, 1, 1], k=2)).wait(chance.randint(1, 9))
        if game.showing not in seen:
            seen.add(game.until(game.showing).showing)
    assert seen >= {"Title", "DifficultyCard", "Story", "Play", "Pause"}


def test_a_new_game_erases_nothing_until_the_player_agrees(levels, launch, home):
    levels(EASY, EASY)
    game = finish(begin(launch())).choose("Quit to title")
    before = (home / "save.json").read_text()
    game.choose("New game").choose("Slot 1").go("RETURN")
    game.choose("Slot 1").choose("Erase it and begin").until("DifficultyCard").tap("ESCAPE", "ESCAPE")
    assert (game.showing, (home / "save.json").read_text()) == ("Title", before)
    game.new_game().go("ESCAPE")
    assert json.loads((home / "save.json").read_text())["results"] == {}


def test_losing_focus_pauses_and_lets_go_of_the_keys(levels, launch):
    levels(EASY)
    game = begin(launch()).hold("RIGHT").wait(5)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    tick = game.world.tick
    assert (game.wait(30).showing, game.world.tick) == ("Pause", tick)
    assert game.tap("ESCAPE").wait(30).world.hero.state == "idle"


def test_a_level_that_starts_while_the_player_is_in_another_window_starts_paused(levels, launch):
    levels(EASY)
    game = launch().new_game().until("Story").tap("ESCAPE")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert (game.wait(60).showing, game.world.tick) == ("Pause", 0)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert game.choose("Retry").wait(60).showing == "Play"


def test_with_jump_on_the_up_arrow_the_menus_offer_its_other_key(levels, launch):
    levels(EASY)
    game = launch()
    assert game.app.menu_keys["accept"] == "Z"
    game.choose("Options").choose("Controls…").choose("Keys…").choose("Jump").tap("UP")
    assert game.app.menu_keys["accept"] == "Space"


def test_whoever_closes_the_game_at_the_last_exit_can_still_see_the_ending(levels, launch):
    levels("P.E.")
    finish(begin(launch()))
    assert launch().choose("Ending").showing == "Ending"


def test_the_music_is_hushed_under_every_menu_of_a_pause_and_no_longer(levels, launch, monkeypatch):
    levels(EASY)
    game, ducked = begin(launch()), []
    monkeypatch.setattr(game.app.audio, "duck", ducked.append)
    game.tap("ESCAPE").choose("Options").tap("ESCAPE")
    assert set(ducked) == {True}
    game.tap("ESCAPE")
    assert not ducked[-1]


def test_a_rebound_key_works_is_shown_on_signs_and_is_remembered(levels, launch):
    levels(EASY)
    launch().choose("Options").choose("Controls…").choose("Keys…").choose("Jump").until("Controls").tap("L")
    game = begin(launch())
    assert game.app.options.key_names["jump"] == "L"
    assert game.hold("Z").wait(5).world.hero.state == "idle"
    assert game.hold("L").wait(5).world.hero.state == "jump"


def test_a_clash_of_keys_is_explained(levels, launch):
    levels(EASY)
    game = launch().choose("Options").choose("Controls…").choose("Keys…")
    assert game.choose("Jump").tap("X").scene.hint()[0] == "X was Attack, which is now Z or J."
    assert game.tap("RETURN", "F1").scene.hint()[0] == "F1 is kept for the inspector."
    assert game.point_at("Pause").tap("BACKSPACE").scene.hint()[0] == "Pause needs at least one key."


def test_assists_take_effect_as_soon_as_play_resumes(levels, launch):
    levels("P.B....", **KILLER)
    game = begin(launch()).tap("ESCAPE").choose("Options").choose("Assists…")
    game.point_at("Game speed").tap(*["LEFT"] * 6).point_at("Extra hearts").tap("RIGHT", "RIGHT")
    tick = game.choose("No damage").tap("ESCAPE", "ESCAPE", "ESCAPE").world.tick
    assert (game.wait(400).world.tick - tick, game.world.hero.hp) == (200, 70)


@pytest.mark.parametrize(
    ("label", "option", "value"),
    [("Screen shake", "shake", False), ("Flashes", "flashes", False), ("Sight cones", "cones", True)],
)
def test_a_picture_option_reaches_the_view_and_is_remembered(levels, launch, label, option, value):
    levels(EASY)
    assert getattr(launch().choose("Options").choose(label).app.options, option) is value
    assert getattr(launch().app.options, option) is value


def test_the_picture_is_a_whole_multiple_unless_it_is_to_fill_the_window(levels, launch, monkeypatch):
    levels(EASY)
    monkeypatch.setattr(window_module, "_size", lambda scale: (1366, 768))
    game, areas = launch().choose("Options"), []
    monkeypatch.setattr(BySoftware, "show", lambda self, picture, area: areas.append(area.size))
    game.choose("Fill the window").app.draw()
    assert areas == [(960, 540), (1365, 768)]


def test_a_save_that_names_a_level_which_has_gone_continues_at_the_first_unfinished(levels, launch, home):
    levels(EASY, EASY)
    home.mkdir()
    (home / "save.json").write_text('{"version": 1, "level": "09-gone", "results": {"01-level": {}}}')
    assert launch().choose("Continue").world.level.title == "Level 2"


def test_with_a_folder_that_cannot_be_written_the_player_is_told_and_plays_on(levels, launch, home):
    levels(EASY, EASY)
    home.write_text("a file, where the folder should be")
    game = finish(begin(launch())).choose("Onward")
    assert game.world.level.title == "Level 2"
    assert [topic for topic in game.app.notices.topics if "You can play on" in topic]
