"""What the world reports from a tick. The view, the sound and the trace are built from these."""

from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from typing import Protocol

from goblinwood.engine.grid import Box


class Did(StrEnum):
    """The kinds of event, as a trace names them. Those that carry details have a class each, below."""

    STEP = auto()  # A running hero's footfall.
    JUMP = auto()
    WALL_JUMP = auto()
    LAND = auto()
    SKID = auto()
    DASH = auto()
    BOUNCE = auto()  # A downward cut sprang off something.
    THROW = auto()
    CLIMB = auto()  # The hero's hand goes to the next rung.
    SPLASH = auto()  # He falls into water.
    WADE = auto()  # His footfall, when he runs in it.
    PASS = auto()  # Someone goes into a passage, and again as they come out.
    ROPE = auto()  # He throws it at a ring.
    TOLL = auto()  # He rings his handbell.
    CHARGE = auto()  # His held cut is ready.
    CHARM = auto()  # One that he wears has acted.
    RESCUE = auto()  # The hero is back on safe ground after a hazard or a pit.

    WIND_UP = auto()
    HEAVY_TELL = auto()  # Just before WIND_UP, for a blow that cannot be parried.
    SWING = auto()
    GUARD = auto()  # The hero raises his blade to parry.
    PARRY = auto()  # And turns a blow or a missile.
    TAKEDOWN = auto()  # Its source is the victim.
    HIT = auto()
    AMBUSH = auto()  # Beside HIT, when the victim had not noticed the hero.
    BLOCK = auto()  # A shield stopped a blow.
    SHRUG = auto()  # A blow hurt, but did not stagger.
    DEFLECT = auto()  # The sword knocked a missile away.
    DIE = auto()
    VANISH = auto()  # A body is gone.
    HEAL = auto()
    SHOOT = auto()  # Its source is the missile.
    IMPACT = auto()  # A missile struck the map.
    SLAM = auto()  # Something heavy struck a floor or wall.
    EXPLODE = auto()
    ROAR = auto()
    EXPOSE = auto()  # A boss drops its guard.
    SUMMON = auto()  # Its source is the newcomer.

    STATE = auto()
    NOISE = auto()
    NOTICE = auto()
    SHOUT = auto()
    WONDER = auto()
    GIVE_UP = auto()
    SUSPECT = auto()  # It has begun to see a crouching hero.
    BARK = auto()

    PICK_UP = auto()  # Its source is the thing: a coin, food, a key, a heart piece or a dagger.
    CHECKPOINT = auto()
    SECRET = auto()
    CALL = auto()  # A captive calls for help.
    FREE = auto()
    PULL = auto()  # A lever.
    OPEN = auto()
    SHUT = auto()
    LOCKED = auto()  # The hero tried a door without its key.
    BREAK = auto()  # A crate, or a crumbling floor.
    CRACK = auto()  # A crumbling floor starts to go.
    SPRING = auto()
    RUSTLE = auto()  # The hero entered or left a bush.
    STARTLE = auto()  # Birds fly up from cover.
    SET = auto()  # A trap is made ready.
    CATCH = auto()  # And catches someone.
    SNUFF = auto()  # A torch goes out.
    KINDLE = auto()
    ALARM = auto()  # One is raised.
    RING = auto()  # Each second, while it lasts.
    ALL_CLEAR = auto()
    TRIGGER = auto()
    SPRING_OUT = auto()  # An enemy leaves its ambush.
    TALK = auto()  # A page of talk begins.
    SPEAK = auto()  # A sound of the speaker's voice, as the page's letters appear.
    SOUND = auto()  # A scene asks for one by its name.
    EFFECT = auto()  # And for a shake, a flash or the dust of a landing.
    TRADE = auto()  # A shop opens.
    EXIT = auto()


TAKEDOWN = "a takedown"  # As the cause of a death.


class Source(Protocol):
    """The actor, prop or missile that an event is about."""

    id: int
    kind: str

    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...
    @property
    def box(self) -> Box: ...
    @property
    def sprites(self) -> tuple[str, ...]: ...


@dataclass
class Event:
    did: Did
    source: Source = field(repr=False)
    x: int  # Where the source was then.
    y: int
    direction: int  # The way that a blow, jump or dash went: 1, -1, or 0 for none.

    @property
    def id(self) -> int:
        return self.source.id

    @property
    def kind(self) -> str:
        return self.source.kind

    @property
    def value(self) -> float:
        """What a trace calls the number among its details."""
        return next((each for each in self._details() if not isinstance(each, str)), 0)

    @property
    def note(self) -> str:
        """What a trace calls the text among its details."""
        return next((each for each in self._details() if isinstance(each, str)), "")

    def _details(self) -> list[float | str]:
        return list(vars(self).values())[_COMMON:]


_COMMON = len(fields(Event))


@dataclass
class Landed(Event):
    speed: float  # Tiles a second.


@dataclass
class WoundUp(Event):
    seconds: float  # Until the blow.
    attack: str  # The state.


@dataclass
class Swung(Event):
    """A blow begins to hurt."""

    attack: str  # The state, or the hero's cut.


@dataclass
class WasHit(Event):
    damage: float
    cause: str


@dataclass
class Died(Event):
    cause: str

    @property
    def silently(self) -> bool:
        return self.cause == TAKEDOWN


@dataclass
class Healed(Event):
    health: float


@dataclass
class Exploded(Event):
    radius: float  # Pixels.


@dataclass
class Roared(Event):
    phase: float  # That a boss enters, from 1.


@dataclass
class MadeNoise(Event):
    """A noise or a shout."""

    radius: float  # Pixels.
    what: str


@dataclass
class Decided(Event):
    """A change of state, or of mind: "!" or "?"."""

    reason: str  # As in "trace: saw the hero, 4.2 tiles, 18° off".


@dataclass
class Barked(Event):
    words: str


@dataclass
class Spoke(Event):
    voice: str


@dataclass
class Cued(Event):
    what: str


@dataclass
class Opened(Event):
    coins: float  # That came out.


_CLASSES: dict[Did, type[Event]] = {
    Did.LAND: Landed,
    Did.WIND_UP: WoundUp,
    Did.SWING: Swung,
    Did.HIT: WasHit,
    Did.DIE: Died,
    Did.HEAL: Healed,
    Did.EXPLODE: Exploded,
    Did.ROAR: Roared,
    Did.NOISE: MadeNoise,
    Did.SHOUT: MadeNoise,
    Did.STATE: Decided,
    Did.NOTICE: Decided,
    Did.WONDER: Decided,
    Did.BARK: Barked,
    Did.TALK: Barked,
    Did.TRADE: Barked,
    Did.SPEAK: Spoke,
    Did.CALL: Spoke,
    Did.OPEN: Opened,
    Did.SOUND: Cued,
    Did.EFFECT: Cued,
}
_IS_TEXT = {kind: [each.type is str for each in fields(kind)[_COMMON:]] for kind in _CLASSES.values()}


def event_of(did: Did, source: Source, direction: int = 0, value: float = 0, note: str = "") -> Event:
    """An event of the class that its kind has. `value` and `note` fill in that class's number and text."""
    kind = _CLASSES.get(did, Event)
    return kind(
        did,
        source,
        source.x,
        source.y,
        direction,
        *[note if text else value for text in _IS_TEXT.get(kind, ())],
    )
