"""The smith: as wide as a door, with a great moustache and a sledgehammer on his shoulder."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

HAMMER = grid("deeTTW bcddeT .bccd. bcddeT bcddee bccdde .bccd. cddeeT abbccd")
FIST = grid(".Lvv lLLv lLLL .ll.")


class Smith(Person):
    head = grid("""
        .....lLLvv...
        ....lLLLv6v..
        RX.rrRRRRXXX.
        .rRxrrrRRRRR.
        Rr.lLLLLLvvL.
        r.lLlLW#LLW#.
        ..lvlLW#LLW#.
        ...lLLLLlLLvv
        ...TLeTWWlTWW
        ...eTTTeekeTT
        ....eelLLLLe.
        .....klLLvl..
    """)
    head_pivot = 6, 10
    shut_eyes = Patch(6, 5, "LLLLLL kkLLkk")
    mouths = Patch(8, 9, "kxk .x."), Patch(7, 9, "dWWW xxRx")
    body = grid("""
        ....eTTlLLeT.....
        ..deTWkTlLTkW....
        .deTTWkTTWWkWT...
        .deTTTCDEEEFFT...
        .ddeTTCDEEEEFF...
        ..deeTCDEEEEFFF..
        ..ddeeCDEEEEEFF..
        ..cddCDDEEEEEFF..
        ..cdeCDDEEEEEFF..
        ..kkllllLLyYLLl..
        ..abcCDDEEeyEEF..
        ..abcCDECCdCCEF..
        ..abcCDEDEEEFEF..
        ..abcCDEDDEEFEF..
        ..abbCDDEEEEEFF..
        ...abcCDDDEEEE...
        ...abc....abc....
        ...kll....kll....
        ...klLL...klLL...
        ...kllLL..kllLL..
    """)
    body_pivot, waist, legs = 8, 9, 4
    sleeve, skin = "eTW", "lLLv"
    girth, upper_arm = 2.1, 4.6
    rest, raised = (7, -10), (10, 2)
    gestures = (
        *((10, -6), (12, -3), (13, -3), (12, -4), (13, -3), (12, -5)),
        *((11, -4), (11, 2), (11, 4), (11, 3), (11, -3), (10, -7)),
    )

    def draw_hand(self, puppet: Puppet, hand: Point) -> None:
        puppet.part(FIST, hand, (1, 2))

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        self.draw_arm(puppet, offset(neck, 4, -3), offset(neck, *now.hand))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand, head = offset(neck, 0, -5), offset(neck, -11, 4 + now.sag - now.lag)
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -6, -3), hand)
        puppet.limb(offset(hand, 2, -2), head, (0.9, 0.9), "Ly")
        puppet.part(HAMMER, head, (3, 4))
        self.draw_hand(puppet, hand)
