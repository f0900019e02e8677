"""The rule by which tools/coins.py counts an ordinary player's coins."""

from goblinwood.level.model import Placement
from tools.coins import Lookout, bought


def watched(world):
    lookout = Lookout(world)
    lookout.look()
    return lookout


def test_a_coin_counts_if_it_is_near_and_not_behind_a_wall(scene):
    world = scene("""
        .o#.P..o.....$.
        ###############
    """)
    assert [watched(world).coins_within(tiles) for tiles in (0, 5, 10)] == [0, 1, 11]


def test_a_coin_in_a_secret_does_not_count(scene):
    world = scene(".o.P.o.\n#######", extra=[Placement(9, "Secret", 88, 16, 32, 32)])
    assert watched(world).coins_within(5) == 1


def test_a_coin_that_he_sees_and_then_takes_counts_once(scene):
    world = scene(".P.o......\n##########")
    lookout = watched(world)
    world.run(seconds=0.5, hold="right")
    assert (lookout.coins_within(0), lookout.coins_within(5)) == (1, 1)


def test_a_buyer_passes_over_what_he_cannot_pay_for():
    assert (bought(100, [10, 40, 50, 80]), bought(100, [80, 50, 40, 10])) == (3, 2)
