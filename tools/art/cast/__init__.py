"""The hero and the goblin tribe: one file for each character."""

from . import archer, bomber, brute, captain, goblin, hero, sentry, shaman, shieldbearer, spearman, weapon
from .puppet import write_cropped

CHARACTERS = (hero, goblin, brute, archer, shieldbearer, shaman, sentry, bomber, captain)


def build() -> None:
    for character in CHARACTERS:
        write_cropped(character.__name__.rpartition(".")[2], character.clips())
    write_cropped("shieldbearer_broken", shieldbearer.clips(shielded=False))
    write_cropped("spearman", spearman.clips(), spearman.ANCHOR)
    write_cropped("weapon", weapon.clips(), weapon.ANCHOR)
