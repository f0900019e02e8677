"""The window: the game's picture, enlarged with sharp pixels and centred."""

import math
import os
import sys
from collections.abc import Callable

import pygame

from goblinwood.app.presenting import presenter_for
from goblinwood.files import UserError
from goblinwood.view.camera import SIZE

DESKTOP_SHARE = 0.85  # Of the screen, at most, for a window whose scale the player has not chosen.
FINEST_SCALE = 5  # The inspector is drawn no larger than this, and is then stretched.
_UNSEEN_DRIVERS = ("dummy", "offscreen")
_SIGNS_OF_A_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
_NO_DISPLAY = "There is no display to open a window on. `simulate MAP` runs a map without one."

DrawFine = Callable[[pygame.Surface, pygame.Rect], None]


def open_display() -> bool:
    """Start SDL's video. Returns whether anyone can see it."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not (chosen or any(map(os.environ.get, _SIGNS_OF_A_SCREEN))):
        raise UserError(_NO_DISPLAY)  # Were SDL to look for one, Wayland's library would complain as well.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows blurs it at 125%.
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
        self._window = pygame.Window("Goblinwood", _size(scale), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SIZE
        self._presenter = presenter_for(self._window)
        self.canvas, self._fine = pygame.Surface(SIZE).convert(), pygame.Surface((0, 0))
        self._shown = self.canvas, self.canvas.get_rect()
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

    @property
    def waits_for_screen(self) -> bool:
        return self._presenter.waits_for_screen

    def picture_area(self, fill: bool) -> pygame.Rect:
        whole = pygame.Rect((0, 0), self._presenter.size)
        room = max(1, min(whole.w / SIZE[0], whole.h / SIZE[1]))
        scale = room if fill else int(room)
        size = round(SIZE[0] * scale), round(SIZE[1] * scale)
        return pygame.Rect((0, 0), size).move_to(center=whole.center).clip(whole)

    def show(self, fill: bool, draw_fine: DrawFine | None = None) -> None:
        """`draw_fine` is given the canvas enlarged, to draw on in smaller pixels than the game's."""
        picture, area = self.canvas, self.picture_area(fill)
        if draw_fine:
            coarseness = math.ceil(area.width / SIZE[0] / FINEST_SCALE)
            size = area.width // coarseness, area.height // coarseness
            if self._fine.size != size:
                self._fine = pygame.Surface(size).convert()
            picture = pygame.transform.scale(self.canvas, size, self._fine)
            draw_fine(picture, picture.get_rect())
        self._shown = picture, area
        self.show_again()

    def show_again(self) -> None:
        """For a frame in which nothing has moved."""
        self._presenter.show(*self._shown)

    def close(self) -> None:
        del self._presenter  # A renderer must go before its window.
        self._window.destroy()


def _size(scale: int) -> tuple[int, int]:
    scale = min(scale, largest_scale()) or largest_scale(DESKTOP_SHARE)
    return SIZE[0] * scale, SIZE[1] * scale
