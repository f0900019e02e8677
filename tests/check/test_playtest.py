import json

from goblinwood.actors.hero.buttons import RIGHT
from goblinwood.bot import STYLES
from goblinwood.check import playtest
from goblinwood.cli import main
from goblinwood.content.game import shipped
from goblinwood.files import MAPS
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.runs.recording import Recording
from scenes import level_from


def followed(text, held, seed=0, **properties):
    return playtest.follow(
        Attempt(level_from(text, **properties), Plan(seed, script=Recording([(600, held)])))
    )


def test_a_report_gives_the_finishes_the_damage_by_source_and_the_place_of_each_death():
    won = followed("......\n.P..E.\n######", RIGHT)
    lost = followed("####\n#..#\n#..#\n#PB#\n####", 0, seed=1, Brute={"damage": 25})
    assert won.route[0] == (24, 32)
    assert won.route[-1][0] > 48
    assert playtest.as_json([won, lost]) == {
        "runs": 2,
        "finished": 1,
        "median_seconds": round(won.ticks / 60, 1),
        "unseen": 1,
        "deaths": [0, 1],
        "median_deaths": 0.5,
        "damage": {"Brute": 25},
        "failures": [{"seed": 1, "outcome": "dead", "tick": lost.ticks, "cell": (1, 3), "cause": "Brute"}],
    }
    text = playtest.as_text([won, lost])
    assert "finished 1 of 2" in text
    assert "seed 1: died at cell (1, 3)" in text


def test_a_novice_retries_from_its_checkpoint_with_new_seeds_until_it_has_died_twelve_times():
    text = "#########\n#.......#\n#P.c..BE#\n#########"
    deadly = level_from(text, damage=100, reach=9, strike=14, swing=0.45, cooldown=0.45, hp=9999, sight=3)
    novice = playtest.Playtest(deadly, shipped(), "novice")
    run = novice.run(seed=2)
    assert (run.seed, run.outcome, run.deaths) == (2, "dead", 12)
    assert novice.attempt.plan.start.checkpoint
    assert len({life.seed for life in run.earlier}) == 11
    assert "deaths: a median of 12" in playtest.as_text([run])
    assert playtest.Playtest(deadly, shipped(), "mash").run(seed=2).deaths == 1


def test_standing_still_with_no_enemy_near_counts_as_waiting():
    world = "......\n.P..E.\n######"
    script = Recording([(120, 0), (600, RIGHT)])
    assert playtest.follow(Attempt(level_from(world), Plan(script=script))).waiting == 120


def test_check_reports_every_style(capsys):
    assert main(["check", str(MAPS / "starter.tmx"), "--playtest", "1", "--style", "all", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert list(facts["styles"]) == list(STYLES)
    assert facts["playtest"] == facts["styles"]["fight"]
