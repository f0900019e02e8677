"""The rope, the toll and the held cut."""

from dataclasses import replace

import pytest

from goblinwood import TILE, Did
from goblinwood.bot import Bot
from goblinwood.content.game import Game, shipped
from goblinwood.content.manifest import LevelNotes
from goblinwood.testing import level_from
from goblinwood.world import Start

ALL = Start(moves=("rope", "toll", "cleave"))
CHASM = """
    ..................................
    ..................................
    ..................................
    ............r........r............
    ..................................
    ..................................
    ..................................
    ...P...........................E..
    #####........................#####
"""
OVERHEAD = """
    ..........
    .....r....
    ..........
    ..........
    ..........
    ..........
    ..........
    ...P......
    ##########
"""
BELFRY = """
    .......######......
    .......#..###......
    .......#m.###......
    .......######......
    ...................
    ...................
    .P........D......E.
    ###################
"""
WALLED = """
    ##########
    ..........
    ..........
    .P..%...E.
    ##########
"""


def rope_up(world):
    return world.run("jump", ticks=14).run(ticks=1).tap("jump", then=30)


def test_a_second_press_of_jump_pulls_him_to_a_ring_where_he_hangs(scene):
    world = rope_up(scene(OVERHEAD, start=ALL)).run("down left", seconds=1)
    ring = world.the("Ring")
    assert (world.hero.x, world.hero.y, world.hero.state) == (ring.x, ring.y + 2 * TILE, "rope")
    assert world.run("down jump", ticks=2).run(seconds=1).hero.y == 8 * TILE


def test_without_the_rope_a_ring_does_nothing(scene):
    world = rope_up(scene(OVERHEAD, start=Start())).run(seconds=1)
    assert not world.times(Did.ROPE)
    assert world.the("Ring").tag == "dull"


def test_the_rope_does_not_go_through_a_wall(scene):
    rows = OVERHEAD.strip().splitlines()
    rows[4] = "....######"
    assert not scene("\n".join(rows), start=ALL).run("jump", ticks=2).run(ticks=1).tap("jump").times(Did.ROPE)


def test_holding_jump_and_going_on_flings_him_past_the_ring(scene):
    world = scene(OVERHEAD, start=ALL).run("jump", ticks=14).run(ticks=1).run("right jump", seconds=0.8)
    assert min(moment.y for moment in world.track("Player")) < world.the("Ring").y
    assert len(world.times(Did.JUMP)) == 2


def test_a_toll_stuns_those_near_and_draws_those_far(scene):
    world = scene("..P..G..........G..\n###################", start=ALL, guard=True)
    near, far = world.all("Goblin")
    world.tap("up parry", then=80)
    assert near.state == "hurt"
    assert near.hp == near.max_hp
    assert "hurt" not in world.states_of(far)
    assert "search" in world.states_of(far)


def test_until_the_bell_is_ready_again_the_same_press_is_a_parry(scene):
    world = scene(".P.\n###", start=ALL).tap("up parry", then=60).tap("up parry", then=6 * 60)
    assert (len(world.times(Did.TOLL)), len(world.times(Did.GUARD))) == (1, 1)
    assert len(world.tap("up parry", then=20).times(Did.TOLL)) == 2


def test_without_the_bell_it_is_always_a_parry(scene):
    assert scene(".P.\n###").tap("up parry", then=20).states_of("Player")[-1] == "parry"


def test_a_boss_is_not_stunned(scene):
    world = scene("..........\n" * 3 + "..P..K....\n##########", start=ALL).tap("up parry", then=40)
    assert world.times(Did.TOLL)
    assert "hurt" not in world.states_of("GoblinKing")


def test_a_chime_opens_its_door_through_a_wall_and_only_once(scene):
    world = scene(BELFRY, start=ALL)
    world.hero.place(8 * TILE, 7 * TILE)
    assert world.tap("up parry", then=7 * 60).the("Door").is_open
    assert world.tap("up parry", then=60).the("Door").is_open


@pytest.mark.parametrize(
    ("held_for", "start", "breaks"), [(0.7, ALL, True), (0.3, ALL, False), (0.7, Start(), False)]
)
def test_only_the_held_cut_breaks_a_cracked_wall(scene, held_for, start, breaks):
    world = (
        scene(WALLED, start=start).run("right", seconds=0.5).run("attack", seconds=held_for).run(seconds=0.5)
    )
    assert bool(world.all("CrackedWall")) != breaks


def test_the_held_cut_breaks_a_shield_for_good(scene):
    world = scene(".P.S..\n######", start=ALL, guard=True, facing="left", hp=200, speed=0.1, reach=0.5)
    bearer = world.the("Shieldbearer")
    assert world.run("attack", seconds=0.7).times(Did.BLOCK)
    assert world.run(seconds=1).times(Did.BREAK, "Shieldbearer")
    health = bearer.hp
    world.run("right", seconds=1, until=lambda: bearer.x - world.hero.x < TILE).tap("attack", then=10)
    assert bearer.hp < health < 200
    assert len(world.times(Did.BLOCK)) == 1


@pytest.mark.parametrize("style", ["fight", "sneak", "run"])
@pytest.mark.parametrize("course", [CHASM, BELFRY, WALLED], ids=["rope", "toll", "cleave"])
def test_the_bot_uses_a_move_if_he_has_it(scene, course, style):
    for start, outcome in ((ALL, "exit"), (Start(), None)):
        world = scene(course, start=start)
        bot = Bot(world, 0, style)
        while not (world.outcome or bot.stuck) and world.tick < 20 * 60:
            world.step(bot.buttons())
        assert world.outcome == outcome
        assert world.hero.hp == world.hero.max_hp


def test_he_comes_to_a_level_with_the_moves_that_earlier_ones_give():
    about = replace(shipped().manifest, levels=("a.tmx", "b.tmx"), level={"a": LevelNotes(gives="toll")})
    game = Game(shipped().folder, about, shipped().catalog)
    level = level_from(".P.m.r\n######")
    first, second = (game.start_of(replace(level, path=path)).moves for path in game.levels)
    assert (first, second) == (("rope",), ("rope", "toll"))
    assert game.start_of(level).moves == ("rope", "toll")
    assert game.start_of(level_from(".P.\n###")).moves == ()
