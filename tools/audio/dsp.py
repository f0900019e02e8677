"""The raw materials of every sound: oscillators, noise, envelopes, filters and reverb.

Times are in seconds and frequencies in hertz. Sources come out with a peak of 1, so that the factors in
a recipe read as its balance.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from scipy import fft, signal

from goblinwood.audio.decode import RATE

Wave = np.ndarray
CEILING = 0.45 * RATE  # No partial is made above this, so nothing aliases.
TABLE_SIZE = 2048  # Samples in one cycle of a wavetable.
MORPH_WINDOW = 512  # Samples over which a moving filter holds still.

chance = np.random.default_rng(0)


def seed(name: str) -> None:
    """Restart `chance`, so that a sound depends on its name and not on what was made before it."""
    chance.bit_generator.state = np.random.PCG64(zlib.crc32(name.encode())).state


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def unit(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def through(points: Sequence[float], count: int) -> Wave:
    """A line of `count` values through evenly spaced points."""
    return np.interp(np.linspace(0, len(points) - 1, count), np.arange(len(points)), points)


def curve(seconds: float, *points: float) -> Wave:
    return through(points, samples(seconds))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return wave * np.sin(ramp * np.pi / 2) ** 2


def decay(seconds: float) -> Wave:
    """An envelope that is struck, and has fallen by 50 dB at its end."""
    return fade(gain(-50) ** (clock(seconds) / seconds), 0.001, seconds / 10)


def drift(seconds: float, rate: float) -> Wave:
    """A random wander of about ±1 that changes course `rate` times a second."""
    return curve(seconds, *chance.normal(0, 0.6, int(seconds * rate) + 2))


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (samples(seconds), 0))


def layer(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def faster(wave: Wave, ratio: float) -> Wave:
    """As a tape played faster: shorter and higher."""
    return signal.resample_poly(wave, 200, round(200 * ratio))


def drive(wave: Wave, amount: float) -> Wave:
    return unit(np.tanh(unit(wave) * amount))


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(
        signal.butter(2, (low, min(high, CEILING)), "bandpass", fs=RATE, output="sos"), wave
    )


def noise(seconds: float, low: float, high: float) -> Wave:
    return unit(band(chance.normal(size=samples(seconds)), low, high))


def hump(frequency: Wave, centre: Wave | float, width: Wave | float) -> Wave:
    """The response of one resonance."""
    return 1 / (1 + ((frequency - centre) / width) ** 2)


def morph(wave: Wave, response: Callable[[Wave, Callable[[Sequence[float]], Wave]], Wave]) -> Wave:
    """Filter by `response(frequency, path)`, in which `path(points)` is a value that moves with time."""
    frequency, times, frames = signal.stft(wave, RATE, nperseg=MORPH_WINDOW, noverlap=MORPH_WINDOW * 3 // 4)
    frames *= response(frequency[:, None], lambda points: through(points, len(times)))
    return unit(signal.istft(frames, RATE, noverlap=MORPH_WINDOW * 3 // 4)[1][: len(wave)])


def cycles(pitch: Wave) -> Wave:
    return np.cumsum(pitch) / RATE


def tone(pitch: Wave, spectrum: Callable[[Wave], Wave], start: float = 0) -> Wave:
    """A periodic wave that follows `pitch`. `spectrum` gives the strength of harmonics 1, 2, 3..."""
    numbers = np.arange(1.0, min(TABLE_SIZE // 8, int(CEILING / pitch.max())) + 1)
    # Spreading the harmonics' phases lowers the peak and leaves the colour as it is.
    partials = spectrum(numbers) * np.exp(0.3j * numbers**2)
    table = unit(fft.irfft(np.append(0, partials), TABLE_SIZE))
    position = (cycles(pitch) + start) % 1 * TABLE_SIZE
    return np.interp(position, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


def modes(partials: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body, as the frequency, strength and ringing time of each of its modes."""
    rings = [
        strength * np.sin(2 * np.pi * frequency * clock(seconds)) * decay(seconds)
        for frequency, strength, seconds in partials
        if frequency < CEILING
    ]
    return unit(layer(*rings))


def room(seconds: float) -> Wave:
    """The echoes of a space that rings this long. The highs die first, as they do in air."""
    bands = ((120, 600, 1.0, 1.0), (600, 2500, 0.8, 1.9), (2500, 8000, 0.45, 2.2))
    tail = layer(
        *(level * noise(seconds * life, lo, hi) * decay(seconds * life) for lo, hi, life, level in bands)
    )
    tail = after(0.018, fade(tail, 0.02, 0.01))
    # Scaled so that the middle of the range, where the notes are, comes out as loud as it went in.
    frequency = fft.rfftfreq(len(tail), 1 / RATE)
    middle = np.abs(fft.rfft(tail))[(frequency > 200) & (frequency < 1200)]
    return tail / np.sqrt(np.mean(middle**2))


def reverb(wave: Wave, seconds: float, wet: float) -> Wave:
    return layer(wave, wet * signal.fftconvolve(wave, room(seconds)))
