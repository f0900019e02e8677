"""The saves and settings that 1.0.0 wrote still open, and lose nothing when they are written again."""

import json
from pathlib import Path

import pytest

from goblinwood.content.game import shipped

RELEASE = Path(__file__).parents[1] / "release" / "1.0.0"
EXPECTED = json.loads((RELEASE / "saves" / "expected.json").read_text(encoding="utf-8"))


def install(source, path):
    """The extra blank line makes the game write the file again, and shows when it has."""
    path.parent.mkdir()
    path.write_bytes(source.read_bytes() + b"\n")
    return json.loads(path.read_bytes())


def written_again(path):
    assert not path.read_bytes().endswith(b"\n\n"), "the game has not written the file"
    return json.loads(path.read_bytes())


def assert_kept(old, new, where):
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{where}.{name} is gone"
            assert_kept(value, new[name], f"{where}.{name}")
    elif where.endswith(".taken"):  # The order of these ids means nothing.
        assert sorted(new) == sorted(old), where
    else:
        assert new == old, where


def facts(world):
    """What the player has earned. The campaign's maps may move a checkpoint, and gain or lose enemies."""
    hero, tally = world.hero, world.tally
    return {
        "ticks": tally.ticks - world.tick,  # Those played before this attempt.
        **{name: getattr(hero, name) for name in ("hp", "max_hp")},
        **{name: getattr(tally, name) for name in ("coins", "keys", "secrets", "seen")},
    }


def test_every_save_is_listed():
    assert {path.stem for path in (RELEASE / "saves").iterdir()} == {*EXPECTED, "expected"}


def assert_has_grown(world, original, saved):
    """By the rules of today's campaign, with whatever levels it has gained."""
    game, names = world.game, [path.stem for path in world.game.main_way]
    behind = names[: names.index(original["level"])]
    assert set(world.start.moves) == {game.notes(name).gives for name in behind} - {""}
    found = sum(result["coins"] for result in original["results"].values()) + world.tally.coins
    assert sum(saved["earned"].values()) == found


def test_a_finished_game_stays_finished_with_every_level_open_and_every_move(launch, home, capsys):
    original = install(RELEASE / "saves" / "finished.json", home / "save.json")
    game, way = launch().point_at("Ending").choose("Continue"), shipped().main_way
    assert (game.world.level.path, game.world.start.moves) == (shipped().village, all_gifts())
    assert game.world.hero.max_hp == EXPECTED["finished"]["max_hp"]
    game.tap("ESCAPE").choose("To the map").tap(*["LEFT"] * len(way))
    assert [game.tap("RIGHT").scene.stop.name for _ in way] == [path.stem for path in way]
    game.go("RETURN")
    assert_kept(original["results"], written_again(home / "save.json")["results"], "results")
    assert capsys.readouterr().err == ""


def all_gifts():
    return tuple(filter(None, (shipped().notes(path.stem).gives for path in shipped().main_way)))


def test_new_levels_behind_an_old_save_are_open_and_do_not_take_its_place(launch, home):
    original = install(RELEASE / "saves" / "05-checkpoint-56.json", home / "save.json")
    names = [path.stem for path in shipped().main_way]
    behind = names[: names.index(original["level"])]
    new = [name for name in behind if name not in original["results"]]
    game = launch().choose("Map")
    assert game.tap("RIGHT").scene.stop.name == original["level"]
    game.tap(*["LEFT"] * (len(behind) - behind.index(new[0]))).go("RETURN")
    if game.showing == "Story":
        game.go("ESCAPE")
    assert game.world.level.path.stem == new[0]
    assert game.world.start.moves == tuple(filter(None, (shipped().notes(name).gives for name in behind)))


@pytest.mark.parametrize("searches", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"finished"}))
def test_a_save_continues_where_it_was_left(launch, home, capsys, monkeypatch, name, searches):
    """On a map that has changed, the game first searches for a way from the checkpoint to the exit."""
    if not searches:
        monkeypatch.setattr("goblinwood.app.saves.refit._has_way_out", lambda *_: True)
    original = install(RELEASE / "saves" / f"{name}.json", home / "save.json")

    world = launch().choose("Continue").world

    assert capsys.readouterr().err == ""  # Every notice is printed too.
    assert facts(world) == {key: EXPECTED[name][key] for key in facts(world)}
    assert world.level.path.stem == original["level"]
    placed = {each.id: each for each in world.level.placements}
    if start := original["checkpoints"].get(original["level"]):
        post = placed[start["checkpoint"]]
        assert (world.hero.x, world.hero.y) == pytest.approx((post.x, post.y), abs=8)  # It may be on a slope.
        assert not {enemy.id for enemy in world.enemies} & set(start["taken"])
        start["taken"] = [id for id in start["taken"] if id in placed]
    assert_kept(original | {"version": 2}, saved := written_again(home / "save.json"), "save")
    assert_has_grown(world, original, saved)


@pytest.mark.parametrize("name", ["defaults", "changed"])
def test_settings_are_used_and_kept(launch, home, capsys, name):
    original = install(RELEASE / "settings" / f"{name}.json", home / "settings.json")

    driver = launch()

    settings = driver.app.settings
    in_use = {option: getattr(settings, option) for option in original if option != "version"}
    assert_kept(original, json.loads(json.dumps(in_use)) | {"version": original["version"]}, "in use")
    driver.choose("Options").choose("Screen shake")
    assert driver.app.settings.shake != original["shake"]
    driver.choose("Screen shake")
    said = capsys.readouterr().err.splitlines()
    # The changed settings use both F and K, which are the usual keys of a newer action.
    assert ["Parry has the key" in line for line in said] == [True] * (name == "changed")
    assert_kept(original, written_again(home / "settings.json"), "settings")
