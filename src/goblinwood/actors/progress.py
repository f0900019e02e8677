"""What the hero brings to an attempt, and what he has to show for it."""

from dataclasses import dataclass, field

HEART = 10  # Health.
MOST_HEARTS = 100
MOST_HEALTH = 1_000_000
ROPE, TOLL, CLEAVE = MOVES = ("rope", "toll", "cleave")  # Those that the hero has to earn.


@dataclass(frozen=True)
class Start:
    """All that an attempt depends on, besides the map, the seed and the buttons."""

    checkpoint: int = 0  # The id of the one to start from; 0 for the map's Player.
    hp: float | None = None  # None: full.
    hearts: int = 0  # Extra ones, from heart pieces and assists.
    no_damage: bool = False
    taken: tuple[int, ...] = ()  # The ids of what is already picked up, opened or killed.
    ticks: int = 0  # Played before the checkpoint.
    seen: bool = False
    moves: tuple[str, ...] = ()
    charms: tuple[str, ...] = ()  # The classes of those that he wears.
    difficulty: str = ""  # One of game.toml's. Unset: every number is as it is written.
    facts: tuple[str, ...] = ()  # What has happened in the story: levels finished, people freed, scenes seen.
    banked: tuple[int, ...] = ()  # The ids of coins that an earlier visit has paid for.

    def __post_init__(self) -> None:
        if self.hp is not None and not 0 < self.hp <= MOST_HEALTH:
            raise ValueError(f"hp must be above 0 and at most {MOST_HEALTH}, not {self.hp}")
        if not 0 <= self.hearts <= MOST_HEARTS:
            raise ValueError(f"hearts must be from 0 to {MOST_HEARTS}, not {self.hearts}")
        if self.ticks < 0:
            raise ValueError(f"ticks must be 0 or more, not {self.ticks}")
        if unknown := [move for move in self.moves if move not in MOVES]:
            raise ValueError(f"moves may have {', '.join(MOVES)}, not {unknown[0][:20]}")


@dataclass(frozen=True)
class Difficulty:
    """Each number multiplies, except `hearts`."""

    title: str = ""
    text: str = ""
    usual: bool = False  # A new game offers it first.
    hearts: int = 0  # Added to the hero's.
    harm: float = 1  # The damage that he takes.
    tells: float = 1  # The length of an enemy's wind-up.
    notice: float = 1  # The time that an enemy takes to see him while he crouches.


@dataclass
class Tally:
    kills: int = 0
    coins: int = 0
    coins_total: int = 0
    secrets: int = 0
    secrets_total: int = 0
    keys: int = 0
    heart_pieces: list[int] = field(default_factory=list)  # Their ids.
    seen: bool = False  # An enemy has noticed the hero.
    ticks: int = 0  # Counted from the level's start, through any checkpoint.
    taken: list[int] = field(default_factory=list)
    # For each enemy that has replaced others, the ids of the first ones; and those that are still alive.
    _stands_for: dict[int, list[int]] = field(default_factory=dict)
    _stand_ins: list[int] = field(default_factory=list)

    def note_kill(self, id: int) -> None:
        """One that has split counts once, when the last of its pieces dies."""
        self._stand_ins = [each for each in self._stand_ins if each != id]
        for first in self._stands_for.get(id, [id]):
            if not any(first in self._stands_for[each] for each in self._stand_ins):
                self.kills += 1
                self.taken.append(first)

    def note_replacement(self, old: list[int], new: int) -> None:
        firsts = list(dict.fromkeys(first for id in old for first in self._stands_for.get(id, [id])))
        for first in firsts:
            if first in self.taken:  # It was not dead after all.
                self.kills -= 1
                self.taken.remove(first)
        self._stands_for[new] = firsts
        self._stand_ins = [*(each for each in self._stand_ins if each not in old), new]

    def note_sighting(self) -> None:
        self.seen = True
