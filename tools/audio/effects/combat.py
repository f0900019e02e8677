"""Blades, blows and missiles."""

from tools.audio.dsp import Wave, after, chance, drive, faster, layer, modes, reverb
from tools.audio.effects.book import CLEAR, FAINT, LOUD, PLAIN, SOFT, effect
from tools.audio.effects.materials import (
    air,
    bubbles,
    burst,
    chain,
    clang,
    creak,
    flutter,
    grit,
    pebbles,
    quake,
    scatter,
    scrape,
    splinters,
    thud,
)
from tools.audio.instruments import lute, metal, wood


def _cut(seconds: float, *centres: float) -> Wave:
    return layer(air(seconds, *centres, peak=0.2), 0.07 * after(0.02, metal(2900, seconds * 1.5)))


def _gallop(strides: int, gap: float) -> Wave:
    return layer(
        *(after(n * gap + n % 2 * 0.02, layer(thud(66, 0.16), 0.4 * grit(0.08))) for n in range(strides))
    )


def _jaws(pitch: float) -> Wave:
    snap = layer(wood(pitch, 0.05), 0.7 * after(0.014, wood(pitch * 1.6, 0.04)), 0.7 * thud(pitch / 6, 0.12))
    return layer(0.5 * air(0.08, 500, 1400, peak=0.7), after(0.05, snap))


@effect(PLAIN, takes=4)
def hero_swing() -> Wave:
    return _cut(0.16, 1500, 3600, 1700, 900)


@effect(PLAIN, takes=3)
def hero_cut2_swing() -> Wave:
    return _cut(0.16, 1000, 2200, 4200, 2600)


@effect(CLEAR, takes=2)
def hero_cut3_swing() -> Wave:
    return layer(_cut(0.27, 900, 2800, 1000, 450), 0.7 * air(0.25, 250, 420, 160))


@effect(PLAIN, takes=3)
def swing() -> Wave:
    return air(0.2, 600, 1500, 500)


@effect(CLEAR, takes=2)
def brute_swing() -> Wave:
    return layer(air(0.33, 220, 650, 180), 0.3 * air(0.25, 900, 1400, 500))


@effect(PLAIN, takes=2)
def shieldbearer_swing() -> Wave:
    return layer(air(0.14, 900, 2600, peak=0.5), 0.25 * chain(0.12))


@effect(PLAIN, takes=2)
def sentry_swing() -> Wave:
    return flutter(air(0.14, 1600, 3000, 1800), 30)


@effect(PLAIN, takes=2)
def spearman_swing() -> Wave:
    return layer(air(0.12, 700, 1500, 3400, peak=0.7), 0.4 * after(0.1, wood(480, 0.05)))


@effect(CLEAR, takes=2)
def captain_swing() -> Wave:
    return layer(air(0.2, 500, 2300, 600), 0.5 * air(0.2, 220, 380), 0.1 * after(0.04, metal(2300, 0.2)))


@effect(CLEAR, takes=2)
def wolf_swing() -> Wave:
    return _jaws(1150)


@effect(SOFT, takes=2)
def bat_swing() -> Wave:
    return flutter(air(0.35, 1800, 1100, 600), 22)


@effect(CLEAR, takes=2)
def chomper_swing() -> Wave:
    return _jaws(780)


@effect(LOUD, takes=2)
def chomper_mother_bite_swing() -> Wave:
    return _jaws(430)


@effect(CLEAR)
def chomper_mother_charge_swing() -> Wave:
    return _gallop(7, 0.12)


@effect(CLEAR)
def chomper_mother_swing() -> Wave:
    return layer(thud(70, 0.15), air(0.45, 180, 700, 350))


@effect(CLEAR)
def goblin_king_swing() -> Wave:
    return layer(air(0.38, 250, 900, 200), 0.25 * chain(0.25, 1500))


@effect(LOUD)
def goblin_king_sweep_swing() -> Wave:
    return layer(air(0.45, 300, 1400, 700, 250), 0.35 * scrape(0.35, 1500, 1000), 0.3 * grit(0.35))


@effect(CLEAR)
def goblin_king_charge_swing() -> Wave:
    return layer(_gallop(5, 0.17), 0.35 * chain(0.8, 1600))


@effect(LOUD)
def goblin_king_spin_swing() -> Wave:
    turns = (after(0.17 * n, air(0.24, 300, 1500, 400, peak=0.4)) for n in range(4))
    return layer(*turns, 0.25 * chain(0.65, 1500))


@effect(LOUD, takes=4)
def hit() -> Wave:
    return drive(
        layer(
            thud(125, 0.15),
            0.9 * burst(0.07, 1200, 7000),
            0.5 * air(0.13, 3200, 900, peak=0.08),
            0.2 * metal(1900, 0.14),
        ),
        2,
    )


@effect(LOUD, takes=2)
def hero_hit() -> Wave:
    return drive(
        layer(thud(70, 0.36), burst(0.16, 300, 2800), 0.35 * metal(410, 0.45), 0.4 * grit(0.12)), 2.5
    )


@effect(PLAIN, takes=2)
def crate_impact() -> Wave:
    return layer(wood(190, 0.16), 0.4 * splinters(0.12))


@effect(CLEAR, takes=2)
def ambush() -> Wave:
    return reverb(
        layer(
            0.6 * after(0.03, metal(2350, 0.6)),
            after(0.02, thud(55, 0.4)),
            0.6 * air(0.25, 6000, 2000, peak=0.05),
        ),
        0.5,
        0.25,
    )


@effect(CLEAR, takes=3)
def block() -> Wave:
    return layer(clang(560, 0.4), 0.8 * wood(210, 0.12))


@effect(SOFT, takes=2)
def guard() -> Wave:
    return layer(air(0.11, 1300, 4200, peak=0.5), 0.2 * scrape(0.11, 2600, 3500))


@effect(LOUD, takes=3, tuned=True)
def parry() -> Wave:
    """A crack, then a ring in fifths and octaves on D. Other clashes are out of tune, and die sooner."""
    chord = ((1174.7, 0.8), (1760, 1), (2349.3, 0.9), (3520, 0.6), (4698.6, 0.45), (7040, 0.2))
    ring = modes(
        (pitch + beat, strength * share * chance.uniform(0.6, 1), 0.95)
        for pitch, strength in chord
        for beat, share in ((0, 1), (chance.uniform(5, 9), 0.4))
    )
    strike = layer(clang(chance.uniform(2600, 3300), 0.12), 0.7 * thud(150, 0.08))
    return layer(0.8 * strike, after(0.008, ring), 0.2 * air(0.22, 4000, 9000, peak=0.15))


@effect(PLAIN, takes=2)
def shrug() -> Wave:
    return layer(clang(290, 0.16), 0.8 * thud(85, 0.14))


@effect(CLEAR, takes=3)
def deflect() -> Wave:
    return layer(clang(2100, 0.35), 0.35 * air(0.3, 5200, 2400, peak=0.1))


@effect(CLEAR, takes=2)
def bounce() -> Wave:
    return layer(clang(1250, 0.28), 0.6 * air(0.2, 500, 2200), 0.5 * thud(170, 0.08))


@effect(FAINT, takes=2)
def vanish() -> Wave:
    return layer(air(0.35, 1400, 600, 300, peak=0.12), 0.2 * grit(0.3, 3000, 8000))


@effect(CLEAR, takes=2)
def arrow_shoot() -> Wave:
    return layer(faster(lute(52, 0), 2.5), 0.6 * wood(420, 0.05), 0.6 * air(0.25, 4200, 2200, peak=0.1))


@effect(PLAIN, takes=2)
def spit_shoot() -> Wave:
    return layer(0.7 * thud(160, 0.07), air(0.2, 900, 2600, peak=0.1), 0.6 * bubbles(0.15, 500))


@effect(PLAIN, takes=2)
def bomb_shoot() -> Wave:
    return layer(air(0.2, 400, 900), 0.4 * grit(0.7, 4000, 10000), 0.15 * air(0.7, 6000, 7000))


@effect(PLAIN)
def shockwave_shoot() -> Wave:
    return layer(flutter(air(0.7, 160, 320, 140, peak=0.15), 17), 0.4 * pebbles(0.6))


@effect(SOFT, takes=2)
def rock_shoot() -> Wave:
    return layer(pebbles(0.35), 0.5 * grit(0.4))


@effect(CLEAR)
def stalactite_shoot() -> Wave:
    """Stone cracks loose. It is the only warning, so it is louder than a falling rock."""
    snaps = (
        after(at, layer(wood(pitch, 0.05), 0.7 * burst(0.03, 1500, 8000)))
        for at, pitch in ((0, 1500), (0.09, 1150), (0.14, 720))
    )
    return layer(*snaps, 0.5 * creak(0.18, 900, 50, 160), 0.4 * after(0.15, grit(0.25)))


@effect(CLEAR)
def stalactite_impact() -> Wave:
    shards = scatter(0.3, 14, lambda: wood(chance.uniform(1800, 3800), 0.05))
    return layer(thud(85, 0.2), 0.8 * burst(0.09, 900, 7000), 0.6 * shards, 0.6 * after(0.04, pebbles(0.38)))


@effect(PLAIN, takes=2)
def weapon_impact() -> Wave:
    """Blade and hilt hit the floor in turn."""
    knocks = ((0, 1050, 1), (0.11, 1420, 0.7), (0.19, 1050, 0.45), (0.24, 1420, 0.3))
    return layer(
        *(
            after(at, level * layer(clang(pitch, 0.15), 0.6 * wood(pitch / 3, 0.05)))
            for at, pitch, level in knocks
        )
    )


@effect(PLAIN, takes=2)
def impact() -> Wave:
    return layer(thud(120, 0.12), 0.7 * pebbles(0.25))


@effect(PLAIN, takes=2)
def dagger_impact() -> Wave:
    return layer(clang(2600, 0.2), 0.6 * wood(520, 0.05), 0.35 * after(0.09, metal(2750, 0.14)))


@effect(SOFT, takes=3)
def arrow_impact() -> Wave:
    return layer(wood(360, 0.07), 0.5 * flutter(wood(230, 0.4), 42))


@effect(SOFT, takes=2)
def spit_impact() -> Wave:
    return layer(burst(0.12, 500, 3500), 0.7 * bubbles(0.25, 700), 0.2 * air(0.4, 5000, 6500))


@effect(LOUD, takes=2)
def slam() -> Wave:
    return layer(quake(0.8), 0.3 * after(0.08, pebbles(0.55)))


@effect(LOUD, takes=2)
def explode() -> Wave:
    crackle = scatter(0.6, 30, lambda: burst(0.03, 500, 3000))
    return layer(
        quake(1.1),
        burst(0.5, 200, 5000),
        0.7 * air(0.8, 1200, 300, 120, peak=0.04),
        0.3 * after(0.1, crackle),
    )


@effect(PLAIN)
def summon() -> Wave:
    return layer(
        flutter(air(0.35, 200, 1500, peak=0.8), 19),
        after(0.28, layer(thud(90, 0.2), 0.6 * air(0.35, 1500, 400, peak=0.1))),
    )
