"""Which picture shows what something is doing. The simulation owns the timing; art stretches to fit it."""

from collections.abc import Mapping
from functools import cache
from typing import cast

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity
from goblinwood.actors.hero.player import Player
from goblinwood.ai.stimuli import Sense
from goblinwood.engine.cells import LADDER
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.view.sheets import TICK_MS, Clip, Frame, best, borrow

PHASES = ("windup", "strike", "recover")
# What a sheet may show in place of a tag that it lacks. Any tag not listed falls back to standing.
# Only when a sheet has none of a row is the parent's art borrowed, so a pig never turns into a goblin.
STAND_INS = {
    "windup": ("ready", "notice"),
    "strike": ("run", "fly"),
    "walk": ("run", "fly"),
    "run": ("walk", "fly"),
    "flee": ("run", "walk", "fly"),
    "fly": ("run", "walk"),
    "jump": ("fall", "fly"),
    "fall": ("jump", "fly"),
    "climb": ("jump", "walk"),
    "hurt": (),
    "dazed": ("hurt",),
    "hanging": ("fall", "hurt"),
    "taken_down": ("hurt",),
    "probe": ("look", "idle"),
    "call": ("notice", "idle"),
    "dead": ("hurt",),
    "corpse": ("dead", "hurt"),
}
STANDING = ("idle", "fly")

USUAL_STRIDE = (29, 48)  # Pixels a second at which a walk and a run keep their feet from sliding.
CLIMB_STRIDE = 80
LAST_RUNGS = 12  # Pixels from the top of a ladder, where hands have nothing left to hold.
PLAYBACK_RATES = (0.5, 2.2)
PAUSE_TICKS = 3  # A halt shorter than this does not break a walk.
STEEP = 0.3  # The slope of a shot above which a bow is raised or lowered.
APEX_SPEED = 1.3  # Pixels a tick, up or down, under which the hero hangs at the top of a jump.


@cache
def tags_for(pose: str, state: str = "", stance: str = "") -> tuple[str, ...]:
    """The tags that may show a pose, best first."""
    exact = (f"{state}_{pose}", f"attack_{pose}") if pose in PHASES else (pose,)
    varied = (f"{tag}_{stance}" for tag in exact if stance)
    return (*varied, *exact, *STAND_INS.get(pose, STANDING))


def posed(clip: Clip, entity: Entity, head_start_ms: float = 0) -> Frame:
    """The frame of a clip that an entity's pose has reached. A head start keeps loops out of step."""
    if clip.loops:  # A loop plays on during a talk.
        return clip.at((entity.pose_age + entity.world.talked) * TICK_MS + head_start_ms)
    if entity.pose_length:
        return clip.through(entity.pose_age / entity.pose_length)
    return clip.at(entity.pose_age * TICK_MS)


class Animator:
    """Follows one actor. With no pose named, it picks by motion, and then by state."""

    def __init__(self, actor: MonsterCore, strides: Mapping[str, tuple[int, int]]) -> None:
        self.actor = actor
        self._strides = next((strides[name] for name in actor.sprites if name in strides), USUAL_STRIDE)
        self.tags: tuple[str, ...] = STANDING
        self._ms = actor.id * 137.0  # So that a row of guards do not breathe as one.
        self._x = actor.body.x + actor.body.rest_x
        self._y, self._climbed = actor.body.y + actor.body.rest_y, 0.0
        self._speed = 0.0  # Pixels a second, the way it faces.
        self._still_for = PAUSE_TICKS
        self._flourish, self._flourish_ms = "", 0.0
        self._aim = ""
        self._choose()

    @property
    def pace(self) -> float:
        """Pixels a second."""
        return 0 if self._still_for else abs(self._speed)

    def flourish(self, tag: str) -> None:
        """Play a landing, a halt or a skid, unless the actor does something else first."""
        clip = borrow(self.actor.sprites, (tag,))
        self._flourish, self._flourish_ms = tag, clip.ms if clip else 0

    def update(self) -> None:
        """Call once for each tick in which the world moved."""
        body = self.actor.body
        x = body.x + body.rest_x
        moved = x - self._x - (body.deck.dx if body.deck else 0)
        self._x, y = x, body.y + body.rest_y
        self._climbed, self._y = (self._y - y or abs(moved)) * TICKS_PER_SECOND, y
        self._still_for = self._still_for + 1 if abs(moved) < 0.05 or body.wall else 0
        if not self._still_for:
            self._speed = moved * self.actor.facing * TICKS_PER_SECOND
        self._flourish_ms -= TICK_MS
        self._choose()

    def frame(self) -> Frame | None:
        actor = self.actor
        clip = best(actor.sprites, self.tags)
        if clip is None:
            return None
        return posed(clip, actor) if actor.pose else clip.at(self._ms)

    def _choose(self) -> None:
        actor, rate = self.actor, 1.0
        if actor.pose == "corpse" and not actor.body.grounded:  # It was flung after it chose its pose.
            tags = tags_for("dead")
        elif actor.pose:
            tags = tags_for(actor.pose, actor.state, self._stance())
        elif isinstance(actor, Player) and (actor.motor.ring or actor.body.hanging):
            tags = "pull" if actor.motor.ring else "hang", *tags_for("jump")
        elif actor.body.climbing and self._is_over_the_top():
            tags = ("climb_over", "crouch", *tags_for("jump"))
        elif actor.body.climbing:
            tags, rate = tags_for("climb"), self._climbed / CLIMB_STRIDE
        elif isinstance(actor, Player):
            tag, rate = self._hero_motion(actor)
            tags = tags_for(tag)
        else:
            tags, rate = self._enemy_motion(cast(Enemy, actor))
        self._ms = self._ms + TICK_MS * rate if tags == self.tags else 0
        self.tags = tags

    def _is_over_the_top(self) -> bool:
        body = self.actor.body
        feet, waist = (body.grid.at_pixel(body.x, body.y - up) & LADDER for up in (1, LAST_RUNGS))
        return bool(feet and not waist)

    def _stance(self) -> str:
        """A sheet may have a pose again for each of these, as `throw_air` or `attack_windup_up`."""
        actor, hero = self.actor, self.actor.world.hero
        if isinstance(actor, Player):
            return (
                "air" if not actor.body.grounded or actor.body.climbing else "low" if actor.crouching else ""
            )
        enemy = cast(Enemy, actor)
        if enemy.pose == "windup":  # It keeps its last aim while it follows through.
            rise, run = enemy.centre[1] - hero.centre[1], abs(hero.x - enemy.x)
            self._aim = "" if abs(rise) <= STEEP * run else "up" if rise > 0 else "down"
        return self._aim

    def _hero_motion(self, hero: Player) -> tuple[str, float]:
        body, state = hero.body, hero.state
        slow, fast = self._strides
        if state in ("dash", "wall_slide", "hurt"):
            return state, 1
        if not body.grounded:
            return "jump" if body.vy < -APEX_SPEED else "fall" if body.vy > APEX_SPEED else "apex", 1
        if hero.crouching:
            return ("crouch", 1) if self._still_for >= PAUSE_TICKS else ("sneak", self._rate(slow))
        if self._still_for == 1 and self.tags[0] == "run":
            self.flourish("halt")
        if self._flourish_ms > 0 and (self._flourish == "skid" or state == "idle"):
            return self._flourish, 1
        return ("idle", 1) if self._still_for >= PAUSE_TICKS else ("run", abs(self._rate(fast)))

    def _enemy_motion(self, enemy: Enemy) -> tuple[tuple[str, ...], float]:
        body, state = enemy.body, enemy.state
        lead = enemy.senses.lead
        if lead and lead.sense is Sense.SMELL and body.grounded and self._still_for < PAUSE_TICKS:
            return ("sniff", *tags_for("walk")), self._rate(self._strides[0])
        if enemy.flies or state == "hurt":
            return (state, *tags_for("fly")) if state != "idle" else tags_for("fly"), 1
        if not body.grounded:
            return tags_for("jump" if body.vy < 0 else "fall"), 1
        if self._still_for >= PAUSE_TICKS:
            named = () if state in ("idle", "flee") else (state,)
            return (*named, *tags_for("ready" if enemy.alert else "idle")), 1
        slow, fast = self._strides
        if abs(self._speed) * 2 < slow + fast:
            return tags_for("walk"), self._rate(slow)
        return tags_for("flee" if state == "flee" or enemy.senses.mark else "run"), self._rate(fast)

    def _rate(self, stride: int) -> float:
        """Negative for one that backs away."""
        rate = min(max(abs(self._speed) / stride, PLAYBACK_RATES[0]), PLAYBACK_RATES[1])
        return rate if self._speed >= 0 else -rate
