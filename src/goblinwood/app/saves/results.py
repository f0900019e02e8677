"""How a level went."""

from __future__ import annotations

from dataclasses import astuple, dataclass, replace
from typing import TYPE_CHECKING

from goblinwood.content.game import Game

if TYPE_CHECKING:
    from goblinwood.level.model import Level
    from goblinwood.world import World


def heart_pieces(level: Level, game: Game) -> list[int]:
    from goblinwood.actors.prop import Role  # The title screen reads results before any prop is loaded.

    return [placement.id for placement in game.catalog.placed(level, Role.HEART)]


@dataclass(frozen=True)
class Result:
    ticks: int = 0
    coins: int = 0
    all_coins: int = 0
    secrets: int = 0
    all_secrets: int = 0
    heart_pieces: int = 0
    all_heart_pieces: int = 0
    unseen: bool = False
    boss: bool = False  # Nobody gets past one unseen, so its level offers no medal.

    def __post_init__(self) -> None:
        if min(astuple(self)) < 0:
            raise ValueError("a result has a count below zero")

    @classmethod
    def of(cls, world: World) -> Result:
        tally = world.tally
        finds = tally.coins, tally.coins_total, tally.secrets, tally.secrets_total
        pieces = len(tally.heart_pieces), len(heart_pieces(world.level, world.game))
        boss = any(
            getattr(world.game.catalog.classes[at.kind], "boss", False) for at in world.level.placements
        )
        return cls(tally.ticks, *finds, *pieces, unseen=not tally.seen, boss=boss)

    def best_with(self, earlier: Result | None) -> Result:
        """Each record stands by itself: a quick run does not lose the coins of a careful one."""
        if not earlier:
            return self
        return replace(
            self,
            ticks=min(self.ticks, earlier.ticks),
            coins=max(self.coins, earlier.coins),
            secrets=max(self.secrets, earlier.secrets),
            heart_pieces=max(self.heart_pieces, earlier.heart_pieces),
            unseen=self.unseen or earlier.unseen,
        )
