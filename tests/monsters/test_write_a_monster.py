"""The manual's monster, cut out of its page and run as a user would run it; and the table of stats."""

import json
import os
import re
import subprocess
import sys
from dataclasses import fields
from itertools import groupby
from pathlib import Path

import pytest

import goblinwood
from goblinwood import Stats

TESTS = Path(__file__).parents[1]
DOCS = TESTS.parent / "docs"
PAGE = (DOCS / "write-a-monster.md").read_text(encoding="utf-8")
BOAR, WOODLOUSE, ITS_TEST = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)

PEN = """<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
 <objectgroup id="1">
  <object id="1" type="Solid" x="0" y="128" width="320" height="32"/>
  <object id="2" type="Player" x="240" y="128"><point/></object>
  <object id="3" type="Boar" x="160" y="128"><point/></object>
  <object id="4" type="Exit" x="24" y="128"><point/></object>
 </objectgroup>
</map>"""

# The folder stands in for monsters/, so that no test writes into the package.
WITH_FOLDER = "import os, sys, goblinwood.monsters as m; m.__path__.insert(0, os.path.abspath('monsters'))\n"
GAME = "from goblinwood.cli import main; sys.exit(main(sys.argv[1:]))"
LOOK = r"""
import json, pygame
from scenes import Scene
from goblinwood.view.inspector import Inspector
from goblinwood.view.inspector.legend import OWN_STATE
from goblinwood.view.options import Options
from goblinwood.view.sheets import sheet
from goblinwood.view.stage import Stage

pygame.display.init()
screen = pygame.display.set_mode((480, 270))
world = Scene(".......\n.Z...P.\n#######", kinds={"Z": "Boar"})
boar, stage = world.the("Boar"), Stage(world, Options())
sheets = set()
for _ in range(120):
    stage.update(world.step())
    frame = stage.figures[boar.id].animator.frame()
    for name in boar.sprites[:1] + ("goblin",):
        if any(frame is own for clip in sheet(name).clips.values() for own in clip.frames):
            sheets.add(name)
stage.draw(screen)
inspector = Inspector(stage)
inspector.select_next()
inspector.draw(screen, screen.get_rect())
labelled = pygame.mask.from_threshold(screen, OWN_STATE, (1, 1, 1)).count() > 0
print(json.dumps([sorted(sheets), inspector.selected.kind, boar.state, labelled]))
"""


@pytest.fixture
def run(tmp_path):
    """Runs Python in a folder that holds a map with a Boar, and one file for the monster."""

    def run(*arguments, boar=BOAR, code=GAME):
        (tmp_path / "monsters").mkdir(exist_ok=True)
        (tmp_path / "monsters" / "boar.py").write_text(boar, encoding="utf-8")
        (tmp_path / "pen.tmx").write_text(PEN, encoding="utf-8")
        paths = os.pathsep.join((str(Path(goblinwood.__file__).parents[1]), str(TESTS)))
        return subprocess.run(
            [sys.executable, "-c", WITH_FOLDER + code, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": paths},
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    return run


def result_of(done):
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def rows_under(heading, page):
    """The cells of each table row between a heading and the next of its rank."""
    rank = heading.split()[0]
    section = page.split(f"\n{heading}\n")[1].split(f"\n{rank} ")[0]
    return [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| `")]


def test_the_example_is_about_thirty_lines():
    assert len(BOAR.splitlines()) <= 33


def test_a_map_places_it_by_its_class_name(run):
    report = result_of(run("check", "pen.tmx", "--json", "--strict"))
    assert {"id": 3, "kind": "Boar", "feet": [160, 128], "overrides": {}} in report["objects"]


def test_it_warns_then_charges_through_the_hero_and_is_dazed_by_the_wall(run, tmp_path):
    summary = result_of(run("simulate", "pen.tmx", "--seconds", "4", "--trace", "trace.jsonl"))
    ticks = map(json.loads, (tmp_path / "trace.jsonl").read_text(encoding="utf-8").splitlines())
    boar = [actor for tick in ticks for actor in tick["actors"] if actor["kind"] == "Boar"]
    spells = [(state, [at["x"] for at in spell]) for state, spell in groupby(boar, lambda at: at["state"])]

    assert [state for state, _ in spells[:4]] == ["idle", "trace", "attack", "dazed"]
    charge, daze = spells[2][1], spells[3][1]
    assert len(set(charge[:30])) == 1
    assert charge[-1] - charge[-31] == pytest.approx(4 * 16, abs=3)  # Half a second at 8 tiles a second.
    assert len(daze) == 90
    assert min(daze) >= 320 - 16
    assert summary["hp"] == 40


def test_it_is_drawn_as_a_pig_and_the_inspector_shows_its_new_state(run):
    assert result_of(run(code=LOOK)) == [["pig"], "Boar", "dazed", True]


def test_the_pages_own_test_passes(run):
    done = run(code=f"from scenes import Scene\n{ITS_TEST}\ntest_a_boar_is_dazed_by_the_wall(Scene)")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_wall_crawler_climbs_to_the_ceiling_and_falls_on_the_hero(run):
    room = r"#######\n#.....#\n#.....#\n#.....#\n#.P..Z#\n#######"
    code = f"""from scenes import Scene
world = Scene("{room}", kinds={{"Z": "Woodlouse"}}).run(seconds=4)
print([min(moment.y for moment in world.track("Woodlouse")), world.hero.hp])"""
    assert result_of(run(boar=WOODLOUSE, code=code)) == [16 + 12, 40]


DAZED_BODY = "        await wait(DAZE)\n        return self.idle"
MISTAKES = {  # What is replaced, by what; the command that finds it; the line blamed; the message.
    "syntax": ("(Enemy):", "(Enemy)", "check", "class Boar", "expected ':'"),
    "a bad stat": ("hp=30", "hp=-30", "check", "stats =", "hp must be a number from 1 to 100000, not -30"),
    "a misspelt stat": ("sight=8", "sigth=8", "check", "stats =", "Did you mean sight?"),
    "no await": ("await tick()", "tick()", "check", " tick()", "does nothing unless it is awaited"),
    "def": ("async def dazed", "def dazed", "check", "await wait", "'await' outside async function"),
    "def, no await": (
        f"async def dazed(self) -> Next:\n{DAZED_BODY}",
        "def dazed(self) -> Next:  # Here.\n        return self.idle",
        "check",
        "# Here.",
        "dazed must be written `async def`",
    ),
    "a wrong name": ("wait(DAZE)", "wait(DAZED)", "simulate", "DAZED", "name 'DAZED' is not defined"),
    "no return": (
        "        return self.idle\n",
        "",
        "simulate",
        "def dazed",
        "dazed must return the next state",
    ),
    "brackets": ("self.idle", "self.idle()", "simulate", "def dazed", "with no brackets"),
    "hops": (
        DAZED_BODY,
        "        return self.dazed",
        "simulate",
        "def dazed",
        "without awaiting: attack, dazed",
    ),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_reported_with_its_file_and_line(run, mistake):
    right, wrong, command, culprit, message = MISTAKES[mistake]
    boar = BOAR.replace(right, wrong)
    lines = boar.splitlines()
    (line,) = [number for number, text in enumerate(lines, 1) if culprit in text]
    if lines[line - 2].strip() == "@state":  # A state begins at its decorator.
        line -= 1

    done = run(command, "pen.tmx", boar=boar)

    assert done.returncode == 1
    assert f"boar.py, line {line}: " in done.stderr
    assert message in done.stderr
    assert "Traceback" not in done.stderr + done.stdout
    assert "Warning" not in done.stderr


def test_the_table_of_stats_has_each_stats_default_and_range():
    rows = rows_under("## The stats", (DOCS / "tuning.md").read_text(encoding="utf-8"))
    written = {
        name.strip("`"): [None if cell == "unset" else float(cell) for cell in cells[:3]]
        if cells[1:]
        else False
        for name, *cells in rows
    }
    assert written == {
        stat.name: [stat.default, stat.metadata["low"], stat.metadata["high"]]
        if "low" in stat.metadata
        else stat.default
        for stat in fields(Stats)
        if stat.metadata
    }
