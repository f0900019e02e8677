import pytest

from goblinwood.actors.events import Did
from goblinwood.bot import Bot
from goblinwood.check.playtest import Playtest
from goblinwood.content.game import shipped
from goblinwood.testing import Scene, level_from
from goblinwood.world import World

POST = {"guard": True, "facing": "left"}


def hall(*rows):
    """Walls, a roof and a floor round some rows."""
    rock = "#" * (len(rows[0]) + 2)
    return "\n".join([rock, *(f"#{row}#" for row in rows), rock])


def sneak(text, seed=0, daggers=3, seconds=90, **options):
    game = Scene(text, seed=seed, **options)
    game.hero.daggers, game.pressed = daggers, []
    bot = Bot(game, seed, "sneak")
    while not (game.outcome or bot.stuck) and game.tick < seconds * 60:
        game.pressed.append(bot.buttons())
        game.step(game.pressed[-1])
    return game


def is_unseen(game):
    return game.outcome == "exit" and not game.tally.seen


def test_it_takes_down_a_guard_from_behind_and_hides_the_weapon():
    game = sneak(hall("." * 24, ".P..........S.........E."), guard=True)
    assert is_unseen(game)
    assert game.times(Did.TAKEDOWN)
    assert not game.all("DroppedWeapon")


@pytest.mark.parametrize("seed", range(4))
def test_it_waits_for_a_patrol_to_turn_its_back(seed):
    game = sneak(hall("." * 30, ".P........|.....G.....|.....E."), seed, daggers=0, facing="left")
    assert is_unseen(game)
    assert game.times(Did.TAKEDOWN)


def test_it_passes_under_an_archer_in_shadow():
    rows = ["............A...........", "...........---..........", "." * 24, "." * 24]
    dark = sneak(hall("." * 24, *rows, ":" * 24, "P" + ":" * 22 + "E"), daggers=0, guard=True)
    assert is_unseen(dark)
    assert not dark.tally.kills


def test_it_puts_out_a_torch_that_lights_the_way():
    rows = ["." * 30, "................A.............", "...............---............", "." * 30, "." * 30]
    game = sneak(hall(*rows, ":" * 30, "P:::::::::::::::t::::::::::::E"), guard=True)
    assert is_unseen(game)
    assert game.times(Did.SNUFF)


def test_it_turns_a_guard_with_a_dagger():
    game = sneak(hall(*["." * 20] * 4, ".P..............S.E."), Shieldbearer=dict(POST))
    assert is_unseen(game)
    assert game.times(Did.THROW)[0] < game.times(Did.WONDER)[0]


def test_it_kills_a_frail_guard_with_a_dagger_and_takes_it_back():
    game = sneak(hall("." * 24, ".P..........G.........E."), Goblin=dict(POST))
    assert is_unseen(game)
    assert (game.tally.kills, game.hero.daggers) == (1, 3)


def test_it_draws_a_guard_to_its_bush_with_a_glimpse():
    game = sneak(hall("." * 24, ".P.....b....S.........E."), daggers=0, Shieldbearer=dict(POST))
    assert is_unseen(game)
    assert game.times(Did.SUSPECT)[0] < game.times(Did.TAKEDOWN)[0]


def test_with_no_cover_it_backs_away_and_follows_the_guard_home():
    game = sneak(hall("." * 30, ".P....................S.....E."), daggers=0, Shieldbearer=dict(POST))
    assert is_unseen(game)
    assert game.times(Did.GIVE_UP)[0] < game.times(Did.TAKEDOWN)[0]


def test_it_creeps_where_it_could_be_heard():
    game = sneak(
        hall("." * 30, ".P..........................E.", "#" * 30, "." * 30, "." * 14 + "C" + "." * 15)
    )
    assert is_unseen(game)


def test_with_no_quiet_way_it_gives_up_and_fights():
    game = sneak(hall("." * 24, "." * 24, ".P..........B.........E."), daggers=0, seconds=200, hp=20)
    assert (game.outcome, game.tally.seen) == ("exit", True)


def test_its_buttons_alone_give_the_same_run():
    text = hall("." * 30, "." * 30, ".P.....b..|.....G.....|..G..E.")
    game, replay = sneak(text, 2), World(level_from(text), 2)
    for buttons in game.pressed:
        replay.step(buttons)
    assert (replay.outcome, replay.tick, replay.tally) == (game.outcome, game.tick, game.tally)
    assert replay.rng.getstate() == game.rng.getstate()


def test_a_run_that_stops_at_the_sighting_says_who_saw_him():
    level = level_from(hall("." * 12, ".P.B......E."))
    run = Playtest(level, shipped(), "sneak", until_seen=True).run(0)
    assert run.outcome == "seen"
    assert run.sighting.startswith("the Brute at cell (4, 2) (idle) saw the hero")
