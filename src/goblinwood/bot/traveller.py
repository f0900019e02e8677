"""Getting through a map: choosing an errand, going there, and working what is there. It never fights."""

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did, Event
from goblinwood.actors.hero.buttons import ATTACK, DOWN, JUMP, UP
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.bot import errands, sword
from goblinwood.bot.chart import Chart
from goblinwood.bot.errands import Errand
from goblinwood.bot.legs import THOUGHT, Legs
from goblinwood.bot.moves import steer, toward
from goblinwood.bot.uses import STRUCK, hold_cut, toll_at
from goblinwood.engine.grid import overlap
from goblinwood.engine.navigation.search import Search
from goblinwood.engine.units import TICKS_PER_SECOND, TILE, ticks
from goblinwood.world import World

SECOND_THOUGHTS = ticks(1)  # A door may be about to open.
RETHINK_HUNT, RETHINK_WAIT = ticks(0.5), ticks(1.5)
PROGRESS = (Did.PULL, Did.OPEN, Did.BREAK, Did.PICK_UP, Did.PARRY, Did.ALL_CLEAR)
RETHINK_ON = (Did.PULL, Did.PICK_UP, Did.DIE, Did.RESCUE, Did.OPEN, Did.SHUT, Did.CHECKPOINT, Did.SPRING_OUT)


class Traveller:
    def __init__(self, world: World, patience: int) -> None:
        """It gives up after `patience` ticks with no new ground, no blow landed and nothing opened."""
        self.stuck: str | None = None  # Why it has given up.
        self.chart = Chart(world)
        self.legs = Legs(world, self.chart)
        self.errand: Errand | None = None
        self.is_shut_in = False  # There is no way on until an enemy is beaten, or an alarm dies down.
        self.achieved_at = 0  # When he last landed a blow, or opened or picked up something.
        self._world, self._patience = world, patience
        self._wanted_opener = False  # The errand is to work something that opens a way.
        self._is_reaching = False  # He is jumping at an enemy that he cannot walk up to.
        self._choosing: Search[Errand | None] | None = None
        self._chosen_at = self._progress_at = 0
        self._trodden: set[tuple[int, int]] = set()

    def take_stock(self) -> None:
        """Once a tick: take up what the last step changed."""
        world, hero = self._world, self._world.hero
        rethink = self.chart.follow_world()
        self._is_reaching = self._is_reaching and bool(self.legs.script)
        for event in world.events:
            struck = event.did is Did.HIT and event.id != hero.id
            if struck or event.did in PROGRESS:
                self._progress_at = self.achieved_at = world.time
            if event.did is Did.HIT and not struck:
                self.legs.script.clear()
            rethink = rethink or _changes_plans(event)
        if (patch := (hero.x // (4 * TILE), hero.y // (4 * TILE))) not in self._trodden:
            self._trodden.add(patch)
            self._progress_at = world.time
            rethink = rethink or (errands.has_food_near(world) and not self._is_after_food())
        target = self.errand and self.errand.target
        is_done = isinstance(target, Prop) and self._wanted_opener and not target.opens_way
        if rethink or is_done:
            self.errand = self._choosing = None
            self.legs.forget()
        if world.time - self._progress_at > self._patience and not self.stuck:
            aim = f"the {self.errand.target.kind}" if self.errand else "the exit"
            self.stuck = f"it got no nearer to {aim} in {self._patience // TICKS_PER_SECOND} s"

    def buttons(self) -> int:
        """This tick's buttons toward the errand. A leap goes into `legs.script`."""
        return self.legs.crouch_if_creeping(self._run_errand())

    def take_on(self, errand: Errand) -> None:
        """Work a prop that opens a way, although it did not need to."""
        self.errand, self._choosing, self._wanted_opener, self.is_shut_in = errand, None, True, False
        self.legs.forget()

    def _run_errand(self) -> int:
        world, hero = self._world, self._world.hero
        errand = self.errand
        keeps_for = RETHINK_WAIT if errand and errand.waits else RETHINK_HUNT
        is_stale = self.is_shut_in and world.time - self._chosen_at > keeps_for
        if errand is None or is_stale or self.legs.lost:
            errand = self._choose()
        if errand is None:
            return 0
        body, target, start, leaps = hero.body, errand.target, errand.approach.start, errand.approach.move
        if isinstance(target, Prop) and (buttons := toll_at(hero, target)) is not None:
            return buttons
        if not (body.grounded or body.sprung):
            return self.strike_in_passing()
        if self.chart.graph.spot_near(body.x, body.y) != start:
            return self.legs.go_to(start)
        if leaps and (body.sprung or not (body.vx or steer(hero.motor, start[0]))):
            self.legs.leap(errand.approach)
            return self.legs.script.popleft()
        if errand.waits:
            return DOWN
        if isinstance(target, Enemy):
            return steer(hero.motor, start[0]) or self._reach_for(target)
        return steer(hero.motor, start[0]) if leaps else self._use(target)

    def strike_in_passing(self) -> int:
        """In mid-air, at the lever, crate or enemy that it is making for."""
        hero, target = self._world.hero, self.errand and self.errand.target
        if isinstance(target, Prop) and (buttons := toll_at(hero, target)):
            return buttons
        is_struck = target.worked_by & STRUCK if isinstance(target, Prop) else self._is_reaching
        if not (target and is_struck) or hero.body.grounded or hero.state == "attack":
            return 0
        return (sword.swing(hero, target.box) or 0) & (ATTACK | UP | DOWN)

    def _choose(self) -> Errand | None:
        if self._choosing is None:
            body = self._world.hero.body
            steady = (body.grounded or body.sprung) and not (body.deck and not body.deck.resting)
            if not steady or (start := self.chart.hero_spot()) is None:
                return self.errand
            self._choosing = Search(errands.choose(self._world, self.chart, start))
        self._choosing.advance(THOUGHT)
        if self._choosing.done:
            self.errand, self._choosing, self._chosen_at = self._choosing.result, None, self._world.time
            self.legs.lost = False
            target = self.errand and self.errand.target
            self._wanted_opener = isinstance(target, Prop) and target.opens_way
            self.is_shut_in = isinstance(target, Enemy) or bool(self.errand and self.errand.waits)
            if self.errand is None and self._world.time - self._progress_at > SECOND_THOUGHTS:
                has_exit = any(Role.EXIT in prop.role for prop in self._world.props)
                self.stuck = "there is no way to the exit from here" if has_exit else "the map has no Exit"
        return self.errand

    def _reach_for(self, foe: Enemy) -> int:
        """He is as near to it as he can walk."""
        hero = self._world.hero
        if hero.body.vx or abs(foe.x - hero.x) + abs(foe.y - hero.y) <= 2 * TILE:
            return 0
        first, *rest = sword.reach_for(hero, foe.box)
        self.legs.script.extend(rest)
        self._is_reaching = True
        return first

    def _is_after_food(self) -> bool:
        target = self.errand and self.errand.target
        return isinstance(target, Prop) and Role.HEAL in target.role

    def _use(self, prop: Prop) -> int:
        """He is where he needs to be."""
        hero = self._world.hero
        if Use.CLEAVE in prop.worked_by:
            return toward(prop.x - hero.x) | hold_cut(hero)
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
