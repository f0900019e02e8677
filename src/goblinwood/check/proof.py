"""Proves that a level can be finished whatever the player does, or says where and why it cannot.

Read in this order: `model.py` (what is followed), `rules.py` (what he can do next), `search.py` (every
situation), and then `reach.py` and `traps.py` (what is wrong). docs/check.md says what is assumed.
"""

from typing import NamedTuple

from goblinwood.check.assumptions import Assumptions
from goblinwood.check.checkpoints import unsafe_checkpoints
from goblinwood.check.model import Model
from goblinwood.check.reach import Reach
from goblinwood.check.rig import TrialWorld
from goblinwood.check.search import search_of
from goblinwood.check.traps import MOST_TRAPS, Traps
from goblinwood.check.wording import Finding, Wording
from goblinwood.content.game import Game
from goblinwood.engine.navigation.search import Spot
from goblinwood.level.load import Progress
from goblinwood.level.model import Level


class Proof(NamedTuple):
    findings: list[Finding]
    notes: list[str]
    traps: list[Spot]  # Where he can be left with no way to the exit.


def prove(level: Level, game: Game, floor_cells: int, progress: Progress | None = None) -> Proof:
    """`floor_cells` is only for telling how far it has got."""
    model = Model(TrialWorld(level, game))

    def report() -> None:
        if progress:
            progress(min(model.floors.explored / (floor_cells + 1), 0.99))

    search = search_of(model, report)
    reach = Reach(search)
    findings = list(reach.findings())
    traps = Traps(search, reach.lost_fights)
    findings += traps.findings()
    exits = [prop for prop in model.exits if prop not in reach.missed]
    if exits and not traps.hopeful and not reach.lost_fights:
        bosses = " and ".join(map(Wording(level).name, exits[0].waits_for))
        text = f"the hero can get to it, but not after he has beaten {bosses}. Build a way back."
        findings.append(Finding(text, exits[0].placement))
    findings += unsafe_checkpoints(model, [prop for prop in model.checkpoints if prop not in reach.missed])
    notes = list(Assumptions(search, reach, {each.floor for each in traps.hopeful}).notes())
    if traps.left_out:
        notes.append(f"only the first {MOST_TRAPS} traps are listed, and there are {traps.left_out:,} more")
    return Proof(findings, notes, traps.spots)
