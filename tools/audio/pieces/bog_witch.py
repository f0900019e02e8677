"""The Bog Witch: a whirling waltz in C sharp minor, on fiddle and bones. She bewitches the theme."""

from tools.audio.instruments import (
    accordion,
    bass,
    brass,
    celesta,
    cello,
    choir,
    clarinet,
    cymbal,
    frog,
    marimba,
    oboe,
    pizzicato,
    saw,
    snare,
    spiccato,
    tambourine,
    timpani,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

BREW_CHORDS = "Dm | Dm | Eb | Eb | Dm | Dm | A | A | Dm | Dm | Bbm | Bbm | Gm | Eb | A | A"
BREW = """
    D3:1 F3:1 A3:1  | G#3:.5 A3:.5 F3:1 D3:1 | Eb3:1 G3:1 Bb3:1 | A3:.5 Bb3:.5 G3:1 Eb3:1 |
    D3:1 F3:1 A3:1  | D4:2 A3:1              | C#4:1 A3:1 E3:1  | A3:1 r:2 |
    F3:1 A3:1 D4:1  | C#4:.5 D4:.5 A3:1 F3:1 | F3:1 Bb3:1 Db4:1 | F4:2 Db4:1 |
    D4:1 Bb3:1 G3:1 | Eb4:1 Bb3:1 G3:1       | A3:1 C#4:1 E4:1  | A4:1 r:2
"""
DANCE_CHORDS = "Dm | Dm | E | E | Gm | A | Dm | A | Dm | D | Gm | Eb | Dm | A | Dm | Dm"
DANCE = """
    A4:1 D5:.5 E5:.5 F5:1 | A5:1.5 G#5:.5 A5:1 | G#5:1 E5:1 B4:1 | G#5:.5 F5:.5 E5:2 |
    G5:1 D5:1 Bb4:1       | C#5:.5 D5:.5 E5:1 G5:1 | F5:1 E5:.5 F5:.5 D5:1 | A4:2 r:1 |
    A4:1 D5:.5 E5:.5 F5:1 | F#5:1.5 G5:.5 A5:1 | Bb5:1 G5:1 D5:1 | Bb5:.5 A5:.5 G5:1 Eb5:1 |
    F5:1 A5:1 D5:1        | E5:.5 F5:.5 E5:1 C#5:1 | D5:1 A4:1 F4:1 | D4:1 r:2
"""
BONES_CHORDS = "Gm | Gm | Dm | Dm | Fm | Fm | Cm | Cm | Ebm | Ebm | Bbm | Bbm | Edim | Edim | A | A"
BONES = """
    G5:.5 G5:.5 D5:.5 D5:.5 Bb4:1         | C#5:.5 D5:.5 G5:1 D5:1 |
    F5:.5 F5:.5 D5:.5 D5:.5 A4:1          | G#4:.5 A4:.5 D5:1 r:1 |
    F5:.5 F5:.5 C5:.5 C5:.5 Ab4:1         | B4:.5 C5:.5 F5:1 C5:1 |
    Eb5:.5 Eb5:.5 C5:.5 C5:.5 G4:1        | F#4:.5 G4:.5 C5:1 r:1 |
    Eb5:.5 Eb5:.5 Bb4:.5 Bb4:.5 Gb4:1     | A4:.5 Bb4:.5 Eb5:1 Gb5:1 |
    F5:.5 F5:.5 Db5:.5 Db5:.5 Bb4:1       | E5:.5 F5:.5 Bb5:1 r:1 |
    Bb5:.5 G5:.5 E5:.5 G5:.5 Bb4:1        | G5:.5 E5:.5 Bb4:.5 E5:.5 G4:1 |
    A4:.5 C#5:.5 E5:.5 A5:.5 E5:.5 C#5:.5 | A4:1 A5:1 r:1
"""
# The theme's fifth sinks to a tritone, and only the last time does it hold.
HEX_CHORDS = "Ddim | Ddim | Fm | Fm | Ddim | Ddim | Db | Db | Dm | Dm | F | F | Gm | Bb | A | A"
HEX = """
    D5:1 Ab5:2 | Ab5:.5 G5:.5 F5:1 G5:1 | Ab5:1 C6:2  | Ab5:3 |
    D5:1 Ab5:2 | Ab5:.5 G5:.5 F5:1 G5:1 | Ab5:1 Db6:2 | F5:3 |
    D5:1 A5:2  | A5:.5 G5:.5 F5:1 G5:1  | A5:1 C6:2   | A5:3 |
    Bb5:1 D6:2 | Bb5:1 F5:1 D5:1        | E5:3        | A5:2 r:1
"""

WHIRL = (
    Beat(war_drum, -4, "X..... | x...o. | X..... | x.o.xx"),
    Figure(bass, -5, "A1", "0 - . | 2 - . | 0 - . | 2 1 0"),
    Figure(accordion, -7, "C3", ". . 0+1+2 . 0+1+2 .", pan=-0.4),
)
SABBATH = (
    *WHIRL,
    Beat(snare, -11, "..x.x. | ..x.xo | ..x.x. | ..xoxx", pan=0.2),
    Beat(tambourine, -16, "xoXoXo", pan=0.55),
    Beat(cymbal, -15, "X|.|.|.|.|.|.|.", pan=-0.4),
)
FROGS = Beat(frog, -13, ".xo | ... | ..x | .xx", pan=0.6)
STIR = Figure(spiccato, -6, "D3", "0 2 3 4 3 2", pan=0.4)
KETTLES = Figure(timpani, -8, "F2", "0 . . | . | 0 . . | . 0 0")

PIECE = Piece(
    tempo=187.5,
    meter=3,
    transpose=-1,
    hall=2.2,
    loudness=-19.5,
    sections=(
        Section(
            BREW_CHORDS,
            (Tune(oboe, 0, BREW, pan=0.15), Tune(pizzicato, -5, BREW, octave=1, pan=0.4), FROGS, *WHIRL),
        ),
        Section(DANCE_CHORDS, (Tune(cello, 0, DANCE, pan=0.1), STIR, *SABBATH)),
        Section(
            BONES_CHORDS,
            (Tune(marimba, 0, BONES, pan=0.2), Figure(clarinet, -6, "F3", "1", pan=-0.2), FROGS, *WHIRL),
        ),
        Section(
            HEX_CHORDS,
            (
                Tune(saw, -2, HEX, pan=0.1),
                Pad(choir, -6, "F3", pan=0.35),
                Figure(celesta, -8, "F3", "0 2 3 4 3 2", pan=-0.45),
                KETTLES,
                WHIRL[1],
            ),
        ),
        Section(
            BREW_CHORDS,
            (
                Tune(brass, 0, BREW, pan=0.1),
                Tune(clarinet, -4, BREW, octave=1, pan=-0.25),
                STIR,
                KETTLES,
                *WHIRL,
            ),
        ),
        Section(
            DANCE_CHORDS,
            (
                Tune(cello, -1, DANCE, pan=0.1),
                Tune(brass, -3, DANCE, octave=-1, pan=-0.2),
                Pad(choir, -8, "A3", pan=0.35),
                STIR,
                *SABBATH,
            ),
        ),
    ),
)
