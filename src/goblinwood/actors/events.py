"""What the world reports from a tick. The view, the sound and the trace are built from these."""

from enum import StrEnum, auto
from typing import NamedTuple


class Did(StrEnum):
    """The kinds of event. A comment says what the event's `value` and `note` hold."""

    STEP = auto()  # A running hero's footfall.
    JUMP = auto()
    WALL_JUMP = auto()
    LAND = auto()  # value: speed in tiles a second.
    SKID = auto()
    DASH = auto()
    BOUNCE = auto()  # A downward cut sprang off something.
    THROW = auto()
    RESCUE = auto()  # The hero is back on safe ground after a hazard or a pit.

    WIND_UP = auto()  # value: seconds until the blow; note: the state.
    SWING = auto()  # A blow's active frames begin. note: the state, or the hero's cut.
    HIT = auto()  # Told of the victim. value: damage; note: what did it.
    AMBUSH = auto()  # Beside HIT, when the victim had not noticed the hero.
    BLOCK = auto()  # A shield stopped a blow.
    SHRUG = auto()  # A blow hurt, but did not stagger.
    DEFLECT = auto()  # The sword knocked a missile away.
    DIE = auto()  # note: what did it.
    VANISH = auto()  # A body is gone.
    HEAL = auto()  # Told of the one healed. value: health gained.
    SHOOT = auto()  # Told of the missile.
    IMPACT = auto()  # A missile struck the map.
    SLAM = auto()  # Something heavy struck a floor or wall.
    EXPLODE = auto()  # value: radius in pixels.
    ROAR = auto()  # A boss wakes or enters a phase. value: the phase, from 1.
    SUMMON = auto()  # Told of the newcomer.

    STATE = auto()  # A transition. note: "trace: saw the hero, 4.2 tiles, 18° off".
    NOISE = auto()  # value: how far it carried, in pixels; note: what made it.
    NOTICE = auto()  # "!"
    SHOUT = auto()  # value: how far it carried, in pixels.
    WONDER = auto()  # "?"
    GIVE_UP = auto()

    PICK_UP = auto()  # Told of the thing: a coin, food, a key, a heart piece or a dagger.
    CHECKPOINT = auto()
    SECRET = auto()
    PULL = auto()  # A lever.
    OPEN = auto()  # A door, gate, chest or exit.
    SHUT = auto()
    LOCKED = auto()  # The hero tried a door without its key.
    BREAK = auto()  # A crate, or a crumbling floor.
    CRACK = auto()  # A crumbling floor starts to go.
    SPRING = auto()
    RUSTLE = auto()  # The hero entered or left a bush.
    EXIT = auto()


class Event(NamedTuple):
    did: Did
    id: int  # Of the actor, prop or missile that it is told of.
    kind: str  # Its class.
    sprite: str  # The sheet it is drawn from, which also picks its voice.
    x: int
    y: int
    direction: int = 0  # 1 or -1 where it has one: the way a blow, jump or dash went.
    value: float = 0
    note: str = ""
