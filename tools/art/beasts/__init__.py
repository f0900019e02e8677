"""The animals and the two bosses: one file for each, and for a boss a second with its body."""

from functools import partial

from ..cast.puppet import write_cropped
from . import (
    bat,
    chomper,
    huntmaster,
    huntmaster_rig,
    king,
    king_rig,
    lurker,
    mother,
    mother_rig,
    pig,
    slime,
    spider,
    witch,
    witch_rig,
    wolf,
    wolf_rig,
)
from .hide import Beast
from .moves import drawn

CREATURES = {
    "pig": (pig.moves, pig.draw),
    "chomper": (chomper.moves, chomper.draw),
    "wolf": (wolf.moves, wolf_rig.draw),
    **{name: (partial(slime.moves, size), slime.draw) for name, size in slime.SIZES.items()},
    "spider": (spider.moves, spider.draw),
    "lurker": (lurker.moves, lurker.draw),
    "bat": (bat.moves, bat.draw),
    "chomper_mother": (mother.moves, mother_rig.draw),
    "goblin_king": (king.moves, king_rig.draw),
    "bog_witch": (witch.moves, witch_rig.draw),
    "huntmaster": (huntmaster.moves, huntmaster_rig.draw),
}


def build() -> None:
    for name, (moves, draw) in CREATURES.items():
        write_cropped(name, drawn(moves(), draw), Beast.anchor)
