"""The game's one entry to sound: it turns ticks into effects, and the enemies' mood into music."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.mixer import Channel

from goblinwood.audio.decode import hand_back_large_blocks, open_mixer
from goblinwood.audio.effects import EFFECT_CHANNELS, Effects, Rank, place
from goblinwood.audio.music import MUSIC_CHANNELS, Music
from goblinwood.content.game import Game, ambience_file, music_file
from goblinwood.files import DATA, SOUNDS

if TYPE_CHECKING:
    from goblinwood.actors.events import Event
    from goblinwood.world import World

SWELL_TICKS = 40  # For the alert stem to come in.
EBB_TICKS = 210  # For it to die away.
DUCKED = 0.35  # The share of the music's volume that is left under a pause or a card.
DUCK_TICKS = 15  # For it to sink so far, or to come back.
STDERR = 2


@contextmanager
def _alsa_muffled() -> Iterator[None]:
    """With no sound card, Linux's sound library prints eight lines about its own configuration."""
    if sys.platform != "linux":
        yield
        return
    with os.fdopen(os.dup(STDERR), "wb") as kept, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), STDERR)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), STDERR)


@lru_cache
def _track(game: Game, name: str) -> Path:
    return game.asset(music_file(name))


@lru_cache
def _ambience(game: Game, name: str) -> Path | None:
    return game.asset(ambience_file(name)) if name else None


class Audio:
    """Opens the mixer and loads on a thread. With no sound device, every method does nothing."""

    def __init__(self, folder: Path = SOUNDS) -> None:
        self._asked: Path | None = None  # The scene's track, which a boss fight overrides.
        self._unseen: World | None = None  # One in which the medal was still his on the last tick.
        self._game_folder = DATA  # Whose effects are loaded.
        self._volume = 1.0
        self._duck = 0  # Ticks, of DUCK_TICKS.
        self._swell = 0.0
        self._loader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="audio")
        pygame.mixer.quit()  # pygame.init() opens it in another format.
        try:
            with _alsa_muffled():
                open_mixer()
        except pygame.error:
            self._on = False
            return
        self._on = True
        pygame.register_quit(self.close)
        pygame.mixer.set_num_channels(2 * MUSIC_CHANNELS + EFFECT_CHANNELS)
        channels = [Channel(number) for number in range(pygame.mixer.get_num_channels())]
        self._music = Music(channels[:MUSIC_CHANNELS], self._loader)
        self._ambience = Music(channels[MUSIC_CHANNELS : 2 * MUSIC_CHANNELS], self._loader)
        self._effects = Effects(channels[2 * MUSIC_CHANNELS :])
        self._loader.submit(hand_back_large_blocks)
        self._loader.submit(self._effects.load, folder / "effects")

    def update(self, world: World, events: Sequence[Event]) -> None:
        """Call once for each tick that is played."""
        if not self._on:
            return
        region = world.game.region_of(world.room.level)
        self._sound_events(world, events, region.footsteps)
        if world.music or world.level.joined:  # A side room may be in another region.
            self.music(world.music or region.music, world.game, region.ambience)
        if self._unseen is world and world.tally.seen:
            self._effects.play("medal_lost", Rank.WARNING)
        self._unseen = None if world.tally.seen or world.bosses else world
        hunters = [enemy for enemy in world.awake if enemy.alert and enemy.hostile and not enemy.is_dead]
        change = 1 / SWELL_TICKS if hunters else -1 / EBB_TICKS
        self._swell = min(1.0, max(0.0, self._swell + change))
        self._mix()
        if any(enemy.boss for enemy in hunters):
            self._music.play(_track(world.game, region.boss_music))
        elif self._asked and not self._swell:
            self._music.play(self._asked)

    def music(self, name: str, game: Game, ambience: str = "") -> None:
        """Cross-fade to a track and a loop, or carry on with those playing. The game's effects come too."""
        if self._on and game.folder != self._game_folder:
            self._game_folder = game.folder
            own = game.folder / SOUNDS.name / "effects" if game.folder != DATA else None
            self._loader.submit(self._effects.load_own, own)
        track = _track(game, name)
        if self._on and track != self._asked:
            self._asked = track
            self._swell = 0
            self._mix()
            self._music.play(track)
        if self._on:
            self._ambience.play(_ambience(game, ambience))

    def ui(self, name: str) -> None:
        """Play a menu sound (move, accept, back, error, pause) or a stinger (result, medal, death)."""
        self.effect(f"ui_{name}")

    def effect(self, name: str) -> None:
        """Play any effect, as a menu does."""
        if self._on:
            self._effects.play(name, Rank.MENU)

    def set_volumes(self, music: float, effects: float) -> None:
        """Both run from 0 to 1."""
        if self._on:
            self._volume = music
            self._effects.volume = effects
            self._mix()

    def duck(self, ducked: bool) -> None:
        """Call once a tick. Eases the music down, as while the game is paused, or back up."""
        if self._on:
            self._duck = min(DUCK_TICKS, max(0, self._duck + (1 if ducked else -1)))
            self._mix()

    def wait(self) -> None:
        """Return once everything asked for so far is loaded and playing."""
        if self._on:
            self._loader.submit(lambda: None).result()

    def close(self) -> None:
        """Stop the loader, then shut the device. `pygame.quit()` calls this too."""
        if self._on:
            self._on = False
            self._music.abandon()
            self._ambience.abandon()
            self._loader.shutdown(cancel_futures=True)
            pygame.mixer.quit()

    def _mix(self) -> None:
        left = 1 - (1 - DUCKED) * self._duck / DUCK_TICKS
        self._music.mix(self._volume * left, self._swell)
        self._ambience.mix(self._effects.volume * left, 0)

    def _sound_events(self, world: World, events: Sequence[Event], footsteps: str) -> None:
        """Copies of an effect in one tick would only be louder, so the nearest stands for them all."""
        from goblinwood.audio.cues import effects_for  # The title screen opens before events are imported.

        hero = world.hero
        started = set()
        silent = world.game.manifest.sounds.silent
        for event in sorted(events, key=lambda event: abs(event.x - hero.x) + abs(event.y - hero.y)):
            for name, cue in effects_for(event, footsteps, self._effects.variants, silent):
                if name not in started:
                    started.add(name)
                    left, right = place(event.x - hero.x, event.y - hero.y)
                    self._effects.play(name, cue.rank, left, right, event.id if cue.spoken else None)
