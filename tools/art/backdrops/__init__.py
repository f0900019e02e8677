"""The parallax backdrop of each region: sprites/backdrops/REGION/."""

from . import forest, keep, mines
from .export import write_backdrop


def build() -> None:
    for region, painter in (("forest", forest), ("mines", mines), ("keep", keep)):
        write_backdrop(region, painter.layers(), painter.swarms())
