"""When waiting does not open the way: put out a light, throw a dagger, go round, or take a risk."""

from random import Random

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.buttons import DOWN, JUMP
from goblinwood.bot.moves import steer, toward
from goblinwood.bot.stealth.habits import holds_post, is_calm
from goblinwood.bot.stealth.patience import Patience
from goblinwood.bot.stealth.schemes import Scheme, Schemer
from goblinwood.bot.stealth.scouting import Scout
from goblinwood.bot.stealth.throws import TOP_OF_JUMP
from goblinwood.bot.stealth.tiptoe import Tiptoe
from goblinwood.bot.traveller import Traveller
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

THINKS_EVERY = ticks(0.25)
WAITS_FOR_POST, WAITS_FOR_PATROL = ticks(1.5), ticks(10)  # Before it tries a trick.
TRICK_TAKES = ticks(14)  # At most, to get into place.
TRICK_WORKS_IN = ticks(3)
TRIES_ANOTHER_WAY_EVERY = ticks(16)
GRUDGE = 3  # Times the price of passing a guard who has held him up.
LOOKS_AHEAD = 24  # Links.
LONGEST_PEEK = ticks(2)


class Tricks:
    def __init__(self, world: World, traveller: Traveller, legs: Tiptoe, rng: Random) -> None:
        self._world, self._traveller, self._legs = world, traveller, legs
        self._schemer = Schemer(world, legs.exposure, legs.risks, legs.lanes, rng)
        self._scout = Scout(world, traveller, legs)
        self.patience = Patience(world, traveller.chart)
        self._scheme: Scheme | None = None
        self._thought_at = self._schemed_at = self._rerouted_at = 0
        self._peeks_until = 0

    def buttons(self) -> int | None:
        """None if he has no trick to play, and should go on his way."""
        world, body = self._world, self._world.hero.body
        here = self._traveller.chart.graph.spot_near(body.x, body.y) if body.grounded else None
        if here is None or (body.deck and not body.deck.resting):
            return None
        self.patience.note(None if self._scheme else here)
        self._legs.fear, self._legs.exposure.margin = self.patience.fear, self.patience.margin
        if self._scheme and world.time - self._schemed_at > TRICK_TAKES:
            self._scheme = None
        if not self._scheme and world.time - self._thought_at >= THINKS_EVERY:
            self._thought_at, self._peeks_until = world.time, 0
            self._scheme = self._scout.fetch(here) or self._scout.before_lighting(here) or self._think(here)
            self._schemed_at = world.time if self._scheme else self._schemed_at
        return self._play(self._scheme, here) if self._scheme else None

    def _think(self, here: Spot) -> Scheme | None:
        now, errand, legs = self._world.time, self._traveller.errand, self._legs
        held_up = self.patience.held_up
        if not errand or now - self._schemed_at < TRICK_WORKS_IN:
            return None
        way = legs.route_to(errand.approach.start, here).way_from(here, LOOKS_AHEAD)
        blockers = self._scout.blockers(way)
        if not blockers or (held_up < WAITS_FOR_POST and not self._scout.is_dead_end(way, blockers[0])):
            return None
        if min(held_up, now - self._rerouted_at) > TRIES_ANOTHER_WAY_EVERY:
            self._rerouted_at = now
            legs.risks.grudges[blockers[0].id] *= GRUDGE
            legs.reprice()
            return None
        settled = [each for each in blockers if is_calm(each) or each.pose == "relight"]
        ripe = [each for each in settled if holds_post(each) or held_up > WAITS_FOR_PATROL]
        if not ripe or blockers[0] not in settled:
            return None
        self._schemed_at = now
        if any(legs.risks.trapped_with(link) for link in way[:2]) and self._scout.open_another_way(here, way):
            return None
        scheme = self._scout.stalk(ripe[0], here) or self._schemer.best(
            ripe[:2], way, self._scout.safe_spots(here)
        )
        if (not scheme or held_up > TRIES_ANOTHER_WAY_EVERY) and self._scout.open_another_way(here, way):
            return None
        return scheme

    def _play(self, scheme: Scheme, here: Spot) -> int:
        hero = self._world.hero
        if scheme.onlooker and self._peeks_until:
            return self._peek(scheme, scheme.onlooker)
        if here != scheme.spot:
            return self._legs.go_to(scheme.spot)
        if hero.body.vx or abs(hero.x - here[0]) > 3:
            return steer(hero.motor, here[0]) | DOWN
        if scheme.way and scheme.way != hero.facing:
            return toward(scheme.way) | DOWN
        if scheme.onlooker:
            self._peeks_until = self._world.time + LONGEST_PEEK
            return DOWN
        self._scheme, self._schemed_at = None, self._world.time
        if not self._schemer.is_still_good(scheme):
            return DOWN
        if scheme.jumps:
            self._legs.script.extend([JUMP] * TOP_OF_JUMP + [JUMP | scheme.buttons] * 2 + [DOWN])
            return 0
        self._legs.script.extend([DOWN | scheme.buttons, DOWN])
        return DOWN | scheme.buttons

    def _peek(self, scheme: Scheme, onlooker: Enemy) -> int:
        world, hero = self._world, self._world.hero
        if not is_calm(onlooker) or world.time > self._peeks_until:
            self._scheme, self._schemed_at = None, world.time
            self._legs.forget()
            return toward(-scheme.way) | DOWN
        is_out = onlooker.sees_hero or abs(hero.x - scheme.spot[0]) > 2 * TILE
        return DOWN if is_out or not hero.body.can_walk(scheme.way * TILE // 2) else toward(scheme.way) | DOWN
