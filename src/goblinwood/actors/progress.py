"""What the hero brings to an attempt, and what he has to show for it."""

from dataclasses import dataclass, field

HEART = 10  # Health.
MOST_HEARTS = 100
MOST_HEALTH = 1_000_000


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

    def __post_init__(self) -> None:
        if self.hp is not None and not 0 < self.hp <= MOST_HEALTH:
            raise ValueError(f"hp must be above 0 and at most {MOST_HEALTH}, not {self.hp}")
        if not 0 <= self.hearts <= MOST_HEARTS:
            raise ValueError(f"hearts must be from 0 to {MOST_HEARTS}, not {self.hearts}")
        if self.ticks < 0:
            raise ValueError(f"ticks must be 0 or more, not {self.ticks}")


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

    def note_kill(self, id: int) -> None:
        self.kills += 1
        self.taken.append(id)

    def note_sighting(self) -> None:
        self.seen = True
