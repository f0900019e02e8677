"""The hero and the goblin tribe: one file for each character."""

from . import goblin, hero
from .puppet import write_cropped

CHARACTERS = {"hero": hero, "goblin": goblin}


def build() -> None:
    for name, character in CHARACTERS.items():
        write_cropped(name, character.clips())
