from functools import cache
from itertools import groupby

import pytest

from goblinwood.actors.hero.buttons import ATTACK, JUMP, RIGHT
from goblinwood.check.report import check
from goblinwood.content.game import resolve, shipped
from goblinwood.files import MAPS
from goblinwood.world import World
from tools.soak.runs import soak

LEVELS = shipped().levels
BOSSES = {"forest": ["Huntmaster"], "marsh": ["BogWitch"], "mines": ["ChomperMother"], "keep": ["GoblinKing"]}
WORKED_BY = {"rope": "Ring", "toll": "Chime", "cleave": "CrackedWall"}
LONG_TO_PROVE = ("03", "05", "06", "13", "14", "16", "18")
each_level = pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (path.stem[:2] in LONG_TO_PROVE))
        for path in (*LEVELS, *sorted(MAPS.glob("*.tmx")), *sorted(MAPS.glob("story/*.tmx")))
    ],
)
def test_every_shipped_map_passes_a_strict_check(path):
    report = check(path, shipped())
    assert report.passes(strict=True), report.text()
    # The bestiary's lever stands in line with its open door, so that the Chomper can be shut in.
    assert not [note for note in report.notes if not (path.stem == "bestiary" and "a dagger" in note)]


def test_the_regions_come_in_order_and_a_boss_stands_only_at_the_end_of_one():
    worlds = [World(shipped().load(path)) for path in LEVELS if not shipped().notes(path.stem).medals]
    regions = [(name, list(its)) for name, its in groupby(worlds, lambda world: world.level.region)]
    assert [name for name, _ in regions] == list(BOSSES)
    for name, (*before, last) in regions:
        assert [boss.kind for boss in last.bosses] == BOSSES[name]
        for world in before:
            assert not world.bosses
            assert {"Checkpoint", "Secret"} <= {placement.kind for placement in world.level.placements}


@cache
def placed(path):
    return shipped().load(path).placements


def test_the_whole_campaign_has_at_most_32_signs():
    assert sum(each.kind == "Sign" for path in LEVELS for each in placed(path)) <= 32


def test_each_move_has_a_use_in_the_level_after_its_gift_and_in_one_before_it():
    for at, path in enumerate(LEVELS):
        if move := shipped().notes(path.stem).gives:
            uses = [any(each.kind == WORKED_BY[move] for each in placed(level)) for level in LEVELS]
            assert uses[at + 1], move
            assert any(uses[:at]), move


def test_a_number_names_the_file_with_that_number_wherever_it_is_played():
    assert [resolve(path.name[:2].lstrip("0")) for path in LEVELS] == LEVELS != sorted(LEVELS)


@pytest.mark.slow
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
