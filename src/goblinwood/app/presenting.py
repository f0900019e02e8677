"""Two ways to get a picture onto the window: by the graphics card, in step with the screen, or by hand."""

import os
import sys
from pathlib import Path
from typing import Protocol

import pygame
from pygame._sdl2.video import Renderer, Texture

from goblinwood.view.colours import INK

_GRAPHICS_CARDS = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")


class Presenter(Protocol):
    waits_for_screen: bool  # `show` returns as the screen begins a new frame.

    @property
    def size(self) -> tuple[int, int]:
        """In the screen's own pixels."""

    def show(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        """Stretch a picture over an area, with a border round it."""


class BySoftware:
    waits_for_screen = False

    def __init__(self, window: pygame.Window) -> None:
        if pygame.display.get_driver() == "x11":
            # X takes the finished picture as it is. SDL would load all of OpenGL only to copy it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = window
        window.get_surface()  # Also sets the pixel format that images are converted to.

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().size

    def show(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        screen = self._window.get_surface()
        if area.size != screen.size:
            for border in _borders(screen.get_rect(), area):
                screen.fill(INK, border)
        if picture.size == area.size:
            screen.blit(picture, area)
        else:
            pygame.transform.scale(picture, area.size, screen.subsurface(area))
        self._window.flip()


class ByCard:
    waits_for_screen = True

    def __init__(self, window: pygame.Window) -> None:
        self._renderer = Renderer(window, accelerated=1, vsync=True)
        self._renderer.draw_color = pygame.Color(INK)
        self._texture: Texture | None = None
        # A window with a renderer has no surface, and pygame converts images to the format of the first.
        unseen = pygame.Window(size=(1, 1), hidden=True)
        unseen.get_surface()
        unseen.destroy()

    @property
    def size(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def show(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        if not self._texture or self._texture.get_rect().size != picture.size:
            self._texture = Texture(self._renderer, picture.size, streaming=True)
        self._texture.update(picture)
        self._renderer.clear()
        self._texture.draw(dstrect=area)
        self._renderer.present()


def presenter_for(window: pygame.Window) -> Presenter:
    if _may_have_card():
        try:
            return ByCard(window)
        except RuntimeError:  # Both of pygame's errors are.
            pass
    return BySoftware(window)


def _may_have_card() -> bool:
    """With no card, Linux still offers an "accelerated" renderer, which is slower than our own scaling."""
    if chosen := os.environ.get("SDL_RENDER_DRIVER"):
        return chosen != "software"
    if pygame.display.get_driver() == "dummy":  # Direct3D would be tried on a window that is not there.
        return False
    return sys.platform != "linux" or any(Path(device).exists() for device in _GRAPHICS_CARDS)


def _borders(whole: pygame.Rect, area: pygame.Rect) -> list[tuple[int, int, int, int]]:
    return [
        (0, 0, whole.width, area.top),
        (0, area.bottom, whole.width, whole.height - area.bottom),
        (0, area.top, area.left, area.height),
        (area.right, area.top, whole.width - area.right, area.height),
    ]
