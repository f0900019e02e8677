"""The pedlar: a wide hat, a gold tooth, and a pack that is larger than he is."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

PACK = grid("""
    ......Y.......
    ...rRRXRRXRX..
    ..xrRrRRrRRXX.
    ..xrRrRRrRRRX.
    ...xxxrrxrrr..
    .J.klLLLyLLv..
    JKklLLLLyLLLv.
    I.klLLLLyLLLv.
    .dkllLLLYLLLv.
    deekkllyZyllL.
    dTeklLLLyLLLv.
    .d.klLLLLLLLv.
    ..kklzLLLLLLL.
    .YkllwlLLRLLL.
    YZYkllLLLrLLl.
    .y.kkllllllll.
    ....kkkkkkkk..
""")
CHARM = grid("..Y.. ..y.. .YJY. YJKIy .yIy. ..y..")


class Pedlar(Person):
    head = grid("""
        ......12ww.......
        .....122wwz......
        .....122wwwz.....
        .....LyYYYYZ.....
        w2.122wwwwwwzz.zz
        .1122222wwwwwwww.
        ....hiisssssss...
        ....hiSP##P##P...
        ....hSSPP#PP#PP..
        ....YsSPPPPPSPPP.
        .....sShhPhhhsS.h
        ......SPkWYk.hhh.
        .......sShh......
    """)
    head_pivot = 8, 12
    shut_eyes = Patch(8, 7, "PPPPP kkPkk")
    mouths = Patch(8, 11, "xxYk"), Patch(8, 11, "xWYx xRxx")
    body = grid("""
        ...rRRXX....
        ..DElRrFF...
        .CDElLRFFF..
        .CDElLYEFF..
        .CDEElLEFFF.
        .CDEEEYEFFF.
        .xrrRRRRXXX.
        .CDEEDrRFFF.
        CCDEEDRrEFF.
        CDEEEDEEEFFF
        LyyYyYYyYYYY
        ...ij..ij...
        ...kl..kl.L.
        ...klL.klLL.
    """)
    body_pivot, waist, legs = 6, 6, 3
    sleeve, skin = "DEF", "SPP"
    rest = 9, -2

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        puppet.part(PACK, offset(neck, -16, 9 + now.sag - now.lag))
        hand = offset(neck, *now.hand)
        self.draw_arm(puppet, offset(neck, 3, -2), hand, self.sleeve)
        puppet.part(CHARM, offset(hand, (0, 1, 0, -1)[now.step // 2 % 4], -2), (1, 0))
