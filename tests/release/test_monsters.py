"""Monsters written for 1.0.0 behave as they did, tick for tick."""

import ast
import gzip
import json
import os
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path

import pytest

import goblinwood

RELEASE = Path(__file__).parent / "1.0.0"
FOLDER = RELEASE / "monsters"
API = json.loads((RELEASE / "api.json").read_text(encoding="utf-8"))
SUMMARIES = json.loads((FOLDER / "summaries.json").read_text(encoding="utf-8"))
INPUTS = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("*/*.txt"))
NODES = [node for path in FOLDER.glob("code/*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
CLASSES = [node for node in NODES if isinstance(node, ast.ClassDef)]

# The folder code/ stands in for monsters/, so that no test writes into the package.
GAME = """
import os, sys, goblinwood.monsters
goblinwood.monsters.__path__.insert(0, os.path.abspath("code"))
from goblinwood.cli import main
sys.exit(main(sys.argv[1:]))
"""


def test_every_map_has_a_recording():
    assert {f"{name}/recording.txt" for name in SUMMARIES} == {name for name in INPUTS if "recording" in name}


@pytest.mark.parametrize("file", INPUTS)
def test_a_run_gives_the_same_trace(tmp_path, file):
    name, trace = file.partition("/")[0], tmp_path / "trace.jsonl"
    seconds = str(SUMMARIES[name]["ticks"] / 60)
    command = ["simulate", f"{name}/map.tmx", "--input", file, "--seconds", seconds, "--trace", str(trace)]

    done = subprocess.run(
        [sys.executable, "-c", GAME, *command],
        cwd=FOLDER,
        env=os.environ | {"PYTHONPATH": str(Path(goblinwood.__file__).parents[1])},
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )

    assert done.returncode == 0, done.stderr
    old = gzip.decompress((FOLDER / name / "trace.jsonl.gz").read_bytes()).decode().splitlines()
    new = trace.read_text(encoding="utf-8").splitlines()
    for tick, (was, now) in enumerate(zip_longest(old, new), 1):
        if now != was:
            pytest.fail(f"The trace first differs at tick {tick}.\n1.0.0: {was}\nnow:   {now}")
    assert json.loads(done.stdout).items() >= SUMMARIES[name].items()  # A summary may gain fields.
    assert done.stderr == ""


def dotted_names():
    return {ast.unparse(node) for node in NODES if isinstance(node, ast.Attribute)}


def keywords_of(function):
    calls = [node for node in NODES if isinstance(node, ast.Call) and ast.unparse(node.func) == function]
    return {keyword.arg for call in calls for keyword in call.keywords}


def defined_in(classes):
    members = [member for kind in classes for member in kind.body]
    methods = {each.name for each in members if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)}
    return methods | {each.targets[0].id for each in members if isinstance(each, ast.Assign)}


def deriving_from(*names):
    return [kind for kind in CLASSES if ast.unparse(kind.bases[0]) in names]


def test_the_files_use_every_name_of_the_api():
    hooks, dotted = {*API["hooks"]}, dotted_names()
    wanted_and_used = [
        (API["exports"], {node.id for node in NODES if isinstance(node, ast.Name)}),
        ([*hooks, "stats", *API["class_attributes"]["Enemy"]], defined_in(deriving_from("Enemy"))),
        (API["class_attributes"]["Missile"], defined_in(deriving_from("Missile"))),
        ([f"self.{name}" for name in API["members"].keys() - hooks], dotted),
        ([f"hit.{name}" for name, *_ in API["fields"]["Hit"]], dotted),
        ([f"Progress.{name}" for name in API["enums"]["Progress"]], dotted),
        (["shoot", "lob"], {name.rpartition(".")[2] for name in dotted}),
        ([name for name, *_ in API["fields"]["Arc"]], keywords_of("Arc")),
        (API["stats"], keywords_of("Stats")),
        (["armoured"], keywords_of("state")),
    ]
    assert [name for wanted, used in wanted_and_used for name in wanted if name not in used] == []
    assert deriving_from(*API["monsters"])


def test_the_files_use_nothing_private():
    for node in NODES:
        assert not isinstance(node, ast.Import)
        if isinstance(node, ast.ImportFrom):
            for name in (alias.name for alias in node.names):
                assert node.module == ("goblinwood" if name in API["exports"] else API["monsters"][name])

    public = {*API["members"], *(f"stats.{name}" for name in API["stats"])}
    public |= {name.rsplit(".", depth)[0] for name in public for depth in (1, 2)}
    stored = {node.attr for node in NODES if isinstance(node, ast.Attribute) and type(node.ctx) is ast.Store}
    own = (defined_in(CLASSES) | stored) - {*API["enemy_names"]}
    used = {
        name.partition(".")[2] for name in dotted_names() if name.startswith(("self.", "super().", "friend."))
    }
    assert used - public - own == set()
