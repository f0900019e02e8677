"""The numbers that make one monster differ from another, in tiles (16 px) and seconds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from math import cos, radians
from typing import Any

from goblinwood.engine.units import TICKS_PER_SECOND, TILE, ticks

LEAST_WIND_UP = 0.35  # Seconds: the shortest warning that a player can answer.
ACTIVE = 0.1  # Seconds for which an ordinary blow can hit.
WIND_UP_SHARE = 0.55  # Of a swing.
OVERREACH = 0.25  # Tiles by which a blow passes `reach`, unless `strike` says otherwise.
FOOTSTEPS_WITHIN = 5  # Tiles from the eye. Further off, the hero can neither bump it nor be heard running.
HERO_HALF_WIDTH = 5 / TILE


def _stat(default: float | None, low: float, high: float, about: str) -> Any:
    return field(default=default, metadata={"low": low, "high": high, "about": about})


def _flag(about: str) -> Any:
    return field(default=False, metadata={"about": about})


@dataclass(frozen=True, kw_only=True)
class Stats:
    """Read `self.stats.x` where it is used, so that a live edit takes effect."""

    hp: float = _stat(10, 1, 100_000, "Health. A heart is 10.")
    speed: float = _stat(3, 0, 40, "Tiles a second, in a chase.")
    stroll: float = _stat(0.6, 0.05, 1, "The share of its speed at which it patrols.")
    turn: float = _stat(0, 0, 10, "Seconds that it takes to turn round.")
    jump: float = _stat(2, 0, 12, "The highest ledge that it jumps onto, in tiles.")
    leap: float = _stat(2, 0, 12, "The widest gap that it jumps across, in tiles.")
    step: float = _stat(0.5, 0, 2, "The highest rise that it walks up, in tiles.")
    climbs: bool = _flag("It climbs ladders, and goes through passages.")
    drowns: bool = _flag("Water kills it.")
    weight: float = _stat(1, 0.25, 100, "Knockback is divided by this.")

    sight: float = _stat(5, 0, 45, "How far it sees, in tiles.")
    view_angle: float = _stat(120, 0, 360, "The full angle of its view, in degrees.")
    hearing: float = _stat(0, 0, 45, "It senses a hero who is not crouching within this many tiles.")
    keenness: float = _stat(1, 0, 4, "Noises reach it from this many times as far.")
    dark_sight: float = _stat(2, 0, 45, "How far it sees a hero who is in shadow, in tiles.")
    suspicion: float = _stat(0, 0, 10, "Seconds to be sure of a crouching hero at the edge of its sight.")
    wary_time: float = _stat(0, 0, 600, "Seconds after a search that it notices sooner, and looks behind it.")
    scent: float = _stat(0, 0, 12, "It smells the hero's trail within this many tiles.")
    ripples: float = _stat(0, 0, 45, "It feels splashes and wading in its own water within this many tiles.")
    lantern: float = _stat(0, 0, 12, "It lights up shadow within this many tiles.")
    takedown: bool = _flag("While it is unaware, a cut from behind or above kills it in silence.")
    teamwork: bool = _flag("It shares searches, obeys orders, and leaves and finds evidence.")
    relights: bool = _flag("It goes to light a dark torch.")
    barks: bool = _flag("It says what it has decided.")

    damage: float = _stat(5, 0, 10_000, "Health that its blow takes.")
    reach: float = _stat(1.5, 0.5, 14, "It starts an attack at this distance, centre to centre, in tiles.")
    strike: float | None = _stat(
        None, 0.25, 14, "How far its blow extends, in tiles. Unset: just past reach."
    )
    swing: float = _stat(1, 0, 30, "Seconds that an attack takes.")
    cooldown: float = _stat(2, 0, 600, "Seconds from the start of one attack to the start of the next.")
    blow_time: float = _stat(ACTIVE, ACTIVE, 2, "Seconds for which its blow hurts. A dash lasts 0.15.")
    hold_time: float = _stat(0, 0, 3, "Seconds that it can hold a wind-up, until the blow would land.")
    pursuit: float = _stat(0, 0, 6, "Times its speed at which it keeps after him while it winds up.")
    sticky: float = _stat(0, 0, 10, "Seconds for which a hero who touches it is slowed, and cannot dash.")
    staggers: float = _stat(3, 0, 99, "Blows in a row that stagger it. It shrugs off the next.")
    bounces: float = _stat(0, 0, 99, "It strikes upward once it is bounced on this often. 0: never.")
    tracking: bool = _flag("It turns to follow him while it winds up.")
    heavy_blow: bool = _flag("Its blow cannot be parried.")
    illusion: bool = _flag("It passes for a boss in the dark, and is see-through in the light.")

    width: float = _stat(0.625, 0.25, 8, "Of its body, in tiles.")
    height: float = _stat(1.25, 0.25, 8, "Of its body, in tiles.")
    sprite: str = ""  # The sheet in sprites/ to draw it from. Unset: the class's name, or its parent's.

    cone: float = field(init=False, repr=False, compare=False)  # The least dot product that is in view.
    sense_range: float = field(init=False, repr=False, compare=False)  # Pixels. No sense reaches further.

    def __post_init__(self) -> None:
        for stat in fields(self):
            if not stat.metadata or (value := getattr(self, stat.name)) is stat.default:
                continue
            if isinstance(stat.default, bool):
                if not isinstance(value, bool):
                    raise ValueError(f"{stat.name} must be True or False, not {value!r}")
                continue
            low, high = stat.metadata["low"], stat.metadata["high"]
            if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
                raise ValueError(f"{stat.name} must be a number from {low:g} to {high:g}, not {value!r}")
        if not isinstance(self.sprite, str):
            raise ValueError(f"sprite must be the name of a sheet, not {self.sprite!r}")
        object.__setattr__(self, "cone", least_dot(self.view_angle))
        furthest = max(self.sight, self.hearing, self.ripples, FOOTSTEPS_WITHIN * max(self.keenness, 1))
        object.__setattr__(self, "sense_range", furthest * TILE)

    @property
    def size(self) -> tuple[int, int]:
        """Of the body, in pixels. It is as wide on one side of its middle as on the other."""
        return 2 * round(self.width * TILE / 2), round(self.height * TILE)

    @property
    def blow_length(self) -> float:
        return self.reach + OVERREACH if self.strike is None else self.strike

    @property
    def phases(self) -> tuple[float, float]:
        """Seconds of wind-up and of recovery. A swing shortens to fit a shorter cooldown."""
        whole = min(self.swing, self.cooldown)
        wind_up = max(LEAST_WIND_UP, ticks(whole * WIND_UP_SHARE) / TICKS_PER_SECOND)
        return wind_up, max(0, whole - wind_up - self.blow_time)

    def warnings(self, changed: frozenset[str] = frozenset()) -> list[str]:
        """Values that cannot take effect. `changed` names the ones that a map set."""
        least, found = LEAST_WIND_UP + ACTIVE, []
        for name in ("swing", "cooldown"):
            if getattr(self, name) < least - 1e-9:
                found.append(f"{name} cannot take effect below {least:g} s, the shortest attack: raise it")
        if "swing" in changed and self.swing > self.cooldown:
            found.append(f"swing is cut short by the cooldown of {self.cooldown:g} s: raise cooldown too")
        if {"reach", "strike"} & changed and self.blow_length + HERO_HALF_WIDTH < self.reach:
            found.append(f"it attacks from {self.reach:g} tiles, further than its blow extends: raise strike")
        if "view_angle" in changed and not self.sight:
            found.append("view_angle has no effect while sight is 0: raise sight")
        if "leap" in changed and self.leap and not self.jump:
            found.append("leap has no effect while jump is 0: raise jump")
        return found


STAT_NAMES = tuple(stat.name for stat in fields(Stats) if stat.init)
FIRST_STATS = (  # Those of release 1.0.0. A monster written for it may use any other name for its own ends.
    *("hp", "speed", "stroll", "turn", "jump", "leap", "step", "weight", "sight", "view_angle", "hearing"),
    *("keenness", "damage", "reach", "strike", "swing", "cooldown", "width", "height", "sprite"),
)


def overridden(stats: Stats, changes: Mapping[str, Any]) -> Stats:
    """Monsters with the same changes share one copy. A subclass may hold what cannot be a key."""
    change = _shared_copy if type(stats) is Stats else replace
    return change(stats, **changes) if changes else stats


_shared_copy = lru_cache(maxsize=256, typed=True)(replace)


def least_dot(angle: float) -> float:
    """The dot product at the edge of a cone with this full angle, rounded so that all machines agree."""
    return round(cos(radians(angle / 2)), 12)
