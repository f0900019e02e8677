"""What is left of a knight. The boots tap a toe while they wait, and stamp as they talk."""

from ..pixels import Pixels, grid
from ..sheet import Clip
from ..things.kit import bordered, stacked, write

LEG = "yYYYZ.... Lyyyy.... .tTW..... .ttT..... .tTW..... .ctT..... ytTTW...."
FLAT = bordered(grid(f"{LEG} .cttTTW.. .cctttTTW .kkk.kkkk"))
TAPPING = bordered(grid(f"{LEG[:-3]}.TW .cttTTTTk .ccttkkk. .kkk....."))


def pair(near: Pixels, near_lift: int = 0, far_lift: int = 0) -> Pixels:
    return stacked(20, 16, (FLAT, 0, 4 - far_lift), (near, 8, 4 - near_lift))


def build() -> None:
    idle = Clip([pair(FLAT), pair(TAPPING), pair(FLAT), pair(TAPPING)], (1100, 160, 160, 160))
    talk = Clip([pair(TAPPING, 3), pair(FLAT), pair(FLAT, 0, 3), pair(FLAT)], 120)
    write("boots", {"idle": idle, "talk": talk}, sunk=1)
