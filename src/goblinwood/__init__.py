"""Goblinwood's public API: what the file of a monster or a prop needs. The rest of the package is private.

The names are listed in actors/api.py. Each is imported when it is first asked for, because the title screen
and the command line need none of them.
"""

import os
from typing import TYPE_CHECKING

# Standard output holds a command's result alone. This must be said before pygame is first imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

if TYPE_CHECKING:
    from goblinwood.actors.api import *  # noqa: F403
    from goblinwood.props.pickups import Food as Food
else:

    def __getattr__(name: str) -> object:
        from goblinwood.actors import api

        if name == "__all__":
            return [*api.__all__, "Food"]
        if name == "Food":
            from goblinwood.props.pickups import Food

            globals()[name] = Food
        elif name in api.__all__:
            globals().update({each: getattr(api, each) for each in api.__all__})
        else:
            raise AttributeError(f"module 'goblinwood' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
