"""Writes the Tiled project in maps/, its templates, and the tables in docs/maps.md, from the game's classes.

Run `python -m tools.tiled_project` before committing a change to a shipped monster's or prop's properties or
picture. It overwrites any edit to those files.
"""

import re
from collections.abc import Iterable

from goblinwood.authoring.tiled import classes, project
from goblinwood.content.game import shipped
from goblinwood.files import DATA, MAPS
from goblinwood.level.properties import describe, map_fields
from goblinwood.level.schema import Kind

PROJECT = MAPS / "goblinwood.tiled-project"
REFERENCE = DATA / "docs" / "maps.md"
MAP_FIELDS = map_fields(list(shipped().manifest.regions))


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    heads = list(heads)
    return "".join(f"| {' | '.join(row)} |\n" for row in [heads, ["---"] * len(heads), *rows])


def size(kind: Kind) -> str:
    return "as drawn" if getattr(shipped().catalog.classes[kind.name], "stretches", False) else "fixed"


def reference(text: str, kinds: list[Kind]) -> str:
    """The page, with the table under each `<!-- table: NAME -->` written afresh."""
    tables = {
        "classes": table(
            ["Class", "Size", "What it is"], ([f"`{kind.name}`", size(kind), kind.about] for kind in kinds)
        ),
        "props": table(
            ["Class", "Property", "Takes", "Default", "Meaning"],
            (
                [
                    f"`{kind.name}`",
                    f"`{name}`",
                    describe(field),
                    "" if field.refers_to else classes.shown(field.default, field),
                    field.about,
                ]
                for kind in kinds
                if kind.role == "prop"
                for name, field in kind.fields.items()
            ),
        ),
        "map": table(
            ["Property", "Takes", "Meaning"],
            ([f"`{name}`", describe(field), field.about] for name, field in MAP_FIELDS.items()),
        ),
    }
    return re.sub(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*", lambda found: found[1] + tables[found[2]], text)


def main() -> None:
    project.refresh(shipped(), PROJECT, afresh=True)
    text = reference(REFERENCE.read_text(encoding="utf-8"), classes.kinds_of(shipped()))
    REFERENCE.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {PROJECT}, its templates, and the tables in {REFERENCE}.")


if __name__ == "__main__":
    main()
