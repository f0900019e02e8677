"""Two open copies of the game share one folder, and neither undoes what the other did."""

import json
from pathlib import Path

import pytest

from driving import save
from goblinwood.app.input.keys import rebind
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.save import Save
from goblinwood.app.saves.settings import Settings
from goblinwood.app.saves.store import Store
from goblinwood.world import Start

LEVEL = "P.o.c...c...E."


def opened(folder, told=None):
    return Store(folder, "save", Save, pytest.fail if told is None else told.append)


def finish_up_to(store, count):
    store.value.results |= {f"{number:02}-level": Result(100) for number in range(1, count + 1)}
    store.value.level = f"{count + 1:02}-level"
    store.save()
    return store


def begin(game):
    return game.new_game().until("Story").go("ESCAPE").until("Play")


def test_a_stale_copy_keeps_what_the_other_finished(tmp_path):
    stale = finish_up_to(opened(tmp_path), 4)
    finish_up_to(opened(tmp_path), 7)
    for ticks in (1, 2):
        stale.value.checkpoints["05-level"] = Start(3, ticks=ticks)
        stale.save()
    for name in ("save.json", "save.previous.json"):
        table = json.loads((tmp_path / name).read_text())
        assert (len(table["results"]), table["level"]) == (7, "08-level")


def test_what_both_copies_changed_is_merged(tmp_path):
    one, other = opened(tmp_path), opened(tmp_path)
    further = Start(5, taken=(3, 5))
    one.value = Save("c", {"c": further, "d": Start(2)}, {"a": Result(50, 1), "b": Result()}, {"a": (1,)})
    other.value = Save("b", {"c": Start(3, taken=(3,))}, {"a": Result(90, 7)}, {"a": (2,)})
    one.save()
    other.save()
    best = {"a": Result(50, 7), "b": Result()}
    assert opened(tmp_path).value == Save("c", {"c": further, "d": Start(2)}, best, {"a": (1, 2)})


def test_a_stale_copy_that_reloads_and_retries_moves_nothing_back(levels, launch, home):
    levels(LEVEL, LEVEL)
    game = begin(launch())
    game.hold("RIGHT").until(lambda: game.world.resume.checkpoint).hold()
    other = opened(home)
    other.value.level, other.value.checkpoints["01-level"] = "02-level", Start(4, taken=(2, 3, 4), ticks=90)
    other.save()
    for _ in range(2):
        world = game.world
        save(world.level.path, world.level.path.read_text() + " ")
        game.until(lambda world=world: game.world is not world).tap("ESCAPE").choose("Retry")
    assert opened(home).value == other.value


def test_continue_on_a_stale_title_leads_to_the_newest_place(levels, launch, home):
    levels(LEVEL, LEVEL, LEVEL)
    finish_up_to(opened(home), 1)
    game = launch()
    finish_up_to(opened(home), 2)
    assert game.choose("Continue").world.level.title == "Level 3"


def test_new_game_on_a_stale_empty_title_asks_first(levels, launch, home):
    levels(LEVEL, LEVEL)
    game = launch()
    finish_up_to(opened(home), 1)
    assert game.choose("New game").choose("Slot 1").showing == "Question"
    assert opened(home).value.results


def test_new_game_erases_everything_and_a_stale_copy_does_not_bring_it_back(levels, launch, home):
    levels(LEVEL, LEVEL, LEVEL)
    other = finish_up_to(opened(home), 1)
    game = launch()
    other.value.heart_pieces["02-level"] = (9,)
    finish_up_to(other, 2)
    game.new_game().go("ESCAPE").until("Play")
    other.save()
    assert opened(home).value == Save(
        "01-level", {"01-level": Start()}, reached=("01-level",), difficulty="normal"
    )


def test_a_retry_does_not_bring_back_what_the_other_copy_erased(levels, launch, home):
    levels("P.h.c...E.")
    game = begin(launch())
    game.hold("RIGHT").until(lambda: game.world.resume.checkpoint).hold()
    opened(home).erase()
    game.tap("ESCAPE").choose("Retry")
    assert opened(home).value == Save()


def test_options_merge_one_by_one_and_the_running_copy_keeps_its_own(window, home):
    app = window().app
    other = Store(home, "settings", Settings, pytest.fail)
    other.value.music = 10
    rebind(other.value.keys, "jump", 0, "Q")
    rebind(other.value.keys, "throw", 0, "P")
    other.save()
    rebind(app.settings.keys, "dash", 0, "P")
    for effects in (20, 30):
        app.change_setting("effects", effects)
    keys = Settings().keys | {"jump": ("Q", "SPACE"), "dash": ("P", "LSHIFT"), "throw": ("I",)}
    assert Store(home, "settings", Settings, pytest.fail).value == Settings(10, 30, keys=keys)
    assert app.settings is app.settings_file.value
    assert (app.settings.music, app.keyboard.action("P")) == (70, "dash")


def test_two_copies_never_share_a_draft(tmp_path, monkeypatch):
    drafts, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda draft, path: drafts.append(draft) or replace(draft, path))
    for count in (1, 2):
        finish_up_to(opened(tmp_path), count)
    assert len(set(drafts)) == len(drafts) == 4


@pytest.mark.parametrize("damage", ["{", '{"level": 3, "results": 4}'])
def test_a_file_damaged_during_play_is_set_aside_and_costs_nothing(tmp_path, damage):
    store = finish_up_to(finish_up_to(opened(tmp_path, told := []), 1), 2)
    (tmp_path / "save.json").write_text(damage)
    store.save()
    assert (tmp_path / "save.damaged-1.json").read_text() == damage
    value = opened(tmp_path).value
    assert (len(told), len(value.results), value.level) == (1, 2, "03-level")


def test_a_file_that_became_too_new_during_play_is_left_untouched(tmp_path):
    store = finish_up_to(opened(tmp_path, told := []), 1)
    (tmp_path / "save.json").write_text(newer := '{"version": 3}')
    finish_up_to(store, 2)
    assert "newer" in told[0]
    assert ((tmp_path / "save.json").read_text(), len(store.value.results)) == (newer, 2)
