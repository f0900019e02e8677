from goblinwood import HEART, Did
from goblinwood.world import Start

NAMES = ("gentle", "normal", "hard")


def test_a_harder_game_has_shorter_tells_and_worse_wounds(scene):
    def duel(name):
        world = scene(".PB.\n####", start=Start(difficulty=name), facing="left")
        world.run(seconds=5, until=lambda: world.times(Did.HIT))
        return world.times(Did.SWING)[0] - world.times(Did.WIND_UP)[0], world.events_of(Did.HIT)[0].damage

    (gentle, normal, hard), unset = map(duel, NAMES), duel("")
    assert gentle[0] > normal[0] > hard[0] >= 21
    assert gentle[1] < normal[1] < hard[1]
    assert normal == unset


def test_a_harder_game_notices_a_creeper_sooner(scene):
    def ticks_to_notice(name):
        world = scene(".P...G.\n#######", start=Start(difficulty=name), facing="left", guard=True, speed=0.1)
        return world.run("down", seconds=5, until=lambda: world.tally.seen).tick

    gentle, normal, hard = map(ticks_to_notice, NAMES)
    assert gentle > normal > hard


def test_the_gentle_game_adds_hearts_that_a_checkpoint_does_not_add_again(scene):
    world = scene(".Pc.\n####", start=Start(difficulty="gentle")).run("right", seconds=0.5)
    assert world.hero.max_hp == scene(".Pc.\n####", start=world.resume).hero.max_hp == 7 * HEART
