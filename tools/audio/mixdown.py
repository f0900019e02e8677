"""Performs a piece into stereo loops. Whatever rings past the end wraps round, so there is no seam."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np
from scipy import fft, ndimage

from tools.audio import loudness
from tools.audio.dsp import RATE, Wave, chance, gain, room, samples, seed
from tools.audio.score import Beat, Note, Part, Piece, hertz

TAKES = 3  # Different performances of each note, so that a repeated one is not a machine gun.
LOOSENESS = 0.004  # Seconds by which a player is typically off the beat.
LONGEST_RING = 7  # Seconds that a part may sound past its last note.
ECHOES = ((0.3, -0.8), (0.14, 0.8), (0.06, -0.8))  # The level and pan of each repeat.
WET, WET_DRUMS = 0.5, 0.28  # How much goes to the reverb.
PRESENCE, PRESENCE_FROM = gain(5), 2200  # A lift of the highs, and where it starts in hertz.
RUMBLE = 35  # Hertz below which everything is cut.
PEAK = gain(-7)  # Leaves room for the effects, which the mixer simply adds.
LIMITER_WINDOW = 0.02  # Seconds.
ALERT_LIFT = 0.5  # dB by which the alert stem is louder than the calm one.


def stems(name: str, piece: Piece) -> Iterator[tuple[str, Wave]]:
    seed(name)
    mixes = {name: _stem(piece, "parts", piece.loudness)}
    if any(section.alert for section in piece.sections):
        mixes[f"{name}_alert"] = _stem(piece, "alert", piece.loudness + ALERT_LIFT)
    # One limiter for both stems, which holds at any balance between them.
    reach = np.maximum(np.abs(mixes[name]), np.abs(sum(mixes.values()))).max(axis=1)
    window = samples(LIMITER_WINDOW) | 1
    allowed = ndimage.minimum_filter1d(PEAK / np.maximum(reach, PEAK), window, mode="wrap")
    allowed = ndimage.uniform_filter1d(allowed, window, mode="wrap")
    for stem, mix in mixes.items():
        yield stem, mix * allowed[:, None]


def _stem(piece: Piece, stem: str, target: float) -> Wave:
    beat = 60 / piece.tempo
    size = samples(piece.beats * beat)
    dry, send = np.zeros((2, size)), np.zeros(size)

    @cache
    def take(instrument: Callable[..., Wave], pitch: int | None, length: float, _number: int) -> Wave:
        return instrument() if pitch is None else instrument(hertz(pitch), length * beat)

    for part, notes in piece.parts(stem):
        start, wave = _perform(part, notes, beat, take)
        repeats = [(1.0, part.pan), *(ECHOES if part.echo else ())]
        for number, (level, pan) in enumerate(repeats):
            at = start + samples(number * part.echo * beat)
            angle = (pan + 1) * np.pi / 4
            add_round(dry[0], at, level * np.cos(angle) * wave)
            add_round(dry[1], at, level * np.sin(angle) * wave)
        add_round(send, start, wave * (WET_DRUMS if isinstance(part, Beat) else WET))

    # Multiplying spectra convolves in a circle, so the reverb's tail wraps round as well.
    hall = fft.rfft([room(piece.hall), room(piece.hall)], size) * fft.rfft(send)
    frequency = fft.rfftfreq(size, 1 / RATE)
    high_pass = 1 - 1 / (1 + (frequency / RUMBLE) ** 6)
    shelf = PRESENCE - (PRESENCE - 1) / (1 + (frequency / PRESENCE_FROM) ** 2)
    mix = fft.irfft((fft.rfft(dry) + hall * np.sqrt(0.5)) * high_pass * shelf, size).T
    return mix * gain(target - loudness.integrated(mix))


def _perform(part: Part, notes: Sequence[Note], beat: float, take: Callable[..., Wave]) -> tuple[int, Wave]:
    """The sample at which the part comes in, and its sound at the level that the score asks for."""
    first = notes[0].start
    wave = np.zeros(samples((notes[-1].start + notes[-1].length - first) * beat + LONGEST_RING))
    for note in notes:
        sound = take(part.instrument, note.pitch, note.length, chance.integers(TAKES))
        at = samples((note.start - first) * beat + abs(chance.normal(0, LOOSENESS)))
        wave[at : at + len(sound)] += sound * note.force * chance.uniform(0.9, 1.1)
    return samples(first * beat), wave * gain(part.level - loudness.integrated(wave))


def add_round(loop: Wave, at: int, wave: Wave) -> None:
    at %= len(loop)
    fits = wave[: len(loop) - at]
    loop[at : at + len(fits)] += fits
    if len(fits) < len(wave):
        add_round(loop, 0, wave[len(fits) :])
