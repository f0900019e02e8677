"""The inspector's key for going back five seconds."""

import json
import random

import pytest

from driving import write_map
from goblinwood.app.scenes import going_back
from goblinwood.app.single_map import SingleMap
from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.runs import recording
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.runs.checksum import checksum
from goblinwood.runs.simulate import simulate
from scenes import floor

ROW = ".P" + "." * 20 + "|..G..|....E"


@pytest.fixture
def play(window, tmp_path):
    def play(row=ROW, plan=None, **properties):
        game = window()
        game.mode = SingleMap(game.app, plan or Plan(), tmp_path / "run.txt")
        game.mode.load(write_map(tmp_path / "map.tmx", floor(row, sky=3), **properties))
        return game.tap("F1")

    return play


def back(game, *keys):
    return game.tap(*keys or ["F5"]).until("Play")


def fidget(game, until):
    """Play with changing buttons. Returns the checksum of each tick."""
    rng, seen = random.Random(1), {}
    while game.world.tick < until:
        if game.world.tick % 20 == 0:
            game.hold(*rng.sample(["LEFT", "RIGHT", "Z", "X"], 2))
        game.wait(1)
        seen[game.world.tick] = checksum(game.world)
    game.hold()
    return seen


def replayed(game, tmp_path):
    game.mode.close()
    script, told = recording.read(tmp_path / "run.txt"), []
    attempt = Attempt(game.world.level, Plan(script.seed, script.start, script), told.append)
    simulate(attempt, attempt.plan.ticks)
    assert not told
    return attempt.summary()


def test_it_lands_paused_five_seconds_back_and_steps_through_what_happened(play):
    game = play()
    seen = fidget(game, 700)
    assert (back(game).wait(10).world.tick, checksum(game.world)) == (400, seen[400])
    for tick in range(401, 440):
        assert checksum(game.tap("F3").world) == seen[tick]
    assert (back(game).world.tick, checksum(game.world)) == (139, seen[139])
    game.tap("F2").until(lambda: game.world.tick == 700)
    assert checksum(game.world) == seen[700]


def test_it_goes_no_further_than_the_start_and_says_so(play, capsys):
    game = back(play().wait(100))
    assert game.world.tick == 0
    back(game)
    assert "as far back as it goes" in capsys.readouterr().err


def test_the_recording_is_of_the_whole_run_until_the_player_takes_over(play, tmp_path):
    game = play()
    seen = fidget(game, 400)
    back(game).tap("F3")
    assert replayed(game, tmp_path)["checksum"] == seen[400] == game.app.attempt.summary()["checksum"]


@pytest.mark.parametrize("take_over", [["LEFT", "F2"], ["F1"]])
def test_after_the_player_takes_over_the_recording_is_of_the_new_run(play, tmp_path, take_over):
    game = play()
    seen = fidget(game, 400)
    back(game).tap(*take_over).until(lambda: game.world.tick == 200)
    assert replayed(game, tmp_path)["checksum"] == checksum(game.world) != seen[200]


def test_a_long_replay_is_spread_over_frames_and_takes_more_presses_or_escape(play, monkeypatch):
    game = play().wait(1000)
    world = game.world
    monkeypatch.setattr(going_back, "SLICE_SECONDS", 0)
    assert game.tap("F5").wait(20).until("GoingBack").tap("ESCAPE").until("Play").world is world
    game.tap("F5", "F5", "F5")
    monkeypatch.undo()
    assert game.until("Play").world.tick == world.tick - 900


def test_a_death_can_be_gone_back_from_and_stepped_into_again(play):
    game = play(".P...G...E", Goblin={"damage": 20, "facing": "left"}).until("Banner", seconds=30)
    died_at = game.app.attempt.summary()["ticks"]
    assert (back(game).world.tick, game.world.outcome) == (died_at - 300, None)
    assert game.tap("F2").until("Banner").app.attempt.summary()["ticks"] == died_at


def test_the_selection_and_the_view_follow(play):
    game = play("P" + "." * 60 + "G.|......E", Goblin={"sight": 0}).wait(20).hold("RIGHT").wait(400).hold()
    scene, views = game.tap("TAB").scene, {}
    for _ in range(340):
        views[game.wait(1).world.tick] = scene.stage.camera.view
    back(game)
    assert scene._inspector.selected is game.world.enemies[0]
    assert scene.stage.camera.view.center == pytest.approx(views[game.world.tick].center, abs=4)


def test_the_replay_makes_no_sound(play, monkeypatch):
    game, heard = play(), []
    fidget(game, 400)
    monkeypatch.setattr(game.app.audio, "update", lambda world, events: heard.extend(events))
    back(game)
    assert not heard
    game.tap("F2").wait(60)
    assert heard


def test_a_change_of_assists_is_replayed_and_never_undone(play):
    game = play().wait(100)
    game.app.settings.extra_hearts = 2
    game.wait(500)
    assert back(game).world.hero.max_hp == back(game).world.hero.max_hp == 70
    assert game.world.tick < 100


def test_the_bot_plays_on_when_its_old_buttons_run_out(play, tmp_path):
    game = play("P" + "." * 70 + "E", Plan(bot=Bot)).wait(320)
    back(game).tap("LEFT", "F2").until("ResultCard")
    assert replayed(game, tmp_path)["outcome"] == "exit"


def test_a_monster_that_cannot_be_replayed_is_told_of_and_nothing_is_lost(play, monkeypatch, capsys):
    game = play().wait(600)
    world = game.world
    monkeypatch.setattr(shipped().catalog.classes["Goblin"], "between", lambda self, low, high: 0.1)
    assert back(game).world is world
    assert "the same buttons gave another run" in capsys.readouterr().err


def test_settings_that_use_f5_keep_it_and_f6_goes_back(play, home, capsys):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": {"right": ["F5"]}}))
    game = play().hold("F5").wait(60).hold()
    assert game.world.hero.x > 100
    assert back(game, "F6").world.tick == 0
    assert "settings.json" not in capsys.readouterr().err


def test_the_save_and_the_medal_follow_the_run_that_is_kept(levels, launch, home):
    def checkpoint():
        return json.loads((home / "save.json").read_text())["checkpoints"]["01-level"]["checkpoint"]

    levels("E...P..h.c..........G.", Goblin={"facing": "left", "guard": True})
    game = launch().new_game().until("Story").go("ESCAPE").until("Play").tap("F1").wait(60)
    game.hold("RIGHT").until(lambda: game.world.tally.seen).hold()
    assert not back(game).world.tally.seen
    assert checkpoint(), "looking at the past loses nothing"
    game.hold("LEFT").wait(1)
    assert not checkpoint()
    game.tap("F1").hold("RIGHT").until(lambda: game.world.resume.checkpoint).hold("LEFT").until("ResultCard")
    save = json.loads((home / "save.json").read_text())
    assert save["results"]["01-level"]["unseen"]
    assert len(save["heart_pieces"]["01-level"]) == 1
