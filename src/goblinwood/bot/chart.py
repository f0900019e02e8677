"""Where the hero can get to: the same navigation as the enemies', with his moves."""

from collections import deque
from collections.abc import Generator, Iterable
from itertools import islice

from goblinwood.actors.prop import Role, top_of
from goblinwood.bot.hero_graph import HeroGraph
from goblinwood.bot.moves import HERO
from goblinwood.engine.cells import PLATFORM
from goblinwood.engine.grid import Box, Grid, overlap
from goblinwood.engine.navigation.graph import DEEPEST_FALL
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE
from goblinwood.world import World

GRAB_TRIES = 14  # Spots from which a leap at something in mid-air is tried.


class Chart:
    """Follows a world's doors and crates. On it, crumbling floors are always there: they come back."""

    def __init__(self, world: World) -> None:
        self._world, level = world, world.level
        self.grid = Grid(world.grid.cells[:], level.size, level.tile_size)
        self.grid.decks, self.grid.passages = world.grid.decks, world.grid.passages
        self._crumbling = dict.fromkeys(
            top_of(prop.box) for prop in world.props if Role.FALLING_FLOOR in prop.role
        )
        for floor in self._crumbling:
            self.grid.paint(floor, PLATFORM)
        self._version = world.grid.version
        self.graph = HeroGraph(self.grid)

    def follow_world(self) -> bool:
        """Take up what has opened or shut, and say whether anything has."""
        real = self._world.grid
        if real.version == self._version:
            return False
        changed = [box for box in real.repainted_since(self._version) if box not in self._crumbling]
        self._version = real.version
        for box in changed:
            self.grid.copy_from(real, box)
        return bool(changed)

    def hero_spot(self) -> Spot | None:
        return self.graph.spot_near(self._world.hero.x, self._world.hero.y, DEEPEST_FALL)

    def flood(self, starts: Iterable[Spot]) -> Generator[int, None, dict[Spot, None]]:
        """Every spot that he can get to, yielding the work done. Walks go first, so few leaps need proof."""
        reached = dict.fromkeys(starts)
        unexplored, leaps = deque(reached), deque[Link]()
        while unexplored or leaps:
            if unexplored:
                links, work = self.graph.links(unexplored.popleft())
                leaps.extend(link for link in links if link.real is None)
                yield work
            else:
                links = [leaps.popleft()]
                if links[0].real is None and links[0].end not in reached:
                    yield self.graph.prove(links[0])
            for link in links:
                if link.real and link.end not in reached:
                    reached[link.end] = None
                    unexplored.append(link.end)
        return reached

    def spots_touching(self, box: Box) -> list[Spot]:
        """Where he stands with his middle in a box, or failing that against it. Nearest its middle first."""
        half, middle = HERO.width // 2, (box[0] + box[2]) // 2
        around = self.graph.spots_within((box[0] - TILE, box[1], box[2] + TILE, box[3] + HERO.height))
        touching = [(x, y) for x, y in around if overlap(box, (x - half, y - HERO.height, x + half, y))]
        return sorted(touching, key=lambda spot: abs(spot[0] - middle))

    def way_to_touch(self, box: Box, reached: dict[Spot, None]) -> Link | None:
        """A leap through a box from a reached spot. It has no move if he need only stand there."""
        for spot in self.spots_touching(box):
            if spot in reached:
                return Link(Way.WALK, spot, spot, 0)
        x, y = (box[0] + box[2]) // 2, box[3] + HERO.height - 2
        around = self.graph.spots_within((x - HERO.gap, y - DEEPEST_FALL, x + HERO.gap, y + DEEPEST_FALL))
        nearest = sorted((s for s in around if s in reached), key=lambda s: abs(s[0] - x) + abs(s[1] - y) / 2)
        for spot in islice((s for s in nearest if s[1] - y <= self.graph.rise_from(s)), GRAB_TRIES):
            link = Link(Way.FALL if y > spot[1] else Way.JUMP, spot, (x, y), 0)
            if move := self.graph.move_through(box, link):
                link.move = move
                return link
        return None
