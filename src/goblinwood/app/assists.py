"""Gives the hero the help that the player has chosen in the options."""

from dataclasses import replace

from goblinwood.actors.progress import MOST_HEARTS
from goblinwood.app.saves.results import heart_pieces
from goblinwood.app.saves.settings import Settings
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.world import Start, World


def equipped(level: Level, game: Game, start: Start, settings: Settings, pieces_elsewhere: int = 0) -> Start:
    """`start`, with the hearts that the hero has earned and the player's assists."""
    earned = pieces_elsewhere + sum(piece in start.taken for piece in heart_pieces(level, game))
    return replace(
        start, hearts=min(earned + settings.extra_hearts, MOST_HEARTS), no_damage=settings.no_damage
    )


def assist(hearts_gained: int, no_damage: bool, world: World) -> None:
    """In the middle of an attempt."""
    hero = world.hero
    was = hero.max_hp
    hero.hearts = max(0, min(hero.hearts + hearts_gained, MOST_HEARTS))
    hero.hp = min(hero.hp + max(0, hero.max_hp - was), hero.max_hp)
    hero.no_damage = no_damage
