"""What an enemy knows of the hero and of its friends, and the verbs of going after him."""

from abc import abstractmethod
from collections.abc import Sequence
from math import sqrt
from typing import ClassVar, Protocol, Self, cast

from goblinwood.actors.roamer import DEAD_AHEAD, Roamer
from goblinwood.actors.senses import Senses
from goblinwood.actors.surroundings import Surroundings
from goblinwood.actors.voice import Voice
from goblinwood.ai.teamwork import Order
from goblinwood.engine.machine import Next
from goblinwood.engine.navigation.route import Progress
from goblinwood.engine.units import TILE, ticks
from goblinwood.level.model import Placement

STARTLE = 0.2  # Seconds between noticing the hero and setting off.
STARTLE_TICKS = ticks(STARTLE)
GIVES_UP_AFTER = ticks(4)  # Of waiting at the nearest point to a hero that it cannot get at.
SEARCH_BOOST = 0.8
QUEUE_GAP = 13  # Pixels between those who wait their turn.
LONGEST_QUEUE = 4
FLANKS_AT, KEEPS_BACK = 2.5 * TILE, 5 * TILE  # From the hero, under orders.
FLANKS_WITHIN = 0.75  # Of its reach, if that is less. From further off it could never strike.
ORDERED_BOOST = 1.5
FLANK_SPEED = 6  # Tiles a second, at least.
SCREEN = (14 * TILE, 7 * TILE)  # The camera can show whatever is this near the hero, across and up or down.


class HuntingGround(Surroundings, Protocol):
    @property
    def awake(self) -> "Sequence[Hunter]": ...


class Hunter(Roamer):
    _is_base = True
    world: HuntingGround
    hostile: ClassVar[bool] = True  # If not, it neither shouts nor searches, and being seen by it is free.
    ranged: ClassVar[bool] = False  # It attacks from any height, and does not queue.
    boss: ClassVar[bool] = False  # The exit stays shut while it lives.

    def __init__(self, world: HuntingGround, placement: Placement) -> None:
        super().__init__(world, placement)
        self.eyes_open = True
        self.senses = Senses(self, Voice(self))
        self._stranded = 0  # Ticks for which it has been unable to get nearer.

    @abstractmethod
    def reaction(self) -> Next | None: ...
    @abstractmethod
    async def search(self) -> Next: ...
    @abstractmethod
    async def go_home(self) -> Next: ...

    @property
    def alert(self) -> bool:
        return self.senses.memory.alert

    @property
    def sees_hero(self) -> bool:
        return self.senses.perception.sees

    @property
    def disturbed(self) -> bool:
        memory = self.senses.memory
        return memory.alert or memory.has_news

    @property
    def distance_to_hero(self) -> float:
        """Centre to centre, in tiles."""
        (x, y), (hero_x, hero_y) = self.centre, self.world.hero.centre
        return sqrt((hero_x - x) ** 2 + (hero_y - y) ** 2) / TILE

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
        if not self.senses.memory.senses_hero or self.distance_to_hero > self.stats.reach:
            return False
        if self.ranged:
            return self.sees_hero and self.on_screen
        body, hero = self.body, self.world.hero
        level = -body.height - TILE / 4 < hero.y - body.y < hero.y - hero.box[1]
        return level and body.grid.is_clear(*self.senses.perception.eye, *hero.centre)

    def friends(self, tiles: float) -> "list[Self]":
        """The other living enemies on its side within some tiles, nearest first."""
        x, y = self.body.x, self.body.y
        others = (each for each in self.world.awake if each.hostile and each is not self and not each.is_dead)
        apart = (((other.body.x - x) ** 2 + (other.body.y - y) ** 2, other.id, other) for other in others)
        near = sorted(entry for entry in apart if entry[0] <= (tiles * TILE) ** 2)
        return [cast(Self, other) for *_, other in near]

    async def loiter(self, seconds: float, pose: str = "") -> None:
        """Stand about between patrols. A guard holds its post until it is disturbed."""
        await (self.stand(pose=pose) if self.guard else self.stand(seconds, pose))

    def face_hero(self) -> bool:
        ahead = self.senses.memory.x - self.body.x
        return -DEAD_AHEAD <= ahead <= DEAD_AHEAD or self.face(1 if ahead > 0 else -1)

    def run_away(self, boost: float = 1) -> None:
        """Take a step directly away from the hero. At a wall or a cliff it turns to watch him."""
        if self.can_walk(self.away_from_hero):
            self.walk(self.away_from_hero, boost)
        else:
            self.face_hero()

    def chase(self, boost: float = 1) -> None:
        """Take a step toward striking distance; or, if it is not its turn, toward its place in the queue."""
        if self.route.flight:
            return
        squad, memory, order = self.world.squad, self.senses.memory, self.senses.order
        if order:
            if self.__obey(order, boost):
                return
            boost *= ORDERED_BOOST if order is Order.FRONT else 1
        place = squad.place_of(self)
        queues = place > 1 or (place == 1 and not squad.has_slot_for(self))
        if self._is_startled() or (not queues and self.in_reach and not self._is_jostled()):
            self.face_hero()
        elif not (queues and self.__wait_in_queue(place)):
            self.__close_in(memory.x, memory.y, boost)

    def __obey(self, order: Order, boost: float) -> bool:
        """Take a step for an order, and say whether it needed one."""
        gap = self.body.x - self.senses.x
        if order is Order.BEHIND and abs(gap) < KEEPS_BACK and self.sees_hero and self.face_hero():
            return self.walk(self.away_from_hero, boost, backward=True)
        return self._is_flanking() and self.walk(
            -self.senses.order_side, max(boost, FLANK_SPEED / max(self.stats.speed, 1))
        )

    def _is_flanking(self) -> bool:
        """Is it still on its way round the hero, along a floor that allows that?"""
        senses, way = self.senses, -self.senses.order_side
        if senses.order is not Order.FLANK or abs(senses.y - self.y) > TILE:
            return False
        links = self.route.links
        if links and links[0].move and (links[0].start[0] - self.x) * way <= 0:
            return False  # Its path has a leap, from here or from behind it.
        return (
            (self.body.x - senses.x) * way < min(FLANKS_AT, FLANKS_WITHIN * self.stats.reach * TILE)
            and self.can_walk(way)
            and abs(self.body.x - senses.x) < 2 * KEEPS_BACK
        )

    def __wait_in_queue(self, place: int) -> bool:
        """Keep its distance, and say whether it is near enough to wait."""
        senses, ahead = self.senses, place if place < LONGEST_QUEUE else LONGEST_QUEUE
        keep, gap = self.stats.reach * TILE + ahead * QUEUE_GAP, abs(senses.memory.x - self.body.x)
        if gap > keep or not senses.perception.sees:
            return False
        if self.face_hero() and gap < keep - QUEUE_GAP / 2:
            self.walk(-self.facing, self.stats.stroll, backward=True)
        return True

    def __close_in(self, x: int, y: int, boost: float) -> None:
        if self.go_to(x, y, boost) is not Progress.MOVING:
            self._stranded += 1
            self.face_hero()
        elif self.route.has_way:
            self._stranded = 0
        if self._stranded > GIVES_UP_AFTER:
            self.senses.memory.give_up()

    def _is_startled(self) -> bool:
        return self.world.time - self.senses.memory.noticed_at < STARTLE_TICKS

    def _is_jostled(self) -> bool:
        """Is another attacker on this very spot, with room for this one to step in closer?"""
        has_room = abs(self.senses.memory.x - self.body.x) > TILE // 2
        return has_room and not self.ranged and self.world.squad.is_crowding(self)

    def _on_transition(self, old: str, new: str) -> None:
        super()._on_transition(old, new)
        self._stranded = 0
        self.senses.end_state()
        if new == "trace" and self._is_startled():
            self.show("notice", STARTLE)
