"""From a command's arguments to what it plays."""

import argparse
from functools import partial
from pathlib import Path

from goblinwood.cli.common import Progress, game_for, tell
from goblinwood.content.game import Game, resolve
from goblinwood.level.model import Level
from goblinwood.runs import recording
from goblinwood.runs.attempt import Driver, Plan
from goblinwood.runs.replay import as_recorded
from goblinwood.world import World


def plan_for(arguments: argparse.Namespace) -> tuple[Path, Plan]:
    """The map to load, and how to play it."""
    path = resolve(arguments.map)
    game = game_for(path, arguments.trust)
    if not arguments.input:
        bot = partial(_bot, style=arguments.style) if arguments.bot else None
        return path, Plan(arguments.seed or 0, bot=bot, game=game)
    script = recording.read(arguments.input)
    path, game = as_recorded(script, path, game)
    return path, Plan(
        script.seed if arguments.seed is None else arguments.seed, script.start, script, game=game
    )


def load(path: Path, game: Game) -> Level:
    level = game.load(path, progress=Progress(f"loading {path}"))
    for warning in level.warnings:
        tell(str(warning))
    return level


def _bot(world: World, seed: int, style: str) -> Driver:
    from goblinwood.bot import Bot  # A person's game starts sooner without it.

    return Bot(world, seed, style)
