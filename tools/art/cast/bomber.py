"""The bomber: a sooty pot belly in goggles, under a basket of bombs and a smoking slow-match."""

import math
from dataclasses import replace

import numpy as np

from ..palette import recolour
from ..pixels import Point, grid, paste
from ..rig import offset
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import Habits, habit_clips
from .moves import Manner, common_clips
from .puppet import Puppet, Trail, nodded
from .sparks import FLARE, GLINT, TWINKLE
from .tribe import FACES, FADING_GOLD, FIST, GOLD, Body, Grip, Placed, Pose

BOMB = grid("""
    ...L...
    ..cdd..
    .bcdWe.
    abccded
    abbcccc
    .abbbc.
    ..aab..
""")
BASKET = grid("""
    lLLyyyyYYYYy
    kllLLLLLLLLl
    .klLyLlyYLy.
    .lkLlyLlLyL.
    .klLyLlyYLy.
    .lkLlyLlLyL.
    .kllLLLLLLl.
    ..klLyLlyL..
    ..lkllLLlL..
    ...kklllL...
""")
CAP = grid("""
    ..jjuv..
    .ijjuuv.
    iijjjuu.
    kkk.....
    kll.....
""")
GOGGLES = grid("""
    .yYYZ.YZ.
    y....Y..Y
    y....y..Y
    y....y..y
    .yyyy.yy.
""")
LENSES = {
    "calm": grid("EEEE.EE FI#J.I# FIIJ.IJ"),
    "wary": grid("IJJK.JK IJ#K.J# FIIJ.IJ"),
    "startled": grid("KKKK.KK KK#K.K# JKKK.KK"),
    "angry": grid("J###.## JKR#.#R IJRK.KR"),
    "pained": grid("#IIJ.I# F##J.#J #FII.I#"),
    "dead": grid("#F#I.#I F#FF.F# #F#F.#F"),
    "upward": grid("IJ#K.J# IJJK.JK FIIJ.IJ"),
    "dizzy": grid("I#JK.JK IJJK.JK FIIJ.I#"),
}
LENSES["shout"] = LENSES["angry"]
SOOT = recolour("He", "Gd", "gc")
EMBER = grid(".X. XZX .X."), grid("... XYX .X.")
PUFFS = [grid(text) for text in ("e", "de dd", ".ee. deee .dd.", ".d.d c.d. .c..")]


class Bomber(Body):
    """While he is fierce he holds a bomb. Any `effort` puts it in his throwing hand, and 1 lights it."""

    torso = grid("""
        ...kkl.......
        ..kklvvv.....
        .kkluvPPvv...
        .kllurrRRRR..
        .kluuvvPPPPP.
        .kljxrrRRRRRR
        .kkfggGGGGHHG
        .ikkfggGGfGG.
        ..ijkkllYlg..
        ..ijj.jjuu...
    """)
    belt_row = 5
    hips = 1
    middle = 13

    def draw_pack(self, puppet: Puppet, pose: Pose) -> None:
        lying = pose.spine[1] <= 1
        rim = (
            offset(pose.hip, -3, 11)
            if lying
            else offset(pose.hip, pose.spine[0] * 2 // 3 - 10, pose.spine[1] + 4)
        )
        tumbling = pose.face == "pained" and not pose.armed
        if pose.face != "dead" and not tumbling:
            match = offset(rim, 1 - pose.sway // 2, 15)
            puppet.stroke(
                [offset(rim, -4, 0), offset(rim, -5, 9), offset(rim, -3, 14), offset(match, -2, 1), match],
                "v",
            )
            self.draw_smoke(puppet, pose, match)
        heap = ((-3, 2), (3, 2)) if lying else ((-1, 6 + (pose.sway > 0)), (-3, 2), (3, 3))
        for place in heap:
            puppet.part(BOMB, offset(rim, *place), (3, 3))
        puppet.part(BASKET, rim, (6, 0))
        if not lying:
            puppet.limb(offset(rim, 4, -7), offset(pose.hip, -3, 1), (1.4, 1.4), "kl", shadow=False)

    def draw_smoke(self, puppet: Puppet, pose: Pose, match: Point) -> None:
        for puff in range(2):
            age = (pose.beat + puff / 2) % 1
            drift = -age * (2 + 2 * pose.spine[0]) + math.sin(math.tau * age)
            puppet.glow(PUFFS[int(age * len(PUFFS))], offset(match, drift, 3 + 9 * age))
        puppet.glow(EMBER[int(pose.beat * 6) % 2], match)

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        face = FACES[pose.face].copy()
        face[:, 11:] = SOOT[face[:, 11:]]
        face[6:, :3] = SOOT[face[6:, :3]]
        paste(face, CAP)
        puppet.part(nodded(face, pose.nod, (0, 8)), pose.head, (3, 9))
        goggles = GOGGLES.copy()
        paste(goggles, LENSES[pose.face], 1, 1)
        puppet.part(goggles, offset(pose.head, -1, 8 + (pose.face == "startled")))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        if pose.face in ("angry", "shout") and not pose.finger:
            hand = pose.hand if pose.effort else pose.far_hand
            puppet.part(BOMB, offset(hand, 1, 3), (3, 3))
            puppet.part(FIST, hand)
            if pose.effort == 1:
                puppet.glow(TWINKLE, offset(hand, 1, 8))

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        puppet.part(BOMB, weapon.at, (3, 3))

    def draw_dropped(self, puppet: Puppet) -> None:
        puppet.part(BOMB, (17, 3), (3, 3))
        puppet.part(BOMB.T[:, ::-1], (25, 2), (3, 3))
        puppet.stroke([(17, 7), (18, 8), (20, 8)], "v")
        puppet.stroke([(29, 2), (30, 1), (32, 1)], "v")


MANNER = Manner(
    at_ease=Grip((-4, -5), 0, (8, -4)),
    wary=Grip((-4, -4), 0, (7, -3)),
    alert=Grip((-5, -4), 0, (11, -4)),
    startled=Grip((-7, -2), 0, (10, -1)),
)
HABITS = Habits(
    pointing=Grip((-5, -5), 0, (10, -3)),
    poking=Grip((12, -2), 0, (-5, -2)),
    flung=Grip((-9, -2), 0, (10, -1)),
    panic=Grip((-6, -2), 0, (10, -2)),
    slipping=(Placed((-2, 29), 0), Placed((9, 27), 0), Placed((16, 14), 0)),
)

LOB = Trail((2, 16), (17, 18), (125, 15), 0.3, GOLD)
# fmt: off
LIGHTING = Pose((0, 8), (-1, 5), (-4, 0), (4, 0), Grip((-5, 12), 0, (8, -3)), effort=1, nod=1, ear="level",
                sway=-6)
COCKED = Pose((-1, 8), (-4, 5), (-4, 0), (6, 5), Grip((-2, 15), 0, (11, 0)), "shout", 1, "level", effort=1,
              sway=2)
WINDUP = [
    Pose((0, 5), (1, 5), (-5, 0), (4, 0), Grip((5, -3), 0, (8, -4)), effort=0.5),
    replace(LIGHTING, effort=0.5),
    replace(LIGHTING, spark=(FLARE, (-6, 33))),
    replace(COCKED, spine=(-2, 5), far_foot=(5, 2), grip=Grip((-2, 14), 0, (10, -1))),
    replace(COCKED, spark=(GLINT, (-6, 36))),
]
THROWN = Pose((2, 7), (3, 5), (-5, 2), (5, 0), Grip((11, 10), 0, (-6, -2)), "shout", armed=False,
              behind_head=True)
STRIKE = [
    replace(THROWN, trail=LOB, sway=2),
    replace(THROWN, hip=(3, 6), spine=(4, 4), near_foot=(-5, 4), grip=Grip((10, -2), 0, (-6, 0)), nod=-1,
            trail=LOB.faded(0.5, 0.12, FADING_GOLD), sway=1),
]
RECOVER = [  # He ducks with a hand over his ear, then feels for the next bomb.
    Pose((1, 5), (3, 4), (-4, 0), (5, 0), Grip((4, -5), 0, (-5, -1)), nod=-1, armed=False),
    Pose((0, 4), (1, 4), (-5, 0), (4, 0), Grip((-4, 5), 0, (3, 10)), "pained", -1, "droop"),
    Pose((0, 6), (1, 5), (-5, 0), (4, 0), Grip((-8, 4), 0, (7, -3)), ear="level", effort=0.5),
    Pose((0, 6), (2, 5), (-6, 0), (4, 0), Grip((-5, -3), 0, (10, -5))),
]
# fmt: on


def full_basket(puppet: Puppet, neck: Point, swing: int) -> None:
    rim = offset(neck, -swing, -1)
    match = offset(rim, -8 - swing, 15)
    puppet.stroke([offset(rim, -5, 0), offset(rim, -6, 8), offset(match, 2, -1), match], "v")
    puppet.glow(EMBER[swing % 2], match)
    for place in ((-3, 1), (2, 2)):
        puppet.part(BOMB, offset(rim, *place), (3, 3))
    puppet.part(np.delete(BASKET, (4, 5), axis=0), rim, (6, 0))


BACK = Back(
    grid(".kkllLL. kkllLLLL"),
    GOBLIN_HEAD,
    full_basket,
    grid("...jjuv... .ijjjuuvv. iijjjjuuuv LyyyYYYYZY"),
    hip=8,
    neck=13,
    width=4,
)


def clips() -> dict[str, Clip]:
    body = Bomber()
    return common_clips(body, MANNER) | {
        **body.blow(
            "attack", (WINDUP, [80, 90, 150, 90, 190]), (STRIKE, [70, 60]), (RECOVER, [90, 260, 120, 90])
        ),
        **habit_clips(body, MANNER, HABITS),
        "climb": climb(BACK),
    }
