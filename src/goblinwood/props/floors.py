"""Things to stand on that do not stay put."""

from itertools import pairwise
from math import sqrt

from goblinwood.actors.events import Did
from goblinwood.actors.player import Player
from goblinwood.actors.prop import Prop
from goblinwood.engine.cells import DOCK, PLATFORM, SOLID, SPRING
from goblinwood.engine.grid import Box, Deck
from goblinwood.engine.units import PACE, ticks
from goblinwood.level.schema import Field
from goblinwood.props.pickups import Food

CRUMBLES_IN, REFORMS_IN, FORMING = 0.6, 2.5, 0.3  # Seconds.
BREAKING_NOISE = 6  # Tiles.
DECK_THICKNESS = 8  # Pixels.


class Crate(Prop):
    """Solid until it is broken by two blows."""

    stretches = fills_cells = True
    fields = {"food": Field("bool", False, "It holds Food.")}

    def begin(self) -> None:
        self.world.grid.paint(self.box, SOLID)
        self.show("idle")

    def resume(self) -> None:
        self.world.grid.paint(self.box, SOLID, on=False)
        self.gone = True

    def strike(self, direction: int) -> bool:
        if self.pose == "idle":
            self.emit(Did.IMPACT, direction)
            self.show("cracked")
            return True
        self.emit(Did.BREAK, direction)
        self.make_noise(BREAKING_NOISE, "a crate break")
        self.remember()
        self.resume()
        if self.setting("food"):
            self.world.spawn(Food, self.x, self.y)
        return True


class Crumble(Prop):
    """A one-way floor that gives way soon after the hero steps on it, and later comes back."""

    stretches = fills_cells = True
    margin = (0, 1)

    def begin(self) -> None:
        left, top, right, _ = self.box
        self.floor = left, top, right, top + 1
        self.world.grid.paint(self.floor, PLATFORM)
        self.show("idle")

    def touch(self, hero: Player) -> None:
        if self.pose == "idle" and hero.body.grounded and hero.y == self.box[1]:
            self.emit(Did.CRACK)
            self.show("shaking")

    def update(self) -> None:
        if self.pose == "shaking" and self.pose_age >= ticks(CRUMBLES_IN):
            self.world.grid.paint(self.floor, PLATFORM, on=False)
            self.emit(Did.BREAK)
            self.show("gone")
        elif self.pose == "gone" and self.pose_age >= ticks(REFORMS_IN):
            self.world.grid.paint(self.floor, PLATFORM)
            self.show("forming", FORMING)
        elif not self.pose:
            self.show("idle")


class Spring(Prop):
    """Throws whoever steps or lands on it onto ledges up to 7 tiles high."""

    fills_cells = True

    def begin(self) -> None:
        left, _, right, bottom = self.box
        self.world.grid.paint((left, bottom - 1, right, bottom), SPRING)

    def update(self) -> None:
        left, _, right, bottom = self.box
        for actor in (self.world.hero, *self.world.awake):
            if actor.body.sprung and left <= actor.x < right and actor.y == bottom:
                self.emit(Did.SPRING)
                self.show("bounce", 0.3)


class Lift(Prop):
    """A one-way floor that goes to and fro along a polyline, or round a polygon."""

    size = (48, DECK_THICKNESS)
    fields = {
        "length": Field("int", 3, "Of its floor, in cells.", low=1, high=20),
        "speed": Field("float", 3.0, "Tiles a second.", low=0.5, high=12),
        "rest": Field(
            "float", 1.5, "Seconds that it waits at each end, or corner of a polygon.", low=1, high=30
        ),
        "rise": Field(
            "int", 4, "Cells that it goes straight up, if it is not drawn as a line.", low=-200, high=200
        ),
    }

    def begin(self) -> None:
        grid, placement = self.world.grid, self.placement
        across, down = grid.cell_width, grid.cell_height
        width, top = int(self.setting("length")) * across, placement.y - placement.height
        drawn = placement.path or ((placement.x, top), (placement.x, top - int(self.setting("rise")) * down))
        # The line is the middle of its top. Corners move to whole cells, so that it meets floors flush.
        corners = [(round((x - width / 2) / across) * across, round(y / down) * down) for x, y in drawn]
        stops = corners if placement.closed else [corners[0], corners[-1]]
        self.deck = Deck(*corners[0], width, stops=stops, resting=ticks(float(self.setting("rest"))))
        self.deck.span = max(max(axis) - min(axis) for axis in zip(*corners, strict=True))
        self.track = [(left + width // 2, top) for left, top in corners]
        self._legs = list(pairwise(corners + (corners[:1] if placement.closed else corners[-2::-1])))
        self._leg, self._along = 0, 0.0
        grid.decks.append(self.deck)
        for left, top in stops:
            grid.paint((left, top, left + width, top + 1), DOCK)

    @property
    def box(self) -> Box:
        deck = self.deck
        return deck.left, deck.top, deck.left + deck.width, deck.top + DECK_THICKNESS

    @property
    def is_busy(self) -> bool:
        """It never sleeps, so that lifts drawn to meet stay in step."""
        return True

    def update(self) -> None:
        deck = self.deck
        deck.dx = deck.dy = 0
        if deck.resting or not self._legs:
            deck.resting = max(0, deck.resting - 1)
            return
        (x0, y0), (x1, y1) = self._legs[self._leg]
        length = sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        self._along += float(self.setting("speed")) * PACE
        share = self._along / length if self._along < length else 1
        left, top = round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)
        deck.dx, deck.dy, deck.left, deck.top = left - deck.left, top - deck.top, left, top
        if share == 1:
            self._leg, self._along = (self._leg + 1) % len(self._legs), 0.0
            deck.resting = ticks(float(self.setting("rest"))) if (x1, y1) in deck.stops else 0
