"""The elder: mostly beard and eyebrows. A bluebird lives on his staff."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

CROOK, SHAFT = ".lLvv. lL..Lv lv..lL .l..lL ...lL. ..lL.. ", "..lL.. ..lL.. ..kL.. ..lL.. ..lv.. "
STAFF = grid(CROOK + SHAFT * 3 + "..lL.. ..kl..")
BIRD = {
    "perched": grid("....IJ.. ...II#JY F.FIIJ.. .FFIyY.. ..FFy..."),
    "pecking": grid("F....... .FFII... .FIIIIJ. ..FyI#J. ...y..Y."),
    "flapping": grid("JI..IJ.. FIJII#JY .FIIIJ.. FFFIyY.. ..FFy..."),
}
BIRD_HABITS = {3: "pecking", 5: "pecking", 10: "flapping"}  # By frame.


class Elder(Person):
    head = grid("""
        ....SPPPP....
        ..sSPPP7PP...
        .sSPPPPP7PP..
        .TSSPPSSSPP..
        TWTSWWWPPWWW.
        TWSWTTTPPTTW.
        tTSSPP#PP#P..
        .tsSSPPPPSPP.
        ..tTSWWWSSSS.
        ..tTWWWWWWWW.
        ..tTWTTttTTW.
        ...tTWWWWWW..
        ...tTWTWWWW..
        ....tTTWWTW..
        ....tTWTWTT..
        .....tTTWT...
        ......tTW....
        .......tTW...
    """)
    head_pivot = 4, 9
    shut_eyes = Patch(5, 5, "WWPPWW TTPPTT")
    mouths = Patch(7, 10, "xx"), Patch(6, 10, "txxx .xRx")
    body = grid("""
        ....2wwz.....
        ..22wwwzz....
        .12wwwwwz....
        .12w2wwww....
        .122w2www....
        .1222wwww....
        .122w2www....
        .1LyyYYYy....
        .122w2wYww...
        .12ww2wywwz..
        .12w22wwwwz..
        112w2ww2wwz..
        122w2ww2wwwz.
        LyLyyYyYYyYY.
        ....klL.klLL.
    """)
    body_pivot, waist = 6, 7
    sleeve, skin = "2wz", "SPP"
    rest, raised = (-1, -7), (-11, 2)
    gestures = (
        *((0, -5), (1, -3), (2, -2), (1, -3), (2, -2), (2, -3)),
        *((1, -4), (3, -4), (3, -6), (3, -4), (3, -6), (1, -6)),
    )

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand = 11, 10
        self.draw_arm(puppet, offset(neck, 3, -3), hand, self.sleeve)
        puppet.part(STAFF, (11, len(STAFF) - 1), (2, 0))
        self.draw_hand(puppet, hand)
        habit = BIRD_HABITS.get(now.step, "perched")
        if now.talking:  # It is shaken about.
            habit = "flapping" if now.sag else "perched"
        puppet.part(BIRD[habit], (12, len(STAFF) + (habit == "flapping")), (3, 4))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -3, -2), offset(neck, *now.hand), self.sleeve)
