"""A virtual gamepad plays, and works the menus."""

import json

import pytest

from driving import write_map
from goblinwood.actors.hero import buttons
from goblinwood.app.input import pads
from goblinwood.app.single_map import SingleMap
from goblinwood.runs.attempt import Plan
from virtual_pad import VirtualPad

MAP = "....................\n" * 4 + ".P...^...........E..\n####################"


@pytest.fixture
def plug(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # No window has the focus here.
    plugged = []

    def plug(game):
        plugged.append(VirtualPad(game))
        return plugged[-1]

    yield plug
    for pad in plugged:
        pad.unplug()


@pytest.fixture
def play(window, tmp_path):
    def play():
        game = window()
        SingleMap(game.app, Plan(), None).load(write_map(tmp_path / "map.tmx", MAP))
        return game.until("Play").wait(5)

    return play


def held(game):
    return " ".join(name for name, bit in buttons.BY_NAME.items() if game.world.hero.motor.held & bit)


def test_a_pad_that_is_plugged_in_during_play_has_every_move(play, plug):
    pad = plug(play())
    wanted = {
        "A": "jump",
        "X": "attack",
        "B": "dash",
        "Y": "throw",
        "RB": "parry",
        "LEFT": "left",
        "UP": "up",
    }
    assert {name: held(pad.hold(name)) for name in wanted} == wanted
    pad.hold()
    assert [held(pad.squeeze(share)) for share in (0.25, 0.4, 0.25, 0.1)] == ["", "dash", "dash", ""]


def test_the_stick_has_a_dead_zone_and_a_runner_does_not_crouch_by_accident(play, plug):
    pad = plug(play())
    leans = [(0.2, -0.2), (-0.4, 0), (-0.3, 0), (-0.2, 0), (-0.9, 0.42), (-0.7, 0.7), (-0.3, 0.9), (0, 0)]
    assert [held(pad.lean(*lean)) for lean in leans] == [
        "",
        "left",
        "left",
        "",
        "left",
        "left down",
        "down",
        "",
    ]


def test_prompts_follow_the_device_that_was_used_last(play, plug):
    pad = plug(game := play())
    names = [game.app.options.key_names["jump"]]
    names += [pad.tap("UP").app.options.key_names["jump"], game.app.menu_keys["back"]]
    assert [*names, game.tap("UP").app.options.key_names["jump"]] == ["Z", "(A)", "(B)", "Z"]


@pytest.mark.parametrize("was_in_use", [True, False])
def test_unplugging_lets_go_of_its_buttons_and_pauses_only_one_who_used_it(play, plug, was_in_use):
    pad = plug(game := play())
    pad.hold("LEFT")
    game.tap(*["UP"] * (not was_in_use))
    assert (pad.unplug().wait(2).showing != "Play") is was_in_use
    assert not game.app.keyboard.buttons()


def test_the_menus_rebind_a_button_and_that_is_remembered(play, plug, home):
    pad = plug(game := play())
    assert pad.tap("START").wait(15).showing == "Pause"
    for label in "Options", "Controls", "Gamepad", "Jump":
        pad.choose(label).wait(15)
    assert pad.tap("X").until("PadControls").scene.hint()[0] == "(X) was Attack, which is now (A)."
    assert pad.tap("A", "UP").scene.hint()[0] == "(↑) is kept for moving."
    assert pad.tap("B", "B", "B", "START").showing == "Play"
    assert held(pad.hold("X")) == "jump"
    assert json.loads((home / "settings.json").read_text())["pad"]["attack"] == ["PAD_A"]
    pad.unplug()
    assert play().app.settings.pad["jump"] == ("PAD_X",) and game.app.settings.keys["jump"][0] == "Z"


@pytest.mark.parametrize("is_on", [True, False])
def test_a_wound_rumbles_unless_that_is_turned_off(play, plug, monkeypatch, is_on):
    felt = []
    shake = pads.Pad.rumble
    monkeypatch.setattr(
        pads.Pad, "rumble", lambda pad, strength: felt.append(strength) or shake(pad, strength)
    )
    pad = plug(game := play())
    game.app.change_setting("rumble", is_on)
    pad.hold("RIGHT").until(lambda: game.world.hero.hp < 50)
    assert felt == [(0.8, 0.5, 200)] * is_on


def test_bad_buttons_in_the_settings_are_named_and_the_rest_are_kept(play, home):
    home.mkdir()
    pad = {"jump": ["pad_y"], "dash": ["Z"], "attack": ["PAD_Y", "PAD_LT"]}
    (home / "settings.json").write_text(json.dumps({"version": 1, "pad": pad}))
    bound = play().app.settings.pad
    assert (bound["jump"], bound["attack"], bound["dash"]) == (("PAD_Y",), ("PAD_LT",), ("PAD_B", "PAD_RT"))
    assert len({key for keys in bound.values() for key in keys}) == sum(map(len, bound.values()))


def test_the_inspectors_keys_can_be_rebound_and_its_footer_names_them(play):
    game = play().tap("ESCAPE").choose("Options").choose("Controls…").choose("Inspector…")
    game.choose("Inspect").tap("P", "ESCAPE", "ESCAPE", "ESCAPE", "ESCAPE")
    assert not game.tap("F1").app.options.debug and game.tap("P").app.options.debug
    assert game.until("Play").scene._inspector.key_names["inspect"] == "P"
