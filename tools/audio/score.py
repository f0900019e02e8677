"""A small notation for music. Time is counted in beats, and pitch in MIDI numbers.

    chords   "Dm | F | Bb C"         The chords of a bar share it equally.
    Tune     "D4:1 A4:1.5 r:.5 | "   Pitch and length; r is a rest. Every bar must add up.
    Figure   "0 2 3 - . 2"           Steps up the chord from its root; - holds, and . rests.
    Beat     "X..x o.x."             Hard, medium and soft strokes.

The steps of a figure or a beat share a bar equally. Several bars, split by |, repeat through the section.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import cycle
from typing import NamedTuple

from tools.audio.dsp import Wave

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus": (0, 5, 7)}
STROKES = {"X": 1.0, "x": 0.6, "o": 0.3}
OFF_BEAT = 0.78  # The force of a figure's notes, beside the first of the bar.


class Note(NamedTuple):
    start: float
    length: float
    pitch: int | None  # None for a drum.
    force: float = 1.0


class Chord(NamedTuple):
    start: float
    length: float
    tones: tuple[int, ...]  # Pitch classes: root, third, fifth.


def _split_name(name: str) -> tuple[int, str]:
    if name[1:2] in ACCIDENTALS:
        return LETTERS[name[0]] + ACCIDENTALS[name[1]], name[2:]
    return LETTERS[name[0]], name[1:]


def midi(name: str) -> int:
    step, octave = _split_name(name)
    return step + 12 * (int(octave) + 1)


def hertz(pitch: int) -> float:
    return 440 * 2 ** ((pitch - midi("A4")) / 12)


def _at_or_above(floor: int, tone: int) -> int:
    return floor + (tone - floor) % 12


def phrase(text: str, start: float = 0) -> Iterator[Note]:
    for word in text.split():
        name, length = word.split(":")
        if name != "r":
            yield Note(start, float(length), midi(name))
        start += float(length)


class Harmony:
    """The bars and chords of a section."""

    def __init__(self, text: str, meter: int) -> None:
        self.meter = meter
        self.bars = text.count("|") + 1
        self.chords = []
        for bar, names in enumerate(part.split() for part in text.split("|")):
            length = meter / len(names)
            for place, (root, quality) in enumerate(map(_split_name, names)):
                tones = tuple((root + step) % 12 for step in QUALITIES[quality])
                self.chords.append(Chord(bar * meter + place * length, length, tones))

    def at(self, beat: float) -> Chord:
        return next(chord for chord in reversed(self.chords) if chord.start <= beat + 1e-6)

    def steps(self, bars: Sequence[Sequence[str]]) -> Iterator[tuple[float, float, str]]:
        """The start, length and symbol of each step of a repeating pattern."""
        for bar, symbols in zip(range(self.bars), cycle(bars)):
            length = self.meter / len(symbols)
            for place, symbol in enumerate(symbols):
                yield bar * self.meter + place * length, length, symbol


@dataclass(frozen=True)
class Part:
    """What one instrument plays in one section."""

    instrument: Callable[..., Wave]
    level: float  # Its loudness in dB beside a leading tune, whatever the instrument.
    _: KW_ONLY
    pan: float = 0  # From -1, left, to 1.
    echo: float = 0  # Beats between repeats that bounce from side to side.

    def notes(self, harmony: Harmony) -> Iterator[Note]:
        raise NotImplementedError


@dataclass(frozen=True)
class Tune(Part):
    text: str
    octave: int = 0

    def notes(self, harmony: Harmony) -> Iterator[Note]:
        for bar, text in zip(range(harmony.bars), self.text.split("|"), strict=True):
            if sum(float(word.split(":")[1]) for word in text.split()) != harmony.meter:
                raise ValueError(f"The bar '{text.strip()}' does not have {harmony.meter} beats.")
            for note in phrase(text, bar * harmony.meter):
                # A player leans on long notes, and passes lightly over short ones.
                yield note._replace(
                    pitch=note.pitch + 12 * self.octave, force=min(1, 0.8 + 0.15 * note.length)
                )


@dataclass(frozen=True)
class Pad(Part):
    """Held chords. Each is folded into the octave above `floor`, so the voices move by small steps."""

    floor: str

    def notes(self, harmony: Harmony) -> Iterator[Note]:
        for chord in harmony.chords:
            for tone in chord.tones:
                yield Note(chord.start, chord.length, _at_or_above(midi(self.floor), tone))


@dataclass(frozen=True)
class Figure(Part):
    """An arpeggio, bass line or stab that follows the chords. "0+2" sounds two steps together."""

    floor: str
    pattern: str

    def notes(self, harmony: Harmony) -> Iterator[Note]:
        sounding: list[Note] = []
        for start, length, symbol in harmony.steps([bar.split() for bar in self.pattern.split("|")]):
            if symbol == "-":
                sounding = [note._replace(length=note.length + length) for note in sounding]
                continue
            yield from sounding
            tones = harmony.at(start).tones
            root = _at_or_above(midi(self.floor), tones[0])
            force = OFF_BEAT if start % harmony.meter else 1
            steps = [] if symbol == "." else map(int, symbol.split("+"))
            sounding = [
                Note(start, length, _at_or_above(root, tones[n % 3]) + n // 3 * 12, force) for n in steps
            ]
        yield from sounding


@dataclass(frozen=True)
class Beat(Part):
    pattern: str

    def notes(self, harmony: Harmony) -> Iterator[Note]:
        for start, length, symbol in harmony.steps(self.pattern.replace(" ", "").split("|")):
            if symbol != ".":
                yield Note(start, length, None, STROKES[symbol])


class Section(NamedTuple):
    chords: str
    parts: Sequence[Part]
    alert: Sequence[Part] = ()  # What joins in while enemies are alert.


@dataclass(frozen=True)
class Piece:
    """Everything is written in D, and moved by `transpose` semitones."""

    tempo: float  # Beats a minute.
    meter: int  # Beats in a bar.
    transpose: int
    hall: float  # Seconds that the reverb rings.
    loudness: float  # LUFS, without the alert stem.
    sections: Sequence[Section]

    @property
    def beats(self) -> int:
        return sum(Harmony(section.chords, self.meter).bars for section in self.sections) * self.meter

    def parts(self, stem: str) -> Iterator[tuple[Part, list[Note]]]:
        """Each of the sections' `parts`, or of their `alert`, with its notes as they sound in the piece."""
        start = 0
        for section in self.sections:
            harmony = Harmony(section.chords, self.meter)
            for part in getattr(section, stem):
                yield (
                    part,
                    [
                        note._replace(
                            start=start + note.start, pitch=note.pitch and note.pitch + self.transpose
                        )
                        for note in part.notes(harmony)
                    ],
                )
            start += harmony.bars * self.meter
