"""A goblin who would rather cook: round eyes, a tall white hat, and a pancake to toss."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

PAN = grid("......deeeeeeeeT lLLLccbccccccdd. .......abbbbbc..")
PANCAKE = [  # As it turns over.
    grid(text)
    for text in (
        ".YZZZY. LyyYYyy",
        "....ZY ..ZZYy ZYYyL. yyL...",
        ".YZZ. YZZYY YYYYy .yyL.",
        "YZ.... yYZZ.. .LyYYZ ...Lyy",
    )
]
# By frame of `idle`: how far the pan is lifted, how high the pancake is over it, and how it is turned.
TOSS = {2: (-1, 0, 0), 3: (2, 3, 0), 4: (1, 10, 1), 5: (0, 14, 2), 6: (0, 12, 3), 7: (0, 6, 0), 8: (-2, 0, 0)}


class GoblinCook(Person):
    head = grid("""
        .......TWW.WWW......
        .....tTWWWTWWWW.....
        .....tTWWWWWWWW.....
        .....ttTWTWWTWT.....
        ......ttTtTTtT......
        .......tTWWWWW......
        .......tTTTTTT......
        GH....gGGGGHHH......
        gGHH..gGGWWGGWH.....
        .gsGGGgGGW#GG#G.....
        ..fssGgGGW#GG#HHH...
        ...fgggGSSGGGGGGGH..
        ......fgG#GGGGffgG..
        .......fgG##W#g..g..
        ........fggGGg......
    """)
    head_pivot = 9, 15
    shut_eyes = Patch(8, 8, ".GGGGG .##GG# #GG#GG")
    mouths = Patch(9, 12, "##GGG G#xW#"), Patch(9, 12, "###W# g#xR# gg##g")
    body = grid("""
        ..rRRRXR...
        .fgGtRrW...
        .fgGtTWWW..
        .fgtTWWWWW.
        .TttTWWyWW.
        t.ktTWWWWW.
        ..ktTWLWWT.
        ..lktTTTT..
        ..fg..fg...
        ..gG..gG...
        ..gGGHgGGH.
    """)
    body_pivot, waist = 4, 4
    sleeve, skin = "gGH", "gGH"
    girth, upper_arm = 1, 3.2
    rest, raised = (-3, -5), (-10, 0)
    gestures = (
        *((-6, -3), (-8, -1), (-9, 0), (-8, -1), (-9, 0), (-7, -2)),
        *((-3, -4), (0, -4), (1, -3), (0, -4), (1, -3), (-3, -5)),
    )

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        lift, height, turn = (-now.lag, 0, 0) if now.talking else TOSS.get(now.step, (0, 0, 0))
        hand, pancake = (7, 6 + lift), PANCAKE[turn]
        puppet.part(pancake, offset(hand, 10, 2 + height), (pancake.shape[1] // 2, len(pancake) - 1))
        puppet.part(PAN, hand, (1, 1))
        self.draw_arm(puppet, offset(neck, 3, -2), hand)

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -2, -2), offset(neck, *now.hand))
