"""What only the story's scenes need: the bell, some players' poses, and skies in which the sun moves."""

from . import bell, players, skies


def build() -> None:
    for module in (bell, players, skies):
        module.build()
