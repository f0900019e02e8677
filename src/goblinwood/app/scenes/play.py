"""A level being played: its attempts, the inspector's keys, and live reload."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from goblinwood.actors.events import Did, Event
from goblinwood.actors.hero.buttons import BY_NAME, JUMP
from goblinwood.actors.prop import Prop
from goblinwood.app.assists import assist
from goblinwood.app.input.keys import Command
from goblinwood.app.input.rumble import rumble_for
from goblinwood.app.live.places import Places
from goblinwood.app.reload import LiveReload
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.wardrobe import Wardrobe
from goblinwood.app.scenes.card import Card, Question
from goblinwood.app.scenes.going_back import GoingBack
from goblinwood.app.scenes.inspected import Away, Banner
from goblinwood.app.scenes.interruptions import Pause
from goblinwood.app.scenes.shop import Shop
from goblinwood.app.shell import TITLE_MENU, App, Scene
from goblinwood.app.tempo import Tempo
from goblinwood.app.ui.menu import Button
from goblinwood.content.game import Game
from goblinwood.engine.units import ticks
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Attempt, Edit, Plan
from goblinwood.runs.rewind import Rewind
from goblinwood.view import sheets
from goblinwood.view.inspector import Inspector
from goblinwood.view.stage import Stage
from goblinwood.world import Start, World

INSPECTOR_FOOTER = 10  # Pixels.
LINGER_TICKS = ticks(0.7)  # For the hero to fall or cheer before a card comes up.


class Mode(ABC):
    """What differs between the campaign and `play MAP`."""

    game: Game
    gauges = True  # The hearts, daggers and coins are shown.
    titled = True  # The map's title is shown as it begins.
    retries = True  # The pause menu offers to start again.

    @abstractmethod
    def plan(self, level: Level, start: Start) -> Plan:
        """How to make an attempt from `start`."""

    @abstractmethod
    def leave_row(self) -> Button:
        """The pause menu's way out."""

    @abstractmethod
    def finish(self, play: "Play", result: Result) -> Callable[[], Scene]:
        """Called on the tick of the exit. Returns what makes the card that follows it."""

    @abstractmethod
    def reloaded(self, play: "Play", level: Level) -> None:
        """Put a map that was saved in the old one's place; see `Play.carry_on`."""

    @abstractmethod
    def wardrobe(self, world: World) -> Wardrobe | None:
        """Called as he steps up to a shop. None keeps it shut."""

    def vet(self, game: Game) -> None:  # noqa: B027
        """Raise a UserError if the game could not go on with this game.toml."""

    def began(self, world: World) -> None:  # noqa: B027
        """Called with each attempt, and when one that has gone back takes a new course."""

    def pause_rows(self, play: "Play") -> list[Button]:
        """What it adds to the pause menu."""
        return []

    def draw(self, canvas: pygame.Surface) -> None:  # noqa: B027
        """Draw over the map, while no card or talk is up."""

    def watch(self, play: "Play", events: Sequence[Event]) -> None:  # noqa: B027
        """Called after each tick."""

    def tampering(self, cause: str) -> None:  # noqa: B027
        """Called before something other than the buttons changes the world."""

    def away(self, play: "Play") -> None:
        """Called when the window loses focus in the middle of an attempt."""
        play.pause()


class Play(Scene):
    def __init__(self, app: App, mode: Mode, level: Level, start: Start) -> None:
        super().__init__(app)
        sheets.forget("logo")  # It is large.
        self.level, self._mode = level, mode
        self._tempo, self._keeps_monsters = Tempo(), False
        self._tick_ms = 0.0
        self._begin(start, title=mode.titled)
        self._inspector = Inspector(self.stage)
        self._reload = LiveReload(mode.game, self, app.notices)

    @property
    def world(self) -> World:
        return self.attempt.world

    @property
    def footer(self) -> int:
        return INSPECTOR_FOOTER if self.app.options.debug else 0

    @property
    def _retracing(self) -> bool:
        """It has gone back, and is going over old ground. The app still has the whole attempt, to record."""
        return self.attempt is not self.app.attempt

    def retry(self) -> None:
        with self._reload.guarding():
            self._begin(self.world.resume)
        self.app.show(self)

    def restart(self) -> None:
        with self._reload.guarding():
            self._begin(Start(), title=True)
        self.app.show(self)

    def carry_on(self, level: Level, resume: Start, now: Start | None) -> None:
        """Change maps. The hero goes on from `now`, on the same spot of the Tiled canvas, if he can.

        If not, and after a death, he starts from `resume`.
        """
        places = Places.of(self.world, level, keep_monsters=self._keeps_monsters)
        was_over, self.level = self._card is not None, level
        if now and places:
            after_death = self._mode.plan(level, resume).start or resume
            self._begin(now, first=partial(places.put_back, after_death))
        else:
            self._begin(resume)
        if was_over:
            self.app.show(self)

    def swap(self, level: Level, *, keep_monsters: bool) -> None:
        self._mode.tampering("A reload")
        self._keeps_monsters = keep_monsters
        self._mode.reloaded(self, level)

    def restat(self, edit: Edit) -> None:
        self._edit("A reload", edit)

    def vet(self, game: Game) -> None:
        self._mode.vet(game)

    def pause(self) -> None:
        app, mode = self.app, self._mode
        again = [
            Button("Retry", lambda: app.wipe(self.retry), hint="From the last checkpoint."),
            Button("Restart level", self._ask_to_restart, hint="From the very beginning."),
        ]
        app.push(Pause(app, [*again * mode.retries, *mode.pause_rows(self)], mode.leave_row()))

    def press(self, key: str) -> None:
        options, keyboard = self.app.options, self.app.keyboard
        if keyboard.tool(key) == "inspect":
            options.debug = not options.debug
            self._tempo.frozen = self._tempo.slow = False
            self._take_over()
        elif options.debug and (tool := keyboard.tool(key)):
            self._inspect(tool)
        elif self.world.outcome != "exit" and (key == "ESCAPE" or keyboard.action(key) == "pause"):
            self.pause()
        elif keyboard.action(key) in BY_NAME:
            self._take_over()
        elif self.world.talk and keyboard.command(key) is Command.ACCEPT:  # Enter turns a page too.
            keyboard.tap(JUMP)
            self._take_over()

    def lose_focus(self) -> None:
        if self._card or self._tempo.frozen:
            return
        if self.app.options.debug and not (self.attempt.plan.bot or self.attempt.plan.script):
            self.app.push(Away(self.app))
        else:
            self._mode.away(self)

    def update(self) -> None:
        if isinstance(self.app.scenes[-1], GoingBack):
            return
        self._reload.update()
        if not self._reload.halted:
            with self._reload.guarding():
                self._advance()

    def _advance(self) -> None:
        if self.world.outcome:
            self.stage.update(self.attempt.step())
        if self.covered or self.app.leaving:
            return
        if self._card:
            self._lingered += 1
            if self._lingered >= LINGER_TICKS:
                self.app.push(self._card())
        elif self._tempo.is_tick_due(self.app.settings.speed):
            self._tick()

    def draw(self, canvas: pygame.Surface) -> None:
        self.app.options.hud = not isinstance(self.app.scenes[-1], Card | Banner)
        self.app.options.gauges = self._mode.gauges
        began = time.perf_counter()
        with self._reload.guarding():
            self.stage.draw(canvas)
        if self.app.options.hud and not (self.world.talk or self.world.outcome):
            self._mode.draw(canvas)
        self._inspector.timings(self._tick_ms, 1000 * (time.perf_counter() - began))

    def prepare(self) -> bool:
        with self._reload.guarding():
            return not self._reload.halted and (self.stage.prepare() or self.world.prepare())
        return False

    def draw_fine(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        if self.app.options.debug:
            inspector = self._inspector
            inspector.follow(self.stage)
            inspector.note = self._tempo.describe(self.attempt.ahead)
            inspector.key_names = self.app.options.key_names
            inspector.draw(screen, area, footer_only=isinstance(self.app.scenes[-1], Banner))

    def _begin(self, start: Start, *, title: bool = False, first: Edit | None = None) -> None:
        app = self.app
        self.attempt = app.attempt = Attempt(self.level, self._mode.plan(self.level, start), app.warn)
        if first:
            self.attempt.edit(first)
        self.stage = Stage(self.world, app.options, title=title)
        self._card: Callable[[], Scene] | None = None  # Set once the attempt is over.
        self._lingered = 0
        self._assists = app.settings.extra_hearts, app.settings.no_damage
        self._mode.began(self.world)
        app.cursors.pop(TITLE_MENU, None)  # He will want Continue next.
        region = self.world.game.region_of(self.world.room.level)
        app.audio.music(region.music, self.world.game, region.ambience)

    def _ask_to_restart(self) -> None:
        app = self.app
        if self.world.resume.checkpoint:
            answers = {"Keep my checkpoint": app.pop, "Restart": lambda: app.wipe(self.restart)}
            app.push(Question(app, "Restart?", "You will lose this level's checkpoint.", answers))
        else:
            app.wipe(self.restart)

    def _inspect(self, tool: str) -> None:
        if tool == "select":
            self._inspector.follow(self.stage)
            self._inspector.select_next(-1 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1)
        elif tool == "freeze":
            self._tempo.frozen = not self._tempo.frozen
        elif tool == "slow":
            self._tempo.slow, self._tempo.frozen = not self._tempo.slow, False
        elif tool == "step" and not (self._card or self._reload.halted):
            self._tempo.frozen = True
            with self._reload.guarding():
                self._tick()
        elif tool == "go_back":
            self._go_back()

    def _go_back(self) -> None:
        if self.world.outcome == "exit":
            self.app.warn("The level is finished, so there is no going back.")
        elif not self.attempt.pressed:
            self.app.warn("This is as far back as it goes: the last start, retry or reload.")
        else:
            self._tempo.frozen = True
            self.app.push(GoingBack(self.app, self.attempt, self._land))

    def _land(self, rewind: Rewind, stage: Stage) -> None:
        self.attempt, self.stage, self._card, self._lingered = rewind.land(), stage, None, 0
        if not rewind.is_exact:
            self._branch()
        self.app.audio.update(self.world, ())  # For the music.
        self.app.show(self)

    def _take_over(self) -> None:
        """The player takes the buttons back. The bot and an input file keep theirs."""
        if not (self.attempt.plan.bot or self.attempt.plan.script):
            self.attempt.ahead.clear()
            self._branch()

    def _branch(self) -> None:
        """From here the run may differ from the one that was gone back from, so that one is forgotten."""
        if self._retracing:
            self.app.attempt = self.attempt
            self._mode.began(self.world)

    def _edit(self, cause: str, change: Edit) -> None:
        self._mode.tampering(cause)
        self._branch()
        self.attempt.edit(change)

    def _tick(self) -> None:
        self._follow_assists()
        began = time.perf_counter()
        events = self.attempt.step(self.app.keyboard.buttons())
        pad = self.app.pads.in_use if self.app.settings.rumble else None
        if pad and (rumble := rumble_for(events, self.world.hero)):
            pad.rumble(rumble)
        self._tick_ms = 1000 * (time.perf_counter() - began)
        self.stage.update(events)
        self.app.audio.update(self.world, events)
        if not self._retracing:
            self._mode.watch(self, events)
        elif self.world.outcome or not self.attempt.ahead:
            self._branch()
        self._card = self._ending()
        for event in events:
            if event.did is Did.TRADE and not (self._card or self.covered or self._retracing):
                self._open_shop(event)

    def _open_shop(self, event: Event) -> None:
        wardrobe = self._mode.wardrobe(self.world)
        if wardrobe and wardrobe.wares and isinstance(event.source, Prop):
            dress = partial(self.swap, self.level, keep_monsters=True)  # Charms are put on as a world begins.
            self.app.push(Shop(self.app, wardrobe, event.source, event.note, dress))
        elif wardrobe:
            self.app.warn("This shop has nothing to sell. Add [charms.CLASS] to game.toml.")

    def _ending(self) -> Callable[[], Scene] | None:
        world, attempt = self.world, self.attempt
        if world.outcome == "exit":
            return self._mode.finish(self, Result.of(world))
        if world.outcome == "dead":
            self.app.audio.ui("death")
            title = "You have fallen"
        elif attempt.stuck:
            self.app.warn(f"The bot is stuck at tick {world.tick}: {attempt.stuck}")
            title = "The bot is stuck"
        elif attempt.plan.ticks is not None and world.tick >= attempt.plan.ticks:
            title = "End of the recording"
        else:
            return None
        return lambda: Banner(self.app, title, self.retry, self.pause, grim=bool(world.outcome))

    def _follow_assists(self) -> None:
        settings, plan = self.app.settings, self.attempt.plan
        if self._assists != (settings.extra_hearts, settings.no_damage) and not (plan.bot or plan.script):
            gained = settings.extra_hearts - self._assists[0]
            self._edit("A change of assists", partial(assist, gained, settings.no_damage))
            self._assists = settings.extra_hearts, settings.no_damage
