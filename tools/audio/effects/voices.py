"""The cries that creatures share.

Each cry is a tune and a run of vowels, so any throat can make any cry.
"""

from functools import partial
from typing import NamedTuple

from tools.audio.dsp import Wave, after, layer, reverb
from tools.audio.effects.book import BOOK, CLEAR, LOUD, PLAIN, SOFT, Entry, effect
from tools.audio.effects.materials import flutter, quake
from tools.audio.effects.throats import (
    ARCHER,
    BAT,
    BRUTE,
    CHOMPER,
    GOBLIN,
    HERO,
    HUNTMASTER,
    KING,
    MOTHER,
    PIG,
    SHAMAN,
    SHIELDBEARER,
    Throat,
    chant,
    say,
)


class Cry(NamedTuple):
    seconds: float
    vowels: str
    tune: tuple[float, ...]  # Multiples of the throat's pitch.
    loudness: float
    takes: int = 1


CRIES = {
    "notice": Cry(0.24, "eaa", (1.0, 1.6, 1.5), CLEAR),  # "Hah!"
    "shout": Cry(0.42, "ooaii", (1.2, 1.65, 1.6, 1.55, 1.2), CLEAR, takes=2),  # "Oi!"
    "wonder": Cry(0.34, "murr", (0.85, 0.8, 0.95, 1.4), PLAIN),  # "Hm?"
    "give_up": Cry(0.42, "merrm", (1.0, 0.95, 0.75, 0.6), SOFT),  # "Meh."
    "hurt": Cry(0.17, "aer", (1.6, 1.45, 0.95), PLAIN, takes=3),
    "die": Cry(0.52, "iaaoru", (1.5, 1.8, 1.4, 1.0, 0.7, 0.5), CLEAR),
}
SPEAKERS = {  # By sprite: the throat, and the cries that the game can draw from it.
    "hero": (HERO, ("hurt", "die")),
    "goblin": (GOBLIN, CRIES),
    "brute": (BRUTE, CRIES),
    "archer": (ARCHER, CRIES),
    "shieldbearer": (SHIELDBEARER, CRIES),
    "shaman": (SHAMAN, CRIES),
    "pig": (PIG, ("hurt", "die")),
    "chomper": (CHOMPER, CRIES),
    "bat": (BAT, CRIES),
    "chomper_mother": (MOTHER, ("notice", "shout", "wonder", "give_up", "hurt")),
    "huntmaster": (HUNTMASTER, ("notice", "shout", "wonder", "give_up", "hurt")),
    "goblin_king": (KING, ("notice", "shout", "wonder", "give_up", "hurt")),
}


def _cry(throat: Throat, cry: Cry) -> Wave:
    return say(throat, cry.seconds * throat.pace, cry.vowels, *cry.tune)


def _enter_cries() -> None:
    for sprite, (throat, names) in SPEAKERS.items():
        for name in names:
            cry = CRIES[name]
            takes = cry.takes + (throat is GOBLIN)  # His voice is heard the most.
            BOOK[f"{sprite}_{name}"] = Entry(partial(_cry, throat, cry), cry.loudness, takes)


_enter_cries()


def _oink() -> Wave:
    return chant(Throat(95, 0.85, 1.0, 0.5), 0.16, "moe", 1, 1.25)


def _squeal() -> Wave:
    return say(PIG._replace(growl=0.4), 0.42, "uiiie", 1, 2.1, 2.3, 2.0, 1.5)


BOOK["pig_wonder"] = BOOK["pig_give_up"] = Entry(_oink, PLAIN)
BOOK["pig_notice"] = Entry(_squeal, CLEAR)


@effect(LOUD)
def chomper_mother_roar() -> Wave:
    chest = say(MOTHER, 1.5, "roaaaou", 0.9, 1.6, 1.8, 1.6, 0.9)
    return reverb(layer(chest, 0.6 * say(CHOMPER, 1.4, "reaaar", 1.6, 3, 3.2, 2.6, 1.5)), 0.8, 0.3)


@effect(LOUD)
def goblin_king_roar() -> Wave:
    chest = say(KING, 1.3, "mraaaar", 1, 1.8, 1.9, 1.7, 1.1)
    return reverb(layer(chest, 0.6 * say(BRUTE, 1.3, "roaaor", 0.7, 1.1, 1.15, 0.7)), 0.8, 0.3)


def _downfall(throat: Throat) -> Wave:
    wail = flutter(say(throat, 1.6, "eaaaoorum", 2.2, 2.8, 2.2, 1.5, 1, 0.6), 7)
    return reverb(layer(wail, 0.7 * after(1.1, quake(0.8))), 0.8, 0.3)


BOOK["chomper_mother_die"] = Entry(partial(_downfall, MOTHER), LOUD)
BOOK["goblin_king_die"] = Entry(partial(_downfall, KING), LOUD)
