"""A monster's or a prop's own properties in Tiled, declared as attributes of its class."""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any, Generic, Literal, Self, TypeVar, cast, overload

from goblinwood.actors.entity import Entity
from goblinwood.level.schema import Field

_Value = TypeVar("_Value", bool, int, float, str)
_Linked = TypeVar("_Linked", bound=Entity)
_TYPES: dict[type, Literal["bool", "int", "float", "string"]] = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "string",
}


class _Property:
    field: Field
    name = ""  # In Tiled.

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute, self.name = attribute, self.name or attribute


class Setting(_Property, Generic[_Value]):
    """`hops = Setting(3, "How many.", low=1)`. The default gives the type. `self.hops` is the map's value."""

    def __init__(
        self,
        default: _Value,
        about: str = "",
        *,
        low: float | None = None,
        high: float | None = None,
        choices: tuple[str, ...] = (),
        name: str = "",
        file: bool = False,
    ) -> None:
        if type(default) not in _TYPES:
            raise TypeError(f"a Setting's default must be a number, text, True or False, not {default!r}")
        for limit in (low, high):
            if limit is not None and (isinstance(default, str) or not isinstance(limit, int | float)):
                raise TypeError("a Setting has `low` and `high` only if they and its default are numbers")
        least, most = -inf if low is None else low, inf if high is None else high
        if not isinstance(default, str) and not least <= default <= most:
            raise ValueError(f"a Setting's default, {default}, is not between its `low` and its `high`")
        if isinstance(choices, str):
            raise TypeError('write a Setting\'s choices as `choices=("one", "two")`')
        holds: Literal["", "file"] = "file" if file and isinstance(default, str) else ""
        self.field = Field(_TYPES[type(default)], default, about, low, high, tuple(choices), holds=holds)
        self.name = name

    @overload
    def __get__(self, thing: None, owner: type) -> Self: ...
    @overload
    def __get__(self, thing: Entity, owner: type) -> _Value: ...
    def __get__(self, thing: Entity | None, owner: type) -> Any:
        return self if thing is None else thing._map_values.get(self.name, self.field.default)


class Link(_Property, Generic[_Linked]):
    """`door = Link(Door)`. `self.door` is the one that the map names, or else the nearest, or else None."""

    def __init__(
        self,
        kind: type[_Linked] | tuple[type[_Linked], ...],
        about: str = "",
        *,
        nearest: bool = True,
        avoid: Callable[[_Linked], bool] = lambda other: False,
    ) -> None:
        self._kinds = kind if isinstance(kind, tuple) else (kind,)
        if not all(isinstance(each, type) for each in self._kinds):
            raise TypeError(f"a Link takes a class, as in `Link(Door)`, not {kind!r}")
        self.kind, self._nearest, self._avoid = kind, nearest, avoid
        self.field = Field("object", 0, about)

    @overload
    def __get__(self, thing: None, owner: type) -> Self: ...
    @overload
    def __get__(self, thing: Entity, owner: type) -> _Linked | None: ...
    def __get__(self, thing: Entity | None, owner: type) -> Any:
        if thing is None:
            return self
        world, named, x, y = thing.world, thing._map_values.get(self.name), thing.x, thing.y
        if named or not self._nearest:
            other = world.with_id(int(named)) if named else None
            found = other if other is not thing and isinstance(other, self._kinds) else None
        else:
            room = world.level.room_at(x)

            def rank(other: _Linked) -> tuple[bool, bool, int]:
                is_elsewhere = world.level.room_at(other.x) is not room
                return self._avoid(other), is_elsewhere, abs(other.x - x) + abs(other.y - y)

            others = (other for kind in self._kinds for other in world.find(kind) if other is not thing)
            found = min(others, key=rank, default=None)
        vars(thing)[self.attribute] = found  # It is looked for only once.
        return found


class Named(_Property):
    """`guards = Named("Who wakes.")`. The map gives Names, and `self.guards` is all who have one of them."""

    def __init__(self, about: str = "") -> None:
        self.field = Field("string", "", about, holds="names")

    @overload
    def __get__(self, thing: None, owner: type) -> Self: ...
    @overload
    def __get__(self, thing: Entity, owner: type) -> list[Any]: ...
    def __get__(self, thing: Entity | None, owner: type) -> Any:
        if thing is None:
            return self
        names = str(thing._map_values.get(self.name, "")).split(",")
        found = [other for name in names for other in thing.world.called(name) if other is not thing]
        vars(thing)[self.attribute] = found
        return found


def properties_of(kind: type) -> Mapping[str, "Setting[Any] | Link[Any] | Named"]:
    """A class's settings and links, by their names in Tiled."""
    members = {name: member for base in reversed(kind.__mro__) for name, member in vars(base).items()}
    return {each.name: cast(Any, each) for each in members.values() if isinstance(each, _Property)}
