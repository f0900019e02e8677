"""The effects. Importing a module of recipes enters them in the book."""

from tools.audio.effects import combat, jingles, movement, props, voices
from tools.audio.effects.book import BOOK, takes

__all__ = ["BOOK", "combat", "jingles", "movement", "props", "takes", "voices"]
