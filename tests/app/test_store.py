import errno
import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from goblinwood.app.input.keys import DEFAULT_BINDINGS
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.save import Save
from goblinwood.app.saves.settings import Settings
from goblinwood.app.saves.store import Store
from goblinwood.runs import recording
from goblinwood.world import Start

FORMATS = Path(__file__).parent / "formats"


class Killed(BaseException):
    pass


def opened(folder, name="save", kind=Save):
    told = []
    return Store(folder, name, kind, told.append), told


def saved(folder, *levels):
    store, _ = opened(folder)
    for level in levels:
        store.value.level = level
        store.save()
    return store


def test_a_version_1_save_still_loads(tmp_path):
    shutil.copy(FORMATS / "save-1.json", tmp_path / "save.json")
    store, told = opened(tmp_path)
    assert not told
    assert store.value == Save(
        "02-second",
        {"02-second": Start(3, None, 1, False, (2, 3), 412, True)},
        {"01-first": Result(7260, 31, 40, 1, 1, 1, 1, False)},
        {"01-first": (17,)},
        reached=("02-second",),
        earned={"01-first": 31},
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_settings_still_load_however_an_editor_saved_them(tmp_path, encoding):
    text = (FORMATS / "settings-1.json").read_text()
    (tmp_path / "settings.json").write_text(text, encoding=encoding, newline="\r\n")
    store, told = opened(tmp_path, "settings", Settings)
    assert not told
    changed = {"music": 40, "scale": 2, "shake": False, "sight_cones": True, "speed": 80, "extra_hearts": 2}
    assert store.value == Settings(**changed, keys=Settings().keys | {"jump": ("K",), "parry": ("F",)})


def test_a_version_1_recording_still_loads():
    script = recording.read(FORMATS / "recording-1.txt")
    assert (script.seed, script.ticks, script.start.hearts, list(script.checksums)) == (7, 150, 1, [120, 150])


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"version": 1, "level": "03-',
        b"\x00\xff" * 50,
        b"[1]",
        b"[" * 100_000,
        b" " * 1_000_001,
        b'{"version": 1, "level": 3}',
    ],
    ids=lambda damage: str(damage[:50]),
)
def test_a_damaged_save_is_set_aside_and_the_previous_one_is_used(tmp_path, damage):
    saved(tmp_path, "01", "02")
    (tmp_path / "save.json").write_bytes(damage)
    store, (message,) = opened(tmp_path)
    assert store.value.level == "01"
    assert "save.damaged-1.json" in message
    assert (tmp_path / "save.damaged-1.json").read_bytes() == damage
    again, told = opened(tmp_path)
    assert (again.value.level, told) == ("01", [])


def test_a_second_damaged_save_does_not_overwrite_the_first(tmp_path):
    for damage in ("first", "second"):
        (tmp_path / "save.json").write_text(damage)
        opened(tmp_path)
    assert [path.read_text() for path in sorted(tmp_path.glob("*damaged*"))] == ["first", "second"]


def test_a_missing_save_is_replaced_by_the_previous_one(tmp_path):
    saved(tmp_path, "01", "02")
    (tmp_path / "save.json").unlink()
    store, (message,) = opened(tmp_path)
    assert (store.value.level, "missing" in message) == ("01", True)
    again, told = opened(tmp_path)
    assert (again.value.level, told) == ("01", [])


@pytest.mark.parametrize("bad", [{"ticks": -1}, {"ticks": 1e999}, [], None])
@pytest.mark.parametrize("field", ["checkpoints", "results"])
def test_a_bad_entry_costs_only_itself_and_is_filled_from_the_previous_save(tmp_path, field, bad):
    (tmp_path / "save.previous.json").write_text(json.dumps({field: {"a": {"ticks": 1}, "b": {"ticks": 2}}}))
    text = json.dumps({"level": "c", field: {"a": {"ticks": 5}, "b": bad, "c": bad}})
    (tmp_path / "save.json").write_text(text)
    store, (message,) = opened(tmp_path)
    assert {name: entry.ticks for name, entry in getattr(store.value, field).items()} == {"a": 5, "b": 2}
    assert (store.value.level, f"{field}.b" in message) == ("c", True)
    assert (tmp_path / "save.damaged-1.json").read_text() == text
    assert not opened(tmp_path)[1]


def test_a_save_that_has_lost_its_level_still_offers_continue(levels, launch, home):
    levels("P.E.", "P.E.")
    home.mkdir()
    (home / "save.json").write_text('{"level": 3, "results": {"01-level": {}}}')
    assert launch().choose("Continue").world.level.title == "Level 2"


def settings_from(folder, table):
    (folder / "settings.json").write_text(json.dumps(table))
    return opened(folder, "settings", Settings)


@pytest.mark.parametrize(
    ("bad", "cause", "keys"),
    [
        ({"speed": 0}, "speed should be from 50 to 100", {}),
        ({"shake": "no"}, "shake should be true or false", {}),
        ({"version": "one"}, "version should be a whole number", {}),
        ({"keys": 3}, "keys should be an object", {}),
        ({"keys": {"jump": 3, "dash": ["q"]}}, "keys.jump should be a list", {"dash": ("Q",)}),
        ({"keys": {"jump": ["X"], "attack": ["X", "Q"]}}, "for jump", {"jump": ("X",), "attack": ("Q",)}),
        ({"keys": {"jump": ["ANY"]}}, "not the name of a key", {}),
        ({"keys": {"jump": []}}, "one or two keys", {}),
    ],
)
def test_a_bad_setting_is_named_and_costs_only_itself(tmp_path, bad, cause, keys):
    store, (message,) = settings_from(tmp_path, table := {"music": 30} | bad)
    assert cause in message
    assert store.value == Settings(music=30, keys=Settings().keys | keys)
    assert json.loads((tmp_path / "settings.damaged-1.json").read_text()) == table
    assert not opened(tmp_path, "settings", Settings)[1]


def test_what_the_settings_lack_takes_its_default(tmp_path):
    store, told = settings_from(tmp_path, {"music": 30, "keys": {"throw": ["Z"]}})
    keys = Settings().keys | {"throw": ("Z",), "jump": ("SPACE",)}
    assert (store.value, told) == (Settings(music=30, keys=keys), [])


def test_unknown_fields_cost_nothing_and_are_kept(tmp_path):
    store, told = settings_from(tmp_path, {"wings": [1], "keys": {"fly": ["Q"]}})
    for store.value.music in (10, 20):
        store.save()
    table = json.loads((tmp_path / "settings.json").read_text())
    assert (table["music"], table["wings"], table["keys"]["fly"], told) == (20, [1], ["Q"], [])
    assert store.value.keys == Settings().keys

    (tmp_path / "save.json").write_text('{"results": {"a": {"ticks": 4, "stars": 3}}}')
    saved(tmp_path, "01")
    result = json.loads((tmp_path / "save.json").read_text())["results"]["a"]
    assert (result["ticks"], result["stars"]) == (4, 3)


@pytest.mark.parametrize(
    ("own", "given", "notices"), [(["Z"], ("G", "H"), 0), (["G"], ("H",), 0), (["G", "H"], ("B",), 1)]
)
def test_a_new_action_never_takes_a_players_key(tmp_path, monkeypatch, own, given, notices):
    old = Settings().keys | {"jump": tuple(own)}
    monkeypatch.setitem(DEFAULT_BINDINGS, "whistle", ("G", "H"))
    store, told = settings_from(tmp_path, {"version": 1, "keys": old})
    assert store.value.keys == old | {"whistle": given}
    assert ["Whistle" in message for message in told] == [True] * notices
    assert not opened(tmp_path, "settings", Settings)[1]
    assert not list(tmp_path.glob("*damaged*"))


def test_a_save_from_a_newer_version_is_left_untouched(tmp_path):
    (tmp_path / "save.json").write_text(newer := '{"version": 3, "wings": true}')
    store, (message,) = opened(tmp_path)
    store.value.level = "01"
    store.save()
    assert "newer" in message
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"save.json": newer}


def test_a_newer_versions_previous_save_is_left_untouched_beside_a_damaged_one(tmp_path):
    files = {"save.json": '{"version": 3, "wi', "save.previous.json": '{"version": 3}'}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    store, (message,) = opened(tmp_path)
    store.save()
    assert "newer" in message
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_read_only_folder_gives_one_notice_and_saving_resumes_when_it_can(tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    store, told = opened(tmp_path)
    with monkeypatch.context() as patch:  # Permissions would not stop a test that is run as root.
        patch.setattr(Path, "open", refuse)
        for store.value.level in ("01", "02"):
            store.save()
    assert len(told) == 1
    assert "Read-only file system" in told[0]
    store.save()
    assert opened(tmp_path)[0].value.level == "02"


@pytest.mark.parametrize("survived", range(8))
def test_a_kill_at_any_step_of_a_save_leaves_the_old_one_or_the_new(tmp_path, monkeypatch, survived):
    store = saved(tmp_path, "01", "02")
    steps = itertools.count()

    def mortal(function):
        def step(*arguments, **options):
            result = function(*arguments, **options)
            if next(steps) == survived:
                getattr(result, "close", lambda: None)()
                raise Killed
            return result

        return step

    store.value.level = "03"
    with monkeypatch.context() as patch, pytest.raises(Killed):
        for owner, name in ((Path, "open"), (os, "fsync"), (Path, "replace")):
            patch.setattr(owner, name, mortal(getattr(owner, name)))
        store.save()
    again, told = opened(tmp_path)
    assert again.value.level in ("02", "03")
    assert not told
