"""The loop, and what all scenes share: the window, the keys, the sound and the settings."""

import gc
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from goblinwood.app.input import keys
from goblinwood.app.input.pads import Pad, Pads
from goblinwood.app.pacer import Pacer, ScreenPacer, use_spare_time
from goblinwood.app.saves.settings import Settings
from goblinwood.app.saves.store import Store
from goblinwood.app.ui.notices import Notices
from goblinwood.app.ui.paint import LOGO_AT
from goblinwood.app.ui.wipe import Wipe
from goblinwood.app.window import Window
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.files import user_folder
from goblinwood.runs.watchdog import watchdog
from goblinwood.view.colours import GOLD, INK
from goblinwood.view.options import Options
from goblinwood.view.sheets import sheet
from goblinwood.view.text import widgets

if TYPE_CHECKING:
    from goblinwood.app.live.art import ArtReload
    from goblinwood.audio.player import Audio
    from goblinwood.runs.attempt import Attempt

ICON_SCALE = 4
TITLE_MENU = "the title screen"  # Among the cursors.


class Scene:
    """A screen, or a card laid over one. Only the top scene is given keys."""

    hushes = False  # The music is turned down while it is up.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0  # Ticks.

    @property
    def covered(self) -> bool:
        return self.app.scenes[-1] is not self

    @property
    def loading(self) -> bool:
        """Another thread is loading something for it, so the game must not be changed."""
        return False

    @property
    def footer(self) -> int:
        """Pixels at the foot of the canvas that notices keep clear of."""
        return 0

    def press(self, key: str) -> None:
        """A key went down."""
        if command := self.app.keyboard.command(key):
            self.obey(command)

    def obey(self, command: keys.Command) -> None:
        """A key that means something in a menu went down."""

    def drop(self, path: Path) -> None:
        """A file or a folder was dropped on the window."""
        self.app.warn("To open a game, drop its zip on the title screen.")

    def lose_focus(self) -> None:
        """The player went to another window, or his gamepad was unplugged."""

    def update(self) -> None:
        """Called once a tick, even under a card."""

    def draw(self, canvas: pygame.Surface) -> None:
        """Called once a frame for the screen, and then for the topmost card."""

    def prepare(self) -> bool:
        """Called in spare time: do a little work for later frames, and say whether there was any."""
        return False

    def draw_fine(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        """Draw the inspector, in small pixels. `area` is where the enlarged canvas lies."""


class App:
    def __init__(self) -> None:
        self.notices = Notices()
        self.settings_file = Store(user_folder(), "settings", Settings, self.warn)
        self.settings = self.settings_file.value
        self.window = Window(self.settings.scale, self.settings.full_screen)
        self.window.set_icon(pygame.transform.scale_by(widgets.icon("dagger"), ICON_SCALE))
        self.keyboard = keys.Keyboard(self.settings.keys, self.settings.pad)
        self.options = Options()
        self.menu_keys: dict[str, str] = {}  # For prompts: the label of the key for "accept", "back"...
        self.cursors: dict[str, str] = {}  # For each menu, the label of the row that it was left on.
        self.scenes: list[Scene] = []  # A screen, then the cards over it.
        self.attempt: Attempt | None = None  # What is being played, for a crash report.
        self.alongside: Callable[[], None] | None = None  # Called each tick, until the next screen.
        self.running = True
        self._wipe: Wipe | None = None
        self._labelled_for: Pad | None = None
        self._away = False  # The player is in another window.

    @cached_property
    def audio(self) -> "Audio":
        from goblinwood.audio.player import Audio  # Not needed for the first frame.

        return Audio()

    @cached_property
    def pads(self) -> Pads:
        return Pads()  # Looking for them takes time, so it waits for the first frame too.

    @cached_property
    def _art(self) -> "ArtReload":
        from goblinwood.app.live.art import ArtReload  # Nor is this.

        return ArtReload(self.notices)

    @property
    def leaving(self) -> bool:
        """A wipe is closing over the scene."""
        return self._wipe is not None and self._wipe.closing

    def show_first_frame(self, *, logo: bool) -> None:
        """It stays up while the rest of the game loads."""
        self.window.canvas.fill(INK)
        if logo:
            sheet("logo").first.at(0).draw(self.window.canvas, *LOGO_AT)
        self.window.show(self.settings.fill)

    def warn(self, text: str) -> None:
        self.notices.tell(text, GOLD)

    def apply_settings(self) -> None:
        settings, options = self.settings, self.options
        options.shake, options.flashes, options.cones = settings.shake, settings.flashes, settings.sight_cones
        self._label_keys()
        self.audio.set_volumes(settings.music / 100, settings.effects / 100)
        self.window.set_shape(settings.scale, settings.full_screen)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.apply_settings()
        self.settings_file.save()

    def show(self, scene: Scene) -> None:
        """Replace every scene, at once."""
        replacing = bool(self.scenes)
        self.scenes, self.alongside = [scene], None
        if replacing or self.attempt:  # The title at launch cannot wait for this, and has loaded little.
            gc.unfreeze()
            gc.collect()
        gc.freeze()  # What was just loaded is here to stay, so the collector need not walk it in a fight.
        self.keyboard.forget_presses(new_attempt=True)
        if self._away:
            scene.lose_focus()

    def wipe(self, midway: Callable[[], None]) -> None:
        """Call `midway` while the screen is covered."""
        self._wipe = Wipe(midway)

    def push(self, card: Scene) -> None:
        self.scenes.append(card)
        self.keyboard.forget_presses()

    def pop(self) -> None:
        self.scenes.pop()
        self.keyboard.forget_presses()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.audio.close()
        self.pads.close()
        self.window.close()
        gc.unfreeze()

    def run(self, stop: Callable[[], bool]) -> None:
        pacer = (ScreenPacer if self.window.waits_for_screen else Pacer)(TICKS_PER_SECOND)
        while self.running and not stop():
            self.advance(ticks := pacer.wait())
            if ticks:
                self.draw()
            else:
                self.window.show_again()
            if ticks <= 1:  # With more, the loop is behind.
                use_spare_time(self.scenes[0].prepare)

    def advance(self, ticks: int) -> None:
        for event in pygame.event.get():
            self._handle(event)
        self.pads.read_axes()
        self._follow_pads()
        for _ in range(ticks):
            if not self.running:
                return
            if key := self.keyboard.repeated():
                self._press(key)
            if wipe := self._wipe:
                wipe.update()
                if wipe.done:
                    self._wipe = None
            for scene in list(self.scenes):
                scene.age += 1
                with watchdog:
                    scene.update()
            if self.alongside:
                self.alongside()
            if self.attempt:
                self._art.update(self.attempt.world.game.folder)
            self.notices.update()
            self.audio.duck(any(scene.hushes for scene in self.scenes))

    def draw(self) -> None:
        canvas = self.window.canvas
        for scene in self.scenes[:1] + self.scenes[1:][-1:]:
            with watchdog:
                scene.draw(canvas)
        if self._wipe:
            self._wipe.draw(canvas)
        self.notices.draw(canvas, self.scenes[-1].footer)
        is_inspected = self.options.debug and not self._wipe
        self.window.show(self.settings.fill, self.scenes[-1].draw_fine if is_inspected else None)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._away = True
            self.keyboard.release_all()
            self.scenes[-1].lose_focus()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._away = False
        elif event.type == pygame.DROPFILE and not self.leaving:
            self.scenes[-1].drop(Path(event.file))
        elif event.type == pygame.KEYMAPCHANGED:
            self._label_keys()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and (key := keys.key_name(event.scancode)):
            if event.type == pygame.KEYDOWN:
                self.pads.in_use = None
            self._change(key, event.type == pygame.KEYDOWN)
        else:
            was_in_use = self.pads.in_use
            self.pads.handle(event)
            self._follow_pads()
            if was_in_use and not self.pads.in_use:
                self.warn("The gamepad is unplugged.")
                self._label_keys()
                self.scenes[-1].lose_focus()

    def _follow_pads(self) -> None:
        for key, is_down in self.pads.changes():
            self._change(key, is_down)

    def _change(self, key: str, is_down: bool) -> None:
        if not is_down:
            self.keyboard.release(key)
            return
        if self.pads.in_use is not self._labelled_for:
            self._label_keys()
        self.keyboard.press(key)
        self._press(key)

    def _press(self, key: str) -> None:
        if key == keys.FULL_SCREEN:
            self.change_setting("full_screen", not self.settings.full_screen)
        elif not self.leaving:
            self.scenes[-1].press(key)

    def _label_keys(self) -> None:
        """Prompts follow the device that was used last."""
        pad = self._labelled_for = self.pads.in_use
        self.options.key_names, self.menu_keys = self.keyboard.prompts(pad.device.name if pad else None)
