"""The parts of a village house, each as the goblins left it or as it is once mended."""

from collections.abc import Callable
from functools import partial

from ...pixels import Mask, shift
from . import building
from .easel import Easel, Piece

TIMBER = "%hkkl"
NEW_WOOD = "kklLv"
CHARRED = "#%%h"
BOARDS = "hijju"
SMOKE_FRAMES = 6
BLOOMS = (".S. SZS .s.", ".Y. YyY .y.", ".T. TYT .t.", ".z. zZz .w.")


class House:
    """Draws on an easel. Every part knows both of its looks."""

    def __init__(self, e: Easel, mended: bool) -> None:
        self.e, self.mended = e, mended
        self.timber = TIMBER if mended else "#%hi"

    def plaster(self, wall: Mask) -> None:
        e = self.e
        e.paint(wall, "juv$$" if self.mended else "hijju", 0.2 + e.noise(11, 7) * 0.4 + e.noise(2, 2) * 0.1)
        if not self.mended:
            fallen = wall & (e.noise(11, 9) + e.noise(3, 3) * 0.25 > 0.82)
            e.flat(fallen, "h")
            e.flat(fallen & (e.y % 3 == 0) & ((e.x + e.y) % 6 > 0), "l")
            e.flat(wall & shift(fallen, 0, 1) & ~fallen, "u")

    def stone(self, wall: Mask) -> None:
        self.e.bricks(wall, "abcdd" if self.mended else "%abbc", 5)

    def frame(self, left: int, top: int, right: int, foot: int, posts: tuple[int, ...] = ()) -> None:
        """A storey of plaster between timbers, braced at its corners."""
        e = self.e
        self.plaster(e.box(left, top, right - left, foot - top))
        for x, lean in ((left, 11), (right, -11)):
            e.beam(f"{x},{foot - 16} {x + lean},{foot - 1}", 2, self.timber)
        for x in (left, *posts, right):
            e.beam(f"{x},{top} {x},{foot}", 3, self.timber)
        for y in (top, foot):
            e.beam(f"{left - 2},{y} {right + 2},{y}", 3, self.timber)

    def roof(self, path: str, burnt: tuple[int, int, int], tiles: str = "") -> None:
        """Thatch, unless `tiles` has colours. `burnt` is the middle and the radius of the hole in a ruin."""
        e, roof = self.e, self.e.shape(path)
        ridge, eaves = e.y[roof].min(), e.y[roof].max()
        if not self.mended:
            x, y, radius = burnt
            hole = e.ragged(e.oval(x, y, radius * 1.25, radius), 9, 5)
            e.flat(roof & hole & (e.y > y + radius * 0.3 - e.noise(5, e.height) * 9), "%")
            for rafter in range(x - radius, x + radius + 1, 9):
                lean, snapped = (rafter - e.width / 2) * 0.3, e.rng.choice((0, 0, 7, 14))
                e.form(e.line(f"{rafter},{ridge + snapped} {rafter + lean},{eaves}", 2) & roof, CHARRED, 1)
            e.form(e.line(f"{x - radius * 1.3},{ridge + 3} {x + 4},{ridge + 9}", 3) & roof, CHARRED, 1)
            roof &= ~hole
        if tiles:
            building.shingles(e, roof, tiles if self.mended else "%01123")
        else:
            roof = building.thatch(e, roof, "klLLyY" if self.mended else "-=++*&")
        if not self.mended:
            for reach in (7, 3):
                e.darken(roof & e.ragged(e.oval(x, y, radius * 1.25 + reach, radius + reach), 6, 3))
        elif not tiles:
            cap = roof & (e.y < ridge + 5 + abs(e.x % 8 - 4))
            e.paint(cap, "lLy$", e.lighting(cap, 3) + ((e.x + e.y) % 4 == 0) * 0.3)

    def window(self, x: int, y: int, width: int = 11, height: int = 12, shutters: str = "mnop") -> None:
        e = self.e
        if not self.mended:
            e.darken(e.painted & e.ragged(e.oval(x + width / 2, y - 2, width, 13), 5, 2))
            building.window(e, x, y, width, height, self.timber, "##%%")
            for left, right in ((1, 4), (height - 2, height - 5)):
                e.beam(f"{x - 3},{y + left} {x + width + 2},{y + right}", 3, BOARDS)
            return
        for left in (x - 6, x + width + 2) if shutters else ():
            e.form(e.box(left, y - 1, 4, height + 2), shutters, 1)
        building.window(e, x, y, width, height, TIMBER)
        if shutters:
            e.form(e.box(x - 2, y + height + 2, width + 4, 3), NEW_WOOD, 1)
            for left in range(x - 2, x + width, 4):
                e.stamp("opo .n.", left, y + height + 1)
                e.stamp(e.rng.choice(BLOOMS[:3]), left, y + height - 2 + e.rng.randint(0, 1))

    def door(self, x: int, colours: str) -> None:
        e, foot = self.e, self.e.height
        building.door(e, x, foot, colours if self.mended else "##%%", self.timber, 33)
        if not self.mended:
            for left, right in ((25, 21), (9, 16)):
                e.beam(f"{x - 10},{foot - left} {x + 10},{foot - right}", 4, BOARDS)

    def chimney(self, x: int, top: int, foot: int, half: int = 5) -> None:
        e = self.e
        stack = e.box(x - half, top, half * 2, foot - top)
        if self.mended:
            building.smoke(e, x, top - 1, top - 5, "de")
            e.bricks(stack, "abcdd", 4)
            e.form(e.box(x - half - 1, top, half * 2 + 2, 3), "bcde", 1)
        else:
            e.bricks(stack & (e.y // 4 * 4 > top + 4 + (e.x - x) // 4 * 4), "%abbc", 4)

    def sign(self, x: int, y: int, emblem: str) -> None:
        """On a bracket that reaches right from a wall at x."""
        e = self.e
        e.flat(e.line(f"{x},{y} {x + 18},{y}") | e.line(f"{x},{y - 5} {x + 8},{y}"), "%")
        if self.mended:
            e.stamp("%........% %........%", x + 7, y + 1)
            e.form(e.box(x + 4, y + 3, 15, 12), TIMBER, 1)
            e.stamp(emblem, x + 6, y + 6)
        else:
            e.form(e.shape(f"{x + 7},{y + 1} {x + 14},{y + 11} {x + 6},{y + 17} {x},{y + 7}"), BOARDS, 1)

    def verge(self, *places: int) -> None:
        """Flowers along the foot of the wall, or rubble and weeds."""
        e, foot = self.e, self.e.height
        for x in places:
            if self.mended:
                for stem in (-4, 4, 0):
                    top = foot - e.rng.randint(5, 11)
                    e.flat(e.line(f"{x + stem // 2},{foot} {x + stem},{top}"), "o")
                    e.stamp("p.o .o.", x + stem - 1, foot - 4)
                    e.stamp(e.rng.choice(BLOOMS), x + stem - 1, top - 2)
            else:
                e.beam(f"{x - 7},{foot} {x + 5},{foot - e.rng.randint(7, 15)}", 2, CHARRED)
                e.stamp("...bcc..... ..abbcc.bc. .babbbcabbc aabaabbaabb", x - 5, foot - 4)
                e.stamp("..*.. *.+.* .+++.", x + 4, foot - 3)


def both_looks(
    name: str, width: int, height: int, draw: Callable[[House], None], frames: int = 1
) -> dict[str, Piece]:
    """NAME_ruined and NAME_mended. Only the second is animated."""

    def look(mended: bool, e: Easel) -> None:
        draw(House(e, mended))

    return {
        f"{name}_ruined": Piece(width, height, partial(look, False)),
        f"{name}_mended": Piece(width, height, partial(look, True), frames),
    }
