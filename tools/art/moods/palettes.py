"""The colours that each mood gives to tiles and scenery: sprites/palettes/NAME.png.

Hazards, fire and gold keep theirs, so that they mean the same in every level.
"""

import numpy as np

from ..backdrops.inks import inks
from ..palette import RGB
from ..pixels import ramp, save
from ..sheet import SPRITES
from .bedrock import ADDED, STONE_STEPS

# The ground of the forest and the keep, and of the mines; then what grows on it, and the walls behind it.
STONE, ROCK = "%abcde", "#hijuv"
MOSS, DUSK, CAVERN, NIGHT = "mnopq", "01234", "ABCDEF", "89MNOQ"
PEAT, SEDGE = "-=+*&$", "<>^~"  # The marsh's ground, and what grows on it.
PALETTES = {
    "slate": {
        STONE: "0e1422 172234 263a50 3e5a70 648498 a0b8c0",
        MOSS: "102c3a 164a50 207464 3ca27c 94d8a0",
        DUSK: "1a2a44 263e5c 38587a 527898 7c9cb4",
    },
    "mud": {
        STONE: "191114 271b1c 402e2a 604838 8a6c4e b8a078",
        MOSS: "26241a 403c20 625c28 928838 ccbc5c",
        DUSK: "2e2026 423034 5c4442 7c5e52 a08068",
    },
    "autumn": {
        STONE: "131419 1e2024 32363a 505658 7a807a b0b0a0",
        MOSS: "301a1c 562820 8a4224 c06e2c e8b050",
        DUSK: "22282c 323c3e 485654 647470 8a968c",
    },
    "limestone": {ROCK: "0a0c18 181c2c 283042 3e4a5c 64747e 9cb0ac"},
    "cinder": {
        ROCK: "0e080e 1e1418 302224 4c3230 86482e e08a44",
        CAVERN: "1c0c10 2e1214 441a16 64261a 8c381c c05a20",
        "IJK": "f08028 ffc050 fff0b0",
    },
    "violet": {
        ROCK: "0e0816 241428 3c2238 5a344a 885662 c0908c",
        CAVERN: "140e26 20163a 2e1e4e 422a68 5e3c8a 8458b0",
        "IJK": "d060b8 f4a0dc ffe4f4",
    },
    "bone": {
        ROCK: "0b0c0c 1e1e18 343226 524e3a 807858 bcb48c",
        CAVERN: "0e1410 162016 202e1c 2e4226 445c30 688040",
        "IJK": "a8b060 d4d890 f4f4cc",
    },
    "sandstone": {
        STONE: "150d10 241818 4c3428 7c5a3c b08c5c d4bc90",
        NIGHT: "26181a 382420 4a3226 64462e 8a683c d0a068",
        "T": "f4dcac",
    },
    "malachite": {
        STONE: "0b1214 142020 243834 3c5a4c 688668 b0b888",
        NIGHT: "0a1c20 0f2a2c 153a38 1e5048 38705c b89c48",
        "T": "ecdc90",
    },
    "frost": {
        STONE: "0f131e 1c2432 3c4c60 6c8498 a4bcc8 c8d8e0",
        NIGHT: "1a2836 243848 30485a 446274 64889c c4dce8",
        "T": "f0faff",
    },
    "obsidian": {
        STONE: "0f0a14 1a1220 2c2034 44344c 705870 a890a0",
        NIGHT: "160c1a 221224 30182e 46223a 68344a b8707c",
        "T": "ecc4bc",
    },
    "marble": {
        STONE: "161430 242244 403e68 686694 9c9cc0 d0d0e4",
        NIGHT: "141434 1e1e4a 2c2a62 3e3c80 5a58a0 a8a8dc",
        "T": "f0ecff",
    },
    "amber": {PEAT: "150f1a 271c24 3e2c2c 5e4234 8c6444 c8a068", SEDGE: "2c2826 524626 8c7434 e0c468"},
    "silver": {PEAT: "14111e 241f30 3a3242 584c58 857478 c0b4b0", SEDGE: "1c304c 2e5270 5890a8 b4e4e8"},
    "silt": {PEAT: "101418 1e2428 30383a 4a524e 727868 a8ac90", SEDGE: "1e302c 34503c 5e8054 b0c88c"},
    "heather": {PEAT: "140e1c 241a2a 382a3a 54404c 7e6468 b8a098", SEDGE: "281c48 442e74 7450a8 c8a0ec"},
    "morning": {
        STONE: "34262c 483638 625250 857668 ac9e88 dcd0b0",
        MOSS: "1e4c44 2c7048 48984c 7cc050 d0e870",
        DUSK: "443c50 585068 746c88 9488a0 c0a8b0",
        "hijuv": "3c2a2c 583c34 7c5840 a87c54 d8b484",
        "kl": "54302c 884c34",
        PEAT: "2c2428 443830 605038 847048 ac9860 dcc888",
        SEDGE: "1e4c44 2c7454 58a468 b0dc88",
        "MNOQ": "305088 4470a8 6494c4 9cc0e0",
    },
}


def _swaps(ramps: dict[str, str]) -> np.ndarray:
    """Old colours over new ones. The greys of the bedrock take the hue of the new ground."""
    colours, letters = inks(ramps), ramp("".join(ramps))
    ground = colours[ramp(next(each for each in (STONE, ROCK, PEAT) if each in ramps))[3]]
    greys = ADDED[ramp(STONE_STEPS)]
    tinted = np.round(greys.mean(axis=1, keepdims=True) * ground / ground.mean())
    return np.array([[*RGB[letters], *greys], [*colours[letters], *tinted]])


def build() -> None:
    (SPRITES / "palettes").mkdir(exist_ok=True)
    for name, ramps in PALETTES.items():
        save(_swaps(ramps), SPRITES / "palettes" / f"{name}.png")
