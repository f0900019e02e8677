"""The body that all goblins share. A character dresses it by overriding the `draw_` hooks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..palette import DARKER
from ..pixels import Pixels, Point, grid
from ..rig import joint, offset
from ..sheet import Clip
from .puppet import Puppet, Trail, draw_torso, nodded

FACES = {
    "calm": grid("""
        ...GHHH......
        .gGGGHHH.....
        gGGGGGGHH....
        gGGGggGGg....
        gGGG###G#....
        ggGGgZgGHHH..
        fggGGGGGGGGH.
        .fgggffWffgG.
        ..fggGGGg..g.
    """),
    "wary": grid("""
        ...GHHH......
        .gGG###H.....
        gGGGGGGHH....
        gGGgWW#G#....
        gGGgWW#GW....
        ggGGggGGHHH..
        fggGGGGGGGGH.
        .fgggGG#ffgG.
        ..fggGGGg..g.
    """),
    "startled": grid("""
        ...G##H......
        .gGGGHHH.....
        gGG#WWWG#....
        gGG#WW#GW....
        gGG#WWWGHHHH.
        ggGGggGGGGGG.
        fggGGG###..g.
        .fggG#xx#....
        ..fgg#rR#....
        ...fgGGGg....
    """),
    "angry": grid("""
        ...GHHH......
        .gGGGHHH.....
        gGGGGGGHH....
        gGG##fGG#....
        gGGxRZ#GR....
        ggGGxxGGHHH..
        fggGGGGGGGGH.
        .fgg#W##W#gG.
        ..fggGGGg..g.
    """),
    "shout": grid("""
        ...GHHH......
        .gGGGHHH.....
        gGG##GGH#....
        gGGxRZ#GR....
        gGGGxxGGHHHH.
        ggGGGGGGGGGG.
        fggg#W##W#.g.
        .fgg#xx##....
        ..fg#WrRW....
        ...fgGGGg....
    """),
    "pained": grid("""
        ...GHHH......
        .gGGGHHH.....
        gGG##GGHH....
        gGGGg##G#.HH.
        gGG##gGGHHGG.
        ggGGGGGGGGg..
        fggg#WWWW#...
        .fgg#xx##....
        ..fg#WrRW....
        ...fgGGGg....
    """),
    "dead": grid("""
        ...GHHH......
        .gGGGHHH.....
        gGG#G#GHH....
        gGGG#GGGg....
        gGG#G#GGHHH..
        ggGGGGGGGGGH.
        fggGGGGGGggG.
        .fggg##W#..g.
        ..fggGRRg....
        ......RX.....
    """),
    "upward": grid("""
        ...GHHH......
        .gGGGHHH...H.
        gGGGGGGHH.HG.
        gGGgW##GHHG..
        gGGgWWWGGGg..
        ggGGggGGGg...
        fggGGGGGg....
        .fggg#W##....
        ..fggGGGg....
    """),
    "dizzy": grid("""
        ...GHHH......
        .gGGGHHH.....
        gGGgW#WGH....
        gGGgWWWGW....
        gGGGfffG#HH..
        ggGGGGGGGGGH.
        fggGGGGGGggG.
        .fgg#W###..g.
        ..fgg#RR.....
        ...fggRX.....
    """),
}
# Ears show the mood from across the screen: they droop, prick up, then pin back.
EARS = {
    "droop": grid("....... ....... ....... ....... ....... ...GHH. .GGGGGG GgssssG gf.fggg"),
    "level": grid("....... ....... ....... ....... GHH.... .gGHHG. .fssGGG ..fsssG ...fggg"),
    "perk": grid("..H.... ..GH... ..GH... ..gGH.. ..gsGG. ..gsSG. ..fsSGG ...gssG ....fgg"),
    "back": grid("....... ....... G...... GH..... gGHG... .gsGGG. .fgssGG ..fgggG ....fgg"),
}
MOOD_EARS = {"calm": "droop", "wary": "perk", "startled": "perk", "pained": "level", "dead": "level"}
MOOD_EARS |= {"upward": "level", "dizzy": "droop"}
FOOT = grid("gG.. gGGH")
FIST = grid("GH gG")
OVERHEAD = 8  # px above the neck: a hand any higher pulls its shoulder up.
GOLD, FADING_GOLD = "yYZZ", "yY"


class Grip(NamedTuple):
    """Where the hands are, from the neck, and which way the weapon points."""

    hand: Point
    angle: float
    far_hand: Point

    def moved(self, dx: float, dy: float, turn: float = 0) -> "Grip":
        """Swing the arms, against each other as in walking."""
        return Grip(offset(self.hand, dx, dy), self.angle + turn, offset(self.far_hand, -dx, dy))


class Placed(NamedTuple):
    """A weapon out of the hand: where its grip is, from the feet, and which way it points."""

    at: Point
    angle: float


@dataclass(frozen=True)
class Pose:
    hip: Point
    spine: Point  # From the hip to the neck.
    near_foot: Point
    far_foot: Point
    grip: Grip
    face: str = "angry"
    nod: int = 0
    ear: str = ""  # Chosen by the face unless given.
    crane: int = 0  # How far the head is stuck out, in px.
    effort: float = 0  # 0 to 1: how far a bow is drawn, or a spell gathered.
    sway: int = 0  # How far feathers and rags trail, in px.
    armed: bool = True
    roll: int = 0  # Quarter turns backward.
    dropped: bool = False  # The weapon lies on the ground beside it.
    trail: Trail | None = None
    streaks: tuple[tuple[Point, Point, str], ...] = ()
    spark: tuple[Pixels, Point] | None = None
    motes: tuple[tuple[Pixels, Point], ...] = ()  # Stars, leaves and drops of sweat.
    loose: Placed | None = None  # The weapon is falling, or has been set down.
    finger: str = ""  # The hand that points: "near" or "far".
    behind_head: bool = False  # The near arm is kept from covering the face.
    beat: float = 0  # 0 to 1: how far through its clip it is, for smoke and cloth.

    @property
    def neck(self) -> Point:
        return offset(self.hip, *self.spine)

    @property
    def head(self) -> Point:
        return offset(self.neck, self.crane, self.crane // 2)

    @property
    def hand(self) -> Point:
        return offset(self.neck, *self.grip.hand)

    @property
    def far_hand(self) -> Point:
        return offset(self.neck, *self.grip.far_hand)


class Body:
    """A goblin, drawn back to front."""

    torso: Pixels
    puppet = Puppet  # One with a long reach asks for a larger frame.
    belt_row = 4
    thigh, upper_arm = 3.3, 3.2
    sleeve = ""  # Its colours, from dark to light. The far arm has no light, and the near no dark.
    hips = 0  # px from the spine to each leg.
    middle = 10  # px above the feet: what it tumbles about.

    def draw_pack(self, puppet: Puppet, pose: Pose) -> None:
        """Whatever hangs behind the body."""

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        """The head and whatever is worn on it, under the ear."""
        puppet.part(nodded(FACES[pose.face], pose.nod, (0, 8)), pose.head, (3, 9))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        """Whatever is carried, in front of the body and under the near hand."""

    def draw_dropped(self, puppet: Puppet) -> None:
        """The weapon, lying by the corpse."""

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        """The weapon, out of the hand and behind the body."""

    def draw_finger(self, puppet: Puppet, hand: Point) -> None:
        puppet.stroke([hand, offset(hand, 4, -2)], "H")

    def draw_leg(self, puppet: Puppet, hip: Point, foot: Point, near: bool) -> None:
        ankle = offset(foot, 0, 1)
        knee = joint(hip, ankle, self.thigh, 1)
        colours = "gG" if near else "fg"
        puppet.limb(hip, knee, (1.4, 1.1), colours)
        puppet.limb(knee, ankle, (1.1, 0.9), colours, shadow=False)
        puppet.part(FOOT if near else DARKER[FOOT], ankle)

    def draw_arm(self, puppet: Puppet, pose: Pose, near: bool) -> None:
        shoulder, hand = (offset(pose.neck, -2, -2), pose.hand) if near else (pose.neck, pose.far_hand)
        if near and pose.grip.hand[1] > OVERHEAD:
            shoulder = offset(shoulder, -2, 3)
        elbow = joint(shoulder, hand, self.upper_arm, -1)
        colours = "gGGH" if near else "fg"
        puppet.limb(shoulder, elbow, (1.2, 0.9), colours)
        puppet.limb(elbow, hand, (0.9, 0.9), colours, shadow=False)
        if self.sleeve:
            cuff = (2 * elbow[0] + hand[0]) / 3, (2 * elbow[1] + hand[1]) / 3
            cloth = self.sleeve[1:] if near else self.sleeve[:-1]
            puppet.limb(shoulder, elbow, (1.4, 1.1), cloth, shadow=False)
            puppet.limb(elbow, cuff, (1.1, 1.1), cloth, shadow=False)
        puppet.part(FIST if near else DARKER[FIST], hand)

    def draw_near_arm(self, puppet: Puppet, pose: Pose) -> None:
        with puppet.apart():
            self.draw_arm(puppet, pose, near=True)

    def draw_trunk(self, puppet: Puppet, pose: Pose) -> None:
        draw_torso(puppet, self.torso, pose.hip, pose.spine, self.belt_row)

    def draw_head(self, puppet: Puppet, pose: Pose) -> None:
        if pose.crane:
            puppet.limb(pose.neck, offset(pose.head, 0, 1), (1.5, 1.5), "fgG")
        self.draw_face(puppet, pose)
        ear = EARS[pose.ear or MOOD_EARS.get(pose.face, "back")]
        puppet.part(ear, offset(pose.head, 0, 11), (8, 0))

    def draw(self, pose: Pose) -> Pixels:
        puppet = self.puppet()
        if pose.dropped:
            self.draw_dropped(puppet)
        if pose.loose:
            self.draw_loose(puppet, pose, pose.loose)
        self.draw_pack(puppet, pose)
        self.draw_arm(puppet, pose, near=False)
        self.draw_leg(puppet, offset(pose.hip, self.hips, 0), pose.far_foot, near=False)
        self.draw_leg(puppet, offset(pose.hip, -self.hips, 0), pose.near_foot, near=True)
        self.draw_trunk(puppet, pose)
        if pose.behind_head:
            self.draw_near_arm(puppet, pose)
        self.draw_head(puppet, pose)
        if pose.armed:
            self.draw_weapon(puppet, pose)
        if not pose.behind_head:
            self.draw_near_arm(puppet, pose)
        if pose.finger:
            self.draw_finger(puppet, pose.hand if pose.finger == "near" else pose.far_hand)
        if pose.roll:
            puppet.roll(pose.roll, (0, self.middle))
        else:
            puppet.image[puppet.y < 0] = 0
        if pose.trail:
            puppet.trail(pose.trail)
        for start, end, colour in pose.streaks:
            puppet.thread([start, end], colour)
        puppet.under[puppet.y < 0] = 0
        if pose.spark:
            puppet.glow(*pose.spark)
        for mote in pose.motes:
            puppet.glow(*mote)
        return puppet.frame()

    def clip(self, poses: Sequence[Pose], ms: int | Sequence[int], loop: bool = False) -> Clip:
        beats = [0 if pose.face == "dead" else index / len(poses) for index, pose in enumerate(poses)]
        frames = [self.draw(replace(pose, beat=beat)) for pose, beat in zip(poses, beats, strict=True)]
        return Clip(frames, ms, loop)

    def blow(self, name: str, *phases: tuple[Sequence[Pose], int | Sequence[int]]) -> dict[str, Clip]:
        """The three tags of a blow, from the poses and the timing of each."""
        tags = (f"{name}_{phase}" for phase in ("windup", "strike", "recover"))
        return {tag: self.clip(*phase) for tag, phase in zip(tags, phases, strict=True)}
