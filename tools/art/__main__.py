"""Rebuild the art: `python -m tools.art [GROUP...]`."""

import argparse
import importlib

GROUPS = (
    "cast",
    "people",
    "beasts",
    "things",
    "tiles",
    "backdrops",
    "moods",
    "lowlands",
    "story",
    "world_map",
    "logo",
    "logo.alphabet",
    "sample",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}")
    groups = parser.parse_args().groups or GROUPS
    for group in groups:
        if group not in GROUPS:
            parser.error(f"no group is called {group}")
        print(f"drawing {group}")
        importlib.import_module(f"{__package__}.{group}").build()


main()
