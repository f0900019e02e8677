"""The miner: short and square, all red beard and soot, with a candle on his helmet."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

PICK = grid("....eTW. ..deeTd. .deed... .ded.... dee..... cd...... cd...... c.......")
FLAMES = grid(".Y. YZY .y."), grid("Y.. YZ. .y."), grid(".Y. .Z. .y."), grid("..Y .ZY .y.")


class Miner(Person):
    head = grid("""
        .........W....
        .....cdeeTW...
        ....bcddeTWe..
        ...bcddeeyYe..
        ...bcddeeeee..
        ..bccddeeeTTTe
        ...rXsjjSSjjS.
        ...rXSPW#PW#P.
        ...rXSjPPPSSPP
        ..rXXyXyyXsSS.
        ..rXyXXXkkXyX.
        ..rrXyXXXXyXX.
        ...rXXyXXyXX..
        ....rrXXrXX...
        ......rX.r....
    """)
    head_pivot = 7, 11
    shut_eyes = Patch(7, 7, "kkPkk")
    mouths = Patch(8, 10, "xx"), Patch(8, 10, "xx xR")
    body = grid("""
        ..ijuuvvuu...
        .ijuNOuvvNu..
        .ijuNOuuvNO..
        .ijMNOOOOOQ..
        .iMMNOOYOOQO.
        .kkllllLyYLl.
        .9MMNNOOOOQO.
        .9MNNOMNOOO..
        ..9MN..MNO...
        ..kll..kll...
        ..kllL.kllL..
    """)
    body_pivot, waist, legs = 6, 5, 3
    sleeve, skin = "juv", "SPP"
    girth = 1.7
    rest = 7, -6

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        self.draw_arm(puppet, offset(neck, 3, -2), offset(neck, *now.hand))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand, head = offset(neck, -3, -5), offset(neck, -11, 5 + now.sag - now.lag)
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -5, -2), hand)
        puppet.limb(offset(hand, 1, -1), head, (0.8, 0.8), "Ly")
        puppet.part(PICK, head, (3, 3))
        self.draw_hand(puppet, hand)
        puppet.glow(FLAMES[now.step % len(FLAMES)], offset(neck, 2, 13))
