"""The cards under which the inspector still works."""

import pygame

from goblinwood.app.scenes import interruptions


class Away(interruptions.Away):
    """The inspector stays in view, for someone who edits a monster in the next window."""

    @property
    def footer(self) -> int:
        return self.app.scenes[0].footer

    def press(self, key: str) -> None:
        app = self.app
        if app.keyboard.tool(key) in ("inspect", "select"):
            app.scenes[0].press(key)
        elif app.options.debug and app.keyboard.tool(key):
            app.pop()
            app.scenes[0].press(key)
        else:
            super().press(key)

    def draw_fine(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        self.app.scenes[0].draw_fine(screen, area)


class Banner(interruptions.Banner):
    """The player can go back from a death, to see how it came about."""

    @property
    def footer(self) -> int:
        return self.app.scenes[0].footer

    def press(self, key: str) -> None:
        if self.app.keyboard.tool(key) in ("inspect", "go_back"):
            self.app.scenes[0].press(key)
        else:
            super().press(key)

    def draw_fine(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        self.app.scenes[0].draw_fine(screen, area)
