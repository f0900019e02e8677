"""The bot's mind. Each tick, the first of these that applies: dodge, fight, get on with the errand."""

from random import Random

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did, Event
from goblinwood.actors.hero.buttons import ATTACK, DOWN, JUMP, UP
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.bot import errands, reflexes, sword
from goblinwood.bot.chart import Chart
from goblinwood.bot.errands import Errand
from goblinwood.bot.eyes import Eyes, Foe
from goblinwood.bot.legs import THOUGHT, Legs
from goblinwood.bot.moves import steer, toward
from goblinwood.bot.uses import STRUCK
from goblinwood.engine.grid import overlap
from goblinwood.engine.navigation.search import Search
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

GIVES_UP_AFTER = ticks(40)  # With no new ground covered, no blow landed and nothing opened.
FRUITLESS_FIGHT = ticks(6)  # With no blow landed; then it leaves that foe alone for as long.
SECOND_THOUGHTS = ticks(1)  # A door may be about to open.
HESITATION = ticks(0.45)  # Like a person, it lets up to this long go by before a swing.
RETHINK_HUNT = ticks(0.5)
PROGRESS = (Did.PULL, Did.OPEN, Did.BREAK, Did.PICK_UP)
RETHINK_ON = (Did.PULL, Did.PICK_UP, Did.DIE, Did.RESCUE, Did.OPEN, Did.SHUT, Did.CHECKPOINT)


class Bot:
    """Call `buttons` once before each step of the world. It reads the world, and never changes it."""

    def __init__(self, world: World, seed: int = 0) -> None:
        self.stuck: str | None = None  # Why it has given up.
        self._world = world
        self._rng = Random(seed)
        self._eyes = Eyes(world, self._rng)
        self._swing_at: int | None = None
        self._chart = Chart(world)
        self._legs = Legs(world, self._chart)
        self._errand: Errand | None = None
        self._wanted_opener = False  # The errand is to work something that opens a way.
        self._choosing: Search[Errand | None] | None = None
        self._chosen_at = self._progress_at = self._fight_since = 0
        self._left_alone: dict[int, int] = {}  # Foes' ids, and until when.
        self._trodden: set[tuple[int, int]] = set()

    def buttons(self) -> int:
        world, script = self._world, self._legs.script
        self._take_stock()
        if world.outcome or self.stuck:
            return 0
        if world.frozen:
            return world.hero.motor.held
        self._eyes.look()
        if world.hero.state == "hurt" or world.hero.knock:
            script.clear()
            return 0
        if script:
            return script.popleft() | self._strike_in_passing()

        foe = sword.pick(
            world.hero, [f for f in self._eyes.foes if self._left_alone.get(f.id, 0) < world.time]
        )
        if foe:
            wanted = self._fight(foe)
        else:
            self._fight_since, wanted = world.time, self._run_errand()
        if not script and not reflexes.is_safe(world, wanted, self._eyes.dangers):
            script.extend(reflexes.dodge(world, self._eyes.dangers, foe.x if foe else world.hero.x))
            return script.popleft()
        return wanted

    def _take_stock(self) -> None:
        world, hero = self._world, self._world.hero
        rethink = self._chart.follow_world()
        for event in world.events:
            struck = event.did is Did.HIT and event.id != hero.id
            if struck or event.did in PROGRESS:
                self._progress_at = self._fight_since = world.time
            if event.did is Did.HIT and not struck:
                self._legs.script.clear()
            rethink = rethink or _changes_plans(event)
        if (patch := (hero.x // (4 * TILE), hero.y // (4 * TILE))) not in self._trodden:
            self._trodden.add(patch)
            self._progress_at = world.time
            rethink = rethink or errands.is_hungry(world)
        target = self._errand and self._errand.target
        is_done = isinstance(target, Prop) and self._wanted_opener and not target.opens_way
        if rethink or is_done:
            self._errand = self._choosing = None
            self._legs.forget()
        if world.time - self._progress_at > GIVES_UP_AFTER and not self.stuck:
            aim = f"the {self._errand.target.kind}" if self._errand else "the exit"
            self.stuck = f"it got no nearer to {aim} in {GIVES_UP_AFTER // 60} s"

    def _fight(self, foe: Foe) -> int:
        world = self._world
        if world.time - self._fight_since > FRUITLESS_FIGHT:
            self._left_alone[foe.id], self._fight_since = world.time + FRUITLESS_FIGHT, world.time
        first, *rest = sword.duel(world, foe)
        self._legs.script.extend(rest)
        if first & ATTACK:
            if self._swing_at is None:
                self._swing_at = world.time + self._rng.randint(0, HESITATION)
            if world.time < self._swing_at:
                return first & ~ATTACK
            self._swing_at = None
        return first

    def _run_errand(self) -> int:
        world, hero = self._world, self._world.hero
        errand = self._errand
        hunting = errand and isinstance(errand.target, Enemy) and world.time - self._chosen_at > RETHINK_HUNT
        if errand is None or hunting or self._legs.lost:
            errand = self._choose()
        if errand is None:
            return 0
        body, target, start, leaps = hero.body, errand.target, errand.approach.start, errand.approach.move
        if not (body.grounded or body.sprung):
            return self._strike_in_passing()
        if self._chart.graph.spot_near(body.x, body.y) != start:
            return self._legs.go_to(start)
        if leaps and (body.sprung or not (body.vx or steer(hero.motor, start[0]))):
            self._legs.leap(errand.approach)
            return self._legs.script.popleft()
        return steer(hero.motor, start[0]) if leaps or isinstance(target, Enemy) else self._use(target)

    def _strike_in_passing(self) -> int:
        """In mid-air, at the lever or crate that it is making for."""
        hero, target = self._world.hero, self._errand and self._errand.target
        is_struck = isinstance(target, Prop) and target.worked_by & STRUCK
        if not (target and is_struck) or hero.body.grounded or hero.state == "attack":
            return 0
        return (sword.swing(hero, target.box) or 0) & (ATTACK | UP | DOWN)

    def _choose(self) -> Errand | None:
        if self._choosing is None:
            body = self._world.hero.body
            steady = (body.grounded or body.sprung) and not (body.deck and not body.deck.resting)
            if not steady or (start := self._chart.hero_spot()) is None:
                return self._errand
            self._choosing = Search(errands.choose(self._world, self._chart, start))
        self._choosing.advance(THOUGHT)
        if self._choosing.done:
            self._errand, self._choosing, self._chosen_at = self._choosing.result, None, self._world.time
            self._legs.lost = False
            target = self._errand and self._errand.target
            self._wanted_opener = isinstance(target, Prop) and target.opens_way
            if self._errand is None and self._world.time - self._progress_at > SECOND_THOUGHTS:
                has_exit = any(Role.EXIT in prop.role for prop in self._world.props)
                self.stuck = "there is no way to the exit from here" if has_exit else "the map has no Exit"
        return self._errand

    def _use(self, prop: Prop) -> int:
        """He is where he needs to be."""
        hero = self._world.hero
        if Use.PRESS_UP in prop.worked_by and overlap(prop.zone, hero.box):
            return 0 if hero.motor.held & UP else UP
        if prop.worked_by & STRUCK and Use.TOUCH not in prop.worked_by:
            buttons = sword.swing(hero, prop.box)
            if buttons is None and abs(prop.x - hero.x) < 2 * TILE:  # It is underfoot, or just too high.
                return 0 if hero.motor.held & (JUMP | ATTACK) else JUMP
            return toward(prop.x - hero.x) if buttons is None else buttons
        return toward(prop.x - hero.x) if Use.PUSH in prop.worked_by else steer(hero.motor, prop.x)


def _changes_plans(event: Event) -> bool:
    source = event.source
    is_trinket = isinstance(source, Prop) and source.role is Role.COLLECT and not source.opens_way
    return event.did in RETHINK_ON and not (is_trinket and event.did is Did.PICK_UP)
