"""The main theme, in D Dorian: alone on a flute, answered by the strings, then taken up by the horns."""

from tools.audio.instruments import (
    bass,
    celesta,
    cello,
    cymbal,
    flute,
    frame_drum,
    harp,
    horn,
    strings,
    timpani,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

THEME_CHORDS = "Dm | F | G | Am | Dm | F | Bb C | Dm"
THEME = """
    D4:1 A4:1.5 G4:.5 F4:.5 G4:.5 | A4:1 C5:1 A4:2         | B4:1 D5:1.5 B4:.5 A4:.5 G4:.5 | A4:3 r:1 |
    D4:1 A4:1.5 G4:.5 F4:.5 G4:.5 | A4:1 C5:1 F5:1.5 E5:.5 | D5:1.5 Bb4:.5 C5:1 E5:1       | D5:3 r:1
"""
UNDER_THEME = """
    F3:2 A3:1 D4:1 | C4:2 C4:.5 A3:.5 F3:1 | G3:2 B3:1 D4:1       | C4:1 E4:1 C4:.5 B3:.5 A3:1 |
    F3:2 A3:1 D4:1 | C4:1 A3:1 A3:1 C4:1   | Bb3:1 D4:1 E4:1 C4:1 | A3:1 F3:.5 G3:.5 A3:1 F3:1
"""
ANSWER_CHORDS = "Bb | F | Gm | Dm | Bb | C | Gm | Asus A"
ANSWER = """
    F5:1.5 E5:.5 D5:1 Bb4:1 | C5:1.5 Bb4:.5 A4:1 F4:1 | G4:.5 A4:.5 Bb4:1 D5:1 Bb4:1 | A4:3 D5:.5 E5:.5 |
    F5:1.5 E5:.5 D5:1 F5:1  | G5:1.5 F5:.5 E5:1 C5:1  | D5:1 Bb4:1 G4:1 Bb4:1        | A4:1 D5:1 C#5:1 A4:1
"""
UNDER_ANSWER = """
    D4:2 F4:1 D4:1  | A3:2 C4:1 A3:1 | Bb3:1 D4:1 Bb3:1 D4:1 | F4:1 E4:.5 D4:.5 A3:2 |
    D4:2 Bb3:1 D4:1 | E4:2 G4:1 E4:1 | Bb3:1 D4:1 Bb3:1 D4:1 | E4:2 E4:1 C#4:1
"""
SPARKLE = (
    "r:4 | r:2 F5:.5 A5:.5 C6:1 | r:4 | r:1 E6:.5 C6:.5 A5:1 E5:1 | r:4 | r:4 | r:4 | r:1 A5:.5 F5:.5 D5:2"
)

PIECE = Piece(
    tempo=84,
    meter=4,
    transpose=0,
    hall=2.8,
    loudness=-21,
    sections=(
        Section(
            THEME_CHORDS,
            (
                Tune(flute, -1, THEME, octave=1, pan=0.1),
                Figure(harp, -5, "F2", "0 2 3 4 5 4 3 2", pan=-0.4),
                Pad(strings, -11, "F3", pan=0.35),
                Figure(strings, -11, "C2", "0 0"),
                Tune(celesta, -10, SPARKLE, pan=0.5),
            ),
        ),
        Section(
            ANSWER_CHORDS,
            (
                Tune(cello, -1, ANSWER, pan=-0.15),
                Tune(horn, -6, UNDER_ANSWER, pan=0.35),
                Figure(harp, -6, "F2", "0 2 3 2 4 3 2 3", pan=-0.4),
                Pad(strings, -10, "F3", pan=0.35),
                Figure(bass, -7, "C2", "0 - - 0 0 - 0 -"),
                Beat(frame_drum, -14, "X..o x... | X..o x.o. | X..o x... | X..o xoxx"),
            ),
        ),
        Section(
            THEME_CHORDS,
            (
                Tune(horn, 1, THEME, pan=0.15),
                Tune(flute, -7, THEME, octave=1, pan=-0.2),
                Tune(cello, -4, UNDER_THEME, pan=-0.45),
                Figure(harp, -7, "F2", "0 2 3 4 5 4 3 2 3 4 5 6 5 4 3 2", pan=-0.4),
                Pad(strings, -8, "A3", pan=0.45),
                Figure(bass, -6, "C2", "0 - - 0 0 - 0 -"),
                Figure(timpani, -9, "F2", "0 . . . | . | 0 . . . | 0 . . . . . 0 0"),
                Beat(cymbal, -16, "X|.|.|.|x|.|.|.", pan=0.3),
            ),
        ),
    ),
)
