"""Imports the files of monsters and props: the package's own, a past release's, or a game folder's."""

import importlib.util
import itertools
import pkgutil
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple
from weakref import WeakKeyDictionary

# The public API has the prop Food. Import it now, or an old recording could put its older Food there.
from goblinwood import Food, monsters, props  # noqa: F401
from goblinwood.content import blame
from goblinwood.files import UserError

PACKAGES = {"monsters": monsters, "props": props}
_SHIPPED = tuple(f"{package.__name__}." for package in PACKAGES.values())  # How their modules' names start.
_GAME = "goblinwood_game_"
# A name after a dot, or all that follows `import`, with any lines that continue it.
_MENTION = re.compile(r"\.\w+|import(?:\\\r?\n|\([^)]*\)|.)*")
_numbers = itertools.count(1)
_sources: WeakKeyDictionary[ModuleType, bytes] = WeakKeyDictionary()


class Loaded(NamedTuple):
    """A module, and the text that it was made from."""

    module: ModuleType
    source: bytes


Code = dict[Path, Loaded]


def of_package(past: Path | None = None, without: Collection[str] = ()) -> list[ModuleType]:
    """With `past`, that folder's files replace those of the same name, even where others import them."""
    with ExitStack() as stack:
        for name, package in PACKAGES.items():
            if past and any((past / name).glob("*.py")):
                stack.enter_context(_looking_first_in(past / name, package))
        found = {name: _import_all(package, without) for name, package in PACKAGES.items()}
    for name, package in PACKAGES.items():
        if not found[name]:  # Levels would otherwise load, with nothing in them.
            raise UserError(f"{package.__path__[0]}: the game's {name} are missing. Install it again.")
    return [module for modules in found.values() for module in modules]


def of_game(folder: Path) -> list[ModuleType]:
    """The folder is a new package each time, so its files can import each other with a relative import."""
    name = f"{_GAME}{next(_numbers)}"
    root = sys.modules[name] = ModuleType(name)
    root.__path__ = [str(folder)]
    _read_from_source(_GAME)
    present = (importlib.import_module(f"{name}.{each}") for each in PACKAGES if (folder / each).is_dir())
    return [module for package in present for module in _import_all(package)]


def code_of(own: Sequence[ModuleType]) -> Code:
    """The shipped modules, and with a game's own, every helper that they imported."""
    starts = (*_SHIPPED, *(f"{module.__name__.partition('.')[0]}." for module in own[:1]))
    found = {}
    for name, module in list(sys.modules.items()):
        if name.startswith(starts) and (file := getattr(module, "__file__", None)):
            if module not in _sources:
                _sources[module] = read(Path(file)) or b""
            found[Path(file)] = Loaded(module, _sources[module])
    return found


def take_source(loaded: Loaded, source: bytes) -> Loaded:
    """For a module that has been changed in place, so that it now means another text."""
    _sources[loaded.module] = source
    return Loaded(loaded.module, source)


def files_in(game: Path | None) -> set[Path]:
    """The files that would be imported now: a game folder's, or with None the package's."""
    shipped = [Path(folder) for package in PACKAGES.values() for folder in package.__path__]
    found = set()
    for folder in [game / name for name in PACKAGES] if game else shipped:
        for _, name, is_package in pkgutil.iter_modules([str(folder)]):
            found.add(folder / name / "__init__.py" if is_package else folder / f"{name}.py")
    return found


def read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def shipped_in_use() -> dict[str, ModuleType]:
    return {name: module for name, module in sys.modules.items() if name.startswith(_SHIPPED)}


def forget_changed() -> None:
    """Drop the package's files that have changed, and those that import them. The next scan reads them."""
    code = code_of([])
    names = {path: _top_name(loaded.module.__name__) for path, loaded in code.items()}
    stale: set[str] = set()
    found = {names[path] for path in code if read(path) != code[path].source}
    # A new file may take the place of one with its name.
    found |= {
        (path.parent if path.stem == "__init__" else path).stem for path in files_in(None) - code.keys()
    }
    imported = {path: _modules_named_in(code[path].source) for path in code}
    while found:
        stale |= found
        found = {names[path] for path in code if imported[path] & found} - stale
    kept = {name: module for name, module in shipped_in_use().items() if _top_name(name) not in stale}
    is_borrowed = any(_top_name(kind.__module__) in stale for _, _, kind in _borrowed())
    _read_from_source(*_SHIPPED)
    # A class of the public API, such as Food, can be imported without naming its file.
    use_shipped({} if is_borrowed else kept)


def _modules_named_in(source: bytes) -> set[str]:
    """It may give too many, which only costs time. Parsing every file would cost more."""
    return set(re.findall(r"\w+", " ".join(_MENTION.findall(source.decode(errors="replace")))))


def _top_name(module: str) -> str:
    """Of its file or its folder, in monsters/ or props/."""
    return module.split(".")[2]


def use_shipped(wanted: dict[str, ModuleType]) -> None:
    """Put these in place of the package's monsters and props. Any others are imported from source."""
    if wanted == shipped_in_use():
        return
    borrowed = list(_borrowed())
    _read_from_source(*_SHIPPED)
    for package in PACKAGES.values():
        _take_out(package)
        _put_in(package, wanted)
    for holder, name, kind in borrowed:
        module = importlib.import_module(kind.__module__)
        if not hasattr(module, kind.__name__):
            raise blame.CodeError(
                f"{module.__file__}: the game needs the class {kind.__name__}. Put it back."
            )
        setattr(holder, name, getattr(module, kind.__name__))


def _borrowed() -> Iterator[tuple[ModuleType, str, type]]:
    """Where the rest of the package has imported a monster or a prop by name, as the API does with Food."""
    for name, holder in list(sys.modules.items()):
        if name.partition(".")[0] == "goblinwood" and not name.startswith(_SHIPPED):
            for attribute, value in vars(holder).items():
                if isinstance(value, type) and value.__module__.startswith(_SHIPPED):
                    yield holder, attribute, value


class _SourceLoader(SourceFileLoader):
    """It ignores bytecode, which Python would trust after a save of the same size in the same second."""

    def get_code(self, fullname: str) -> CodeType:
        blame.FOLDERS.add(Path(self.path).resolve().parent)
        source = _sources[sys.modules[fullname]] = self.get_data(self.path)
        return self.source_to_code(source, self.path)


class _SourceFinder:
    starts: tuple[str, ...] = ()  # Of the names of the modules that it finds.

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(self.starts) else None
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceLoader(name, spec.origin)
        return spec


_finder = _SourceFinder()


def _read_from_source(*starts: str) -> None:
    _finder.starts = tuple({*_finder.starts, *starts})
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    importlib.invalidate_caches()  # Python remembers what each folder holds.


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
    before = _take_out(package)
    package.__path__.insert(0, str(folder))
    try:
        yield
    finally:
        package.__path__.remove(str(folder))
        _take_out(package)
        _put_in(package, before)


def _take_out(package: ModuleType) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.startswith(f"{package.__name__}.")]
    for name in names:
        vars(package).pop(name.rpartition(".")[2], None)
    return {name: sys.modules.pop(name) for name in names}


def _put_in(package: ModuleType, modules: dict[str, ModuleType]) -> None:
    own = {name: module for name, module in modules.items() if name.startswith(f"{package.__name__}.")}
    sys.modules.update(own)
    vars(package).update({name.rpartition(".")[2]: module for name, module in own.items()})
