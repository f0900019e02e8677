"""The miller: sleepy, in a striped cap, and bent under a sack of flour."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

SACK = grid("""
    .......v7.
    ...uvv7lL.
    ..uv7777v.
    .uv777777.
    juv7R7R77.
    juv77R777v
    juv7R7R77v
    juvv7777vv
    juuvv77vv.
    .juuvvvu..
    ..jjuuu...
""")


class Miller(Person):
    head = grid("""
        .....OWWOQ.....
        ...NTWOOWWQ....
        ..TNOWOOWWOQ...
        .NT.tTOOWWOQW..
        WW..NNOOOOOQQ..
        WT..lLSPPPPPP..
        ....lLSSSPSSP..
        ....lSPP#PP#PP.
        ....sSPPPPPSPPP
        .....SPTPPPsSS.
        .....sSPPkkPP..
        ......sSPPPS...
    """)
    head_pivot = 8, 12
    shut_eyes = Patch(8, 7, "kkPk")
    mouths = Patch(9, 10, "xx"), Patch(9, 10, "xx xR")
    body = grid("""
        ...eTTsSW...
        ..deTlLWWl..
        ..deTlLWWLl.
        ..deklLTWLL.
        ..dekllTWWL.
        ..dekllTWWW.
        ..kkllLLyYL.
        ..deeTTWWWW.
        ..deeTeTWTW.
        ..ddeeeeTeT.
        ...ij..ju...
        ...ij..ju...
        ...eT..eT...
        ...kl..kl...
        ...kLy.kLy..
    """)
    body_pivot, waist, legs = 6, 6, 5
    sleeve, skin = "eTW", "SPP"
    rest = 5, -7

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        puppet.part(SACK, offset(neck, -12, 3 + now.sag - now.lag))
        self.draw_arm(puppet, offset(neck, 2, -2), offset(neck, *now.hand))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -2, -3), offset(neck, -4, 0))
