"""Where the screen looks: ahead of the hero, down to where he will land, and inside the map."""

from collections.abc import Sequence

import pygame

from goblinwood.engine.body import Body
from goblinwood.engine.cells import PLATFORM
from goblinwood.engine.grid import Box
from goblinwood.engine.units import TILE, clamp, sign

SIZE = (480, 270)  # Of the screen.

# All in pixels, but for the shares and the ticks.
SLACK = 12  # He shuffles this far either way before the camera cares.
LEAD = 60  # The furthest that it looks ahead of him.
LEAD_GAIN = 0.6  # Lead gained for each pixel that he travels; a turn alone moves nothing.
FEET_ROW = 206  # Where on the screen he stands, when nothing below matters.
CLIMBING_ROW = 170
HEADROOM = 62  # A jump lower than this does not lift the camera.
LANDING_ROW = 246  # A floor that he is falling to, or may jump to, is brought this far up...
BRINK_ROW = 122  # ...as long as he need stand no higher than this...
PLATFORM_ROW = 166  # ...or than this, if the way down is through a platform.
HIGHEST_ROW = 90  # Nor does looking down put a jumping hero higher on the screen than this.
FALL_LOOK_TICKS = 26  # In a fall, it looks to where he will be this much later.
BRINKS = (TILE, 5 * TILE // 2, 4 * TILE)  # How far ahead it checks for a drop.
SCOUT_TICKS = 3  # Between those checks.
DWELL_TICKS = 51  # It goes on looking down this long, so that a row of gaps does not make it nod.
RIVAL_SHARE = 0.5  # How far toward a boss it leans.
RIVAL_LEAN = 190
BAR_ROW = 232  # In a fight with a boss, the feet of both stay above this, clear of its name and its bar.
SHOWN_BY = 10  # Whoever shoots is at least this far inside the screen.
PUSH = 6  # The most in a tick by which it is hurried to him. The shortest wind-up is long enough at that.
EDGE = (40, 44)  # However fast he goes, his feet stay this far inside the screen.
LONGEST_STEP = 2 * TILE  # Further than this in one tick, and he was put there.
LAG_TICKS = (10, 11)
SCENE_LAG_TICKS = 26
REST_TICKS = 6  # It stands still at least this long before it goes back the way it came.
STICKINESS = 1.1  # The hero keeps his pixel of the screen until the ideal one is this far from it.


def rect_of(box: Box, left: int = 0, top: int = 0) -> pygame.Rect:
    """A box of the level, on a screen whose corner is at (left, top)."""
    return pygame.Rect(box[0] - left, box[1] - top, box[2] - box[0], box[3] - box[1])


class _Axis:
    """One coordinate of the screen's corner, on a damped spring.

    Rounding the camera and the hero separately would make him shiver by a pixel whenever both move.
    So it is his place on the screen that is rounded, and the camera never steps against its own motion.
    """

    def __init__(self, low: int, high: int, lag: int) -> None:
        self.low, self._high, self._lag = low, high, lag
        self._ideal = self._speed = 0.0
        self.pixel = self._hero_on_screen = 0
        self._heading = self._rested = 0  # The way of its last step, and the ticks since.

    def cut(self, goal: float, hero: int) -> None:
        self._ideal = self.pixel = round(self._inside(goal))
        self._speed, self._hero_on_screen = 0.0, hero - self.pixel

    def follow(self, goal: float, hero: int, nearest: int, furthest: int) -> None:
        """`nearest` and `furthest` bound the hero's place on the screen."""
        rate, before = 2 / self._lag, self._ideal
        self._speed += rate * rate * (self._inside(goal) - before) - 2 * rate * self._speed
        self._rested += 1
        if self._speed * self._heading < 0 and self._rested <= REST_TICKS:
            self._speed = 0
        self._ideal = self._inside(pygame.math.clamp(before + self._speed, hero - furthest, hero - nearest))
        if abs(hero - self._ideal - self._hero_on_screen) > STICKINESS:
            self._hero_on_screen = round(hero - self._ideal)
        step = round(self._inside(hero - self._hero_on_screen)) - self.pixel
        if step * (self._ideal - before) > 0:
            self.pixel, self._heading, self._rested = self.pixel + step, sign(step), 0
        self._hero_on_screen = hero - self.pixel

    def glide(self, goal: float, hero: int) -> None:
        """Move slowly toward a goal, wherever that leaves the hero."""
        rate = 2 / SCENE_LAG_TICKS
        self._speed += rate * rate * (self._inside(goal) - self._ideal) - 2 * rate * self._speed
        self._ideal = self._inside(self._ideal + self._speed)
        self.pixel = round(self._ideal)
        self._hero_on_screen = hero - self.pixel

    def push(self, low: int, high: int) -> None:
        """Move toward a range of places, without waiting for the spring."""
        step = (
            round(
                self._inside(self.pixel + clamp(pygame.math.clamp(self.pixel, low, high) - self.pixel, PUSH))
            )
            - self.pixel
        )
        self.pixel, self._ideal, self._hero_on_screen = (
            self.pixel + step,
            self._ideal + step,
            self._hero_on_screen - step,
        )

    def _inside(self, value: float) -> float:
        return pygame.math.clamp(value, self.low, self._high)


class Camera:
    """A map narrower than the screen is centred, and a lower one stands at the bottom."""

    def __init__(self, body: Body, facing: int, room: Box) -> None:
        self._body = body
        left, self._room_top, right, bottom = room
        spare_x = right - left - SIZE[0]
        self._x = _Axis(left + min(spare_x // 2, 0), left + max(spare_x // 2, spare_x), LAG_TICKS[0])
        self._roof = min(bottom - SIZE[1], self._room_top)
        self._y = _Axis(self._roof, bottom - SIZE[1], LAG_TICKS[1])
        self.cut(facing)

    @property
    def view(self) -> pygame.Rect:
        """The part of the level that is on the screen."""
        return pygame.Rect((self._x.pixel, self._y.pixel), SIZE)

    def cut(self, facing: int) -> None:
        """Go to the hero at once."""
        body = self._body
        self._was_at, self._was_watching = (body.x, body.y), False
        self._focus, self._level, self._lead = body.x, body.y, facing * LEAD / 2
        self._lowest, self._dwell = self._top_for_floors(), 0
        self._x.cut(self._focus + self._lead - SIZE[0] / 2, body.x)
        self._y.low = self._highest_top()
        self._y.cut(self._lowest, body.y)

    @property
    def has_lost_him(self) -> bool:
        """Has he been put somewhere too far off to pan to?"""
        body = self._body
        leapt = abs(body.x - self._was_at[0]) + abs(body.y - self._was_at[1]) > LONGEST_STEP
        return (leapt or self._was_watching) and not self.view.inflate(-2 * EDGE[0], -EDGE[1]).collidepoint(
            body.x, body.y
        )

    def update(
        self,
        rival: Body | None = None,
        wanted: Sequence[pygame.Rect] = (),
        needed: Sequence[pygame.Rect] = (),
    ) -> None:
        """One tick. `rival` is a boss. It pans to the `wanted`, and hurries to the `needed`."""
        body, (width, height) = self._body, SIZE
        self._was_at, self._was_watching = (body.x, body.y), False
        left, top = self._across(rival.x if rival else None) - width / 2, float(self._down())
        if rival:
            top = self._top_for_fight(rival)
        for area in (*wanted, *needed):
            left = pygame.math.clamp(left, area.right + SHOWN_BY - width, area.left - SHOWN_BY)
            top = pygame.math.clamp(top, area.bottom + TILE - height, area.top - SHOWN_BY)
        self._x.follow(left, body.x, EDGE[0], width - EDGE[0])
        highest = self._highest_top()
        self._y.low = min(highest, self._y.pixel)
        self._y.follow(max(top, highest), body.y + body.sink, EDGE[1], height - EDGE[1] // 2)
        if rival:
            self._y.push(min(max(body.y, rival.y) - BAR_ROW, body.y - EDGE[1]), body.grid.height)
        for area in needed:
            self._x.push(area.centerx + SHOWN_BY - width, area.centerx - SHOWN_BY)
            self._y.push(area.centery + SHOWN_BY - height, area.centery - SHOWN_BY)

    def watch(self, x: float, y: float, *, at_once: bool) -> None:
        """One tick of a scene, with the feet of what it looks at."""
        self._y.low, self._was_watching = self._roof, True
        goals = (self._x, x - SIZE[0] / 2, self._body.x), (self._y, y - FEET_ROW, self._body.y)
        for axis, goal, hero in goals:
            (axis.cut if at_once else axis.glide)(goal, hero)

    def _top_for_fight(self, rival: Body) -> int:
        """It holds the lower of their floors still, and rises only to keep his head in the picture."""
        body = self._body
        floor = max(each.floor_within(SIZE[1]) or each.y for each in (body, rival))
        return min(floor - FEET_ROW, body.y - EDGE[1] - TILE)

    def _highest_top(self) -> int:
        """The top of the map, unless he is near it with only the sky over him."""
        body = self._body
        top = body.y - HIGHEST_ROW
        sees_sky = top < self._roof and body.grid.is_clear(body.x, body.y - 1, body.x, self._room_top)
        return top if sees_sky else self._roof

    def _across(self, rival_x: int | None) -> float:
        focus = self._body.x + round(clamp(self._focus - self._body.x, SLACK))
        self._lead = clamp(self._lead + (focus - self._focus) * LEAD_GAIN, LEAD)
        self._focus = focus
        return focus + (self._lead if rival_x is None else clamp((rival_x - focus) * RIVAL_SHARE, RIVAL_LEAN))

    def _down(self) -> int:
        """Where the top of the screen should be."""
        body = self._body
        self._dwell -= 1
        if body.climbing:  # He must see where the ladder goes, whichever way that is.
            self._level, self._dwell = body.y, 0
            self._lowest = body.y - CLIMBING_ROW
        elif body.grounded:
            self._lowest -= max(0, self._level - body.y)  # It climbs with him, even as it dwells.
            self._level = body.y
            if self._dwell % SCOUT_TICKS == 0:
                wanted = self._top_for_floors()
                self._dwell = DWELL_TICKS if wanted >= self._lowest else self._dwell
                self._lowest = wanted if self._dwell <= 0 else max(wanted, self._lowest)
            self._lowest = max(self._lowest, body.y - FEET_ROW)
            self._lowest = min(self._lowest, body.y - BRINK_ROW)
        elif body.y < self._level - HEADROOM:
            self._level = body.y + HEADROOM
            self._lowest = self._level - FEET_ROW
        elif body.y > self._level:
            self._level = body.y
            foreseen = max(0, round(body.vy * FALL_LOOK_TICKS))
            drop = self._drop(body.x, body.y, foreseen + LANDING_ROW - FEET_ROW)
            self._lowest = max(self._lowest, body.y + min(foreseen, drop or foreseen) - FEET_ROW)
        return min(self._lowest, body.y - HIGHEST_ROW)

    def _top_for_floors(self) -> int:
        """The top of a screen that shows the floors that he could go down to. A pit has nothing to show."""
        body = self._body
        x, y, head, top = body.x, body.y, body.y - body.height, body.y - FEET_ROW
        depth = SIZE[1] - BRINK_ROW
        if body.grid.at_pixel(x, y) & PLATFORM and (drop := self._drop(x, y + 1, depth)):
            top = max(top, min(y + drop - LANDING_ROW, y - PLATFORM_ROW))
        for ahead in BRINKS:
            brink = x + sign(self._lead) * ahead
            drop = self._drop(brink, y, depth)
            if drop and body.grid.is_clear(x, head, brink, head):
                top = max(top, min(y + drop - LANDING_ROW, y - BRINK_ROW))
        return top

    def _drop(self, x: int, y: int, depth: int) -> int | None:
        body = self._body
        floor = body.grid.floor_below(x - body.half, x + body.half, y, depth, PLATFORM)
        return None if floor is None else floor - y
