"""One watched run, by the bot in any of its styles or by random buttons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from traceback import format_exc

from goblinwood import Did
from goblinwood.actors.hero.buttons import ATTACK, DASH, DOWN, JUMP, LEFT, PARRY, RIGHT, THROW, UP
from goblinwood.actors.progress import MOVES
from goblinwood.bot import STYLES, Bot
from goblinwood.content.game import shipped
from goblinwood.engine.cells import SHADOW, cells_of
from goblinwood.engine.units import ticks
from goblinwood.files import MAPS
from goblinwood.level.model import Level
from goblinwood.world import World

from .terrain import generate
from .watch import Fault, Watch
from .ways import with_ways

PROPS = ("Coin", "Food", "Bush", "Crate", "Spring", "Crumble", "Door", "Lever", "Lift", "Checkpoint")
FOR_STEALTH = ("Torch", "Torch", "Torch", "Alarm", "Barracks", "Bush", "DroppedWeapon", "Sentry")
FOR_WAYS = ("Passage", "Passage", "Trigger", "Npc")
MOST_CHARMS = 3
ODDS = {JUMP: 0.4, ATTACK: 0.3, DASH: 0.1, THROW: 0.05, PARRY: 0.08, UP: 0.1, DOWN: 0.15}


def shipped_levels() -> list[Level]:
    return [shipped().load(path) for path in (*shipped().levels, *sorted(MAPS.glob("*.tmx")))]


def generated_level(seed: int) -> Level:
    rng = Random(seed)
    monsters = [kind.name for kind in shipped().kinds.values() if kind.role == "monster"]
    kinds = rng.choices(monsters, k=10) + rng.choices(PROPS, k=8)
    level = generate(seed, kinds=[*kinds, *FOR_STEALTH, *FOR_WAYS], cell=rng.choice((16, 16, 16, 8, 32)))
    columns, stripe = level.size[0], rng.randint(6, 30)  # Every third stripe is in shadow.
    shaded = (cell | SHADOW * (index % columns // stripe % 3 == 0) for index, cell in enumerate(level.cells))
    return with_ways(replace(level, cells=cells_of(shaded)), rng)


def random_buttons(seed: int) -> Iterator[int]:
    """Mostly rightward, with pauses long enough for enemies to search and go home."""
    rng = Random(seed)
    while True:
        buttons = rng.choice((RIGHT, RIGHT, LEFT, 0)) | sum(
            b for b, odds in ODDS.items() if rng.random() < odds
        )
        yield from [0] * ticks(15) if rng.random() < 0.01 else [buttons] * rng.randint(1, 30)


def soak(level: Level, seed: int, seconds: float, by_bot: bool, geared: bool = False) -> Counter[str]:
    """Raises Fault if a rule is broken. Random play starts at any checkpoint, and mostly cannot be hurt.

    A `geared` hero has every move, and some charms.
    """
    checkpoints = [0, *(placement.id for placement in level.placements if placement.kind == "Checkpoint")]
    start = shipped().start_of(level)
    if geared:
        charms = Random(seed).sample(sorted(shipped().manifest.charms), MOST_CHARMS)
        start = replace(start, moves=MOVES, charms=tuple(charms))
    if not by_bot:
        start = replace(start, checkpoint=Random(seed).choice(checkpoints), no_damage=seed % 4 > 0)
    world = World(level, seed, start)
    bot = Bot(world, seed, list(STYLES)[seed % len(STYLES)]) if by_bot else None
    watch, masher = Watch(world), random_buttons(seed)
    totals: Counter[str] = Counter(runs=1)
    while world.tick < ticks(seconds) and not world.outcome and not (bot and bot.stuck):
        try:
            events = world.step(bot.buttons() if bot else next(masher))
        except Exception as error:
            raise Fault(f"{level.path.name}, seed {seed}, tick {world.tick}: {format_exc()}") from error
        totals.update(f"state {event.note.partition(':')[0]}" for event in events if event.did is Did.STATE)
        watch.check()
    totals.update({"ticks": world.tick, "kills": world.tally.kills, world.outcome or "unfinished": 1})
    return totals
