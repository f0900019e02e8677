"""Everything drawn that is neither a creature nor the land: props, missiles, effects, the HUD and fonts."""

from . import bushes, effects, fonts, interface, landmarks, machines, missiles, pickups


def build() -> None:
    for module in (fonts, interface, pickups, landmarks, bushes, machines, missiles, effects):
        module.build()
