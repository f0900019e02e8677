"""Small worlds drawn in text, run through the real world step."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from goblinwood import Did, catalog
from goblinwood.actors.buttons import BY_NAME
from goblinwood.engine import cells
from goblinwood.level.model import Level, Placement
from goblinwood.world import Start, World

CELLS = {
    "#": cells.SOLID,
    "-": cells.PLATFORM,
    "/": cells.SLOPE_UP,
    "\\": cells.SLOPE_DOWN,
    "^": cells.HAZARD,
    "|": cells.RETURN,
}
KINDS = {
    **{"P": "Player", "G": "Goblin", "B": "Brute", "A": "Archer", "C": "Chomper", "I": "Pig"},
    **{"S": "Shieldbearer", "V": "Bat", "H": "Shaman", "M": "ChomperMother", "K": "GoblinKing"},
    **{"E": "Exit", "o": "Coin", "b": "Bush", "c": "Checkpoint", "f": "Food", "k": "Key", "h": "HeartPiece"},
    **{"D": "Door", "l": "Lever", "x": "Crate", "~": "Crumble", "s": "Spring", "g": "Gate", "$": "Chest"},
}
# Scenes set these stats themselves, so that tuning a monster breaks only the test of the shipped numbers.
PINNED = ("hp", "speed", "sight", "view_angle", "hearing", "reach", "swing", "cooldown", "damage")
STATS = {
    "Goblin": (10, 3, 5, 120, 0, 1.5, 1, 2, 5),
    "Brute": (100, 2, 7, 360, 0, 1.5, 1.3, 1.5, 10),
    "Archer": (20, 3, 10, 360, 0, 8, 1.2, 2, 5),
    "Chomper": (100, 3, 10, 60, 10, 1.5, 0.9, 1.6, 10),
    "Pig": (10, 6, 10, 130, 0, 1.5, 1, 2, 0),
    "Shieldbearer": (30, 2.5, 6, 120, 0, 1.6, 1.1, 2, 10),
    "Bat": (8, 5, 8, 360, 0, 4, 1.1, 2.5, 5),
    "Shaman": (16, 3, 8, 160, 0, 7, 1.4, 3, 0),
}


def level_from(text, *, size=16, extra=(), kinds=None, **properties):
    """Keywords set every monster's properties, and `Kind={...}` those of one kind."""
    rows = [row.strip() for row in text.strip().splitlines()]
    width, grid, placements = max(map(len, rows)), bytearray(), []
    shared = {name: value for name, value in properties.items() if not name[0].isupper()}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row.ljust(width, ".")):
            grid.append(CELLS.get(letter, 0))
            if kind := (KINDS | (kinds or {})).get(letter):
                is_monster = catalog.kinds()[kind].role == "monster"
                own = dict(zip(PINNED, STATS.get(kind, ()), strict=False))
                own |= (shared if is_monster else {}) | properties.get(kind, {})
                facing = -1 if own.pop("facing", "right") == "left" else 1
                feet = x * size + size // 2, (y + 1) * size
                placements.append(Placement(len(placements) + 1, kind, *feet, facing=facing, properties=own))
    return Level(Path("scene.tmx"), (width, len(rows)), (size, size), bytes(grid), (*placements, *extra))


class Moment(NamedTuple):
    tick: int
    x: int
    y: int
    facing: int
    state: str
    hp: float


class Scene(World):
    """A world that remembers every tick."""

    def __init__(self, text, *, seed=0, start=None, **options):
        super().__init__(level_from(text, **options), seed, start or Start())
        self.log = []
        self.tracks = defaultdict(list)
        self.cast = [self.hero, *self.enemies]

    def step(self, buttons=0):
        events = super().step(buttons)
        self.log += [(self.tick, event) for event in events]
        for actor in self.actors:
            self.tracks[actor.id].append(
                Moment(self.tick, actor.x, actor.y, actor.facing, actor.state, actor.hp)
            )
        return events

    def run(self, hold="", *, seconds=0, ticks=0, until=None):
        """Hold some buttons for a time. With `until`, that is the limit, and the condition must come true."""
        buttons = sum(BY_NAME[name] for name in hold.split())
        for _ in range(ticks or round(seconds * 60)):
            self.step(buttons)
            if until and until():
                return self
        assert until is None, "it never happened"
        return self

    def tap(self, hold, *, then=1):
        return self.run(hold, ticks=1).run(ticks=then)

    def all(self, kind):
        return [thing for thing in (*self.cast, *self.props) if thing.kind == kind]

    def the(self, kind):
        (only,) = self.all(kind)
        return only

    def track(self, who):
        return self.tracks[(self.the(who) if isinstance(who, str) else who).id]

    def states_of(self, who):
        """The states that it was in, in order, without repeats."""
        states = [moment.state for moment in self.track(who)]
        return [state for index, state in enumerate(states) if not index or state != states[index - 1]]

    def times(self, did: Did, kind=None):
        return [tick for tick, event in self.log if event.did is did and kind in (None, event.kind)]

    def events_of(self, did: Did, kind=None):
        return [event for _, event in self.log if event.did is did and kind in (None, event.kind)]
