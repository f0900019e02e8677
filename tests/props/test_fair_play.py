"""Checkpoints, gates, lifts and the exit never cheat the player."""

import pytest

from commands import command
from driving import write_map
from goblinwood import TILE, Did, Enemy, Stats, overlap, state, wait
from goblinwood.actors.progress import Start
from goblinwood.level.model import Placement
from goblinwood.monsters.goblin import Goblin

OVER_PIT = """
    ............
    ......c.....
    .P.........E
    #####...####
"""
ARENA = """
    ....#.......#.
    ....#.......#.
    ....#.......#.
    ....#.......#.
    ..............
    ..............
    .P..g.......g.
    ##############
"""
ROOM = Placement(90, "Arena", 8 * TILE + 8, 7 * TILE, 7 * TILE, 7 * TILE)


def from_checkpoint(scene, text, **options):
    id = scene(text, **options).the("Checkpoint").id
    return scene(text, start=Start(id, taken=(id,)), **options)


def test_from_a_checkpoint_over_a_pit_he_starts_on_safe_ground(scene):
    world = from_checkpoint(scene, OVER_PIT).run(seconds=3)
    assert (world.hero.hp, world.hero.y, world.times(Did.RESCUE)) == (50, 3 * TILE, [])
    assert abs(world.hero.x - world.the("Checkpoint").x) <= 2 * TILE


def test_check_warns_of_a_checkpoint_over_a_pit(tmp_path, capsys):
    _, out, err = command(capsys, "check", write_map(tmp_path / "map.tmx", OVER_PIT))
    assert "(Checkpoint), cell (6, 1): it is over a pit" in out + err


def test_from_a_checkpoint_on_a_crumbling_floor_one_fall_costs_one_heart(scene):
    text = """
        ............
        ............
        .P....c.....
        ####~~~~~###
    """
    world = from_checkpoint(scene, text).run(seconds=6)
    assert (len(world.times(Did.RESCUE)), world.hero.hp) == (1, 40)


@pytest.mark.parametrize(("floor", "lit"), [("#", False), ("-", True)])
def test_a_checkpoint_is_not_lit_through_a_solid_floor(scene, floor, lit):
    world = scene(f"""
        ........
        ........
        .P......
        {floor * 8}
        ........
        ...c....
        ########
    """)
    world.run("right", ticks=30)
    assert world.hero.x > world.the("Checkpoint").x
    assert world.the("Checkpoint").lit == lit


@pytest.mark.parametrize("seen", [True, False])
def test_a_checkpoint_remembers_whether_he_was_seen(scene, seen):
    text = "..........\n.G...P..c.\n##########"
    world = scene(text, guard=True, speed=0, facing="right" if seen else "left").run(ticks=5)
    world.run("right", seconds=2, until=lambda: world.the("Checkpoint").lit)
    assert scene(text, start=world.resume).tally.seen == seen


def test_a_gate_shuts_on_a_dagger_and_pushes_it_out(scene):
    world = scene(ARENA, extra=[ROOM, Placement(91, "Goblin", 11 * TILE, 7 * TILE, properties={"speed": 0})])
    gate = world.all("Gate")[1]
    world.tap("throw", then=10)
    (dagger,) = world.missiles
    dagger.spend()
    dagger.body.place(gate.x, gate.y)
    world.run(ticks=40)
    assert overlap(dagger.box, gate.box)

    world.run("right", ticks=45)

    assert [each.is_open for each in world.all("Gate")] == [False, False]
    assert dagger.box[2] <= gate.box[0]
    assert dagger in world.missiles


def test_a_dagger_rests_on_a_lift(scene):
    lift = Placement(90, "Lift", 6 * TILE, 3 * TILE, properties={"length": 6, "rest": 30, "rise": 1})
    world = scene(".........#\n.........#\n..P......#\n###......#", extra=[lift])
    world.tap("throw", then=90)
    (dagger,) = world.missiles
    assert (dagger.body.y, dagger.body.grounded) == (3 * TILE, True)
    assert world.run("right", ticks=60).hero.daggers == 3


@pytest.mark.parametrize("delay", [0, 0.5])
def test_gates_stay_shut_when_a_dying_monster_spawns_others(scene, delay):
    class Splitter(Enemy):
        stats = Stats(hp=1, speed=0, damage=0)

        @state
        async def dead(self):
            if delay:
                await wait(delay)
            self.world.spawn(Goblin, 11 * TILE, 7 * TILE, hp=1, speed=0, damage=0)
            return await super().dead()

    world = scene(ARENA, extra=[ROOM])
    splitter = world.spawn(Splitter, 9 * TILE, 7 * TILE)
    world.run("right", seconds=3, until=lambda: world.hero.x > 7.5 * TILE).run(ticks=10)
    world.tap("attack", then=90)
    assert (splitter.is_dead, world.the("Goblin").is_dead) == (True, False)
    assert (len(world.times(Did.SHUT, "Gate")), world.times(Did.OPEN, "Gate")) == (2, [])

    world.tap("throw", then=60)
    assert len(world.times(Did.OPEN, "Gate")) == 2


def test_a_spawned_boss_keeps_the_exit_shut_until_it_is_beaten(scene):
    class Chief(Enemy):
        stats = Stats(hp=1, speed=0, sight=0, damage=0)
        boss = True

    world = scene("..........\n..........\n.P..E.....\n##########")
    chief = world.spawn(Chief, 8 * TILE, 3 * TILE)
    world.run("right", seconds=2, until=lambda: world.hero.x > 6.5 * TILE)
    assert world.outcome is None

    world.tap("attack", then=4 * 60).run("left", seconds=1)
    assert (chief.is_dead, world.outcome) == (True, "exit")
