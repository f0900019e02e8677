"""Measure the sounds as decoded, and the scores as written: `python -m tools.audio.measure`."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np
import soundfile
from scipy import fft, signal

from goblinwood.audio.music import stems_of
from goblinwood.files import SOUNDS
from tools.audio import loudness
from tools.audio.dsp import RATE, Wave, band, samples, seed
from tools.audio.pieces import PIECES
from tools.audio.score import Piece, hertz

CLICK_BAND = (6000, 14000)  # Hertz, where a step in the wave stands out from music.
CLICK_WINDOW = 0.004  # Seconds.
CLASH = 0.35  # Seconds for which two notes a semitone or a minor ninth apart must overlap to count.


def peak(wave: Wave) -> float:
    return 20 * np.log10(np.abs(wave).max())


def seam_rank(loop: Wave) -> float:
    """The percentage of the loop's moments that are more like a click than its seam is."""
    window = samples(CLICK_WINDOW)
    middle = len(loop) // window // 2
    turned = np.roll(loop, middle * window + window // 2, axis=0)
    highs = np.abs(band(turned.T, *CLICK_BAND)).max(axis=0)
    peaks = highs[: len(highs) // window * window].reshape(-1, window).max(axis=1)
    return 100 * np.mean(peaks > peaks[middle])


def clashes(piece: Piece) -> Iterator[str]:
    parts = [*piece.parts("parts"), *piece.parts("alert")]
    notes = [(note, part.instrument.__name__) for part, notes in parts for note in notes if note.pitch]
    bars = defaultdict(list)  # No note crosses a bar line.
    for note, name in notes:
        bars[(note.start + 1e-6) // piece.meter].append((note, name))
    for (one, first), (other, second) in (pair for bar in bars.values() for pair in combinations(bar, 2)):
        if abs(one.pitch - other.pitch) in (1, 13):
            start = max(one.start, other.start)
            overlap = min(one.start + one.length, other.start + other.length) - start
            if overlap * 60 / piece.tempo > CLASH:
                yield f"bar {start // piece.meter + 1:.0f}: {first} {one.pitch}, {second} {other.pitch}"


def tuning_errors() -> Iterator[float]:
    """Cents between each pitch that an instrument is asked for and the centre of its fundamental."""
    asked = {
        (part.instrument.__name__, note.pitch): part.instrument
        for piece in PIECES.values()
        for stem in ("parts", "alert")
        for part, notes in piece.parts(stem)
        for note in notes
        if note.pitch
    }
    seed("tuning")
    for (_, pitch), instrument in asked.items():
        wave = instrument(hertz(pitch), 1.0)
        power = np.abs(fft.rfft(wave * signal.windows.hann(len(wave)), 4 * RATE))[1:] ** 2
        cents = 1200 * np.log2(fft.rfftfreq(4 * RATE, 1 / RATE)[1:] / hertz(pitch))
        near = np.abs(cents) < 200
        yield abs(np.average(cents[near], weights=power[near]))


def report_music() -> None:
    print("| Track | Seconds | LUFS | Peak, dBFS | DC | Seam rank |\n|---|---|---|---|---|---|")
    for path in (*sorted(SOUNDS.glob("music/*.ogg")), *sorted(SOUNDS.glob("ambience/*.ogg"))):
        if path.stem.endswith("_alert"):
            continue
        mix, track, stems = 0, path.stem, stems_of(path)
        if path.parent.name == "ambience":
            track += " (ambience)"
        for stem, label in zip(stems, (track, f"{track}, alert"), strict=False):
            mix = mix + soundfile.read(stem)[0]
            print(
                f"| {label} | {len(mix) / RATE:.1f} | {loudness.integrated(mix):.1f} | {peak(mix):.1f} "
                f"| {abs(mix.mean()):.5f} | {seam_rank(mix):.0f}% |"
            )


def report_effects() -> None:
    waves = [soundfile.read(path)[0] for path in sorted((SOUNDS / "effects").glob("*.ogg"))]
    levels = [loudness.loudest(wave) for wave in waves]
    print(f"\nEffects: {len(waves)} files, {sum(map(len, waves)) / RATE:.0f} s")
    print(f"  loudness {min(levels):.1f} to {max(levels):.1f} LUFS")
    print(f"  highest peak {max(map(peak, waves)):.1f} dBFS")
    print(f"  largest DC {max(abs(wave.mean()) for wave in waves):.5f}")
    print(f"  largest first or last sample {peak(np.array([wave[[0, -1]] for wave in waves])):.0f} dBFS")


def main() -> None:
    report_music()
    report_effects()
    print(f"On disk: {sum(path.stat().st_size for path in SOUNDS.rglob('*.ogg')) / 1e6:.1f} MB")
    errors = list(tuning_errors())
    print(f"Tuning of {len(errors)} notes: median {np.median(errors):.1f}, worst {max(errors):.1f} cents")
    found = [f"{name}, {clash}" for name, piece in PIECES.items() for clash in clashes(piece)]
    print(f"Clashes: {len(found)}", *found, sep="\n  ")


if __name__ == "__main__":
    main()
