"""The ending: the title's theme and its answer at last in D major, from a music box to the whole band."""

from tools.audio.instruments import (
    bass,
    celesta,
    cello,
    choir,
    cymbal,
    flute,
    harp,
    horn,
    lute,
    strings,
    timpani,
)
from tools.audio.pieces.title import ANSWER, THEME, UNDER_ANSWER, UNDER_THEME
from tools.audio.score import Beat, Figure, Pad, Piece, Section, Tune

THEME_CHORDS = "D | F#m | G | A | D | F#m | G A | D"
ANSWER_CHORDS = "Bm | F#m | G | D | Bm | A | G | Asus A"


def major(tune: str) -> str:
    return tune.replace("Bb", "B").replace("F", "F#").replace("C#", "C").replace("C", "C#")


PIECE = Piece(
    tempo=76,
    meter=4,
    transpose=0,
    hall=3.0,
    loudness=-21,
    sections=(
        Section(
            THEME_CHORDS,
            (
                Tune(celesta, -1, major(THEME), octave=1, pan=0.2),
                Figure(harp, -5, "F2", "0 2 3 4 5 4 3 2", pan=-0.4),
                Pad(strings, -11, "F3", pan=0.4),
                Figure(bass, -10, "C2", "0 0"),
            ),
        ),
        Section(
            ANSWER_CHORDS,
            (
                Tune(flute, 0, major(ANSWER), pan=0.1),
                Tune(cello, -5, major(UNDER_ANSWER), pan=0.45),
                Figure(lute, -6, "F2", "0 2 3 2 4 2 3 2", pan=-0.45),
                Pad(strings, -11, "F3", pan=-0.2),
                Figure(bass, -7, "C2", "0 - - 0 0 - - -"),
            ),
        ),
        Section(
            THEME_CHORDS,
            (
                Tune(horn, 0, major(THEME), pan=0.15),
                Tune(strings, -4, major(THEME), octave=1, pan=-0.3),
                Tune(cello, -4, major(UNDER_THEME), pan=0.45),
                Pad(choir, -7, "A3", pan=-0.1),
                Figure(harp, -7, "F2", "0 2 3 4 5 6 5 4 3 4 5 6 5 4 3 2", pan=-0.5),
                Figure(bass, -6, "C2", "0 - - 0 0 - 0 -"),
                Figure(timpani, -10, "F2", "0 . . . | . | 0 . . . | 0 . . ."),
                Beat(cymbal, -17, "X|.|.|.|x|.|.|.", pan=0.3),
            ),
        ),
    ),
)
