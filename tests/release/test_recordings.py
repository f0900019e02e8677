"""A recording made by 1.0.0 replays as it was played."""

import json
from pathlib import Path

import pytest

from goblinwood.cli import main

FOLDER = Path(__file__).parent / "1.0.0" / "recordings"
MAPS = Path(__file__).parents[2] / "maps"
SUMMARIES = json.loads((FOLDER / "summaries.json").read_text(encoding="utf-8"))

# The recordings that a corrected rule changes. Name: (the rule, the last tick whose checksum still matches).
# The tick is 0 if the first checksum differs.
LOUD_DASH = "A dash is as loud as running, crouched or not."
DAGGER_ON_LIFT = "A dagger rests on a lift."
PARTED = {
    "01-checkpoint-28-c-down-dash": (LOUD_DASH, 360),
    "04-start-c-down-dash": (LOUD_DASH, 240),
    "09-checkpoint-33-c-down-dash": (LOUD_DASH, 480),
    "05-checkpoint-116-b": (DAGGER_ON_LIFT, 600),
    "05-checkpoint-89-a": (DAGGER_ON_LIFT, 0),
}


def replay(capsys, name, *flags):
    level = name.partition("-")[0]
    level = str(int(level)) if level.isdecimal() else str(MAPS / f"{level}.tmx")
    assert main(["simulate", level, "--input", str(FOLDER / f"{name}.txt"), *flags]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out), printed.err


def test_every_recording_is_listed():
    assert {path.stem for path in FOLDER.glob("*.txt")} == SUMMARIES.keys()
    assert PARTED.keys() <= SUMMARIES.keys()


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_recording_replays(capsys, name):
    summary, said = replay(capsys, name)
    if name not in PARTED:
        assert "parted" not in said
        assert {field: summary.get(field) for field in SUMMARIES[name]} == SUMMARIES[name]
        return

    rule, tick = PARTED[name]
    assert "parted" in said, rule
    assert "older release" in said, rule
    if tick:
        summary, said = replay(capsys, name, "--seconds", str(tick / 60))
        assert "parted" not in said, rule
        lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        assert f"# checksum {tick}: {summary['checksum']}" in lines, rule
