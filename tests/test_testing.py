"""goblinwood.testing, used as the manual says."""

import re
from pathlib import Path

import pytest

from commands import python, write_files
from driving import write_map
from goblinwood.files import UserError
from goblinwood.runs.checksum import checksum
from goblinwood.testing import load

DOCS = Path(__file__).parents[1] / "docs"


def examples(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_load_starts_a_level_at_a_checkpoint_with_a_seed():
    game = load(11, seed=3, checkpoint=6)
    (checkpoint,) = [each for each in game.all("Checkpoint") if each.id == 6]
    assert (game.hero.x, game.hero.y, checkpoint.lit) == (checkpoint.x, checkpoint.y, True)
    game.run("right jump", ticks=12)
    assert (game.tick, game.outcome, game.seed) == (12, None, 3)
    assert game.hero.x > checkpoint.x
    assert "GoblinKing" in [enemy.kind for enemy in game.enemies]
    assert checksum(load(11, seed=3, checkpoint=6).run("right jump", ticks=12)) == checksum(game)


@pytest.mark.parametrize("kind", [str, Path])
def test_load_takes_a_path(tmp_path, kind):
    game = load(kind(write_map(tmp_path / "map.tmx", "......\n......\n.P..E.\n######")))
    assert game.run("right", seconds=1).outcome == "exit"


def test_a_wrong_checkpoint_or_level_is_refused_with_the_right_ones():
    with pytest.raises(ValueError, match=r"no Checkpoint with the id 9999. It has: \[.*6"):
        load(11, checkpoint=9999)
    with pytest.raises(UserError, match="no campaign level 99"):
        load(99)


def test_a_condition_that_never_comes_true_fails(scene):
    with pytest.raises(AssertionError, match="never happened"):
        scene("P\n#").run(ticks=3, until=lambda: False)


def test_the_manuals_tests_pass_in_a_game_folder_with_the_plugin(tmp_path, monkeypatch):
    boar, *_, its_test = examples("write-a-monster.md")
    tests = "\n\n".join([*examples("testing.md"), its_test])
    write_files(tmp_path, {"game.toml": "", "monsters/boar.py": boar, "tests/test_boar.py": tests})
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    status, out, _ = python(tmp_path, "-m", "pytest", "-q", "-p", "goblinwood.testing")
    assert status == 0, out
    assert "3 passed" in out
