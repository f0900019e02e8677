"""The scenes of goblinwood.testing, with stats of their own.

That way, tuning a monster breaks only the test of the shipped numbers.
"""

from goblinwood import testing

PINNED = ("hp", "speed", "sight", "view_angle", "hearing", "reach", "swing", "cooldown", "damage")
STATS = {
    "Goblin": (10, 3, 5, 120, 0, 1.5, 1, 2, 5),
    "Brute": (100, 2, 7, 360, 0, 1.5, 1.3, 1.5, 10),
    "Archer": (20, 3, 10, 360, 0, 8, 1.2, 2, 5),
    "Chomper": (100, 3, 10, 60, 10, 1.5, 0.9, 1.6, 10),
    "Pig": (10, 6, 10, 130, 0, 1.5, 1, 2, 0),
    "Shieldbearer": (30, 2.5, 6, 120, 0, 1.6, 1.1, 2, 10),
    "Bat": (8, 5, 8, 360, 0, 4, 1.1, 2.5, 5),
    "Shaman": (16, 3, 8, 160, 0, 7, 1.4, 3, 0),
    "Sentry": (10, 3, 7, 100, 0, 1.5, 1, 2, 5),
    "Wolf": (30, 4, 9, 120, 0, 4.2, 0.8, 1.6, 10),
    "Spearman": (40, 3, 9, 120, 0, 3, 1, 1.4, 10),
    "Bomber": (20, 3, 10, 160, 0, 10, 0.9, 1.9, 10),
    "Captain": (60, 3.5, 8, 120, 0, 1.9, 1.1, 1.3, 10),
}


def pinned(options):
    """What a test sets beats what is pinned."""
    shared = {name: value for name, value in options.items() if name.islower()}
    own = {kind: dict(zip(PINNED, stats, strict=True)) for kind, stats in STATS.items()}
    return options | {
        kind: {name: shared.get(name, value) for name, value in stats.items()} | options.get(kind, {})
        for kind, stats in own.items()
    }


def level_from(text, **options):
    return testing.level_from(text, **pinned(options))


def floor(row, sky=6):
    """A scene of one row, on a floor, with room to jump."""
    return "\n".join(["." * len(row)] * sky + [row, "#" * len(row)])


class Scene(testing.Scene):
    def __init__(self, text, **options):
        super().__init__(text, **pinned(options))
