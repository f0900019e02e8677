"""Proves that a level can be finished whatever the player does, or says where and why it cannot.

Read in this order: `visits.py` (how he can arrive), `model.py` (what is followed), `rules.py` (what he can do
next), `search.py` (every situation), and then `reach.py` and `traps.py` (what is wrong). docs/check.md says
what is assumed.
"""

from collections.abc import Iterator
from typing import NamedTuple

from goblinwood.check.assumptions import Assumptions
from goblinwood.check.checkpoints import unsafe_checkpoints
from goblinwood.check.model import Model
from goblinwood.check.reach import Reach
from goblinwood.check.rig import TrialWorld
from goblinwood.check.search import search_of
from goblinwood.check.traps import MOST_TRAPS, Traps
from goblinwood.check.visits import Visit, untried_facts, visits_to
from goblinwood.check.wording import Finding, Wording
from goblinwood.content.game import Game
from goblinwood.engine.navigation.search import Spot
from goblinwood.level.load import Progress
from goblinwood.level.model import Level, Placement


class Proof(NamedTuple):
    findings: list[Finding]
    notes: list[str]
    traps: list[Spot]  # Where he can be left with no way to the exit.


def prove(level: Level, game: Game, floor_cells: int, progress: Progress | None = None) -> Proof:
    """`floor_cells` is only for telling how far it has got."""
    visits = visits_to(level, game)

    def reach_on(number: int, visit: Visit) -> Reach:
        model = Model(TrialWorld(level, game, visit.start))

        def report() -> None:
            if progress:
                progress((number + min(model.floors.explored / (floor_cells + 1), 0.99)) / len(visits))

        return Reach(search_of(model, report))

    reaches = [reach_on(number, visit) for number, visit in enumerate(visits)]
    got = {prop.id for reach in reaches for prop in reach.wanted if prop not in reach.missed}
    whole, told = Proof([], list(untried_facts(level, game)), []), set[object]()
    for visit, reach in zip(visits, reaches, strict=True):
        findings, notes, traps = _prove_visit(reach, got)
        fresh = [each for each in findings if _subject(each) not in told]
        told.update(map(_subject, fresh))
        whole.findings.extend(Finding(visit.when + text, about) for text, about in fresh)
        whole.notes.extend([visit.when + note for note in notes if note not in told])
        told.update(notes)
        whole.traps.extend(traps)
    return whole


def _subject(finding: Finding) -> object:
    return finding.about.id if isinstance(finding.about, Placement) else finding.about


def _prove_visit(reach: Reach, got: set[int]) -> Proof:
    """`got`: the ids of what he reaches on some visit. That is enough, for all but his only way out."""
    search, model = reach.search, reach.search.model
    exits = [prop for prop in model.exits if prop not in reach.missed]
    findings = list(reach.findings(got if exits else got - {prop.id for prop in model.exits}))
    traps = Traps(search, reach.lost_fights)
    findings += traps.findings()
    if not traps.hopeful and any(prop.id in got for prop in model.exits):
        findings += _moves_that_he_lacks(model)
    if exits and not traps.hopeful and not reach.lost_fights:
        bosses = " and ".join(map(Wording(model.level).name, exits[0].waits_for))
        text = f"the hero can get to it, but not after he has beaten {bosses}. Build a way back."
        findings.append(Finding(text, exits[0].placement))
    findings += unsafe_checkpoints(model, [prop for prop in model.checkpoints if prop not in reach.missed])
    notes = list(Assumptions(search, reach, {each.floor for each in traps.hopeful}).notes())
    if traps.left_out:
        notes.append(f"only the first {MOST_TRAPS} traps are listed, and there are {traps.left_out:,} more")
    return Proof(findings, notes, traps.spots)


def _moves_that_he_lacks(model: Model) -> Iterator[Finding]:
    """The first prop for each. They may be why he cannot finish."""
    useless = (prop for prop in reversed(model.world.props) if not prop.is_usable)
    for move, prop in {prop.needs_move: prop for prop in useless}.items():
        text = f"it needs the move {move}, which no earlier level gives. The way out must not depend on it."
        yield Finding(text, prop.placement)
