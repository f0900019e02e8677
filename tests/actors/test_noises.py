import pytest

from goblinwood import Did

FLOOR = "....................\n....................\n....................\n{}\n####################"


@pytest.mark.parametrize(("buttons", "heard"), [("down right dash", True), ("down right", False)])
def test_a_crouched_dash_is_heard_and_a_crawl_is_not(scene, buttons, heard):
    world = scene(FLOOR.format(".P....G"), guard=True, sight=0).run("down", ticks=5)
    world.run(buttons, ticks=1).run("down right", seconds=3, until=lambda: world.hero.x > 70)
    assert bool(world.run("down", ticks=3).times(Did.WONDER)) == heard


def test_a_monster_does_not_hear_its_own_noise(scene):
    world = scene(FLOOR.format(".G..B.............P"), guard=True, sight=0)
    world.the("Goblin").make_noise(6, "a bark")
    world.run(seconds=1)
    assert (world.states_of("Goblin"), world.states_of("Brute")) == (["idle"], ["idle", "search"])


@pytest.mark.parametrize(("letter", "kind"), [("K", "GoblinKing"), ("M", "ChomperMother")])
def test_a_noise_does_not_send_a_sleeping_boss_searching(scene, letter, kind):
    world = scene(FLOOR.format(f"..{letter}..G...........P"), guard=True, sight=0)
    world.hero.make_noise(30, "a crash")
    world.run(seconds=1)
    assert (world.states_of(kind), world.the(kind).pose) == (["idle"], "sleep")
    assert "search" in world.states_of("Goblin")
