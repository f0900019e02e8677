"""The high forest: an air in E Dorian over a running harp, a reel, and the theme on far horns."""

from tools.audio.instruments import (
    bass,
    celesta,
    cello,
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
)
from tools.audio.pieces.forest import chase_drums
from tools.audio.pieces.title import THEME, THEME_CHORDS
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

FALLS_CHORDS = "Dm | C | G | Dm | F | C | G Am | Dm"
FALLS = """
    D5:1.5 C5:.5 A4:1 F4:.5 A4:.5 | G4:1.5 E4:.5 C4:1 E4:.5 G4:.5 |
    B4:1 G4:.5 B4:.5 D5:1 B4:1    | A4:3 F4:.5 A4:.5 |
    F5:1.5 E5:.5 C5:1 A4:.5 C5:.5 | E5:1.5 D5:.5 C5:1 G4:1 |
    B4:1 G4:1 E4:1 C5:1           | D5:3 r:1
"""
UNDER_FALLS = """
    F3:2 D4:2 | C4:2 G3:2 | G3:2 B3:1 D4:1 | F4:1 D4:1 A3:2 |
    A3:2 F4:2 | G4:2 E4:2 | D4:2 C4:1 A3:1 | F3:1 A3:1 D4:2
"""
SPRAY_CHORDS = "Bb | C | Am | Dm | Bb | C | G | Asus"
SPRAY = """
    r:.5 F4:.5 Bb4:.5 C5:.5 D5:2 | r:.5 G4:.5 C5:.5 D5:.5 E5:2 | E5:1 A5:1.5 G5:.5 E5:1 | F5:1.5 E5:.5 D5:2 |
    r:.5 Bb4:.5 D5:.5 F5:.5 Bb5:2 | G5:1.5 E5:.5 C5:1 E5:1     | D5:1.5 B4:.5 G5:1 D5:1 | E5:3 r:1
"""
REEL_CHORDS = "Dm | C | Dm | Am | F | G | Dm C | Dm"
REEL = """
    D4:.5 F4:.25 G4:.25 A4:.5 D5:.5 A4:.5 F4:.5 A4:1 | G4:.5 E4:.25 F4:.25 G4:.5 C5:.5 G4:.5 E4:.5 C4:1 |
    D4:.5 F4:.25 G4:.25 A4:.5 D5:.5 F5:.5 E5:.5 D5:1 | E5:.5 C5:.25 B4:.25 A4:.5 C5:.5 E5:1 r:1 |
    F5:.5 C5:.25 D5:.25 C5:.5 A4:.5 F4:.5 A4:.5 C5:1 | D5:.5 B4:.25 C5:.25 B4:.5 G4:.5 D4:.5 G4:.5 B4:1 |
    A4:.5 D5:.5 A4:.5 F4:.5 G4:.5 C5:.5 G4:.5 E4:.5  | D4:1 A4:1 D4:1 r:1
"""
MIST = "r:4 | r:2 C6:.5 A5:.5 F5:1 | r:4 | r:1 A5:.5 E6:1.5 C6:1 | r:4 | r:4 | r:4 | r:1 D5:.5 A5:1.5 D6:1"

STREAM = Figure(harp, -5, "F2", "0 2 3 4 5 4 3 2 6 5 4 3 5 4 3 2", pan=-0.4)
STRIDE = Figure(bass, -6, "A1", "0 - - 0 - - 2 -")
TAP = (Beat(frame_drum, -13, "X..x ..o. | X..x ..xo", pan=0.1), Beat(shaker, -22, "xoxo xoxo", pan=0.55))
ARROWS = (
    *chase_drums("X..x ..X. | X..x ..Xx", "..oo x... o.o. ..xo | ..oo x... o.o. xoxx", "x.oo X.oo x.oo X.oo"),
    Figure(spiccato, -2, "F2", "0 . 0 0 3 . 0 0 2 . 0 0 3 . 2 .", pan=0.3),
    Figure(horn, -5, "G2", "0+2 - . 0+2 - . 0+2+4 -", pan=-0.25),
)
FIDDLES = Figure(spiccato, -9, "A3", "3 2 1 3 2 1 3 2 3 2 1 3 2 1 0 2", pan=-0.55)

PIECE = Piece(
    tempo=100,
    meter=4,
    transpose=2,
    hall=2.6,
    loudness=-23,
    sections=(
        Section(
            FALLS_CHORDS,
            (Tune(oboe, -1, FALLS, pan=0.1), STREAM, STRIDE, Pad(strings, -13, "F3", pan=0.4)),
            ARROWS,
        ),
        Section(
            SPRAY_CHORDS,
            (Tune(flute, 0, SPRAY, pan=0.15), STREAM, STRIDE, Pad(strings, -9, "F3", pan=0.4), *TAP),
            (*ARROWS, FIDDLES),
        ),
        Section(
            REEL_CHORDS,
            (
                Tune(lute, -1, REEL, pan=-0.2),
                Figure(pizzicato, -7, "C3", "0 1+2 0 1+2", pan=0.4),
                STRIDE,
                *TAP,
            ),
            ARROWS,
        ),
        Section(
            THEME_CHORDS,
            (
                Tune(horn, -2, THEME, pan=0.25, echo=2),
                Tune(celesta, -9, MIST, pan=-0.3),
                Figure(harp, -8, "F2", "0 2 3 -", pan=-0.4),
                Figure(strings, -9, "C2", "0+2"),
            ),
            ARROWS,
        ),
        Section(
            FALLS_CHORDS,
            (Tune(flute, 0, FALLS, pan=0.1), Tune(cello, -4, UNDER_FALLS, pan=0.4), STREAM, STRIDE, *TAP),
            (*ARROWS, FIDDLES),
        ),
    ),
)
