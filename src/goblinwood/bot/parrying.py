"""Whether a parry is the best answer to what is coming, and when to press it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from goblinwood.actors.events import Did
from goblinwood.actors.hero.buttons import PARRY
from goblinwood.bot.eyes import Danger, Eyes
from goblinwood.bot.moves import toward
from goblinwood.bot.reflexes import ALARM
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import sign
from goblinwood.world import World

# Ticks before the blow at which he presses. Any sooner, and a held wind-up would look like one let go.
EARLY = (1, 4)
LUNGE_EARLY = 3  # When a lunge arrives is a guess, so he leaves room on both sides.
ROOTED = 16  # Ticks after the blow in which he could not get away from a second one.
TOGETHER = 3  # Ticks. One parry turns two blows that are this close, if they come from one side.
LUNGE_SPEED, LUNGE_REACH = 4.5, 26  # His guess at any lunge: pixels a tick, and pixels ahead of its owner.
MOST_MISSES = 2  # In a row, against one attack. From then on he dodges it.
TURNS_IN = 10  # Ticks that he may need to finish a cut, and turn round.


class Parrying:
    def __init__(self, world: World, eyes: Eyes, rng: Random) -> None:
        self._world, self._eyes, self._rng = world, eyes, rng
        self._early = rng.randint(*EARLY)
        self._tried: Danger | None = None  # What the parry under way is for.
        self._misses: Counter[str] = Counter()  # By attack.

    def take_stock(self) -> None:
        """Once a tick: see how the parry under way has turned out."""
        hero, tried = self._world.hero, self._tried
        if tried is None:
            return
        happened = [event.did for event in self._world.events if event.source is hero]
        if Did.PARRY in happened:
            self._eyes.dismiss(tried.id)
            self._misses[tried.attack], self._tried = 0, None
        elif Did.HIT in happened:
            self._misses[tried.attack] += 1
            self._tried = None
        elif hero.state not in ("parry", "attack"):  # A cut may have to finish first.
            self._tried = None

    def answer(self) -> int | None:
        """This tick's buttons, to wait for a blow or to parry it. None if he had better dodge."""
        hero, now = self._world.hero, self._world.time
        coming = _arrivals(
            self._eyes.dangers, hero.body.box, max(now, hero.unhurtable_until - 1), now + ALARM
        )
        if not coming or not hero.body.grounded or hero.motor.dashing:
            return None
        time, first = coming[0]
        if (time > now + ALARM + 2 and not first.lunges) or (way := self._way_to_face(first)) is None:
            return None
        for later, other in coming[1:]:
            is_turned_too = later - time <= TOGETHER and self._way_to_face(other) == way
            if later - time <= ROOTED and not is_turned_too:
                return None
        is_under_way = first.start < now and not (first.vx or first.lunges)
        if is_under_way or (way != hero.facing and hero.state == "attack" and time - now < TURNS_IN):
            return None
        turn = toward(way) if way != hero.facing else 0
        if time - now > (LUNGE_EARLY if first.lunges else self._early):
            return turn
        self._tried, self._early = first, self._rng.randint(*EARLY)
        return turn | PARRY

    def _way_to_face(self, danger: Danger) -> int | None:
        if danger.parried_from is None or self._misses[danger.attack] >= MOST_MISSES:
            return None
        return sign(danger.parried_from - self._world.hero.x) or self._world.hero.facing


def _arrivals(dangers: Sequence[Danger], box: Box, after: int, soon: int) -> list[tuple[int, Danger]]:
    """When each danger would meet him if he stood still, soonest first."""
    found = []
    for danger in dangers:
        start = danger.start
        if danger.lunges and danger.parried_from is not None:
            gap = abs(danger.parried_from - (box[0] + box[2]) // 2)
            start += max(0, round((gap - LUNGE_REACH) / LUNGE_SPEED))
        times = range(max(after + 1, start), min(soon + ROOTED, danger.end) + 1)
        if time := next((t for t in times if (at := danger.at(t)) and overlap(at, box)), None):
            found.append((time, danger))
    return sorted(found, key=lambda arrival: arrival[0])
