"""A boss: the theme with a beat torn out of each bar, in a lurching 7/8 (2 + 2 + 3) in E minor."""

from tools.audio.instruments import (
    anvil,
    bass,
    brass,
    cello,
    choir,
    cymbal,
    flute,
    horn,
    snare,
    spiccato,
    tambourine,
    timpani,
    tom,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

STALK_CHORDS = "Dm | Dm | Eb | Dm | Dm | Dm | Eb | A"
STALK = """
    D3:1 D3:1 A3:2 G3:1 F3:1 Eb3:1 | D3:2 r:5 | Eb3:1 Eb3:1 Bb3:2 G3:1 F3:1 Eb3:1 | D3:2 r:5 |
    D3:1 D3:1 A3:2 G3:1 F3:1 G3:1  | A3:2 D4:2 A3:3 | Bb3:2 Eb4:2 Bb3:1 G3:1 Bb3:1 | A3:2 C#4:2 E4:3
"""
FIGHT_CHORDS = "Dm | F | Gm | A | Dm | Bb | Eb | A"
FIGHT = """
    D4:2 A4:2 G4:1 F4:1 G4:1 | A4:2 C5:2 A4:3       | Bb4:2 D5:2 Bb4:1 A4:1 G4:1 | A4:6 r:1 |
    D4:2 A4:2 G4:1 F4:1 G4:1 | Bb4:2 D5:2 F5:2 D5:1 | Eb5:2 Bb4:2 G4:2 Bb4:1     | A4:2 C#5:2 E5:3
"""
UNDER_FIGHT = """
    F3:4 D4:3 | C4:4 C4:1 A3:1 F3:1 | G3:4 D4:3  | C#4:2 E4:2 C#4:1 A3:1 E3:1 |
    F3:4 D4:3 | D4:2 Bb3:2 D4:3     | G3:4 Eb4:3 | C#4:2 A3:2 C#4:3
"""
HOPE_CHORDS = "Bb | F | Gm | Dm | Bb | C | Gm | A"
HOPE = """
    F5:3 E5:1 D5:2 Bb4:1 | C5:3 Bb4:1 A4:2 F4:1 | G4:1 A4:1 Bb4:2 D5:2 Bb4:1 | A4:4 A4:1 D5:1 E5:1 |
    F5:3 E5:1 D5:2 F5:1  | G5:3 F5:1 E5:2 C5:1  | D5:2 Bb4:2 G4:2 Bb4:1      | A4:2 E5:2 C#5:3
"""
RISE_CHORDS = "Dm | Eb | Edim | Fm | Gm | Gm | A | A"
RISE = """
    D4:2 A4:5 | Eb4:2 Bb4:5 | E4:2 Bb4:5 | F4:2 C5:5 |
    G4:2 D5:5 | G4:2 D5:2 Bb4:3 | A4:2 E5:5 | E5:2 C#5:2 A4:3
"""

ENGINE = (
    Beat(war_drum, -4, "X. x. X.o | X. x. X.. | X. x. X.o | X. xx Xxx"),
    Figure(spiccato, -4, "G2", "0 0 3 0 2 0 0", pan=-0.35),
    Figure(bass, -6, "Bb1", "0 - 0 - 0 - 0"),
)
FURY = (
    *ENGINE,
    Beat(snare, -10, "..o. X... ..X.oo | ..o. X... ooXoxx", pan=0.2),
    Beat(tambourine, -18, "xo xo xoo", pan=0.55),
    Beat(cymbal, -14, "X|.|.|.", pan=-0.4),
)
TOMS = Beat(tom, -9, "..xo ..xo ..x.xo | ..xo ..xo xoxoxx", pan=0.4)
WHIRL = Figure(spiccato, -8, "F4", "0 1 2 1 0 1 2 1 3 2 1 2 1 0", pan=0.5)
KETTLES = Figure(timpani, -7, "Eb2", "0 . . . 0 . .")

PIECE = Piece(
    tempo=300,
    meter=7,
    transpose=2,
    hall=1.9,
    loudness=-19.5,
    sections=(
        Section(
            STALK_CHORDS,
            (Tune(brass, -1, STALK, pan=0.15), Beat(anvil, -15, ".. x. ...", pan=-0.5), TOMS, *ENGINE),
        ),
        Section(FIGHT_CHORDS, (Tune(brass, 0, FIGHT, pan=0.1), Pad(choir, -9, "F3", pan=0.4), *FURY)),
        Section(
            HOPE_CHORDS,
            (
                Tune(cello, -1, HOPE, pan=-0.15),
                Tune(horn, -3, HOPE, octave=-1, pan=0.3),
                Pad(choir, -7, "A3"),
                TOMS,
                *ENGINE,
            ),
        ),
        Section(
            RISE_CHORDS,
            (Tune(horn, -1, RISE), WHIRL, KETTLES, Beat(snare, -12, "xooo xooo xoooxo", pan=0.2), *ENGINE),
        ),
        Section(
            FIGHT_CHORDS,
            (
                Tune(brass, 0, FIGHT, pan=0.1),
                Tune(flute, -7, FIGHT, octave=1, pan=-0.3),
                Tune(horn, -4, UNDER_FIGHT, pan=-0.45),
                WHIRL,
                KETTLES,
                *FURY,
            ),
        ),
    ),
)
