from random import Random

import pytest

from goblinwood import TILE, Did, Hit
from goblinwood.bot import Bot

TOWER = """
    ..............
    ..............
    ..............
    #####=########
    .....=........
    .....=........
    .....=........
    .....=........
    .....=........
    .....P........
    ##############
"""
TOP, FLOOR = 3 * TILE, 10 * TILE


def test_up_climbs_to_the_top_where_he_stands_and_down_climbs_back(scene):
    world = scene(TOWER).run("up", seconds=2)
    hero = world.hero
    assert (hero.y, hero.state, hero.body.climbing) == (TOP, "idle", False)
    assert world.times(Did.CLIMB)
    world.run("down", ticks=20)
    assert hero.state == "climb" and TOP < hero.y < FLOOR
    assert world.run("down", seconds=2).hero.y == FLOOR


def test_he_hangs_where_he_stops_until_jump_lets_go(scene):
    world = scene(TOWER).run("up", ticks=40).run(ticks=1)
    height = world.hero.y
    assert world.run(seconds=1).hero.y == height < FLOOR
    world.run("right jump", ticks=8)
    assert world.hero.y < height and not world.hero.body.climbing
    assert world.run("right", seconds=1).hero.y == FLOOR


def test_down_and_jump_drops_him_and_up_catches_the_ladder_again(scene):
    world = scene(TOWER).run("up", ticks=75)
    height = world.hero.y
    world.run("down jump", ticks=16).run("up", ticks=2)
    assert world.hero.body.climbing and height + TILE < world.hero.y < FLOOR


def test_he_creeps_over_the_top_of_a_ladder(scene):
    world = scene(TOWER.replace("P", "=").replace("..............\n    #", "..P...........\n    #"))
    assert world.run("down right", seconds=2).hero.y == TOP
    assert "climb" not in world.states_of("Player") and world.hero.x > 7 * TILE


def test_he_steps_off_the_side_onto_a_ledge_that_is_a_little_above_his_feet(scene):
    world = scene("..=...\n..=...\n..=...\n..=###\n..=###\n..P###\n######")
    world.run("up", seconds=2, until=lambda: world.hero.y <= 3 * TILE + 5)
    assert world.run("right", ticks=30).hero.y == 3 * TILE and world.hero.x > 3 * TILE


def test_he_cuts_from_a_ladder_and_a_blow_knocks_him_off(scene):
    world = scene("..=...\n..=...\n..=G..\n..=###\n..=###\n..=###\n..P###\n######", hp=100, facing="left")
    world.run("up", seconds=2, until=lambda: world.hero.y <= 3 * TILE + 8).tap("attack", then=12)
    assert world.times(Did.HIT, "Goblin") and world.hero.body.climbing
    world.run(seconds=5, until=lambda: world.times(Did.HIT, "Player"))
    assert not world.hero.body.climbing


def hunted(scene, letter, **options):
    rows = ["..............", "..............", "........P.....", *TOWER.split()[3:]]
    world = scene("\n".join(rows).replace(".....P........\n#", f".....=...{letter}....\n#"), **options)
    for _ in range(8 * 60):
        if world.time % 20 == 0:
            world.enemies[0].senses.notice("a test")
        world.step()
    return world


@pytest.mark.parametrize("letter", "GSRN")
def test_a_goblin_climbs_after_him(scene, letter):
    world = hunted(scene, letter, damage=0.1)
    assert world.enemies[0].y == TOP and world.times(Did.WIND_UP)


@pytest.mark.parametrize("letter", "WC")
def test_a_beast_does_not_climb(scene, letter):
    world = hunted(scene, letter)
    assert min(moment.y for moment in world.track(world.enemies[0])) > TOP + 2 * TILE


def test_a_goblin_that_lost_him_comes_down_and_goes_home(scene):
    world = hunted(scene, "G", damage=0.1, guard=True)
    goblin = world.the("Goblin")
    world.hero.place(TILE, -400)
    world.hero.is_dead = True
    assert goblin.y == TOP
    world.run(seconds=30, until=lambda: (goblin.x, goblin.y) == goblin.home)
    assert goblin.y == FLOOR


def test_a_goblin_that_is_killed_on_a_ladder_falls(scene):
    world = scene("\n".join(["..P...", "###=##", *["...=.."] * 6, "...=G.", "######"]))
    goblin = world.the("Goblin")
    goblin.senses.notice("a test")
    world.run(seconds=3, until=lambda: goblin.body.climbing and goblin.y < 7 * TILE)
    goblin.take(Hit(100, "a test", *goblin.centre, direction=0))
    assert world.run(seconds=1.5).the("Goblin").y == 9 * TILE


def ladder_course(seed):
    """Floors that are too far apart to jump, with ladders that stand, hang, or lean on a wall."""
    rng, width = Random(seed), 26
    rows = [["."] * width for _ in range(3)] + [["#"] * width]
    for storey in range(3):
        height, column = rng.randint(6, 9), rng.randrange(2, width - 2)
        room = [["."] * width for _ in range(height)]
        rows[-1][column] = "="
        style = rng.choice(("stands", "hangs", "split", "shelf"))
        for row in room[: height - (3 if style == "hangs" else 0)]:
            row[column] = "="
        if style == "split":  # He must leap from one ladder to the other.
            other = column + (3 if column < width // 2 else -3)
            for row in room[2:]:
                row[column], row[other] = ".", "="
            room[2][column] = "="
        if style == "shelf":
            room[3][max(0, column - 2) : column] = "##"
        if storey < 2:
            start = rng.randrange(width - 6)
            room[-1][start : start + 6] = [each.replace(".", "w") for each in room[-1][start : start + 6]]
        rows += [*room, ["#"] * width]
    ends = [(2, rng.choice((1, width - 2))), (len(rows) - 2, rng.choice((1, width - 2)))]
    for (row, column), letter in zip(ends, "EP" if seed % 3 else "PE", strict=True):
        rows[row][column] = letter
    return "\n".join(map("".join, rows))


@pytest.mark.parametrize("style", ["fight", "sneak"])
@pytest.mark.parametrize("seed", range(6))
def test_the_bot_goes_up_and_down_ladders_of_every_sort(scene, seed, style):
    world = scene(ladder_course(seed))
    bot = Bot(world, seed, style)
    while not (world.outcome or bot.stuck) and world.tick < 40 * 60:
        world.step(bot.buttons())
    assert world.outcome == "exit"
