"""Doors, levers, crates and things to pick up."""

import numpy as np

from tools.audio.dsp import Wave, after, clock, curve, decay, layer, reverb, tone
from tools.audio.effects.book import CLEAR, PLAIN, SOFT, effect
from tools.audio.effects.materials import (
    air,
    bubbles,
    burst,
    chain,
    clang,
    creak,
    grit,
    pebbles,
    scrape,
    splinters,
    thud,
)
from tools.audio.instruments import wood


@effect(PLAIN)
def pull() -> Wave:
    ratchet = layer(*(after(0.045 * n, clang(900 + 90 * n, 0.04)) for n in range(4)))
    return layer(0.5 * ratchet, after(0.2, layer(wood(170, 0.16), 0.5 * clang(480, 0.25))))


@effect(PLAIN)
def open_() -> Wave:
    return layer(
        0.6 * clang(750, 0.07),
        0.6 * after(0.05, creak(0.55, 420, 35, 90, 150, 70)),
        0.5 * after(0.55, wood(140, 0.14)),
    )


@effect(CLEAR)
def shut() -> Wave:
    return layer(
        0.3 * creak(0.14, 420, 130, 60),
        after(0.12, layer(thud(75, 0.3), wood(150, 0.2), 0.3 * after(0.05, clang(750, 0.08)))),
    )


@effect(PLAIN)
def gate_open() -> Wave:
    winch = layer(*(after(0.085 * n, clang(430, 0.08)) for n in range(8)))
    return layer(
        0.6 * winch, 0.5 * chain(0.75, 1500), 0.5 * air(0.8, 130, 220), after(0.72, clang(260, 0.35))
    )


@effect(CLEAR)
def gate_shut() -> Wave:
    return reverb(
        layer(0.5 * chain(0.25, 1500), after(0.18, layer(thud(60, 0.4), clang(190, 0.8)))), 0.6, 0.25
    )


@effect(PLAIN, takes=2)
def locked() -> Wave:
    return layer(*(after(at, layer(clang(820, 0.06), wood(200, 0.08))) for at in (0, 0.09, 0.21)))


@effect(CLEAR, takes=3)
def break_() -> Wave:
    return layer(wood(140, 0.2), 0.8 * burst(0.08, 800, 6000), 0.8 * splinters(0.45))


@effect(PLAIN, takes=2)
def crumble_break() -> Wave:
    return layer(0.7 * thud(75, 0.25), pebbles(0.55), 0.4 * grit(0.5))


@effect(SOFT, takes=2)
def crack() -> Wave:
    return layer(wood(950, 0.03), 0.6 * creak(0.3, 700, 25, 60), 0.5 * grit(0.35))


@effect(PLAIN, takes=2)
def spring() -> Wave:
    seconds = 0.55
    wobble = 1 + 0.16 * np.sin(2 * np.pi * 21 * clock(seconds)) * decay(seconds) ** 0.4
    coil = tone(curve(seconds, 150, 330, 420, 450) * wobble, lambda n: 1 / n**1.5) * decay(seconds) ** 0.7
    return layer(coil, 0.7 * wood(240, 0.07), 0.2 * clang(1100, 0.2))


@effect(PLAIN, takes=2)
def food_pick_up() -> Wave:
    bites = (after(at, layer(grit(0.07, 900, 4500), 0.5 * thud(170, 0.05))) for at in (0, 0.15))
    return layer(*bites, 0.6 * after(0.32, bubbles(0.06, 260)))


@effect(SOFT, takes=2)
def dagger_pick_up() -> Wave:
    return layer(scrape(0.13, 2200, 3000), 0.7 * after(0.11, clang(3100, 0.14)))


@effect(PLAIN)
def weapon_pick_up() -> Wave:
    """A hand closes on the grip, and the blade comes off the floor."""
    return layer(0.7 * wood(260, 0.06), scrape(0.18, 1200, 1900), 0.7 * after(0.16, clang(1760, 0.24)))
