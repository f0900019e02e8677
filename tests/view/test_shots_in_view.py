"""Nothing is shot from outside the picture, wherever the camera leads."""

from random import Random

import pytest

from goblinwood import TILE, Did
from goblinwood.actors.progress import Start
from goblinwood.level.model import Placement

WIDTH, HEIGHT, MIDDLE = 90, 40, 45
AIMED = ("Arrow", "Spit", "Keg")
MOVES = (
    "left",
    "right",
    "left",
    "right",
    "left dash",
    "right dash",
    "left jump",
    "right jump",
    "down jump",
    "",
)
FAR_SIGHTED = {"sight": 20, "reach": 14, "cooldown": 0.6, "swing": 0.5, "guard": True, "hp": 1000}


def tower(start_row, gap):
    """Platforms, one above the other, that he can drop through."""
    rows = ["-" * WIDTH if row % gap == 0 else "." * WIDTH for row in range(1, HEIGHT)] + ["#" * WIDTH]
    rows[start_row - 2] = "." * MIDDLE + "P" + "." * (WIDTH - MIDDLE - 1)
    return "\n".join(rows)


def shots_while_he_runs_about(world, rng, seconds):
    shots = []
    while world.tick < seconds * 60:
        move = rng.choice(MOVES)
        for _ in range(rng.randint(8, 60)):
            world.run(move, ticks=1)
            shots += [
                (world.tick, event.kind, world.stage.camera.view.collidepoint(event.x, event.y))
                for event in world.events
                if event.did is Did.SHOOT and event.kind in AIMED
            ]
    return shots


@pytest.mark.parametrize("sides", [(-1,), (1,), (-1, 1)], ids=["left", "right", "both"])
def test_an_archer_shoots_from_inside_the_picture(show, sides):
    shots = []
    for seed in range(2):
        rng = Random(f"{seed} {sides}")
        gap = rng.choice((3, 5, 6))
        row = gap * (20 // gap)
        archers = [
            Placement(
                100 + side + 10 * floor,
                "Archer",
                (MIDDLE + side * rng.randint(10, 14)) * TILE,
                (row - 1 + floor * gap) * TILE,
                properties=FAR_SIGHTED,
            )
            for side in sides
            for floor in (-1, 0, 1, 2)
        ]
        world = show(tower(row, gap), extra=archers, seed=seed, start=Start(no_damage=True))
        shots += [(seed, *shot) for shot in shots_while_he_runs_about(world, rng, 10)]
    assert len(shots) > 15
    assert [shot for shot in shots if not shot[-1]] == []


@pytest.mark.parametrize(("kind", "missile"), [("ChomperMother", "Spit"), ("GoblinKing", "Keg")])
def test_a_boss_throws_from_inside_the_picture(show, monkeypatch, kind, missile):
    shots = []
    for seed in range(2):
        rng, side = Random(seed), (-1, 1)[seed % 2]
        boss = Placement(
            100, kind, (MIDDLE + side * 13) * TILE, 19 * TILE, properties={"sight": 20, "speed": 0}
        )
        world = show(tower(20, 5), extra=[boss], seed=seed, start=Start(no_damage=True))
        boss = world.the(kind)
        monkeypatch.setattr(boss, "repertoire", lambda boss=boss: [getattr(boss, "hurl", None) or boss.spit])
        shots += [(seed, *shot) for shot in shots_while_he_runs_about(world, rng, 12)]
    assert sum(missile in shot for shot in shots) > 3
    assert [shot for shot in shots if not shot[-1]] == []
