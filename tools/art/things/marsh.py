"""The marsh's own look for the bush, the torch, the checkpoint, the passage and the crumbling ledge."""

import random

import numpy as np

from ..palette import DARKER, recolour
from ..pixels import Pixels, apply, blank, fill, grid, line, paste, shift
from ..sheet import Clip
from . import bushes, landmarks, machines, passages
from .kit import bordered, drawn, flame, stacked, write
from .passages import ACROSS, SILL, XS, YS

BULRUSH = grid(".v. lLv lLv lLL klL .l.")
# A torch has an open flame, so that nobody takes it for a Lantern.
RUSHLIGHT = "%*&yyy$&% .%*&y$&%. .%klLLL%. ..%*&$%.. ..%lLL%.. "
WALL_RUSHLIGHT = grid(RUSHLIGHT + "..%+*&%.. ...%*%... ....%....")
TALL_RUSHLIGHT = grid(
    RUSHLIGHT
    + "...%&%... ...%*%... " * 3
    + "..%lLL%.. "
    + "...%&%... ...%*%... " * 3
    + ".^%+*%.~. .>^+*%^>. %<>+*^><%"
)
MOORING_POST = grid("""
    ....=+**&&&$$&....
    ...lLLvLLvLLvv....
    ...klLLlLLlLLv....
    ....=+**&*&&$*....
    ....=+*111*&&*....
    ....=+1*&*1&$*....
    ....=+1*1*1&&*....
    ....=+1*111*&*....
    ....=+*1**&&$*....
    ....>++*111&&*....
    ....^>+**&*&&~....
    ....<^+*+*&*^>....
    ...lLLvLLvLL>v....
    ...klLLlLLlLLv..~.
    .~..=+**+*&&$*.^..
    .^.==+*+**&*&&*^>.
    .>^=+^*+=**~&*^>^.
""")
ROTTEN_PLANK = drawn("""
    ~^$$$&.$$$$~~^
    >&&*&&+&&*&^>&
    <**+*+.+**+>*+
    .+=++...+=+<+.
    .>.........^..
    .<.........>..
    ...........<..
""")


def reed_bed(lean: float, tall: float, rows: tuple[str, ...], heads: int) -> Pixels:
    """As wide and as thick as a bush. Each of `rows` is the colours of a shorter row of blades."""
    image, rng = blank(bushes.SIZE[0], round(tall) + 5), random.Random(3)
    middle, foot = image.shape[1] / 2, len(image)
    for along in np.linspace(-0.6, 0.6, heads):
        x = middle + along * 22 + lean * 1.2
        fill(image, line(image, [(middle + along * 15, foot), (x, 8)]), "p")
        paste(image, BULRUSH, x - 1, abs(along) * 7 + rng.randint(0, 2))
    for index, (shade, body, tip) in enumerate(rows):
        for along in sorted(np.linspace(-1, 1, 15 - index * 2), key=abs, reverse=True):
            height = tall * (1 - index * 0.24) * (1 - along**2 * 0.36) * rng.uniform(0.82, 1)
            root, bend = middle + along * 16, along * 4 + rng.uniform(-2, 2) + lean * height / 20
            path = [(root + bend * t * t, foot - height * t) for t in (0, 0.45, 0.8, 1)]
            blade = line(image, path) | line(image, path[:3], 2) | line(image, path[:2], 3)
            fill(image, shift(blade, -1, 0), shade)
            fill(image, blade, body)
            fill(image, line(image, path[2:]), tip)
    return image


def reeds() -> dict[str, Clip]:
    def swayed(*leans: float) -> list[Pixels]:
        return [bordered(reed_bed(lean, 27, ("<op", "npq", "<op"), 4)) for lean in leans]

    return {
        "idle": Clip(swayed(0, 0.6, 1.2, 0.6), (700, 200, 500, 200)),
        "rustle": Clip(swayed(2.5, -2, 1.5, -1, 0), 65, loop=False),
        "front": Clip([np.pad(reed_bed(0, 10, ("<op",), 0), 1)]),
    }


def shrine(phase: float | None) -> Pixels:
    """The usual bowl and blue flame, on a carved mooring post."""
    post = np.vstack([landmarks.SHRINE[:6], MOORING_POST])
    if phase is None:
        return stacked(20, 44, (grid("..%b%c.. .abcbbc% %abIabab"), 6, 19), (bordered(post), 0, 19))
    runes = recolour("1" + "IJKJ"[int(phase * 4)])
    return stacked(20, 44, (bordered(runes[post]), 0, 19), (flame(12, 22, phase, "FIJK"), 3, 0))


def reed_hut() -> Pixels:
    """Lashed poles under a thatch."""
    image = blank(*passages.SIZE)
    fill(image, (ACROSS < 13) & (YS > 10) & (YS < SILL), "+")
    for left in (3, 25):
        passages.beam(image, left, 13, 4, SILL - 13, "=*&$")
        for top in (20, 36):
            paste(image, grid("lLvv klLL"), left, top)
    straw = np.random.default_rng(2).integers(0, 3, passages.SIZE[0])[XS]
    roof = (YS > ACROSS * 0.62) & (12 + ACROSS * 0.16 + straw > YS) & (ACROSS < 15)
    fill(image, roof, "&")
    fill(image, roof & (straw == 0), "*")
    fill(image, roof & ((YS + straw - ACROSS * 0.5) % 5 < 1), "$")
    apply(image, roof & ~shift(roof, 0, -2), DARKER)
    fill(image, roof & ~shift(roof, 0, 2) & (XS < 13), "^")
    paste(image, grid("^> >. <> .< .<"), 1, 12)
    return image


def build() -> None:
    write("bush_marsh", reeds(), sunk=2)
    holders = {"burn": WALL_RUSHLIGHT, "stand": TALL_RUSHLIGHT}
    lit = {tag: landmarks.burning(holder) for tag, holder in holders.items()}
    write(
        "torch_marsh", lit | {f"{tag}_out": landmarks.snuffed(each) for tag, each in holders.items()}, sunk=0
    )
    burning = Clip([*map(shrine, landmarks.FLICKER)], 80)
    write("checkpoint_marsh", {"unlit": Clip([shrine(None)]), "lit": burning}, sunk=1)
    write("crumble_marsh", machines.crumble(ROTTEN_PLANK), sunk=0)
    opening = (ACROSS < 9) & (YS > 15) & (YS < SILL)
    passages.write_doorway("passage_marsh", passages.Doorway(reed_hut, opening, "kxrs", "=&$", 7))
