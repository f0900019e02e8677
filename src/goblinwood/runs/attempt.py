"""One go at a level, recorded as it runs. Every command steps its world through this."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.events import Event
from goblinwood.actors.stats import Stats
from goblinwood.content.game import Game, shipped
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.level.model import Level
from goblinwood.runs.checksum import checksum
from goblinwood.runs.recording import Recording
from goblinwood.runs.replay import Replay
from goblinwood.runs.watchdog import watchdog
from goblinwood.world import Start, World

CHECKSUM_TICKS = 2 * TICKS_PER_SECOND

Edit = Callable[[World], None]  # A change that no button made, such as new stats.


def health(actor: MonsterCore) -> float:
    """As it is printed: 50, not 50.0."""
    return int(actor.hp) if actor.hp == int(actor.hp) else actor.hp


def stats_in(game: Game) -> dict[type[MonsterCore], Stats]:
    """Of every monster's class, even one that is only ever spawned."""
    named = (value for loaded in game.catalog.code.values() for value in vars(loaded.module).values())
    kinds = (*game.catalog.classes.values(), *(value for value in named if isinstance(value, type)))
    return {kind: kind.stats for kind in kinds if issubclass(kind, MonsterCore)}


def set_stats(stats: Mapping[type[MonsterCore], Stats]) -> None:
    for kind, its in stats.items():
        if kind.stats != its:
            kind.stats = its


class Driver(Protocol):
    """A bot."""

    @property
    def stuck(self) -> str | None:
        """Why it has given up."""

    def buttons(self) -> int: ...


@dataclass(frozen=True)
class Plan:
    """Where an attempt starts, and who holds the buttons: an input file, the bot, or else the caller."""

    seed: int = 0
    start: Start | None = None  # None: as he first comes to the level.
    script: Recording | None = None
    bot: Callable[[World, int], Driver] | None = None  # Makes one, for a world and a seed.
    game: Game = field(default_factory=shipped)

    @property
    def ticks(self) -> int | None:
        """The length of the recording that is replayed, with any lines that were added to it."""
        if self.script and self.script.ticks is not None:
            return max(self.script.ticks, self.script.input_ticks)
        return None


class Attempt:
    def __init__(self, level: Level, plan: Plan, tell: Callable[[str], None] = lambda message: None) -> None:
        self.plan = plan
        with watchdog:
            self.world = World(level, plan.seed, plan.start, plan.game)
        hashes = level.digest, plan.game.catalog.stats_hash()
        self.recording = Recording([], plan.seed, self.world.start, 0, *hashes, release=plan.game.release)
        self.sealed = False  # The recording is complete.
        self.tell = tell
        # All that it takes to play it again, which goes on being kept after the recording is sealed.
        self.first_stats = stats_in(plan.game)
        self.pressed: list[int] = []  # The buttons of each tick.
        self.edits: list[tuple[int, Edit]] = []  # Each with the number of ticks before it.
        self.checksums: dict[int, str] = {}
        self.ahead: deque[int] = deque()  # After going back: the buttons that were pressed from here on.
        self._replay = Replay(plan.script, self.world) if plan.script else None
        self._bot: Driver | None = None
        self._last_summary: dict[str, object] | None = None
        self._mid_tick = False

    @property
    def stuck(self) -> str | None:
        """Why the bot has given up."""
        return self._bot.stuck if self._bot else None

    @property
    def over(self) -> bool:
        return bool(self.world.outcome or self.stuck)

    def step(self, held: int = 0) -> list[Event]:
        """Run one tick. After the exit or death the world goes on for show, and none of that is kept."""
        world = self.world
        if world.outcome:
            with watchdog:
                return world.step(0)
        held = self._buttons(held)
        self.pressed.append(held)
        if not self.sealed:
            self.recording.add(held)  # Before the step, so that the recording of a crash replays the crash.
        self._mid_tick = True
        with watchdog:
            events = world.step(held)
        self._mid_tick = False
        if world.tick % CHECKSUM_TICKS == 0:
            self.checksums[world.tick] = checksum(world)
            if not self.sealed:
                self.recording.checksums[world.tick] = self.checksums[world.tick]
        if self._replay and (parting := self._replay.verify()):
            self.tell(parting)
        if world.outcome:
            self._last_summary = self.summary()
            self.seal()
        return events

    def edit(self, change: Edit) -> None:
        """Change the world between two ticks. No input file can hold that, so the recording ends."""
        self.seal()
        with watchdog:
            change(self.world)
        self.edits.append((len(self.pressed), change))

    def seal(self) -> Recording:
        """End the recording here."""
        if not self.sealed and not self._mid_tick:
            self.recording.checksums[self.world.tick] = checksum(self.world)
        self.sealed = True
        return self.recording

    def summary(self) -> dict[str, object]:
        world = self.world
        return self._last_summary or {
            "outcome": world.outcome or "timeout",
            "ticks": world.tick,
            "hp": health(world.hero),
            "kills": world.tally.kills,
            "checksum": checksum(world),
            "seen": world.tally.seen,
        }

    def _buttons(self, held: int) -> int:
        """The bot is made when it is first needed, so that going back does not wait for it to think."""
        if self._replay:
            held = self._replay.buttons()
        if self.ahead:
            return self.ahead.popleft()
        if self.plan.bot and not self._replay:
            with watchdog:  # The bot asks props what they are for.
                self._bot = self._bot or self.plan.bot(self.world, self.plan.seed)
                return self._bot.buttons()
        return held
