from pathlib import Path

import pytest

from courses import COURSES
from goblinwood.bot import Bot
from goblinwood.check.reach import unreachable
from goblinwood.check.survey import Survey
from goblinwood.content.game import shipped
from goblinwood.runs.checksum import checksum
from goblinwood.world import World
from scenes import level_from
from tools.soak.terrain import generate

REFERENCE = Path(__file__).parents[1] / "tiled-cases" / "reference.tmx"
WALLED_OFF = "\n".join(["##########"] + ["......#..."] * 5 + [".P.o..#oE.", "##########"])


def play(level, seed=0, seconds=120):
    world = World(level, seed)
    bot, pressed = Bot(world, seed), []
    while not (world.outcome or bot.stuck) and world.tick < seconds * 60:
        pressed.append(bot.buttons())
        world.step(pressed[-1])
    return world, bot, pressed


@pytest.mark.parametrize("course", COURSES)
def test_the_bot_finishes_and_check_agrees_that_it_can_be_done(course):
    level = COURSES[course]()
    assert play(level)[0].outcome == "exit"
    assert unreachable(Survey(level, shipped()).world) == []


def test_the_bot_finishes_the_reference_map_on_eighteen_seeds_of_twenty():
    level = shipped().load(REFERENCE)
    assert sum(play(level, seed)[0].outcome == "exit" for seed in range(20)) >= 18


def test_the_bot_finishes_maps_that_it_has_never_seen():
    levels = [
        generate(seed, kinds=["Goblin", "Goblin", "Archer", "Pig", "Shieldbearer"]) for seed in range(20)
    ]
    assert sum(play(level)[0].outcome == "exit" for level in levels) >= 19


def test_the_bots_buttons_alone_give_the_same_run():
    level = COURSES["one of each monster"]()
    world, _, pressed = play(level, seed=3)
    replay = World(level, 3)
    for buttons in pressed:
        replay.step(buttons)
    assert checksum(replay) == checksum(world)


def test_the_bot_cannot_answer_a_wind_up_in_less_than_a_fifth_of_a_second():
    def pressed_when(strike):
        """Its buttons from the start of a wind-up, which it has stood and watched for."""
        world = World(level_from("#...P.B...#\n###########", strike=strike))
        bot, pressed = Bot(world), []
        while not world.enemies[0].threat:
            bot.buttons()
            world.step()
        for _ in range(75):
            pressed.append(bot.buttons())
            world.step(pressed[-1])
        return pressed

    dangerous, harmless = pressed_when(2), pressed_when(0.25)
    assert dangerous[:12] == harmless[:12]
    assert dangerous != harmless


def test_the_bot_copes_with_edited_stats():
    level = level_from(
        ".P........G.........B......E.\n" + "#" * 29,
        hp=60,
        speed=6,
        reach=2.5,
        strike=3,
        cooldown=1.2,
        damage=3,
    )
    world = play(level)[0]
    assert (world.outcome, world.tally.kills) == ("exit", 2)


def test_a_hungry_bot_goes_out_of_its_way_for_food():
    world = World(level_from(".f....P......E.\n###############"))
    world.hero.hp, bot = 10, Bot(world)
    while not world.outcome:
        world.step(bot.buttons())
    assert world.hero.hp == 30


def test_the_bot_says_within_seconds_that_an_exit_is_walled_off():
    world, bot, _ = play(level_from(WALLED_OFF))
    assert bot.stuck == "there is no way to the exit from here"
    assert world.tick < 3 * 60


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (WALLED_OFF, ["Coin", "Exit"]),
        ("##########\n..........\n.P.Dl...E.\n##########", ["Exit"]),
        (".o.\n...\n.o.\n...\n...\n...\n.P.\n###", ["Coin"]),
        (".P...............c.\n###.............###", ["Checkpoint"]),
        ("##########\n..........\n.P.D...lE.\n##########", ["Exit"]),
        ("......o......\n.............\n.P.........E.\n####.....####", []),
    ],
)
def test_what_the_hero_cannot_reach_is_listed(text, kinds):
    assert [placement.kind for placement in unreachable(Survey(level_from(text), shipped()).world)] == kinds
