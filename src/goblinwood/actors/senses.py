"""What an enemy sees, hears and remembers. States read this; they never look at the hero themselves."""

from math import acos, degrees, inf, sqrt
from typing import TYPE_CHECKING

from goblinwood.actors.events import Did
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE, ticks

if TYPE_CHECKING:
    from goblinwood.actors.enemy import Enemy

EYE = 3  # Pixels below the top of the body.
FORGETS_AFTER = ticks(2)
LEASH = 1.5  # A chase ends this many times further off than it began, so that its edge cannot flicker.
HUNCH = ticks(0.5)  # For this long after losing him, it still guesses right where he went.
ELBOW_ROOM = 2 * TILE  # In a fight, nobody this near goes unnoticed, even behind it or in a bush.
SHOUT = 6 * TILE
NEARBY = 5 * TILE  # Further off than this, the hero can neither bump it nor be heard running.
SULK = ticks(8)  # Having given up on a hero that it cannot get at, it ignores him this long...
SULK_RADIUS = 2 * TILE  # ...unless he moves this far.
LONG_AGO = -(1 << 30)


class Senses:
    """Being alert is memory, not a state: an enemy resting between blows has still noticed the hero."""

    def __init__(self, owner: "Enemy") -> None:
        self.sees = self.hears = False  # This tick.
        self.senses_hero = False  # By any means, this tick.
        self.alert = False  # "!"
        self.curious = False  # "?"
        self.called = False  # There is a lead that it has not yet followed.
        self.x, self.y = owner.x, owner.y  # The lead: where it last sensed the hero, or heard a noise.
        self.reason = ""  # For its being alert or curious.
        self.noticed_at = self.sensed_at = LONG_AGO
        self._owner = owner
        self._leash = 0.0
        self._sulks_until = LONG_AGO

    @property
    def eye(self) -> tuple[int, int]:
        body = self._owner.body
        return body.x, body.y - body.height + EYE

    def update(self) -> None:
        """Look and listen."""
        owner = self._owner
        hero, body, stats = owner.world.hero, owner.body, owner.stats
        target = hero.body
        dx, dy = target.x - body.x, target.y - target.height / 2 - (body.y - body.height + EYE)
        distance = sqrt(dx * dx + dy * dy)
        sight, hearing = stats.sight * TILE, stats.hearing * TILE
        if (
            distance > sight
            and distance > hearing
            and distance > NEARBY * max(stats.keenness, 1)
            and not self.alert
        ):
            self.sees = self.hears = self.senses_hero = False
            return

        self.sees = not self._unseen(dx, dy, distance)
        self.hears = distance <= hearing and not (hero.crouching or hero.is_dead)
        if self.alert:
            self._keep_track(distance)
        elif self.sees or self.hears:
            if not self._is_sulking():
                how = (
                    "heard the hero, {:.1f} tiles"
                    if not self.sees
                    else "saw the hero, {:.1f} tiles, {:.0f}° off"
                )
                self.notice(
                    how.format(distance / TILE, self._angle(dx, distance)), sight if self.sees else hearing
                )
        elif hero.can_be_hit and not hero.hidden and overlap(body.box, target.box):
            self.notice("was bumped by the hero")
        elif hero.loudness:
            self.hear(target.x, target.y, hero.loudness, "footsteps")

    def why_unseen(self) -> str:
        """Which test of sight fails, or "" if none does."""
        (x, y), (hero_x, hero_y) = self.eye, self._owner.world.hero.centre
        return self._unseen(hero_x - x, hero_y - y, sqrt((hero_x - x) ** 2 + (hero_y - y) ** 2))

    def hear(self, x: int, y: int, radius: float, what: str) -> None:
        """A noise that carries `radius` pixels was made at a place."""
        owner = self._owner
        radius *= owner.stats.keenness
        if (x - owner.x) ** 2 + (y - owner.y) ** 2 > radius * radius or owner.is_dead or not owner.hostile:
            return
        if self.alert:
            if not self.senses_hero:
                self.x, self.y = x, y
        elif not self._is_sulking():
            self._wonder(f"heard {what}")
            self.x, self.y = x, y

    def notice(self, reason: str, sensed_from: float = 0, *, shout: bool = True) -> None:
        """Become alert, knowing where the hero is."""
        owner, world = self._owner, self._owner.world
        self._remember_hero()
        if self.alert:
            return
        self.alert, self.curious, self.called = True, False, False
        self.reason, self.noticed_at, self._sulks_until = reason, world.time, LONG_AGO
        away = sqrt((world.hero.x - owner.x) ** 2 + (world.hero.y - owner.y) ** 2)
        self._leash = LEASH * (sensed_from or max(away, owner.stats.sight * TILE, ELBOW_ROOM))
        owner.emit(Did.NOTICE, note=reason)
        if owner.hostile:
            world.tally.seen = True
            if shout:
                self.shout()

    def shout(self) -> None:
        """Alert the friends in earshot. They do not pass it on, so one shout cannot wake a whole level."""
        owner = self._owner
        owner.emit(Did.SHOUT, value=SHOUT)
        owner.world.crowd.shouters.append(owner)

    def stay_alert(self) -> None:
        """Keep the hero in mind for this tick, however far off he is."""
        self.sensed_at, self._leash = max(self.sensed_at, self._owner.world.time - HUNCH - 1), inf

    def give_up(self) -> None:
        """End a chase that cannot succeed."""
        self._lose_him("found no way to the hero")
        self._sulks_until = self._owner.world.time + SULK

    def calm_down(self) -> None:
        if self.curious:
            self._owner.emit(Did.GIVE_UP)
        self.curious = self.called = False

    def shut_down(self) -> None:
        self.alert = self.curious = self.called = self.sees = self.hears = self.senses_hero = False

    def _unseen(self, dx: float, dy: float, distance: float) -> str:
        """Sight needs all three: near enough, in front, and a clear ray. The cheapest test is first."""
        owner = self._owner
        if distance > owner.stats.sight * TILE:
            return "too far"
        if not owner.faces(dx, dy, owner.stats.cone):
            return "behind"
        hero, grid = owner.world.hero, owner.world.grid
        if not owner.eyes_open:
            return "asleep"
        if hero.hidden or hero.is_dead:
            return "hidden"
        (x, y), (_, top, _, bottom) = self.eye, hero.box
        if grid.is_clear(x, y, x + dx, top + EYE) or grid.is_clear(x, y, x + dx, (top + bottom) / 2):
            return ""
        return "blocked"

    def _keep_track(self, distance: float) -> None:
        owner = self._owner
        hero, now = owner.world.hero, owner.world.time
        self.senses_hero = (
            self.sees
            or self.hears
            or (
                distance <= max(ELBOW_ROOM + owner.body.half, hero.loudness)
                and not hero.is_dead
                and owner.world.grid.is_clear(*self.eye, *hero.centre)
            )
        )
        if self.senses_hero:
            self._remember_hero()
        elif distance > self._leash:
            self._lose_him(f"the hero got away, {distance / TILE:.1f} tiles")
        elif now - self.sensed_at >= FORGETS_AFTER:
            self._lose_him("lost the hero for 2 s")
        elif now - self.sensed_at <= HUNCH:
            self.x, self.y = hero.footing

    def _remember_hero(self) -> None:
        world = self._owner.world
        self.senses_hero, self.sensed_at = True, world.time
        self.x, self.y = world.hero.footing

    def _lose_him(self, reason: str) -> None:
        self.alert = self.senses_hero = False
        self.reason = reason
        if self._owner.hostile:
            self._wonder(reason)

    def _wonder(self, reason: str) -> None:
        if not self.curious:
            self._owner.emit(Did.WONDER, note=reason)
        self.curious, self.called, self.reason = True, True, reason

    def _is_sulking(self) -> bool:
        world = self._owner.world
        x, y = world.hero.footing
        return world.time < self._sulks_until and abs(x - self.x) + abs(y - self.y) < SULK_RADIUS

    def _angle(self, dx: float, distance: float) -> float:
        """For the inspector's words only: no rule depends on trigonometry."""
        return degrees(acos(max(-1, min(1, self._owner.facing * dx / distance)))) if distance else 0
