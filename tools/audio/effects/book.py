"""The book of recipes, and how a recipe becomes finished takes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from tools.audio.dsp import CEILING, RATE, Wave, band, fade, faster, gain, samples, seed
from tools.audio.loudness import loudest

# Loudness, in LUFS over the loudest tenth of a second. The calm music is at -23.
FAINT, SOFT, PLAIN, CLEAR, LOUD = -31, -25, -21, -18, -15
PEAK = gain(-7)  # Leaves room for a blow, a cry and the music at once.
SPEEDS = (1, 1.06, 0.94, 1.12)  # Of each take, unless the effect is in tune with the music.
RUMBLE = 40  # Hertz below which everything is cut.
INAUDIBLE = gain(-40)  # Beside its peak. A tail below this is cut off, to save memory.
MARGIN = 0.005  # Seconds of silence at each end, in which the codec's smear dies away.

Recipe = Callable[[], Wave]


class Entry(NamedTuple):
    recipe: Recipe
    loudness: float
    takes: int = 1
    tuned: bool = False


BOOK: dict[str, Entry] = {}


def effect(loudness: float, takes: int = 1, *, tuned: bool = False) -> Callable[[Recipe], Recipe]:
    """Enter a recipe under its own name, less any trailing underscore."""

    def enter(recipe: Recipe) -> Recipe:
        BOOK[recipe.__name__.rstrip("_")] = Entry(recipe, loudness, takes, tuned)
        return recipe

    return enter


def takes(name: str) -> Iterator[tuple[str, Wave]]:
    entry = BOOK[name]
    seed(name)
    for number, speed in enumerate(SPEEDS[: entry.takes], 1):
        wave = band(faster(entry.recipe(), 1 if entry.tuned else speed), RUMBLE, CEILING)
        end = np.flatnonzero(np.abs(wave) > INAUDIBLE * np.abs(wave).max())[-1]
        wave = fade(wave[: end + samples(0.01)], 0.0002, end / RATE / 8)
        for _ in range(2):  # Rounding off the peaks costs some loudness, which the second pass makes up.
            wave = PEAK * np.tanh(wave * gain(entry.loudness - loudest(wave)) / PEAK)
        yield f"{name}-{number}", np.pad(fade(band(wave, RUMBLE / 2, CEILING), 0.0002, 0.02), samples(MARGIN))
