"""The player's choices about what is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_USUAL_KEYS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "jump": "Z",
    "attack": "X",
    "dash": "C",
    "throw": "V",
    "parry": "F",
    "pause": "Esc",
}


@dataclass
class Options:
    """Read afresh for every frame, so a change shows at once."""

    shake: bool = True
    flashes: bool = True
    cones: bool = False  # Show where each enemy is looking.
    key_names: Mapping[str, str] = field(default_factory=_USUAL_KEYS.copy)  # For the key caps on signs.
    debug: bool = False  # The inspector is open, so whatever it draws better is left out.
    hud: bool = True
    gauges: bool = True  # Without them the HUD still has talks, signs and prompts.
