"""Corners of Tiled's format, and maps that have been moved or written by a script."""

import pygame
import pytest

from goblinwood.authoring.render import picture
from goblinwood.cli import main
from goblinwood.content.game import shipped
from goblinwood.files import MAPS, SPRITES
from goblinwood.level.load import MapError
from goblinwood.level.problems import guess
from goblinwood.view.tiles.tilemap import TileMap
from tiled_maps import (
    CASES,
    FLIP_X,
    PLAYER,
    TILES,
    TILESETS,
    layer,
    loaded,
    objects,
    properties,
    thing,
    write_map,
)

OFFSET = f'<tileset firstgid="1" source="{TILESETS / "offset.tsx"}"/>'  # 5 right, and 3 up.


def shown_at(level, ms):
    surface = pygame.Surface((16, 16))
    TileMap(level).draw_back(surface, 0, 0, ms)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    ("durations", "shown"),
    [((100, 0, 100), [1, 2, 2, 2]), ((0, 100, 100), [1, 1, 1, 1]), ((100,) * 3, [1, 2, 3, 1])],
)
def test_a_frame_of_no_time_holds_for_ever(tmp_path, durations, shown):
    frames = "".join(f'<frame tileid="{id}" duration="{ms}"/>' for id, ms in enumerate(durations))
    inside = f'<image source="{TILESETS / "tiles.png"}"/><tile id="5"><animation>{frames}</animation></tile>'
    tileset = f'<tileset firstgid="1" tilewidth="16" tileheight="16">{inside}</tileset>'
    level = loaded(tmp_path, layer([6]), tilesets=tileset)
    stills = [shown_at(loaded(tmp_path, layer([gid])), 0) for gid in shown]
    assert [shown_at(level, ms) for ms in (50, 150, 250, 3050)] == stills


@pytest.mark.parametrize(
    ("extra", "feet"),
    [
        ({}, (29, 45)),
        ({"gid": 1 | FLIP_X}, (29, 45)),
        ({"width": 32, "height": 32}, (42, 42)),
        ({"rotation": 90}, (27, 69)),
    ],
)
def test_a_tilesets_offset_moves_the_feet_with_the_picture(tmp_path, extra, feet):
    """The feet are the bottom centre of what tmxrasterizer 1.8.2 drew."""
    goblin = thing("Goblin", 16, 48, **{"gid": 1, "width": 16, "height": 16} | extra)
    level = loaded(tmp_path, objects(goblin), tilesets=OFFSET, size=(6, 6))
    assert (
        (level.placements[0].x, level.placements[0].y) == picture(level).get_bounding_rect().midbottom == feet
    )


@pytest.mark.parametrize("source", [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"])
def test_tileds_own_tileset_is_not_a_missing_file(tmp_path, source):
    tilesets = f'<tileset firstgid="100" source="{source}"/>{TILES}'
    level = loaded(tmp_path, layer([1, 101]), objects(thing("", 0, 16, gid=102)), tilesets=tilesets)
    assert not level.warnings
    assert all(path.exists() for path in level.sources)
    assert dict(level.scenery.undrawn) == {"automapping rule tile": 2}
    assert [bool(cell) for cell in level.cells[:2]] == [True, False]


@pytest.mark.parametrize("nameless", ['name="" value=""', 'value="3"', 'name=" " type="int" value="3"'])
def test_a_property_without_a_name_is_passed_over(tmp_path, nameless):
    both = f'<properties><property {nameless}/><property name="hp" value="7"/></properties>'
    level = loaded(tmp_path, objects(thing("Goblin", 8, 16, both)))
    assert (level.placements[0].properties, level.warnings) == ({"hp": 7}, ())


def test_ten_point_nought_is_ten(tmp_path):
    def level(number):
        lever = thing("Lever", 8, 16, properties(uses=number(10), opens=number(2)), id=number(1))
        unlinked = thing("Lever", 8, 16, properties(opens=number(0)), id=3)
        guard = thing("Goblin", 8, 16, properties(guard=number(1)), id=4)
        things = objects(lever, thing("Exit", 8, 16, id=2), unlinked, guard)
        ground = layer([number(1), number(0)], visible=number(0))
        found = loaded(tmp_path, properties(next=number(3)), ground, things, size=(number(4), 4))
        return found.digest, found.next, found.scenery.back

    assert level(float) == level(int)


def test_an_unknown_class_has_one_line_with_a_count(tmp_path):
    names = ["Sprite"] * 3 + ["Text"] + ["Fruit", "fruit"] * 2000 + ["Archr"]
    things = objects(PLAYER, *(thing(name, 8, 16, id=id) for id, name in enumerate(names, 101)))
    sprite, text, fruit, archer = shipped().load(write_map(tmp_path, things)).warnings
    assert (sprite.where, text.where) == ("3 objects, starting with object 101", "object 104")
    assert sprite.text.startswith('unknown class "Sprite" is ignored. Delete it, or use Player, ')
    assert (text.text, fruit.where[:13]) == ('unknown class "Text" is ignored.', "4,000 objects")
    assert archer.text.endswith("Did you mean Archer?")


def test_one_mistake_on_many_objects_has_ten_lines(tmp_path):
    with pytest.raises(MapError) as refused:
        loaded(tmp_path, objects(*(thing("Goblin", 8, 16, properties(hp=0), id=id) for id in range(1, 501))))
    assert [error.where for error in refused.value.errors][8:] == [
        "object 9 (Goblin)",
        "491 objects, starting with object 10 (Goblin)",
    ]


def test_a_guess_is_offered_only_when_it_is_close():
    known = ["Exit", "Spring", "Bat", "Key", "Goblin", "Checkpoint", "Gate", "Coin", "Crate"]
    assert not [name for name in ("Text", "Sprite", "Rat", "Date", "Chain", "Crab", "") if guess(name, known)]
    slips = {"Eixt": "Exit", "xEit": "Exit", "Kye": "Key", "Goblin2": "Goblin", "chekpiont": "Checkpoint"}
    assert [guess(slip, known) for slip in slips] == [f"Did you mean {name}?" for name in slips.values()]


@pytest.mark.parametrize(
    "install",
    [
        "/home/ann/.venv/lib/python3.11/site-packages/goblinwood/data/maps/",
        "../../old venv/lib/python3.13/site-packages/goblinwood/data/maps/",
        "C:/Users/Ann/AppData/Local/Python/Lib/site-packages/goblinwood/data/maps/",
        "D:\\games\\goblinwood-main\\maps\\",
        "",  # It was made in the install's own maps/, and then sent alone.
    ],
)
def test_a_lone_map_finds_the_shipped_files_of_an_install_that_has_moved(tmp_path, install):
    def level(maps):
        sky = f'<imagelayer><image source="{maps}../sprites/tiles/forest/birch.png"/></imagelayer>'
        things = objects(PLAYER, f'<object id="1" template="{maps}templates/Goblin.tx" x="16" y="32"/>')
        tilesets = f'<tileset firstgid="1" source="{maps}tilesets/forest.tsx"/>'
        return shipped().load(write_map(tmp_path, sky, layer([1, 2, 3]), things, tilesets=tilesets))

    here, moved = level(f"{MAPS}/"), level(install)
    assert (moved.digest, moved.sources, moved.warnings) == (here.digest, here.sources, ())
    assert SPRITES / "tiles" / "forest" / "birch.png" in moved.sources


def test_ones_own_tileset_beats_the_shipped_one_and_another_name_is_still_missing(tmp_path):
    (tmp_path / "tilesets").mkdir()
    (tmp_path / "tilesets" / "forest.tsx").write_text('<tileset tilewidth="16" tileheight="16"/>')
    level = loaded(tmp_path, tilesets='<tileset firstgid="1" source="tilesets/forest.tsx"/>')
    assert level.sources[1] == tmp_path / "tilesets" / "forest.tsx"
    with pytest.raises(MapError, match=r"gone.maps.tilesets.moon\.tsx does not exist"):
        loaded(tmp_path, tilesets='<tileset firstgid="1" source="gone/maps/tilesets/moon.tsx"/>')


def test_render_says_what_it_leaves_out(tmp_path, capsys):
    notes = (
        thing("", 0, 0, "<text>Hi</text>", id=1),
        thing("", 0, 0, "<ellipse/>", id=2),
        thing("Solid", 0, 0, id=3),
    )
    huge = thing("", 0, 0, id=4, gid=1, width=5000, height=16)
    parts = layer([1], visible=0), layer([1], mode="add"), objects(PLAYER, *notes, huge)
    command = ["render", str(write_map(tmp_path, *parts, backgroundcolor="#123456")), str(tmp_path / "a.png")]
    assert main(command) == 0
    assert [
        line.partition("the picture leaves out ")[2] for line in capsys.readouterr().out.splitlines()
    ] == [
        "the text object",
        "2 shape objects",
        "the oversized tile object",
        "the hidden layer",
        "the blend mode",
        "the background colour",
        "actors and props that are not tile objects (1 Player). Add --overlay to see them.",
    ]
    write_map(tmp_path, layer([1]))
    assert main(command) == 0
    assert not capsys.readouterr().out


def test_ten_point_nought_is_ten_in_an_input_file_and_a_flag(tmp_path, capsys):
    def summary(ten):
        (tmp_path / "in.txt").write_text(f"{ten} right\n")
        flags = ["--input", str(tmp_path / "in.txt"), "--seed", ten, "--shot", f"{ten}:{tmp_path / ten}.png"]
        assert main(["simulate", str(CASES / "reference.tmx"), "--seconds", "0.5", *flags]) == 0
        return capsys.readouterr().out, (tmp_path / f"{ten}.png").read_bytes()

    assert summary("10.0") == summary("10")
