"""Rewards, menu sounds and stingers. Those heard in play keep to D, E and A, which every region's key has."""

from tools.audio.dsp import Wave, after, chance, fade, layer, reverb, samples, unit
from tools.audio.effects.book import CLEAR, FAINT, PLAIN, SOFT, effect
from tools.audio.effects.materials import air, chain, creak, grit
from tools.audio.instruments import (
    Instrument,
    bell,
    brass,
    celesta,
    cello,
    choir,
    cymbal,
    flute,
    harp,
    horn,
    lute,
    marimba,
    metal,
    spiccato,
    strings,
    timpani,
    wood,
)
from tools.audio.score import hertz, phrase


def _play(instrument: Instrument, beat: float, *lines: str) -> Wave:
    """Lines of notes played together, with a beat of so many seconds."""
    notes = (note for line in lines for note in phrase(line))
    return unit(
        layer(
            *(after(note.start * beat, instrument(hertz(note.pitch), note.length * beat)) for note in notes)
        )
    )


@effect(SOFT, takes=4, tuned=True)
def coin_pick_up() -> Wave:
    chime = _play(celesta, 0.055, chance.choice(["A5:1 D6:1", "D6:1 A6:1", "A5:1 E6:1", "E6:1 A6:1"]))
    return layer(chime, 0.45 * metal(chance.uniform(3300, 4200), 0.16))


@effect(CLEAR)
def key_pick_up() -> Wave:
    return layer(0.6 * chain(0.2, 3200), after(0.08, _play(celesta, 0.09, "E5:1 A5:1 E6:3")))


@effect(CLEAR)
def heart_piece_pick_up() -> Wave:
    run = _play(harp, 0.07, "D4:1 A4:1 D5:1 E5:1 A5:1 D6:4")
    return reverb(
        layer(
            run,
            0.5 * _play(choir, 0.35, "r:1 D5:2", "r:1 A4:2"),
            0.5 * _play(celesta, 0.14, "r:3 A5:1 E6:1 D6:3"),
        ),
        1.2,
        0.3,
    )


@effect(PLAIN)
def heal() -> Wave:
    return layer(_play(celesta, 0.06, "D5:1 E5:1 A5:1 D6:2"), 0.25 * air(0.5, 2000, 6000, peak=0.5))


@effect(CLEAR)
def checkpoint() -> Wave:
    flame = layer(air(0.55, 200, 900, 400, peak=0.25), 0.3 * grit(0.7))
    return reverb(layer(0.8 * flame, after(0.15, _play(celesta, 0.16, "D5:1 A5:4", "D4:1 A4:4"))), 1.0, 0.3)


@effect(CLEAR)
def secret() -> Wave:
    return reverb(
        layer(_play(celesta, 0.1, "A5:1 E5:1 D5:1 A5:1 D6:1 E6:1 A6:3"), 0.5 * _play(harp, 0.3, "D4:1 A4:1")),
        1.2,
        0.4,
    )


@effect(CLEAR)
def chest_open() -> Wave:
    return layer(
        0.6 * creak(0.3, 520, 50, 140),
        0.6 * after(0.28, wood(210, 0.1)),
        0.4 * after(0.3, chain(0.4, 3600)),
        _play(harp, 0.07, "r:4 A4:1 D5:1 E5:1 A5:2"),
    )


@effect(CLEAR)
def exit_open() -> Wave:
    return layer(0.5 * air(0.8, 120, 260), _play(celesta, 0.15, "D5:1 A5:1 D6:3"))


@effect(PLAIN)
def exit_() -> Wave:
    return layer(air(0.6, 400, 1500, 4000, peak=0.5), _play(harp, 0.04, "D4:1 E4:1 A4:1 D5:1 E5:1 A5:1 D6:1"))


@effect(PLAIN)
def spotted() -> Wave:
    """The sting under a "!": a semitone, meant to jar."""
    return layer(_play(spiccato, 0.16, "A5:1", "Bb5:1", "A4:1"), 0.5 * wood(700, 0.05))


@effect(SOFT)
def all_clear() -> Wave:
    return reverb(_play(flute, 0.16, "A5:1 E5:1 D5:2"), 0.5, 0.25)


@effect(SOFT)
def medal_lost() -> Wave:
    """A chime that drops onto a semitone, meant to sour."""
    chime = _play(celesta, 0.11, "D6:1 Ab5:1", "r:1 A5:1")
    return fade(chime[: samples(0.55)], 0.001, 0.25)


@effect(FAINT, takes=2, tuned=True)
def ui_move() -> Wave:
    return layer(wood(880, 0.06), 0.3 * wood(440, 0.08))


@effect(PLAIN)
def ui_accept() -> Wave:
    return layer(_play(lute, 0.06, "D5:1 A5:1"), 0.4 * _play(marimba, 0.06, "D4:1 A4:1"))


@effect(SOFT)
def ui_back() -> Wave:
    return _play(marimba, 0.06, "A4:1 D4:1")


@effect(PLAIN)
def ui_error() -> Wave:
    return layer(_play(spiccato, 0.1, "D3:.8 r:.4 D3:1.4", "Eb3:.8 r:.4 Eb3:1.4"), 0.5 * wood(160, 0.1))


@effect(SOFT)
def ui_pause() -> Wave:
    return layer(_play(marimba, 0.07, "D5:1 A4:1"), 0.3 * air(0.2, 2000, 600))


@effect(CLEAR)
def ui_result() -> Wave:
    """The theme's first bar, in the major, as a fanfare."""
    tune = "D4:1 A4:1.5 G4:.5 F#4:.5 A4:.5 D5:4"
    band = layer(
        _play(brass, 0.22, tune),
        0.7 * _play(horn, 0.22, "D3:2.5 A3:1.5 F#4:4", "r:4 A3:4", "r:4 D3:4"),
        0.6 * _play(timpani, 0.22, "D2:3 A2:.5 A2:.5 D2:2"),
        0.15 * after(0.88, cymbal()),
    )
    return reverb(band, 1.4, 0.35)


@effect(CLEAR)
def ui_medal() -> Wave:
    return reverb(
        layer(
            _play(celesta, 0.08, "D5:1 F#5:1 A5:1 D6:1 F#6:1 A6:5"),
            0.4 * _play(flute, 0.08, "r:5 D6:7"),
            0.3 * metal(2349, 0.8),
        ),
        1.2,
        0.35,
    )


@effect(CLEAR)
def ui_death() -> Wave:
    """The theme's turn, sinking instead of rising."""
    lament = layer(
        _play(cello, 0.26, "A3:1.5 G3:.5 F3:1 E3:1 D3:3"), 0.4 * _play(strings, 0.26, "D2:7", "r:4 A2:3")
    )
    return reverb(layer(lament, 0.6 * _play(bell, 0.26, "D3:1")), 1.4, 0.35)
