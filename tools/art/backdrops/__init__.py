"""The parallax backdrops: sprites/backdrops/NAME/."""

from . import (
    aurora,
    birches,
    camp,
    eclipse,
    falls,
    forest,
    heights,
    keep,
    mines,
    mint,
    nest,
    revels,
    smeltery,
    warrens,
)
from .export import write_backdrop

# Each is one level's. Whatever drifts through it is that level's weather, in tools/art/moods/.
OF_LEVELS = (falls, camp, birches, smeltery, warrens, nest, revels, mint, heights, eclipse, aurora)


def build() -> None:
    for region, painter in (("forest", forest), ("mines", mines), ("keep", keep)):
        write_backdrop(region, painter.layers(), painter.swarms())
    for painter in OF_LEVELS:
        write_backdrop(painter.__name__.rpartition(".")[2], painter.layers(), [])
