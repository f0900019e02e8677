"""What every enemy does unless its own file says otherwise: stand, chase, swing, search and go home."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import sqrt
from typing import TYPE_CHECKING, ClassVar

from goblinwood.actors.blow import Arc, Hit
from goblinwood.actors.events import Did
from goblinwood.actors.prop import Prop
from goblinwood.actors.roamer import DEAD_AHEAD, Roamer
from goblinwood.actors.senses import LONG_AGO, Senses
from goblinwood.actors.stats import ACTIVE, LEAST_WIND_UP, Stats
from goblinwood.engine.cells import PLATFORM
from goblinwood.engine.machine import Next, state, tick, wait
from goblinwood.engine.route import Progress
from goblinwood.engine.units import TILE, ticks
from goblinwood.level.model import Placement

if TYPE_CHECKING:
    from goblinwood.actors.surroundings import Surroundings

STARTLE = 0.2  # Seconds between noticing the hero and setting off.
GIVES_UP_AFTER = ticks(4)  # Of waiting at the nearest point to a hero that it cannot get at.
LONGEST_SEARCH = ticks(8)
GLANCE = 0.7  # Seconds that a search looks each way.
SEARCH_BOOST = 0.8
AMBUSH = 3  # Times the damage, to an enemy that has not noticed the hero.
MOST_STAGGERS = 3  # In a row; it shrugs off the next.
STAGGERS_FADE = ticks(3)
LONGEST_HELD_TURN = ticks(1.5)
QUEUE_GAP = 13  # Pixels between those who wait their turn.
LONGEST_QUEUE = 4
SCREEN = (14 * TILE, 7 * TILE)  # Further from the hero than this, across or up, is off screen.


class Enemy(Roamer):
    """A monster overrides the hooks that it does differently, and adds states of its own."""

    _is_base = True
    stats = Stats()
    hostile: ClassVar[bool] = True  # If not, it neither shouts nor searches, and being seen by it is free.
    ranged: ClassVar[bool] = False  # It attacks from any height, and does not queue.
    boss: ClassVar[bool] = False  # The exit stays shut while it lives.

    def __init__(self, world: "Surroundings", placement: Placement) -> None:
        super().__init__(world, placement)
        self.senses = Senses(self)
        self.eyes_open = True
        self.place_in_queue = 0
        self.threat: Arc | None = None  # The blow that it is winding up.
        self._staggers, self._staggered_at, self._stranded = 0, LONG_AGO, 0

    @state
    async def idle(self) -> Next:
        await self.stand()
        return self.reaction() or self.idle

    @state
    async def trace(self) -> Next:
        while self.alert:
            self.chase()
            await tick()
            if self.can_attack:
                return self.because(f"in reach, {self.distance_to_hero:.1f} tiles", self.attack)
        return self.reaction() or self.go_home

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.swing()
        return self.trace

    @state
    async def search(self) -> Next:
        """Go to where the hero was last sensed, or to a noise, and look both ways."""
        await self._follow_lead()
        for direction in (self.facing, -self.facing, self.facing):
            if not self.disturbed:
                await self.turn(direction)
                await self.stand(GLANCE, "look")
            if reaction := self.reaction():
                return reaction
        self.senses.calm_down()
        return self.because("found nothing", self.go_home)

    @state
    async def go_home(self) -> Next:
        if await self.travel(*self.home, self.stats.stroll):
            await self.turn(self.home_facing)
        elif not self.disturbed:
            self.home = self.x, self.y
            return self.because("found no way home, so it stays", self.idle)
        return self.reaction() or self.because("got home", self.idle)

    # Hooks that are not states.

    def reaction(self) -> Next | None:
        """The state that its senses call for, if any."""
        if self.senses.alert:
            return self.because(self.senses.reason if self._is_startled() else "still alert", self.trace)
        return self.because(self.senses.reason, self.search) if self.senses.called else None

    def blocks(self, hit: Hit) -> bool:
        """Called as a blow or a dagger is about to land."""
        return False

    # What it knows.

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*super().sheets(), "goblin")))

    @property
    def alert(self) -> bool:
        return self.senses.alert

    @property
    def sees_hero(self) -> bool:
        return self.senses.sees

    @property
    def disturbed(self) -> bool:
        return self.senses.alert or self.senses.called

    @property
    def distance_to_hero(self) -> float:
        """Centre to centre, in tiles."""
        body, hero = self.body, self.world.hero.body
        dx, dy = hero.x - body.x, hero.y - body.y - (hero.height - body.height) / 2
        return sqrt(dx * dx + dy * dy) / TILE

    @property
    def away_from_hero(self) -> int:
        """The direction that leads away from where it believes he is."""
        ahead = self.senses.x - self.x
        return self.facing if abs(ahead) <= DEAD_AHEAD else -1 if ahead > 0 else 1

    @property
    def on_screen(self) -> bool:
        hero = self.world.hero
        return abs(hero.x - self.x) <= SCREEN[0] and abs(hero.y - self.y) <= SCREEN[1]

    @property
    def in_reach(self) -> bool:
        if not self.senses.senses_hero or self.distance_to_hero > self.stats.reach:
            return False
        body, hero = self.body, self.world.hero
        if self.ranged:
            return self.senses.sees and self.on_screen
        level = -body.height - TILE / 4 < hero.y - body.y < hero.y - hero.box[1]
        return level and body.grid.is_clear(*self.senses.eye, *hero.centre)

    @property
    def can_attack(self) -> bool:
        """Is the hero in reach and in front, the cooldown over, and is it this one's turn?"""
        crowd, body = self.world.crowd, self.body
        if not (self.cooldown.ready and crowd.has_turn_for(self) and self.in_reach) or self._is_startled():
            return False
        steady = self.flies or (body.grounded and not self.route.flight)
        return steady and self.facing * (self.world.hero.x - body.x) >= -DEAD_AHEAD and not self._is_jostled()

    @property
    def arc(self) -> Arc:
        """Its ordinary blow."""
        return Arc(ahead=self.stats.blow_length, high=self.stats.height + 0.25, behind=0.25, knockback=12)

    def friends(self, tiles: float) -> "list[Enemy]":
        """The other living enemies on its side within some tiles, nearest first."""
        x, y = self.body.x, self.body.y
        others = (
            other for other in self.world.awake if other.hostile and other is not self and not other.is_dead
        )
        apart = (((other.body.x - x) ** 2 + (other.body.y - y) ** 2, other.id, other) for other in others)
        return [other for *_, other in sorted(entry for entry in apart if entry[0] <= (tiles * TILE) ** 2)]

    # Verbs of the hunt.

    async def loiter(self, seconds: float, pose: str = "") -> None:
        """Stand about between patrols. A guard holds its post until it is disturbed."""
        await (self.stand(pose=pose) if self.guard else self.stand(seconds, pose))

    def face_hero(self) -> bool:
        return self.face_toward(self.senses.x)

    def run_away(self, boost: float = 1) -> None:
        """Take a step directly away from the hero. At a wall or a cliff it turns to watch him."""
        if self.can_walk(self.away_from_hero):
            self.walk(self.away_from_hero, boost)
        else:
            self.face_hero()

    def chase(self, boost: float = 1) -> None:
        """Take a step toward striking distance; or, if it is not its turn, toward its place in the queue."""
        senses, body = self.senses, self.body
        if self.route.flight:
            return
        if self._is_startled():
            self.face_hero()
            return
        place, gap = self.place_in_queue, abs(senses.x - body.x)
        if place > 1 or (place and not self.world.crowd.has_turn_for(self)):
            keep = self.stats.reach * TILE + min(place, LONGEST_QUEUE) * QUEUE_GAP
            if gap <= keep and senses.sees:
                if self.face_hero() and gap < keep - QUEUE_GAP / 2:
                    self.walk(-self.facing, self.stats.stroll, backward=True)
                return
        elif self.in_reach and not self._is_jostled():
            self.face_hero()
            return
        progress = self.go_to(senses.x, senses.y, boost)
        if progress is not Progress.MOVING:
            self._stranded += 1
            self.face_hero()
        elif self.route.has_way:
            self._stranded = 0
        if self._stranded > GIVES_UP_AFTER:
            senses.give_up()

    async def wind_up(self, seconds: float, arc: Arc | None = None, *, harmless: bool = False) -> None:
        """The tell. It takes one of the turns to attack, and is never too short to answer.

        `arc` is where the blow will land; `harmless` says that none will, as before a shot or a spell.
        """
        seconds = max(seconds, LEAST_WIND_UP)
        self.world.crowd.begin_turn(self)
        self.emit(Did.WIND_UP, self.facing, seconds, self.state)
        self.show("windup", seconds)
        self.threat = None if harmless else arc or self.arc
        try:
            await wait(seconds)
        finally:
            self.threat = None

    @contextmanager
    def striking(self, arc: Arc | None = None, seconds: float = 0) -> Iterator[None]:
        """Inside this block, its blow hurts. Give `seconds` if known, for the animation to fit."""
        self.follow_through(seconds)
        with self.hurting(arc or self.arc):
            yield
        self.show("")

    def follow_through(self, seconds: float = 0) -> None:
        """The moment that the wind-up promised: a blow lands, or a missile leaves."""
        self._staggers = 0
        self.emit(Did.SWING, self.facing, note=self.state)
        self.show("strike", seconds)

    async def recover(self, seconds: float) -> None:
        """The opening after a blow."""
        if ticks(seconds):
            self.show("recover", seconds)
            await wait(seconds)

    async def swing(self) -> None:
        """A whole ordinary attack, timed by its stats."""
        wind_up, recovery = self.stats.phases
        await self.wind_up(wind_up)
        with self.striking(seconds=ACTIVE):
            await wait(ACTIVE)
        await self.recover(recovery)

    def drop(self, kind: type[Prop]) -> None:
        """Leave a prop on the floor beneath it."""
        left, _, right, bottom = self.box
        floor = self.world.grid.floor_below(left, right, bottom, SCREEN[1], PLATFORM)
        self.world.spawn(kind, self.x, bottom if floor is None else floor)

    async def rest(self) -> None:
        """Stand until the cooldown is over."""
        while not self.cooldown.ready:
            if self.cooldown.left > LONGEST_HELD_TURN:  # Others should not wait out a long rest.
                self.world.crowd.end_turn(self)
            await tick()

    # What the world calls.

    def think(self) -> None:
        if not self.is_dead:
            self.senses.update()
        if not self.cooldown.ready:
            self.cooldown.step()
        self._machine.step()

    def suffer_the_map(self) -> None:
        """It has touched a hazard, or fallen out of the map."""
        if not self.is_dead:
            source = "pit" if self.y > self.body.grid.height else "hazard"
            super().take(Hit(self.hp, source, *self.centre, direction=0))

    def take(self, hit: Hit) -> None:
        if not self.alert:
            hit = hit._replace(damage=hit.damage * AMBUSH)
            self.emit(Did.AMBUSH, hit.direction)
        super().take(hit)
        if not self.is_dead:
            self.senses.notice("was hit")

    def _is_staggered_by(self, hit: Hit) -> bool:
        if self.world.time - self._staggered_at > STAGGERS_FADE:
            self._staggers = 0
        self._staggered_at = self.world.time
        if self._staggers >= MOST_STAGGERS or not super()._is_staggered_by(hit):
            return False
        self._staggers += 1
        return True

    def _die(self, hit: Hit) -> None:
        super()._die(hit)
        self.senses.shut_down()
        self.world.tally.kills += 1
        self.world.tally.taken.append(self.id)

    def _on_transition(self, old: str, new: str) -> None:
        super()._on_transition(old, new)
        self.world.crowd.end_turn(self)
        self._stranded = 0
        if not self.route.flight:
            self.route.forget()
        if new == "trace" and self._is_startled():
            self.show("notice", STARTLE)

    def _is_startled(self) -> bool:
        return self.world.time - self.senses.noticed_at < ticks(STARTLE)

    def _is_jostled(self) -> bool:
        """Is another attacker on this very spot, with room for this one to step in closer?"""
        x = self.body.x
        crowded = any(
            other is not self and abs(other.x - x) < TILE // 2 for other in self.world.crowd.attackers
        )
        return crowded and not self.ranged and abs(self.senses.x - x) > TILE // 2

    async def _follow_lead(self) -> None:
        """Walk to the lead, which moves if there are more noises."""
        senses, quiet = self.senses, 0
        while not senses.alert and quiet < LONGEST_SEARCH:
            quiet = 0 if senses.called else quiet + 1
            senses.called = False
            if self.go_to(senses.x, senses.y, SEARCH_BOOST) is not Progress.MOVING:
                self.face_hero()
                if quiet > ticks(STARTLE):
                    return
            await tick()
