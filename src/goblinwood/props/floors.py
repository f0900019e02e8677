"""Things to stand on that do not stay put."""

from enum import Enum, auto
from itertools import pairwise
from math import sqrt

from goblinwood import TILE, Appearance, Box, Debris, Did, Player, Prop, Role, Setting, Style, Use, ticks
from goblinwood.props.pickups import Food

CRUMBLES_IN, REFORMS_IN, FORMING = 0.6, 2.5, 0.3  # Seconds.
BREAKING_NOISE = 6  # Tiles.
DECK_THICKNESS = 8  # Pixels.
PACE = TILE / ticks(1)  # One tile a second, in pixels a tick.


class Crate(Prop):
    """Solid until it is broken by two blows."""

    stretches = fills_cells = True
    appearance = Appearance(Style.TILES, Debris.SPLINTERS)
    worked_by = Use.BREAK
    food = Setting(False, "It holds Food.")
    cracked = False

    @property
    def opens_way(self) -> bool:
        return not self.gone

    def begin(self) -> None:
        self.set_solid(True)
        self.show("idle")

    def resume(self) -> None:
        self.set_solid(False)
        self.gone = True

    def work(self) -> None:
        self.make_noise(BREAKING_NOISE, "a crate break")
        self.remember()
        self.resume()
        if self.food:
            self.world.spawn(Food, self.x, self.y)

    def strike(self, direction: int) -> bool:
        if self.cracked:
            self.emit(Did.BREAK, direction)
            self.work()
        else:
            self.emit(Did.IMPACT, direction)
            self.show("cracked")
            self.cracked = True
        return True


class _Stage(Enum):
    WHOLE = auto()
    SHAKING = auto()
    GONE = auto()
    FORMING = auto()


class Crumble(Prop):
    """A one-way floor that gives way soon after the hero steps on it, and later comes back."""

    stretches = fills_cells = True
    margin = (0, 1)
    appearance = Appearance(Style.LEDGE, Debris.GRIT)
    role = Role.FALLING_FLOOR

    def begin(self) -> None:
        self.set_floor(True)
        self._enter(_Stage.WHOLE, "idle")

    def touch(self, hero: Player) -> None:
        if self._stage is _Stage.WHOLE and hero.body.grounded and hero.y == self.box[1]:
            self.emit(Did.CRACK)
            self._enter(_Stage.SHAKING, "shaking", CRUMBLES_IN)

    def update(self) -> None:
        if self._stage is _Stage.WHOLE or self.world.time < self._ends_at:
            return
        if self._stage is _Stage.SHAKING:
            self.set_floor(False)
            self.emit(Did.BREAK)
            self._enter(_Stage.GONE, "gone", REFORMS_IN)
        elif self._stage is _Stage.GONE:
            self.set_floor(True)
            self._enter(_Stage.FORMING, "forming", FORMING)
        else:
            self._enter(_Stage.WHOLE, "idle")

    def _enter(self, stage: _Stage, pose: str, seconds: float = 0) -> None:
        self._stage, self._ends_at = stage, self.world.time + ticks(seconds)
        self.show(pose, seconds if stage is _Stage.FORMING else 0)


class Spring(Prop):
    """Throws whoever steps or lands on it onto ledges up to 7 tiles high."""

    fills_cells = True

    def begin(self) -> None:
        self.set_spring(True)

    def update(self) -> None:
        left, _, right, bottom = self.box
        for actor in (self.world.hero, *self.world.awake):
            if actor.body.sprung and left <= actor.x < right and actor.y == bottom:
                self.emit(Did.SPRING)
                self.show("bounce", 0.3)


class Lift(Prop):
    """A one-way floor that goes to and fro along a polyline, or round a polygon."""

    size = (48, DECK_THICKNESS)
    appearance = Appearance(Style.STRETCH)
    always_awake = True  # So that lifts drawn to meet stay in step.
    length = Setting(3, "Of its floor, in cells.", low=1, high=20)
    speed = Setting(3.0, "Tiles a second.", low=0.5, high=12)
    rest = Setting(1.5, "Seconds that it waits at each end, or corner of a polygon.", low=1, high=30)
    rise = Setting(4, "Cells that it goes straight up, if it is not drawn as a line.", low=-200, high=200)

    @property
    def box(self) -> Box:
        deck = self.deck
        return deck.left, deck.top, deck.left + deck.width, deck.top + DECK_THICKNESS

    def begin(self) -> None:
        placement, (across, down) = self.placement, self.world.ground.cell_size
        width, top = self.length * across, placement.y - placement.height
        drawn = placement.path or ((placement.x, top), (placement.x, top - self.rise * down))
        # The line is the middle of its top. Corners move to whole cells, so that it meets floors flush.
        corners = [(round((x - width / 2) / across) * across, round(y / down) * down) for x, y in drawn]
        self.deck = self.world.ground.add_deck(corners, width, loop=placement.closed)
        self.deck.resting = ticks(self.rest)
        self._legs = list(pairwise(corners + (corners[:1] if placement.closed else corners[-2::-1])))
        self._leg, self._along = 0, 0.0

    def update(self) -> None:
        deck = self.deck
        if deck.resting or not self._legs:
            deck.move_to(deck.left, deck.top)
            deck.resting = max(0, deck.resting - 1)
            return
        (x0, y0), (x1, y1) = self._legs[self._leg]
        length = sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        self._along += self.speed * PACE
        share = self._along / length if self._along < length else 1
        deck.move_to(round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share))
        if share == 1:
            self._leg, self._along = (self._leg + 1) % len(self._legs), 0.0
            deck.resting = ticks(self.rest) if (x1, y1) in deck.stops else 0
