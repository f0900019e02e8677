"""The shipped tilesets, read as Tiled reads them."""

import math
import xml.etree.ElementTree as ET
from itertools import product
from pathlib import Path

import pygame
import pytest

from goblinwood.content.game import shipped
from goblinwood.engine.cells import BY_CLASS
from goblinwood.level.load import load
from goblinwood.view.tiles.tilemap import TileMap

TILESETS = Path(__file__).parents[2] / "maps" / "tilesets"
TILE = 16
TOP = 0  # A side's place in a neighbourhood.
SLOPE = 2  # The Ground brush's colour for the side between a slope and the tile under it.
NEVER = 1e-5  # Beside a weight of 1.
# Clockwise from the top. A corner counts only between two filled sides; Tiled cannot store a lone tile.
NEIGHBOURHOODS = {
    around
    for around in product((0, 1), repeat=8)
    if any(around) and all(around[i] <= around[i - 1] * around[(i + 1) % 8] for i in (1, 3, 5, 7))
}

REGIONS = [name for name in shipped().manifest.regions if name != "village"]  # It has the forest's ground.
pytestmark = pytest.mark.parametrize("region", REGIONS)


def tileset(name):
    return ET.parse(TILESETS / f"{name}.tsx").getroot()


def classes(region):
    return {int(tile.get("id")): tile.get("type") for tile in tileset(region).iter("tile")}


def brush(region, name):
    tiles = tileset(region).findall(f"wangsets/wangset[@name='{name}']/wangtile")
    return {int(tile.get("tileid")): tuple(map(int, tile.get("wangid").split(","))) for tile in tiles}


def weights(region, name):
    """As Tiled weighs tiles that fit equally well: the tile's probability times that of each colour on it."""
    root = tileset(region)
    own = {int(tile.get("id")): float(tile.get("probability", 1)) for tile in root.iter("tile")}
    colours = root.findall(f"wangsets/wangset[@name='{name}']/wangcolor")
    shares = [1, *(float(colour.get("probability")) for colour in colours)]
    return {n: own[n] * math.prod(shares[c] for c in around) for n, around in brush(region, name).items()}


def likely_tiles(region, name):
    """For each neighbourhood, the tiles that a brush has a real chance of painting there."""
    tiles, chances, likely = brush(region, name), weights(region, name), {}
    for around in set(tiles.values()):
        rivals = {number: chances[number] for number in tiles if tiles[number] == around}
        likely[around] = [number for number in rivals if rivals[number] > NEVER * max(rivals.values())]
    return likely


def pictures(region, numbers):
    root = tileset(region)
    atlas = pygame.image.load(TILESETS / root.find("image").get("source"))
    places = (divmod(number, int(root.get("columns"))) for number in numbers)
    return [atlas.subsurface(column * TILE, row * TILE, TILE, TILE) for row, column in places]


@pytest.mark.parametrize("name", ["Ground", "False ground", "Back wall"])
def test_a_brush_has_a_tile_for_every_neighbourhood(region, name):
    assert {around for around in brush(region, name).values() if SLOPE not in around} == NEIGHBOURHOODS


def test_hills_has_a_tile_for_every_set_of_corners(region):
    corners = {around[1::2] for around in brush(region, "Hills").values()}
    assert corners == set(product((0, 1), repeat=4)) - {(0, 0, 0, 0)}


def test_hills_paints_a_slope_at_each_upper_corner_and_the_right_tile_under_it(region):
    meanings, ground = classes(region), brush(region, "Ground")
    for around, tiles in likely_tiles(region, "Hills").items():
        top_right, bottom_right, bottom_left, top_left = corners = around[1::2]
        meaning = {(0, 1, 0, 0): "SlopeUp", (0, 0, 1, 0): "SlopeDown"}.get(corners, "Solid")
        assert {meanings[number] for number in tiles} == {meaning}
        if bottom_left and bottom_right and top_left != top_right:
            assert {ground[number][TOP] for number in tiles} == {SLOPE}


def test_ground_knows_every_tile_of_hills_and_never_picks_a_slope_by_chance(region):
    ground, chances = brush(region, "Ground"), weights(region, "Ground")
    assert set(brush(region, "Hills")) <= set(ground)
    assert max(chances[number] for number, around in ground.items() if SLOPE in around) <= NEVER


def test_ground_has_every_shape_of_tile_that_can_be_under_a_slope(region):
    under = {(1, *around[1:]) for around in brush(region, "Ground").values() if around[TOP] == SLOPE}
    assert under == {around for around in NEIGHBOURHOODS if around[1] != around[7]}


def test_the_platform_brush_has_both_ends_and_a_middle(region):
    sides = {(around[6], around[2]) for around in brush(region, "Platform").values()}
    assert sides == {(0, 1), (1, 1), (1, 0)}


@pytest.mark.parametrize(
    ("name", "meaning"),
    [("Ground", "Solid"), ("Platform", "Platform"), ("False ground", None), ("Back wall", None)],
)
def test_a_brush_paints_one_meaning(region, name, meaning):
    meanings = classes(region)
    assert {meanings.get(n) for n, around in brush(region, name).items() if SLOPE not in around} == {meaning}


def test_every_meaning_has_a_tile(region):
    assert set(classes(region).values()) - {None} == {*BY_CLASS, "Ladder", "Water"}


def test_ladder_and_water_tiles_look_like_their_sheets(region):
    def cells(name):
        sheet = pygame.image.load(TILESETS.parents[1] / "sprites" / f"{name}.png")
        corners = product(range(0, sheet.height, TILE), range(0, sheet.width, TILE))
        return [pygame.image.tobytes(sheet.subsurface(x, y, TILE, TILE), "RGBA") for y, x in corners]

    for meaning in ("Ladder", "Water"):
        sheet = shipped().region(region).sheets.get(meaning.lower(), meaning.lower())
        numbers = [number for number, name in classes(region).items() if name == meaning]
        assert [pygame.image.tobytes(tile, "RGBA") for tile in pictures(region, numbers)] == cells(sheet)


@pytest.mark.parametrize("as_object", [False, True])
def test_the_shadow_tile_is_drawn_in_tiled_and_not_in_play(region, as_object, tmp_path):
    (gid,) = (1 + number for number, name in classes(region).items() if name == "Shadow")
    stamp = f'<objectgroup><object id="1" gid="{gid}" x="0" y="16" width="16" height="16"/></objectgroup>'
    cell = f'<layer width="1" height="1"><data encoding="csv">{0 if as_object else gid}</data></layer>'
    path = tmp_path / "dark.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" source="{TILESETS / region}.tsx"/>{cell}{stamp * as_object}</map>',
        encoding="utf-8",
    )
    level = load(path, {}, REGIONS, need_player=False)
    assert list(level.cells) == [BY_CLASS["Shadow"]]
    for editor in (True, False):
        surface = pygame.Surface((TILE, TILE))
        surface.fill("white")
        tiles = TileMap(level, editor=editor)
        tiles.draw_back(surface, 0, 0, 0)
        tiles.draw_front(surface, 0, 0, 0)
        assert (surface.get_at((4, 4)) != pygame.Color("white")) == editor


def test_a_map_means_the_same_with_another_regions_tileset(region):
    other = REGIONS[REGIONS.index(region) - 1]
    assert classes(region) == classes(other)
    assert brush(region, "Ground") == brush(other, "Ground")


def test_every_floor_has_the_same_unbroken_bright_edge(region):
    floors = [
        number
        for name in ("Ground", "Platform")
        for number, around in brush(region, name).items()
        if not around[TOP] and SLOPE not in around
    ]
    edge = {tuple(picture.get_at((x, 0))) for picture in pictures(region, floors) for x in range(TILE)}
    assert len(edge) == 1
    assert pygame.Color(edge.pop()).grayscale().r > 150


def test_scenery_has_no_meaning_and_its_pictures_are_the_size_stated(region):
    tiles = tileset(f"{region}-scenery").findall("tile")
    assert tiles
    for tile in tiles:
        image = tile.find("image")
        size = pygame.image.load(TILESETS / image.get("source")).get_size()
        assert size == (int(image.get("width")), int(image.get("height")))
        assert tile.get("type") is None
