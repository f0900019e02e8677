"""Looping music or ambience: cross-fades between tracks, and swells an alert stem over the calm one."""

import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from pygame.mixer import Channel, Sound

from goblinwood.audio.decode import SAMPLE_BYTES, UnwantedError, decode

STEMS = 2
MUSIC_CHANNELS = 2 * STEMS + 1  # One track fades out while the next fades in; the last is a probe.
CROSS_FADE_MS = 1400
RELEASE_MS = 200
MAKE_WAY_MS = 700  # For a track to fade out before one of two stems.
POLL_MS = 10
MOST_STARTS = 20  # Tries at starting the stems together.

log = logging.getLogger(__name__)


def stems_of(track: Path) -> list[Path]:
    """NAME.ogg; and any NAME_alert.ogg, of the same length, which is heard while enemies are alert."""
    alert = track.with_stem(f"{track.stem}_alert")
    return [track, alert] if alert.is_file() else [track]


def _let_finish(channels: Sequence[Channel]) -> None:
    """Wait for their fades. One that was already under way may be longer, and is cut short."""
    for _ in range(MAKE_WAY_MS // POLL_MS + 2):
        if not any(channel.get_busy() for channel in channels):
            return
        time.sleep(POLL_MS / 1000)
    for channel in channels:
        channel.stop()


class Music:
    """Tracks are decoded and started by `loader`, and each is freed once it has faded out."""

    def __init__(self, channels: Sequence[Channel], loader: Executor) -> None:
        self.track: Path | None = None
        self._loader = loader
        self._in_use, self._spare = channels[:STEMS], channels[STEMS:-1]
        self._probe = channels[-1]
        self._stems: list[Sound] = []
        self._levels = (1.0, 0.0)
        self._lock = threading.Lock()  # Over _stems and _levels, which both threads touch.

    def play(self, track: Path | None) -> None:
        """Cross-fade to a track, or to silence."""
        if track != self.track:
            self.track = track
            self._loader.submit(self._start, track)

    def abandon(self) -> None:
        """Stop whatever is being decoded, before the device is shut."""
        self.track = None

    def mix(self, volume: float, swell: float) -> None:
        """Set the music's volume, and how much of the alert stem is heard. Both run from 0 to 1."""
        with self._lock:
            self._levels = (volume, volume * swell)
            self._apply_levels()

    def _apply_levels(self) -> None:
        # The level is the sound's, which leaves the channel's own volume to SDL's fades.
        for stem, level in zip(self._stems, self._levels, strict=False):
            stem.set_volume(level)

    def _start(self, track: Path | None) -> None:
        if track != self.track:
            return  # Another was asked for while this one waited.
        try:
            stems = self._decoded(track) if track else []
        except UnwantedError:
            return
        with self._lock:
            self._stems = stems
            self._apply_levels()
        for channel in self._in_use:
            channel.fadeout(CROSS_FADE_MS)
        self._in_use, self._spare = self._spare, self._in_use
        self._play_in_step(stems)

    def _decoded(self, track: Path) -> list[Sound]:
        """No more than two stems are ever held, so each new one waits for an old one to fade out."""
        stems: list[Sound] = []
        try:
            for path in stems_of(track):
                staying = 0 if stems else 1  # The old calm stem plays on until a second is needed.
                leaving = (*self._in_use[staying:], *self._spare)
                for channel in leaving:
                    channel.fadeout(MAKE_WAY_MS if stems else RELEASE_MS)
                with self._lock:
                    del self._stems[staying:]
                stems.append(decode(path, lambda: track == self.track, partial(_let_finish, leaving)))
        except OSError:
            log.warning("The %s music in %s cannot be read, so it is left out.", track.stem, track.parent)
            return []
        return stems

    def _play_in_step(self, stems: Sequence[Sound]) -> None:
        """Start the stems on the same sample. Their equal length keeps them together from then on.

        The mixer may fill a buffer between one start and the next. A sound of a single sample, started
        before them, is still waiting afterwards only if it did not.
        """
        for _ in range(MOST_STARTS):
            self._probe.play(Sound(buffer=bytes(SAMPLE_BYTES)))
            for channel in self._in_use:
                channel.stop()
                channel.set_volume(1)
            for channel, stem in zip(self._in_use, stems, strict=False):
                channel.play(stem, loops=-1, fade_ms=CROSS_FADE_MS)
            if self._probe.get_busy():
                return
