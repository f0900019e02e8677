"""Finds a maker's Python that will not do what it seems to: it is never read, or it fails only in play."""

import builtins
import dis
import re
import sys
from collections.abc import Iterator
from types import CodeType

from goblinwood.actors.entity import Entity
from goblinwood.actors.prop import Prop
from goblinwood.authoring.contents import Contents
from goblinwood.content import modules
from goblinwood.content.game import Game, shipped
from goblinwood.level.problems import Problem, guess

_CLASS = re.compile(r"^class (\w+)\((\w+)", re.MULTILINE)  # Its name, and its first base.
_PYTHON = (".py", ".py.txt")  # Notepad adds .txt, and Windows then hides it.


def undefined_names(loaded: modules.Loaded) -> Iterator[str]:
    """Python finds these only when their line runs, which may first be on a friend's computer."""
    top = compile(loaded.source, loaded.module.__name__, "exec", dont_inherit=True)
    steps = [step for code in _code_in(top) for step in dis.get_instructions(code)]
    known = {*vars(loaded.module), *vars(builtins)}
    known |= {step.argval for step in dis.get_instructions(top) if step.opname == "STORE_NAME"}
    known |= {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
    told = set()
    for step in steps:
        if step.opname == "LOAD_GLOBAL" and (name := step.argval) not in known and name not in told:
            told.add(name)
            if name in sys.modules["goblinwood"].__all__:
                advice = "Add it to the line `from goblinwood import ...`."
            else:
                advice = guess(name, sorted(known)) or f"Define it, import it, or write self.{name}."
            yield f"line {step.positions and step.positions.lineno}: {name} is not defined. {advice}"


def unread_classes(game: Game, contents: Contents) -> Iterator[Problem]:
    """Monsters and props that were saved in the wrong folder, or under the wrong name."""
    classes = game.catalog.classes
    bases = {base.__name__: base for kind in classes.values() for base in kind.__mro__}
    for file in contents.names:
        path = game.folder / file
        if file.lower().endswith(_PYTHON) and not file.startswith("tests/") and path not in game.catalog.code:
            for name, base in _CLASS.findall((modules.read(path) or b"").decode("utf-8-sig", "replace")):
                if name not in classes and issubclass(bases.get(base, object), Entity):
                    folder = "props" if issubclass(bases[base], Prop) else "monsters"
                    place = f"{folder}/{path.name.partition('.')[0]}.py"
                    yield Problem(path, "warning", f"the game never reads {name}. Save the file as {place}.")


def replaced_classes(game: Game) -> Iterator[str]:
    """It is allowed, but the maker may not know that the name was taken."""
    taken = {name.lower(): kind for name, kind in shipped().catalog.classes.items()}
    for name, kind in game.catalog.classes.items():
        if name.lower() in taken and not kind.__module__.startswith("goblinwood."):
            yield f"its {name} replaces the shipped {taken[name.lower()].__name__}. Rename it to have both"


def _code_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_in(constant)
