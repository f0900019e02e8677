import pytest

from driving import write_map
from goblinwood.app.single_map import SingleMap
from goblinwood.runs.attempt import Plan


@pytest.fixture
def game(window, tmp_path):
    driver = window()
    path = write_map(tmp_path / "map.tmx", "\n".join(["........"] * 6 + [".P.....E", "########"]))
    SingleMap(driver.app, Plan(), None).load(path, lambda done: None)
    return driver.until("Play").wait(30)


def height_of_jump(game, floor):
    return floor - min(game.wait(1).world.hero.y for _ in range(60))


def test_a_pause_in_mid_jump_keeps_the_held_key_and_the_full_height(game):
    floor = game.world.hero.y
    full = height_of_jump(game.hold("Z"), floor)
    game.hold().wait(5).hold("Z").wait(3)
    assert game.hold("Z", "ESCAPE").hold("Z").wait(30).showing == "Pause"
    game.hold("Z", "ESCAPE").hold("Z")
    assert height_of_jump(game, floor) == full > 48


def test_a_key_that_is_let_go_during_the_pause_cuts_the_jump_short(game):
    floor = game.world.hero.y
    game.hold("Z").wait(3).hold("Z", "ESCAPE").hold().wait(30).tap("ESCAPE")
    assert 0 < height_of_jump(game, floor) < 40


@pytest.mark.parametrize("held_before", [False, True])
def test_the_key_that_closes_the_menu_does_not_jump(game, held_before):
    floor = game.world.hero.y
    game.hold(*["Z"] * held_before).wait(70).hold("ESCAPE").hold().wait(30).hold("Z")
    assert height_of_jump(game, floor) == 0
    assert game.showing == "Play"
