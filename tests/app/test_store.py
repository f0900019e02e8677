import errno
import itertools
import os
import shutil
from pathlib import Path

import pytest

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
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_settings_still_load_however_an_editor_saved_them(tmp_path, encoding):
    text = (FORMATS / "settings-1.json").read_text()
    (tmp_path / "settings.json").write_text(text, encoding=encoding, newline="\r\n")
    store, told = opened(tmp_path, "settings", Settings)
    assert not told
    changed = {"music": 40, "scale": 2, "shake": False, "sight_cones": True, "speed": 80, "extra_hearts": 2}
    assert store.value == Settings(**changed, keys=Settings().keys | {"jump": ("K",)})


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
        b'{"level": "03"}',
        b'{"version": "one"}',
        b'{"version": 1, "level": 3}',
        b'{"version": 1, "checkpoints": {"03": {"hp": -1}}}',
        b'{"version": 1, "results": {"03": {"ticks": 1e999}}}',
        b'{"version": 1, "results": {"03": {"coins": -4}}}',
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


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (('"speed": 80', '"speed": 0'), "speed should be from 50 to 100"),
        (('"shake": false', '"shake": "no"'), "shake should be true or false"),
        (('["K"]', '["X"]'), "already for jump"),
        (('["K"]', '["ANY"]'), "not the name of a key"),
        (('["K"]', "[]"), "one or two keys"),
    ],
)
def test_a_bad_edit_to_the_settings_is_named(tmp_path, edit, cause):
    (tmp_path / "settings.json").write_text((FORMATS / "settings-1.json").read_text().replace(*edit))
    store, (message,) = opened(tmp_path, "settings", Settings)
    assert cause in message
    assert store.value == Settings()


def test_a_save_from_a_newer_version_is_left_untouched(tmp_path):
    (tmp_path / "save.json").write_text(newer := '{"version": 2, "wings": true}')
    store, (message,) = opened(tmp_path)
    store.value.level = "01"
    store.save()
    assert "newer" in message
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"save.json": newer}


def test_a_newer_versions_previous_save_is_left_untouched_beside_a_damaged_one(tmp_path):
    files = {"save.json": '{"version": 2, "wi', "save.previous.json": '{"version": 2}'}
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


@pytest.mark.parametrize("survived", range(6))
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
