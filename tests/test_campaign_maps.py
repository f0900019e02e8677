from collections import Counter

import pytest

from goblinwood.actors.hero.buttons import ATTACK, JUMP, RIGHT
from goblinwood.check.report import check
from goblinwood.content.game import shipped
from goblinwood.files import MAPS
from goblinwood.world import World
from tools.soak.runs import soak

LEVELS = shipped().levels
each_level = pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)


@pytest.mark.parametrize("path", [*LEVELS, *sorted(MAPS.glob("*.tmx"))], ids=lambda path: path.stem)
def test_every_shipped_map_passes_a_strict_check(path):
    report = check(path, shipped())
    assert report.passes(strict=True), report.text()
    # The bestiary's lever stands in line with its open door, so that the Chomper can be shut in.
    assert not [note for note in report.notes if not (path.stem == "bestiary" and "a dagger" in note)]


def test_three_regions_lead_to_two_bosses_by_levels_with_checkpoints_and_secrets():
    levels = [shipped().load(path) for path in LEVELS]
    assert [level.region for level in levels] == ["forest"] * 3 + ["mines"] * 4 + ["keep"] * 4
    counts = [Counter(placement.kind for placement in level.placements) for level in levels]
    assert (counts.pop(10)["GoblinKing"], counts.pop(6)["ChomperMother"]) == (1, 1)
    assert all(count["Checkpoint"] and count["Secret"] for count in counts)


@pytest.mark.parametrize("path", LEVELS[2:], ids=lambda path: path.stem)
def test_holding_right_and_mashing_finishes_no_level_after_the_second(path):
    level = shipped().load(path)
    for jump, attack in ((8, 6), (40, 10)):
        world = World(level, seed=jump)
        while not world.outcome and world.tick < 90 * 60:
            world.step(RIGHT | JUMP * (world.tick % jump < jump * 0.7) | ATTACK * (world.tick % attack < 2))
        assert world.outcome != "exit"
        assert not any(enemy.boss and enemy.is_dead for enemy in world.enemies)


@each_level
def test_a_short_soak_breaks_no_rule(path):
    assert soak(shipped().load(path), seed=1, seconds=20, by_bot=False)["ticks"] > 60
