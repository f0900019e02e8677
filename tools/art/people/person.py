"""What people share: a body that breathes, a face that blinks and speaks, and a hand that gestures."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..cast.puppet import Puppet
from ..pixels import Pixels, Point, grid, paste, shift
from ..rig import joint, offset
from ..sheet import Clip

BREATH = (0, 0, 0, 1, 1, 1, 1, 0) * 2  # px that the chest sinks.
BLINK = 13  # The frame of `idle`.
SPEECH = (1, 2, 0, 2, 1, 0, 1, 2, 1, 2, 0, 0)  # How far the mouth is open.
NODS = (0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1)
WAVE = (0, 1, 2, 1, 0, 1, 2, 1, 0, 0, 0, 0)  # px that a raised hand swings.
STRIDE = ((3, 0, 0), (1, 0, 2), (-1, 0, 2), (-3, 0, 0), (-1, 2, 0), (1, 2, 0))  # px apart; each foot's lift.
STROLL = ((3, 0, 0), (1, 0, 1), (-1, 0, 1), (-3, 0, 0), (-1, 1, 0), (1, 1, 0))
HOP = (0, 0, 3, 5, 6, 5, 3, 0)  # px off the ground, in `cheer`.
IDLE_MS, TALK_MS, RUN_MS, WALK_MS, CHEER_MS = 160, 110, 70, 90, 80


@dataclass(frozen=True)
class Moment:
    step: int  # The frame's number in its tag.
    sag: int
    lag: int  # The sag of the frame before, for whatever is carried.
    hand: Point  # The one that gestures, from the neck.
    mouth: int = 0
    blink: bool = False
    talking: bool = False
    running: bool = False
    walking: bool = False


@dataclass(frozen=True)
class Patch:
    """Pixels that are laid over a head, from a column and a row."""

    x: int
    y: int
    text: str


class Person:
    """Drawn back to front, facing right. A grid's pivot is the column that stands over the anchor."""

    body: Pixels  # From the neck to the soles.
    body_pivot: int
    waist: int  # The body's first row that stays still as it breathes.
    legs = 2  # The body's last rows, which swing as it runs.
    head: Pixels
    head_pivot: Point  # The column and the row that lie on the neck.
    shut_eyes: Patch
    mouths: tuple[Patch, Patch]  # Ajar and wide.
    sleeve: str  # Colours, from dark to light.
    skin: str
    girth, upper_arm = 1.3, 3.4
    rest: Point  # The hand that gestures, from the neck.
    raised: Point = 8, 3  # The same hand as it waves.
    gestures: Sequence[Point] = (  # And in each frame of `talk`.
        *((7, -4), (8, -2), (8, -1), (8, -3), (8, -2), (8, -3)),
        *((8, -4), (8, 0), (8, 1), (8, 1), (8, -2), (7, -5)),
    )

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        """The far arm, and whatever else is behind the body."""

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        """The near arm, and whatever else is in front of the body and the head."""

    def draw_arm(self, puppet: Puppet, shoulder: Point, hand: Point, forearm: str = "") -> None:
        elbow = joint(shoulder, hand, self.upper_arm, -1)
        puppet.limb(elbow, hand, (self.girth - 0.1, self.girth - 0.3), forearm or self.skin)
        puppet.limb(shoulder, elbow, (self.girth + 0.3, self.girth), self.sleeve)
        self.draw_hand(puppet, hand)

    def draw_hand(self, puppet: Puppet, hand: Point) -> None:
        shade, light = self.skin[-2:]
        puppet.part(grid(f"{light}{light} {shade}{light}"), hand, (0, 1))

    def face(self, now: Moment) -> Pixels:
        head = self.head.copy()
        for patch in [self.shut_eyes] * now.blink + [self.mouths[now.mouth - 1]] * bool(now.mouth):
            paste(head, grid(patch.text), patch.x, patch.y)
        return head

    def draw(self, now: Moment) -> Pixels:
        puppet, height = Puppet(), len(self.body) - 1
        neck = now.running, height - now.sag
        self.draw_behind(puppet, neck, now)
        body = self.body.copy()
        body[: self.waist] = 0
        paste(body, self.body[: self.waist], 0, now.sag)
        if now.running or now.walking:
            self._draw_stride(puppet, *(STRIDE if now.running else STROLL)[now.step])
            body[-self.legs :] = 0
        puppet.part(body, (0, height), (self.body_pivot, 0))
        puppet.part(self.face(now), offset(neck, now.talking and now.sag, 0), self.head_pivot)
        self.draw_ahead(puppet, neck, now)
        return puppet.frame()

    def _draw_stride(self, puppet: Puppet, apart: int, *lifts: int) -> None:
        leg = self.body[-self.legs :, self.body_pivot :]
        for way, lift in zip((-1, 1), lifts, strict=True):
            for row, pixels in enumerate(leg):
                x = way * apart * (row + 1) / self.legs - 2
                puppet.part(pixels[None], (x, self.legs - 1 - row + lift))

    def clips(self) -> dict[str, Clip]:
        idle = [
            Moment(step, sag, BREATH[step - 1], self.rest, blink=step == BLINK)
            for step, sag in enumerate(BREATH)
        ]
        talk = [
            Moment(step, NODS[step], NODS[step - 1], hand, mouth, step == len(SPEECH) - 2, talking=True)
            for step, (mouth, hand) in enumerate(zip(SPEECH, self.gestures, strict=True))
        ]
        call = [
            Moment(step, NODS[step], NODS[step - 1], offset(self.raised, swing, swing % 2), SPEECH[step])
            for step, swing in enumerate(WAVE)
        ]
        run = [
            Moment(step, step % 3 == 0, step % 3 == 1, offset(self.raised, 0, -step % 3), 2, running=True)
            for step in range(len(STRIDE))
        ]
        walk = [
            Moment(step, step % 3 == 0, step % 3 == 1, offset(self.rest, apart // 3, 0), walking=True)
            for step, (apart, *_) in enumerate(STROLL)
        ]
        cheer = [
            Moment(step, not up, up > HOP[step - 1], offset(self.raised, 1, up // 2), 1 + (up > 0), up > 3)
            for step, up in enumerate(HOP)
        ]
        return {
            "idle": Clip([*map(self.draw, idle)], IDLE_MS),
            "talk": Clip([*map(self.draw, talk)], TALK_MS),
            "call": Clip([*map(self.draw, call)], TALK_MS),
            "run": Clip([*map(self.draw, run)], RUN_MS),
            "walk": Clip([*map(self.draw, walk)], WALK_MS),
            "cheer": Clip([shift(self.draw(now), 0, -HOP[now.step]) for now in cheer], CHEER_MS),
        }
