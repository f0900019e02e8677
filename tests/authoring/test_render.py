"""`render`, against pictures that Tiled drew."""

import shutil

import pygame
import pytest

from goblinwood.authoring import overlay as render_overlay
from goblinwood.authoring.render import render
from goblinwood.cli import main
from goblinwood.content.game import shipped
from goblinwood.files import UserError
from goblinwood.view import colours
from tiled_maps import (
    CASES,
    TILESETS,
    largest_difference,
    objects,
    thing,
    write_map,
)

REFERENCE = CASES / "reference.tmx"
DRAWN = [(path, path.with_suffix(".png")) for path in sorted((CASES / "drawn").glob("*.tmx"))]
SAME = [
    (path, CASES / "reference.png")
    for path in sorted((CASES / "same").glob("*.tm[xj]"))
    if not path.name.startswith(("objects-tile", "hp-from-tile"))  # These have tile objects as well.
]


def rendered(path, folder, **options):
    render(path, folder / "out.png", shipped(), **options)
    return pygame.image.load(folder / "out.png")


def colours_in(surface, *area):
    part = surface.subsurface(area)
    return {tuple(part.get_at((x, y)))[:3] for x in range(part.width) for y in range(part.height)}


@pytest.mark.parametrize(("path", "expected"), DRAWN + SAME, ids=lambda path: path.name)
def test_a_map_is_drawn_as_tiled_draws_it(path, expected, tmp_path):
    assert largest_difference(rendered(path, tmp_path), pygame.image.load(expected)) <= 3


def test_a_map_needs_no_player_even_for_the_overlay(tmp_path):
    assert (
        main(["render", str(CASES / "refused" / "no-player.tmx"), str(tmp_path / "a.png"), "--overlay"]) == 0
    )
    assert pygame.image.load(tmp_path / "a.png").size == (640, 240)


def test_the_overlay_shows_hazards_lanes_sight_and_where_the_bot_died(tmp_path):
    routes = [([(40, 100), (120, 100)], "exit"), ([(40, 60), (560, 60)], "dead")]
    picture = rendered(REFERENCE, tmp_path, overlay=True, routes=routes)
    assert colours.RED in colours_in(picture, 304, 208, 16, 1)
    assert render_overlay.LANE in colours_in(picture, 170, 206, 1, 4)
    assert render_overlay.LANE not in colours_in(picture, 130, 206, 1, 4)
    assert render_overlay.SIGHT in colours_in(picture, 210, 170, 20, 10)
    assert render_overlay.SIGHT not in colours_in(picture, 170, 170, 20, 10)
    assert render_overlay.ROUTE in colours_in(picture, 80, 100, 1, 1)
    assert colours.RED in colours_in(picture, 556, 52, 8, 8)


def test_the_overlay_marks_the_cell_of_a_warning(tmp_path):
    path = write_map(tmp_path, objects(thing("Gobiln", 408, 208)), size=(30, 15))
    assert render_overlay.WARNING in colours_in(rendered(path, tmp_path, overlay=True), 400, 200, 1, 1)


def test_a_picture_never_replaces_one_that_the_map_uses(tmp_path):
    shutil.copy(TILESETS / "tree.png", tmp_path / "out.png")
    with pytest.raises(UserError, match="already reads"):
        rendered(write_map(tmp_path, '<imagelayer><image source="out.png"/></imagelayer>'), tmp_path)


def test_a_picture_too_large_for_memory_is_refused(tmp_path):
    with pytest.raises(UserError, match="32000x32000 pixels"):
        rendered(write_map(tmp_path, size=(2000, 2000)), tmp_path)
