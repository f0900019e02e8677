"""The morning bell, and the noises that a sun makes."""

from tools.audio.dsp import Wave, after, band, layer, modes, reverb, unit
from tools.audio.effects.book import CLEAR, LOUD, PLAIN, effect
from tools.audio.effects.materials import air, burst, chain, clang, creak, quake, thud

PITCH = 293.66  # D, in Hertz.
# A tuned church bell, as ratio, strength and share of its ringing time: hum, prime, tierce, quint, nominal.
# Above them lie the short partials that make the clang.
PARTIALS = (
    *((0.5, 0.7, 1), (1, 0.8, 0.7), (1.19, 0.6, 0.55), (1.5, 0.25, 0.4), (2, 1, 0.45)),
    *((2.51, 0.3, 0.2), (2.67, 0.25, 0.16), (3.01, 0.55, 0.22), (4.1, 0.35, 0.13), (5.43, 0.2, 0.08)),
)
WARBLE = 0.9  # Hertz between the two halves of each partial, since no bell is quite round.


def _toll(seconds: float) -> Wave:
    ring = modes(
        (PITCH * ratio + split * WARBLE * ratio, level * (1 - split / 2), seconds * share)
        for ratio, level, share in PARTIALS
        for split in (0, 1)
    )
    return layer(unit(ring), 0.35 * burst(0.03, 900, 6000), 0.3 * thud(90, 0.15))


@effect(LOUD, tuned=True)
def great_bell() -> Wave:
    return reverb(_toll(7), 2.2, 0.25)


@effect(PLAIN, tuned=True)
def socked_bell() -> Wave:
    return layer(thud(140, 0.16), 0.6 * unit(band(_toll(0.4), 100, 420)))


@effect(PLAIN)
def bell_rope() -> Wave:
    return layer(creak(0.55, 320, 18, 46, 30), 0.4 * after(0.3, air(0.3, 900, 500)))


@effect(CLEAR, tuned=True)
def bell_torn() -> Wave:
    return layer(creak(0.35, 220, 30, 80), after(0.3, layer(clang(PITCH, 0.5), 0.7 * _toll(1.2), chain(0.4))))


@effect(CLEAR)
def sun_sticks() -> Wave:
    """It grinds down, jams, tries again and jams again, in step with the path of the sky `sundown`."""
    first = layer(0.6 * creak(1.55, 140, 9, 22, 48), after(1.58, layer(quake(0.7), 0.6 * clang(110, 0.6))))
    return layer(first, 0.6 * after(2.5, layer(0.6 * creak(0.4, 160, 20, 50), after(0.42, quake(0.4)))))


@effect(CLEAR)
def sun_drops() -> Wave:
    return layer(0.6 * creak(0.5, 170, 20, 70), after(0.75, air(0.5, 3000, 400)), after(1.3, quake(1.1)))
