"""Loudness in LUFS, after ITU-R BS.1770, of a wave as it comes out of two speakers."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage, signal

from tools.audio.dsp import RATE, Wave, samples

# The standard's K-weighting: a shelf and a high-pass, as biquads at 48 kHz.
STANDARD_RATE = 48_000
K_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
OFFSET = -0.691  # dB, which makes a 1 kHz sine read as its level.
BLOCK = 0.4  # Seconds.
BURST = 0.1  # Seconds: short enough to compare a blow with a roar.
GATE = 0.1  # Blocks with less than this share of the mean power are pauses, and do not count.


def _at_our_rate(top: Sequence[float], bottom: Sequence[float]) -> Wave:
    """The same filter, with its poles and zeros moved, and its gain at 1 kHz kept."""
    moved = [np.poly(np.roots(side).astype(complex) ** (STANDARD_RATE / RATE)).real for side in (top, bottom)]
    wanted = signal.freqz(top, bottom, [1000], fs=STANDARD_RATE)[1]
    got = signal.freqz(*moved, [1000], fs=RATE)[1]
    return np.concatenate([moved[0] * abs(wanted / got), moved[1]])


K_WEIGHTING = np.array([_at_our_rate(*sides) for sides in K_FILTERS])


def _power(wave: Wave, window: float) -> Wave:
    power = 2 * np.mean(signal.sosfilt(K_WEIGHTING, np.atleast_2d(wave.T)) ** 2, axis=0)
    return ndimage.uniform_filter1d(power, samples(window), mode="constant")[: len(wave)]


def integrated(wave: Wave) -> float:
    power = _power(wave, BLOCK)
    return OFFSET + 10 * np.log10(power[power > GATE * power.mean()].mean())


def loudest(wave: Wave) -> float:
    """The loudness of an effect's loudest moment."""
    return OFFSET + 10 * np.log10(_power(wave, BURST).max())
