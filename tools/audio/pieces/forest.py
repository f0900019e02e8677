"""The dusk forest: the theme as a jig in G Dorian, then a path, a clearing, ruins and a round dance."""

from tools.audio.instruments import (
    bass,
    celesta,
    cello,
    clarinet,
    flute,
    frame_drum,
    harp,
    horn,
    lute,
    oboe,
    pizzicato,
    shaker,
    spiccato,
    strings,
    tambourine,
    tom,
    war_drum,
)
from tools.audio.pieces.title import THEME_CHORDS
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

JIG = """
    D4:1 A4:2 G4:1 F4:1 G4:1 | A4:2 C5:1 A4:3      | B4:1 D5:2 B4:1 A4:1 G4:1 | A4:5 r:1 |
    D4:1 A4:2 G4:1 F4:1 G4:1 | A4:2 C5:1 F5:2 E5:1 | D5:2 Bb4:1 C5:2 E5:1     | D5:5 r:1
"""
DESCANT = """
    F5:3 D5:3 | C5:3 F5:1 E5:1 F5:1 | G5:3 D5:3      | E5:2 C5:1 A4:1 C5:1 E5:1 |
    F5:3 D5:3 | F5:3 C5:3           | F5:3 E5:2 G5:1 | F5:1 E5:1 D5:1 A4:3
"""
PATH_CHORDS = "F | C | Dm | Am | Bb | F | G | Am"
PATH = """
    C5:2 A4:1 C5:1 D5:1 F5:1 | E5:2 C5:1 G4:3           | A4:2 F4:1 A4:1 C5:1 D5:1 | C5:2 A4:1 E4:3 |
    F4:1 Bb4:1 C5:1 D5:2 F5:1 | C5:2 A4:1 F4:1 G4:1 A4:1 | B4:2 D5:1 G5:2 D5:1      | E5:5 r:1
"""
UNDER_PATH = """
    A3:6 | G3:3 E3:1 F3:1 G3:1 | F3:6 | E3:3 A3:1 B3:1 C4:1 |
    D4:3 Bb3:3 | A3:3 C4:3 | D4:3 B3:3 | C4:2 B3:1 A3:3
"""
CLEARING_CHORDS = "Dm | G | Dm | G | Bb | F | C | C"
CLEARING = """
    D5:1 A5:5 | r:3 B5:1 A5:1 G5:1 | D5:1 A5:5 | r:3 D6:1 B5:1 G5:1 |
    F5:1 D6:5 | C6:3 A5:3 | G5:3 E5:3 | r:6
"""
UNDER_CLEARING = "r:3 F3:3 | G3:6 | r:3 A3:3 | B3:6 | Bb3:3 D4:3 | C4:3 A3:3 | G3:6 | E3:2 F3:1 G3:2 E3:1"
RUINS_CHORDS = "Gm | Dm | Gm | Am | Bb | Gm | Asus | Am"
RUINS = """
    G3:2 Bb3:1 D4:3 | F4:2 E4:1 D4:2 A3:1 | Bb3:2 D4:1 G4:3 | E4:2 C4:1 A3:3 |
    D4:2 F4:1 Bb4:3 | G4:2 F4:1 D4:2 G4:1 | E4:3 D4:3       | C4:2 D4:1 E4:3
"""
BIRD = "r:6 | r:3 A5:1 F5:1 D5:1 | r:6 | r:3 E5:1 A5:1 E5:1 | r:6 | r:6 | r:3 A4:1 D5:1 E5:1 | A5:3 r:3"
ROUND_CHORDS = "F | Bb | F | C | F | Bb | Gm C | F"
ROUND = """
    F4:1 A4:1 C5:1 F5:2 C5:1       | D5:1 C5:1 Bb4:1 F4:2 Bb4:1 |
    A4:1 Bb4:1 C5:1 A4:1 G4:1 F4:1 | G4:2 E4:1 C4:2 E4:1 |
    F4:1 A4:1 C5:1 F5:2 C5:1       | D5:1 Bb4:1 D5:1 F5:2 D5:1 |
    Bb4:1 A4:1 G4:1 C5:1 G4:1 E4:1 | F4:5 r:1
"""
ONWARD_CHORDS = "Bb | C | Dm | F | Gm | Bb | C | Am"
ONWARD = """
    Bb3:1 F4:5 | C4:1 G4:5 | D4:1 A4:2 G4:1 F4:1 G4:1 | A4:2 C5:1 A4:3 |
    G4:1 D5:5  | D5:2 C5:1 Bb4:2 F4:1 | G4:2 C5:1 E5:2 C5:1 | A4:5 r:1
"""
OVER_ONWARD = """
    r:2 Bb4:1 D5:1 C5:1 Bb4:1 | r:2 C5:1 E5:1 D5:1 C5:1 | F5:3 D5:3 | C5:3 F5:3 |
    r:2 G5:1 Bb4:1 D5:1 G5:1  | F5:6                    | E5:3 G5:3 | E5:2 C5:1 A4:1 G4:1 E4:1
"""


def chase_drums(low: str, middle: str, high: str) -> tuple[Beat, ...]:
    """The drums of a chase in either forest tune, each with its own rhythm."""
    return Beat(war_drum, -2, low), Beat(tom, -8, middle, pan=-0.35), Beat(tambourine, -13, high, pan=0.5)


WALK = Figure(bass, -6, "G1", "0 - - 0 - . | 0 - - 0 - 2")
STRUM = Figure(lute, -6, "D2", "0 2 3 4 3 2", pan=-0.4)
RIPPLE = Figure(harp, -7, "D2", "0 2 3 4 5 3", pan=-0.4)
TAP = Beat(frame_drum, -14, "X.o x.. | X.o x.o", pan=0.1)
LEAVES = Beat(shaker, -22, "x.o xoo", pan=0.55)
CHASE = (
    *chase_drums("X.. x.o | X.o x.. | X.. x.o | X.x Xxx", "..x.oo ..x.o. | ..x.oo ..xoxo", "xoo Xoo"),
    Figure(spiccato, -2, "D2", "0 0 3 0 2 3", pan=0.3),
    Figure(horn, -4, "G2", "0+2+4 - . . . 0+2+4 | 0+2+4 - . 0+2+4 - .", pan=-0.25),
)
FIDDLES = Figure(spiccato, -8, "G3", "3 2 1 2 0 2 3 2 1 2 0 2", pan=-0.55)

PIECE = Piece(
    tempo=216,
    meter=6,
    transpose=5,
    hall=2.0,
    loudness=-23,
    sections=(
        Section(
            THEME_CHORDS,
            (Tune(flute, 0, JIG, pan=0.1), STRUM, WALK, LEAVES, Pad(strings, -13, "D3", pan=0.4)),
            CHASE,
        ),
        Section(
            THEME_CHORDS,
            (
                Tune(lute, -1, JIG, pan=0.25),
                Tune(flute, -5, DESCANT, pan=-0.15),
                RIPPLE,
                WALK,
                TAP,
                LEAVES,
                Pad(strings, -12, "D3", pan=0.4),
            ),
            CHASE,
        ),
        Section(
            PATH_CHORDS,
            (Tune(flute, 0, PATH, pan=0.1), Tune(cello, -5, UNDER_PATH, pan=0.45), STRUM, WALK, TAP, LEAVES),
            (*CHASE, FIDDLES),
        ),
        Section(
            CLEARING_CHORDS,
            (
                Tune(celesta, -4, CLEARING, pan=0.3, echo=2),
                Tune(cello, -5, UNDER_CLEARING, pan=-0.2),
                Figure(harp, -7, "D2", "0 2 3 4 - -", pan=-0.4),
                Pad(strings, -9, "A3", pan=0.4),
                Figure(bass, -8, "G1", "0"),
            ),
            (*CHASE, FIDDLES),
        ),
        Section(
            RUINS_CHORDS,
            (
                Tune(oboe, -1, RUINS, pan=0.15),
                Tune(flute, -7, BIRD, pan=-0.3),
                Pad(strings, -11, "D3", pan=0.4),
                RIPPLE,
                WALK,
            ),
            CHASE,
        ),
        Section(
            ROUND_CHORDS,
            (
                Tune(clarinet, 0, ROUND, pan=0.1),
                Figure(pizzicato, -7, "C3", "0 . 1+2 0 . 1+2", pan=0.45),
                STRUM,
                WALK,
                TAP,
                LEAVES,
            ),
            CHASE,
        ),
        Section(
            ONWARD_CHORDS,
            (
                Tune(horn, 0, ONWARD, pan=0.2),
                Tune(flute, -5, OVER_ONWARD, pan=-0.2),
                Pad(strings, -10, "D3", pan=0.4),
                RIPPLE,
                WALK,
                TAP,
            ),
            (*CHASE, FIDDLES),
        ),
    ),
)
