"""Soak the world: random buttons and the bot, on every shipped map and on generated ones."""

import argparse
import gc
import sys
from collections import Counter

from goblinwood.bot.hero_graph import answers_for
from goblinwood.bot.stealth.flights import known_for

from .runs import generated_level, shipped_levels, soak
from .watch import Fault

TICKS_AN_HOUR = 60 * 60 * 60
LONGEST_RUN = 180  # Seconds.
MOST_GROWTH = 1.05  # Of the memory blocks in use, from the first round of the maps to any later one.


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--hours", type=float, default=10, help="of game time (default 10)")
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--geared", action="store_true", help="give him every move, and three random charms")
    options = parser.parse_args()
    shipped, totals, seed, blocks = shipped_levels(), Counter[str](), options.seed, []
    while totals["ticks"] < options.hours * TICKS_AN_HOUR:
        for level in shipped:
            for by_bot in (True, False):
                seed += 1
                for each in (level, generated_level(seed)):
                    try:
                        totals += soak(each, seed, LONGEST_RUN, by_bot, options.geared)
                    except Fault as fault:
                        totals["faults"] += 1
                        print("bot" if by_bot else "random", fault, flush=True)
        for cache in (answers_for, known_for):  # The bot's. They fill slowly, up to a fixed size.
            cache.cache_clear()
        gc.collect()
        blocks.append(sys.getallocatedblocks())
        print(f"{totals['ticks'] / TICKS_AN_HOUR:.1f} game hours, {blocks[-1]} blocks", file=sys.stderr)
    growth = max(blocks) / blocks[0]
    print({"faults": 0} | dict(sorted(totals.items())), f"memory x{growth:.3f}")
    return int(bool(totals["faults"]) or growth > MOST_GROWTH)


sys.exit(main())
