"""Pip: the smallest person in the village, with two plaits and a frog on her head."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

FROG = grid("...W#W# .gGGHHH gGGGfff gfgG7G. gGf.gG."), grid("...W#W# .gGGHHH gGGGfff gfgG777 gGf.77.")
CROAKS = 4, 6  # Frames.


class Pip(Person):
    head = grid("""
        .....yXyYY.....
        ....XyyyYYYy...
        Xy.rXyyyyYyyy.y
        XyIrXyPyPPyPyIy
        rX.rXSPPPPPPP.X
        r...SSPP#PP#P..
        ....SSPP#PP#P..
        ....sSLSPPPPL..
        .....SPPPsWP...
        ......SPPPP....
    """)
    head_pivot = 8, 10
    shut_eyes = Patch(7, 5, "PPPPPP kkPPkk")
    mouths = Patch(9, 8, "xx"), Patch(8, 8, "xxW PxR")
    body = grid("""
        ..TWWW..
        .FIIJJ..
        .FIIJJJ.
        EFIIYJJ.
        EFIFIIJJ
        ..SP.SP.
        ..rR.rRX
    """)
    body_pivot, waist = 4, 3
    sleeve, skin = "FIJ", "SPP"
    girth, upper_arm = 1, 2.2
    rest, raised = (4, -3), (7, 3)

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        self.draw_arm(puppet, offset(neck, 2, -1), offset(neck, *now.hand))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        puppet.part(FROG[now.step in CROAKS], offset(neck, -3, 14 + now.sag - now.lag))
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -2, -1), offset(neck, -2, -4))
