import pytest

from courses import COURSES
from goblinwood.actors.events import Did
from goblinwood.actors.hero.buttons import ATTACK, DASH
from goblinwood.bot import STYLES, Bot, hero_graph
from goblinwood.bot.styles.fight import Fight
from goblinwood.cli.common import STYLE_NAMES
from goblinwood.engine.units import TILE
from goblinwood.level.model import Placement
from goblinwood.world import Start, World
from scenes import level_from

LAZY = ["mash", "pogo", "dash"]
SKY = ("." * 24 + "\n") * 7
ROAD = SKY + ".P......G......G......E.\n" + "#" * 24


def play(level, style, seed=0, seconds=60, start=None):
    world = World(level, seed, start)
    bot, pressed, events = Bot(world, seed, style), [], []
    while not (world.outcome or bot.stuck) and world.tick < seconds * 60:
        pressed.append(bot.buttons())
        events += world.step(pressed[-1])
    return world, pressed, events


def test_the_command_line_offers_every_style():
    assert tuple(STYLES) == STYLE_NAMES


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "text", [".P.......E.\n###....####", "##########\n..........\n.P.l.D..E.\n##########"]
)
def test_every_style_crosses_a_pit_and_works_a_lever(style, text):
    world, _, _ = play(level_from(text), style)
    assert (world.outcome, world.hero.hp) == ("exit", 50)


@pytest.mark.parametrize("style", STYLES)
def test_the_buttons_of_every_style_alone_give_the_same_run(style):
    world, pressed, _ = play(level_from(ROAD), style)
    replay = World(level_from(ROAD), 0)
    for buttons in pressed:
        replay.step(buttons)
    assert (replay.outcome, replay.hero.hp, replay.tally) == ("exit", world.hero.hp, world.tally)


def test_run_dashes_past_enemies_and_never_attacks():
    world, pressed, _ = play(level_from(ROAD), "run")
    assert world.outcome == "exit"
    assert any(buttons & DASH for buttons in pressed)
    assert not any(buttons & ATTACK for buttons in pressed)


def test_run_fights_when_it_is_shut_in():
    floor = 16 * (SKY.count("\n") + 1)
    arena = Placement(90, "Arena", 160, floor, width=224, height=floor)
    room = level_from(SKY + ".Pg.........G....g....E.\n" + "#" * 24, extra=[arena])
    world, _, _ = play(room, "run")
    assert (world.outcome, world.tally.kills) == ("exit", 1)


@pytest.mark.parametrize("style", LAZY)
def test_a_lazy_style_fights_what_it_meets_and_varies_with_the_seed(style):
    runs = [play(level_from(ROAD, guard=True), style, seed) for seed in range(2)]
    assert [world.tally.kills for world, _, _ in runs] == [2, 2]
    assert runs[0][1] != runs[1][1]


@pytest.mark.parametrize("style", [*LAZY, "run", "fight"])
def test_the_buttons_of_a_lazy_style_do_not_depend_on_tells(style):
    def pressed_when(strike):
        """The hero stands still, so only the length of the blow in the tell differs."""
        world = World(level_from(SKY + ".P.B..................E.\n" + "#" * 24, strike=strike, hold_time=0))
        bot, pressed = Bot(world, 0, style), []
        while not world.enemies[0].threat:
            world.step()
        while world.enemies[0].threat:
            pressed.append(bot.buttons())
            world.step()
        return pressed

    assert (pressed_when(3) == pressed_when(0.25)) == (style != "fight")


def test_pogo_bounces():
    _, _, events = play(level_from(ROAD, hp=60), "pogo", start=Start(no_damage=True))
    assert sum(event.did is Did.BOUNCE for event in events) >= 4


def test_a_run_is_the_same_when_its_leaps_were_rehearsed_by_an_earlier_run():
    level = COURSES["one of each monster"]()
    hero_graph.answers_for.cache_clear()
    assert play(level, "run")[1] == play(level, "run")[1]


def test_a_style_can_creep_without_a_sound():
    class Creeper(Fight):
        def travel(self):
            self.legs.creeping = True
            return super().travel()

    world, _, events = play(
        level_from(".P..........\n####........\n####........\n####......E.\n######.#####"), Creeper
    )
    assert world.outcome == "exit"
    assert not any(event.did is Did.NOISE for event in events)


def test_a_style_can_add_its_own_costs_to_the_path_search():
    class HighRoad(Fight):
        def travel(self):
            self.legs.extra_cost = lambda link: 20 * TILE * (link.end[1] == floor)
            return super().travel()

    level = level_from(SKY + "...----------...\n................\n.P............E.\n################")
    floor = World(level).hero.y
    jumps = [any(event.did is Did.JUMP for event in play(level, style)[2]) for style in (Fight, HighRoad)]
    assert jumps == [False, True]
