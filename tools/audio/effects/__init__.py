"""The effects. Importing a module of recipes enters them in the book."""

from tools.audio.effects import (
    barks,
    combat,
    garrison,
    gear,
    hunt,
    jingles,
    lairs,
    marsh_beasts,
    movement,
    props,
    stealth,
    talk,
    tells,
    village,
    voices,
    ways,
    wolf,
)
from tools.audio.effects.book import BOOK, takes

__all__ = [
    "BOOK",
    "barks",
    "combat",
    "garrison",
    "gear",
    "hunt",
    "jingles",
    "lairs",
    "marsh_beasts",
    "movement",
    "props",
    "stealth",
    "takes",
    "talk",
    "tells",
    "village",
    "voices",
    "ways",
    "wolf",
]
