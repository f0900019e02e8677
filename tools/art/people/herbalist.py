"""The herbalist: a green hood that has taken root, round spectacles, and a flask that bubbles."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

FLASK = grid(".Lv. .TW. .Tz. wzzW wzzz .ww.")
BUBBLE = grid("z")


class Herbalist(Person):
    head = grid("""
        ..z.....Y.....
        .zWz...YWY....
        ..zp..op.Y....
        ...noopppq....
        ..nooppppqq...
        .nnoopppppqq..
        .nooomhhhhhpq.
        nnoomhlLLLLLp.
        nnoomYYYLYYYL.
        nnoomYW#YYW#Y.
        .nnomYYYLYYYv.
        .mnoomlLLkkL..
        ..mnnomlLLL...
    """)
    head_pivot = 7, 13
    shut_eyes = Patch(6, 9, "Lk..Lk")
    mouths = Patch(9, 11, "xx"), Patch(9, 11, "xx xR")
    body = grid("""
        ..mnoopYq....
        .mnoopppqq...
        .mnoop2wpq...
        .mnoo2wwzp...
        .mno2wwwzp...
        .mnkllLLyL...
        mnnoGlRwwzp..
        mnoofLr2wzp..
        mnooG2ww2wzq.
        mnoo2ww2wwzp.
        mnno22w2wwwp.
        mmnmn22122w..
        ...kl..kl....
        ...klL.klL...
    """)
    body_pivot, waist = 6, 5
    sleeve, skin = "opq", "lLv"
    rest = 7, -4

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        hand = offset(neck, *now.hand)
        self.draw_arm(puppet, offset(neck, 2, -2), hand, self.sleeve)
        puppet.part(FLASK, offset(hand, 1, 0), (1, 5))
        puppet.glow(BUBBLE, offset(hand, 2 + now.step // 2 % 2, 8 + now.step % 8))
