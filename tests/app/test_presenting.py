"""The graphics card's way and the software's way put the same picture in the window."""

import sys

import pygame
import pytest

from goblinwood.app import presenting
from goblinwood.app.window import FINEST_SCALE, Window, open_display
from goblinwood.view.camera import SIZE


@pytest.fixture
def windows():
    open_display()
    opened = [pygame.Window(size=(70, 50)) for _ in range(2)]
    yield opened
    for each in opened:
        each.destroy()


def test_both_ways_show_the_same_sharp_pixels_and_border(windows, monkeypatch):
    real = presenting.Renderer
    monkeypatch.setattr(presenting, "Renderer", lambda window, **options: real(window, accelerated=0))
    card, software = presenting.ByCard(windows[0]), presenting.BySoftware(windows[1])
    picture = pygame.image.frombytes(bytes(range(0, 240, 2)), (8, 5), "RGB").convert()
    for each in card, software:
        each.show(picture, pygame.Rect(3, 5, 64, 40))
    shown = card._renderer.to_surface(), windows[1].get_surface()
    assert pygame.image.tobytes(shown[0], "RGB") == pygame.image.tobytes(shown[1], "RGB")
    assert shown[1].get_at((66, 44)) == picture.get_at((7, 4))


@pytest.mark.skipif(sys.platform == "win32", reason="SDL would go on to Direct3D, with no real window")
def test_where_no_renderer_is_accelerated_software_is_used(windows, monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "opengl")
    assert isinstance(presenting.presenter_for(windows[0]), presenting.BySoftware)


def test_on_a_very_large_screen_the_inspector_is_drawn_smaller_and_stretched(windows, monkeypatch):
    monkeypatch.setattr(presenting.BySoftware, "size", (3840, 2160))
    monkeypatch.setattr(presenting.BySoftware, "show", lambda self, picture, area: sizes.append(area.size))
    window, sizes = Window(1, False), []
    window.show(False, lambda picture, area: sizes.append(area.size))
    window.close()
    assert sizes == [(1920, 1080), (3840, 2160)] and sizes[0][0] <= FINEST_SCALE * SIZE[0]
