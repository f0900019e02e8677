from itertools import islice

import pytest

from goblinwood.engine.cells import SOLID
from goblinwood.runs.checksum import checksum
from goblinwood.world import World
from tools.soak.runs import generated_level, random_buttons, soak
from tools.soak.watch import Fault, Watch


def played(seed):
    world = World(generated_level(5), seed)
    for buttons in islice(random_buttons(1), 600):
        world.step(buttons)
    return checksum(world)


def test_the_same_map_seed_and_input_give_the_same_run_and_another_seed_does_not():
    assert played(1) == played(1) != played(2)


@pytest.mark.parametrize("seed", range(8))
def test_a_short_soak_of_generated_maps_breaks_no_rule(seed):
    assert soak(generated_level(seed), seed, 30, by_bot=seed % 2 == 0, geared=seed % 4 == 1)["ticks"] > 60


@pytest.mark.parametrize(
    ("seed", "seconds"),
    [
        pytest.param(
            1118, 25, id="a ladder that ends just over the floor, and a climber who leaves its path"
        ),
        pytest.param(1142, 60, id="a Lurker that hears a splash while two others attack"),
        pytest.param(130182, 67, id="a leap that never leaves the ground", marks=pytest.mark.slow),
        pytest.param(100154, 95, id="a flanker whose path starts with a leap", marks=pytest.mark.slow),
    ],
)
def test_random_play_that_once_broke_a_rule(seed, seconds):
    assert soak(generated_level(seed), seed, seconds, by_bot=False)["ticks"] == seconds * 60


def test_a_double_that_is_struck_waits_its_turn_to_burst():
    assert soak(generated_level(120189), 120189, 4, by_bot=True)["state burst"]


def test_a_sleeper_that_a_door_has_shut_on_wakes_beside_it(scene):
    world = scene("\n".join(["." * 90] * 3 + [".P" + "." * 85 + "G..", "#" * 90]))
    goblin = world.the("Goblin")
    assert goblin not in world.awake
    world.grid.paint(goblin.box, SOLID)
    world.run("right", seconds=8, until=lambda: goblin in world.awake)
    assert goblin.body.fits(goblin.x, goblin.y)


def test_the_soak_notices_a_body_inside_a_solid(scene):
    world = scene(".P.G.\n#####")
    world.the("Goblin").body.y += 1
    with pytest.raises(Fault, match="Goblin 2 is inside a solid"):
        Watch(world).check()


def test_the_soak_notices_jitter(scene):
    world = scene(".P...G.\n#######", guard=True)
    watch = Watch(world)
    with pytest.raises(Fault, match="jitters"):
        for _ in range(10):
            world.run(ticks=5).the("Goblin").facing *= -1
            watch.check()


def test_the_soak_notices_an_enemy_stuck_in_a_chase(scene):
    world = scene(".P...G.\n#######", facing="left")
    world.the("Goblin").chase = lambda: None
    watch = Watch(world)
    with pytest.raises(Fault, match="stuck in trace"):
        for _ in range(15 * 60):
            world.step()
            watch.check()
