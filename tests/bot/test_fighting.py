import pytest

from goblinwood.actors.events import Did
from goblinwood.actors.hero.buttons import PARRY
from goblinwood.actors.prop import Role
from goblinwood.bot import STYLES, Bot
from goblinwood.world import Start, World
from scenes import level_from


def room(row):
    return ("#" + "." * len(row) + "#\n") * 7 + f"#{row}#\n" + "#" * (len(row) + 2)


def play(world, style="fight", seconds=60):
    bot, pressed, happened = Bot(world, world.seed, style), [], []
    while not (world.outcome or bot.stuck) and world.tick < seconds * 60:
        pressed.append(bot.buttons())
        happened += [event.did for event in world.step(pressed[-1])]
    return pressed, happened


def with_alarm_raised(text, **options):
    """Its gate is linked to its alarm."""
    alarm = next(each.id for each in level_from(text).placements if each.kind == "Alarm")
    world = World(level_from(text, Gate={"alarm": alarm}, **options), start=Start(no_damage=True))
    next(prop for prop in world.props if Role.ALARM in prop.role).sound(world.hero.x, world.hero.y)
    return world


@pytest.mark.parametrize("heavy", [False, True])
def test_fight_parries_an_ordinary_blow_and_dodges_a_heavy_one(heavy):
    world = World(level_from(room("....P....B.........E."), hp=200, heavy_blow=heavy))
    pressed, happened = play(world)
    assert (world.outcome, world.hero.hp, world.tally.kills) == ("exit", 50, 1)
    assert (Did.PARRY in happened) == any(buttons & PARRY for buttons in pressed) == (not heavy)


@pytest.mark.parametrize("group", ["W", "R", "O", "N", "CC", "ROW", "NSA"])
def test_fight_beats_monsters_alone_and_in_groups_with_little_damage(group):
    level = level_from(room(f"....P......{'.'.join(group)}..............E."), facing="left")
    worlds = [World(level, seed) for seed in range(3)]
    for world in worlds:
        play(world)
    assert [world.outcome for world in worlds] == ["exit"] * 3
    assert sum(50 - world.hero.hp for world in worlds) <= 3 * 10


@pytest.mark.parametrize("style", STYLES)
def test_every_style_breaks_an_alarm_that_has_shut_a_gate(style):
    world = with_alarm_raised("############\n............\n.a..P..g..E.\n############")
    _, happened = play(world, style, seconds=10)
    assert world.outcome == "exit"
    assert Did.BREAK in happened


@pytest.mark.parametrize("style", STYLES)
def test_every_style_beats_a_watcher_and_waits_for_an_alarm_that_it_cannot_reach(style):
    world = with_alarm_raised("##############\n..............\n.G..P..g..a.E.\n##############")
    _, happened = play(world, style)
    assert (world.outcome, world.tally.kills) == ("exit", 1)
    assert Did.ALL_CLEAR in happened


def test_it_hides_from_a_watcher_that_it_cannot_reach():
    text = """
        ##############################
        ......................#.......
        ..................A...#.......
        ..................-...#.......
        ......................#.......
        ......................#.......
        ..............................
        ..............................
        ................P.....g..a..E.
        ##############################
    """
    world = with_alarm_raised(text, guard=True, view_angle=360, sight=7, speed=0)
    _, happened = play(world, "run")
    assert Did.NOTICE in happened
    assert world.outcome == "exit"
    assert Did.ALL_CLEAR in happened


def test_it_jumps_to_cut_an_enemy_that_it_must_beat_and_cannot_walk_up_to():
    text = "..........\n.....K....\n.....-....\n" + "..........\n" * 3 + ".P......E.\n##########"
    world = World(level_from(text, hp=16, speed=0, sight=0, width=1), start=Start(no_damage=True))
    play(world)
    assert world.outcome == "exit"
