"""The animals and the two bosses: one file for each, and for a boss a second with its body."""

from ..cast.puppet import write_cropped
from . import bat, chomper, king, king_rig, mother, mother_rig, pig, wolf, wolf_rig
from .hide import Beast
from .moves import drawn

CREATURES = {
    "pig": (pig.moves, pig.draw),
    "chomper": (chomper.moves, chomper.draw),
    "wolf": (wolf.moves, wolf_rig.draw),
    "bat": (bat.moves, bat.draw),
    "chomper_mother": (mother.moves, mother_rig.draw),
    "goblin_king": (king.moves, king_rig.draw),
}


def build() -> None:
    for name, (moves, draw) in CREATURES.items():
        write_cropped(name, drawn(moves(), draw), Beast.anchor)
