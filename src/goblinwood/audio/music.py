"""Looping music: cross-fades between tracks, and swells a track's alert stem over its calm one."""

import logging
import subprocess
import threading
from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path

from pygame.mixer import Channel, Sound

from goblinwood.audio.decode import decode

TRACKS = {  # Each track's stems. The second, of the same length, is heard while enemies are alert.
    "title": ("title",),
    "forest": ("forest", "forest_alert"),
    "mines": ("mines", "mines_alert"),
    "keep": ("keep", "keep_alert"),
    "boss": ("boss",),
    "ending": ("ending",),
}
STEMS = 2
MUSIC_CHANNELS = 2 * STEMS  # One track fades out while the next fades in.
CROSS_FADE_MS = 1400
RELEASE_MS = 200

log = logging.getLogger(__name__)


class Music:
    """Tracks are decoded and started by `loader`, and each is freed once it has faded out."""

    def __init__(self, folder: Path, channels: Sequence[Channel], loader: Executor) -> None:
        self.track: str | None = None
        self._folder = folder
        self._loader = loader
        self._in_use, self._spare = channels[:STEMS], channels[STEMS:]
        self._stems: list[Sound] = []
        self._levels = (1.0, 0.0)
        self._lock = threading.Lock()  # Over _stems and _levels, which both threads touch.

    def play(self, track: str) -> None:
        if track != self.track:
            self.track = track
            self._loader.submit(self._start, track)

    def mix(self, volume: float, swell: float) -> None:
        """Set the music's volume, and how much of the alert stem is heard. Both run from 0 to 1."""
        with self._lock:
            self._levels = (volume, volume * swell)
            self._apply_levels()

    def _apply_levels(self) -> None:
        # The level is the sound's, which leaves the channel's own volume to SDL's fades.
        for stem, level in zip(self._stems, self._levels, strict=False):
            stem.set_volume(level)

    def _start(self, track: str) -> None:
        if track != self.track:
            return  # Another was asked for while this one waited.
        # The old alert stem goes first, so that no more than three stems are ever held.
        self._in_use[-1].fadeout(RELEASE_MS)
        with self._lock:
            del self._stems[1:]
        try:
            stems = [Sound(buffer=decode(self._folder / f"{stem}.ogg")) for stem in TRACKS[track]]
        except (OSError, subprocess.CalledProcessError):
            log.warning("The %s music in %s cannot be read, so it is left out.", track, self._folder)
            stems = []
        with self._lock:
            self._stems = stems
            self._apply_levels()
        for channel in self._in_use:
            channel.fadeout(CROSS_FADE_MS)
        self._in_use, self._spare = self._spare, self._in_use
        for channel in self._in_use:
            channel.stop()
        # Started back to back, the stems join the same buffer, and their equal length keeps them in step.
        for channel, stem in zip(self._in_use, stems, strict=False):
            channel.play(stem, loops=-1, fade_ms=CROSS_FADE_MS)
