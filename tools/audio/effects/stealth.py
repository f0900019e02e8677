"""Sneaking, torches, and the alarm that answers a blunder."""

import numpy as np

from tools.audio.dsp import (
    Wave,
    after,
    band,
    chance,
    clock,
    curve,
    cycles,
    decay,
    fade,
    layer,
    modes,
    tone,
    unit,
)
from tools.audio.effects.book import CLEAR, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, burst, clang, creak, flutter, grit, splinters, thud
from tools.audio.instruments import wood

GONG = 146.8  # Hertz: a D, which every region's key has.
GONG_MODES = (1, 1.52, 2.01, 2.47, 2.98, 3.61, 4.23, 5.12, 6.3, 7.7)


def _gong(seconds: float) -> Wave:
    """Struck hard, it starts sharp and settles, and its shimmer swells after the blow."""
    bend = 1 + 0.025 * np.exp(-clock(seconds) / 0.12)
    body = sum(
        chance.uniform(0.6, 1) * ratio**-0.3 * np.sin(2 * np.pi * cycles((GONG * ratio + beat) * bend))
        for ratio in GONG_MODES
        for beat in (0, chance.uniform(2, 5))
    )
    shimmer = modes((chance.uniform(1200, 5500), chance.random(), seconds * 1.3) for _ in range(50))
    ring = layer(unit(body) * decay(seconds) ** 0.4, 0.9 * fade(shimmer[: len(body)], 0.1, 0.1))
    return unit(layer(fade(ring, 0.002, seconds / 4), 0.5 * thud(90, 0.1), 0.3 * burst(0.03, 800, 5000)))


@effect(SOFT, takes=2)
def takedown() -> Wave:
    """A stab through cloth, and a body let down gently."""
    stab = layer(thud(130, 0.08), 0.5 * air(0.09, 1800, 700, peak=0.15))
    slump = layer(0.3 * air(0.2, 700, 300, peak=0.6), 0.8 * after(0.13, thud(68, 0.18)))
    return band(layer(stab, after(0.13, slump)), 50, 1600)


@effect(SOFT)
def suspect() -> Wave:
    """A slide from A up to E."""
    return fade(tone(curve(0.42, 440, 460, 560, 659, 659), lambda n: n**-3), 0.14, 0.12)


@effect(SOFT)
def snuff() -> Wave:
    return layer(air(0.13, 900, 300, peak=0.2), 0.3 * after(0.05, air(0.28, 6000, 4000, peak=0.15)))


@effect(PLAIN)
def kindle() -> Wave:
    """Two strikes of a flint, and the flame catches."""
    strikes = (after(at, layer(0.6 * grit(0.04, 3000, 9000), 0.4 * clang(3600, 0.04))) for at in (0, 0.13))
    flame = layer(air(0.42, 180, 800, 450, peak=0.3), 0.25 * after(0.1, grit(0.3)))
    return layer(*strikes, after(0.18, flame))


@effect(CLEAR, takes=2, tuned=True)
def alarm() -> Wave:
    """A little over a second, so that each stroke rings until the next."""
    return _gong(1.1)


@effect(CLEAR)
def alarm_break() -> Wave:
    """The gong cracks, its note sags, and it bounces on the floor."""
    sag = sum(tone(GONG * ratio * curve(0.45, 1, 0.9, 0.72), lambda n: n**-4) for ratio in GONG_MODES)
    crack = layer(burst(0.06, 1200, 9000), 0.7 * flutter(unit(sag), 31) * decay(0.45) ** 0.5)
    bounces = (
        after(at, level * layer(clang(205, 0.3), 0.7 * thud(75, 0.12)))
        for at, level in ((0.36, 0.8), (0.56, 0.45), (0.68, 0.25), (0.75, 0.15))
    )
    return layer(crack, *bounces)


@effect(CLEAR)
def barracks_open() -> Wave:
    """A boot, a latch that gives, and the door against the wall."""
    kick = layer(thud(80, 0.16), wood(160, 0.14), 0.5 * splinters(0.15), 0.4 * after(0.02, clang(750, 0.08)))
    return layer(
        kick,
        0.35 * after(0.07, creak(0.18, 420, 110, 190)),
        0.8 * after(0.25, layer(wood(125, 0.22), 0.6 * thud(65, 0.2))),
    )
