"""A gamepad that is not there: SDL's own virtual one, reached through the SDL that pygame has loaded."""

import ctypes
from pathlib import Path

import pygame

from goblinwood.app.input import pads

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15
CODES = {key.removeprefix("PAD_"): code for code, key in pads.BUTTONS.items()}


def sdl():
    folder = Path(pygame.__file__).parent
    files = [*folder.parent.glob("pygame*.libs/libSDL2-2*"), *folder.glob(".dylibs/libSDL2-2*")]
    library = ctypes.CDLL(str(next(iter([*files, *folder.glob("SDL2.dll")]), "libSDL2-2.0.so.0")))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, driver):
        self._driver, self._sdl = driver, sdl()
        driver.wait(1)
        self._index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        for trigger in pads.TRIGGERS:
            self._set_axis(trigger, -1)
        driver.wait(2)

    def hold(self, *names):
        for name, code in CODES.items():
            self._sdl.SDL_JoystickSetVirtualButton(self._stick, code, name in names)
        return self._driver.wait(1)

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold()
        return self._driver

    def lean(self, x, y):
        self._set_axis(pygame.CONTROLLER_AXIS_LEFTX, x)
        self._set_axis(pygame.CONTROLLER_AXIS_LEFTY, y)
        return self._driver.wait(1)

    def squeeze(self, share):
        self._set_axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 2 * share - 1)
        return self._driver.wait(1)

    def choose(self, label):
        for _ in self._driver.scene.menu.rows:
            if self._driver.scene.menu.row.label.startswith(label):
                return self.tap("A")
            self.tap("DOWN")
        raise AssertionError(f"there is no {label}")

    def unplug(self):
        if self._stick:
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._sdl.SDL_JoystickClose(self._stick)
            self._stick = None
        return self._driver

    def _set_axis(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(round(share * pads.FULL)))
