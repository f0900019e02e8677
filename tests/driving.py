"""Drives the real scenes with key events, over maps that are drawn in text and saved as Tiled files."""

import os
from xml.sax.saxutils import quoteattr

import pygame

from goblinwood.actors.hero.buttons import BY_NAME
from goblinwood.app.input import keys
from goblinwood.app.shell import App
from goblinwood.app.ui.wipe import HALF_TICKS
from goblinwood.engine.cells import BY_CLASS
from scenes import level_from


def write_map(path, text, *, title="", region="forest", next="", **properties):
    level = level_from(text, **properties)
    width, height = level.size
    names = {bit: name for name, bit in BY_CLASS.items()}
    objects = [
        f'<object id="{thing.id}" type="{thing.kind}" x="{thing.x}" y="{thing.y}">'
        f"{_properties(thing.properties)}<point/></object>"
        for thing in level.placements
    ] + [
        f'<object id="{1000 + at}" type="{names[cell]}" x="{at % width * 16}" y="{at // width * 16}" '
        'width="16" height="16"/>'
        for at, cell in enumerate(level.cells)
        if cell
    ]
    return save(
        path,
        f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">'
        f"{_properties({'title': title, 'region': region, 'next': next})}"
        f'<objectgroup id="1" name="things">{"".join(objects)}</objectgroup></map>',
    )


def save(path, text):
    """Write a file as an editor would some seconds later, however coarse the disk's clock is."""
    later = path.stat().st_mtime + 5 if path.exists() else None
    path.write_text(text, encoding="utf-8")
    if later:
        os.utime(path, (later, later))
    return path


def _properties(values):
    """None leaves a property out, and so unpins a stat."""
    values = {name: value for name, value in values.items() if value is not None}
    lines = [f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in values.items()]
    return f"<properties>{''.join(lines)}</properties>"


class Driver:
    """Someone at the keyboard of a freshly opened window."""

    def __init__(self, app=None):
        pygame.display.init()
        pygame.event.clear()
        self.app = app or App()
        self.app.apply_settings()
        self._held = set()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def world(self):
        return self.app.scenes[0].world

    def hold(self, *names):
        """Have exactly these keys down. The events carry no key code, as under an input method."""
        for kind, changed in ((pygame.KEYUP, self._held - {*names}), (pygame.KEYDOWN, {*names} - self._held)):
            for name in sorted(changed):
                pygame.event.post(pygame.Event(kind, scancode=keys.SCANCODES[name], key=0))
        self._held = {*names}
        return self

    def hold_buttons(self, buttons):
        return self.hold(*(self.app.settings.keys[name][0] for name, bit in BY_NAME.items() if buttons & bit))

    def wait(self, ticks):
        for _ in range(ticks):
            self.app.advance(1)
        return self

    def tap(self, *names):
        for name in names:
            self.hold(name).hold().wait(1)
        return self

    def until(self, condition, seconds=10):
        """Wait for a scene, by its class's name, or for a function to come true. Then draw a frame."""
        for _ in range(seconds * 60):
            if self.showing == condition if isinstance(condition, str) else condition():
                self.app.draw()
                return self
            self.wait(1)
        raise AssertionError(f"{condition} never came; {self.showing} is showing")

    def point_at(self, label):
        self.wait(getattr(self.scene, "deaf_ticks", 0))
        for _ in self.scene.menu.rows:
            if self.scene.menu.row.label == label:
                self.app.draw()
                return self
            self.tap("DOWN")
        raise AssertionError(f"{self.showing} has no {label}")

    def choose(self, label):
        return self.point_at(label).go("RETURN")

    def new_game(self):
        """In the first slot, at the usual difficulty, whatever it erases."""
        self.choose("New game")
        if self.showing == "SlotCard":
            self.choose("Slot 1").choose("Erase it and begin")
        return self.until("DifficultyCard").go("RETURN")

    def go(self, key):
        """Tap a key, and wait for any wipe that it starts to close."""
        self.tap(key)
        return self.wait(HALF_TICKS - 1 if self.app.leaving else 0)
