"""A result as lines of icon, label and figure. The result card, the world map and the ending all show one."""

from typing import NamedTuple

import pygame

from goblinwood.app.saves.results import Result
from goblinwood.app.ui import paint
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.view.colours import CREAM, DUSK, GOLD, GREY
from goblinwood.view.sheets import silhouette
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

LINE_HEIGHT = 16
LONGEST_NAME = 100  # Pixels.


class Line(NamedTuple):
    icon: str
    label: str
    figure: str
    perfect: bool = False
    earned: bool = True  # Otherwise the icon is only a shadow.


def share(icon: str, label: str, found: int, there: int) -> Line:
    return Line(icon, label, f"{found} / {there}", found >= there, found > 0)


def figures(result: Result) -> list[Line]:
    """The time, and whatever the level had to find."""
    finds = [
        ("coin", "Coins", result.coins, result.all_coins),
        ("secret", "Secrets", result.secrets, result.all_secrets),
        ("heart_piece", "Heart pieces", result.heart_pieces, result.all_heart_pieces),
    ]
    return [Line("clock", "Time", paint.clock(result.ticks)), *(share(*find) for find in finds if find[-1])]


def par_line(seconds: int, ticks: int | None) -> Line:
    is_beaten = ticks is not None and ticks <= seconds * TICKS_PER_SECOND
    figure = paint.clock(seconds * TICKS_PER_SECOND).removesuffix(".0")
    return Line("clock", "Par: beaten!" if is_beaten else "Par", figure, is_beaten, is_beaten)


def purse(coins: int, gained: int) -> Line:
    return Line("coin", "Purse", f"{coins - gained} + {gained}" if 0 < gained < coins else str(coins))


def captive(name: str, is_free: bool) -> Line:
    label = paint.shortened(name, LONGEST_NAME)
    return Line("key" if is_free else "lock", label, "Freed!" if is_free else "Still caged", is_free)


def lines(result: Result, par: int = 0, best: Result | None = None) -> list[Line]:
    """One level's figures, and its medal if it offers one. `best` is from before this result."""
    time, *finds = figures(result)
    if best and result.ticks < best.ticks:
        time = time._replace(label="Time: your best yet", perfect=True)
    medal = Line("medal", "Never seen", "Medal!" if result.unseen else "—", result.unseen, result.unseen)
    return [time, *[par_line(par, result.ticks)] * bool(par), *finds, *[medal] * (not result.boss)]


def draw(canvas: pygame.Surface, ledger: list[Line], area: pygame.Rect, pitch: int = LINE_HEIGHT) -> None:
    for row, line in enumerate(ledger):
        y = area.y + row * pitch
        icon = widgets.icon(line.icon)
        paint.centred(canvas, icon if line.earned else silhouette(icon, DUSK), area.x + 8, y + 6)
        label = BODY.draw(canvas, line.label, (area.x + 20, y), GREY)
        figure = BODY.draw(canvas, line.figure, (area.right - 2, y), GOLD if line.perfect else CREAM, "right")
        for x in range(figure.x - 6, label.right + 3, -3):
            canvas.set_at((x, y + 9), DUSK)
