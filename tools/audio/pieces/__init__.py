"""The music. Every piece grows from the theme in `title`, or quotes it: up a fifth, a turn, and on up."""

from importlib import import_module
from pkgutil import iter_modules

PIECES = {each.name: import_module(f"{__name__}.{each.name}").PIECE for each in iter_modules(__path__)}
