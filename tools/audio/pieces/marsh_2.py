"""The deep marsh: a lament in F sharp minor and 5/4 (3 + 2), with the theme on a drowned bell."""

from tools.audio.instruments import (
    bass,
    bell,
    celesta,
    cello,
    choir,
    drip,
    frame_drum,
    harp,
    horn,
    oboe,
    saw,
    shaker,
    spiccato,
    strings,
    tom,
    war_drum,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

LAMENT_CHORDS = "Dm | Am | Bb | F | Gm | Dm | Eb | A"
LAMENT = """
    A4:2 F4:.5 G4:.5 A4:1 D5:1   | C5:1.5 B4:.5 A4:1 E4:2 |
    F4:2 D4:.5 Eb4:.5 F4:1 Bb4:1 | A4:1.5 G4:.5 F4:1 C4:2 |
    D4:1 G4:1 Bb4:1 D5:1.5 C5:.5 | A4:2 F4:1 D5:2 |
    Eb5:1.5 D5:.5 Bb4:1 G4:2     | A4:4 r:1
"""
UNDER_LAMENT = """
    F3:3 D3:2  | E3:3 A3:1 C4:1 | Bb3:3 F3:2 | F3:3 A3:1 F3:1 |
    G3:3 Bb3:2 | D4:3 A3:2      | G3:3 Bb3:2 | C#4:2 E4:1 C#4:2
"""
WISPS_CHORDS = "Dm | Bbm | Dm | Fm | Db | Bbm | Gm | A"
WISPS = """
    r:1 F5:1 A5:3 | Bb5:2 F5:1 Db5:2 | r:1 D5:1 A5:3 | Ab5:2 F5:1 C5:2 |
    F5:2 Ab5:1 Db6:2 | Bb5:3 F5:2    | G5:2 Bb5:1 D5:2 | E5:3 C#5:2
"""
STEEPLE_CHORDS = "Dm | Dm | Gm | Dm | Bb | Gm | Asus | A"
STEEPLE = """
    D4:1 A4:2 G4:.5 F4:.5 G4:1 | A4:2 C5:1 A4:2 | r:5 | r:5 | D4:1 Bb4:2 G4:.5 F4:.5 G4:1 | G4:5 | r:5 | r:5
"""
VESPERS = """
    r:5 | r:5 | Bb4:1 D5:2 Bb4:1 G4:1 | A4:5 | r:5 | r:1 Bb4:1 D5:1 G5:2 | E5:3 D5:2 | C#5:3 A4:2
"""

OARS = Figure(harp, -5, "D2", "0 2 3 4 3 2 4 - 3 2", pan=-0.4)
DEEP = Figure(bass, -7, "G1", "0 - - 0 -")
RAIN = Beat(drip, -21, "...x...... | .......o.. | .o....x... | ........o.", pan=0.6, echo=0.75)
PULSE = Beat(frame_drum, -15, "X.....x.o.")
UNDERTOW = (
    Beat(war_drum, -2, "X..x..X.x. | X..x..X.xx"),
    Beat(tom, -8, "..o. x... o.o. ..o. ..xo | ..o. x... o.o. ..o. xoxx", pan=0.35),
    Beat(shaker, -16, "Xoxo xoxo xoxo Xoxo xoxo", pan=-0.5),
    Figure(spiccato, -2, "D2", "0 . 0 0 2 . 3 . 0 0 2 . 3 . 3 2 0 . 2 2", pan=-0.25),
    Figure(horn, -4, "F2", "0+2 - . 0+2 - . 0+2+4 - - .", pan=0.3),
)

PIECE = Piece(
    tempo=100,
    meter=5,
    transpose=4,
    hall=3.8,
    loudness=-23.5,
    sections=(
        Section(
            LAMENT_CHORDS,
            (Tune(oboe, -1, LAMENT, pan=0.1), OARS, DEEP, Pad(strings, -13, "D3", pan=0.4), RAIN),
            UNDERTOW,
        ),
        Section(
            WISPS_CHORDS,
            (
                Tune(saw, -3, WISPS, pan=0.2, echo=1.5),
                Figure(celesta, -8, "F3", "0 2 4 . 2 3 . 4 2 .", pan=-0.45),
                Pad(strings, -9, "D3", pan=0.4),
                DEEP,
                PULSE,
            ),
            UNDERTOW,
        ),
        Section(
            STEEPLE_CHORDS,
            (
                Tune(bell, -3, STEEPLE, pan=-0.2),
                Tune(choir, -2, VESPERS, pan=0.2),
                Figure(strings, -8, "D2", "0+2+4", pan=0.3),
                Figure(harp, -8, "D2", "0 2 3 - -", pan=-0.4),
                RAIN,
            ),
            UNDERTOW,
        ),
        Section(
            LAMENT_CHORDS,
            (
                Tune(cello, -1, LAMENT, pan=-0.1),
                Tune(horn, -5, UNDER_LAMENT, pan=0.35),
                Pad(choir, -10, "F3", pan=0.2),
                OARS,
                DEEP,
                PULSE,
            ),
            UNDERTOW,
        ),
    ),
)
