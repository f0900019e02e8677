"""The mines: the theme in A Phrygian on echoing chimes, upside down on a cello, then a crystal hall."""

from tools.audio.instruments import (
    anvil,
    bass,
    brass,
    celesta,
    cello,
    choir,
    clarinet,
    drip,
    flute,
    frame_drum,
    harp,
    marimba,
    shaker,
    spiccato,
    sticks,
    strings,
    tom,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

GLIMMER_CHORDS = "Dm | Dm | Eb | Dm | Dm | Bb | Cm Eb | Dm"
GLIMMER = """
    D5:1 A5:1.5 G5:.5 F5:.5 G5:.5 | A5:1 C6:1 A5:2   | G5:1 Bb5:2 G5:.5 Eb5:.5  | D5:4 |
    D5:1 A5:1.5 G5:.5 F5:.5 G5:.5 | Bb5:1 D6:1 Bb5:2 | G5:1.5 Eb5:.5 G5:1 Eb5:1 | D5:4
"""
UNDER_GLIMMER = "r:4 | r:2 F4:1 D4:1 | Eb4:4 | r:1 A3:1 D4:1 F4:1 | D4:4 | F4:2 D4:2 | C4:2 Bb3:2 | A3:3 r:1"
DEPTHS_CHORDS = "Gm | Dm | Eb | Bb | Gm | Cm | Eb | Cm"
DEPTHS = """
    D4:1 G3:1.5 A3:.5 Bb3:.5 G3:.5 | F3:1 D3:1 A3:2       | Eb4:1 Bb3:1.5 C4:.5 Bb3:.5 G3:.5 | F3:3 r:1 |
    D4:1 G3:1.5 A3:.5 Bb3:.5 D4:.5 | Eb4:1 G4:1 Eb4:1 C4:1 | Bb3:1.5 C4:.5 Bb3:1 G3:1 | Eb3:2 G3:1 Eb3:1
"""
OVER_DEPTHS = """
    r:4 | r:2 D5:.5 A5:1.5 | r:4 | r:1 Bb4:.5 F5:1 D5:.5 Bb5:1 |
    r:4 | r:4 | r:2 Eb5:.5 Bb5:1.5 | G5:2 Eb5:1 C5:1
"""
CRYSTAL_CHORDS = "Bb | F | Gm | Eb | Bb | Cm | Ab | Eb"
CRYSTAL = """
    F5:1.5 D5:.5 Bb4:.5 C5:.5 D5:1 | C5:1 F5:1 A5:2   | Bb5:1.5 G5:.5 D5:.5 F5:.5 G5:1 | G5:1 Eb5:1 Bb4:2 |
    D5:.5 F5:.5 Bb5:1 D6:1.5 Bb5:.5 | C6:1 G5:1 Eb5:2 | C5:.5 Eb5:.5 Ab5:2 Eb5:1       | G5:1.5 Eb5:.5 Bb4:2
"""
UNDER_CRYSTAL = (
    "D4:4 | C4:2 A3:2 | Bb3:2 D4:2 | Eb4:2 G3:2 | F3:2 Bb3:2 | C4:2 Eb4:2 | Eb4:2 C4:2 | Bb3:2 G3:2"
)
SLEEPERS_CHORDS = "Dm | Eb | Cm | Eb"
SLEEPERS = """
    A3:.5 D4:.5 r:.5 F4:.5 D4:1 r:1    | Bb3:.5 Eb4:.5 r:.5 G4:.5 Eb4:1 r:1 |
    G4:.5 Eb4:.5 C4:.5 Eb4:.5 G3:1 r:1 | Bb3:1 G3:1 Eb4:2
"""

CAVERN = (
    Figure(bass, -6, "D2", "0 - - 0 0 - - ."),
    Beat(drip, -19, "...x.... | ......o. | .o...... | ....x..o", pan=0.6, echo=0.75),
    Beat(anvil, -20, "..x. | .... | ..x. | ..xo", pan=-0.6, echo=0.75),
)
HUNT = (
    Beat(war_drum, -2, "X..x ..x. X..x ..o. | X..x ..x. X..x .xxx"),
    Beat(tom, -8, "..o. x..o ..o. x.oo", pan=0.35),
    Beat(sticks, -12, "o.xo .oxo o.xo .oxx", pan=-0.5),
    Beat(anvil, -13, ".X.x", pan=0.5),
    Beat(shaker, -17, "xoxo xoxo xoxo xoxo xoxo xoxo xoxo xoxo", pan=-0.3),
    Figure(spiccato, -2, "A2", "0 0 0 3 0 0 2 0 0 0 0 3 0 2 1 2", pan=-0.25),
    Figure(brass, -5, "G2", "0+2 - . 0+2 - - . . . . . . . . 0+2 .", pan=0.25),
)

PIECE = Piece(
    tempo=72,
    meter=4,
    transpose=-5,
    hall=4.2,
    loudness=-23.5,
    sections=(
        Section(
            GLIMMER_CHORDS,
            (
                Tune(celesta, -1, GLIMMER, pan=0.15, echo=1),
                Tune(cello, -8, UNDER_GLIMMER, pan=0.4),
                Figure(marimba, -6, "A3", "0 . 2 0 . 2 3 . 0 . 2 0 . 1 2 .", pan=-0.4),
                Figure(strings, -10, "A2", "0+2 0+2"),
                *CAVERN,
            ),
            HUNT,
        ),
        Section(
            DEPTHS_CHORDS,
            (
                Tune(cello, 0, DEPTHS, pan=0.15),
                Tune(harp, -6, OVER_DEPTHS, pan=0.45, echo=0.75),
                Figure(marimba, -8, "C4", "0 . 2 0 . 2 3 . 4 . 2 3 . 2 1 .", pan=-0.4),
                Pad(choir, -9, "F4", pan=-0.2),
                Beat(frame_drum, -14, "Xo...... xo......"),
                *CAVERN,
            ),
            HUNT,
        ),
        Section(
            CRYSTAL_CHORDS,
            (
                Tune(flute, -2, CRYSTAL, pan=0.15),
                Tune(cello, -7, UNDER_CRYSTAL, pan=0.4),
                Figure(harp, -6, "Eb3", "0 2 3 4 5 4 3 2", pan=-0.4, echo=0.75),
                Pad(strings, -11, "G3", pan=0.3),
                *CAVERN[:2],
            ),
            HUNT,
        ),
        Section(
            SLEEPERS_CHORDS,
            (
                Tune(clarinet, -2, SLEEPERS, octave=1, pan=0.2, echo=0.75),
                Figure(strings, -9, "A2", "0+2"),
                Beat(frame_drum, -12, "Xo...... xo......"),
                *CAVERN,
            ),
            HUNT,
        ),
    ),
)
