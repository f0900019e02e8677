"""Rebuild the sounds: `python -m tools.audio [NAME...]`."""

import argparse

from goblinwood.files import SOUNDS
from tools.audio import ambience, effects, mixdown, ogg
from tools.audio.pieces import PIECES

GROUPS = ("effects", "ambience", *PIECES)


def build_effects() -> None:
    folder = SOUNDS / "effects"
    waves = {folder / f"{take}.ogg": wave for name in effects.BOOK for take, wave in effects.takes(name)}
    for path, wave in waves.items():
        ogg.write(path, wave)
    for stray in sorted(set(folder.glob("*.ogg")) - set(waves)):
        print(f"  no recipe makes {stray.name}; it is left as it is")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.audio", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(GROUPS)}")
    names = parser.parse_args().names or GROUPS
    for name in names:
        if name not in GROUPS:
            parser.error(f"nothing is called {name}")
        print(f"making {name}")
        if name == "effects":
            build_effects()
        elif name == "ambience":
            for loop in ambience.LOOPS:
                ogg.write(SOUNDS / "ambience" / f"{loop}.ogg", ambience.loop(loop), under=True)
        else:
            for stem, wave in mixdown.stems(name, PIECES[name]):
                ogg.write(SOUNDS / "music" / f"{stem}.ogg", wave, under=stem != name)


main()
