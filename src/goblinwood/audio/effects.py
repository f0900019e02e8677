"""Plays effects: picks a variant, places it between the speakers, and shares out the channels."""

import logging
import math
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from goblinwood.audio.decode import bytes_in

EFFECT_CHANNELS = 14
MOST_KEPT = 3_000_000  # Bytes of decoded effects. Past it, those heard longest ago are let go.
MOST_ALIKE = 3  # Copies of one effect that may sound at once.
NEAR = 96  # Pixels from the hero within which a sound is at full volume.
EARSHOT = 480  # Pixels at which it has faded to nothing: a screen's width.
PAN_REACH = 240  # Pixels to one side at which it is panned furthest: the screen's edge.
FAR_EAR = 0.25  # What is left of it there in the other speaker.

log = logging.getLogger(__name__)


class Rank(IntEnum):
    """When every channel is busy, an effect takes over from one of its own rank or lower."""

    DETAIL = 0
    ACTION = 1
    WARNING = 2
    MENU = 3


def place(dx: float, dy: float) -> tuple[float, float]:
    """The left and right volumes of a sound this many pixels from the hero."""
    volume = min(1.0, max(0.0, (EARSHOT - math.hypot(dx, dy)) / (EARSHOT - NEAR)))
    shadowed = volume * (1 - (1 - FAR_EAR) * min(1.0, abs(dx) / PAN_REACH))
    return (shadowed, volume) if dx > 0 else (volume, shadowed)


def _listed(folder: Path) -> dict[str, list[Path]]:
    """NAME.ogg, or NAME-1.ogg and so on."""
    variants = defaultdict(list)
    for path in sorted(folder.glob("*.ogg")):
        variants[re.sub(r"-\d+$", "", path.stem)].append(path)
    return dict(variants)


@dataclass
class _Slot:
    """A channel, and what was last started on it."""

    channel: Channel
    name: str = ""
    rank: Rank = Rank.DETAIL
    speaker: int | None = None


class Effects:
    """A file is decoded when it is first played. An effect is short enough for that to fit in a frame."""

    def __init__(self, channels: Sequence[Channel]) -> None:
        self.volume = 1.0
        self.variants: dict[str, list[Path]] = {}  # Empty until `load` has finished.
        self._shipped: dict[str, list[Path]] = {}
        self._kept: dict[Path, Sound] = {}  # The one heard longest ago first.
        self._kept_bytes = 0
        self._damaged: set[Path] = set()
        self._slots = [_Slot(channel) for channel in channels]  # The oldest first.
        self._random = random.Random()

    def load(self, folder: Path) -> None:
        self.variants = self._shipped = _listed(folder)

    def load_own(self, folder: Path | None) -> None:
        """A game's effect takes the place of every variant of the shipped one with its name."""
        self.variants = self._shipped | (_listed(folder) if folder else {})

    def play(
        self, name: str, rank: Rank, left: float = 1, right: float = 1, speaker: int | None = None
    ) -> None:
        """Start an effect, if it can be heard and a channel can be had."""
        if name not in self.variants or max(left, right) * self.volume == 0:
            return
        slot = self._slot_for(name, rank, speaker)
        if slot is None or (sound := self._sound(self._next_variant(name))) is None:
            return
        self._slots.remove(slot)
        self._slots.append(_Slot(slot.channel, name, rank, speaker))
        slot.channel.stop()  # Ending a sound clears the channel's panning, so this comes first.
        slot.channel.set_volume(left * self.volume, right * self.volume)
        slot.channel.play(sound)

    def _sound(self, path: Path) -> Sound | None:
        if path in self._damaged:
            return None
        if path not in self._kept:
            try:
                self._kept[path] = Sound(path)
            except (pygame.error, OSError):
                log.warning("%s cannot be read, so it is left out.", path)
                self._damaged.add(path)
                return None
            self._kept_bytes += bytes_in(self._kept[path])
        self._kept[path] = sound = self._kept.pop(path)
        while self._kept_bytes > MOST_KEPT and len(self._kept) > 1:
            self._kept_bytes -= bytes_in(self._kept.pop(next(iter(self._kept))))
        return sound

    def _slot_for(self, name: str, rank: Rank, speaker: int | None) -> _Slot | None:
        busy = [slot for slot in self._slots if slot.channel.get_busy()]
        for slot in busy:
            if speaker is not None and slot.speaker == speaker and slot.rank <= rank:
                return slot
        alike = [slot for slot in busy if slot.name == name]
        if len(alike) >= MOST_ALIKE:
            return alike[0]
        for slot in self._slots:
            if slot not in busy:
                return slot
        weakest = min(busy, key=lambda slot: slot.rank)
        return weakest if weakest.rank <= rank else None

    def _next_variant(self, name: str) -> Path:
        """Any variant but the one heard last, which is kept at the end of its list."""
        variants = self.variants[name]
        variants.append(variants.pop(self._random.randrange(max(1, len(variants) - 1))))
        return variants[-1]
