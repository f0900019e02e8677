"""The keep on tiptoe: a thief's tune in G minor over a clock, a tango, and the theme from the tower."""

from tools.audio.instruments import (
    bass,
    brass,
    celesta,
    cello,
    clarinet,
    cymbal,
    flute,
    harp,
    harpsichord,
    oboe,
    pizzicato,
    snare,
    spiccato,
    sticks,
    strings,
    timpani,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

TIPTOE_CHORDS = "Dm | Dm | Bb | A | Dm | Gm | Bb A | Dm"
TIPTOE = """
    D4:.5 r:.5 F4:.5 r:.5 A4:.5 G#4:.5 A4:.5 r:.5  | D5:.5 r:.5 A4:.5 r:.5 F4:1 r:1 |
    D4:.5 r:.5 F4:.5 r:.5 Bb4:.5 A4:.5 Bb4:.5 r:.5 | C#5:.5 r:.5 A4:.5 r:.5 E4:1 r:1 |
    D4:.5 r:.5 F4:.5 r:.5 A4:.5 G#4:.5 A4:.5 D5:.5 | Bb4:.5 r:.5 D5:.5 r:.5 G5:1 r:.5 D5:.5 |
    F5:.5 D5:.5 Bb4:.5 r:.5 E5:.5 C#5:.5 A4:.5 r:.5 | D5:.5 r:.5 A4:.5 r:.5 D4:.5 r:1.5
"""
SHADOW = """
    r:4       | r:2.5 A3:.5 F3:.5 D3:.5 | r:4        | r:2.5 E3:.5 G3:.5 A3:.5 |
    F3:2 D3:2 | G3:2 Bb3:2              | D4:2 C#4:2 | D4:1 r:1.5 A3:.5 F3:.5 E3:.5
"""
TANGO_CHORDS = "Gm | Dm | A | Dm | Gm | Dm | E | A"
TANGO = """
    D5:1.5 Bb4:.5 G4:.5 A4:.5 Bb4:.5 D5:.5 | A4:1.5 F4:.5 D4:2 |
    E4:.5 A4:.5 C#5:.5 E5:.5 G5:1 E5:1     | F5:1.5 E5:.5 D5:2 |
    G5:1.5 D5:.5 Bb4:.5 C5:.5 D5:.5 G5:.5  | F5:1.5 D5:.5 A4:2 |
    G#4:.5 B4:.5 E5:1 D5:1 B4:1            | C#5:1 A4:1 A3:1 r:1
"""
GOLD_CHORDS = "F | Db | F | Am | Bb | Gm | Edim | A"
GOLD = """
    C5:1 F5:1 A5:2 | Ab5:1.5 F5:.5 Db5:2 | C5:1 F5:1 C6:2 | C6:1 A5:1 E5:2 |
    D5:1 F5:1 Bb5:2 | Bb5:1 G5:1 D5:2    | E5:1 G5:1 Bb5:1 G5:1 | A5:1 E5:1 C#5:2
"""
WATCH_CHORDS = "Dm | Eb | Dm | A | Dm | Eb | Bb | A"
WATCH = """
    D3:1 r:.5 D3:.5 F3:1 A3:1 | G3:1.5 Eb3:.5 Bb2:1 r:1 | D3:1 r:.5 D3:.5 F3:1 D4:1 | C#4:1.5 A3:.5 E3:1 r:1 |
    F3:1 r:.5 F3:.5 A3:1 D4:1 | Eb4:1.5 Bb3:.5 G3:1 r:1 | F3:1 Bb3:1 D4:1 Bb3:1     | A3:1 E3:1 A2:1 r:1
"""
TOWER_CHORDS = "Dm | F | Gm | A | Dm | Bb | Gm | A"
TOWER = """
    D4:1 A4:1.5 G4:.5 F4:.5 G4:.5 | A4:1 C5:1 A4:2  | Bb4:1 D5:1.5 Bb4:.5 A4:.5 G4:.5 | A4:3 r:1 |
    D4:1 A4:1.5 G4:.5 F4:.5 G4:.5 | Bb4:1 D5:1 F5:2 | G5:1.5 D5:.5 Bb4:1 D5:1         | E5:2 C#5:1 r:1
"""

CLOCK = Beat(sticks, -19, "xoxo", pan=0.55)
CREEP = Figure(bass, -5, "G1", "0 . 2 . 0 . 2 . | 0 . 2 . 3 . 2 1")
HABANERA = Figure(bass, -5, "G1", "0 - . 2 4 . 2 .")
OFFBEAT = Figure(harpsichord, -12, "C3", ". 0+1+2 . . . 0+1+2 . 0+1+2", pan=-0.5)
CAUGHT = (
    Beat(war_drum, -2, "X..x ..x. | X..x .xxx"),
    Beat(snare, -7, "x.o. X..o o.o. X.o. | x.o. X..o o.oo Xoxx", pan=0.25),
    Beat(cymbal, -15, "X|.|.|.", pan=-0.4),
    Figure(spiccato, -2, "E2", "0 0 3 0 2 0 3 2", pan=-0.35),
    Figure(spiccato, -9, "E4", "2 1 0 1 2 1 0 1 3 2 1 2 3 2 1 0", pan=0.55),
    Figure(brass, -4, "G2", "0+2+4 . . 0+2+4 . . 0+2+4 .", pan=0.3),
)

PIECE = Piece(
    tempo=120,
    meter=4,
    transpose=5,
    hall=2.4,
    loudness=-23.5,
    sections=(
        Section(
            TIPTOE_CHORDS,
            (Tune(pizzicato, -1, TIPTOE, pan=0.1), CREEP, OFFBEAT, CLOCK, Pad(strings, -14, "D3")),
            CAUGHT,
        ),
        Section(
            TANGO_CHORDS,
            (
                Tune(cello, -1, TANGO, octave=-1, pan=0.2),
                Tune(clarinet, -5, TANGO, pan=-0.15),
                HABANERA,
                OFFBEAT,
            ),
            CAUGHT,
        ),
        Section(
            GOLD_CHORDS,
            (
                Tune(celesta, -2, GOLD, pan=0.25, echo=0.75),
                Figure(harp, -6, "F2", "0 2 3 4 5 4 3 2", pan=-0.4),
                Pad(strings, -9, "F3", pan=0.4),
                CLOCK,
            ),
            CAUGHT,
        ),
        Section(
            WATCH_CHORDS,
            (
                Tune(oboe, 0, WATCH, pan=0.15),
                Figure(pizzicato, -7, "A3", ". 2 . 1 . 2 3 2", pan=-0.4),
                Figure(timpani, -10, "D2", "0 . . ."),
                Beat(snare, -20, "x... o.oo x... o...", pan=0.3),
                CREEP,
            ),
            CAUGHT,
        ),
        Section(
            TOWER_CHORDS,
            (Tune(flute, 0, TOWER, pan=0.1), Pad(strings, -9, "D3", pan=0.4), HABANERA, OFFBEAT),
            CAUGHT,
        ),
        Section(
            TIPTOE_CHORDS,
            (
                Tune(clarinet, -1, TIPTOE, pan=0.1),
                Tune(oboe, -4, SHADOW, pan=0.4),
                Figure(pizzicato, -8, "A2", "0 2 3 2 4 2 3 2", pan=-0.4),
                CREEP,
                CLOCK,
            ),
            CAUGHT,
        ),
    ),
)
