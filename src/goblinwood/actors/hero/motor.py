"""How the hero moves: buttons in, velocity out. It knows nothing of enemies, so a copy can rehearse a move.

Feel is tuned here. Speeds are in pixels a tick, and times in ticks.
"""

from math import sqrt

from goblinwood.actors.events import Did
from goblinwood.actors.hero.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from goblinwood.actors.hero.rope import ring_in_reach
from goblinwood.engine.body import GRAVITY, Body
from goblinwood.engine.grid import Place
from goblinwood.engine.units import PACE, TILE, clamp, sign, ticks

RUN = 8.5 * PACE
SNEAK = 4 * PACE
ACCELERATION = RUN / ticks(0.1)
AIR_CONTROL = 0.65

JUMP_SPEED = 5.76  # 3.3 tiles high, if held.
TOP_OF_JUMP = 0.6  # Slower than this, with jump held, he is lighter.
FLOAT_GRAVITY = GRAVITY * 0.6
CUT_SPEED = 1.4  # Letting go of jump slows his rise to this...
SHORTEST_RISE = 3.5  # ...but not in the first few ticks, so that a tap still clears one tile.
COYOTE = ticks(0.1)  # A jump still works this long after he leaves a ledge.
BUFFER = ticks(0.1)  # A press is kept this long.
CORNER_SLIP = 4  # Pixels.

WALL_SLIDE = 4.5 * PACE
WALL_REACH = 3  # Pixels from which he can kick off a wall.
WALL_JUMP_SPEED = 5.1
WALL_JUMP_PUSH = 11  # Ticks of being carried away: long enough that one wall alone gains no height.

DASH_TIME = ticks(0.15)
DASH_SPEED = 3.5 * TILE / DASH_TIME
DASH_COOLDOWN = ticks(0.4)

BOUNCE_SPEED = 5.2

CLIMB_UP, CLIMB_DOWN = 5 * PACE, 7 * PACE
CATCHES_WITHIN = 4  # Pixels to either side of a ladder.
NO_CATCH = ticks(0.25)  # After he lets go.

ROPE_FLIES = 5  # Before it pulls.
ROPE_SPEED = 6.5
LONGEST_PULL = ticks(0.6)
ABOUT_TO_LAND = 14  # Pixels over a floor. A press of jump there is for the floor, and not for a ring.


class Motor:
    """Each tick: `press`, then `steer`, then the body's `move`."""

    __slots__ = (
        *("body", "facing", "held", "did", "pace", "can_turn", "crouching", "sliding", "dashing", "has_dash"),
        *("dash_wait", "_jump_press", "_dash_press", "_coyote", "_pushed", "_jumping", "_kick", "_no_catch"),
        *("ring", "rope_age", "_left_ring"),
        "slowed",
    )

    def __init__(self, body: Body, facing: int = 1) -> None:
        body.slip = CORNER_SLIP
        self.body, self.facing, self.held = body, facing, 0
        self.did: Did | None = None  # What the last `steer` began.
        self.pace = 1.0  # The share of his speed that he has on the ground.
        self.can_turn = True
        self.crouching = self.sliding = False
        self.dashing = self.dash_wait = self.slowed = 0  # Ticks left.
        self.has_dash = True
        self._jump_press = self._dash_press = self._coyote = self._pushed = self._no_catch = 0
        self._jumping = False  # Rising from a jump that letting go would cut short.
        self._kick = 0, 0  # The side of the wall that he last jumped off, and at what height.
        self.ring: Place | None = None  # That the rope is pulling him to.
        self.rope_age = 0
        self._left_ring: Place | None = None

    def twin(self) -> "Motor":
        other = Motor.__new__(Motor)
        for name in Motor.__slots__:
            setattr(other, name, getattr(self, name))
        other.body = self.body.twin()
        return other

    def press(self, buttons: int) -> None:
        new, self.held = buttons & ~self.held, buttons
        if new & JUMP:
            self._jump_press = BUFFER + 1
        if new & DASH:
            self._dash_press = BUFFER + 1

    def steer(self, stunned: bool = False) -> None:
        body, held = self.body, 0 if stunned else self.held
        way = (held & RIGHT > 0) - (held & LEFT > 0)
        self.did = None
        if self.ring and not stunned and self._pull(self.ring, held, way):
            return
        self.ring = None
        self._catch_ladder(held, way)
        if body.grounded or body.sprung:
            self.has_dash, self._jumping, self._pushed, self._kick = True, False, 0, (0, 0)
            self._coyote, self._left_ring = COYOTE + 1 if body.grounded else 0, None
        if self.dashing == 1:
            body.vx = self.facing * RUN if way == self.facing else self.facing * RUN / 2
        self.dashing = 0 if stunned else max(0, self.dashing - 1)
        if self._dash_press and self.has_dash and not (self.dash_wait or stunned or self._would_climb(way)):
            self._start_dash(way)
        self.crouching = bool(held & DOWN) and body.grounded and not (self.dashing or body.climbing)
        if self.dashing:
            body.let_go()
            body.vx, body.vy, body.gravity = self.facing * DASH_SPEED, 0.0, 0.0
        elif body.climbing:
            self._climb(held, way)
        else:
            self._run(way)
            if self._jump_press and not stunned:
                self._jump()
            self._fall(held, way)
            if self._jump_press and not stunned and body.grid.has_rings:
                self._throw_rope()
            self._jump_press = max(0, self._jump_press - 1)
        self._dash_press = max(0, self._dash_press - 1)
        self._coyote = max(0, self._coyote - 1)
        self.dash_wait = max(0, self.dash_wait - 1)
        if self.slowed:
            self.slowed, self.dash_wait, body.vx = self.slowed - 1, 1, clamp(body.vx, SNEAK)

    def bounce(self) -> None:
        """Spring off whatever a downward cut met."""
        self.let_go()
        self.ring = None
        self.body.vy, self.has_dash, self._jumping, self._coyote = -BOUNCE_SPEED, True, False, 0

    def stop(self) -> None:
        self.dashing = self._pushed = self._jump_press = self._dash_press = self._coyote = 0
        self.ring = None

    def let_go(self) -> None:
        if self.body.climbing:
            self._left_ring = self.body.x, self.body.y
            self.body.let_go()
            self._no_catch = NO_CATCH

    def ring_in_reach(self, way: int = 0) -> Place | None:
        """That a press of jump in mid-air would catch. He can go back to the last only as he falls."""
        body = self.body
        way = way or (self.held & RIGHT > 0) - (self.held & LEFT > 0) or self.facing
        left = (body.x, body.y) if body.climbing else self._left_ring
        has_fallen_past = left and not body.climbing and body.y > left[1] + TILE
        return ring_in_reach(body, way, left) or (ring_in_reach(body, way) if has_fallen_past else None)

    def wall_within(self, pixels: int) -> int:
        """The side with a wall to grip, the one he faces first. A map's own sides give no grip."""
        body = self.body
        for side in (self.facing, -self.facing):
            edge = body.x + side * (body.half + pixels)
            left, right = (edge - pixels, edge) if side > 0 else (edge, edge + pixels)
            inside = left >= 0 and right <= body.grid.width
            if inside and body.grid.hits(left, body.y - body.height + 4, right, body.y - 6):
                return side
        return 0

    def _catch_ladder(self, held: int, way: int) -> None:
        """Up catches one anywhere. Down goes down from its top, unless he is creeping across that."""
        body = self.body
        if self._no_catch:
            self._no_catch -= 1
        elif held & (UP | DOWN) and body.grid.has_ladders and not (body.climbing or self.dashing):
            if held & UP:
                x = body.x
                for body.x in (x, x + CATCHES_WITHIN, x - CATCHES_WITHIN):
                    if body.fits(body.x, body.y) and body.grab_ladder(-1):
                        return
                body.x = x
            elif body.grounded and not way:
                body.grab_ladder(1)

    def _climb(self, held: int, way: int) -> None:
        """Up and down draw him to the ladder's middle. Left and right alone take him off its side."""
        body, width = self.body, self.body.grid.cell_width
        self.sliding = False
        if way and self.can_turn:
            self.facing = way
        if self._jump_press:
            self.let_go()
            self._jump_press, self._coyote, body.vx = 0, 0, way * RUN
            if not held & DOWN:
                body.vy, self.did, self._jumping = -JUMP_SPEED, Did.JUMP, True
        elif body.hanging:
            body.vx = body.vy = 0.0
        elif held & (UP | DOWN):
            body.vx = clamp(body.x // width * width + width // 2 - body.x - body.rest_x, RUN)
            body.vy = (-CLIMB_UP if held & UP else CLIMB_DOWN) * self.pace
        else:
            body.vx, body.vy = way * SNEAK * self.pace, 0.0

    def _throw_rope(self) -> None:
        body = self.body
        if body.grounded or (body.vy > 0 and body.floor_within(ABOUT_TO_LAND) is not None):
            return
        if ring := self.ring_in_reach():
            self.ring, self.rope_age, self.did = ring, 0, Did.ROPE
            self.facing = sign(ring[0] - body.x) or self.facing
            self._jump_press = self._pushed = 0
            self._jumping = self.sliding = False

    def _pull(self, ring: Place, held: int, way: int) -> bool:
        """False once it is over. Holding jump and going on flings him past the ring; else he hangs."""
        body, self.rope_age = self.body, self.rope_age + 1
        dx, dy = ring[0] - body.x, ring[1] - body.y
        distance = sqrt(dx * dx + dy * dy)
        if self.rope_age <= ROPE_FLIES:
            body.vx, body.vy, body.gravity = body.vx / 2, body.vy / 2, 0.0
        elif distance <= ROPE_SPEED and body.fits(*ring):
            body.hang_at(*ring)
            self._jump_press, self.dash_wait = self._jump_press or int(held & JUMP and way == self.facing), 0
            self.did = Did.CLIMB
            return False
        else:
            body.vx, body.vy, body.gravity = dx * ROPE_SPEED / distance, dy * ROPE_SPEED / distance, 0.0
        return self.rope_age < LONGEST_PULL and not (self._dash_press and self.has_dash)

    def _run(self, way: int) -> None:
        body = self.body
        if self._pushed:
            self._pushed -= 1
            return
        if way and self.can_turn:
            if body.grounded and way * body.vx < -RUN * 0.9:
                self.did = Did.SKID
            self.facing = way
        if body.grounded:
            body.vx += clamp(way * (SNEAK if self.crouching else RUN) * self.pace - body.vx, ACCELERATION)
        else:
            body.vx += clamp(way * RUN - body.vx, ACCELERATION * AIR_CONTROL)

    def _jump(self) -> None:
        body = self.body
        if self.crouching and body.drop_through():
            self.crouching = False
        elif self._coyote:
            body.vy, self.did, self.crouching = -JUMP_SPEED, Did.JUMP, False
        elif wall := self.wall_within(WALL_REACH):
            body.vx, body.vy, self.did = -wall * RUN, -WALL_JUMP_SPEED, Did.WALL_JUMP
            self.facing, self._pushed, self._kick = -wall, WALL_JUMP_PUSH, (wall, body.y)
        else:
            return
        self._jump_press, self._coyote, self._jumping = 0, 0, True

    def _fall(self, held: int, way: int) -> None:
        body = self.body
        self.sliding = not body.grounded and body.vy >= 0 and way != 0 and way == self.wall_within(1)
        if self.sliding:
            body.vy, body.gravity = min(body.vy, WALL_SLIDE - GRAVITY), GRAVITY
        elif held & JUMP:
            body.gravity = FLOAT_GRAVITY if abs(body.vy) < TOP_OF_JUMP else GRAVITY
        else:
            body.gravity = GRAVITY
            if self._jumping and not self._pushed and body.vy > SHORTEST_RISE * GRAVITY - JUMP_SPEED:
                body.vy, self._jumping = max(body.vy, -CUT_SPEED), False

    def _would_climb(self, way: int) -> bool:
        """One wall alone gains no height, so he cannot dash back to it above where he left it."""
        return (way or self.facing) == self._kick[0] and self.body.y < self._kick[1]

    def _start_dash(self, way: int) -> None:
        self.facing = way or self.facing
        self.dashing, self.dash_wait, self.did = DASH_TIME, DASH_COOLDOWN, Did.DASH
        self.has_dash = self.sliding = self._jumping = False
        self._dash_press = self._pushed = 0
