"""What reaches an enemy's eyes, ears and skin on this tick. It remembers nothing."""

from math import acos, degrees, sqrt

from goblinwood.ai.protocols import Observer
from goblinwood.ai.stimuli import Audience, Sense, Stimulus
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE

EYE = 3  # Pixels below the top of a body.
CLOSE = 2 * TILE  # An alert enemy senses a hero who is this near, even behind it or in a bush.
SURFACE = 4  # Pixels. What makes a noise this near above water is touching it.
HUNTING_NOSE = 3  # Times as far, for one that is alert.


class Perception:
    def __init__(self, owner: Observer) -> None:
        self.sees = self.hears = False  # The hero.
        self.in_range = False  # He is near enough for some sense to reach him.
        self.dx = self.dy = self.distance = 0.0  # From the eye to his middle, in pixels.
        self._owner = owner

    @property
    def eye(self) -> tuple[int, int]:
        body = self._owner.body
        return body.x, body.y - body.height + EYE

    def update(self) -> None:
        """Look and listen for the hero. Every enemy in a fight does, so `eye` and `_line` are written out."""
        owner = self._owner
        stats, body, hero = owner.stats, owner.body, owner.world.hero
        x, y = body.x, body.y - body.height + EYE
        dx, dy = self.dx, self.dy = hero.body.x - x, hero.body.y - hero.body.height / 2 - y
        distance = self.distance = sqrt(dx * dx + dy * dy)
        self.in_range = distance <= stats.sense_range
        self.sees = self.in_range and not self._why_unseen(x, y, dx, dy, distance)
        self.hears = distance <= stats.hearing * TILE and not (hero.crouching or hero.is_dead)
        if stats.ripples and hero.makes_ripples:
            self.hears = self.hears or self.feels_ripples(hero.body.x, hero.body.y)

    def feels_ripples(self, x: int, y: int) -> bool:
        """Is a place in its own water, and near enough?"""
        body = self._owner.body
        if abs(x - body.x) > self._owner.stats.ripples * TILE:
            return False
        pool = body.grid.pool_at(body.x, body.y - 1)
        return pool is not None and overlap(pool, (x, y - 1, x + 1, y + SURFACE))

    def why_unseen(self) -> str:
        """Which test of sight the hero fails, or "" if he passes them all."""
        return self._why_unseen(*self.eye, *_line(self.eye, self._owner.world.hero.centre))

    def _why_unseen(self, x: int, y: int, dx: float, dy: float, distance: float) -> str:
        hero = self._owner.world.hero
        if why := self._why_out_of_view(dx, dy, distance):
            return why
        if hero.hidden or hero.is_dead:
            return "hidden"
        if hero.in_dark and distance > self._owner.stats.dark_sight * TILE:
            return "in shadow"
        _, top, _, bottom = hero.box
        grid = hero.body.grid
        if grid.is_clear(x, y, x + dx, top + EYE) or grid.is_clear(x, y, x + dx, (top + bottom) / 2):
            return ""
        return "blocked"

    def is_bumped(self) -> bool:
        hero = self._owner.world.hero
        return overlap(self._owner.body.box, hero.body.box) and hero.can_be_hit and not hero.hidden

    def feels_hero(self) -> bool:
        """Is he very near, or running near, with no wall between? Only an alert enemy pays such attention."""
        hero = self._owner.world.hero
        within = max(CLOSE + self._owner.body.half, hero.footsteps.strength if hero.footsteps else 0)
        return self.distance <= within and not hero.is_dead and self._has_line(*hero.centre)

    def receives(self, stimulus: Stimulus) -> bool:
        owner, body = self._owner, self._owner.body
        if owner.is_dead or not owner.hostile or stimulus.source == owner.id or not self._is_for_it(stimulus):
            return False
        if stimulus.sense is Sense.HEARING:
            if owner.stats.ripples and body.in_water:  # Under water, it hears nothing else.
                return self.feels_ripples(stimulus.x, stimulus.y)
            radius = stimulus.strength * owner.stats.keenness
            too_far = (stimulus.x - body.x) ** 2 + (stimulus.y - body.y) ** 2 > radius * radius
            return not too_far
        x, y = stimulus.x, stimulus.y - EYE  # A little above the floor that it may lie on.
        dx, dy, distance = _line(self.eye, (x, y))
        if distance > stimulus.strength:
            return False
        in_view = (
            owner.eyes_open if stimulus.sense is Sense.LIGHT else not self._why_out_of_view(dx, dy, distance)
        )
        return in_view and self._has_line(x, y)

    def smell(self, hunting: bool) -> Stimulus | None:
        """The newest part of the hero's trail that its nose finds."""
        owner, body = self._owner, self._owner.body
        within = owner.stats.scent * TILE * (HUNTING_NOSE if hunting else 1)
        place = owner.world.hero.trail.newest_near(body.x, body.y, within, body.grid)
        return place and Stimulus("his trail", *place, 0, 0, Sense.SMELL)

    def describe(self) -> str:
        """How it senses the hero, for the inspector. No rule depends on this trigonometry."""
        tiles = f"{self.distance / TILE:.1f} tiles"
        if not self.sees:
            return f"{'felt ripples' if self._owner.stats.ripples else 'heard the hero'}, {tiles}"
        dot = self._owner.facing * self.dx / self.distance if self.distance else 1
        return f"saw the hero, {tiles}, {degrees(acos(max(-1, min(1, dot)))):.0f}° off"

    def _is_for_it(self, stimulus: Stimulus) -> bool:
        if stimulus.audience is Audience.ANYONE:
            return True
        return (
            self._owner.stats.teamwork if stimulus.audience is Audience.TEAM else self._owner.stats.relights
        )

    def _why_out_of_view(self, dx: float, dy: float, distance: float) -> str:
        """Sight has three tests. These are the two cheap ones: range and angle. The ray comes last."""
        owner = self._owner
        if distance > owner.stats.sight * TILE:
            return "too far"
        if not owner.faces(dx, dy, owner.stats.cone):
            return "behind"
        return "" if owner.eyes_open else "asleep"

    def _has_line(self, x: float, y: float) -> bool:
        return self._owner.body.grid.is_clear(*self.eye, x, y)


def _line(start: tuple[float, float], end: tuple[float, float]) -> tuple[float, float, float]:
    """Across, down, and its length."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return dx, dy, sqrt(dx * dx + dy * dy)
