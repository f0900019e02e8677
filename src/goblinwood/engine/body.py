"""A box that moves through the grid and never enters ground, at any speed.

Its position is whole pixels plus a remainder, so the same run gives the same result everywhere.
Speeds are in pixels a tick.
"""

from goblinwood.engine.cells import GROUND, HAZARD, LADDER, PLATFORM, RING, SLOPE, SOLID, SPRING, WATER
from goblinwood.engine.grid import Box, Deck, Grid
from goblinwood.engine.units import ticks

GRAVITY = 0.3  # Pixels a tick, each tick.
FASTEST_FALL = 6.0
SPRING_SPEED = 8.3  # Clears a ledge 7 tiles up.
HAZARD_MERCY = (2, 5)  # Pixels of the body's sides, and of its head and feet, that a hazard ignores.
SURVEY_COLUMNS = 8  # How far each way a standing body notes that the floor is plain.
WADING_PACE = 0.6  # The share of its speed that a walker has in water.
SINKING_SPEED = 2.5
HANDS = 4  # Pixels below the top of a body.
STEP_OFF = 7  # Pixels by which a climber may be below the ledge that it steps onto.
UNSTICK_CELLS = 24  # How far a buried body looks for room before it is put on top of the map.


class Body:
    """`x` is its middle and `y` is its feet: the first row of the floor that it stands on."""

    __slots__ = (
        *("grid", "x", "y", "half", "height", "vx", "vy", "rest_x", "rest_y"),
        *("gravity", "step", "slip", "one_way", "decks"),
        *("grounded", "deck", "wall", "impact", "sprung", "touching_hazard", "climbing"),
        "can_be_hit",
        *("_plain_left", "_plain_right", "_surveyed", "_probed"),
    )

    def __init__(self, grid: Grid, x: int, y: int, width: int, height: int) -> None:
        self.grid = grid
        self.x, self.y, self.half, self.height = x, y, (width + 1) // 2, height
        self.vx = self.vy = self.rest_x = self.rest_y = 0.0
        self.gravity = GRAVITY
        self.step = 0  # The highest rise that it walks up.
        self.slip = 0  # How far its head slides sideways to pass a corner.
        self.one_way = PLATFORM  # Cells that hold it up from above only.
        self.decks = grid.near_decks

        self.grounded = False
        self.deck: Deck | None = None  # The moving floor under it.
        self.wall = 0  # The side on which its last move was stopped.
        self.impact = 0.0  # Its speed, if its last move was a landing.
        self.sprung = False  # Its last move ended on a spring.
        self.touching_hazard = False  # It touches a hazard, or has fallen out of the map.
        self.climbing = False  # It holds a ladder. That counts as `grounded`, and `vy` is its own to set.
        self.can_be_hit = True  # If not, the hero's cuts and daggers pass through it.

        self._plain_left = self._plain_right = 0
        self._surveyed = -1  # The grid's version when those two were measured.
        self._probed: tuple[tuple[int, ...], bool] = ((), False)

    @property
    def box(self) -> Box:
        return self.x - self.half, self.y - self.height, self.x + self.half, self.y

    @property
    def sink(self) -> int:
        """A box rests on a slope by its corner. This is how far below its middle the slope is."""
        grid, most, (left, _, right, _) = self.grid, self.half * self.grid.steepness, self.box
        if not self.grounded or not grid.bits_in(left, self.y - 1, right, self.y + most + 1) & SLOPE:
            return 0
        floor = grid.floor_below(self.x, self.x + 1, self.y, most, self.one_way)
        return 0 if floor is None else floor - self.y

    @property
    def in_water(self) -> bool:
        return bool(self.grid.at_pixel(self.x, self.y - 1) & WATER)

    @property
    def hanging(self) -> bool:
        """From a ring. That counts as `climbing`."""
        return self.climbing and bool(self.grid.at_pixel(self.x, self.y - 1) & RING)

    def hang_at(self, x: int, y: int) -> None:
        self.x, self.y, self.deck, self._surveyed = x, y, None, -1
        self.vx = self.vy = self.rest_x = self.rest_y = 0.0
        self.climbing = self.grounded = True

    def can_hold_ladder(self, x: int, y: int) -> bool:
        """With its feet at a place, would there be a ladder between them and its hands?"""
        return bool(self.grid.bits_in(x, y - max(1, self.height - HANDS), x + 1, y) & LADDER)

    def grab_ladder(self, way: int) -> bool:
        """Take hold of a ladder that leads up (-1) or down (1) from here, and say whether it holds one."""
        if not self.climbing:
            leads = self.can_hold_ladder(self.x, self.y) if way < 0 else self._ladder_leads_down()
            if leads:
                self.climbing = self.grounded = True
                self.deck, self._surveyed = None, -1
                self.vx = self.vy = self.rest_x = self.rest_y = 0.0
        return self.climbing

    def let_go(self) -> None:
        if self.climbing:
            self.climbing, self.grounded, self.vy, self.rest_y = False, self.floor_within(0) is not None, 0, 0

    def hop(self, dx: float, dy: float, seconds: float) -> None:
        """Jump so as to be some pixels across and down from here after a time."""
        time = max(1, ticks(seconds))
        self.vx, self.vy = dx / time, dy / time - self.gravity * (time + 1) / 2
        self.grounded, self.deck, self._surveyed = False, None, -1

    def twin(self) -> "Body":
        """A copy on which to try a move out."""
        other = Body.__new__(Body)
        for name in Body.__slots__:
            setattr(other, name, getattr(self, name))
        return other

    def fits(self, x: int, y: int) -> bool:
        return not self.grid.hits(x - self.half, y - self.height, x + self.half, y)

    def floor_within(self, depth: int) -> int | None:
        """The height of the first floor under it, if that is no more than `depth` down."""
        return self.grid.floor_below(self.x - self.half, self.x + self.half, self.y, depth, self.one_way)

    def place(self, x: int, y: int, drop: int = 0) -> None:
        """Put it at rest at the nearest place with room, and on the floor if one is within `drop`."""
        self.x, self.y = (x, y) if self.fits(x, y) else self._room_near(x, y)
        self.vx = self.vy = self.rest_x = self.rest_y = 0.0
        self.touching_hazard, self.deck, self._surveyed = False, None, -1
        self.climbing = False
        self._fall(drop)
        self.impact = 0.0

    def move(self) -> None:
        """Advance one tick."""
        # Nearly always a body is walking along a plain floor, where nothing need be looked up.
        if self._surveyed == self.grid.version and self.vy >= 0:
            rest = self.rest_x + self.vx
            dx = round(rest)
            if self._plain_left <= self.x + dx <= self._plain_right:
                self.x += dx
                self.rest_x, self.wall, self.impact = rest - dx, 0, 0.0
                return
        if self.climbing:
            self._climb()
        else:
            self._move_with_care()

    def drop_through(self) -> bool:
        """Leave a one-way floor downward, if that is all it stands on."""
        if not self.grounded or not self.fits(self.x, self.y + 1):
            return False
        self.y += 1
        self.grounded, self.climbing, self.deck, self._surveyed = False, False, None, -1
        return True

    def has_plain_run_to(self, x: int) -> bool:
        """Is it already known that a plain floor leads to `x`?"""
        return self._surveyed == self.grid.version and self._plain_left <= x <= self._plain_right

    def can_walk(self, dx: int) -> bool:
        """Could it set off that way, and meet no ledge, hazard or spring within `dx` pixels?"""
        if self.has_plain_run_to(self.x + dx):
            return True
        question = (self.x, self.y, dx, self.grid.version, self.grounded)
        if self._probed[0] != question:
            probe = self.twin()
            probe.slide(dx)
            self._probed = question, probe.x != self.x and probe.grounded and probe.is_sure_footed()
        return self._probed[1]

    def is_sure_footed(self) -> bool:
        """Is there floor under its very middle, and no hazard or spring against it?"""
        grid, (left, top, right, bottom) = self.grid, self.box
        if grid.bits_in(left, top, right, bottom) & (HAZARD | SPRING) or self._stands_on_hazard():
            return False
        if self.deck and 0 <= self.x - self.deck.left < self.deck.width:
            return True
        depth = max(self.half * grid.steepness, self.step)
        return grid.floor_below(self.x, self.x + 1, bottom, depth, self.one_way) is not None

    def slide(self, dx: int) -> None:
        """Go sideways: up and down slopes and steps, off ledges, and no further than a wall."""
        grid, half, way = self.grid, self.half, 1 if dx > 0 else -1
        if not self.grounded:
            left, right = min(self.x, self.x + dx) - half, max(self.x, self.x + dx) + half
            if not grid.bits_in(left, self.y - self.height, right, self.y) & GROUND:
                self.x += dx
                return
        for _ in range(abs(dx)):
            x, y = self.x + way, self.y
            most = max(grid.steepness, self.step if self.grounded else 0)
            while not self.fits(x, y):
                y -= 1
                if self.y - y > most or not self.fits(self.x, y):
                    self.wall, self.vx, self.rest_x = way, 0.0, 0.0
                    return
            self.x, self.y = x, y
            if self.grounded and not self._deck_at(0):
                floor = self.floor_within(most)
                self.y, self.grounded = y if floor is None else floor, floor is not None

    def _move_with_care(self) -> None:
        self.wall, self.impact, self.sprung, self._surveyed = 0, 0.0, False, -1
        if self.deck:
            self._ride(self.deck)
        if self.vy < 0:
            self.grounded, self.deck = False, None
        if not self.grounded and self.vy < FASTEST_FALL:
            self.vy = min(self.vy + self.gravity, FASTEST_FALL)
        pace = 1.0
        if self.in_water:
            pace, self.vy = WADING_PACE if self.grounded else 1.0, min(self.vy, SINKING_SPEED)

        rest_x, rest_y = self.rest_x + self.vx * pace, self.rest_y + self.vy
        dx, dy = round(rest_x), round(rest_y)
        self.rest_x, self.rest_y = rest_x - dx, rest_y - dy
        if dx:
            self.slide(dx)
        if dy < 0:
            self._rise(-dy)
        elif self.vy >= 0:
            self._fall(dy)
            if not self.grounded:
                self.y += dy

        self._feel_for_hazard()
        if self.grounded:
            self.touching_hazard = self.touching_hazard or self._stands_on_hazard()
            if self.grid.at_pixel(self.x, self.y - 1) & SPRING:
                self.vy, self.grounded, self.sprung, self.deck = -SPRING_SPEED, False, True, None
            elif not self.deck:
                self._survey()

    def _feel_for_hazard(self) -> None:
        grid, (side, end) = self.grid, HAZARD_MERCY
        left, top, right, bottom = self.box
        end = min(end, self.height // 3, grid.cell_height // 3)
        touched = grid.bits_in(left + side, top + end, right - side, bottom - end)
        self.touching_hazard = bool(touched & HAZARD) or top > grid.height

    def _climb(self) -> None:
        """It lets go on coming to the top, to a floor at the foot, or past the ladder's side or end."""
        self.wall, self.impact, self.sprung = 0, 0.0, False
        rest_x, rest_y = self.rest_x + self.vx, self.rest_y + self.vy
        dx, dy = round(rest_x), round(rest_y)
        self.rest_x, self.rest_y = rest_x - dx, rest_y - dy
        for _ in range(abs(dx)):
            x = self.x + (1 if dx > 0 else -1)
            heights = (y for y in range(self.y, self.y - STEP_OFF - 1, -1) if self.fits(x, y))
            if (y := next(heights, None)) is not None and self.fits(self.x, y):
                self.x, self.y = x, y
        for _ in range(abs(dy)):
            if dy > 0 and self.floor_within(0) is not None and not self._ladder_leads_down():
                self.let_go()
            if self.climbing and self.fits(self.x, self.y + (1 if dy > 0 else -1)):
                self.y += 1 if dy > 0 else -1
                if not self.can_hold_ladder(self.x, self.y):
                    self.let_go()
        if not (self.can_hold_ladder(self.x, self.y) or self._ladder_leads_down() or self.hanging):
            self.let_go()
        self._feel_for_hazard()

    def _ladder_leads_down(self) -> bool:
        return self.grid.at_pixel(self.x, self.y) & (LADDER | GROUND) == LADDER

    def _rise(self, height: int) -> None:
        top = self.y - self.height
        ceiling = self.grid.ceiling_above(self.x - self.half, self.x + self.half, top, height)
        if ceiling is None:
            self.y -= height
            return
        self.y = ceiling + self.height
        for shift in range(1, self.slip + 1):
            for x in (self.x + shift, self.x - shift):
                if (x - self.x) * self.vx >= 0 and self.fits(x, self.y) and self.fits(x, self.y - 1):
                    self.x = x
                    return
        self.vy = self.rest_y = 0.0

    def _fall(self, depth: int) -> None:
        """Land on the first floor within `depth`, or note that there is none."""
        floor = self.floor_within(depth)
        deck = self._deck_at(depth) if self.decks else None
        self.deck = deck if deck and (floor is None or deck.top < floor) else None
        if self.deck:
            floor = self.deck.top
        self.grounded = floor is not None
        if floor is not None:
            self.y, self.impact, self.vy, self.rest_y = floor, self.vy, 0.0, 0.0

    def _deck_at(self, depth: int) -> Deck | None:
        for deck in self.decks:
            over = -self.half < self.x - deck.left < deck.width + self.half
            if (
                over
                and self.y + min(deck.dy, 0) <= deck.top <= self.y + depth
                and self.fits(self.x, deck.top)
            ):
                return deck
        return None

    def _ride(self, deck: Deck) -> None:
        """Go with a moving floor. Ground in the way scrapes the body off; nothing is crushed."""
        if deck.dy > 0:
            self._fall(deck.dy)
        if self.fits(self.x + deck.dx, self.y):
            self.x += deck.dx
        if deck.dy < 0 and self.fits(self.x, deck.top):
            self.y = deck.top

    def _stands_on_hazard(self) -> bool:
        return self.grid.at_pixel(self.x, self.y) & (SOLID | HAZARD) == SOLID | HAZARD

    def _survey(self) -> None:
        """Measure how far it can walk without meeting anything."""
        grid, y, height, one_way = self.grid, self.y, self.height, self.one_way
        left = right = middle = self.x // grid.cell_width
        self._surveyed, self._plain_left, self._plain_right = grid.version, self.x, self.x
        if grid.is_plain_floor(middle, y, height, one_way):
            while left > middle - SURVEY_COLUMNS and grid.is_plain_floor(left - 1, y, height, one_way):
                left -= 1
            while right < middle + SURVEY_COLUMNS and grid.is_plain_floor(right + 1, y, height, one_way):
                right += 1
            low, high = left * grid.cell_width + self.half, (right + 1) * grid.cell_width - self.half
            if low <= self.x <= high:
                self._plain_left, self._plain_right = low, high

    def _room_near(self, x: int, y: int) -> tuple[int, int]:
        grid = self.grid
        x = max(self.half, min(x, grid.width - self.half))
        for distance in range(UNSTICK_CELLS * grid.cell_height):
            for place in ((x, y - distance), (x + distance, y), (x - distance, y), (x, y + distance)):
                if place[1] <= grid.height and self.fits(*place):
                    return place
        return x, 0
