"""What a map means, where the saved cases are silent."""

import json

import pytest

from goblinwood.content.game import resolve, shipped
from goblinwood.engine import cells
from goblinwood.files import UserError
from goblinwood.level.load import MapError, load
from tiled_maps import (
    CASES,
    FLIP_X,
    FLIP_Y,
    GROUND,
    HAZARD,
    KINDS,
    PLAYER,
    RETURN,
    TILES,
    TILESETS,
    TRANSPOSE,
    layer,
    loaded,
    objects,
    properties,
    refusal,
    thing,
    write_map,
)

SLOPES = (
    f'<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{TILESETS / "tiles.png"}"/>'
    '<tile id="0" type="SlopeUp"/><tile id="1" type="slope down"/><tile id="2" type="Soild"/></tileset>'
)


def marked(level, bit):
    return [divmod(at, level.size[0])[::-1] for at, cell in enumerate(level.cells) if cell & bit]


def warnings(level):
    return "\n".join(map(str, level.warnings))


@pytest.mark.parametrize(
    ("gid", "meaning"),
    [
        (1, cells.SLOPE_UP),
        (2, cells.SLOPE_DOWN),
        (1 | FLIP_X, cells.SLOPE_DOWN),
        (2 | FLIP_X, cells.SLOPE_UP),
        (1 | TRANSPOSE | FLIP_X, cells.SLOPE_DOWN),
        (1 | FLIP_Y, cells.SOLID),
        (2 | TRANSPOSE, cells.SOLID),
        (1 | 1 << 28, cells.SLOPE_UP),
    ],
)
def test_a_slope_means_what_it_looks_like_after_its_flips(tmp_path, gid, meaning):
    assert loaded(tmp_path, layer([gid]), size=(1, 1), tilesets=SLOPES).cells.tolist() == [meaning]


def test_a_cell_takes_the_meanings_of_every_layer(tmp_path):
    level = loaded(tmp_path, layer([GROUND, 0]), layer([RETURN, HAZARD]), size=(2, 1))
    assert list(level.cells) == [cells.SOLID | cells.RETURN, cells.HAZARD]


def test_an_offset_moves_cells_by_the_nearest_whole_cell_and_drops_those_pushed_out(tmp_path):
    level = loaded(tmp_path, layer([GROUND, 0, GROUND], [0, 0, 0], offsetx=9, offsety=7), size=(3, 2))
    assert marked(level, cells.SOLID) == [(1, 0)]


def test_an_infinite_map_is_cropped_after_its_offsets_and_messages_keep_tileds_cells(tmp_path):
    chunk = '<data encoding="csv"><chunk x="-4" y="8" width="2" height="2">0,0,0,1</chunk></data>'
    parts = f"<layer>{chunk}</layer>", f'<layer offsetx="32">{chunk}</layer>', objects(thing("Elf", -40, 160))
    level = loaded(tmp_path, *parts, infinite=1)
    assert (level.size, marked(level, cells.SOLID)) == ((3, 1), [(0, 0), (2, 0)])
    assert "cell (-3, 9)" in warnings(level)


@pytest.mark.parametrize(
    ("box", "covered"),
    [
        ({"x": 32, "y": 64, "width": 64, "height": 32}, [(1, 2), (2, 2)]),
        ({"x": 30.5, "y": 66, "width": 67, "height": 31}, [(1, 2), (2, 2)]),
        ({"x": 32, "y": 64, "width": 32, "height": 4}, [(1, 2)]),
        ({"x": 64, "y": 0, "width": 64, "height": 32, "rotation": 90}, [(1, 0), (1, 1)]),
        ({"x": -900, "y": 96, "width": 932, "height": 900}, [(0, 3)]),
        ({"x": -900, "y": 0, "width": 32, "height": 32}, []),
    ],
)
def test_a_rectangle_marks_the_cells_it_covers_at_any_tile_size(tmp_path, box, covered):
    level = loaded(tmp_path, objects(thing(" solid", **box)), tilewidth=32, tileheight=32, tilesets="")
    assert marked(level, cells.SOLID) == covered


def test_a_polygon_cannot_mark_cells_and_says_so(tmp_path):
    level = loaded(tmp_path, objects(thing("Solid", 0, 0, '<polygon points="0,0 32,0 32,32"/>')))
    assert not any(level.cells)
    assert "only an upright rectangle" in warnings(level)


def test_a_polyline_gives_its_corners_after_rotation_and_offset(tmp_path):
    line = thing("Lever", 10, 10, '<polyline points="0,0 20,0 20,5"/>', rotation=90)
    (lever,) = loaded(tmp_path, objects(line, offsetx=3)).placements
    assert (lever.path, lever.closed) == (((13, 10), (13, 30), (8, 30)), False)


def test_a_flipped_tile_object_faces_left_unless_its_property_says_otherwise(tmp_path):
    goblins = [
        thing("Goblin", 0, 16, gid=10, id=1),
        thing("Goblin", 0, 16, gid=10 | FLIP_X, id=2),
        thing("Goblin", 0, 16, properties(facing="right"), gid=10 | FLIP_X, id=3),
        thing("Goblin", 0, 16, properties(Facing=" Left "), id=4),
    ]
    placements = loaded(tmp_path, objects(*goblins)).placements
    assert [(each.facing, each.properties) for each in placements] == [(1, {}), (-1, {}), (1, {}), (-1, {})]


@pytest.mark.parametrize("gid", [10 | FLIP_Y, 0])
def test_an_instance_flipped_in_tiled_1_8_faces_left_where_it_stood(tmp_path, gid):
    template = CASES / "templates" / "goblin-tile.tx"
    flipped = f'<object template="{template}" gid="{gid}" x="32" y="16" rotation="180"/>'
    (goblin,) = loaded(tmp_path, objects(flipped)).placements
    assert (goblin.x, goblin.y, goblin.facing) == (24, 32, -1)


def test_properties_are_read_as_people_type_them(tmp_path):
    typed = properties(**{"HP ": " 25.0", "view angle": "90", "Guard": "Yes"})
    level = loaded(
        tmp_path, objects(thing("Goblin", 0, 0, typed), thing("Lever", 0, 0, properties(uses="2.0"), 2))
    )
    assert [each.properties for each in level.placements] == [
        {"hp": 25, "view_angle": 90, "guard": True},
        {"uses": 2},
    ]
    assert not level.warnings


def test_text_keeps_its_lines_and_its_script(tmp_path):
    sign = '<properties><property name="text">숲에\n오신 것을</property></properties>'
    level = loaded(
        tmp_path, properties(title="고블린 숲", region="Mines"), objects(thing("Lever", 0, 0, sign))
    )
    assert (level.title, level.region) == ("고블린 숲", "mines")
    assert level.placements[0].properties == {"text": "숲에\n오신 것을"}


@pytest.mark.parametrize(
    ("kind", "name", "value", "wanted"),
    [
        *(("Goblin", "hp", bad, "a number from 1 to 1,000") for bad in ("0", "1001", "2,5", "")),
        *(("Goblin", "sight", bad, "a number") for bad in ("nan", "inf")),
        ("Goblin", "guard", "maybe", "true or false"),
        ("Goblin", "facing", "up", "left or right"),
        ("Lever", "uses", "1.5", "a whole number"),
        ("Lever", "opens", "77", "a link to any Exit"),
        ("Lever", "opens", "100", "has the class Player"),
    ],
)
def test_a_known_property_with_a_bad_value_is_an_error(tmp_path, kind, name, value, wanted):
    message = refusal(
        write_map(tmp_path, objects(PLAYER, thing(kind, 40, 32, properties(**{name: value}), 7)))
    )
    assert f"object 7 ({kind}), cell (2, 1): {name}" in message
    assert wanted in message


def test_every_problem_is_listed_at_once(tmp_path):
    things = (
        thing("Goblin", 0, 0, properties(hp="x"), 1),
        thing("Gobiln", 0, 0, id=2),
        '<object template="no.tx"/>',
    )
    lost = TILES + '<tileset firstgid="50" source="lost.tsx"/>'
    path = write_map(tmp_path, properties(region="moon"), layer([40, 55]), objects(*things), tilesets=lost)
    with pytest.raises(MapError) as refused:
        load(path, KINDS, ["forest"])
    causes = ["lost.tsx", "no.tx", "moon", "tile 40", 'hp is "x"']
    assert all(cause in error.text for cause, error in zip(causes, refused.value.errors, strict=True))
    assert "Did you mean Goblin?" in str(refused.value)
    assert tmp_path / "lost.tsx" in refused.value.sources


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (objects(thing("Goblim", 0, 0)), 'unknown class "Goblim" is ignored. Did you mean Goblin?'),
        (objects(thing("", 0, 0, name="gobin")), "Did you mean Goblin?"),
        (objects(thing("Goblin", 0, 0, properties(sigth=3))), "Did you mean sight?"),
        (objects(thing("Hero", 0, 0)), "Did you mean Player?"),
        (objects(thing("Spikes", 0, 0)), "Did you mean Hazard?"),
        (objects(thing("Goblin", 0, 0, properties(Health=3))), "Did you mean hp?"),
        (properties(author="A"), "Delete it, or use title, region, mood or next."),
        (objects(thing("Solid", 0, -16, width=16, height=16)), "cell (0, -1): it is outside the map"),
        (properties(titel="A"), "Did you mean title?"),
        (layer([3, 3]), 'cell (0, 0): unknown tile class "Soild" is ignored. Did you mean Solid?'),
        (layer([1], parallaxx=0.5), "parallax"),
        (layer([1], mode="multiply"), "blend mode"),
        (objects(thing("Exit", 0, 0), thing("Exit", 0, 0)), "two objects have this id"),
    ],
)
def test_a_likely_slip_gets_one_warning(tmp_path, part, words):
    (warning,) = loaded(tmp_path, part, tilesets=SLOPES).warnings
    assert words in str(warning)


def test_notes_are_neither_placed_nor_warned_of(tmp_path):
    notes = thing("", 0, 0, "<text>Exit</text>", name="Exit"), thing("", 0, 0, id=2, name="make this harder")
    level = loaded(tmp_path, objects(*notes))
    assert not level.placements and not level.warnings


def test_objects_without_ids_get_their_own(tmp_path):
    level = loaded(
        tmp_path, objects('<object type="Exit"/>', thing("Goblin", 0, 0, id=4), '<object type="Lever"/>')
    )
    assert [each.id for each in level.placements] == [5, 4, 6]


def test_a_template_brings_a_tileset_that_the_map_does_not_list_by_a_windows_path(tmp_path):
    template = str(CASES / "templates" / "goblin-tile.tx").replace("/", "\\")
    level = loaded(tmp_path, objects(f'<object id="1" template="{template}" x="16" y="32"/>'), tilesets="")
    assert [(each.kind, each.x, each.y) for each in level.placements] == [("Goblin", 24, 32)]


def test_a_tileset_that_grew_does_not_lend_its_classes_to_the_next(tmp_path):
    both = TILES + f'<tileset firstgid="3" source="{TILESETS / "plain.tsx"}"/>'
    assert list(loaded(tmp_path, layer([1, 3]), size=(2, 1), tilesets=both).cells) == [cells.SOLID, 0]


def test_json_from_before_tiled_1_2_loads(tmp_path):
    tileset = {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": str(TILESETS / "tiles.png")}
    tileset |= {
        "tiles": {"0": {"type": "Solid"}, "9": {"type": "Goblin"}},
        "tileproperties": {"9": {"hp": 7}},
    }
    goblin = {"gid": 10, "x": 0, "y": 16, "properties": {"guard": True}}
    layers = [{"type": "tilelayer", "data": [0, 1]}, {"type": "objectgroup", "objects": [goblin]}]
    whole = {
        "width": 2,
        "height": 1,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [tileset],
        "layers": layers,
    }
    (tmp_path / "old.json").write_text(json.dumps(whole), encoding="utf-8-sig")
    level = load(tmp_path / "old.json", KINDS, need_player=False)
    assert (list(level.cells), level.placements[0].properties) == ([0, cells.SOLID], {"hp": 7, "guard": True})


@pytest.fixture
def three_levels(tmp_path, monkeypatch):
    names = ["01-a.tmx", "02-b.tmx", "10-c.tmx"]
    monkeypatch.setattr(shipped(), "levels", [write_map(tmp_path).rename(tmp_path / name) for name in names])
    return shipped().levels


def test_a_map_argument_is_a_level_number_or_a_path(three_levels):
    assert [resolve(each) for each in ("1", "02", "10", str(three_levels[0]))] == [
        *three_levels,
        three_levels[0],
    ]
    with pytest.raises(UserError, match="no campaign level 0"):
        resolve("0")


def test_a_campaign_level_leads_to_the_following_one(three_levels):
    following = [shipped().next_map(load(path, KINDS, need_player=False)) for path in three_levels]
    assert following == [*three_levels[1:], None]


@pytest.mark.parametrize("written", ["02-b.tmx", "02-b", ".\\02-b.tmx", "2"])
def test_next_names_a_map_by_its_path_or_number(three_levels, tmp_path, written):
    assert shipped().next_map(loaded(tmp_path, properties(next=written))) == three_levels[1]


def test_objects_that_are_alike_share_a_warning_and_each_get_their_facing(tmp_path):
    alike = (thing("Goblin", 0, 0, properties(facing="left", sigth=1), id=id) for id in (1, 2))
    level = loaded(tmp_path, objects(*alike))
    assert [warning.where for warning in level.warnings] == ["2 objects, starting with object 1 (Goblin)"]
    assert [each.facing for each in level.placements] == [-1, -1]
