"""Creatures' voices, and the tell of every attack.

A voice is a buzzing source, breath and a growl, shaped by three moving formants. Each creature has a
throat, and each cry is a tune and a run of vowels, so any creature can make any cry.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from tools.audio.dsp import (
    Wave,
    after,
    curve,
    cycles,
    drift,
    drive,
    fade,
    hump,
    layer,
    morph,
    noise,
    reverb,
    tone,
    unit,
)
from tools.audio.effects.book import BOOK, CLEAR, LOUD, PLAIN, SOFT, Entry, effect
from tools.audio.effects.materials import (
    air,
    bubbles,
    chain,
    clang,
    creak,
    flutter,
    grit,
    quake,
    scrape,
    thud,
)
from tools.audio.instruments import brass, celesta, shaker, wood

FORMANTS = {  # Hertz, for a man's throat.
    "a": (760, 1200, 2600),
    "e": (530, 1850, 2550),
    "i": (300, 2250, 3000),
    "o": (500, 850, 2500),
    "u": (330, 750, 2350),
    "r": (460, 1250, 1650),
    "m": (250, 1000, 2200),
}
FORMANT_SHAPES = ((1.0, 75), (0.8, 100), (0.4, 150))  # The strength and width of each.


class Throat(NamedTuple):
    pitch: float  # Hertz.
    size: float  # Beside a man's. A larger throat has lower formants.
    growl: float  # 0 to 1.
    breath: float  # 0 to 1.
    pace: float = 1  # How long it takes over a cry.


class Cry(NamedTuple):
    seconds: float
    vowels: str
    tune: tuple[float, ...]  # Multiples of the throat's pitch.
    loudness: float
    takes: int = 1


HERO = Throat(200, 0.9, 0.1, 0.3, pace=0.85)
GOBLIN = Throat(290, 0.76, 0.45, 0.25)
BRUTE = Throat(82, 1.25, 0.7, 0.25, pace=1.3)
ARCHER = Throat(370, 0.7, 0.25, 0.45, pace=0.9)
SHIELDBEARER = Throat(165, 0.98, 0.45, 0.15)
SHAMAN = Throat(235, 0.82, 0.2, 0.55, pace=1.15)
PIG = Throat(520, 0.66, 0.75, 0.2, pace=0.9)
CHOMPER = Throat(112, 1.0, 1.0, 0.6, pace=1.1)
BAT = Throat(2100, 0.3, 0.3, 0.1, pace=0.55)
MOTHER = Throat(58, 1.5, 1.0, 0.6, pace=1.7)
KING = Throat(104, 1.15, 0.6, 0.2, pace=1.5)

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
    "goblin_king": (KING, ("notice", "shout", "wonder", "give_up", "hurt")),
}


def say(throat: Throat, seconds: float, vowels: str, *tune: float) -> Wave:
    pitch = throat.pitch * curve(seconds, *tune) * (1 + (0.015 + 0.05 * throat.growl) * drift(seconds, 70))
    # A growl is the folds closing unevenly: every other pulse is weaker, and all of them shake.
    rough = 1 + throat.growl * (0.55 * np.sin(np.pi * cycles(pitch)) + 0.5 * drift(seconds, 90))
    source = (tone(pitch, lambda n: n**-0.7) + throat.breath * 1.5 * noise(seconds, 300, 9000)) * rough

    def mouth(frequency: Wave, path: Callable[..., Wave]) -> Wave:
        return sum(
            strength * hump(frequency * throat.size, path([FORMANTS[vowel][n] for vowel in vowels]), width)
            for n, (strength, width) in enumerate(FORMANT_SHAPES)
        )

    return unit(fade(drive(morph(source, mouth), 1 + 1.5 * throat.growl), 0.015, seconds * 0.4))


def _cry(throat: Throat, cry: Cry) -> Wave:
    return say(throat, cry.seconds * throat.pace, cry.vowels, *cry.tune)


def _chant(throat: Throat, gap: float, vowels: str, *pitches: float) -> Wave:
    """One syllable for each pitch."""
    return layer(
        *(
            after(n * gap, say(throat, gap * 0.9, vowels, pitch, pitch * 0.92))
            for n, pitch in enumerate(pitches)
        )
    )


def _enter_cries() -> None:
    for sprite, (throat, names) in SPEAKERS.items():
        for name in names:
            cry = CRIES[name]
            takes = cry.takes + (throat is GOBLIN)  # His voice is heard the most.
            BOOK[f"{sprite}_{name}"] = Entry(partial(_cry, throat, cry), cry.loudness, takes)


_enter_cries()


def _oink() -> Wave:
    return _chant(Throat(95, 0.85, 1.0, 0.5), 0.16, "moe", 1, 1.25)


def _squeal() -> Wave:
    return say(PIG._replace(growl=0.4), 0.42, "uiiie", 1, 2.1, 2.3, 2.0, 1.5)


BOOK["pig_wonder"] = BOOK["pig_give_up"] = Entry(_oink, PLAIN)
BOOK["pig_notice"] = Entry(_squeal, CLEAR)


# A tell is heard at once, and pairs the voice with a material that belongs to that attack alone.


@effect(CLEAR, takes=3)
def goblin_tell() -> Wave:
    return layer(say(GOBLIN, 0.38, "rriea", 0.8, 0.9, 1.15, 1.6), 0.45 * scrape(0.36, 1700, 2700))


@effect(CLEAR, takes=2)
def brute_tell() -> Wave:
    return layer(say(BRUTE, 0.55, "muroa", 0.8, 0.9, 1.2, 1.6), 0.35 * air(0.5, 150, 500, peak=0.8))


@effect(CLEAR, takes=2)
def archer_tell() -> Wave:
    return layer(0.7 * wood(900, 0.03), creak(0.5, 880, 35, 70, 190))


@effect(CLEAR, takes=2)
def shieldbearer_tell() -> Wave:
    return layer(
        clang(640, 0.12),
        after(0.13, clang(640, 0.15)),
        0.8 * after(0.15, say(SHIELDBEARER, 0.25, "uoo", 1, 1.4)),
    )


@effect(CLEAR)
def shaman_tell() -> Wave:
    rattle = layer(*(after(0.07 * n, shaker()) for n in range(10)))
    return layer(
        _chant(SHAMAN, 0.2, "moau", 1, 1.19, 1, 1.5), 0.4 * rattle, 0.2 * after(0.6, celesta(1175, 0))
    )


@effect(CLEAR, takes=2)
def chomper_tell() -> Wave:
    return layer(flutter(say(CHOMPER, 0.4, "rraa", 0.8, 1.1, 1.7), 24), 0.3 * air(0.4, 2000, 4500, peak=0.7))


@effect(CLEAR, takes=2)
def bat_tell() -> Wave:
    return layer(_chant(BAT, 0.09, "ie", 1, 1.15, 1.35), 0.5 * flutter(air(0.35, 700, 1100), 16))


@effect(LOUD)
def chomper_mother_tell() -> Wave:
    """The bite: teeth chatter over a rising snarl."""
    teeth = layer(*(after(0.075 * n, wood(620 + 40 * n, 0.04)) for n in range(6)))
    return layer(0.7 * say(MOTHER, 0.55, "rraa", 1, 1.3, 2), teeth)


@effect(LOUD)
def chomper_mother_charge_tell() -> Wave:
    """Two snorts, and claws raking the floor."""
    snort = layer(flutter(air(0.22, 900, 450, peak=0.1), 45), 0.6 * grit(0.2), 0.6 * thud(62, 0.15))
    return layer(snort, after(0.33, snort))


@effect(LOUD)
def chomper_mother_pounce_tell() -> Wave:
    """A howl that climbs two octaves."""
    return say(MOTHER._replace(growl=0.35, breath=0.2, size=1.1), 0.7, "uuoei", 2, 2.6, 4.5, 8)


@effect(LOUD)
def chomper_mother_spit_tell() -> Wave:
    """A gargle."""
    return layer(
        0.6 * flutter(say(MOTHER, 0.65, "ouou", 1.3, 1.1, 1.6), 13),
        bubbles(0.6, 420),
        0.7 * after(0.3, bubbles(0.3, 750)),
    )


@effect(LOUD)
def goblin_king_tell() -> Wave:
    """The smash: one long heave."""
    return layer(say(KING, 0.7, "mraaa", 0.9, 1.2, 1.6, 2.0), 0.35 * air(0.7, 200, 1100, peak=0.85))


@effect(LOUD)
def goblin_king_sweep_tell() -> Wave:
    """Iron dragged over stone."""
    return layer(0.7 * clang(950, 0.2), scrape(0.6, 950, 1250, 2100), 0.35 * grit(0.55))


@effect(LOUD)
def goblin_king_leap_tell() -> Wave:
    """Two short grunts, and a jingle of mail."""
    return layer(_chant(KING, 0.2, "aum", 1.4, 2.1), 0.5 * chain(0.45, 2400))


@effect(LOUD)
def goblin_king_hurl_tell() -> Wave:
    """A fuse catches, and he cackles."""
    return layer(
        0.5 * air(0.7, 3000, 7000, 6500, peak=0.08),
        0.4 * grit(0.7, 4000, 10000),
        after(0.1, _chant(KING, 0.11, "ee", 2.4, 2.2, 2, 1.8, 1.6)),
    )


@effect(LOUD)
def goblin_king_charge_tell() -> Wave:
    """Three stamps in armour."""
    stamps = (after(0.2 * n, layer(thud(62, 0.2), 0.6 * clang(330, 0.2))) for n in range(3))
    return layer(*stamps, 0.4 * say(KING, 0.65, "rrr", 0.6, 0.75))


@effect(LOUD)
def goblin_king_summon_tell() -> Wave:
    """The theme's rising fifth on a war horn."""
    return reverb(drive(layer(brass(164.8, 0.2), after(0.22, brass(246.9, 0.55))), 2), 0.7, 0.3)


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
