"""The sheets that any other game's title is set from: the logo's letters, all the rest, and its sword."""

from ..sheet import Clip, write_sheet
from . import BLADE_Y, _carved, _inked, _sword, letters

SCALES = {"logo_letters": 1, "logo_letters_small": 0.65}
CELL = 48, 56
TOP = 6
SWORD_MIDDLE = 162  # From the left of its picture.


def build() -> None:
    like = _sword()
    for name, scale in SCALES.items():
        clips = {}
        for seed, letter in enumerate(letters.ALL):
            face = letters.mask(like, letter, 2, TOP, scale)
            clips[letter] = Clip([_carved(face, TOP, letters.HEIGHT * scale, seed)[: CELL[1], : CELL[0]]])
        write_sheet(name, clips, (0, TOP), trim=True)
    write_sheet("logo_sword", {"idle": Clip([_inked(like)])}, (SWORD_MIDDLE, BLADE_Y), trim=True)
