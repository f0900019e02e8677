"""Measure the game beside Arcade and pyscroll, and print a table: `python -m tools.bench [PART...]`."""

import argparse
import importlib
import os

PARTS = ("ticks", "frames", "startup", "window", "proof")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}")
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print("| Measure | Target | Measured |\n|---|---|---|")
    for part in parts:
        for row in importlib.import_module(f"{__package__}.{part}").measure():
            print(f"| {' | '.join(row)} |", flush=True)


main()
