"""The Bog Witch's voice, and her spells. Her doubles have the same voice."""

from functools import partial

from tools.audio.dsp import Wave, after, band, chance, curve, fade, layer, reverb, tone, unit
from tools.audio.effects.book import BOOK, CLEAR, LOUD, PLAIN, SOFT, Entry, effect
from tools.audio.effects.materials import air, bubbles, burst, creak, flutter, grit, thud
from tools.audio.effects.throats import Throat, chant, say
from tools.audio.instruments import celesta

WITCH = Throat(395, 0.78, 0.55, 0.3, nasal=0.7, tremble=0.035)


def _cackle(*pitches: float) -> Wave:
    return chant(WITCH, 0.115, "ea", *pitches)


def _whistle(seconds: float, *pitches: float) -> Wave:
    return fade(unit(tone(curve(seconds, *pitches), lambda n: n**-3.0)), seconds / 5, seconds / 2)


def _syllable() -> Wave:
    vowels, pitch = chance.choice(("me", "ea", "mi", "re")), chance.uniform(0.8, 1)
    return band(say(WITCH, 0.07, vowels, pitch, pitch * 0.92), 120, 3200)


BOOK["bog_witch_talk"] = Entry(_syllable, SOFT - 2, takes=4)
BOOK["bog_witch_notice"] = BOOK["bog_witch_shout"] = Entry(partial(_cackle, 1.5, 1.9, 1.7), CLEAR)
BOOK["bog_witch_wonder"] = Entry(partial(say, WITCH, 0.4, "mee", 0.8, 0.75, 1.4), PLAIN)
BOOK["bog_witch_give_up"] = Entry(partial(say, WITCH, 0.4, "merm", 1, 0.9, 0.6), SOFT)
BOOK["bog_witch_hurt"] = Entry(partial(say, WITCH, 0.2, "iae", 2, 1.7, 1.1), PLAIN, takes=3)


@effect(LOUD)
def bog_witch_roar() -> Wave:
    """A shriek that breaks into a cackle."""
    shriek = say(WITCH, 0.5, "iiea", 1.3, 2.3, 2.5, 2.3)
    return reverb(layer(shriek, after(0.48, _cackle(2.3, 2.15, 2, 1.8, 1.6, 1.4, 1.2))), 0.9, 0.35)


@effect(LOUD)
def bog_witch_die() -> Wave:
    """A wail that goes under water."""
    wail = flutter(say(WITCH, 1.5, "iaaoouum", 2.2, 2.8, 2.1, 1.4, 0.9, 0.5), 9)
    return reverb(layer(wail, 0.8 * after(0.9, bubbles(1.1, 330))), 0.8, 0.3)


@effect(LOUD)
def bog_witch_tell() -> Wave:
    """The staff: one rising screech."""
    return layer(say(WITCH, 0.6, "mriiaa", 0.9, 1.1, 1.6, 2.2), 0.35 * air(0.6, 300, 1400, peak=0.85))


@effect(LOUD)
def bog_witch_hex_tell() -> Wave:
    """Three words, and a hum that climbs."""
    return layer(chant(WITCH, 0.17, "oe", 0.8, 1, 1.25), 0.5 * flutter(_whistle(0.62, 330, 440, 990), 24))


BOOK["bog_witch_haunt_tell"] = BOOK["bog_witch_hex_tell"]


@effect(LOUD)
def bog_witch_swoop_tell() -> Wave:
    """A whoop, over rattling reeds."""
    return layer(say(WITCH, 0.7, "uuiii", 1, 1.2, 2.4, 3, 2.7), 0.45 * flutter(grit(0.7, 1500, 5000), 18))


@effect(CLEAR)
def bog_witch_swoop_swing() -> Wave:
    return layer(air(0.7, 500, 1900, 600, peak=0.35), 0.5 * _cackle(2, 1.9, 1.75, 1.6))


@effect(LOUD)
def bog_witch_grasp_tell() -> Wave:
    """Her lowest note, and the mud answers."""
    return layer(say(WITCH._replace(growl=0.9), 0.7, "ruoou", 0.6, 0.42, 0.5), 0.7 * bubbles(0.7, 220))


@effect(LOUD)
def bog_witch_wisps_tell() -> Wave:
    """A lullaby of three falling notes."""
    notes = (after(0.2 * n, celesta(pitch, 0.5)) for n, pitch in enumerate((1319, 1047, 932)))
    return reverb(layer(*notes, 0.6 * say(WITCH._replace(growl=0.1), 0.7, "uuu", 1.67, 1.33, 1.18)), 0.7, 0.3)


@effect(CLEAR)
def bog_witch_snuff_tell() -> Wave:
    """A long, wheezing breath in."""
    return layer(
        air(0.95, 700, 1500, 3000, peak=0.9),
        0.7 * say(WITCH, 0.16, "ea", 1.2, 1.5),
        0.25 * _whistle(0.95, 900, 1300, 2100),
    )


@effect(CLEAR)
def bog_witch_snuff_swing() -> Wave:
    return reverb(air(0.9, 1600, 700, 250, peak=0.1), 0.7, 0.3)


@effect(LOUD)
def bog_witch_stomp_tell() -> Wave:
    """A cat's hiss."""
    return layer(air(0.5, 3500, 6000, peak=0.7), 0.6 * say(WITCH, 0.45, "rrii", 1, 1.2, 1.9))


BOOK["bog_witch_burst_tell"] = BOOK["bog_witch_counter_tell"] = BOOK["bog_witch_stomp_tell"]


@effect(PLAIN)
def bog_witch_dash() -> Wave:
    """She goes down into the mire."""
    return layer(bubbles(0.4, 300), 0.6 * thud(90, 0.15), 0.4 * air(0.3, 900, 300))


@effect(PLAIN)
def hex_shoot() -> Wave:
    return layer(flutter(_whistle(0.3, 1200, 700, 500), 30), 0.6 * air(0.25, 2500, 900, peak=0.1))


@effect(PLAIN)
def hex_impact() -> Wave:
    return layer(burst(0.14, 500, 5000), 0.5 * _whistle(0.16, 900, 250))


@effect(SOFT, takes=2)
def wisp_shoot() -> Wave:
    return reverb(flutter(_whistle(0.55, 700, 1150, 980, 1250), 8), 0.6, 0.35)


@effect(SOFT)
def wisp_impact() -> Wave:
    return layer(_whistle(0.22, 1400, 500), 0.6 * air(0.2, 4000, 1500, peak=0.1))


@effect(SOFT - 3)
def hand_shoot() -> Wave:
    return bubbles(0.35, 260)


@effect(SOFT)
def hand_impact() -> Wave:
    return layer(air(0.2, 2200, 900, peak=0.1), 0.5 * creak(0.16, 240, 60, 110))
