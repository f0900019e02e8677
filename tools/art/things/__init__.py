"""Everything drawn that is neither a creature nor the land: props, missiles, effects, the HUD and fonts."""

from . import fonts, interface


def build() -> None:
    for module in (fonts, interface):
        module.build()
