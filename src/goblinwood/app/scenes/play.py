"""A level being played: its attempts, the inspector's keys, and live reload."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from goblinwood.actors.events import Event
from goblinwood.actors.progress import MOST_HEARTS
from goblinwood.app.input import keys
from goblinwood.app.reload import LiveReload
from goblinwood.app.saves.results import Result, heart_pieces
from goblinwood.app.saves.settings import Settings
from goblinwood.app.scenes.card import Card, Question
from goblinwood.app.scenes.interruptions import Banner, Pause
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui.menu import Button
from goblinwood.content.game import Game
from goblinwood.engine.units import ticks
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.view.inspector import Inspector
from goblinwood.view.stage import Stage
from goblinwood.world import Start, World

FULL_SPEED = 100  # Percent.
SLOW_DIVISOR = 4
INSPECTOR_FOOTER = 10  # Pixels.
LINGER_TICKS = ticks(0.7)  # For the hero to fall or cheer before a card comes up.


class Mode(ABC):
    """What differs between the campaign and `play MAP`."""

    game: Game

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

    def began(self, world: World) -> None:  # noqa: B027
        """Called with each attempt."""

    def watch(self, world: World, events: Sequence[Event]) -> None:  # noqa: B027
        """Called after each tick."""

    def tampering(self, cause: str) -> None:  # noqa: B027
        """Called before something other than the buttons changes the world."""

    def away(self, play: "Play") -> None:
        """Called when the window loses focus in the middle of an attempt."""
        play.pause()


def equipped(level: Level, game: Game, start: Start, settings: Settings, pieces_elsewhere: int = 0) -> Start:
    """`start`, with the hearts that the hero has earned and the player's assists."""
    earned = pieces_elsewhere + sum(piece in start.taken for piece in heart_pieces(level, game))
    return replace(
        start, hearts=min(earned + settings.extra_hearts, MOST_HEARTS), no_damage=settings.no_damage
    )


class Play(Scene):
    def __init__(self, app: App, mode: Mode, level: Level, start: Start) -> None:
        super().__init__(app)
        self.level, self._mode = level, mode
        self._frozen = self._slow = False
        self._owed = 0  # Percent of a tick.
        self._tick_ms = 0.0
        self._begin(start, title=True)
        self._reload = LiveReload(
            mode.game, level.path, level.sources, app.notices, self._swap_level, self._restat
        )

    @property
    def world(self) -> World:
        return self.attempt.world

    @property
    def footer(self) -> int:
        return INSPECTOR_FOOTER if self.app.options.debug else 0

    def retry(self) -> None:
        self._begin(self.world.resume)
        self.app.show(self)

    def restart(self) -> None:
        self._begin(Start(), title=True)
        self.app.show(self)

    def carry_on(self, level: Level, resume: Start, now: Start | None) -> None:
        """Change maps. The hero goes on from `now`, on the same spot of the Tiled canvas, if he can.

        If not, and after a death, he starts from `resume`.
        """
        old, hero = self.level, self.world.hero
        x = hero.x + old.corner[0] * old.tile_size[0] - level.corner[0] * level.tile_size[0]
        y = hero.y + old.corner[1] * old.tile_size[1] - level.corner[1] * level.tile_size[1]
        was_over = self._card is not None
        stays = not self.world.outcome and 0 <= x < level.pixel_size[0] and y <= level.pixel_size[1]
        self.level = level
        if now and stays:
            self._begin(now, at=(x, y), resume=resume)
        else:
            self._begin(resume)
        if was_over:
            self.app.show(self)

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.retry, self._ask_to_restart, self._mode.leave_row()))

    def press(self, key: str) -> None:
        options = self.app.options
        if key == keys.INSPECT:
            options.debug = not options.debug
            self._frozen = self._slow = False
        elif options.debug and key in keys.RESERVED:
            self._inspect(key)
        elif self.world.outcome != "exit" and (key == "ESCAPE" or self.app.keyboard.action(key) == "pause"):
            self.pause()

    def lose_focus(self) -> None:
        if not (self._card or self._frozen):
            self._mode.away(self)

    def update(self) -> None:
        self._reload.update()
        if self.world.outcome:
            self._stage.update(self.attempt.step())
        if self.covered or self.app.leaving:
            return
        if self._card:
            self._lingered += 1
            if self._lingered >= LINGER_TICKS:
                self.app.push(self._card())
        elif not self._frozen:
            self._owed += self.app.settings.speed // (SLOW_DIVISOR if self._slow else 1)
            if self._owed >= FULL_SPEED:
                self._owed -= FULL_SPEED
                self._tick()

    def draw(self, canvas: pygame.Surface) -> None:
        self.app.options.hud = not isinstance(self.app.scenes[-1], Card | Banner)
        began = time.perf_counter()
        self._stage.draw(canvas)
        self._inspector.timings(self._tick_ms, 1000 * (time.perf_counter() - began))

    def draw_fine(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        if self.app.options.debug:
            self._inspector.note = "paused" if self._frozen else "slow" if self._slow else ""
            self._inspector.draw(screen, area)

    def _begin(
        self,
        start: Start,
        *,
        title: bool = False,
        at: tuple[int, int] | None = None,
        resume: Start | None = None,
    ) -> None:
        app = self.app
        self.attempt = app.attempt = Attempt(self.level, self._mode.plan(self.level, start), app.warn)
        if at:
            self.world.hero.place(*at)
            self.attempt.seal()  # No replay could start from there.
        if resume:
            self.world.resume = self._mode.plan(self.level, resume).start
        self._stage = Stage(self.world, app.options, title=title)
        self._inspector = Inspector(self._stage)
        self._card: Callable[[], Scene] | None = None  # Set once the attempt is over.
        self._lingered = 0
        self._assists = app.settings.extra_hearts, app.settings.no_damage
        self._mode.began(self.world)
        app.audio.music(self.world.game.region(self.level.region).music, self.world.game)

    def _ask_to_restart(self) -> None:
        app = self.app
        if self.world.resume.checkpoint:
            answers = {"Keep my checkpoint": app.pop, "Restart": lambda: app.wipe(self.restart)}
            app.push(Question(app, "Restart?", "You will lose this level's checkpoint and coins.", answers))
        else:
            app.wipe(self.restart)

    def _inspect(self, key: str) -> None:
        if key == keys.SELECT:
            self._inspector.select_next(-1 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1)
        elif key == keys.FREEZE:
            self._frozen = not self._frozen
        elif key == keys.SLOW:
            self._slow, self._frozen = not self._slow, False
        elif key == keys.STEP and not self._card:
            self._frozen = True
            self._tick()

    def _tick(self) -> None:
        self._follow_assists()
        began = time.perf_counter()
        events = self.attempt.step(self.app.keyboard.buttons())
        self._tick_ms = 1000 * (time.perf_counter() - began)
        self._stage.update(events)
        self.app.audio.update(self.world, events)
        self._mode.watch(self.world, events)
        self._card = self._ending()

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
        settings, hero, plan = self.app.settings, self.world.hero, self.attempt.plan
        if self._assists != (settings.extra_hearts, settings.no_damage) and not (plan.bot or plan.script):
            self._mode.tampering("A change of assists")
            self.attempt.seal()
            was = hero.max_hp
            hero.hearts = max(0, min(hero.hearts + settings.extra_hearts - self._assists[0], MOST_HEARTS))
            hero.hp = min(hero.hp + max(0, hero.max_hp - was), hero.max_hp)
            hero.no_damage = settings.no_damage
            self._assists = settings.extra_hearts, settings.no_damage

    def _restat(self) -> None:
        self._mode.tampering("A reload")
        self.attempt.seal()
        self.world.restat()

    def _swap_level(self, level: Level) -> None:
        self._mode.tampering("A reload")
        self._mode.reloaded(self, level)
