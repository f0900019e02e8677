import json
import shutil
from dataclasses import replace

import pygame
import pytest

from goblinwood.content.game import shipped
from goblinwood.files import DATA, SPRITES, UserError
from goblinwood.view.tiles.backdrop import Backdrop
from goblinwood.view.tiles.backdrops import backdrop_for
from goblinwood.view.tiles.parallax import STRIP, Strips

SCREEN = (480, 270)
LEVEL = (4160, 1120)
FOLDER = SPRITES / "backdrops"
REGIONS = sorted({region.backdrop for region in shipped().manifest.regions.values()})
every_region = pytest.mark.parametrize("region", REGIONS)
BACKDROPS = sorted(path.name for path in FOLDER.iterdir())
PEACEFUL = ("village", "sunrise", "sundown", "marsh_morning", "forest_morning")
PEACEFUL += tuple(name for name in BACKDROPS if name.startswith("summit"))
every_backdrop = pytest.mark.parametrize("region", BACKDROPS)


def picture(scene, left, top, tick=0, under="black"):
    surface = pygame.Surface(SCREEN)
    surface.fill(under)
    scene.draw(surface, left, top, tick)
    scene.draw_front(surface, left, top, tick)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def whole(strips):
    image = pygame.Surface((strips.width, strips.height), pygame.SRCALPHA)
    strips.draw(image, 0, 0)
    return image


def mismatch(surface, one, other):
    """In how many rows two columns differ."""
    return sum(surface.get_at((one, y)) != surface.get_at((other, y)) for y in range(surface.get_height()))


@pytest.fixture
def forest_copy(tmp_path, monkeypatch):
    shutil.copytree(FOLDER / "forest", tmp_path / "forest")
    monkeypatch.setitem(globals(), "FOLDER", tmp_path)
    return tmp_path / "forest"


@every_region
@pytest.mark.parametrize("size", [(160, 96), LEVEL, (64_000, 16_000)])
def test_a_backdrop_covers_the_screen_wherever_the_camera_is(region, size):
    scene = Backdrop(FOLDER / region / "backdrop.json", size)
    for left, top, tick in [(-160, -90, 0), (size[0] // 2, size[1] // 2, 777), (*size, 10**7)]:
        on_black, on_white = (picture(scene, left, top, tick, under) for under in ("black", "white"))
        assert pixels(on_black) == pixels(on_white)


@every_region
def test_each_moving_layer_joins_its_next_repeat_without_a_seam(region):
    moving = [layer for layer in Backdrop(FOLDER / region / "backdrop.json", LEVEL).layers if layer.scroll]
    joined = [whole(layer.frames[0]) for layer in moving if layer.frames[0].width == layer.period]
    assert joined
    for frame in joined:
        frame = pygame.image.frombytes(pixels(frame), frame.get_size(), "RGB")
        beside_the_join = [*range(24), *range(frame.get_width() - 25, frame.get_width() - 1)]
        roughest = max(mismatch(frame, x, x + 1) for x in beside_the_join)
        assert mismatch(frame, frame.get_width() - 1, 0) <= roughest


@every_backdrop
def test_no_layer_shows_its_cut_edge_at_the_foot_or_the_top_of_a_level(region):
    for layer in Backdrop(FOLDER / region / "backdrop.json", LEVEL).layers:
        frame = whole(layer.frames[0])
        painted = pygame.mask.from_surface(frame)
        first, last = (
            sum(painted.get_at((x, y)) for x in range(frame.get_width())) for y in (0, frame.get_height() - 1)
        )
        if not layer.light and first > layer.period / 4:
            assert layer.top + layer.rise <= 0
        if not layer.light and last > layer.period / 4:
            assert layer.top + frame.get_height() - layer.rise >= SCREEN[1]


@every_region
def test_the_picture_depends_on_the_camera_and_the_tick_alone(region):
    scene = Backdrop(FOLDER / region / "backdrop.json", LEVEL)
    first = pixels(picture(scene, 900, 400, 60))
    for moved in [(960, 400, 60), (900, 200, 60), (900, 400, 120)]:
        assert pixels(picture(scene, *moved)) != first
    assert pixels(picture(scene, 900, 400, 60)) == first
    assert pixels(picture(Backdrop(FOLDER / region / "backdrop.json", LEVEL), 900, 400, 60)) == first


@every_region
def test_what_is_left_undrawn_behind_a_solid_layer_could_not_have_been_seen(region):
    thrifty, lavish = (
        Backdrop(FOLDER / region / "backdrop.json", LEVEL),
        Backdrop(FOLDER / region / "backdrop.json", LEVEL),
    )
    lavish.layers = [replace(layer, solid_from=None) for layer in lavish.layers]
    for place in [(0, 0), (1500, 400), (3300, 850)]:
        assert pixels(picture(thrifty, *place)) == pixels(picture(lavish, *place))


@pytest.mark.parametrize("region", [name for name in BACKDROPS if name not in PEACEFUL])
def test_it_is_dark_behind_the_fighting(region):
    scene = Backdrop(FOLDER / region / "backdrop.json", LEVEL)
    for left in range(0, LEVEL[0], 800):
        for top in (0, LEVEL[1] - SCREEN[1]):
            colour = pygame.transform.average_color(picture(scene, left, top), (120, 160, 240, 60))
            assert pygame.Color(colour).grayscale().r < 85


@every_backdrop
def test_sources_are_the_files_of_the_region(region):
    assert sorted(Backdrop(FOLDER / region / "backdrop.json", LEVEL).sources) == sorted(
        (FOLDER / region).iterdir()
    )


@pytest.mark.parametrize("name", ["backdrop.json", "ruins.png"])
def test_a_half_written_file_is_named(forest_copy, name):
    path = forest_copy / name
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(UserError, match=name):
        Backdrop(FOLDER / "forest" / "backdrop.json", LEVEL)


@pytest.mark.parametrize("mistake", [{"period": 0}, {"frames": 0}, {"scroll": "fast"}, {"scrol": 1}])
def test_a_bad_field_is_refused_on_loading_and_not_in_play(forest_copy, mistake):
    path = forest_copy / "backdrop.json"
    manifest = json.loads(path.read_bytes())
    manifest["layers"][2] |= mistake
    path.write_text(json.dumps(manifest))
    with pytest.raises(UserError, match=r"backdrop\.json"):
        Backdrop(FOLDER / "forest" / "backdrop.json", LEVEL)


def test_rooms_of_different_sizes_share_a_backdrops_pictures_and_each_keeps_its_own_height():
    file = "sprites/backdrops/forest/backdrop.json"
    tall, low = (backdrop_for(shipped(), file, (900, height)) for height in (2000, 700))
    assert low.layers[0].frames[0] is tall.layers[0].frames[0]

    def shown(backdrop):
        backdrop.draw(screen := pygame.Surface((480, 270)), 0, 400, 0)
        return pygame.image.tobytes(screen, "RGB")

    assert shown(low) == shown(Backdrop(DATA / file, (900, 700))) != shown(tall)


@pytest.mark.parametrize("x", [-700, -STRIP - 1, -STRIP, -1, 0, 223, 224, 479, 480])
def test_a_picture_in_strips_is_drawn_as_it_would_be_whole(x):
    image = pygame.image.load(FOLDER / "forest" / "ruins.png").subsurface(0, 0, 700, 150).copy()
    image.fill((0, 0, 0, 0), (STRIP, 0, STRIP, 150))  # One strip is empty.
    image.fill("red", (0, 140, STRIP, 10))
    image.fill("blue", (2 * STRIP, 0, 188, 10))
    as_whole, in_strips = pygame.Surface(SCREEN), pygame.Surface(SCREEN)
    as_whole.blit(image, (x, 20))
    Strips(image).draw(in_strips, x, 20)
    assert pixels(in_strips) == pixels(as_whole)


@pytest.mark.parametrize("fault", [{}, {"period": 600}, {"top": -100}, {"top": 30}, {"light": True}])
def test_the_last_frame_never_shows_through_a_layer_that_is_said_to_be_solid(tmp_path, fault):
    sky = pygame.Surface(SCREEN, pygame.SRCALPHA)
    sky.fill("blue", (0, 0, 400, 270))
    pygame.image.save(sky, tmp_path / "sky.png")
    layer = {"image": "sky.png", "solid_from": 0, "scroll": 1} | fault
    (tmp_path / "backdrop.json").write_text(json.dumps({"layers": [layer]}))
    scene = Backdrop(tmp_path / "backdrop.json", LEVEL)
    assert pixels(picture(scene, 200, 0, under="black")) == pixels(picture(scene, 200, 0, under="white"))
