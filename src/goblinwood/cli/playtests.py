"""`--playtest N`, for both `check` and `render`."""

from goblinwood.app import crash
from goblinwood.check.playtest import Playtest, Run
from goblinwood.cli.common import tell
from goblinwood.content.game import Game
from goblinwood.level.model import Level


def play(level: Level, game: Game, seeds: int, style: str) -> list[Run]:
    playtest, runs = Playtest(level, game, style), []
    with crash.reported(lambda: playtest.attempt):
        for seed in range(seeds):
            tell(f"playtesting {level.path}: run {seed + 1} of {seeds} ({style})")
            runs.append(playtest.run(seed))
    return runs
