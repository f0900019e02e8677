"""How many charms a player can buy before the last level: `python -m tools.coins`.

The `fight` bot plays each level on the main way once for each seed, and three players are worked out:

- One who hurries has what the bot picks up.
- An ordinary one also has each coin and chest that comes into plain view near the bot's way: within NEAR
  tiles of the hero's middle, with no ground between them, and not in a Secret. He replays nothing.
- One who finds everything has every coin, those of the side levels too.

The ordinary player is a rule, and no person. Nobody walks to the coins that it adds, so it may count one that
is out of reach. It leaves out the ways that the bot does not take.
"""

import argparse
import math
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from goblinwood.actors.prop import Prop, Role
from goblinwood.bot import Bot
from goblinwood.check.playtest import MOST_TICKS
from goblinwood.cli.common import runs as whole_number
from goblinwood.content.game import Game, shipped
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE
from goblinwood.files import UserError
from goblinwood.level.model import Level
from goblinwood.props.pickups import Chest, Coin
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.world import World

NEAR = 5  # Tiles.
OTHER_NEARS = (3, 8)  # These show how much the answer depends on NEAR.
FURTHEST = 15  # Tiles: half a screen.
LOOK_TICKS = 4  # Between two looks around.


@dataclass
class Find:
    coins: int
    tiles: float = math.inf  # The least distance from which it was in plain view.


class Lookout:
    """Notes how near the hero comes to each coin and chest."""

    def __init__(self, world: World) -> None:
        self._world = world
        secrets = [prop.box for prop in world.props if Role.SECRET in prop.role]
        self._finds: dict[Prop, Find] = {
            prop: Find(prop.coins if isinstance(prop, Chest) else 1)
            for prop in world.props
            if isinstance(prop, Coin | Chest) and not any(overlap(prop.box, box) for box in secrets)
        }

    def look(self) -> None:
        x, y = self._world.hero.centre
        for prop, find in self._finds.items():
            left, top, right, bottom = prop.box
            middle = (left + right) // 2, (top + bottom) // 2
            tiles = math.dist((x, y), middle) / TILE
            if tiles < min(find.tiles, FURTHEST) and self._world.grid.is_clear(x, y, *middle):
                find.tiles = tiles

    def coins_within(self, tiles: float) -> int:
        """Those that he has taken, and those that he has seen from so near."""
        tally = self._world.tally
        passed = (find for prop, find in self._finds.items() if prop.id not in tally.taken)
        return tally.coins + sum(find.coins for find in passed if find.tiles <= tiles)


def play(level: Level, game: Game, seed: int) -> Lookout:
    attempt = Attempt(level, Plan(seed, bot=Bot, game=game))
    world, lookout = attempt.world, Lookout(attempt.world)
    while not attempt.over and world.tick < MOST_TICKS:
        attempt.step()
        if world.tick % LOOK_TICKS == 0:
            lookout.look()
    if world.outcome != "exit":
        raise UserError(f"{level.path.name}: the bot did not finish with seed {seed}.")
    return lookout


def bought(coins: int, prices: Iterable[int]) -> int:
    """How many he gets if he goes through the prices in order, and buys each that he can still pay for."""
    count = 0
    for price in prices:
        if price <= coins:
            coins, count = coins - price, count + 1
    return count


def span(numbers: Sequence[int]) -> str:
    low, high = min(numbers), max(numbers)
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.coins", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--seeds", type=whole_number, default=3, metavar="N", help="default: 3")
    seeds, game = range(parser.parse_args(argv).seeds), shipped()
    players = {"Hurries": 0, "Ordinary": NEAR} | {f"Ordinary, at {n} tiles": n for n in OTHER_NEARS}
    purses, everything = {name: [0 for _ in seeds] for name in players}, 0
    for path in (path for path in game.levels if path != game.main_way[-1]):
        level = game.load(path)
        everything += (total := World(level, game=game).tally.coins_total)
        for seed in seeds if path in game.main_way else ():
            lookout = play(level, game, seed)
            for name, tiles in players.items():
                purses[name][seed] += lookout.coins_within(tiles)
            taken, seen = lookout.coins_within(0), lookout.coins_within(NEAR)
            print(f"{path.stem}, seed {seed}: hurries {taken}, ordinary {seen}, of {total}", file=sys.stderr)
    prices = sorted(charm.price for charm in game.manifest.charms.values())
    print(f"The {len(prices)} charms cost {sum(prices):,} coins.\n")
    print("| Player | Coins | Charms, cheapest first | Charms, dearest first |\n|---|---|---|---|")
    for name, coins in (purses | {"Finds everything": [everything]}).items():
        counts = (span([bought(each, order) for each in coins]) for order in (prices, prices[::-1]))
        print(f"| {name} | {span(coins)} | {' | '.join(counts)} |")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
