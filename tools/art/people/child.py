"""A child who plays at being the hero, with a saucepan, a wooden sword and a red towel."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person


class Child(Person):
    head = grid("""
        .......cdeeTe...
        ......bcddeTWe..
        ......bcddeTee..
        klLL..bcddeeee..
        ..klLbcddeeTTTT.
        ......XyyYyPyYy.
        .....XyyPPPPPPP.
        .....yXSPP#PP#P.
        ......SSPP#PP#P.
        ......sSSSPPPPS.
        .......SPPPssP..
        ........SPPPP...
    """)
    head_pivot = 10, 12
    shut_eyes = Patch(9, 7, "PPPPPP kkPPkk")
    mouths = Patch(11, 10, "xx"), Patch(10, 10, "xxW PxR")
    body = grid("""
        .rRRXR.
        .nopqY.
        .noppq.
        .kllLL.
        noopppq
        .no.op.
        .SP.SP.
        .lLLlLL
    """)
    body_pivot, waist = 3, 3
    sleeve, skin = "opq", "SPP"
    girth, upper_arm = 1, 2.2
    rest = 5, -3
    gestures = (
        *((6, -2), (7, 1), (7, 3), (7, 2), (7, -1), (6, -3)),
        *((7, -1), (7, 2), (7, 3), (7, 2), (7, -2), (6, -3)),
    )

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        lift = 25 * now.talking
        puppet.cloth(offset(neck, -3, 0), (215 - lift, 255 - lift), 8, 25, now.step / 4, "XRRrr")
        hand = offset(neck, *now.hand)
        self.draw_arm(puppet, offset(neck, 2, -1), hand)
        puppet.blade(hand, 90 if now.hand[1] > 0 else 45, 10, "Lv", "l")
        self.draw_hand(puppet, hand)

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -2, -1), offset(neck, -2, -4))
