"""The saves and settings that 1.0.0 wrote still open, and lose nothing when they are written again."""

import json
from pathlib import Path

import pytest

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


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_continues_where_it_was_left(launch, home, capsys, name):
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
    assert_kept(original | {"version": 2}, written_again(home / "save.json"), "save")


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
