"""The shipped tilesets, read as Tiled reads them."""

import xml.etree.ElementTree as ET
from itertools import product
from pathlib import Path

import pygame
import pytest

from goblinwood.content.game import shipped
from goblinwood.engine.cells import BY_CLASS

TILESETS = Path(__file__).parents[2] / "maps" / "tilesets"
TILE = 16
# Clockwise from the top. A corner counts only between two filled sides; Tiled cannot store a lone tile.
NEIGHBOURHOODS = {
    around
    for around in product((0, 1), repeat=8)
    if any(around) and all(around[i] <= around[i - 1] * around[(i + 1) % 8] for i in (1, 3, 5, 7))
}

REGIONS = list(shipped().manifest.regions)
pytestmark = pytest.mark.parametrize("region", REGIONS)


def tileset(name):
    return ET.parse(TILESETS / f"{name}.tsx").getroot()


def classes(region):
    return {int(tile.get("id")): tile.get("type") for tile in tileset(region).iter("tile")}


def brush(region, name):
    tiles = tileset(region).findall(f"wangsets/wangset[@name='{name}']/wangtile")
    return {int(tile.get("tileid")): tuple(map(int, tile.get("wangid").split(","))) for tile in tiles}


def pictures(region, numbers):
    root = tileset(region)
    atlas = pygame.image.load(TILESETS / root.find("image").get("source"))
    places = (divmod(number, int(root.get("columns"))) for number in numbers)
    return [atlas.subsurface(column * TILE, row * TILE, TILE, TILE) for row, column in places]


@pytest.mark.parametrize("name", ["Ground", "False ground", "Back wall"])
def test_a_brush_has_a_tile_for_every_neighbourhood(region, name):
    assert set(brush(region, name).values()) == NEIGHBOURHOODS


def test_the_platform_brush_has_both_ends_and_a_middle(region):
    sides = {(around[6], around[2]) for around in brush(region, "Platform").values()}
    assert sides == {(0, 1), (1, 1), (1, 0)}


@pytest.mark.parametrize(
    ("name", "meaning"),
    [("Ground", "Solid"), ("Platform", "Platform"), ("False ground", None), ("Back wall", None)],
)
def test_a_brush_paints_one_meaning(region, name, meaning):
    meanings = classes(region)
    assert {meanings.get(number) for number in brush(region, name)} == {meaning}


def test_every_meaning_has_a_tile(region):
    assert set(classes(region).values()) - {None} == set(BY_CLASS) - {"Shadow"}  # It has a template.


def test_a_map_means_the_same_with_another_regions_tileset(region):
    other = REGIONS[REGIONS.index(region) - 1]
    assert classes(region) == classes(other)
    assert brush(region, "Ground") == brush(other, "Ground")


def test_every_floor_has_the_same_unbroken_bright_edge(region):
    floors = [
        n for name in ("Ground", "Platform") for n, around in brush(region, name).items() if not around[0]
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
