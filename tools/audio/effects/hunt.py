"""The Huntmaster, his bow and his horn, and his snares and cover."""

from functools import partial

from tools.audio.dsp import Wave, after, curve, drive, fade, layer, modes, reverb, tone
from tools.audio.effects.book import BOOK, CLEAR, LOUD, PLAIN, Entry, effect
from tools.audio.effects.materials import air, burst, clang, creak, flutter, grit, scrape, splinters, thud
from tools.audio.effects.throats import HUNTMASTER, chant, say
from tools.audio.instruments import brass, wood


def _whistle(seconds: float, *pitches: float) -> Wave:
    return fade(tone(curve(seconds, *pitches), lambda n: n**-4.0), seconds / 6, seconds / 3)


def _leaves(seconds: float) -> Wave:
    return layer(flutter(air(seconds, 2600, 4200, 3000, peak=0.2), 17), 0.6 * grit(seconds, 2000, 7000))


def _twang(pitch: float, seconds: float) -> Wave:
    string = modes((pitch * n, 1 / n, seconds / n**0.5) for n in range(1, 9))
    return drive(layer(string, 1.5 * burst(0.02, 900, 5000)), 1.6)


def _draw(seconds: float, pitch: float) -> Wave:
    """A longbow bends."""
    return creak(seconds, pitch, 25, 50, 110, 170)


@effect(LOUD)
def huntmaster_tell() -> Wave:
    """The thrust: a breath drawn through the teeth, as the shaft slides back."""
    return layer(say(HUNTMASTER, 0.55, "iiea", 0.9, 1.1, 1.6), 0.5 * scrape(0.5, 1500, 2300))


@effect(LOUD)
def huntmaster_shot_tell() -> Wave:
    return layer(0.8 * wood(900, 0.06), after(0.06, _draw(0.65, 420)))


@effect(LOUD)
def huntmaster_lurk_tell() -> Wave:
    """A lower bow, among leaves."""
    return layer(0.5 * _leaves(0.25), _draw(0.65, 260))


@effect(LOUD)
def huntmaster_volley_tell() -> Wave:
    """Arrows rattle out of the quiver, and he calls the range."""
    rattle = (after(0.06 * n, wood(1100 + 170 * n, 0.05)) for n in range(4))
    return layer(*rattle, after(0.22, say(HUNTMASTER, 0.4, "ooii", 1.1, 1.2, 2)))


@effect(LOUD)
def huntmaster_snare_tell() -> Wave:
    """A line whirled twice, and a chuckle."""
    return layer(flutter(air(0.45, 700, 1500, peak=0.6), 5), 0.7 * chant(HUNTMASTER, 0.13, "um", 1.2, 1, 1.3))


@effect(LOUD)
def huntmaster_charge_tell() -> Wave:
    """A hunting cry, in three rising yips."""
    return layer(chant(HUNTMASTER, 0.2, "iai", 1.4, 1.75, 2.3), 0.3 * grit(0.5))


@effect(LOUD)
def huntmaster_pounce_tell() -> Wave:
    """A cat's snarl."""
    return say(HUNTMASTER._replace(growl=0.9, breath=0.8), 0.55, "mreeau", 1, 2, 2.2, 1.3)


@effect(LOUD)
def huntmaster_hide_tell() -> Wave:
    """A bird call that is not quite right."""
    return layer(_whistle(0.16, 1900, 2500, 2400), after(0.2, _whistle(0.26, 2000, 1950, 1500)))


@effect(LOUD)
def huntmaster_horn_tell() -> Wave:
    """Two short notes and a long one, a fourth higher."""
    call = layer(brass(293.7, 0.12), after(0.16, brass(293.7, 0.12)), after(0.32, brass(392, 0.6)))
    return reverb(drive(call, 2), 0.7, 0.3)


@effect(LOUD)
def huntmaster_stomp_tell() -> Wave:
    """The spear spins up."""
    turns = (after(0.13 * n, air(0.13, 600 + 300 * n, 1400 + 500 * n)) for n in range(4))
    return layer(*turns, 0.4 * say(HUNTMASTER, 0.45, "rrr", 0.7, 0.9))


@effect(LOUD)
def huntmaster_counter_tell() -> Wave:
    """The butt of the spear knocks twice."""
    return layer(wood(330, 0.1), after(0.14, wood(440, 0.1)), after(0.24, 0.7 * clang(1700, 0.25)))


@effect(CLEAR, takes=2)
def huntmaster_swing() -> Wave:
    return layer(air(0.2, 900, 3200, 1400), 0.5 * say(HUNTMASTER, 0.14, "ae", 1.7, 1.3))


@effect(CLEAR)
def huntmaster_hide_swing() -> Wave:
    return layer(air(0.4, 500, 2400, 4000), 0.8 * _leaves(0.55))


@effect(CLEAR)
def huntmaster_volley_swing() -> Wave:
    """Three arrows go up, and whistle as they turn."""
    shots = (after(0.07 * n, _twang(150 + 20 * n, 0.2)) for n in range(3))
    return layer(*shots, 0.25 * after(0.25, _whistle(0.8, 2600, 2500, 2000, 1400)))


@effect(LOUD)
def huntmaster_roar() -> Wave:
    """He howls, as his wolves taught him."""
    howl = say(HUNTMASTER._replace(growl=0.15), 1.3, "aauuuuo", 1.1, 1.9, 2.3, 2.3, 2.2, 1.5)
    return reverb(layer(howl, 0.4 * say(HUNTMASTER, 1.1, "raaou", 0.6, 1, 1.1, 0.7)), 0.8, 0.3)


@effect(LOUD)
def huntmaster_die() -> Wave:
    wail = flutter(say(HUNTMASTER, 1.4, "iaaaoorum", 2, 2.6, 2.1, 1.4, 0.9, 0.6), 7)
    return reverb(layer(wail, after(0.9, layer(thud(75, 0.3), 0.6 * splinters(0.4)))), 0.8, 0.3)


def _shot(pitch: float) -> Wave:
    return layer(_twang(pitch, 0.28), 0.5 * air(0.22, 4200, 2000, peak=0.15))


BOOK["long_arrow_shoot"] = Entry(partial(_shot, 165), CLEAR)
BOOK["barb_shoot"] = Entry(partial(_shot, 110), CLEAR)


@effect(PLAIN)
def set_() -> Wave:
    """A rod sticks in the ground, bends, and is pegged."""
    return layer(
        thud(130, 0.08), 0.7 * after(0.08, creak(0.5, 520, 30, 60, 90)), after(0.62, wood(1300, 0.05))
    )


@effect(CLEAR)
def catch() -> Wave:
    """The peg slips, the rod whips up, and the rope goes tight."""
    return layer(wood(1500, 0.04), air(0.16, 600, 3800, peak=0.7), after(0.13, _twang(92, 0.4)))


@effect(PLAIN)
def snare_break() -> Wave:
    return layer(_twang(330, 0.12), 0.7 * after(0.03, air(0.2, 900, 3400)))


@effect(CLEAR)
def startle() -> Wave:
    """Wings, and a scolding."""
    chirps = (after(0.09 * n, _whistle(0.06, 3300, 4300 - 150 * n, 3100)) for n in range(4))
    return layer(*chirps, 0.8 * flutter(air(0.6, 900, 1300, peak=0.15), 13))


BOOK["thicket_rustle"] = BOOK["tree_hide_rustle"] = Entry(partial(_leaves, 0.4), CLEAR)
BOOK["thicket_break"] = BOOK["tree_hide_break"] = Entry(lambda: layer(_leaves(0.5), splinters(0.2)), CLEAR)
