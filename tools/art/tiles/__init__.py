"""The regions' tilesets: maps/tilesets/ and the pictures in sprites/tiles/."""

from . import scenery
from .houses import write_houses
from .style import STYLES
from .tsx import write_scenery, write_terrain


def build() -> None:
    for style in STYLES:
        write_terrain(style)
    write_houses()
    for region in scenery.REGIONS:
        write_scenery(region, scenery.draw(region))
