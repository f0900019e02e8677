"""The tell of every attack.

A tell is heard at once, and pairs the voice with a material that belongs to that attack alone.
"""

from tools.audio.dsp import Wave, after, band, curve, drive, fade, layer, reverb, tone, unit
from tools.audio.effects.book import CLEAR, LOUD, effect
from tools.audio.effects.materials import (
    air,
    bubbles,
    burst,
    chain,
    clang,
    creak,
    flutter,
    fuse,
    grit,
    pebbles,
    scrape,
    thud,
)
from tools.audio.effects.throats import (
    BAT,
    BOMBER,
    BRUTE,
    CAPTAIN,
    CHOMPER,
    GOBLIN,
    KING,
    MOTHER,
    SENTRY,
    SHAMAN,
    SHIELDBEARER,
    SPEARMAN,
    WOLF,
    chant,
    say,
)
from tools.audio.instruments import brass, celesta, metal, shaker, snare, wood


@effect(CLEAR, takes=3)
def goblin_tell() -> Wave:
    return layer(say(GOBLIN, 0.38, "rriea", 0.8, 0.9, 1.15, 1.6), 0.45 * scrape(0.36, 1700, 2700))


@effect(CLEAR, takes=2)
def brute_tell() -> Wave:
    return layer(say(BRUTE, 0.55, "muroa", 0.8, 0.9, 1.2, 1.6), 0.35 * air(0.5, 150, 500, peak=0.8))


@effect(CLEAR, takes=2)
def archer_tell() -> Wave:
    return layer(0.7 * wood(900, 0.03), creak(0.5, 880, 35, 70, 190))


@effect(CLEAR, takes=2)
def shieldbearer_tell() -> Wave:
    return layer(
        clang(640, 0.12),
        after(0.13, clang(640, 0.15)),
        0.8 * after(0.15, say(SHIELDBEARER, 0.25, "uoo", 1, 1.4)),
    )


@effect(CLEAR)
def shaman_tell() -> Wave:
    rattle = layer(*(after(0.07 * n, shaker()) for n in range(10)))
    return layer(
        chant(SHAMAN, 0.2, "moau", 1, 1.19, 1, 1.5), 0.4 * rattle, 0.2 * after(0.6, celesta(1175, 0))
    )


@effect(CLEAR, takes=2)
def chomper_tell() -> Wave:
    return layer(flutter(say(CHOMPER, 0.4, "rraa", 0.8, 1.1, 1.7), 24), 0.3 * air(0.4, 2000, 4500, peak=0.7))


@effect(CLEAR, takes=2)
def bat_tell() -> Wave:
    return layer(chant(BAT, 0.09, "ie", 1, 1.15, 1.35), 0.5 * flutter(air(0.35, 700, 1100), 16))


@effect(CLEAR, takes=2)
def sentry_tell() -> Wave:
    """A whimper, and a blade that rattles in his hand."""
    return layer(say(SENTRY, 0.34, "miie", 0.9, 1, 1.4), 0.5 * flutter(metal(3300, 0.5), 26))


@effect(CLEAR, takes=2)
def spearman_tell() -> Wave:
    """The shaft slides back through his hand."""
    return layer(say(SPEARMAN, 0.13, "eem", 1.1, 1.35), 0.6 * after(0.08, air(0.27, 700, 1900, peak=0.8)))


@effect(CLEAR)
def spearman_brace_tell() -> Wave:
    """The butt is grounded, and the shaft quivers."""
    return layer(
        thud(110, 0.1),
        flutter(wood(260, 0.55), 30),
        0.7 * after(0.1, say(SPEARMAN, 0.26, "oom", 0.9, 0.85, 0.85)),
    )


@effect(CLEAR, takes=2)
def bomber_tell() -> Wave:
    """A match, a fuse and a climbing giggle."""
    return layer(
        0.7 * burst(0.05, 1500, 7000),
        0.6 * fuse(0.5),
        after(0.1, chant(BOMBER, 0.085, "ii", 1, 1.15, 1.3, 1.5)),
    )


@effect(CLEAR, takes=2)
def captain_tell() -> Wave:
    """A sabre leaves its scabbard."""
    return layer(
        say(CAPTAIN, 0.34, "oaa", 1, 1.2, 1.5),
        0.5 * scrape(0.3, 2300, 3200),
        0.3 * after(0.26, metal(3200, 0.16)),
    )


@effect(CLEAR)
def captain_lunge_tell() -> Wave:
    """A drum roll under one long word of command."""
    roll = layer(*(after(0.045 * n, (0.5 + 0.07 * n) * snare()) for n in range(8)))
    return layer(0.7 * unit(roll), say(CAPTAIN, 0.48, "eaaar", 1.3, 1.3, 1.4, 2))


@effect(CLEAR, takes=2)
def wolf_tell() -> Wave:
    """A growl through bared teeth."""
    snarl = say(WOLF._replace(growl=1, size=0.85), 0.42, "rrree", 0.42, 0.46, 0.44, 0.6)
    return layer(flutter(snarl, 36), 0.2 * flutter(air(0.4, 3000, 3800), 36))


@effect(LOUD)
def chomper_mother_tell() -> Wave:
    """The bite: teeth chatter over a rising snarl."""
    teeth = layer(*(after(0.075 * n, wood(620 + 40 * n, 0.04)) for n in range(6)))
    return layer(0.7 * say(MOTHER, 0.55, "rraa", 1, 1.3, 2), teeth)


@effect(LOUD)
def chomper_mother_charge_tell() -> Wave:
    """Two snorts, and claws raking the floor."""
    snort = layer(flutter(air(0.22, 900, 450, peak=0.1), 45), 0.6 * grit(0.2), 0.6 * thud(62, 0.15))
    return layer(snort, after(0.33, snort))


@effect(LOUD)
def chomper_mother_pounce_tell() -> Wave:
    """A howl that climbs two octaves."""
    return say(MOTHER._replace(growl=0.35, breath=0.2, size=1.1), 0.7, "uuoei", 2, 2.6, 4.5, 8)


@effect(LOUD)
def chomper_mother_spit_tell() -> Wave:
    """A gargle."""
    return layer(
        0.6 * flutter(say(MOTHER, 0.65, "ouou", 1.3, 1.1, 1.6), 13),
        bubbles(0.6, 420),
        0.7 * after(0.3, bubbles(0.3, 750)),
    )


@effect(LOUD)
def chomper_mother_stomp_tell() -> Wave:
    """She rears up with a groan, and the roof sheds stones."""
    groan = flutter(say(MOTHER, 0.6, "muuoo", 0.8, 1, 1.5), 9)
    return layer(groan, 0.6 * thud(50, 0.2), 0.7 * after(0.12, pebbles(0.45)))


@effect(LOUD)
def goblin_king_tell() -> Wave:
    """The smash: one long heave."""
    return layer(say(KING, 0.7, "mraaa", 0.9, 1.2, 1.6, 2.0), 0.35 * air(0.7, 200, 1100, peak=0.85))


@effect(LOUD)
def goblin_king_sweep_tell() -> Wave:
    """Iron dragged over stone."""
    return layer(0.7 * clang(950, 0.2), scrape(0.6, 950, 1250, 2100), 0.35 * grit(0.55))


@effect(LOUD)
def goblin_king_leap_tell() -> Wave:
    """Two short grunts, and a jingle of mail."""
    return layer(chant(KING, 0.2, "aum", 1.4, 2.1), 0.5 * chain(0.45, 2400))


@effect(LOUD)
def goblin_king_hurl_tell() -> Wave:
    """A fuse catches, and he cackles."""
    return layer(
        0.5 * air(0.7, 3000, 7000, 6500, peak=0.08),
        0.4 * grit(0.7, 4000, 10000),
        after(0.1, chant(KING, 0.11, "ee", 2.4, 2.2, 2, 1.8, 1.6)),
    )


@effect(LOUD)
def goblin_king_charge_tell() -> Wave:
    """Three stamps in armour."""
    stamps = (after(0.2 * n, layer(thud(62, 0.2), 0.6 * clang(330, 0.2))) for n in range(3))
    return layer(*stamps, 0.4 * say(KING, 0.65, "rrr", 0.6, 0.75))


@effect(LOUD)
def goblin_king_summon_tell() -> Wave:
    """The theme's rising fifth on a war horn."""
    return reverb(drive(layer(brass(164.8, 0.2), after(0.22, brass(246.9, 0.55))), 2), 0.7, 0.3)


@effect(LOUD)
def goblin_king_stomp_tell() -> Wave:
    """Armour creaks as a knee comes up, over a held breath."""
    return layer(
        creak(0.55, 310, 40, 70, 150), 0.6 * clang(210, 0.25), 0.6 * say(KING, 0.5, "umm", 1.1, 1.3, 1.7)
    )


@effect(LOUD)
def goblin_king_spin_tell() -> Wave:
    """Iron whirled faster and faster."""
    turns = (
        after(at, air(0.17, 450 + 250 * n, 1100 + 450 * n, peak=0.4))
        for n, at in enumerate((0, 0.2, 0.35, 0.46))
    )
    return layer(*turns, 0.35 * say(KING, 0.6, "oeoeoe", 1.2, 1.5, 2))


@effect(CLEAR)
def heavy_tell() -> Wave:
    """No parry will stop this blow: a low tritone, torn up."""
    notes = (tone(pitch * curve(0.42, 1.06, 1, 1, 0.97), lambda n: 1 / n) for pitch in (73.4, 103.8, 155.6))
    rasp = band(drive(layer(*notes), 7), 70, 3200)
    return layer(fade(unit(rasp), 0.004, 0.25), 0.6 * clang(147, 0.3))


def _counter(*voice: Wave) -> Wave:
    """Every counter opens with the same two rising clicks, so that the player need learn only one warning."""
    return layer(0.8 * clang(1400, 0.05), 0.8 * after(0.055, clang(1870, 0.07)), after(0.06, layer(*voice)))


@effect(CLEAR)
def brute_counter_tell() -> Wave:
    return _counter(say(BRUTE, 0.3, "roa", 1.2, 1.9, 1.7), 0.5 * thud(70, 0.12))


@effect(CLEAR)
def chomper_counter_tell() -> Wave:
    return _counter(flutter(say(CHOMPER, 0.26, "rei", 1.5, 2.4), 34), 0.5 * air(0.26, 4500, 6000))


@effect(CLEAR)
def shieldbearer_counter_tell() -> Wave:
    return _counter(say(SHIELDBEARER, 0.22, "eaa", 1.2, 1.7), 0.6 * scrape(0.26, 640, 900))


@effect(CLEAR)
def spearman_counter_tell() -> Wave:
    return _counter(chant(SPEARMAN, 0.11, "ea", 1.3, 1.7), 0.5 * wood(520, 0.06))


@effect(LOUD)
def chomper_mother_counter_tell() -> Wave:
    return _counter(flutter(say(MOTHER, 0.36, "rea", 1.7, 3), 28), 0.5 * air(0.36, 2500, 4200))


@effect(LOUD)
def goblin_king_counter_tell() -> Wave:
    return _counter(chant(KING, 0.17, "oa", 1.5, 2.3), 0.4 * scrape(0.32, 1300, 1900))


@effect(LOUD)
def chomper_mother_pound_tell() -> Wave:
    """Two groans, the second higher."""
    return layer(say(MOTHER, 0.3, "muo", 0.8, 1), after(0.32, say(MOTHER, 0.4, "muoa", 1, 1.3, 1.7)))


@effect(LOUD)
def chomper_mother_flood_tell() -> Wave:
    """Three retches."""
    retch = layer(flutter(say(MOTHER, 0.3, "uoa", 0.7, 1.2, 0.8), 21), 0.6 * bubbles(0.3, 300))
    return layer(*(after(0.38 * step, retch) for step in range(3)))
