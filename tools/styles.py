"""How each of the bot's styles fares on each level: `python -m tools.styles [LEVEL...]`.

Prints a Markdown table. A cell that misses its target is in bold, with a cross. The targets are for 20 seeds,
and are scaled for any other number.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from goblinwood.actors.progress import MOVES
from goblinwood.bot import STYLES
from goblinwood.check.playtest import Playtest, Run, ending, median_deaths, place
from goblinwood.cli.common import runs as whole_number
from goblinwood.content.game import game_of, resolve, shipped
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.files import UserError
from goblinwood.world import World

LAZY = ("mash", "pogo", "dash")
GENTLE_LEVELS = 2  # The first levels, which any style may finish.
# Shares of the runs.
RUN_FINISHES, LAZY_FINISHES, LAZY_BEATS_BOSS = 1 / 3, 1 / 2, 2 / 20  # At most.
FIGHT_FINISHES, SNEAK_UNSEEN = 15 / 20, 8 / 20  # At least.
NOVICE_DEATHS, NOVICE_BOSS_DEATHS = (0, 3), (1, 5)  # The least and the most, as a median.
MOST_WAITING = 1 / 5  # Of the time that `fight` takes.


@dataclass
class Row:
    name: str
    number: int | None  # In the shipped campaign.
    has_boss: bool
    runs: dict[str, list[Run]]  # By style.

    @property
    def is_gentle(self) -> bool:
        return self.number is not None and self.number <= GENTLE_LEVELS


def measure(path: Path, styles: Sequence[str], seeds: int, geared: bool = False) -> Row:
    """One process plays all of a level's runs, because they share the leaps that the bot has rehearsed."""
    began, game = time.process_time(), game_of(path)
    level = game.load(path)
    start = game.start_of(level)
    if geared:
        start = replace(start, moves=MOVES, charms=tuple(game.manifest.charms))
    runs = {
        style: [
            Playtest(level, game, style, until_seen=style == "sneak", start=start).run(seed)
            for seed in range(seeds)
        ]
        for style in styles
    }
    prefix = path.stem.partition("-")[0]  # A copy of a campaign level keeps its targets.
    print(f"{path.stem}: {time.process_time() - began:.1f} s of CPU", file=sys.stderr)
    return Row(
        path.stem, int(prefix) if prefix.isdecimal() else None, bool(World(level, game=game).bosses), runs
    )


def finished(runs: Sequence[Run]) -> int:
    return sum(run.outcome == "exit" for run in runs)


def meets_target(row: Row, style: str) -> bool:
    runs = row.runs[style]
    share = finished(runs) / len(runs)
    if style == "fight":
        return share >= FIGHT_FINISHES
    if style == "novice":
        least, most = NOVICE_BOSS_DEATHS if row.has_boss else (0, 0) if row.number == 1 else NOVICE_DEATHS
        return least <= median_deaths(runs) <= most and (share == 1 or row.has_boss)
    if style == "sneak":
        return row.has_boss or sum(run.unseen for run in runs) / len(runs) >= SNEAK_UNSEEN
    if row.has_boss:
        return style not in LAZY or share <= LAZY_BEATS_BOSS
    return row.is_gentle or share <= (RUN_FINISHES if style == "run" else LAZY_FINISHES)


def marked(text: str, is_met: bool) -> str:
    return text if is_met else f"**{text}** ✗"


def cells(row: Row) -> Iterator[str]:
    yield row.name
    for style, runs in row.runs.items():
        text = f"{finished(runs)}/{len(runs)}"
        if style == "sneak":
            text = f"{sum(run.unseen for run in runs)}/{len(runs)} unseen"
        elif style == "novice":
            text += f", {median_deaths(runs):g} deaths"
        if stuck := sum(run.outcome in ("stuck", "timeout") for run in runs):
            text += f" ({stuck} stuck)"
        yield marked(text, meets_target(row, style))
    if won := [run for run in row.runs.get("fight", ()) if run.outcome == "exit"]:
        waiting = statistics.median(run.waiting / run.ticks for run in won)
        yield f"{statistics.median(run.ticks for run in won) / TICKS_PER_SECOND:.0f} s"
        yield marked(f"{waiting:.0%}", waiting < MOST_WAITING)
    elif "fight" in row.runs:
        yield from ("", "")


def totals(rows: Sequence[Row]) -> Iterator[str]:
    """The targets of `run` and the lazy styles are for these sums. A marked cell shows where to look."""
    yield f"Ordinary levels from {GENTLE_LEVELS + 1} on"
    for style in rows[0].runs:
        runs = [run for row in rows for run in row.runs[style]]
        most = RUN_FINISHES if style == "run" else LAZY_FINISHES if style in LAZY else 1
        yield marked(f"{finished(runs)}/{len(runs)}", finished(runs) / len(runs) <= most)
    yield from ("", "") if "fight" in rows[0].runs else ()


def details(row: Row) -> Iterator[str]:
    for style, runs in row.runs.items():
        yield f"\n{row.name}, {style}:"
        for run in runs:
            damage = ", ".join(f"{source} {amount}" for source, amount in run.damage.most_common())
            seen = "unseen" if not run.seen else run.sighting if style == "sneak" else "seen"
            yield f"- seed {run.seed}: {ending(run)}; {seen}; damage: {damage or 'none'}"
            deaths = Counter((place(life), life.cause) for life in run.earlier)
            for (where, cause), count in deaths.items():
                yield f"  - died at {where}: {cause}" + (f" ({count} times)" if count > 1 else "")


def print_line(texts: Sequence[str]) -> None:
    print("| " + " | ".join(texts) + " |", flush=True)


def style_names(text: str) -> list[str]:
    names = list(dict.fromkeys(text.split(",")))
    if unknown := [name for name in names if name not in STYLES]:
        raise argparse.ArgumentTypeError(f"there is no style {unknown[0]!r}: choose from {', '.join(STYLES)}")
    return names


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.styles", description=__doc__)
    add = parser.add_argument
    add("levels", metavar="LEVEL", nargs="*", help="a level's number or a map's path; default: the campaign")
    add("--styles", type=style_names, default=list(STYLES), metavar="A,B", help="default: all")
    add("--seeds", type=whole_number, default=20, metavar="N", help="default: 20")
    add("--jobs", type=whole_number, default=1, metavar="N", help="levels to play at once; default: 1")
    add("--geared", action="store_true", help="give him every move, and every charm at once")
    add("--details", action="store_true", help="say where each run ended, why, and what did the damage")
    arguments = parser.parse_args(argv)
    paths = [resolve(name) for name in arguments.levels] or list(shipped().levels)
    heads = ["Level", *(f"`{style}`" for style in arguments.styles)]
    heads += ["`fight`: time", "`fight`: waiting"] if "fight" in arguments.styles else []
    print_line(heads)
    print_line(["---"] * len(heads))
    rows, play = [], partial(measure, styles=arguments.styles, seeds=arguments.seeds, geared=arguments.geared)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        each = pool.map if arguments.jobs > 1 else map
        for row in each(play, paths):
            rows.append(row)
            print_line(list(cells(row)))
    if len(ordinary := [row for row in rows if not (row.has_boss or row.is_gentle)]) > 1:
        print_line(list(totals(ordinary)))
    for row in rows if arguments.details else ():
        print(*details(row), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
