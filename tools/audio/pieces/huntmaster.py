"""The Huntmaster: horn calls over a gallop in A minor. The theme is the quarry, and at last it turns."""

from tools.audio.instruments import (
    bass,
    brass,
    cello,
    cymbal,
    flute,
    horn,
    lute,
    pizzicato,
    snare,
    spiccato,
    sticks,
    strings,
    tambourine,
    timpani,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

CALL_CHORDS = "Dm | Dm | C | Dm | Dm | F | C | A"
CALL = """
    A4:2 D5:1 D5:2 A4:1 D5:1 F5:1 D5:1 A4:3 | r:12 | G4:2 C5:1 C5:2 G4:1 C5:1 E5:1 C5:1 G5:3 | F5:3 D5:6 r:3 |
    A4:2 D5:1 D5:2 A4:1 D5:1 F5:1 D5:1 A5:3 | r:12 | G5:2 E5:1 C5:2 E5:1 G5:1 E5:1 C5:1 G4:3 | A4:9 r:3
"""
FAR_CALL = """
    r:12 | A4:2 D5:1 D5:2 A4:1 F4:6 | r:12 | r:6 A4:1 F4:1 A4:1 D4:3 |
    r:12 | C5:2 F5:1 F5:2 C5:1 A4:6 | r:12 | r:6 E4:1 A4:1 C#5:1 E5:3
"""
CHASE_CHORDS = "Dm | C | Bb | A | Dm | F | Gm A | Dm"
CHASE = """
    D5:2 E5:1 F5:2 D5:1 A5:5 F5:1    | G5:2 F5:1 E5:2 C5:1 G5:6 |
    F5:2 Eb5:1 D5:2 Bb4:1 F5:3 Bb5:3 | A5:2 G5:1 E5:2 C#5:1 A4:6 |
    D5:2 E5:1 F5:2 D5:1 A5:5 F5:1    | A5:2 Bb5:1 C6:3 A5:2 G5:1 F5:3 |
    G5:2 Bb5:1 G5:3 E5:2 A5:1 C#5:3  | D5:9 r:3
"""
UNDER_CHASE = """
    F4:6 D4:3 F4:3 | E4:6 E4:2 D4:1 C4:3 | D4:6 Bb3:3 D4:3 | C#4:6 E4:2 C#4:1 A3:3 |
    F4:6 D4:3 F4:3 | F4:6 C4:3 A4:3      | Bb4:6 A4:3 E4:3 | F4:3 A4:2 F4:1 D4:6
"""
QUARRY_CHORDS = "Dm | F | G | Am | Dm | F | Bb C | Dm"
QUARRY = """
    D5:3 A5:5 G5:1 F5:2 G5:1 | A5:3 C6:3 A5:6      | B5:3 D6:5 B5:1 A5:2 G5:1 | A5:9 r:3 |
    D5:3 A5:5 G5:1 F5:2 G5:1 | A5:3 C6:3 F6:5 E6:1 | D6:5 Bb5:1 C6:3 E6:3     | D6:9 r:3
"""
SNARE_CHORDS = "Gm | Gm | Eb | Eb | Cm | Cm | A | A"
SNARE = """
    G4:2 r:1 Bb4:2 r:1 D5:1 C#5:1 D5:1 r:3  | r:6 D5:1 Bb4:1 G4:1 D4:3 |
    G4:2 r:1 Bb4:2 r:1 Eb5:1 D5:1 Eb5:1 r:3 | r:6 Eb5:1 Bb4:1 G4:1 Eb4:3 |
    G4:2 r:1 C5:2 r:1 G5:1 F#5:1 G5:1 r:3   | r:6 G5:1 Eb5:1 C5:1 G4:3 |
    A4:2 C#5:1 E5:2 C#5:1 A4:2 C#5:1 E5:3   | A4:1 C#5:1 E5:1 A4:1 C#5:1 E5:1 A5:6
"""

GALLOP = (
    Beat(war_drum, -4, "X.o x.o X.o x.o | X.o x.o X.o xxx"),
    Beat(sticks, -14, "oxX oxx oxX oxx", pan=0.5),
    Figure(spiccato, -4, "D3", "0 . 0 0 . 0 3 . 0 2 . 0", pan=-0.35),
    Figure(bass, -6, "C2", "0 - 0 2 - 0 0 - 0 2 - 3"),
)
FULL_CRY = (
    *GALLOP,
    Beat(snare, -11, "..o X.o ..o X.o | ..o X.o .oo Xxx", pan=0.2),
    Beat(cymbal, -15, "X|.|.|.", pan=-0.4),
)
KETTLES = Figure(timpani, -8, "A2", "0 . . . | 0 . . . . . 0 . 0 0 . 0")
STRUM = Figure(lute, -7, "A3", "0 2 3 4 3 2 0 2 3 4 3 2", pan=0.45)

PIECE = Piece(
    tempo=375,
    meter=12,
    transpose=-5,
    hall=2.0,
    loudness=-19.5,
    sections=(
        Section(
            CALL_CHORDS,
            (Tune(brass, 0, CALL, pan=-0.2), Tune(horn, -3, FAR_CALL, pan=0.6), KETTLES, *GALLOP),
        ),
        Section(CHASE_CHORDS, (Tune(cello, 0, CHASE, pan=0.1), Pad(horn, -8, "A3", pan=0.3), *FULL_CRY)),
        Section(
            QUARRY_CHORDS,
            (
                Tune(flute, -1, QUARRY, pan=0.1),
                STRUM,
                Beat(tambourine, -17, "xoo Xoo xoo Xoo", pan=-0.5),
                *GALLOP,
            ),
        ),
        Section(
            SNARE_CHORDS,
            (
                Tune(pizzicato, -1, SNARE, pan=0.2),
                Pad(strings, -7, "G3", pan=-0.3),
                KETTLES,
                GALLOP[1],
                GALLOP[3],
            ),
        ),
        Section(
            CHASE_CHORDS,
            (Tune(brass, 0, CHASE, pan=0.1), Tune(horn, -4, UNDER_CHASE, pan=-0.4), STRUM, *FULL_CRY),
        ),
        Section(
            QUARRY_CHORDS,
            (
                Tune(brass, 0, QUARRY, octave=-1, pan=0.1),
                Tune(flute, -5, QUARRY, pan=-0.3),
                Pad(strings, -8, "A3", pan=0.4),
                KETTLES,
                *FULL_CRY,
            ),
        ),
    ),
)
