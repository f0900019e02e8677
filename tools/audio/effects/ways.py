"""Ladders, water, passages and traps."""

from tools.audio.dsp import Wave, after, layer, reverb
from tools.audio.effects.book import CLEAR, FAINT, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, bubbles, burst, clang, creak, grit, splinters, thud
from tools.audio.instruments import wood


@effect(FAINT + 2, takes=4)
def ladder_step() -> Wave:
    return layer(wood(330, 0.06), 0.4 * thud(130, 0.04), 0.2 * after(0.02, creak(0.07, 620, 110, 170)))


@effect(PLAIN, takes=2)
def splash() -> Wave:
    """A slap, the gulp of the hole closing, and spray coming down."""
    return layer(
        0.8 * burst(0.09, 500, 6000),
        0.5 * thud(95, 0.1),
        0.8 * air(0.42, 900, 2600, 3800, 4200, peak=0.12),
        0.7 * after(0.05, bubbles(0.1, 240)),
        0.35 * after(0.16, bubbles(0.34, 950)),
    )


@effect(SOFT - 2, takes=3)
def step_water() -> Wave:
    return layer(air(0.19, 600, 1500, 2600, peak=0.25), 0.55 * after(0.04, bubbles(0.11, 520)))


@effect(PLAIN)
def passage() -> Wave:
    """A latch, a hinge, and two steps that go away down a corridor."""
    steps = layer(thud(120, 0.05), 0.55 * after(0.15, thud(112, 0.05)))
    return layer(
        0.6 * clang(980, 0.05),
        0.5 * after(0.04, creak(0.26, 520, 60, 140, 100)),
        0.4 * after(0.05, air(0.5, 700, 350, 180)),
        0.6 * after(0.27, reverb(steps, 0.35, 0.5)),
    )


@effect(SOFT)
def trigger() -> Wave:
    return layer(wood(1250, 0.025), 0.8 * after(0.055, wood(720, 0.05)), 0.3 * after(0.055, thud(150, 0.04)))


@effect(CLEAR, takes=2)
def spring_out() -> Wave:
    """An enemy springs from hiding. `ambush` is the hero's own blow from behind."""
    return layer(
        0.8 * thud(85, 0.16),
        0.8 * air(0.3, 500, 2400, 1300, peak=0.12),
        0.8 * grit(0.4, 2000, 8000),
        0.5 * splinters(0.14),
    )
