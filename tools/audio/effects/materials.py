"""What the effects are layered from: air, grit, stone, chains and fire."""

from collections.abc import Callable

import numpy as np

from tools.audio.dsp import (
    Wave,
    after,
    chance,
    clock,
    curve,
    cycles,
    decay,
    drift,
    drive,
    fade,
    hump,
    layer,
    modes,
    morph,
    noise,
    samples,
    unit,
)
from tools.audio.instruments import metal, thump, wood


def burst(seconds: float, low: float, high: float) -> Wave:
    return unit(noise(seconds, low, high) * decay(seconds))


def air(seconds: float, *centres: float, peak: float = 0.3) -> Wave:
    """A whoosh whose colour moves through `centres`, loudest at `peak` of its length."""

    def response(frequency: Wave, path: Callable[..., Wave]) -> Wave:
        centre = path(centres)
        return hump(frequency, centre, centre * 0.3) + 0.25 * hump(frequency, centre * 2.3, centre * 0.5)

    return unit(fade(morph(noise(seconds, 80, 11000), response), seconds * peak, seconds * (1 - peak)))


def scatter(seconds: float, count: int, grain: Callable[[], Wave]) -> Wave:
    """Debris: many small sounds, thick at first and then thinning out."""
    times = chance.random(count) ** 1.6
    return unit(
        layer(*(after(t * seconds, grain() * (1 - 0.85 * t) * chance.uniform(0.4, 1)) for t in times))
    )


def grit(seconds: float, low: float = 1200, high: float = 6000) -> Wave:
    return scatter(seconds, int(160 * seconds) + 4, lambda: burst(0.012, low, high))


def pebbles(seconds: float) -> Wave:
    return scatter(seconds, int(45 * seconds), lambda: wood(chance.uniform(500, 1900), 0.035))


def splinters(seconds: float) -> Wave:
    return scatter(seconds, int(35 * seconds), lambda: wood(chance.uniform(220, 900), 0.08))


def chain(seconds: float, pitch: float = 2200) -> Wave:
    return scatter(seconds, int(35 * seconds), lambda: metal(pitch * chance.uniform(0.7, 1.4), 0.07))


def bubbles(seconds: float, pitch: float) -> Wave:
    def bubble() -> Wave:
        return np.sin(2 * np.pi * cycles(pitch * chance.uniform(0.6, 1.7) * curve(0.07, 1, 1.9))) * decay(
            0.07
        )

    return scatter(seconds, int(40 * seconds), bubble)


def creak(seconds: float, pitch: float, *rates: float) -> Wave:
    """Wood or rope that sticks and slips, `rates` times a second."""
    slips = np.diff(np.floor(cycles(curve(seconds, *rates) * (1 + 0.15 * drift(seconds, 40)))), prepend=0)
    body = modes((pitch * ratio, 1 / ratio, 0.03) for ratio in (1, 1.8, 2.9, 4.3))
    return unit(fade(np.convolve(slips, body)[: samples(seconds)], seconds / 4, seconds / 5))


def scrape(seconds: float, *pitches: float) -> Wave:
    """A blade drawn along something, ringing as it goes."""

    def response(frequency: Wave, path: Callable[..., Wave]) -> Wave:
        return 0.03 + sum(hump(frequency, path(pitches) * ratio, 45) for ratio in (1, 1.47, 2.09, 2.76))

    return fade(morph(noise(seconds, 500, 10000), response), seconds * 0.6, seconds * 0.2)


def fuse(seconds: float) -> Wave:
    return unit(layer(air(seconds, 4500, 7000, 7500, peak=0.1), 0.9 * grit(seconds, 4000, 10000)))


def flutter(wave: Wave, rate: float) -> Wave:
    """The sound as something that spins or flaps."""
    return wave * (0.2 + 0.8 * np.sin(np.pi * rate * clock(len(wave) / samples(1))) ** 2)


def thud(pitch: float, seconds: float) -> Wave:
    """A soft, heavy blow. The noise and the distortion carry it on speakers that have no bass."""
    return drive(layer(thump(pitch, seconds), 0.8 * burst(seconds * 0.7, pitch * 1.5, pitch * 9)), 2)


def clang(pitch: float, seconds: float) -> Wave:
    return unit(layer(metal(pitch, seconds), 0.7 * burst(0.025, 1500, 9000)))


def quake(seconds: float) -> Wave:
    return drive(
        layer(thud(52, seconds * 0.6), 0.8 * burst(seconds, 40, 400), 0.5 * burst(0.12, 400, 3500)), 1.8
    )
