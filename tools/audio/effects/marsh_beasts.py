"""The marsh's monsters. A slime is all bubbles, a spider all clicks, and a lurker a throat full of water."""

from functools import partial

from tools.audio.dsp import Wave, after, band, curve, decay, fade, faster, layer, modes, tone, unit
from tools.audio.effects.book import BOOK, CLEAR, LOUD, PLAIN, SOFT, Entry, effect
from tools.audio.effects.materials import air, bubbles, burst, creak, flutter, thud
from tools.audio.effects.throats import Throat, say

LURKER = Throat(66, 1.45, 0.9, 0.15, tremble=0.09)
SLIME_SIZES = {"slime": 1, "half_slime": 1.45, "quarter_slime": 2.1}  # Each speaks this much faster.


def _blub(seconds: float, *pitches: float) -> Wave:
    return fade(unit(tone(curve(seconds, *pitches), lambda n: n**-2.2)), 0.006, seconds / 2)


def _splat(seconds: float) -> Wave:
    return layer(
        burst(seconds / 2, 300, 2600), thud(110, seconds / 2), 0.5 * after(0.04, bubbles(seconds, 520))
    )


SLIME_CRIES = {
    "notice": (CLEAR, lambda: layer(_blub(0.1, 170, 330), after(0.11, _blub(0.13, 220, 520)))),
    "shout": (PLAIN, lambda: flutter(_blub(0.26, 200, 380, 300), 24)),
    "wonder": (PLAIN, lambda: _blub(0.24, 190, 160, 180, 340)),
    "give_up": (SOFT, lambda: flutter(_blub(0.28, 240, 110), 18)),
    "tell": (CLEAR, lambda: layer(flutter(_blub(0.4, 330, 200, 130), 30), 0.3 * bubbles(0.3, 400))),
    "swing": (PLAIN, lambda: _blub(0.16, 140, 300, 620)),
    "hurt": (PLAIN, lambda: layer(_blub(0.12, 480, 190), 0.5 * burst(0.06, 500, 3000))),
    "die": (CLEAR, lambda: layer(_splat(0.3), 0.7 * flutter(_blub(0.36, 360, 90), 20))),
    "slam": (CLEAR, lambda: _splat(0.24)),
    "block": (PLAIN, lambda: _blub(0.15, 150, 260, 170, 230)),
    "heal": (PLAIN, lambda: layer(air(0.2, 700, 2200), after(0.16, _blub(0.14, 420, 150)))),
    "burst_tell": (
        CLEAR,
        lambda: layer(flutter(_blub(0.62, 130, 200, 380, 760), 21), 0.4 * creak(0.6, 700, 25, 90)),
    ),
    "burst_swing": (LOUD, lambda: layer(_blub(0.05, 900, 200), _splat(0.4))),
}
UNUSED = {"half_slime": ("slam",), "quarter_slime": ("slam", "block", "burst_tell", "burst_swing")}


def _slime_cry(name: str, speed: float) -> Wave:
    return faster(SLIME_CRIES[name][1](), speed)


BOOK.update(
    (f"{sprite}_{name}", Entry(partial(_slime_cry, name, speed), loudness))
    for sprite, speed in SLIME_SIZES.items()
    for name, (loudness, _) in SLIME_CRIES.items()
    if name not in UNUSED.get(sprite, ())
)


def _clicks(pitch: float, *gaps: float) -> Wave:
    """A click, and one more after each gap."""
    click = layer(modes(((pitch, 1, 0.04), (pitch * 1.7, 0.5, 0.025))), 0.4 * burst(0.012, 2000, 7000))
    return layer(*(after(sum(gaps[:n]), click) for n in range(len(gaps) + 1)))


@effect(CLEAR)
def spider_notice() -> Wave:
    return layer(_clicks(1900, 0.05, 0.04, 0.03), 0.6 * after(0.1, air(0.16, 3800, 5600)))


@effect(PLAIN)
def spider_shout() -> Wave:
    """It drums on its web."""
    return _clicks(900, 0.05, 0.09, 0.05, 0.09)


@effect(PLAIN)
def spider_wonder() -> Wave:
    return layer(_clicks(1500, 0.11), after(0.22, _clicks(2300)))


@effect(SOFT)
def spider_give_up() -> Wave:
    return _clicks(1200, 0.06, 0.09, 0.13)


@effect(CLEAR)
def spider_tell() -> Wave:
    """A rattle that gets faster."""
    return _clicks(2100, *(0.06 - 0.004 * n for n in range(11)))


@effect(CLEAR)
def spider_lash_tell() -> Wave:
    """Its thread twists."""
    return layer(_clicks(1400, 0.04), creak(0.42, 1500, 30, 120))


@effect(PLAIN)
def spider_swing() -> Wave:
    return layer(air(0.2, 5200, 1600, peak=0.2), 0.3 * _blub(0.18, 2400, 900))


@effect(PLAIN, takes=2)
def spider_hurt() -> Wave:
    return layer(burst(0.05, 1200, 5000), 0.7 * flutter(_blub(0.13, 2300, 3100, 1900), 70))


@effect(CLEAR)
def spider_die() -> Wave:
    return layer(flutter(_blub(0.3, 3000, 2400, 900), 55), 0.7 * after(0.16, _clicks(1300, 0.05, 0.08, 0.12)))


@effect(CLEAR)
def spider_deflect() -> Wave:
    """Its thread snaps."""
    return layer(tone(curve(0.3, 880, 620, 560, 540), lambda n: 1 / n) * decay(0.3), burst(0.02, 2000, 7000))


@effect(PLAIN)
def web_rustle() -> Wave:
    return layer(flutter(air(0.2, 2400, 5200, peak=0.15), 60), 0.4 * modes(((330, 1, 0.25), (495, 0.6, 0.2))))


def _gurgle(seconds: float, vowels: str, *tune: float) -> Wave:
    """Heard through water."""
    return layer(unit(band(say(LURKER, seconds, vowels, *tune), 60, 1100)), 0.45 * bubbles(seconds, 330))


@effect(CLEAR)
def lurker_notice() -> Wave:
    return _gurgle(0.3, "uou", 1, 1.7, 1.4)


@effect(PLAIN)
def lurker_shout() -> Wave:
    return _gurgle(0.3, "mom", 1.3, 1.3, 0.9)


@effect(PLAIN)
def lurker_wonder() -> Wave:
    return _gurgle(0.28, "mu", 0.9, 0.9, 1.6)


@effect(SOFT)
def lurker_give_up() -> Wave:
    return bubbles(0.35, 260)


@effect(CLEAR)
def lurker_tell() -> Wave:
    """Water is sucked in."""
    return layer(_gurgle(0.48, "uoa", 1, 1.4, 2.4), 0.6 * air(0.48, 500, 2600, peak=0.85))


@effect(CLEAR)
def lurker_swing() -> Wave:
    """A roar, and its jaws shut."""
    return layer(say(LURKER, 0.22, "aa", 2.4, 1.8), 1.3 * after(0.2, layer(_clicks(620), thud(120, 0.12))))


@effect(PLAIN, takes=2)
def lurker_hurt() -> Wave:
    return say(LURKER, 0.18, "ao", 2.6, 1.5)


@effect(CLEAR)
def lurker_die() -> Wave:
    return layer(say(LURKER, 0.3, "aao", 2.6, 2.8, 1.7), after(0.22, _gurgle(0.45, "oum", 1.7, 1.1, 0.7)))
