"""Plays an input file back, and notices when the run stops matching what was recorded."""

import itertools
from pathlib import Path

from goblinwood.content import releases
from goblinwood.content.game import Game, shipped
from goblinwood.runs.checksum import checksum
from goblinwood.runs.recording import Recording
from goblinwood.version import VERSION
from goblinwood.world import World


def as_recorded(script: Recording, path: Path, game: Game) -> tuple[Path, Game]:
    """The map and the game to replay with: a past release's own, where the recording's hashes are theirs."""
    if game is not shipped() or script.release not in releases.past_releases():
        return path, game
    past = releases.release(script.release)
    # If the hash is neither's, the user's own monsters have changed since. The old shipped ones are best.
    if script.stats_hash and script.stats_hash not in {game.catalog.stats_hash()} - {
        past.catalog.stats_hash()
    }:
        game = past
    kept = releases.old_map(script.release, path) if script.map_hash else None
    return kept if kept and game.load(kept).digest == script.map_hash else path, game


class Replay:
    def __init__(self, script: Recording, world: World) -> None:
        self._script = script
        self._world = world
        self._held = itertools.chain.from_iterable(
            itertools.repeat(held, ticks) for ticks, held in script.runs
        )
        self._matched = 0  # The last tick that is known to be as recorded.
        self._parted = False

    def buttons(self) -> int:
        return next(self._held, 0)

    def verify(self) -> str | None:
        """Call after each tick. Says, once, where the replay parted from the recording and why."""
        world, checksums = self._world, self._script.checksums
        if self._parted:
            return None
        if world.tick in checksums and checksums[world.tick] == checksum(world):
            self._matched = world.tick
            return None
        if world.tick in checksums or (world.outcome and world.tick < max(checksums, default=0)):
            self._parted = True
            since = f"it last matched at tick {self._matched}" if self._matched else "its first check"
            return f"The replay parted from the recording by tick {world.tick} ({since}). {self._cause()}"
        return None

    def _cause(self) -> str:
        script, level = self._script, self._world.level
        causes = []
        if script.map_hash and script.map_hash != level.digest:
            causes.append(f"{level.path.name} has changed since, or is not the map that was played")
        if script.stats_hash and script.stats_hash != self._world.game.catalog.stats_hash():
            causes.append("the monsters' stats have changed since")
        if script.seed != self._world.seed:
            causes.append(f"it was recorded with seed {script.seed}, not {self._world.seed}")
        if script.stats_hash and script.release != VERSION:
            age = "an older release" if script.release in releases.past_releases() else "another release"
            causes.append(f"{age} made it ({script.release[:20]}), and a rule has been corrected since")
        if not causes:
            causes.append(
                "the file was edited, or the game's code has changed; map, stats and seed are the same"
            )
        return f"Likely cause: {'; '.join(causes)}."
