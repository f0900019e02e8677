"""The forges: a work song in F minor, called and answered over anvils, with the theme on a horn."""

from tools.audio.instruments import (
    anvil,
    bass,
    brass,
    cello,
    choir,
    cymbal,
    frame_drum,
    horn,
    marimba,
    oboe,
    shaker,
    snare,
    spiccato,
    sticks,
    strings,
    timpani,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

HEAVE_CHORDS = "Dm | Dm | C | Dm | Gm | Dm | Bb C | Dm"
HEAVE = """
    D3:1 D3:.5 F3:.5 A3:1 G3:.5 F3:.5 | D3:2 r:2 | E3:1 E3:.5 G3:.5 C4:1 G3:.5 E3:.5 | A3:2 r:2 |
    G3:1 G3:.5 Bb3:.5 D4:1 C4:.5 Bb3:.5 | A3:1.5 F3:.5 D3:1 r:1 | F3:1 Bb3:1 G3:1 E3:1 | D3:2 r:2
"""
HO = "r:4 | r:2 A4:1 D4:1 | r:4 | r:2 D5:1 A4:1 | r:4 | r:3 A4:1 | r:4 | r:2 A4:1 D4:1"
GEARS_CHORDS = "Dm | Eb | Dm | Cm | Dm | Eb | Cm | A"
GEARS = """
    A4:.75 A4:.75 D5:.5 A4:.75 G4:.75 F4:.5 | G4:.75 G4:.75 Bb4:.5 Eb5:1 Bb4:1 |
    A4:.75 A4:.75 D5:.5 F5:.75 D5:.75 A4:.5 | C5:.75 G4:.75 Eb4:.5 G4:2 |
    A4:.75 A4:.75 D5:.5 A4:.75 G4:.75 F4:.5 | G4:.75 Bb4:.75 Eb5:.5 G5:1 Eb5:1 |
    Eb5:.75 C5:.75 G4:.5 Eb4:1 G4:1         | A4:.75 C#5:.75 E5:.5 A4:2
"""
POUR_CHORDS = "Bb | Gm | Dm | Dm | Bb | Gm | Eb | A"
POUR = """
    D4:3 F4:1  | G4:2 Bb4:1.5 G4:.5 | A4:3 G4:.5 F4:.5 | D4:3 r:1 |
    F4:3 Bb4:1 | D5:2 Bb4:1.5 G4:.5 | Bb4:2 G4:2       | A4:3 r:1
"""
GLOW_CHORDS = "Dm | F | Gm | Dm | Dm | Bb | Cm | Asus A"
GLOW = """
    D4:1 A4:1.5 G4:.5 F4:.5 G4:.5 | A4:1 C5:1 A4:2  | Bb4:1 D5:1.5 Bb4:.5 A4:.5 G4:.5 | A4:3 r:1 |
    D4:1 A4:1.5 G4:.5 F4:.5 G4:.5 | Bb4:1 D5:1 F5:2 | Eb5:1.5 C5:.5 G4:2              | A4:3 r:1
"""

COGS = Figure(marimba, -7, "F3", "0 . 2 0 . 2 0 . 3 . 2 0 . 2 1 .", pan=-0.45)
BELLOWS = Figure(bass, -5, "A1", "0 - . 0 0 - 2 .")
HAMMERS = (
    Beat(anvil, -14, "..X. ..xo | ..X. .oX.", pan=0.5),
    Beat(frame_drum, -11, "X..o x... | X..o x..o"),
    Beat(shaker, -22, ".x.o .x.o", pan=-0.55),
)
OVERSEERS = (
    Beat(war_drum, -2, "X.x. ..x. X..x ..x. | X.x. ..x. X..x .xxx"),
    Beat(snare, -8, ".... X..o .o.. X.oo", pan=0.2),
    Beat(sticks, -13, "xoox ooxo xoox ooxo", pan=-0.5),
    Beat(cymbal, -16, "X|.|.|.", pan=0.4),
    Figure(spiccato, -2, "F2", "0 0 3 0 0 3 0 0 2 0 0 3 0 0 2 3", pan=-0.3),
    Figure(brass, -5, "A3", "0+2 . . 0+2 . . 0+2 - . . . . . . . .", pan=0.3),
)

PIECE = Piece(
    tempo=100,
    meter=4,
    transpose=3,
    hall=2.8,
    loudness=-23,
    sections=(
        Section(
            HEAVE_CHORDS,
            (Tune(oboe, 0, HEAVE, pan=0.1), Tune(choir, -4, HO, pan=-0.3), COGS, BELLOWS, *HAMMERS),
            OVERSEERS,
        ),
        Section(
            GEARS_CHORDS,
            (Tune(marimba, -1, GEARS, pan=-0.2), Figure(cello, -7, "G2", "0 2", pan=0.35), BELLOWS, *HAMMERS),
            OVERSEERS,
        ),
        Section(
            POUR_CHORDS,
            (
                Tune(cello, -1, POUR, pan=0.15),
                Pad(strings, -9, "D3", pan=0.4),
                Figure(bass, -7, "A1", "0"),
                Beat(anvil, -20, "..x. | ....", pan=0.5, echo=0.75),
                COGS,
            ),
            OVERSEERS,
        ),
        Section(
            GLOW_CHORDS,
            (
                Tune(horn, 0, GLOW, pan=0.1),
                Pad(choir, -8, "D3", pan=-0.3),
                Figure(timpani, -10, "D2", "0 . . . | 0 . . . . . 0 0"),
                BELLOWS,
                *HAMMERS,
            ),
            OVERSEERS,
        ),
        Section(
            HEAVE_CHORDS,
            (
                Tune(choir, -2, HEAVE, pan=-0.15),
                Tune(cello, -4, HEAVE, octave=1, pan=0.25),
                Tune(horn, -3, HO, pan=0.35),
                COGS,
                BELLOWS,
                *HAMMERS,
            ),
            OVERSEERS,
        ),
    ),
)
