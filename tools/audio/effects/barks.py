"""Half a second of gibberish, to go with a speech bubble."""

from functools import partial
from typing import NamedTuple

import numpy as np

from tools.audio.dsp import Wave, after, chance, fade, layer
from tools.audio.effects.book import BOOK, PLAIN, Entry
from tools.audio.effects.materials import burst
from tools.audio.effects.throats import (
    ARCHER,
    BOMBER,
    BRUTE,
    CAPTAIN,
    GOBLIN,
    SENTRY,
    SHAMAN,
    SHIELDBEARER,
    SPEARMAN,
    Throat,
    say,
)

SECONDS = 0.48
CONSONANTS = ((3500, 8000), (1400, 3200), (300, 1200))  # The bands of a "t", a "k" and a "p", in hertz.


class Manner(NamedTuple):
    throat: Throat
    syllables: tuple[str, ...]  # The runs of vowels to choose from.
    tune: tuple[float, ...]  # A pitch for each syllable, as a multiple of the throat's.
    voiced: float  # The share of each syllable's time that is sounded. Less is more clipped.
    takes: int = 2


MANNERS = {
    "goblin": Manner(GOBLIN, ("ra", "ia", "mo", "er", "ai"), (1, 1.3, 0.95, 1.15), 0.9, takes=3),
    "archer": Manner(ARCHER, ("ie", "ei", "ri", "ea"), (1.25, 1.1, 1.15, 0.9), 0.8),
    "shieldbearer": Manner(SHIELDBEARER, ("or", "um", "ro", "am"), (1, 1.1, 0.9), 0.85),
    "shaman": Manner(SHAMAN, ("mou", "mau", "uim", "oam"), (1, 1.5, 1.19), 1.1),
    "brute": Manner(BRUTE, ("muo", "roa", "our"), (1.2, 0.9), 1),
    "sentry": Manner(SENTRY, ("mi", "ie", "ei", "ui"), (1, 1.05, 1, 1.15, 1.45), 0.8),
    "spearman": Manner(SPEARMAN, ("em", "ea", "me", "am"), (1.15, 1.15, 1.15, 1.45), 0.6),
    "bomber": Manner(BOMBER, ("ii", "ee", "ie", "ea"), (0.9, 1.05, 1.55, 1.4, 1.3, 1.15), 0.85),
    "captain": Manner(CAPTAIN, ("oa", "ar", "ao", "ra"), (1.25, 1.1, 1.65), 0.8),
}


def _syllable(manner: Manner, seconds: float, vowels: str, pitch: float) -> Wave:
    low, high = CONSONANTS[chance.integers(len(CONSONANTS))]
    voice = say(manner.throat, seconds * manner.voiced, vowels, pitch, pitch * chance.uniform(0.85, 1.1))
    return layer(0.3 * fade(burst(0.035, low, high), 0.004, 0.01), after(0.012, voice))


def _gibber(manner: Manner) -> Wave:
    count = len(manner.tune)
    lengths = chance.uniform(0.8, 1.2, count)
    lengths[-1] *= 1.4  # A speaker lingers on the end of a phrase.
    lengths *= SECONDS / lengths.sum()
    starts = np.cumsum(lengths) - lengths
    words = np.resize(chance.permutation(manner.syllables), count)
    pitches = chance.uniform(0.93, 1.07, count) * manner.tune
    return layer(
        *(
            after(start, _syllable(manner, seconds, vowels, pitch))
            for start, seconds, vowels, pitch in zip(starts, lengths, words, pitches, strict=True)
        )
    )


def _enter_barks() -> None:
    for sprite, manner in MANNERS.items():
        BOOK[f"{sprite}_bark"] = Entry(partial(_gibber, manner), PLAIN, manner.takes)


_enter_barks()
