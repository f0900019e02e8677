"""The hero and the goblin tribe: one file for each character."""

from . import archer, brute, goblin, hero, shaman, shieldbearer
from .puppet import write_cropped

CHARACTERS = (hero, goblin, brute, archer, shieldbearer, shaman)


def build() -> None:
    for character in CHARACTERS:
        write_cropped(character.__name__.rpartition(".")[2], character.clips())
