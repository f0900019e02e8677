"""The cries of the sentry, spearman, bomber and captain. Each has his own way of speaking."""

from tools.audio.dsp import Wave, after, band, curve, drift, drive, fade, layer, samples, tone, unit
from tools.audio.effects.book import CLEAR, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, burst, chain, thud
from tools.audio.effects.throats import BOMBER, CAPTAIN, SENTRY, SPEARMAN, chant, say


@effect(CLEAR)
def sentry_notice() -> Wave:
    """A gasp and a squeak."""
    return layer(0.3 * air(0.07, 2500, 4000), after(0.05, say(SENTRY, 0.18, "eii", 1.1, 1.9, 2)))


@effect(CLEAR, takes=2)
def sentry_shout() -> Wave:
    """He stammers before the word comes out."""
    return layer(
        chant(SENTRY, 0.07, "ea", 1.2, 1.3), after(0.15, say(SENTRY, 0.28, "aeei", 1.4, 1.7, 1.6, 1.3))
    )


@effect(PLAIN)
def sentry_wonder() -> Wave:
    return layer(
        0.6 * say(SENTRY, 0.08, "me", 0.9, 0.85), after(0.12, say(SENTRY, 0.22, "eou", 0.85, 0.95, 1.45))
    )


@effect(SOFT)
def sentry_give_up() -> Wave:
    """A sigh of relief."""
    return layer(
        0.5 * air(0.1, 3500, 2500), after(0.04, say(SENTRY._replace(breath=0.7), 0.32, "iuu", 1.3, 0.9, 0.7))
    )


@effect(PLAIN, takes=3)
def sentry_hurt() -> Wave:
    return say(SENTRY, 0.12, "iie", 1.6, 2, 1.3)


@effect(CLEAR)
def sentry_die() -> Wave:
    return say(SENTRY._replace(tremble=0.1), 0.46, "iieeu", 1.9, 2.1, 1.6, 1.1, 0.7)


def _grunt(seconds: float, vowels: str, *tune: float) -> Wave:
    """A drill-yard syllable, bitten off before it can fade."""
    held = say(SPEARMAN, seconds * 1.5, vowels + vowels[-1], *tune, tune[-1])
    return fade(held[: samples(seconds)], 0.002, 0.012)


@effect(CLEAR)
def spearman_notice() -> Wave:
    """As if to say "Halt"."""
    return layer(_grunt(0.14, "eao", 1.2, 1.5), 0.3 * after(0.17, burst(0.03, 3000, 7000)))


@effect(CLEAR, takes=2)
def spearman_shout() -> Wave:
    """As if counting off a march."""
    return layer(
        _grunt(0.08, "em", 1.2),
        after(0.13, _grunt(0.08, "em", 1.2)),
        after(0.26, _grunt(0.13, "ea", 1.6, 1.7)),
    )


@effect(PLAIN)
def spearman_wonder() -> Wave:
    return _grunt(0.2, "mee", 0.85, 0.9, 1.4)


@effect(SOFT)
def spearman_give_up() -> Wave:
    return layer(_grunt(0.08, "em", 1), after(0.13, _grunt(0.13, "mm", 0.8, 0.68)))


@effect(PLAIN, takes=3)
def spearman_hurt() -> Wave:
    return _grunt(0.1, "em", 1.55, 1.2)


@effect(CLEAR)
def spearman_die() -> Wave:
    return layer(_grunt(0.09, "ea", 1.7), after(0.14, say(SPEARMAN, 0.3, "aemm", 1.5, 1.1, 0.6)))


def _wheeze(seconds: float, *pitches: float) -> Wave:
    """Breath that whistles through a tight chest."""
    whistle = tone(curve(seconds, *pitches) * (1 + 0.02 * drift(seconds, 60)), lambda n: n**-3)
    return unit(layer(air(seconds, *pitches, peak=0.6), 0.3 * fade(whistle, seconds / 2, seconds / 3)))


def _giggle(vowels: str, *pitches: float) -> Wave:
    return chant(BOMBER, 0.075, vowels, *pitches)


@effect(CLEAR)
def bomber_notice() -> Wave:
    return layer(say(BOMBER, 0.11, "uo", 0.9, 1.3), after(0.13, _giggle("ii", 1.6, 1.5)))


@effect(CLEAR, takes=2)
def bomber_shout() -> Wave:
    return layer(_giggle("ea", 1.6, 1.5, 1.35, 1.2), 0.5 * after(0.29, _wheeze(0.16, 1700, 2400)))


@effect(PLAIN)
def bomber_wonder() -> Wave:
    return layer(0.5 * _wheeze(0.15, 1500, 1900), after(0.16, _giggle("ee", 0.85, 1.25)))


@effect(SOFT)
def bomber_give_up() -> Wave:
    return layer(_giggle("er", 0.85, 0.7), 0.6 * after(0.14, _wheeze(0.24, 1900, 1200)))


@effect(PLAIN, takes=3)
def bomber_hurt() -> Wave:
    """A cough."""
    return layer(say(BOMBER, 0.09, "ae", 1.4, 0.9), 0.5 * after(0.06, _wheeze(0.09, 2200, 1700)))


@effect(CLEAR)
def bomber_die() -> Wave:
    """The laugh runs down, and the air goes out of him."""
    return layer(_giggle("ie", 1.8, 1.5, 1.15, 0.8), 0.5 * after(0.27, _wheeze(0.26, 2200, 1600, 900)))


def _bellow(seconds: float, vowels: str, *tune: float) -> Wave:
    """From the chest, with the far wall of the parade ground answering."""
    voice = drive(layer(say(CAPTAIN, seconds, vowels, *tune), 0.4 * thud(95, 0.07)), 1.8)
    return layer(voice, 0.18 * after(0.075, band(voice, 300, 2000)))


@effect(CLEAR)
def captain_notice() -> Wave:
    return _bellow(0.2, "oaa", 1.1, 1.6, 1.3)


@effect(CLEAR, takes=2)
def captain_shout() -> Wave:
    """As if to say "To arms"."""
    return layer(_bellow(0.1, "uu", 1.1, 1.2), after(0.13, _bellow(0.27, "aaarm", 1.5, 1.7, 1.6, 1.2)))


@effect(CLEAR)
def captain_order() -> Wave:
    """A drawn-out warning, a pause, and the word to move on."""
    return layer(0.8 * _bellow(0.3, "oaaem", 1.2, 1.3, 1.3, 1.35), after(0.4, _bellow(0.15, "ao", 2, 1.7)))


@effect(PLAIN)
def captain_wonder() -> Wave:
    return _bellow(0.27, "moo", 0.75, 0.75, 1.2)


@effect(SOFT)
def captain_give_up() -> Wave:
    """A harrumph."""
    return layer(_bellow(0.08, "ar", 0.9, 0.85), after(0.11, _bellow(0.2, "rum", 1.05, 0.8, 0.6)))


@effect(PLAIN, takes=3)
def captain_hurt() -> Wave:
    return say(CAPTAIN, 0.16, "ouu", 1.5, 1.2, 0.8)


@effect(CLEAR)
def captain_die() -> Wave:
    return layer(_bellow(0.52, "aaoorm", 1.7, 1.8, 1.3, 0.9, 0.55), 0.3 * after(0.35, chain(0.18, 1800)))
