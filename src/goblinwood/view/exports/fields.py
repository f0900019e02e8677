"""Takes values out of parsed JSON. A value that does not fit raises a ValueError that names its field."""

from typing import Any

from goblinwood.from_json import shown
from goblinwood.level import limits
from goblinwood.level.problems import suggestion

_NEEDED: Any = object()  # The default of a field that has none.


class Fields:
    """One JSON object. `where` is the way to it, as in `frames[3].frame`."""

    def __init__(self, data: object, where: str = "") -> None:
        if not isinstance(data, dict):
            raise ValueError(f"{where or 'the file'} should be an object, not {shown(data)}")
        self.data: dict[str, Any] = data
        self.where = where

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str, default: str = _NEEDED) -> str:
        value = self._value(key, default)
        if isinstance(value, dict | list):
            raise self.misfit(key, "text")
        return str(value)

    def number(self, key: str, default: float = _NEEDED, low: int = -limits.COORDINATE) -> float:
        """It may be in quotes, as Aseprite writes `repeat`."""
        value = self._value(key, default)
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            raise self.misfit(key, "a number") from None
        if not low <= number <= limits.COORDINATE:
            raise self.misfit(key, f"from {low:,} to {limits.COORDINATE:,}")
        return number

    def whole(self, key: str, default: int = _NEEDED, low: int = -limits.COORDINATE) -> int:
        number = self.number(key, default, low)
        if not number.is_integer():
            raise self.misfit(key, "a whole number")
        return int(number)

    def flag(self, key: str) -> bool:
        value = self._value(key, False)
        if value not in (True, False):
            raise self.misfit(key, "true or false")
        return bool(value)

    def pair(self, key: str, default: tuple[float, float]) -> tuple[float, float]:
        value = self._value(key, list(default))
        if not isinstance(value, list) or len(value) != len(default):
            raise self.misfit(key, f"two numbers, as in {list(default)}")
        across, down = (Fields({key: item}, self.where).number(key) for item in value)
        return across, down

    def only(self, *known: str) -> None:
        """For a file that is typed by hand, where any other field is a slip."""
        for key in self.data:
            if key not in known:
                raise ValueError(
                    f"{self._name(key)} is not a known field. {suggestion(key, known).rstrip('.')}"
                )

    def part(self, key: str, default: object = _NEEDED) -> "Fields":
        return Fields(self._value(key, default), self._name(key))

    def parts(self, key: str, default: object = _NEEDED) -> list["Fields"]:
        items = self._value(key, default)
        if not isinstance(items, list):
            raise self.misfit(key, "a list")
        return [Fields(item, f"{self._name(key)}[{index}]") for index, item in enumerate(items)]

    def misfit(self, key: str, wanted: str) -> ValueError:
        return ValueError(f"{self._name(key)} should be {wanted}, not {shown(self.data.get(key))}")

    def _value(self, key: str, default: object) -> Any:
        value = self.data.get(key)
        if value is None and default is _NEEDED:
            raise ValueError(f"{self._name(key)} is missing")
        return default if value is None else value

    def _name(self, key: str) -> str:
        return f"{self.where}.{key}" if self.where else key
