"""Large scenery, placed in Tiled as tile objects.

A piece stands on the floor unless its name says otherwise: `hanging_` from a ceiling, `wall_` on a
back wall, `buried_` over deep ground, `front_` before the actors. Maps store a piece's place in
its region's list, so add new ones at the end.
"""

from ...pixels import Pixels
from . import (
    camp,
    cavern,
    court,
    drowned,
    fen,
    green,
    halls,
    hollow,
    household,
    ruins,
    stilts,
    trades,
    vaults,
    village,
    willows,
    woods,
    workings,
)
from .easel import Easel

REGIONS = {
    "forest": woods.PIECES | ruins.PIECES | camp.PIECES,
    "mines": cavern.PIECES | workings.PIECES,
    "keep": halls.PIECES | court.PIECES,
    "marsh": stilts.PIECES | fen.PIECES | drowned.PIECES | hollow.PIECES,
    "houses": household.PIECES,
    "village": village.PIECES | green.PIECES | trades.PIECES,
    "willows": willows.PIECES,
    "vaults": vaults.PIECES,
}


def draw(region: str) -> dict[str, list[Pixels]]:
    """The frames of each of a region's pieces."""
    pictures: dict[str, list[Pixels]] = {}
    for name, piece in REGIONS[region].items():
        for frame in range(piece.frames):
            easel = Easel(piece.width, piece.height, name, frame / piece.frames)
            piece.draw(easel)
            pictures.setdefault(name, []).append(easel.image)
    return pictures
