"""Imports the files of monsters and props: the package's own, a past release's, or a game folder's."""

import importlib.util
import itertools
import pkgutil
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType

from goblinwood import monsters, props
from goblinwood.content import blame

PACKAGES = {"monsters": monsters, "props": props}
_numbers = itertools.count(1)


def of_package(past: Path | None = None, without: Collection[str] = ()) -> list[ModuleType]:
    """With `past`, that folder's files replace those of the same name, even where others import them."""
    with ExitStack() as stack:
        for name, package in PACKAGES.items():
            if past and any((past / name).glob("*.py")):
                stack.enter_context(_looking_first_in(past / name, package))
        return [module for package in PACKAGES.values() for module in _import_all(package, without)]


def of_game(folder: Path) -> list[ModuleType]:
    """The folder is a package of its own, so its files can import each other with a relative import."""
    name = f"goblinwood_game_{next(_numbers)}"
    root = sys.modules[name] = ModuleType(name)
    root.__path__ = [str(folder)]
    present = (importlib.import_module(f"{name}.{each}") for each in PACKAGES if (folder / each).is_dir())
    return [module for package in present for module in _import_all(package)]


def _import_all(package: ModuleType, without: Collection[str] = ()) -> list[ModuleType]:
    blame.FOLDERS.update(Path(folder).resolve() for folder in package.__path__)
    names = sorted(f"{package.__name__}.{info.name}" for info in pkgutil.iter_modules(package.__path__))
    left_out = {f"goblinwood.{file.removesuffix('.py').replace('/', '.')}" for file in without}
    return [importlib.import_module(name) for name in names if not (name in left_out and _is_shipped(name))]


def _is_shipped(name: str) -> bool:
    """A user's file of the same name, earlier on the package's path, is not."""
    spec = importlib.util.find_spec(name)
    return bool(spec and spec.origin and Path(spec.origin).parents[1] == Path(__file__).parents[1])


@contextmanager
def _looking_first_in(folder: Path, package: ModuleType) -> Iterator[None]:
    """Inside the block, the package's modules are imported afresh. Afterwards they are as they were."""

    def take_out() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.startswith(f"{package.__name__}.")]
        for name in names:
            vars(package).pop(name.rpartition(".")[2], None)
        return {name: sys.modules.pop(name) for name in names}

    before = take_out()
    package.__path__.insert(0, str(folder))
    try:
        yield
    finally:
        package.__path__.remove(str(folder))
        take_out()
        sys.modules.update(before)
        vars(package).update({name.rpartition(".")[2]: module for name, module in before.items()})
