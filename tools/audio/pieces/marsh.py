"""The marsh by moonlight: a shuffle in C minor and 12/8, for clarinet, banjo and frogs."""

from tools.audio.instruments import (
    accordion,
    banjo,
    bass,
    brass,
    celesta,
    clarinet,
    frame_drum,
    frog,
    oboe,
    saw,
    shaker,
    snare,
    spiccato,
    sticks,
    strings,
    tom,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

WADE_CHORDS = "Dm | Dm | Gm | Dm | Bb | A | Dm Gm | A"
WADE = """
    r:2 A3:1 D4:2 F4:1 G#4:1 A4:4 F4:1 | G4:2 F4:1 D4:6 r:3       | r:2 D4:1 G4:2 Bb4:1 C#5:1 D5:4 Bb4:1 |
    A4:2 G4:1 F4:2 G4:1 A4:5 r:1       | F4:2 Bb4:1 D5:5 C5:1 Bb4:3 | A4:2 G4:1 E4:5 D4:1 C#4:3 |
    D4:2 F4:1 A4:3 G4:2 F4:1 D4:3      | E4:8 r:4
"""
UNDER_WADE = """
    D3:6 F3:6 | A3:6 r:2 A3:1 G3:2 F3:1 | G3:6 Bb3:6 | F3:6 r:2 D3:1 F3:2 A3:1 |
    Bb3:6 F3:6 | E3:6 A3:6 | F3:6 Bb3:6 | A3:3 G3:3 E3:3 C#3:3
"""
PORCH_CHORDS = "F | C | Gm | Dm | Bb | A"
PORCH = """
    A4:2 C5:1 A4:2 F4:1 C5:2 D5:1 C5:3  | G4:2 C5:1 G4:2 E4:1 G4:5 r:1 |
    Bb4:2 D5:1 Bb4:2 G4:1 D5:2 F5:1 D5:3 | A4:2 D5:1 A4:2 F4:1 A4:5 r:1 |
    F5:2 D5:1 Bb4:2 D5:1 F5:2 G5:1 F5:3 | E5:2 C#5:1 A4:2 G4:1 E4:3 r:3
"""
MOON_CHORDS = "Dm | F | G | Am | Bb | Gm | Asus | A"
MOON = """
    D5:3 A5:5 G5:1 F5:2 G5:1 | A5:3 C6:3 A5:6 | B5:3 D6:5 B5:1 A5:2 G5:1 | A5:9 r:3 |
    F5:3 Bb5:5 A5:1 F5:3     | G5:3 D5:6 G5:3 | E5:6 D5:6                | C#5:9 r:3
"""

WALK = Figure(bass, -5, "C2", "0 - - 1 - - 2 - - 1 - 2 | 0 - - 2 - - 3 - 2 1 - -")
PICK = Figure(banjo, -9, "C3", "0 . 2 3 . 2 4 . 2 3 . 2", pan=-0.45)
POND = (
    Beat(frog, -17, "...x.o ...... | ...... ...x.. | ...x.o .....o | ...... x.ox..", pan=0.6),
    Beat(shaker, -23, "x.o X.o x.o X.o", pan=0.4),
)
STOMP = Beat(frame_drum, -13, "X.. ..o x.. ... | X.. ..o x.. o.o")
SPLASHING = (
    Beat(war_drum, -2, "X.. ..x X.. ..o | X.. ..x X.x .xx"),
    Beat(snare, -9, "..o X.. ..o X.o", pan=0.2),
    Beat(tom, -9, ".o. ... .o. .x. | .o. ... .oo xox", pan=-0.35),
    Beat(sticks, -13, "xoo xoo xoo xoo", pan=0.5),
    Figure(spiccato, -2, "A2", "0 0 0 3 . 0 0 0 0 2 . 1", pan=-0.25),
    Figure(brass, -5, "A2", ". . 0+2 0+2 - . . . . 0+2+4 - .", pan=0.3),
)

PIECE = Piece(
    tempo=225,
    meter=12,
    transpose=-2,
    hall=2.4,
    loudness=-23,
    sections=(
        Section(WADE_CHORDS, (Tune(clarinet, 0, WADE, pan=0.1), PICK, WALK, *POND), SPLASHING),
        Section(
            PORCH_CHORDS,
            (Tune(banjo, -1, PORCH, pan=-0.2), Pad(accordion, -10, "F3", pan=0.35), WALK, STOMP, *POND),
            SPLASHING,
        ),
        Section(
            MOON_CHORDS,
            (
                Tune(saw, -3, MOON, pan=0.15),
                Figure(celesta, -9, "F3", "0 2 3 4 - - 3 2 3 - - -", pan=-0.4),
                Pad(strings, -9, "F3", pan=0.4),
                Figure(bass, -7, "C2", "0 0"),
                POND[0],
            ),
            SPLASHING,
        ),
        Section(
            WADE_CHORDS,
            (
                Tune(accordion, -1, WADE, pan=0.15),
                Tune(oboe, -5, UNDER_WADE, pan=0.4),
                PICK,
                WALK,
                STOMP,
                *POND,
            ),
            SPLASHING,
        ),
    ),
)
