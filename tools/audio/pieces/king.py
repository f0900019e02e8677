"""The Goblin King: a toccata in D minor. His tune and his march give way to the theme and the bell."""

from tools.audio.instruments import (
    anvil,
    bass,
    bell,
    brass,
    cello,
    choir,
    cymbal,
    flute,
    harpsichord,
    horn,
    organ,
    snare,
    spiccato,
    strings,
    timpani,
    tom,
    war_drum,
)
from tools.audio.pieces.keep import MARCH, MARCH_CHORDS, OVER_MARCH
from tools.audio.pieces.title import THEME, THEME_CHORDS, UNDER_THEME
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

THRONE_CHORDS = "Dm | C | Bb | A | Dm | Gm | Edim | A"
THRONE = (
    "D3:3 A3:1 | C3:3 G3:1 | Bb2:3 F3:1 | A2:2 C#3:1 E3:1 | D3:3 A3:1 | G3:3 D3:1 | E3:2 Bb3:2 | A3:3 r:1"
)
# The theme upside down: his tune falls by the fifth that the hero's climbs.
CROWN_CHORDS = "Dm | Gm | Dm | A | Bb | Gm | Eb A | Dm"
CROWN = """
    A4:1.5 D4:1.5 E4:.5 F4:.5  | G4:.75 G4:.25 Bb4:1 D5:1 Bb4:1 |
    A4:1.5 D4:1.5 F4:.5 D4:.5  | C#4:.75 C#4:.25 E4:1 A4:2 |
    F5:1.5 Bb4:1.5 C5:.5 D5:.5 | D5:1.5 G4:1.5 A4:.5 Bb4:.5 |
    Eb5:1 Bb4:1 C#5:1 E5:1     | D5:3 r:1
"""
DUEL_CHORDS = "Gm | C | F | Bb | Eb | Ab | Edim | A"
DUEL = """
    G4:.5 D5:.5 Bb4:.5 D5:.5 G5:1 D5:1     | r:4 | F4:.5 C5:.5 A4:.5 C5:.5 F5:1 C5:1 | r:4 |
    Eb4:.5 Bb4:.5 G4:.5 Bb4:.5 Eb5:1 G5:1 | r:4 | E5:.5 G5:.5 Bb5:1 G5:.5 E5:.5 Bb4:1 | A4:.5 C#5:.5 E5:1 A5:2
"""
RIPOSTE = """
    r:4 | G4:.75 G4:.25 C4:1 E4:1 C4:1 | r:4 | F4:.75 F4:.25 Bb3:1 D4:1 Bb3:1 |
    r:4 | Eb4:.75 Eb4:.25 Ab3:1 C4:1 Eb4:1 | E4:2 G4:2 | E4:2 C#4:2
"""
ECLIPSE_CHORDS = "Dm | Bbm | Dm | Fm | Gm | Eb | Asus | A"
ECLIPSE = "A4:2 D5:2 | Db5:3 Bb4:1 | A4:2 F5:2 | F5:2 C5:2 | D5:2 G5:2 | G5:2 Eb5:2 | E5:2 D5:2 | C#5:2 E5:2"
TOLL = "D4:4 | r:4 | D4:4 | r:4 | G4:4 | r:4 | r:4 | r:4"
DAWN = "D4:4 | r:4 | r:4 | A4:4 | D4:4 | r:4 | r:4 | D4:4"

TOCCATA = Figure(organ, -3, "G3", "3 2 4 2 3 2 1 2 3 2 4 2 5 4 3 2", pan=0.25)
HOST = (
    Beat(war_drum, -4, "X..x ..x. | X..x ..x. | X..x ..x. | X.xx Xxxx"),
    Figure(spiccato, -4, "G2", "0 . 0 0 3 . 0 0 0 . 0 0 3 . 2 .", pan=-0.35),
    Figure(bass, -6, "Bb1", "0 - 0 0 - 0 0 2"),
)
WAR = (
    *HOST,
    Beat(snare, -10, "..o. X... ..oo X..o | ..o. X... o.oo Xoxx", pan=0.2),
    Beat(cymbal, -14, "X|.|.|.", pan=-0.4),
)
KETTLES = Figure(timpani, -7, "F2", "0 . . . | 0 . . 0 . . 0 .")

PIECE = Piece(
    tempo=144,
    meter=4,
    transpose=0,
    hall=2.6,
    loudness=-19.5,
    sections=(
        Section(THRONE_CHORDS, (Tune(brass, -2, THRONE, pan=-0.15), TOCCATA, KETTLES, HOST[0], HOST[2])),
        Section(CROWN_CHORDS, (Tune(brass, 0, CROWN, pan=0.1), Pad(organ, -8, "F3", pan=0.4), *WAR)),
        Section(
            DUEL_CHORDS,
            (
                Tune(cello, -1, DUEL, pan=-0.4),
                Tune(brass, -1, RIPOSTE, pan=0.4),
                Figure(harpsichord, -8, "F3", "0 2 3 2 4 2 3 2 0 2 3 2 4 2 3 2", pan=0.5),
                Beat(anvil, -15, "...x | .x.x", pan=-0.5),
                Beat(tom, -9, "..xo ..x. o.xo ..xx", pan=0.3),
                *HOST,
            ),
        ),
        Section(
            MARCH_CHORDS,
            (
                Tune(horn, 0, MARCH, pan=0.1),
                Tune(organ, -5, OVER_MARCH, pan=-0.3),
                Pad(choir, -8, "A3"),
                *WAR,
            ),
        ),
        Section(
            ECLIPSE_CHORDS,
            (
                Tune(choir, -1, ECLIPSE, pan=0.1),
                Tune(bell, -5, TOLL, pan=-0.4),
                Pad(organ, -6, "F3", pan=0.3),
                Figure(organ, -7, "Bb1", "0"),
                KETTLES,
            ),
        ),
        Section(
            CROWN_CHORDS, (Tune(brass, 0, CROWN, pan=-0.1), Tune(choir, -5, CROWN, pan=-0.35), TOCCATA, *WAR)
        ),
        Section(
            THEME_CHORDS,
            (
                Tune(brass, 0, THEME, pan=0.1),
                Tune(flute, -5, THEME, octave=1, pan=-0.3),
                Tune(horn, -4, UNDER_THEME, pan=-0.45),
                Tune(bell, -7, DAWN, pan=0.4),
                Pad(strings, -7, "A3", pan=0.4),
                KETTLES,
                *WAR,
            ),
        ),
    ),
)
