"""Step a level from a test. This is public, and is also a pytest plugin that gives the `scene` fixture.

game = load(11, seed=3, checkpoint=6)
game.run("right jump", ticks=12)
"""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

from goblinwood.actors.charm import Charm
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.events import Did, Event
from goblinwood.actors.progress import MOVES, Start
from goblinwood.actors.prop import Role
from goblinwood.actors.stats import STAT_NAMES
from goblinwood.content.game import Game, folder_of, game_of, resolve, shipped
from goblinwood.engine import cells
from goblinwood.engine.units import TICKS_PER_SECOND, TILE
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import suggestion
from goblinwood.level.schema import Kind
from goblinwood.runs.recording import parse_buttons
from goblinwood.runs.watchdog import watchdog
from goblinwood.world import World

__all__ = ["Run", "Scene", "load"]

_Names = str | Iterable[str]

CELLS = {
    **{"#": cells.SOLID, "-": cells.PLATFORM, "/": cells.SLOPE_UP, "\\": cells.SLOPE_DOWN},
    **{"^": cells.HAZARD, "|": cells.RETURN, ":": cells.SHADOW, ".": 0, " ": 0},
    **{"=": cells.LADDER, "w": cells.WATER},
}
KINDS = {
    **{"P": "Player", "G": "Goblin", "B": "Brute", "A": "Archer", "C": "Chomper", "I": "Pig"},
    **{"S": "Shieldbearer", "V": "Bat", "H": "Shaman", "M": "ChomperMother", "K": "GoblinKing"},
    **{"Y": "Sentry", "W": "Wolf", "R": "Spearman", "O": "Bomber", "N": "Captain"},
    **{"J": "Slime", "X": "Spider", "L": "Lurker"},
    **{"t": "Torch", "a": "Alarm", "u": "Barracks"},
    **{"E": "Exit", "o": "Coin", "b": "Bush", "c": "Checkpoint", "f": "Food", "k": "Key", "h": "HeartPiece"},
    **{"D": "Door", "l": "Lever", "x": "Crate", "~": "Crumble", "s": "Spring", "g": "Gate", "$": "Chest"},
    **{"T": "Trigger", "n": "Npc", "p": "Passage", "r": "Ring", "m": "Chime", "%": "CrackedWall"},
}


class Moment(NamedTuple):
    tick: int
    x: int
    y: int
    facing: int
    state: str
    hp: float


class Run(World):
    """A world that remembers every tick."""

    def __init__(self, level: Level, seed: int, start: Start, game: Game) -> None:
        with watchdog:
            super().__init__(level, seed, start, game)
        self.log: list[tuple[int, Event]] = []
        self._tracks: dict[MonsterCore, list[Moment]] = defaultdict(list, {self.hero: []})
        self._tracks.update({enemy: [] for enemy in self.enemies})

    @property
    def cast(self) -> list[MonsterCore]:
        """The hero, and every enemy that there has been."""
        return list(self._tracks)

    def step(self, buttons: int = 0) -> list[Event]:
        with watchdog:
            events = super().step(buttons)
        self.log += [(self.tick, event) for event in events]
        for actor in self.actors:
            self._tracks[actor].append(
                Moment(self.tick, actor.x, actor.y, actor.facing, actor.state, actor.hp)
            )
        return events

    def run(
        self, hold: str = "", *, seconds: float = 0, ticks: int = 0, until: Callable[[], object] | None = None
    ) -> Self:
        """Hold some buttons for a time. With `until`, that is the limit, and the condition must come true."""
        buttons = parse_buttons(hold.lower().split())
        for _ in range(ticks or round(seconds * TICKS_PER_SECOND)):
            self.step(buttons)
            if until and until():
                return self
        if until:
            raise AssertionError("it never happened")
        return self

    def tap(self, hold: str, *, then: int = 1) -> Self:
        """Press some buttons for one tick, and let `then` more go by."""
        return self.run(hold, ticks=1).run(ticks=then)

    def all(self, kind: str) -> list[Any]:
        """The actors of a class, with those that are gone, or its props."""
        return [thing for thing in (*self._tracks, *self.props) if thing.kind == kind]

    def the(self, kind: str) -> Any:
        if len(found := self.all(kind)) != 1:
            raise AssertionError(f"there should be one {kind}, and there are {len(found)}")
        return found[0]

    def track(self, who: str | MonsterCore) -> list[Moment]:
        return self._tracks[self.the(who) if isinstance(who, str) else who]

    def states_of(self, who: str | MonsterCore) -> list[str]:
        """The states that it was in, in order, without repeats."""
        return [state for state, _ in groupby(moment.state for moment in self.track(who))]

    def times(self, did: Did, kind: str | None = None) -> list[int]:
        return [tick for tick, event in self.log if event.did is did and kind in (None, event.kind)]

    def events_of(self, did: Did, kind: str | None = None) -> list[Event]:
        return [event for _, event in self.log if event.did is did and kind in (None, event.kind)]


class Scene(Run):
    """A level drawn in text. Keywords set every monster's properties, and `Kind={...}` one kind's."""

    def __init__(
        self,
        text: str,
        *,
        seed: int = 0,
        start: Start | None = None,
        game: Game | None = None,
        charms: _Names = (),
        moves: _Names = (),
        facts: _Names = (),
        **options: Any,
    ) -> None:
        game = game or shipped()
        level = level_from(text, game=game, **options)
        super().__init__(level, seed, _with(start or game.start_of(level), game, charms, moves, facts), game)


def _with(start: Start, game: Game, charms: _Names, moves: _Names, facts: _Names) -> Start:
    """A misspelt charm or move would do nothing, and the test would pass for the wrong reason."""
    worn, made, true = ((each,) if isinstance(each, str) else tuple(each) for each in (charms, moves, facts))
    known = [name for name, kind in game.catalog.classes.items() if issubclass(kind, Charm)]
    for noun, given, names in (("charm", worn, known), ("move", made, MOVES)):
        for name in (name for name in given if name not in names):
            raise ValueError(f"no {noun} is called {name}. {suggestion(name, names)}")
    return replace(start, charms=start.charms + worn, moves=start.moves + made, facts=start.facts + true)


def level_from(
    text: str,
    *,
    size: int = TILE,
    extra: Iterable[Placement] = (),
    kinds: Mapping[str, str] | None = None,
    game: Game | None = None,
    **properties: Any,
) -> Level:
    rows, known = [row.strip() for row in text.strip().splitlines()], (game or shipped()).kinds
    width, letters, placements = max(map(len, rows)), KINDS | dict(kinds or {}), list[Placement]()
    shared = {name: value for name, value in properties.items() if not name[0].isupper()}
    _refuse_unknown(properties, known)
    marks = "".join(row.ljust(width) for row in rows)
    for index, letter in enumerate(marks):
        if (kind := letters.get(letter, "")) in known:
            own = (shared if known[kind].role == "monster" else {}) | properties.get(kind, {})
            facing = -1 if own.pop("facing", "right") == "left" else 1
            feet = index % width * size + size // 2, (index // width + 1) * size
            at = Placement(len(placements) + 1, kind, *feet, facing=facing, properties=own, name=kind)
            placements.append(at)
        elif issubclass((game or shipped()).catalog.classes.get(kind, object), Charm):
            raise ValueError(f"a charm is worn, and not placed: write charms=[{kind!r}]")
        elif letter not in CELLS:
            raise ValueError(
                f"no monster or prop is called {kind}"
                if kind
                else f"{letter!r} stands for nothing: add it to `kinds`"
            )
    if sum(known[each.kind].role == "hero" for each in placements) > 1:
        raise ValueError("a scene has one P")
    passages = [each for each in placements if known[each.kind].is_passage]
    for pair in zip(passages[::2], passages[1::2], strict=False):
        for here, there in (pair, pair[::-1]):
            placements[here.id - 1] = replace(here, leads_to=there.id)
    grid = cells.cells_of(0 if letter in letters else CELLS[letter] for letter in marks)
    cells.floor_ladder_tops(grid, width)
    return Level(Path("scene.tmx"), (width, len(rows)), (size, size), grid, (*placements, *extra))


def _refuse_unknown(properties: Mapping[str, Any], known: Mapping[str, Kind]) -> None:
    """A misspelt property would do nothing, and the test would pass for the wrong reason."""
    of_monsters = {name for kind in known.values() if kind.role == "monster" for name in kind.fields}
    for name, value in properties.items():
        if name in known:
            for unknown in sorted(value.keys() - known[name].fields.keys() - {"facing", *STAT_NAMES}):
                raise ValueError(f"a {name} has no property called {unknown}")
        elif name not in {"facing", *of_monsters, *STAT_NAMES}:
            raise ValueError(f"no class, and no property of a monster, is called {name}")


def load(
    level: int | str | Path,
    *,
    seed: int = 0,
    checkpoint: int = 0,
    charms: _Names = (),
    moves: _Names = (),
    facts: _Names = (),
) -> Run:
    """A campaign level by its number, or any map by its path. `checkpoint` is a Checkpoint's object id.

    A path that leads nowhere from the current folder counts from the game folder that the test is in.
    """
    path = level if isinstance(level, Path) else resolve(str(level))
    if not path.exists() and (own := folder_of(Path(inspect.stack(0)[1].filename)) / path).exists():
        path = own
    game = game_of(path, trust=True)  # Whoever runs a game's tests is already running its Python.
    loaded = game.load(path)
    ids = [each.id for each in game.catalog.placed(loaded, Role.CHECKPOINT)]
    if checkpoint and checkpoint not in ids:
        raise ValueError(f"{path.name} has no Checkpoint with the id {checkpoint}. It has: {ids}")
    start = replace(game.start_of(loaded), checkpoint=checkpoint, taken=(checkpoint,) if checkpoint else ())
    return Run(loaded, seed, _with(start, game, charms, moves, facts), game)


with suppress(ImportError):  # `load` works without pytest.
    import pytest

    @pytest.fixture
    def scene(request: pytest.FixtureRequest) -> Callable[..., Scene]:
        """Makes a Scene, with the monsters and props of the game that the test's file is in."""
        return partial(Scene, game=game_of(request.path, trust=True))
