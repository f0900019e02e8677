"""The hero's earned moves, what they work, and his charms."""

import numpy as np

from tools.audio.dsp import Wave, after, clock, layer, modes, reverb, unit
from tools.audio.effects.book import CLEAR, FAINT, LOUD, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, clang, creak, flutter, pebbles, quake, scrape, thud

BELL_PARTIALS = ((1, 1, 1), (2.02, 0.6, 0.7), (2.41, 0.45, 0.5), (3.03, 0.25, 0.4), (4.2, 0.2, 0.2))


def bell(pitch: float, seconds: float) -> Wave:
    return unit(modes((pitch * ratio, level, seconds * share) for ratio, level, share in BELL_PARTIALS))


@effect(PLAIN, takes=2)
def rope() -> Wave:
    """It whips out, catches, and takes his weight."""
    return layer(
        flutter(air(0.1, 1500, 4200), 60),
        0.6 * after(0.08, clang(1500, 0.07)),
        0.5 * after(0.1, creak(0.16, 430, 90, 200)),
        0.6 * after(0.11, air(0.2, 600, 1900)),
    )


@effect(LOUD, tuned=True)
def toll() -> Wave:
    return reverb(layer(bell(880, 1), 0.7 * after(0.13, bell(880, 0.9)), 0.4 * thud(110, 0.12)), 0.5, 0.25)


@effect(PLAIN, tuned=True)
def chime_ring() -> Wave:
    return layer(
        *(after(0.2 + 0.09 * place, bell(pitch, 0.6)) for place, pitch in enumerate((1319, 1760, 2217)))
    )


@effect(SOFT, tuned=True)
def charge() -> Wave:
    return layer(0.6 * unit(scrape(0.1, 1800, 3000)), after(0.07, bell(2349, 0.25)))


@effect(CLEAR)
def hero_cleave_swing() -> Wave:
    return layer(air(0.3, 2600, 900, 260, peak=0.15), 0.7 * after(0.05, thud(70, 0.2)), 0.3 * clang(620, 0.2))


@effect(LOUD)
def cracked_wall_break() -> Wave:
    return layer(quake(0.6), 0.7 * after(0.06, pebbles(0.7)))


@effect(FAINT + 3, tuned=True)
def charm() -> Wave:
    return layer(bell(1760, 0.12), after(0.05, bell(2637, 0.2)))


@effect(SOFT, tuned=True)
def cricket_charm() -> Wave:
    time = clock(0.07)
    chirp = flutter(np.sin(2 * np.pi * 4300 * time) * np.sin(np.pi * time / 0.07), 55)
    return layer(*(after(0.11 * place, chirp) for place in range(3)))
