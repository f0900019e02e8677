"""The hero getting about."""

from tools.audio.dsp import Wave, after, layer, reverb
from tools.audio.effects.book import FAINT, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, bubbles, burst, chain, flutter, grit, pebbles, thud
from tools.audio.instruments import celesta, wood


@effect(FAINT, takes=4)
def step_forest() -> Wave:
    return layer(0.6 * thud(105, 0.06), 0.7 * grit(0.07, 900, 4500))


@effect(FAINT, takes=4)
def step_mines() -> Wave:
    return reverb(layer(0.6 * thud(120, 0.05), 0.6 * grit(0.05), 0.4 * pebbles(0.07)), 0.3, 0.25)


@effect(FAINT, takes=4)
def step_keep() -> Wave:
    return reverb(
        layer(0.6 * thud(140, 0.04), wood(480, 0.035), 0.3 * after(0.025, burst(0.03, 1500, 5000))), 0.3, 0.3
    )


@effect(FAINT, takes=4)
def step_marsh() -> Wave:
    """A squelch, and the suck of the boot coming out."""
    return layer(0.6 * thud(85, 0.07), 0.5 * air(0.09, 500, 1300), 0.3 * after(0.03, bubbles(0.08, 520)))


@effect(FAINT, takes=4)
def step_village() -> Wave:
    return layer(0.6 * thud(115, 0.05), 0.5 * grit(0.05, 700, 3200), 0.2 * pebbles(0.05))


@effect(SOFT, takes=3)
def jump() -> Wave:
    return layer(0.5 * thud(150, 0.05), 0.3 * grit(0.04), air(0.17, 450, 900, 1700))


@effect(SOFT, takes=2)
def wall_jump() -> Wave:
    return layer(0.7 * wood(300, 0.06), 0.5 * grit(0.1), air(0.2, 600, 1300, 2200))


@effect(SOFT, takes=3)
def land() -> Wave:
    return layer(thud(88, 0.13), 0.5 * grit(0.11, 700, 4000), 0.1 * after(0.02, chain(0.07, 3000)))


@effect(FAINT, takes=2)
def skid() -> Wave:
    return layer(grit(0.2), 0.7 * air(0.2, 1800, 900, peak=0.15))


@effect(PLAIN, takes=3)
def dash() -> Wave:
    return layer(
        air(0.28, 700, 3000, 1500, 600, peak=0.15),
        0.5 * flutter(air(0.24, 400, 250), 38),
        0.4 * thud(110, 0.07),
    )


@effect(SOFT, takes=3)
def throw() -> Wave:
    return flutter(air(0.24, 2200, 3400, 2000, peak=0.12), 26)


@effect(SOFT, takes=3)
def rustle() -> Wave:
    return layer(grit(0.3, 2000, 8000), 0.5 * air(0.3, 2500, 4000, 2500), 0.2 * after(0.05, wood(1100, 0.02)))


@effect(PLAIN)
def rescue() -> Wave:
    return layer(
        air(0.3, 300, 900, 2600, peak=0.7),
        0.35 * after(0.2, celesta(880, 0)),
        0.5 * after(0.22, thud(100, 0.08)),
    )
