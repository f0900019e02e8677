"""The maps in tests/tiled-cases: one level saved in every way that Tiled can."""

import json

import pytest

from goblinwood.engine import cells
from goblinwood.level.load import load
from tiled_maps import CASES, KINDS

EXPECTED = json.loads((CASES / "expected.json").read_text())
SAME = [CASES / "reference.tmx", *sorted((CASES / "same").glob("*.tm[xj]"))]


def test_every_way_of_saving_is_present():
    assert len(SAME) == 61


@pytest.mark.parametrize("path", SAME, ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_same_facts(path):
    level = load(path, KINDS)
    columns = level.size[0]
    facts = {"size": list(level.size), "tile_size": list(level.tile_size)}
    for name in ("Solid", "Platform", "Hazard", "Return"):
        marked = [at for at, cell in enumerate(level.cells) if cell & cells.BY_CLASS[name]]
        facts[name.lower()] = sorted([at % columns, at // columns] for at in marked)
    way_out, *goblins, hero = sorted(level.placements, key=lambda each: (each.kind, each.x))
    facts["player"] = [hero.x, hero.y]
    facts["goblins"] = [{"feet": [each.x, each.y], "hp": each.properties.get("hp")} for each in goblins]
    facts["exit"] = [
        way_out.x - way_out.width // 2,
        way_out.y - way_out.height,
        way_out.width,
        way_out.height,
    ]
    assert facts == EXPECTED
    assert [each.kind for each in (way_out, *goblins, hero)] == ["Exit", "Goblin", "Goblin", "Player"]


def test_the_digest_ignores_the_file_format_but_not_a_stat(tmp_path):
    digests = {
        load(CASES / "same" / name, KINDS).digest for name in ("json.tmj", "hp-int.tmx", "infinite-far.tmx")
    }
    assert digests == {load(CASES / "reference.tmx", KINDS).digest}
    text = (CASES / "reference.tmx").read_text().replace("tilesets/", f"{CASES}/tilesets/")
    for before, after in (('value="25"', 'value="26"'), ("3,3,3,3", "3,3,3,0"), ('x="40"', 'x="41"')):
        (tmp_path / "edited.tmx").write_text(text.replace(before, after))
        assert load(tmp_path / "edited.tmx", KINDS).digest not in digests


def test_sources_name_every_file_that_was_read():
    level = load(CASES / "same" / "objects-tile-templates.tmx", KINDS)
    assert {path.name for path in level.sources} == {
        *("objects-tile-templates.tmx", "plain.tsx", "tiles.tsx", "tiles.png"),
        *("player-tile.tx", "goblin-tile.tx", "exit.tx"),
    }


def test_progress_rises_to_the_whole():
    told = []
    load(CASES / "reference.tmx", KINDS, progress=told.append)
    assert told == sorted(told)
    assert told[0] == 0 and told[-1] == 1 and len(set(told)) > 3
