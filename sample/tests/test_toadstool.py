"""Run these with `pytest`. A scene is drawn in text: # is ground, P is the hero, and T is named below."""

GLADE = """
    ............
    ............
    .P.......T..
    ############
"""
# A test sets the stats that it depends on, so that tuning the monster does not break it.
STATS = {"hearing": 4, "sight": 6, "speed": 2.5, "reach": 1.5, "damage": 5}


def test_a_toadstool_sleeps_while_the_hero_is_far_away(scene):
    world = scene(GLADE, kinds={"T": "Toadstool"}, **STATS)
    assert set(world.run(seconds=3).states_of("Toadstool")) == {"idle"}


def test_a_toadstool_puffs_at_a_hero_who_comes_near_and_then_wilts(scene):
    world = scene(GLADE, kinds={"T": "Toadstool"}, **STATS)
    world.run("right", seconds=0.7).run(seconds=3)
    assert "wilted" in world.states_of("Toadstool")
    assert world.hero.hp < world.hero.max_hp
