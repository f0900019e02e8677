import pygame
import pytest

from goblinwood.view import sheets
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from scenes import Scene


class Show(Scene):
    """A scene with a stage that follows it."""

    def __init__(self, text, *, options=None, **scene_options):
        super().__init__(text, **scene_options)
        self.stage = Stage(self, options or Options())
        self.views = []
        self._canvas = pygame.Surface(SIZE)

    def step(self, buttons=0):
        events = super().step(buttons)
        self.stage.update(events)
        self.views.append(self.stage.camera.view)
        return events

    def picture(self):
        self.stage.draw(self._canvas)
        return self._canvas.copy()

    def pixels(self, **options):
        """The picture with some options changed."""
        usual = self.stage.options
        self.stage.options = Options(**vars(usual) | options)
        picture, self.stage.options = self.picture(), usual
        return pygame.image.tobytes(picture, "RGB")

    def tag_of(self, kind):
        """The sheet and tag of the frame that is on show."""
        actor = self.the(kind)
        frame = self.stage.figures[actor.id].animator.frame()
        found = ((name, sheets.find(name)) for name in actor.sprites)
        clips = ((name, *item) for name, sheet in found if sheet for item in sheet.clips.items())
        return next(f"{name}:{tag}" for name, tag, clip in clips if frame in clip.frames)


@pytest.fixture
def show():
    return Show
