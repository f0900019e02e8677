"""The village: a waltz in F major, a dance on the squeezebox, and the theme on the bells that are left."""

from tools.audio.instruments import (
    accordion,
    bass,
    celesta,
    cello,
    clarinet,
    flute,
    frame_drum,
    harp,
    horn,
    lute,
    strings,
    tambourine,
)
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

HOME_CHORDS = "D | G | D | A | Bm | G | Em | A | D | G | D | F#m | G | Em | A | D"
HOME = """
    F#4:1 A4:1 D5:1 | B4:1.5 A4:.5 G4:1        | A4:1 F#4:1 D4:1    | E4:2 A4:1  |
    F#4:1 B4:1 D5:1 | D5:1.5 E5:.5 D5:.5 B4:.5 | G4:1 B4:1 E5:1     | C#5:2 A4:1 |
    F#4:1 A4:1 D5:1 | B4:1.5 D5:.5 G5:1        | F#5:1.5 E5:.5 D5:1 | C#5:2 A4:1 |
    B4:1 D5:1 G5:1  | E5:1.5 D5:.5 B4:1        | A4:1 E5:1 C#5:1    | D5:2 r:1
"""
UNDER_HOME = """
    D4:2 A3:1 | G3:2 B3:1 | F#3:2 A3:1 | C#4:1 B3:1 A3:1 |
    D4:3      | B3:2 G3:1 | E3:1 G3:2  | A3:1 E4:1 C#4:1 |
    D4:2 A3:1 | G3:2 B3:1 | A3:2 F#3:1 | A3:1 F#3:1 C#4:1 |
    D4:2 B3:1 | G3:2 E4:1 | C#4:2 E4:1 | F#4:1 D4:1 A3:1
"""
GREEN_CHORDS = "G | A | F#m | Bm | Em | A | D | D | G | A | F#m | Bm | E | E | A | A"
GREEN = """
    D5:.5 E5:.5 D5:1 B4:1 | C#5:.5 D5:.5 E5:2  | C#5:.5 D5:.5 C#5:1 A4:1 | B4:.5 C#5:.5 D5:2 |
    B4:.5 C#5:.5 B4:1 G4:1 | A4:1 C#5:1 E5:1   | F#5:1.5 E5:.5 D5:1      | A4:2 r:1 |
    D5:.5 E5:.5 D5:1 B4:1 | C#5:.5 D5:.5 E5:2  | F#5:1 C#5:1 A4:1        | D5:.5 E5:.5 F#5:2 |
    E5:1.5 B4:.5 G#4:1    | B4:1 D5:1 G#4:1    | A4:1 C#5:1 E5:1         | A4:2 r:1
"""
BELFRY_CHORDS = "D | F#m | G | A | D | F#m | A | D | Bm | F#m | G | D | Em | Gm | Asus | A"
BELFRY = """
    D4:1 A4:.5 G4:.5 F#4:.5 G4:.5 | A4:1 C#5:1 A4:1  | B4:1 D5:1 B4:.5 G4:.5 | A4:3 |
    D4:1 A4:.5 G4:.5 F#4:.5 G4:.5 | A4:1 C#5:1 F#5:1 | E5:1.5 A4:.5 C#5:1    | D5:3 |
    r:3 | r:3 | r:3 | r:3 | r:3 | r:3 | r:3 | r:3
"""
LONGING = """
    r:3            | r:3              | r:3            | r:3 |
    r:3            | r:3              | r:3            | r:2 A3:1 |
    B3:1 F#4:2     | F#4:1 E4:1 C#4:1 | B3:1 G4:2      | F#4:1 E4:1 D4:1 |
    E4:1 G4:1 B4:1 | Bb4:2 G4:1       | A4:1 E4:1 D4:1 | C#4:3
"""

OOM = Figure(bass, -6, "A1", "0 - . | 0 - . | 0 - . | 0 - 2")
PAH = Figure(lute, -7, "C3", ". 0+1+2 0+1+2", pan=-0.4)
STEP = (Beat(frame_drum, -15, "X.. | x.o", pan=0.1), Beat(tambourine, -21, ".xo | .xo | .xo | .xx", pan=0.55))

PIECE = Piece(
    tempo=120,
    meter=3,
    transpose=3,
    hall=1.7,
    loudness=-22.5,
    sections=(
        Section(HOME_CHORDS, (Tune(clarinet, 0, HOME, pan=0.1), OOM, PAH, Pad(strings, -14, "D3", pan=0.4))),
        Section(
            GREEN_CHORDS,
            (Tune(accordion, -1, GREEN, pan=0.2), Figure(cello, -9, "A2", "1", pan=0.45), OOM, PAH, *STEP),
        ),
        Section(
            BELFRY_CHORDS,
            (
                Tune(celesta, -2, BELFRY, octave=1, pan=0.25),
                Tune(horn, -1, LONGING, pan=-0.1),
                Figure(harp, -6, "D2", "0 2 3 4 3 2", pan=-0.4),
                Pad(strings, -11, "D3", pan=0.4),
            ),
        ),
        Section(
            HOME_CHORDS,
            (
                Tune(flute, 0, HOME, pan=0.1),
                Tune(cello, -4, UNDER_HOME, pan=0.4),
                Figure(accordion, -12, "F3", ". 0+1+2 0+1+2", pan=-0.15),
                Figure(lute, -7, "D2", "0 2 3 2 4 2", pan=-0.45),
                OOM,
                *STEP,
            ),
        ),
    ),
)
