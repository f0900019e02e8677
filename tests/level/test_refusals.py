"""Limits and damage. The maps in tiled-cases/refused go through the command, in workshop/test_check.py."""

import base64
import gzip
import json
import re
import tracemalloc
import zlib
from random import Random

import pytest

from goblinwood.authoring.render import picture
from goblinwood.level import limits
from goblinwood.level.load import MapError, load
from tiled_maps import (
    CASES,
    GROUND,
    KINDS,
    TILESETS,
    layer,
    loaded,
    objects,
    refusal,
    write_map,
)

MEGABYTE = 2**20


def packed_layer(raw, compression, size=(4, 4)):
    data = f'<data encoding="base64" compression="{compression}">{base64.b64encode(raw).decode()}</data>'
    return f'<layer name="Packed" width="{size[0]}" height="{size[1]}">{data}</layer>'


def cheap_refusal(path):
    """The message, having checked that refusing took next to no memory."""
    tracemalloc.start()
    try:
        message = refusal(path)
        assert tracemalloc.get_traced_memory()[1] < 4 * MEGABYTE
    finally:
        tracemalloc.stop()
    return message


def test_a_map_may_have_four_million_cells_and_no_more(tmp_path):
    assert len(loaded(tmp_path, size=(2000, 2000)).cells) == 4_000_000
    assert "2001x2000 cells" in cheap_refusal(write_map(tmp_path, size=(2001, 2000)))


def test_a_small_map_cannot_hold_a_huge_layer(tmp_path):
    huge = '<layer width="100000" height="100000"><data encoding="csv"/></layer>'
    assert "limit is 32,000,000" in cheap_refusal(write_map(tmp_path, huge))


def test_a_file_over_64_mb_is_not_read(tmp_path):
    with (tmp_path / "big.tmx").open("wb") as file:
        file.truncate(64 * MEGABYTE + 1)
    assert "limit is 64 MB" in cheap_refusal(tmp_path / "big.tmx")


def test_groups_may_be_64_deep_and_no_more(tmp_path):
    assert any(loaded(tmp_path, "<group>" * 64 + layer([GROUND]) + "</group>" * 64).cells)
    assert "more than 64 deep" in refusal(write_map(tmp_path, "<group>" * 65 + "</group>" * 65))


@pytest.mark.parametrize("depth", [65, 5000])
def test_json_groups_have_the_same_limit(tmp_path, depth):
    groups = '{"type": "group", "layers": [' * depth + "]}" * depth
    (tmp_path / "deep.tmj").write_text(f'{{"tilewidth": 16, "tileheight": 16, "layers": [{groups}]}}')
    assert "more than 64 deep" in refusal(tmp_path / "deep.tmj")


def test_a_map_may_have_20000_objects_and_no_more(tmp_path):
    assert len(loaded(tmp_path, objects('<object type="Exit"/>' * 20_000)).placements) == 20_000
    assert "more than 20,000 objects" in refusal(write_map(tmp_path, objects("<object/>" * 20_001)))


@pytest.mark.parametrize(("compression", "compress"), [("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_data_that_inflates_past_its_layer_is_not_inflated(tmp_path, compression, compress):
    path = write_map(tmp_path, packed_layer(compress(bytes(16 * MEGABYTE), 1), compression))
    assert 'layer "Packed": its compressed data inflates past' in cheap_refusal(path)


def test_zstd_data_is_held_to_its_layer_too(tmp_path):
    text = (CASES / "same" / "encoding-zstd.tmx").read_text()
    packed = base64.b64decode(re.search(r'"zstd">([^<]*)', text)[1])
    assert "inflates past" in refusal(write_map(tmp_path, packed_layer(packed, "zstd")))
    assert "damaged" in refusal(write_map(tmp_path, packed_layer(packed[3:], "zstd")))


def test_a_template_or_tileset_that_refers_to_itself_is_refused(tmp_path):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    (tmp_path / "loop.tsx").write_text('<tileset source="loop.tsx"/>')
    loop = '<tileset firstgid="1" source="loop.tsx"/>'
    message = refusal(write_map(tmp_path, objects('<object template="loop.tx"/>'), tilesets=loop))
    assert "loop.tx refers to itself" in message and "loop.tsx refers to itself" in message


def test_an_image_is_measured_before_it_is_unpacked(tmp_path):
    real = (TILESETS / "tiles.png").read_bytes()
    (tmp_path / "vast.png").write_bytes(real[:16] + (40_000).to_bytes(4) * 2 + real[24:])
    message = refusal(write_map(tmp_path, '<imagelayer><image source="vast.png"/></imagelayer>'))
    assert "40000x40000" in message and f"{limits.IMAGE_PIXELS:,}" in message


def test_a_missing_map_and_a_folder_are_told_apart(tmp_path):
    assert "does not exist" in refusal(tmp_path / "nothing.tmx")
    assert "is a folder" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "damaged at line 1"),
        ("<html/>", "not a map"),
        ('{"name": "package"}', "not a map"),
        (json.dumps({"tilewidth": 16, "tileheight": 16, "layers": [3]}), "not laid out as Tiled"),
        ('<map tilewidth="0" tileheight="16"/>', "tilewidth = '0'"),
        ('<map tilewidth="16" tileheight="16" infinite="1"/>', "no cells"),
        ("<map>\n<<<<<<< HEAD\n</map>", "damaged"),
    ],
)
def test_a_file_that_is_no_map_gets_a_plain_message(tmp_path, text, words):
    (tmp_path / "odd.tmx").write_text(text)
    assert words in refusal(tmp_path / "odd.tmx")


@pytest.mark.parametrize(
    "name",
    [
        "same/json-embedded-zlib.tmj",
        "same/infinite-negative.tmx",
        "same/objects-notes.tmx",
        "same/tiles-collision-shapes.tmx",
        "drawn/tile-objects.tmx",
        "drawn/image-repeat.tmx",
    ],
)
def test_a_map_with_any_value_mistyped_is_drawn_or_refused_but_never_crashes(tmp_path, name):
    text = (CASES / name).read_text().replace("\\/", "/").replace("../", f"{CASES.as_posix()}/")
    values = list(re.finditer(r'(?<==")[^"]*|(?<=":)[^,\n{[]+', text))
    rng, outcomes = Random(name), set()
    for _ in range(60):
        value = rng.choice(values)
        typed = rng.choice(["", "0", "-1", "0.5", "nan", "1e99", "99999999", "x", "null", "[]"])
        (tmp_path / "map").write_text(text[: value.start()] + typed + text[value.end() :])
        try:
            picture(load(tmp_path / "map", KINDS))
            outcomes.add("drawn")
        except MapError:
            outcomes.add("refused")
    assert outcomes == {"drawn", "refused"}
