"""What a mood does to the picture of a level: a slab of dark ground, with a light pebble in one tile."""

from itertools import combinations

import pygame
import pytest

from goblinwood.check.art import review_art
from goblinwood.content.game import game_of, shipped
from goblinwood.files import SPRITES
from goblinwood.view import sheets
from goblinwood.view.stage import SIZE
from goblinwood.view.tiles.backdrop import Backdrop
from goblinwood.view.tiles.room import RoomScenery
from goblinwood.world import World
from tiled_maps import layer, objects, properties, thing, write_map

COLUMNS, ROWS, SKY = 30, 17, 4
DARK, PEBBLE = (20, 18, 40), (120, 120, 130)
CRUST, DEEP = pygame.Rect(0, 64, 480, 10), pygame.Rect(0, 96, 480, 170)
SECRET = pygame.Rect(160, 128, 96, 64)
TILESET = """<tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="rock.png" width="16" height="16"/></tileset>"""
BURIED = 'bedrock = "strata"\ninlays = ["fish", "urn"]'


@pytest.fixture
def slab(tmp_path):
    def make(mood, colour=DARK, secret=False):
        tile = pygame.Surface((16, 16))
        tile.fill(colour)
        tile.set_at((3, 3), PEBBLE)
        pygame.image.save(tile, tmp_path / "rock.png")
        (tmp_path / "game.toml").write_text(f"[moods.quarry]\n{mood}")
        hollow = SECRET if secret else pygame.Rect(160, 128, 0, 0)
        cells = [[pygame.Rect(x * 16, y * 16, 16, 16) for x in range(COLUMNS)] for y in range(ROWS)]
        real = [[int(cell.y >= SKY * 16 and not hollow.colliderect(cell)) for cell in row] for row in cells]
        false = [[int(hollow.colliderect(cell)) for cell in row] for row in cells]
        spans = [
            (0, 64, 480, 64),
            (0, 128, 160, 64),
            (hollow.right, 128, 480 - hollow.right, 64),
            (0, 192, 480, 80),
        ]
        solids = [thing("Solid", x, y, id=id, width=w, height=h) for id, (x, y, w, h) in enumerate(spans, 3)]
        things = objects(thing("Player", 8, 64), thing("Exit", 460, 64, id=2), *solids)
        parts = properties(mood="quarry"), layer(*real), things, layer(*false, name="False ground")
        path = write_map(tmp_path, *parts, size=(COLUMNS, ROWS), tilesets=TILESET)
        game = game_of(path, trust=True)
        sheets.look_in(game.folders)
        return game.load(path), game

    yield make
    sheets.look_in([])


def picture(level, game):
    scenery, surface = RoomScenery(World(level).room, game), pygame.Surface(SIZE)
    scenery.draw_back(surface, surface.get_rect(), 0, False)
    scenery.draw_front_tiles(surface, surface.get_rect(), 0)
    return surface


def pixels(surface, area):
    return pygame.image.tobytes(surface.subsurface(area), "RGB")


def count(surface, area, colour):
    return pygame.mask.from_threshold(surface.subsurface(area), colour, (1, 1, 1)).count()


@pytest.mark.parametrize("mood", BURIED.splitlines())
def test_things_are_buried_only_deep_down_and_behind_the_stones_of_the_tiles(slab, mood):
    plain, buried = picture(*slab("")), picture(*slab(mood))
    assert count(buried, DEEP, DARK) < count(plain, DEEP, DARK) - 300
    assert count(buried, DEEP, PEBBLE) == count(plain, DEEP, PEBBLE) > 0
    assert pixels(buried, CRUST) == pixels(plain, CRUST)


def test_false_ground_looks_just_like_real_ground(slab):
    assert pixels(picture(*slab(BURIED, secret=True)), DEEP) == pixels(picture(*slab(BURIED)), DEEP)


def test_light_ground_is_left_as_it_was_drawn(slab):
    sand = (200, 170, 110)
    assert pixels(picture(*slab(BURIED, sand)), DEEP) == pixels(picture(*slab("", sand)), DEEP)


def test_a_palette_swaps_only_the_colours_that_it_has(slab, tmp_path):
    rust, swaps = (50, 20, 10), pygame.Surface((1, 2))
    swaps.fill(rust)
    swaps.set_at((0, 0), DARK)
    (tmp_path / "sprites" / "palettes").mkdir(parents=True)
    pygame.image.save(swaps, tmp_path / "sprites" / "palettes" / "rust.png")
    plain, swapped = picture(*slab("")), picture(*slab('palette = "rust"'))
    assert count(swapped, DEEP, rust) == count(plain, DEEP, DARK) > 0
    assert count(swapped, DEEP, PEBBLE) == count(plain, DEEP, PEBBLE)


@pytest.mark.parametrize(("mood", "meant"), [('inlays = ["fsh"]', "fsh"), ('bedrock = "stata"', "stata")])
def test_check_names_a_tag_that_is_not_there_and_the_level_is_still_drawn(slab, mood, meant):
    level, game = slab(mood)
    (warning,) = review_art(level, game).warnings
    assert f"no tag {meant}" in warning.text
    assert pixels(picture(level, game), DEEP) == pixels(picture(*slab("")), DEEP)


def test_no_two_levels_of_the_campaign_share_a_backdrop():
    game = shipped()
    regions = [game.region_of(game.load(path)) for path in game.levels]
    assert [one.backdrop for one, other in combinations(regions, 2) if one.backdrop == other.backdrop] == []


@pytest.mark.parametrize("folder", sorted((SPRITES / "foregrounds").iterdir()), ids=lambda path: path.name)
def test_a_foreground_keeps_to_the_edges_of_the_screen(folder):
    for each in Backdrop(folder / "backdrop.json", SIZE).layers:
        assert each.top + each.frames[0].height + each.rise <= 45 or each.top - each.rise >= SIZE[1] - 45
