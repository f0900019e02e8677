"""The keep: the theme as the King's march in B minor, with a courtly dance, a hymn and a feast."""

from tools.audio.instruments import (
    bass,
    bell,
    brass,
    cello,
    choir,
    cymbal,
    flute,
    harpsichord,
    horn,
    oboe,
    organ,
    snare,
    spiccato,
    strings,
    tambourine,
    timpani,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

MARCH_CHORDS = "Dm | Bb | Gm | A | Dm | Bb | Gm A | Dm"
MARCH = """
    D4:.75 D4:.25 A4:1.5 G4:.5 F4:.75 G4:.25  | Bb4:1 D5:1 Bb4:2 |
    G4:.75 G4:.25 D5:1.5 C5:.5 Bb4:.75 G4:.25 | A4:3 r:1 |
    D4:.75 D4:.25 A4:1.5 G4:.5 F4:.75 G4:.25  | Bb4:1 D5:1 F5:1.5 D5:.5 |
    Bb4:1.5 G4:.5 A4:1 C#5:1                  | D5:3 r:1
"""
OVER_MARCH = """
    r:2 D5:1 A5:1 | F5:2 F5:.5 G5:.5 F5:1 | D5:1 G5:2 Bb5:1     | E5:.75 E5:.25 A5:1 E5:1 C#5:1 |
    F5:2 D5:1 A5:1 | F5:2 Bb5:2           | G5:1 D5:1 E5:1 A5:1 | F5:.75 E5:.25 D5:1 A4:2
"""
COURT_CHORDS = "Gm | C | F | Bb | Edim | A | Dm | A"
COURT = """
    G4:.5 D5:1 C5:.5 Bb4:.5 C5:.5 D5:.5 F5:.5   | E5:1 C5:.5 E5:.5 G5:1 E5:1 |
    F4:.5 C5:1 Bb4:.5 A4:.5 Bb4:.5 C5:.5 E5:.5  | D5:1 Bb4:.5 D5:.5 F5:1 D5:1 |
    E4:.5 Bb4:1 A4:.5 G4:.5 A4:.5 Bb4:.5 D5:.5  | C#5:1 A4:.5 C#5:.5 E5:1 G5:1 |
    F5:.5 E5:.5 D5:.5 E5:.5 F5:.5 D5:.5 A4:.5 D5:.5 | C#5:.5 D5:.5 E5:1 A4:2
"""
UNDER_COURT = (
    "Bb3:4 | G3:1 E3:1 C4:2 | A3:4 | F3:1 D3:1 Bb3:2 | G3:4 | E3:2 C#4:2 | D4:2 F3:2 | E3:2 G3:1 E3:1"
)
HYMN_CHORDS = "Bb | F | Gm | Dm | Eb | Bb | Csus C | C"
HYMN = """
    D5:2 F5:2 | C5:3 A4:1 | Bb4:1 D5:1 G5:1.5 F5:.5 | F5:1 D5:1 A4:2 |
    G4:1 Bb4:1 Eb5:2 | D5:1.5 C5:.5 Bb4:1 F5:1 | F5:2 E5:2 | C5:3 r:1
"""
PEAL = "r:4 | r:4 | G4:2 D4:2 | D4:4 | r:4 | r:4 | r:4 | r:4"
FEAST_CHORDS = "F | C | Dm | Am | Bb | F | Gm | A"
FEAST = """
    F4:.5 A4:.25 Bb4:.25 C5:.5 C5:.5 F5:1 C5:1 | E5:.5 D5:.25 C5:.25 G4:.5 G4:.5 C5:1 G4:1 |
    D4:.5 F4:.25 G4:.25 A4:.5 A4:.5 D5:1 A4:1  | C5:.5 B4:.25 A4:.25 E4:.5 E4:.5 A4:2 |
    Bb4:.5 C5:.5 D5:.5 F5:.5 D5:.5 C5:.5 Bb4:1 | A4:.5 Bb4:.5 C5:.5 F5:.5 C5:.5 Bb4:.5 A4:1 |
    G4:.5 Bb4:.5 D5:.5 G5:.5 F5:.5 E5:.5 D5:1  | C#5:.5 E5:.5 A5:1 A4:1 r:1
"""
MUSTER_CHORDS = "Bb | Gm | Eb | A"
MUSTER = """
    Bb3:.75 Bb3:.25 F4:3 | G3:.75 G3:.25 D4:3 | Eb4:.75 Eb4:.25 Bb4:2 G4:1 | A4:.75 A4:.25 E4:1 C#4:1 A3:1
"""

TREAD = (
    Figure(bass, -6, "C2", "0 . 0 ."),
    Tune(bell, -10, "D4:4 | r:4 | r:4 | r:4 | D4:4 | r:4 | r:4 | D4:4", pan=-0.4),
    Figure(timpani, -11, "F2", "0 . . . | . | 0 . . . | 0 . . . . . 0 0", pan=0.2),
)
ALARM = (
    Beat(war_drum, -2, "X..o x... | X..o x.xx"),
    Beat(snare, -7, "x.oo X.o. x.oo X.oo | x.oo X.o. xooo Xoxx", pan=0.25),
    Beat(cymbal, -14, "X|.|.|.", pan=-0.4),
    Figure(spiccato, -2, "A2", "0 . 0 0 3 . 0 0 0 . 0 0 3 . 2 2", pan=-0.35),
    Figure(spiccato, -8, "A4", "0 1 2 1 0 1 2 1 0 1 2 1 3 2 1 2", pan=0.55),
    Figure(brass, -4, "C3", "0+2+4 - . . . . 0+2+4 0+2+4 0+2+4 - . . . . . .", pan=0.3),
)

PIECE = Piece(
    tempo=108,
    meter=4,
    transpose=-3,
    hall=3.2,
    loudness=-23,
    sections=(
        Section(
            MARCH_CHORDS,
            (
                Tune(horn, 0, MARCH, pan=0.1),
                Pad(strings, -9, "F3", pan=0.45),
                Figure(harpsichord, -11, "F3", ". 0+1+2 . 0+1+2", pan=-0.5),
                *TREAD,
            ),
            ALARM,
        ),
        Section(
            COURT_CHORDS,
            (
                Tune(harpsichord, -2, COURT, pan=-0.25),
                Tune(cello, -4, UNDER_COURT, pan=0.4),
                Pad(choir, -11, "A3"),
                Figure(bass, -6, "C2", "0 1 2 1"),
            ),
            ALARM,
        ),
        Section(
            MARCH_CHORDS,
            (
                Tune(cello, -1, MARCH, octave=-1, pan=0.3),
                Tune(horn, -4, MARCH),
                Tune(flute, -4, OVER_MARCH, pan=-0.25),
                Pad(choir, -8, "A3", pan=0.2),
                Figure(harpsichord, -11, "F3", "0 2 3 2 0 2 3 2", pan=-0.5),
                Beat(snare, -20, "x... o.oo x... o... | x... o.oo x.o. oooo", pan=0.3),
                *TREAD,
            ),
            ALARM,
        ),
        Section(
            HYMN_CHORDS,
            (
                Tune(flute, -1, HYMN, pan=-0.15),
                Tune(bell, -9, PEAL, pan=-0.4),
                Pad(organ, -7, "F3", pan=0.3),
                Figure(organ, -8, "C2", "0"),
            ),
            ALARM,
        ),
        Section(
            FEAST_CHORDS,
            (
                Tune(oboe, -1, FEAST, pan=0.2),
                Figure(harpsichord, -7, "C3", "0 2 4 2 3 2 4 2", pan=-0.5),
                Figure(bass, -6, "C2", "0 2 3 2"),
                Beat(tambourine, -18, "X.oo x.o.", pan=0.5),
            ),
            ALARM,
        ),
        Section(
            MUSTER_CHORDS,
            (
                Tune(horn, 0, MUSTER, pan=0.1),
                Pad(strings, -8, "F3", pan=0.45),
                Figure(timpani, -8, "F2", "0 . . . | 0 . . . | 0 . 0 . | 0 . 0 . 0 0 0 0", pan=0.2),
                Figure(bass, -6, "C2", "0 . 0 ."),
            ),
            ALARM,
        ),
    ),
)
