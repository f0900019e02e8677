"""Layers as play draws them. Still pictures are held to Tiled's in workshop/test_render.py."""

from base64 import b64encode

import pygame
import pytest

from goblinwood.authoring.render import picture
from goblinwood.level.load import load
from goblinwood.view.tiles import tilemap
from goblinwood.view.tiles.tilemap import TileMap
from tiled_maps import (
    ARROW,
    CASES,
    FLIP_X,
    KINDS,
    PLANT,
    PLATFORM,
    PLAYER,
    RETURN,
    TILES,
    TILESETS,
    TRANSPOSE,
    WALL,
    largest_difference,
    layer,
    loaded,
    objects,
    thing,
)

SKY = (1, 2, 3)
SHEET = pygame.image.load(TILESETS / "tiles.png")
TREE = f'<image source="{TILESETS / "tree.png"}"/>'
BLINKING = (
    f'<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{TILESETS / "tiles.png"}"/>'
    '<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="7" duration="300"/></animation>'
    "</tile></tileset>"
)


def tile(gid):
    row, column = divmod(gid - 1, 4)
    return SHEET.subsurface(column * 16, row * 16, 16, 16)


def on_sky(size, *pictures):
    surface = pygame.Surface(size)
    surface.fill(SKY)
    surface.blits(pictures)
    return surface


def shot(level, left=0, top=0, ms=0, size=(16, 16), side="draw_back"):
    surface = on_sky(size)
    getattr(TileMap(level), side)(surface, left, top, ms)
    return surface


def looks_like(surface, *pictures):
    return largest_difference(surface, on_sky(surface.size, *pictures)) <= 3


@pytest.mark.parametrize(("ms", "gid"), [(0, WALL), (99, WALL), (100, ARROW), (399, ARROW), (400, WALL)])
def test_a_flipped_animated_tile_plays_its_frames_flipped(tmp_path, ms, gid):
    level = loaded(tmp_path, layer([1 | FLIP_X]), tilesets=BLINKING)
    assert looks_like(shot(level, ms=ms), (pygame.transform.flip(tile(gid), True, False), (0, 0)))


def test_an_animated_tile_stays_between_the_layers_around_it(tmp_path):
    level = loaded(tmp_path, layer([PLATFORM]), layer([1]), layer([PLANT]), tilesets=BLINKING)
    assert looks_like(shot(level, ms=100), *((tile(gid), (0, 0)) for gid in (PLATFORM, ARROW, PLANT)))


def test_a_translucent_animated_tile_across_two_chunks_is_drawn_once(tmp_path):
    straddling = layer([1], offsetx=tilemap.CHUNK_WIDTH - 8, opacity=0.5)
    faint = tile(WALL).copy()
    faint.set_alpha(128)
    level = loaded(tmp_path, straddling, tilesets=BLINKING)
    assert looks_like(shot(level, left=tilemap.CHUNK_WIDTH - 8), (faint, (0, 0)))


@pytest.mark.parametrize(("left", "top"), [(0, 0), (-20, -9), (250, 245), (141, 300)])
def test_any_view_is_a_window_on_the_whole_picture(tmp_path, left, top):
    trees = TILES + f'<tileset firstgid="20" source="{TILESETS / "tree.tsx"}"/>'
    rows = [[(0, 20, ARROW, 0, 20 | TRANSPOSE, 0, 0)[(x * y + x) % 7] for x in range(24)] for y in range(24)]
    level = loaded(tmp_path, layer(*rows), size=(24, 24), tilesets=trees)
    whole = on_sky((480, 480), (picture(level), (0, 0)))
    inside = pygame.Rect(left, top, 90, 60).clip((0, 0), level.pixel_size)
    seen = shot(level, left, top, size=(90, 60)).subsurface(inside.move(-left, -top))
    assert largest_difference(seen, whole.subsurface(inside)) <= 3


def test_layers_above_the_players_are_drawn_in_front(tmp_path):
    level = loaded(tmp_path, objects(thing("Exit", 0, 0)), layer([WALL]), objects(PLAYER), layer([PLANT]))
    assert looks_like(shot(level), (tile(WALL), (0, 0)))
    assert looks_like(shot(level, side="draw_front"), (tile(PLANT), (0, 0)))


def test_play_hides_return_tiles_and_actors_pictures_but_shows_scenery(tmp_path):
    things = (
        thing("", 0, 16, gid=10),
        thing("", 0, 16, gid=PLANT, id=2),
        thing("", 0, 16, gid=WALL, id=3, visible=0),
    )
    assert looks_like(shot(loaded(tmp_path, layer([RETURN]), objects(*things))), (tile(PLANT), (0, 0)))


def test_parallax_multiplies_through_groups_and_is_still_at_its_origin(tmp_path):
    far = f'<group parallaxx="0.5">{layer([ARROW], parallaxx=0.5, parallaxy=0)}</group>'
    level = loaded(tmp_path, far, parallaxoriginx=8, parallaxoriginy=8)
    assert looks_like(shot(level), (tile(ARROW), (0, 0)))
    assert looks_like(shot(level, left=16, top=500), (tile(ARROW), (-4, 0)))


def test_an_image_layer_repeats_for_ever_in_both_directions(tmp_path):
    level = loaded(tmp_path, f'<imagelayer repeatx="1" repeaty="1" offsetx="5">{TREE}</imagelayer>')
    tree = pygame.image.load(TILESETS / "tree.png")
    assert looks_like(shot(level, 5 - 32 * 900, 48 * 700, size=(64, 48)), (tree, (0, 0)), (tree, (32, 0)))


def test_a_tile_can_be_part_of_an_image(tmp_path):
    part = (
        f'<tile id="0" x="48" y="16" width="16" height="16"><image source="{TILESETS / "tiles.png"}"/></tile>'
    )
    level = loaded(tmp_path, layer([1]), tilesets=f'<tileset firstgid="1">{part}</tileset>')
    assert looks_like(shot(level), (tile(ARROW), (0, 0)))


def test_a_tileset_can_fit_its_tiles_to_the_grid_keeping_their_shape(tmp_path):
    fit = 'tilerendersize="grid" fillmode="preserve-aspect-fit"'
    fitted = f'<tileset firstgid="1" {fit}><tile id="0">{TREE}</tile></tileset>'
    level = loaded(tmp_path, layer([1]), tilesets=fitted, tilewidth=24, tileheight=24)
    small = pygame.transform.scale(pygame.image.load(TILESETS / "tree.png"), (16, 24))
    assert looks_like(shot(level, size=(24, 24)), (small, (4, 0)))


def test_only_chunks_in_view_are_baked_and_old_ones_are_let_go(tmp_path, monkeypatch):
    baked = []
    monkeypatch.setattr(tilemap.TilePieces, "within", lambda self, area: baked.append(area.x) or ())
    view, surface = TileMap(load(CASES / "same" / "layers-single.tmx", KINDS)), on_sky((16, 16))
    lefts = [chunk * tilemap.CHUNK_WIDTH for chunk in range(4)]
    for left in [0, 1, *lefts, lefts[-1], 0]:
        view.draw_back(surface, left, 0, 0)
    assert baked == [*lefts, 0]


def test_chunks_near_the_view_are_baked_in_spare_time_and_scrolling_then_bakes_none(monkeypatch):
    baked = []
    monkeypatch.setattr(tilemap.TilePieces, "within", lambda self, area: baked.append(area.topleft) or ())
    view, surface = TileMap(load(CASES / "same" / "layers-single.tmx", KINDS)), on_sky((240, 120))
    assert not view.bake_ahead()
    view.draw_back(surface, 0, 0, 0)
    while view.bake_ahead():
        pass
    assert len(baked) == 9
    for left, top in ((60, 60), (-60, -60)):
        view.draw_back(surface, left, top, 0)
    assert len(baked) == 9


@pytest.mark.parametrize("between", ["", objects(PLAYER)])
def test_see_through_layers_mix_as_if_each_were_drawn_in_turn(tmp_path, between):
    level = loaded(tmp_path, layer([WALL], opacity=0.2), between, layer([ARROW], opacity=0.4), size=(1, 1))
    lower, upper = tile(WALL).copy(), tile(ARROW).copy()
    lower.set_alpha(51)
    upper.set_alpha(102)
    played = shot(level)
    TileMap(level).draw_front(played, 0, 0, 0)
    for surface in (played, on_sky((16, 16), (picture(level), (0, 0)))):
        assert looks_like(surface, (lower, (0, 0)), (upper, (0, 0)))


@pytest.mark.parametrize("holder", ["{}", '<tile id="0">{}</tile>'])
def test_an_image_can_be_stored_inside_the_map(tmp_path, holder):
    text = b64encode((TILESETS / "tree.png").read_bytes()).decode()
    image = f'<image format="png"><data encoding="base64">\n {text}\n </data></image>'
    stored = f'<tileset firstgid="1" tilewidth="32" tileheight="48">{holder.format(image)}</tileset>'
    parts = layer([1], offsety=32), f'<imagelayer offsetx="32">{image}</imagelayer>'
    level, tree = loaded(tmp_path, *parts, tilesets=stored), pygame.image.load(TILESETS / "tree.png")
    assert looks_like(shot(level, size=(64, 48)), (tree, (0, 0)), (tree, (32, 0)))
    assert level.sources == (tmp_path / "map.tmx",)


def test_an_image_of_one_pixel_repeats_in_a_few_large_pieces(tmp_path):
    pygame.image.save(on_sky((1, 1)), tmp_path / "dot.png")
    level = loaded(tmp_path, '<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>')
    assert largest_difference(picture(level), on_sky(level.pixel_size)) == 0
    assert len(list(tilemap.ImagePieces(level.scenery.back[0]).within(pygame.Rect(0, 0, 480, 270)))) < 100
