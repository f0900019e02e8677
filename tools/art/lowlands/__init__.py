"""The backdrops of the marsh's five levels and of the village, and their foregrounds and palettes."""

from ..backdrops.export import write_backdrop
from . import drowned, fen, stilts, valley, willows, witch

BACKDROPS = {
    "marsh": stilts,
    "marsh_fen": fen,
    "marsh_willows": willows,
    "marsh_drowned": drowned,
    "marsh_witch": witch,
    "village": valley.DUSK,
    "sunrise": valley.DAWN,
}


def build() -> None:
    for name, painter in BACKDROPS.items():
        write_backdrop(name, painter.layers(), painter.swarms())
