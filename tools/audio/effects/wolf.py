"""The wolf's cries."""

from tools.audio.dsp import Wave, after, curve, drift, fade, layer, noise, reverb, tone, unit
from tools.audio.effects.book import CLEAR, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, burst
from tools.audio.effects.throats import WOLF, say


def _sing(seconds: float, *tune: float) -> Wave:
    """The clear, nearly pure voice of a howl or a whine."""
    pitch = WOLF.pitch * curve(seconds, *tune) * (1 + 0.008 * drift(seconds, 25))
    voice = tone(pitch, lambda n: n**-2.0) * (1 + 0.1 * drift(seconds, 12))
    return fade(unit(voice + 0.03 * noise(seconds, 600, 3000)), seconds / 8, seconds / 3)


def _woof(pitch: float) -> Wave:
    return layer(say(WOLF, 0.12, "uaou", pitch, 1.4 * pitch, 0.7 * pitch), 0.5 * burst(0.07, 300, 2200))


@effect(CLEAR)
def wolf_notice() -> Wave:
    """Two barks."""
    return layer(_woof(1), after(0.18, _woof(1.1)))


@effect(CLEAR)
def wolf_shout() -> Wave:
    """A howl: it scoops up, holds, and sinks away."""
    return reverb(_sing(1.15, 0.95, 1.55, 1.76, 1.78, 1.78, 1.74, 1.68, 1.38, 1.25), 0.6, 0.25)


@effect(PLAIN)
def wolf_wonder() -> Wave:
    """Three quick sniffs and a long one."""
    sniffs = (after(0.085 * n, air(0.06, 2200, 3600, peak=0.6)) for n in range(3))
    return layer(*sniffs, after(0.28, air(0.14, 2000, 4200, peak=0.7)))


@effect(SOFT)
def wolf_give_up() -> Wave:
    """A huff and a grumble."""
    return layer(air(0.16, 1300, 600, peak=0.15), 0.6 * after(0.08, say(WOLF, 0.24, "rum", 0.5, 0.36)))


@effect(PLAIN, takes=3)
def wolf_hurt() -> Wave:
    """A yelp."""
    return layer(_sing(0.13, 2.6, 4, 3.4, 2.2), 0.4 * say(WOLF, 0.06, "ia", 2.6, 3.8))


@effect(CLEAR)
def wolf_die() -> Wave:
    """A whine, in two failing breaths."""
    return layer(_sing(0.22, 3.2, 4.2, 3.8, 3), 0.6 * after(0.26, _sing(0.36, 3.2, 3.3, 2.7, 2.3, 1.7)))
