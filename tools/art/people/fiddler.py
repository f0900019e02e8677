"""The fiddler: a feather in her cap, odd stockings, and a bow that never rests."""

from ..cast.puppet import Puppet
from ..pixels import Point, grid
from ..rig import offset
from .person import Moment, Patch, Person

FIDDLE = grid(".yY.yY..... LyYyYYkkkyL LykLyyL..lL .LL.LL.....")
NOTE = grid(".ZZ .Z. .Z. ZZ.")
BOWING = 0, 1, 2, 3, 3, 2, 1, 0


class Fiddler(Person):
    head = grid("""
        KJ............
        .KJI..........
        ..JJI.2wwz....
        ...IIwwwwzz...
        ...2wYwwwwzzz.
        ..12222wwwwwzz
        ..hiihhiuvvih.
        .hiiiuvv#vv#v.
        .hiijuvv#vv#v.
        hiihYuvvvvvvu.
        hih..juvvrrv..
        .h....juvvu...
    """)
    head_pivot = 8, 12
    shut_eyes = Patch(8, 7, "vvvv kkvk")
    mouths = Patch(9, 10, "xx"), Patch(9, 10, "xW xR")
    body = grid("""
        ..TWTWW..
        .2wwIJJ..
        .2wwFIJJ.
        .2wwFIJJ.
        .2wwFIIJ.
        .kllLYLL.
        EFIIwwwz.
        EFIF2wwzz
        Y.EY.2Y.Y
        ..rR.yY..
        ..rR.yY..
        ..rR.yY..
        ..2w.2w.z
        ..2ww2wwz
    """)
    body_pivot, waist, legs = 4, 5, 5
    sleeve, skin = "2wz", "uvv"
    girth = 1.1
    rest = 2, -5

    def draw_behind(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        self.draw_arm(puppet, offset(neck, 2, -2), offset(neck, 10, -1))

    def draw_ahead(self, puppet: Puppet, neck: Point, now: Moment) -> None:
        puppet.part(FIDDLE, offset(neck, 2, 1))
        is_playing = now.hand == self.rest
        hand = offset(neck, *now.hand)
        if is_playing:
            hand = offset(hand, BOWING[now.step % 8] // 2, BOWING[now.step % 8] - 1)
            puppet.glow(NOTE, offset(neck, 13 + now.step % 8 // 3, 5 + now.step % 8))
        puppet.thread([hand, offset(hand, 6, 9)], "Z", in_front=True)
        with puppet.apart():
            self.draw_arm(puppet, offset(neck, -2, -2), hand)
