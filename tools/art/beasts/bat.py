"""The bat: pale violet, with pink wings and gold eyes, so that it shows against the darkest rock."""

from dataclasses import dataclass, replace

import numpy as np

from ..cast.sparks import GLINT
from ..palette import recolour
from ..pixels import Pixels, Point, blank, grid, paste
from .effects import smear, spark
from .hide import Beast, Bone, Effect
from .moves import Move, attack

BODY = grid("""
    z.......z
    zz.....zz
    wSz...zSz
    wSSzzzSSz
    .wwzzzzz.
    wwwwzwwwz
    wwwwwwwwz
    2wwwwwwww
    .2wwwwww.
    ..2wzzw..
    ..2wzzw..
    ...y.y...
""")
FACES = {
    "angry": grid("##...## #Y#.#Y# .YZ.ZY. ....... ..W#W.."),
    "shriek": grid("##...## #X#.#X# .XZ.ZX. ..WxW.. ..xRx.. ...x..."),
    "wide": grid("....... .ZZ.ZZ. .Z#.#Z. ....... ...x..."),
    "wince": grid(".#...#. ..#.#.. .#...#. ..WxW.. ..xxx.."),
    "dead": grid("....... ....... ##...## ...xx.. ...RX.."),
}
# The wing behind, with its shoulder at the right of the middle row. The other is its mirror image.
WINGS = {
    "up": grid("""
        zzzzz.....
        .sSSSzz...
        ..sSwSz...
        .wwwSSSz..
        ..sSSwSz..
        ...swSSSz.
        ...wssSSz.
        ......sssw
        .......ssw
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
    """),
    "high": grid("""
        ............
        ............
        ......z.....
        ...zzzzz....
        .zzSSSwSz...
        zSSSSwSSSz..
        wsssSwSSSSz.
        w...wsssSSsw
        ....w...sssw
        ..........s.
        ............
        ............
        ............
        ............
        ............
    """),
    "level": grid("""
        .............
        .............
        .............
        .............
        .............
        ......z......
        ....zzzzz....
        ..zzSSwSSzzzw
        .zSSSwSSSSSsw
        zssssw.ssss..
        w....w...s...
        .............
        .............
        .............
        .............
    """),
    "down": grid("""
        .........
        .........
        .........
        .........
        .........
        .........
        .........
        ......zzw
        ....zzSSw
        ...zSwSss
        ..zSSwss.
        ..zSwss..
        ..zsw....
        ..ws.....
        ...w.....
    """),
    "folded": grid("""
        ......
        ......
        ......
        ......
        ...z..
        ..zz..
        .zSwz.
        .zSSsw
        .zSssw
        .wss..
        ..w...
        ......
        ......
        ......
        ......
    """),
}
ASLEEP = grid("""
    ...y.y...
    ...wzz...
    ..zSSSz..
    .zSSSzSz.
    wsSSzSSSz
    wsSzssSSz
    .wzsssww.
    .2wwwzzz.
    wwzzzzzzz
    w##zzz##z
    .wwzzzzz.
    wSSw.zSSz
    wSw...zSz
    w.......z
""")
DIVING = grid("""
    zz................
    .wzzzz............
    ..sSSSzzz...z.....
    ...wwwSSSz..zz..z.
    ....ssSwSSz.wSz.z.
    .....wsssSSzwSzzz.
    .......wwsswwwzzzz
    ....y.2wwwwww##zwz
    .....y2wwzzww#XZ#w
    .......22wzzwwwwww
    .........222wxWxW.
    .............xRx..
    .............2ww..
""")
ANGER = recolour("SX", "sR")


@dataclass(frozen=True)
class Pose:
    """`whole` is a drawing that takes the place of the body and wings."""

    wings: str = "level"
    at: Point = (0, 5)
    face: str = "angry"
    turn: float = 0
    whole: Pixels | None = None
    planted: bool = False
    effects: tuple[Effect, ...] = ()


def flying(pose: Pose) -> Pixels:
    image, wing = blank(33, 19), WINGS[pose.wings]
    paste(image, np.fliplr(wing), 20, 3)
    paste(image, wing, 13 - wing.shape[1], 3)
    paste(image, BODY, 12, 3)
    paste(image, FACES[pose.face], 13, 7)
    return ANGER[image] if pose.face == "shriek" else image


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    beast.stamp(flying(pose) if pose.whole is None else pose.whole, Bone(pose.at, pose.turn))
    return beast.finished(pose.effects, pose.planted)


def moves() -> dict[str, Move]:
    beat = [("up", 4), ("high", 4), ("level", 5), ("down", 6), ("folded", 6), ("high", 5)]
    fly = [Pose(wings, (0, height)) for wings, height in beat]
    breath = np.insert(ASLEEP, 4, ASLEEP[4], axis=0)
    hanging = Pose(at=(0, 2), whole=ASLEEP)
    notice = [
        Pose("folded", (0, 4), "wide", 180),
        Pose("level", (0, 4), "wide", 180),
        Pose("up", (0, 3), "wide"),
        Pose("down"),
    ]
    reared = Pose("up", (-3, 8), "shriek")
    windup = [
        Pose("down", (-1, 6)),
        replace(reared, wings="high", at=(-2, 7)),
        replace(reared, effects=(spark(GLINT, (-3, 17)),)),
        reared,
    ]
    dive = [
        Pose(at=(0, 6), whole=ANGER[DIVING], effects=(smear((6, 22), (26, 22), (195 + lag, 275), 0.2),))
        for lag in (0, 20)
    ]
    fallen = Pose("level", (0, 2), "dead", planted=True)
    return {
        "sleep": Move([hanging, replace(hanging, whole=breath)], [900, 700]),
        "fly": Move(fly, [70, 45, 45, 70, 55, 45]),
        "notice": Move(notice, [110, 90, 80, 90], loop=False),
        **attack("attack", windup, Move(dive, 70), [*fly[2:], *fly]),
        "hurt": Move([Pose("up", (-2, 6), "wince"), Pose("folded", (-1, 5), "wince")], 100, loop=False),
        "dead": Move(
            [Pose(("high", "folded")[quarter % 2], face="dead", turn=90 * quarter) for quarter in range(4)],
            70,
        ),
        "corpse": Move([fallen, replace(fallen, wings="high", at=(0, 4)), fallen], [70, 90, 400], loop=False),
    }
