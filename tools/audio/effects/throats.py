"""Each creature's throat, and how a throat makes a sound.

A voice is a buzzing source, breath and a growl, shaped by three moving formants.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.audio.dsp import (
    Wave,
    after,
    clock,
    curve,
    cycles,
    drift,
    drive,
    fade,
    hump,
    layer,
    morph,
    noise,
    tone,
    unit,
)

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
NOSE_DIP, NOSE_RING = (750, 350), (2100, 260)  # The centre and width of what a nose takes away, and adds.
TREMBLE_RATE = 13  # Shakes a second.


class Throat(NamedTuple):
    pitch: float  # Hertz.
    size: float  # Beside a man's. A larger throat has lower formants.
    growl: float  # 0 to 1.
    breath: float  # 0 to 1.
    pace: float = 1  # How long it takes over a cry.
    nasal: float = 0  # 0 to 1.
    tremble: float = 0  # How far its pitch shakes, as a share of that pitch.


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
SENTRY = Throat(610, 0.55, 0.05, 0.12, tremble=0.055)
SPEARMAN = Throat(205, 0.86, 0.2, 0.05, nasal=1)
BOMBER = Throat(440, 0.88, 0.35, 1.0)
CAPTAIN = Throat(128, 1.32, 0.3, 0.06)
HUNTMASTER = Throat(175, 0.98, 0.4, 0.45, pace=1.15, nasal=0.3)
WOLF = Throat(330, 1.05, 0.6, 0.35)


def say(throat: Throat, seconds: float, vowels: str, *tune: float) -> Wave:
    pitch = throat.pitch * curve(seconds, *tune) * (1 + (0.015 + 0.05 * throat.growl) * drift(seconds, 70))
    pitch *= 1 + throat.tremble * np.sin(2 * np.pi * TREMBLE_RATE * clock(seconds))
    # A growl is the folds closing unevenly: every other pulse is weaker, and all of them shake.
    rough = 1 + throat.growl * (0.55 * np.sin(np.pi * cycles(pitch)) + 0.5 * drift(seconds, 90))
    source = (tone(pitch, lambda n: n**-0.7) + throat.breath * 1.5 * noise(seconds, 300, 9000)) * rough

    def mouth(frequency: Wave, path: Callable[..., Wave]) -> Wave:
        nose = 1 + throat.nasal * (5 * hump(frequency, *NOSE_RING) - 0.9 * hump(frequency, *NOSE_DIP))
        return nose * sum(
            strength * hump(frequency * throat.size, path([FORMANTS[vowel][n] for vowel in vowels]), width)
            for n, (strength, width) in enumerate(FORMANT_SHAPES)
        )

    return unit(fade(drive(morph(source, mouth), 1 + 1.5 * throat.growl), 0.015, seconds * 0.4))


def chant(throat: Throat, gap: float, vowels: str, *pitches: float) -> Wave:
    """One syllable for each pitch."""
    return layer(
        *(
            after(n * gap, say(throat, gap * 0.9, vowels, pitch, pitch * 0.92))
            for n, pitch in enumerate(pitches)
        )
    )
