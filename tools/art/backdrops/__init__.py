"""The parallax backdrop of each region: sprites/backdrops/REGION/."""

from . import forest
from .export import write_backdrop


def build() -> None:
    for region, painter in (("forest", forest),):
        write_backdrop(region, painter.layers(), painter.swarms())
