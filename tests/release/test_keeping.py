"""The shipped maps and monsters can change, and a past release's recordings still replay."""

import json
import re
import shutil
from pathlib import Path

import pytest

from commands import MAIN, python, write_files
from goblinwood.content import releases
from goblinwood.content.game import shipped
from goblinwood.runs import recording

ROOT = Path(__file__).parents[2]
RELEASE = Path(__file__).parent / "1.0.0"
LEVEL, GOBLIN = "maps/campaign/01-the-old-road.tmx", "src/goblinwood/monsters/goblin.py"
# One of the users' monsters is in a file of this name too.
NEW = "src/goblinwood/monsters/wisp.py"
WITH_USERS = f"import goblinwood.monsters as m; m.__path__.insert(0, {str(RELEASE / 'monsters/code')!r})\n"


def keep(project, *arguments):
    return python(project, "-m", "tools.keep_release", *arguments, src=project / "src")


def simulate(project, *arguments, first=""):
    status, out, err = python(project, "-c", first + MAIN, "simulate", *arguments, src=project / "src")
    assert (status, err) == (0, "")
    return json.loads(out)


def summary(folder, name):
    return json.loads((RELEASE / folder / "summaries.json").read_text(encoding="utf-8"))[name]


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"))
    assert count
    path.write_text(text, encoding="utf-8")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the project, where a level has lost its coins, goblins are tougher, and a monster is new."""
    project = tmp_path_factory.mktemp("project")
    for name in ("src", "maps", "sprites", "sounds", "releases"):
        shutil.copytree(ROOT / name, project / name)
    (project / "tools").mkdir()
    for name in ("game.toml", "tools/__init__.py", "tools/keep_release.py"):
        shutil.copy(ROOT / name, project / name)
    write_files(project, {NEW: "from goblinwood import Enemy\nclass Wisp(Enemy): pass"})
    status, _, err = keep(project, LEVEL, GOBLIN, "--added", NEW)
    assert (status, err) == (0, "")
    edit(project / LEVEL, r"<object [^<>]*Coin.tx[^<>]*/>", "")
    edit(project / GOBLIN, r"\bhp=\d+", "hp=77")
    return project


def test_the_past_releases_stats_hash_is_the_one_that_its_recordings_name():
    named = {recording.read(path).stats_hash for path in RELEASE.glob("recordings/*.txt")}
    assert named == {releases.release("1.0.0").catalog.stats_hash()}


def test_a_kept_map_is_small_and_has_the_hash_that_recordings_name(project):
    kept = project / "releases/1.0.0" / LEVEL
    assert kept.stat().st_size < (project / LEVEL).stat().st_size / 3
    assert shipped().load(kept).digest == recording.read(RELEASE / "recordings/01-bot.txt").map_hash
    assert shipped().load(project / LEVEL).digest != shipped().load(kept).digest


@pytest.mark.parametrize(("level", "name"), [(1, "01-bot"), (3, "03-start-b")])
def test_an_old_recording_replays_to_the_same_checksum(project, level, name):
    replayed = simulate(project, level, "--input", RELEASE / f"recordings/{name}.txt")
    assert replayed.items() >= summary("recordings", name).items()  # A summary may gain fields.


@pytest.mark.parametrize("name", ["cousins", "missiles"])
def test_so_does_one_with_the_users_monsters(project, tmp_path, name):
    folder = shutil.copytree(RELEASE / "monsters" / name, tmp_path / name)  # Out from under our game.toml.
    replayed = simulate(project, folder / "map.tmx", "--input", folder / "recording.txt", first=WITH_USERS)
    assert replayed.items() >= summary("monsters", name).items()


def test_a_new_run_of_the_same_buttons_has_the_changes_and_replays_with_them(project, tmp_path):
    lines = (RELEASE / "recordings/01-bot.txt").read_text(encoding="utf-8").splitlines()
    write_files(tmp_path, {"buttons.txt": "\n".join(line for line in lines if not line.startswith("#"))})
    new, trace = tmp_path / "new.txt", tmp_path / "trace.jsonl"

    ran = simulate(project, 1, "--input", tmp_path / "buttons.txt", "--seconds", 2, "--record", new)

    assert f"# checksum 120: {ran['checksum']}" not in lines
    assert simulate(project, 1, "--input", new, "--trace", trace) == ran
    actors = json.loads(trace.read_text(encoding="utf-8").splitlines()[0])["actors"]
    assert 77 in {actor["hp"] for actor in actors if actor["kind"] == "Goblin"}


def test_what_is_kept_is_never_overwritten_and_what_is_new_is_not_kept(project):
    status, out, _ = keep(project, GOBLIN, NEW)
    assert status == 0
    assert "1.0.0: already has monsters/goblin.py" in out
    assert "hp=77" not in (project / "releases/1.0.0/monsters/goblin.py").read_text(encoding="utf-8")
    assert not (project / "releases/1.0.0/monsters/wisp.py").exists()


def test_any_other_file_is_refused(project):
    status, _, err = keep(project, "game.toml")
    assert status == 1
    assert "only a .tmx in maps/, or a file of monsters or props" in err
