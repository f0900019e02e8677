"""An apple picker, in a straw hat, with her basket on her arm."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

BASKET = grid("""
    ...q.....
    .RXoRX.HG
    rRRrRRxGg
    LyYyYyYYy
    klLlLyLyl
    .lkLlLyL.
    .kllllLl.
""")
BRAID = grid("..lL .lLy .kl. lLy. kl.. lL.. RX.. Ly.. l...")


class Villager(Person):
    head = grid("""
        ......yYYZZ......
        .....yYYYYZZ.....
        .....yyYYYYZ.W...
        ....LrrRRRRXWYW..
        LyyYYYYYYYYYYWZZY
        .LLyyyyyyyyyyyyL.
        ...klLLLLlSSLl...
        ...lLLyLPPPPPP...
        ...lLLSPP#PP#P...
        ...klSSPP#PP#P...
        ....lLSSPPPPPS...
        .....lSPPPssPP...
        ......sSPPPPS....
    """)
    head_pivot = 8, 13
    shut_eyes = Patch(8, 8, "PPPPPP kkPPkk")
    mouths = Patch(10, 11, "xx SS"), Patch(10, 11, "xx xR")
    body = grid("""
        ....OsSSQ....
        ...NOQTTQt...
        ...NOQQWWT...
        ...NOOQTWW...
        ....NOOTWT...
        ...TtttTTT...
        ..tNOOtTWWW..
        ..NNOQtTWWW..
        ..NOOQtTWWWT.
        .NNOOQtTWTTW.
        .NONOQtTWttW.
        .NONOQQtTWWT.
        MNONOOQOtTTQ.
        MNNMNOONOOQO.
        ....kl..kl...
        ....klL.klL..
    """)
    body_pivot, waist = 6, 5
    sleeve, skin = "OQt", "SPP"
    rest = 4, -7
    gestures = (
        *((7, -4), (8, -2), (9, -2), (9, -3), (8, -2), (9, -3)),
        *((8, -4), (9, 0), (10, 1), (9, 1), (8, -2), (7, -5)),
    )

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        self.draw_arm(puppet, offset(neck, 2, -2), offset(neck, *now.hand))
        puppet.part(BRAID, offset(neck, -8, 5 + now.sag - now.lag))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand = -3, 8 - now.lag
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -3, -2), hand)
            puppet.part(BASKET, offset(hand, -1, 1), (7, 0))
        self.draw_hand(puppet, offset(hand, 1, -2))
