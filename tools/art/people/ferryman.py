"""The ferryman: long and thin, in yellow oilskins, leaning on his oar."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

OAR = grid(".Lv. lLvv lLvv lRRX lLvv lLLv lLLv .lL. " + ".lL. " * 22 + ".kl.")


class Ferryman(Person):
    head = grid("""
        .....yYYZ.....
        ....yYYYYZ....
        ...yyYYYYZZ...
        ..LLyyyyyyyy..
        .yYYYYYYYYYZZY
        yYyLkllsssssL.
        yyL.dSPeePeeP.
        LL..eSPP#PP#P.
        ....deSPPPPSSR
        ....deeSPPPsRR
        .....deTeeeTe.
        .....deTkkeT..
        ......deTTe...
        .......dee....
    """)
    head_pivot = 8, 12
    shut_eyes = Patch(8, 7, "kkPk")
    mouths = Patch(8, 11, "xx"), Patch(8, 11, "xxx xRx")
    body = grid("""
        ...LyYY....
        ..LyYYYZ...
        .LyyYYLYZ..
        .LyyYYYYZ..
        .LyyYYLYY..
        .LyyYYYYY..
        .LyyYYLYY..
        .LyyYYYYYZ.
        .LyLLyLYYZ.
        .LyYYYyYYY.
        LLyYYYyYYY.
        LyyYYYyYYYZ
        LLyyyyLyyyy
        ..MN..MN...
        ..mn..mn...
        ..mno.mno..
        ..mnopmnop.
    """)
    body_pivot, waist, legs = 5, 7, 4
    sleeve, skin = "yYZ", "SPP"
    rest, raised = (-1, -8), (-10, 2)

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand = 10, 13 + 3 * now.running
        puppet.part(OAR, (10, len(OAR) - 1 + 3 * now.running), (2, 0))
        self.draw_arm(puppet, offset(neck, 2, -2), hand, self.sleeve)

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -2, -2), offset(neck, *now.hand), self.sleeve)
