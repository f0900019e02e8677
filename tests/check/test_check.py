"""`check`: every refusal through the command, and each warning in a small scene."""

import json

import pytest

from goblinwood.actors.hero.buttons import RIGHT
from goblinwood.check import report as check
from goblinwood.check.report import review
from goblinwood.check.survey import Survey
from goblinwood.cli import main
from goblinwood.content.game import shipped
from goblinwood.level.model import Placement
from goblinwood.world import World
from scenes import level_from
from tiled_maps import (
    CASES,
    GROUND,
    TILESETS,
    layer,
    objects,
    properties,
    thing,
    write_map,
)

CAUSES = {
    "isometric.tmx": ["isometric", "only orthogonal"],
    "hexagonal.tmx": ["hexagonal", "only orthogonal"],
    "missing-tileset.tmx": ["gone.tsx"],
    "missing-image.tmx": ["gone.png"],
    "unreadable-image.tmx": ["not-a-picture.png"],
    "missing-template.tmx": ["gone.tx"],
    "truncated.tmx": ["damaged at line 29"],
    "truncated.tmj": ["damaged at line 18"],
    "empty.tmx": ["is empty"],
    "tileset-not-map.tmx": ["a tileset, not a map"],
    "huge-size.tmx": ["100000x100000 cells"],
    "huge-infinite.tmx": ["500001x500001 cells"],
    "short-layer.tmx": ['layer "Ground"'],
    "bad-compressed-data.tmx": ['layer "Ground"'],
    "unknown-tile.tmx": ['layer "Extra"', "cell (5, 5)", "tile 99", "ends before it"],
    "no-player.tmx": ["Player is missing"],
    "two-players.tmx": ["Player", "objects 1 and 2"],
    "hp-not-a-number.tmx": ["hp", "object 3"],
}
FLOOR = layer(*[[0] * 8] * 3, [GROUND] * 8)


def warnings(text, **options):
    return [str(warning) for warning in review(level_from(text, **options), shipped(), reach=True)]


@pytest.mark.parametrize("path", sorted((CASES / "refused").glob("*.tm[xj]")), ids=lambda path: path.name)
def test_a_refused_map_exits_1_with_one_error_that_names_the_file_and_the_cause(path, capsys):
    assert main(["check", str(path)]) == 1
    (error,) = [line for line in capsys.readouterr().err.splitlines() if line.startswith(f"{path}: error")]
    assert all(words in error for words in CAUSES[path.name])


def test_json_has_a_line_of_facts_for_each_map(capsys):
    good, bad = str(CASES / "reference.tmx"), str(CASES / "refused" / "empty.tmx")
    assert main(["check", "--json", good, bad]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first.pop("objects")[2] == {"id": 3, "kind": "Goblin", "feet": [424, 128], "overrides": {"hp": 25}}
    counts = {"Solid": 109, "Platform": 10, "Hazard": 5, "Return": 4}
    assert first == {
        "map": good,
        "size": [40, 15],
        "tile_size": [16, 16],
        "cells": counts,
        "errors": [],
        "warnings": [],
    }
    assert list(second) == ["map", "errors", "warnings"]


def test_only_strict_fails_on_a_warning(tmp_path):
    path = str(write_map(tmp_path, FLOOR, objects(thing("Player", 8, 48)), size=(8, 4)))
    assert (main(["check", path]), main(["check", "--strict", path])) == (0, 1)


@pytest.mark.parametrize(
    ("most", "key", "words"), [(8, "warnings", "cannot reach it"), (7, "notes", "too many")]
)
def test_a_map_with_too_much_floor_is_not_searched_and_says_so(tmp_path, monkeypatch, most, key, words):
    monkeypatch.setattr(check, "MOST_FLOOR", most)
    ground = layer(*[[0] * 8] * 18, *[[GROUND] * 8] * 2)
    path = write_map(
        tmp_path, ground, objects(thing("Player", 8, 288), thing("Exit", 64, 48, id=2)), size=(8, 20)
    )
    facts = check.check(path, shipped()).as_json()
    (said,) = facts["warnings"] + facts.get("notes", [])
    assert words in said and facts[key] == [said]


def test_an_error_does_not_hide_the_warnings(tmp_path, capsys):
    things = (
        thing("Player", 8, 64),
        thing("Goblin", 72, 48, properties(hp=-5), id=2),
        thing("Gobiln", 40, 48, id=3),
    )
    assert (
        main(
            ["check", str(write_map(tmp_path, properties(next="gone"), FLOOR, objects(*things), size=(8, 4)))]
        )
        == 1
    )
    said = capsys.readouterr().err
    for words in ('hp is "-5"', "Did you mean Goblin?", "inside a wall", "no Exit", '"gone", is missing'):
        assert words in said
    assert "1 error, 4 warnings" in said


@pytest.mark.parametrize(
    ("above", "floor", "words"),
    [
        ("P.E...G.", "######.#", "object 3 (Goblin), cell (6, 2): it is over a pit"),
        ("P.E...G.", "######^#", "over a hazard"),
        ("P.E..|G|", "########", "lane is too short"),
        ("P.E..#G#", "########", "lane is too short"),
        ("P.E...G.", "#####.#.", "lane is too short"),
        ("P.E.....", ".#######", "(Player), cell (0, 2): it is over a pit"),
        ("P.......", "########", "no Exit"),
        ("P.E.....", "--------", "no cell is Solid"),
        ("P..............E", "#..............#", "(Exit), cell (15, 2): the hero cannot reach it"),
    ],
)
def test_a_mistake_in_the_layout_gets_one_warning(above, floor, words):
    (warning,) = warnings(f".\n.\n{above}\n{floor}")
    assert words in warning


@pytest.mark.parametrize(
    ("above", "floor", "options"),
    [
        ("P.E..|G|", "########", {"guard": True}),
        ("P.E..|B|", "########", {}),
        ("P.E...V.", "####....", {}),
        ("P.E...G.", "#####xxx", {}),
        ("P.E...G.", "#####~~~", {}),
        ("P.E|G..|", "########", {}),
    ],
)
def test_a_sound_layout_gets_no_warning(above, floor, options):
    assert warnings(f".\n.\n{above}\n{floor}", **options) == []


@pytest.mark.parametrize(
    ("feet", "words"),
    [
        ((24, 51), None),
        ((24, 60), "inside a wall"),
        ((72, 40), None),
        ((24, -90), None),
        ((300, 48), "outside"),
    ],
)
def test_feet_may_be_a_little_out_or_on_a_slope_but_not_in_the_ground(feet, words):
    found = warnings(".\n.\nP.E./###\n########", extra=[Placement(9, "Goblin", *feet)])
    assert [words in warning for warning in found] == ([True] if words else [])


@pytest.mark.parametrize(
    "ground",
    [
        "..|...G...|...\n##############",
        ".#...G/##\\..^.\n##############",
        "......G.......\n#..###---##..#",
        "..x...G...D...\n##############",
    ],
)
def test_the_lane_is_where_a_goblin_really_walks(ground):
    level = level_from(f"P\n#\n.\n.\n{ground}", sight=0, speed=8)
    (left, _), *_, (right, _) = Survey(level, shipped()).lane(level.placements[1 + ("x" in ground)]).points
    world = World(level)
    (goblin,) = world.enemies
    walked = []
    for _ in range(2400):
        world.step()
        walked.append(goblin.x)
    assert abs(min(walked) - left) <= 10 and abs(max(walked) - right) <= 10  # Its own width.


def test_a_level_of_32_px_unclassed_tiles_and_solid_rectangles_plays_to_its_exit(tmp_path):
    image = f'<image source="{TILESETS / "tiles.png"}"/>'
    plain = f'<tileset firstgid="1" tilewidth="32" tileheight="32">{image}</tileset>'
    things = (
        thing("Solid", 0, 96, width=256, height=32),
        thing("Player", 20, 96, id=2),
        thing("Exit", 220, 96, id=3),
    )
    path = write_map(
        tmp_path, FLOOR, objects(*things), size=(8, 4), tilesets=plain, tilewidth=32, tileheight=32
    )
    level = shipped().load(path)
    assert review(level, shipped(), reach=True) == []
    world = World(level)
    for _ in range(150):
        world.step(RIGHT)
    assert world.outcome == "exit"


@pytest.mark.parametrize(
    ("props", "options", "words"),
    [
        ("l..", {}, "no Door for it"),
        ("..D", {}, "no Lever works it"),
        ("..D", {"Door": {"locked": True}}, "there is no Key"),
        ("..g", {}, "touches no Arena"),
        ("..a", {}, "no Gate touches it"),
        ("..?", {}, "says nothing"),
        ("l.D", {}, None),
        ("k.D", {"Door": {"locked": True}}, None),
        ("..D", {"Door": {"open": True}}, None),
        ("a.g", {}, None),
        ("..?", {"Sign": {"text": "Hello"}}, None),
    ],
)
def test_a_prop_that_lacks_its_partner_gets_one_warning(props, options, words):
    found = warnings(f".\n.\nP.E.{props}\n#######", kinds={"a": "Arena", "?": "Sign"}, **options)
    assert [words in warning for warning in found] == ([True] if words else [])


def test_things_stand_on_the_highest_tiles_of_an_infinite_map_but_a_crate_needs_cells(tmp_path):
    ground = f'<layer><data><chunk x="0" y="5" width="8" height="1">{"1," * 8}</chunk></data></layer>'
    names = "Player", "Coin", "Bush", "Exit", "Crate"
    things = (thing(name, 8 + 24 * at, 80, id=at + 1) for at, name in enumerate(names))
    (warning,) = check.check(write_map(tmp_path, ground, objects(*things), infinite=1), shipped()).warnings
    assert "(Crate), cell (6, 4): it is outside the map" in str(warning)
