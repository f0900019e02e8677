"""Plays effects: picks a variant, places it between the speakers, and shares out the channels."""

import logging
import math
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from goblinwood.audio.cues import Rank

EFFECT_CHANNELS = 14
MOST_ALIKE = 3  # Copies of one effect that may sound at once.
NEAR = 96  # Pixels from the hero within which a sound is at full volume.
EARSHOT = 480  # Pixels at which it has faded to nothing: a screen's width.
PAN_REACH = 240  # Pixels to one side at which it is panned furthest: the screen's edge.
FAR_EAR = 0.25  # What is left of it there in the other speaker.

log = logging.getLogger(__name__)


def place(dx: float, dy: float) -> tuple[float, float]:
    """The left and right volumes of a sound this many pixels from the hero."""
    volume = min(1.0, max(0.0, (EARSHOT - math.hypot(dx, dy)) / (EARSHOT - NEAR)))
    shadowed = volume * (1 - (1 - FAR_EAR) * min(1.0, abs(dx) / PAN_REACH))
    return (shadowed, volume) if dx > 0 else (volume, shadowed)


def _decoded(folder: Path) -> dict[str, list[Sound]]:
    """NAME.ogg, or NAME-1.ogg and so on. Each is short enough to hold SDL's audio lock for under a buffer."""
    variants = defaultdict(list)
    for path in sorted(folder.glob("*.ogg")):
        try:
            sound = Sound(path)
        except (pygame.error, OSError):
            log.warning("%s cannot be read, so it is left out.", path)
        else:
            variants[re.sub(r"-\d+$", "", path.stem)].append(sound)
    return dict(variants)


@dataclass
class _Slot:
    """A channel, and what was last started on it."""

    channel: Channel
    name: str = ""
    rank: Rank = Rank.DETAIL
    speaker: int | None = None


class Effects:
    def __init__(self, channels: Sequence[Channel]) -> None:
        self.volume = 1.0
        self.variants: dict[str, list[Sound]] = {}  # Empty until `load` has finished.
        self._shipped: dict[str, list[Sound]] = {}
        self._slots = [_Slot(channel) for channel in channels]  # The oldest first.
        self._random = random.Random()

    def load(self, folder: Path) -> None:
        self.variants = self._shipped = _decoded(folder)

    def load_own(self, folder: Path | None) -> None:
        """A game's effect takes the place of every variant of the shipped one with its name."""
        self.variants = self._shipped | (_decoded(folder) if folder else {})

    def play(
        self, name: str, rank: Rank, left: float = 1, right: float = 1, speaker: int | None = None
    ) -> None:
        """Start an effect, if it can be heard and a channel can be had."""
        if name not in self.variants or max(left, right) * self.volume == 0:
            return
        slot = self._slot_for(name, rank, speaker)
        if slot is None:
            return
        self._slots.remove(slot)
        self._slots.append(_Slot(slot.channel, name, rank, speaker))
        slot.channel.stop()  # Ending a sound clears the channel's panning, so this comes first.
        slot.channel.set_volume(left * self.volume, right * self.volume)
        slot.channel.play(self._next_variant(name))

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

    def _next_variant(self, name: str) -> Sound:
        """Any variant but the one heard last, which is kept at the end of its list."""
        variants = self.variants[name]
        variants.append(variants.pop(self._random.randrange(max(1, len(variants) - 1))))
        return variants[-1]
