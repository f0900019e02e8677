"""Everything drawn that is neither a creature nor the land: props, missiles, effects, the HUD and fonts."""

from . import (
    bushes,
    effects,
    fonts,
    garrison,
    interface,
    lairs,
    landmarks,
    machines,
    marks,
    missiles,
    pickups,
    stalactite,
)

MODULES = (
    fonts,
    interface,
    marks,
    pickups,
    landmarks,
    garrison,
    bushes,
    machines,
    missiles,
    stalactite,
    lairs,
    effects,
)


def build() -> None:
    for module in MODULES:
        module.build()
