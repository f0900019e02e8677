from goblinwood.actors.hero.buttons import RIGHT
from goblinwood.check import playtest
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
        "damage": {"Brute": 25},
        "failures": [{"seed": 1, "outcome": "dead", "tick": lost.ticks, "cell": (1, 3), "cause": "Brute"}],
    }
    text = playtest.as_text([won, lost])
    assert "finished 1 of 2" in text
    assert "seed 1: died at cell (1, 3)" in text
