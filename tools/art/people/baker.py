"""The baker: round, rosy and floury, with a long loaf that she points with."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

LOAF = grid(".....yY. ....yZYy ...yYYy. ...yZYL. ..yYYy.. ..yZYL.. .yYYy... .yZYL... yYYL.... LyL.....")


class Baker(Person):
    head = grid("""
        ....TWWWWW....
        ..tTWWWWWWWW..
        .tTWWWTWWWWWW.
        .tTTWTWWWTWWW.
        ..ttTTTTTTTT..
        ..rRRRRRRRXX..
        .lLLyLPPPPPL..
        lLyLSPP#PP#P..
        lLLlSPP#PP#PP.
        .ll.SPSSPPPSS.
        ....sSPPPssPP.
        .....sSPPPPS..
    """)
    head_pivot = 8, 12
    shut_eyes = Patch(7, 7, "PPPP kkPk")
    mouths = Patch(9, 10, "xx"), Patch(9, 9, "PP xx xR")
    body = grid("""
        ....rRsSSX.....
        ..xrRRWWWWX....
        ..xrRRTWWWWW...
        .xrrRRTWWWWWW..
        .xrrRRtTWWWWT..
        TWttttttTTTTT..
        txrrRtTWWWWWWW.
        xrrRRtTWWWWWWW.
        xrrRRtTWWttWWWT
        xrrrRtTWWTTWWWT
        xrxrRRtTWWWWWT.
        xxrxrRrttTTTtR.
        ....kl...kl....
        ....klL..klL...
    """)
    body_pivot, waist = 7, 5
    sleeve, skin = "rRX", "SPP"
    girth = 1.6
    rest = 7, -5

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand = offset(neck, *now.hand)
        puppet.part(LOAF, hand, (1, 7))
        self.draw_arm(puppet, offset(neck, 3, -2), hand)
