"""A boss's guard, and what comes out of the floor of its room."""

from tools.audio.dsp import Wave, after, layer
from tools.audio.effects.book import CLEAR, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, bubbles, clang, grit, thud


@effect(PLAIN, tuned=True)
def expose() -> Wave:
    """Two bright notes, A and E: strike now."""
    return layer(0.7 * clang(880, 0.18), after(0.07, clang(1319, 0.3)))


@effect(SOFT)
def fire_shoot() -> Wave:
    """A hiss that grows until the flame comes."""
    return layer(air(0.9, 2500, 6000, peak=0.9), 0.4 * grit(0.8))


@effect(CLEAR)
def fire_impact() -> Wave:
    return layer(air(0.7, 160, 700, 300, peak=0.15), 0.6 * thud(70, 0.2), 0.3 * grit(0.6))


@effect(SOFT)
def acid_shoot() -> Wave:
    return layer(*(after(0.4 * step, bubbles(0.5, 300 + 130 * step)) for step in range(4)))


@effect(CLEAR)
def acid_impact() -> Wave:
    return layer(air(1, 5000, 2200, peak=0.12), 0.8 * bubbles(0.9, 520))
