"""The loops of weather and place. All of each is made in a circle, so there is no seam."""

from collections.abc import Callable

import numpy as np
from scipy import fft

from tools.audio import loudness
from tools.audio.dsp import (
    RATE,
    Wave,
    after,
    chance,
    clock,
    curve,
    cycles,
    decay,
    fade,
    gain,
    layer,
    noise,
    room,
    samples,
    seed,
)
from tools.audio.instruments import drip, frog, wood
from tools.audio.mixdown import add_round

SECONDS = 24
SIZE = samples(SECONDS)
LOUDNESS = -35  # LUFS: 12 dB under a region's music, and under the quietest footstep.


def _hiss(low: float, high: float, steep: int = 4) -> Wave:
    """Pink noise in a band, different in each ear. Like every part of a loop, its power is 1."""
    hertz = fft.rfftfreq(SIZE, 1 / RATE) + 1
    shape = hertz**-0.5 / (1 + (low / hertz) ** steep) / (1 + (hertz / high) ** steep)
    wave = fft.irfft(fft.rfft(chance.normal(size=(2, SIZE))) * shape)
    return wave / wave.std()


def _swell(period: float, depth: float) -> Wave:
    """A level that wanders about 1, turning about every `period` seconds."""
    turns = round(SECONDS / period)
    wander = fft.irfft(np.append(0, chance.normal(size=turns) + 1j * chance.normal(size=turns)), SIZE)
    return np.exp(depth * wander / wander.std())


def _scatter(make: Callable[[], Wave], count: int, hall: float = 0, spread: float = 12) -> Wave:
    """A sound made `count` times, from all sides and at levels `spread` dB apart."""
    loop = np.zeros((2, SIZE))
    for number in range(count):
        wave, angle = make() * gain(-chance.uniform(0, spread)), chance.uniform(0.1, 0.9) * np.pi / 2
        at = int((number + chance.random()) / count * SIZE)
        add_round(loop[0], at, wave * np.cos(angle))
        add_round(loop[1], at, wave * np.sin(angle))
    if hall:
        loop += fft.irfft(fft.rfft([room(hall), room(hall)], SIZE) * fft.rfft(loop.mean(axis=0)))
    return loop / loop.std()


def _whistle(seconds: float, *pitches: float) -> Wave:
    return fade(np.sin(2 * np.pi * cycles(curve(seconds, *pitches))), seconds / 3, seconds / 2)


def _again(make: Callable[[], Wave], times: int, gap: float) -> Wave:
    return layer(*(after(number * gap, make()) for number in range(times)))


def _bubble(low: float, high: float) -> Wave:
    pitch = chance.uniform(low, high)
    seconds = 45 / pitch
    return np.sin(2 * np.pi * cycles(pitch * curve(seconds, 1, 1.5))) * decay(seconds)


def _tick(low: float, high: float) -> Wave:
    seconds = chance.uniform(0.006, 0.03)
    return noise(seconds, low, high) * decay(seconds)


def _song() -> Wave:
    pitch, shape = chance.uniform(2200, 3600), chance.uniform(0.8, 1.25, 4)
    seconds = chance.uniform(0.07, 0.2)
    return _again(lambda: _whistle(seconds, *(pitch * shape)), chance.integers(2, 6), seconds * 1.4)


def _owl() -> Wave:
    return layer(_whistle(0.35, 370, 400, 380), after(0.6, _whistle(0.8, 380, 405, 385, 350)))


def _crickets(pitch: float, chirps: int) -> Wave:
    """A whole number of chirps, and of cycles, fits the loop."""
    time = clock(SECONDS)
    trill = np.sin(4 * np.pi * np.minimum(1, time * chirps / SECONDS % 1 / 0.3)) ** 2
    wave = np.sin(2 * np.pi * pitch * time) * trill * np.array([_swell(6, 0.5), _swell(6, 0.5)])
    return wave / wave.std()


def wind() -> Wave:
    gust = _swell(3, 0.4)
    howls = sum(_hiss(pitch, pitch * 1.03, 30) * _swell(4, 0.7) for pitch in (330, 480, 690))
    return gust * (_hiss(90, 600) + 0.16 * howls) + 0.15 * gust**2 * _hiss(900, 3500)


def water() -> Wave:
    rush = _hiss(250, 3500, 2) * _swell(0.4, 0.12) + 0.5 * _hiss(70, 300)
    return rush + 0.7 * _scatter(lambda: _bubble(450, 2000), 900, spread=20)


def rain() -> Wave:
    patter = _scatter(lambda: _tick(1200, 7000), 1400, spread=20)
    return _hiss(700, 6500, 2) * _swell(4, 0.15) + 0.5 * _hiss(60, 300) * _swell(5, 0.4) + 0.5 * patter


def fire() -> Wave:
    roar = _hiss(55, 320) * _swell(0.2, 0.3) + 0.15 * _hiss(900, 5000) * _swell(1, 0.4)
    crackle = _scatter(lambda: _tick(900, 6000), 420, spread=24) * _swell(1.5, 0.3)
    return roar + 0.22 * crackle + 0.1 * _scatter(lambda: wood(chance.uniform(400, 900), 0.06), 14)


def caves() -> Wave:
    air = _hiss(45, 190) * _swell(5, 0.3) + 0.25 * _hiss(240, 255, 30) * _swell(5, 0.6)
    pebbles = _scatter(lambda: _again(lambda: wood(chance.uniform(900, 1500), 0.04), 4, 0.13), 2, hall=3)
    return air + 0.3 * _scatter(drip, 20, hall=3.5) + 0.08 * pebbles


def marsh() -> Wave:
    frogs = _scatter(lambda: _again(frog, chance.integers(1, 4), 0.27), 22, hall=1.2, spread=16)
    insects = 0.22 * _crickets(4300, 50) + 0.14 * _crickets(3700, 37)
    mud = 0.2 * _scatter(lambda: _bubble(220, 500), 14) + 0.6 * _hiss(120, 800) * _swell(1.5, 0.35)
    return 0.6 * frogs + insects + mud + 0.25 * _scatter(_owl, 1, hall=2)


def birds() -> Wave:
    breeze = _swell(4, 0.35)
    return breeze * (_hiss(120, 700) + 0.3 * breeze * _hiss(1800, 6000)) + 0.45 * _scatter(
        _song, 13, hall=1.4
    )


LOOPS = {make.__name__: make for make in (wind, water, rain, fire, caves, marsh, birds)}


def loop(name: str) -> Wave:
    seed(name)
    wave = LOOPS[name]().T
    return wave * gain(LOUDNESS - loudness.integrated(wave))
