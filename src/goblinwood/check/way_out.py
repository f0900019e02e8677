"""Can the hero get to an exit? A saved game asks this while the player waits, so one way is enough."""

from heapq import heappop, heappush
from itertools import count

from goblinwood.check.boxes import around, distance, grown
from goblinwood.check.floors import Floor
from goblinwood.check.model import Model
from goblinwood.check.rig import TrialWorld
from goblinwood.check.rules import Act, Rules, State, Step
from goblinwood.check.search import search_of
from goblinwood.engine.units import TILE
from goblinwood.world import World

MOST_TRIED = 5_000  # Situations, before the full search takes over.
AT_HAND = 3 * TILE  # A lever or a key that is further from his floor is left to the full search.


def has_way_out(world: World) -> bool:
    """From where a world starts, to an exit that is open or not. The world itself is left as it is."""
    model = Model(TrialWorld(world.level, world.game, world.start))
    if not (model.start and model.exits):
        return False
    if _heads_for_exit(model, model.start):
        return True
    search = search_of(model)
    return any(search.rules.is_at_exit(each.floor, each.state) for each in search.reached)


def _heads_for_exit(model: Model, start: Floor) -> bool:
    """Goes on from the floor that is nearest to an exit, and stops at the first way that it finds."""
    rules = Rules(model, {number for number, each in enumerate(model.mechanisms) if each.is_too_complex})
    order, seen = count(), set[tuple[Floor, State]]()
    waiting = [(0, next(order), Step(Act.MOVE, start, rules.first(start)))]
    while waiting and len(seen) < MOST_TRIED:
        *_, step = heappop(waiting)
        if (step.floor, step.state) in seen or not rules.is_real(step):
            continue
        seen.add((step.floor, step.state))
        if rules.is_at_exit(step.floor, step.state):
            return True
        close = model.handles_within(grown(around(step.floor.spots), AT_HAND, AT_HAND, AT_HAND))
        for onward in rules.steps(step.floor, step.state, close):
            if (onward.floor, onward.state) not in seen:
                far = min(distance(onward.floor.spots[0], way_out.box) for way_out in model.exits)
                heappush(waiting, (far, -next(order), onward))
    return False
