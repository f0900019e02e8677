"""`--playtest N`: the bot plays a map on N seeds, and this tells how it fared."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did, Died, Event, WasHit
from goblinwood.bot import STYLES, Bot
from goblinwood.check.obstacles import what_stops
from goblinwood.check.wording import Wording
from goblinwood.content.game import Game
from goblinwood.engine.units import TICKS_PER_SECOND, TILE
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.world import Start, World

MOST_TICKS = 15 * 60 * TICKS_PER_SECOND
ROUTE_TICKS = 4  # Between the points of a route.
ENGAGED_WITHIN = 7 * TILE  # Standing this near an alert enemy is fighting, not waiting.
RETRY_SEEDS = 1000  # Each retry adds this to the seed.
_ENDINGS = {
    "seen": "was seen",
    "exit": "finished",
    "dead": "died",
    "stuck": "got stuck",
    "timeout": "ran out of time",
}


@dataclass
class Run:
    seed: int
    outcome: str = "timeout"  # Or exit, dead, stuck; or seen, if it was to stop at that.
    ticks: int = 0
    cell: tuple[int, int] = (0, 0)  # Where it ended, as Tiled counts. With no way on, the nearest it got.
    room: str = ""  # The file that the cell is in, if the level has side rooms.
    cause: str = ""  # What killed it, or why it was stuck.
    damage: Counter[str] = field(default_factory=Counter)  # By source.
    route: list[tuple[int, int]] = field(default_factory=list)  # Of the feet, in pixels.
    seen: bool = False  # An enemy noticed the hero.
    sighting: str = ""  # Who first did, where and why.
    waiting: int = 0  # Ticks of standing still or riding a lift, with no enemy to deal with.
    earlier: "list[Run]" = field(default_factory=list)  # The attempts that died before this one.

    @property
    def deaths(self) -> int:
        return len(self.earlier) + (self.outcome == "dead")

    @property
    def unseen(self) -> bool:
        return self.outcome == "exit" and not self.seen


class Playtest:
    """One style on one map."""

    def __init__(
        self, level: Level, game: Game, style: str, *, until_seen: bool = False, start: Start | None = None
    ) -> None:
        self._start = start or game.start_of(level)
        self.attempt: Attempt | None = None  # The latest.
        self._level, self._game, self._style, self._until_seen = level, game, style, until_seen

    def run(self, seed: int) -> Run:
        """A style with lives left retries from its checkpoint. Time and damage add up over the attempts."""
        bot, start, earlier = partial(Bot, style=self._style), self._start, list[Run]()
        while True:
            plan = Plan(seed + RETRY_SEEDS * len(earlier), start, bot=bot, game=self._game)
            self.attempt = Attempt(self._level, plan)
            run = follow(self.attempt, self._until_seen)
            if run.outcome != "dead" or len(earlier) + 1 >= STYLES[self._style].lives:
                break
            earlier.append(run)
            start = self.attempt.world.resume
        run.seed, run.earlier = seed, earlier
        if run.outcome == "stuck" and (obstacle := what_stops(self.attempt.world)):
            run.cause = f"there is no way to the exit: {obstacle.text}"
            run.cell, run.room = Wording(self._level).in_tiled(obstacle.spot)
        for life in earlier:
            run.ticks += life.ticks
            run.waiting += life.waiting
            run.damage += life.damage
        return run


def follow(attempt: Attempt, until_seen: bool = False) -> Run:
    """Run the bot's attempt to its end, noting where it goes and what hurts it."""
    world, hero, level = attempt.world, attempt.world.hero, attempt.world.level
    run = Run(attempt.plan.seed, route=[(hero.x, hero.y)])
    while not attempt.over and world.tick < MOST_TICKS and not (until_seen and world.tally.seen):
        events = attempt.step()
        run.waiting += _is_waiting(world)
        if world.tick % ROUTE_TICKS == 0:
            run.route.append((hero.x, hero.y))
        for event in events:
            if event.source is hero and isinstance(event, WasHit):
                run.damage[event.cause] += round(event.damage)
            elif event.source is hero and isinstance(event, Died):
                run.cause = event.cause
            elif event.did is Did.NOTICE and not run.sighting:
                run.sighting = _sighting(world, event)
    feet = hero.x, min(hero.y, level.pixel_size[1])
    run.route.append(feet)
    run.ticks, run.seen = world.tick, world.tally.seen
    run.cell, run.room = Wording(level).in_tiled(feet)
    if world.outcome:
        run.outcome = world.outcome
    elif attempt.stuck:
        run.outcome, run.cause = "stuck", attempt.stuck
    elif until_seen and run.seen:
        run.outcome = "seen"
    return run


def _sighting(world: World, notice: Event) -> str:
    """Empty if being seen by that enemy is free."""
    enemy, hero = notice.source, world.hero
    if not isinstance(enemy, Enemy) or not enemy.hostile:
        return ""
    moves = (each.old if each.tick == world.tick else each.new for each in reversed(enemy.history))
    words = Wording(world.level)
    return (
        f"the {enemy.kind} at {words.place((enemy.x, enemy.y))} ({next(moves, enemy.state)}) "
        f"{notice.note}; the hero was at {words.place((hero.x, hero.y))} ({hero.state})"
    )


def as_json(runs: Sequence[Run]) -> dict[str, object]:
    seconds = _finishing_seconds(runs)
    return {
        "runs": len(runs),
        "finished": len(seconds),
        "median_seconds": round(statistics.median(seconds), 1) if seconds else None,
        "unseen": sum(run.unseen for run in runs),
        "deaths": [run.deaths for run in runs],
        "median_deaths": median_deaths(runs),
        "damage": _damage_per_run(runs),
        "failures": [
            {
                "seed": run.seed,
                "outcome": run.outcome,
                "tick": run.ticks,
                "cell": run.cell,
                **({"room": run.room} if run.room else {}),
                "cause": run.cause,
            }
            for run in runs
            if run.outcome != "exit"
        ],
    }


def as_text(runs: Sequence[Run]) -> str:
    seconds = _finishing_seconds(runs)
    lines = [f"the bot finished {len(seconds)} of {len(runs)} runs"]
    if seconds:
        lines.append(
            f"time: {statistics.median(seconds):.1f} s (from {min(seconds):.1f} to {max(seconds):.1f})"
        )
    damage = ", ".join(f"{source} {amount:g}" for source, amount in _damage_per_run(runs).items())
    lines.append(f"damage in an average run: {damage or 'none'}")
    lines.append(f"unseen: {sum(run.unseen for run in runs)} of {len(runs)} runs")
    if any(run.earlier for run in runs):
        lines.append(
            f"deaths: a median of {median_deaths(runs):g}, and at most {max(r.deaths for r in runs)}"
        )
    alike = defaultdict(list)
    for run in (run for run in runs if run.outcome != "exit"):
        alike[run.outcome, run.cell, run.room, run.cause].append(run)
    for same in alike.values():
        seeds = ", ".join(str(run.seed) for run in same)
        lines.append(
            f"seeds {seeds}: {ending(same[0], timed=False)}"
            if same[1:]
            else f"seed {seeds}: {ending(same[0])}"
        )
    return "\n  ".join(lines)


def place(run: Run) -> str:
    return f"cell {run.cell} of {run.room}" if run.room else f"cell {run.cell}"


def ending(run: Run, *, timed: bool = True) -> str:
    text = f"{_ENDINGS[run.outcome]} at {place(run)}"
    text += f" after {run.ticks / TICKS_PER_SECOND:.1f} s" * timed
    return f"{text}: {run.cause}" if run.cause else text


def median_deaths(runs: Sequence[Run]) -> float:
    return statistics.median(run.deaths for run in runs)


def _is_waiting(world: World) -> bool:
    hero, body = world.hero, world.hero.body
    is_still = not body.vx or (body.deck and not body.deck.resting)
    if world.frozen or not (is_still and body.grounded) or hero.state not in ("idle", "run", "crouch"):
        return False
    return not any(
        enemy.alert and enemy.hostile and max(abs(enemy.x - hero.x), abs(enemy.y - hero.y)) <= ENGAGED_WITHIN
        for enemy in world.awake
    )


def _finishing_seconds(runs: Sequence[Run]) -> list[float]:
    return [run.ticks / TICKS_PER_SECOND for run in runs if run.outcome == "exit"]


def _damage_per_run(runs: Sequence[Run]) -> dict[str, float]:
    total = sum((run.damage for run in runs), Counter[str]())
    return {source: round(amount / len(runs), 1) for source, amount in total.most_common()}
