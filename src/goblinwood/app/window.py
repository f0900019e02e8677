"""The window: the game's picture, enlarged with sharp pixels and centred."""

import os
import sys

import pygame

from goblinwood.files import UserError
from goblinwood.view.camera import SIZE
from goblinwood.view.colours import INK

DESKTOP_SHARE = 0.85  # Of the screen, at most, for a window whose scale the player has not chosen.
_UNSEEN_DRIVERS = ("dummy", "offscreen")
_SIGNS_OF_A_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
_NO_DISPLAY = "There is no display to open a window on. `simulate MAP` runs a map without one."


def open_display() -> bool:
    """Start SDL's video. Returns whether anyone can see it."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not (chosen or any(map(os.environ.get, _SIGNS_OF_A_SCREEN))):
        raise UserError(_NO_DISPLAY)  # Were SDL to look for one, Wayland's library would complain as well.
    try:
        pygame.display.init()
        seen = pygame.display.get_driver() not in _UNSEEN_DRIVERS
    except pygame.error as error:
        if chosen:
            raise UserError(f"Cannot open a window with SDL_VIDEODRIVER={chosen}: {error}.") from None
        seen = False
    if not seen and not chosen:  # With no display, SDL falls back to drawing for nobody.
        raise UserError(_NO_DISPLAY)
    return seen


def largest_scale(share: float = 1) -> int:
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(1, int(min(width / SIZE[0], height / SIZE[1]) * share))


class Window:
    def __init__(self, scale: int, full_screen: bool) -> None:
        self._scale = scale
        self._full_screen = False
        if pygame.display.get_driver() == "x11":
            # X takes the finished picture as it is. SDL would load all of OpenGL only to copy it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window("Goblinwood", _size(scale), resizable=True)
        self._window.minimum_size = SIZE
        self._window.get_surface()  # Also sets the pixel format that images are converted to.
        self.canvas = pygame.Surface(SIZE).convert()
        self.set_shape(scale, full_screen)
        pygame.key.stop_text_input()  # An input method would swallow the letter keys.

    def set_title(self, title: str) -> None:
        self._window.title = "".join(filter(str.isprintable, title))

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def set_shape(self, scale: int, full_screen: bool) -> None:
        """A size that the player dragged the window to is kept until the scale changes."""
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            pygame.mouse.set_visible(not full_screen)
            if full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        if scale != self._scale and not full_screen:
            self._scale = scale
            self._window.size = _size(scale)
            self._window.position = pygame.WINDOWPOS_CENTERED

    def enlarge(self, fill: bool) -> tuple[pygame.Surface, pygame.Rect]:
        """Put the canvas on the window's surface. Returns that surface, and where the picture is on it."""
        screen = self._window.get_surface()
        whole = screen.get_rect()
        room = max(1, min(whole.w / SIZE[0], whole.h / SIZE[1]))
        scale = room if fill else int(room)
        size = round(SIZE[0] * scale), round(SIZE[1] * scale)
        area = pygame.Rect((0, 0), size).move_to(center=whole.center).clip(whole)
        if area != whole:
            screen.fill(INK)
        pygame.transform.scale(self.canvas, area.size, screen.subsurface(area))
        return screen, area

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _size(scale: int) -> tuple[int, int]:
    scale = min(scale, largest_scale()) or largest_scale(DESKTOP_SHARE)
    return SIZE[0] * scale, SIZE[1] * scale
