"""Everything drawn that is neither a creature nor the land: props, missiles, effects, the HUD and fonts."""

from . import (
    bushes,
    effects,
    fonts,
    garrison,
    gear,
    hunting,
    interface,
    ladders,
    lairs,
    landmarks,
    machines,
    marks,
    marsh,
    missiles,
    passages,
    pickups,
    stalactite,
    water,
    webs,
    witchcraft,
)

MODULES = (
    fonts,
    interface,
    marks,
    pickups,
    landmarks,
    garrison,
    gear,
    hunting,
    bushes,
    machines,
    missiles,
    stalactite,
    lairs,
    ladders,
    water,
    webs,
    witchcraft,
    passages,
    marsh,
    effects,
)


def build() -> None:
    for module in MODULES:
        module.build()
