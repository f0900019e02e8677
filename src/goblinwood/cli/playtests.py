"""`--playtest N`, for both `check` and `render`."""

from goblinwood.app import crash
from goblinwood.bot import Bot
from goblinwood.check.playtest import Run, follow
from goblinwood.cli.common import tell
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Attempt, Plan


def play(level: Level, game: Game, seeds: int) -> list[Run]:
    runs = []
    attempt = None
    with crash.reported(lambda: attempt):
        for seed in range(seeds):
            tell(f"playtesting {level.path}: run {seed + 1} of {seeds}")
            attempt = Attempt(level, Plan(seed, bot=Bot, game=game))
            runs.append(follow(attempt))
    return runs
