import pytest

from goblinwood import TILE, Did
from goblinwood.level.model import Placement
from goblinwood.world import Start


def floored(*rows):
    return "\n".join([*rows, "#" * len(rows[-1])])


def test_coins_and_chests_are_counted_once_and_the_exit_ends_the_level(scene):
    world = scene(floored(".P.oo.$..E.")).run("right", seconds=3)
    assert (world.tally.coins, world.tally.coins_total, world.outcome, world.hero.state) == (
        12,
        12,
        "exit",
        "cheer",
    )


@pytest.mark.parametrize(("hp", "after", "left"), [(50, 50, 1), (20, 40, 0), (45, 50, 0)])
def test_food_heals_two_hearts_and_waits_if_it_is_not_needed(scene, hp, after, left):
    world = scene(floored(".P.f.."), start=Start(hp=hp)).run("right", seconds=1)
    assert (world.hero.hp, len(world.all("Food"))) == (after, left)


def test_a_heart_piece_adds_a_heart(scene):
    world = scene(floored(".P.h..")).run("right", seconds=1)
    assert (world.hero.hp, world.hero.max_hp, world.tally.heart_pieces) == (60, 60, [2])


def test_a_retry_starts_at_the_checkpoint_with_what_was_done_before_it_and_nothing_after(scene):
    text = floored(".PGo.h.k.D..c..o..")
    world = scene(text, Door={"locked": True}).tap("attack", then=20).run("right", seconds=3)
    again = scene(text, Door={"locked": True}, start=world.resume)
    assert (world.tally.coins, again.tally.coins, again.tally.kills, again.tally.keys) == (2, 1, 1, 0)
    assert (again.hero.x, again.hero.hp, again.enemies, again.the("Door").is_open) == (200, 60, [], True)


def test_a_locked_door_takes_a_key(scene):
    world = scene(floored(".k..P.D..."), Door={"locked": True}).run("right", seconds=1)
    assert (world.hero.x, len(world.times(Did.LOCKED))) == (91, 1)
    world.run("left", seconds=1).run("right", seconds=2)
    assert (world.hero.x > 112, world.tally.keys) == (True, 0)


@pytest.mark.parametrize("press", ["up", "attack"])
def test_a_lever_opens_its_door_and_shuts_it_again(scene, press):
    world = scene(floored(".Pl..D.."))
    assert world.tap(press, then=30).the("Door").is_open
    assert not world.tap(press, then=30).the("Door").is_open


def test_a_door_waits_for_a_body_to_leave_before_it_shuts(scene):
    world = (
        scene(floored("..PDl.."), Door={"open": True})
        .run("right", ticks=8)
        .run(ticks=8)
        .tap("attack", then=30)
    )
    assert world.the("Door").is_open
    assert not world.run("left", ticks=20).the("Door").is_open


def test_a_crate_is_solid_until_it_has_taken_two_blows(scene):
    world = scene(floored(".P.x...")).run("right", seconds=1).tap("attack", then=30)
    assert world.run("right", seconds=1).hero.x == 43
    assert world.tap("attack", then=30).run("right", seconds=1).hero.x > 90


def test_gates_shut_behind_the_hero_until_the_room_is_cleared(scene):
    room = Placement(9, "Arena", 120, 16, 144, 48)
    world = scene(floored(".P.g......G.g.."), guard=True, sight=0, extra=[room]).run(
        "right down", seconds=1.5
    )
    assert [gate.is_open for gate in world.all("Gate")] == [False, False]
    for _ in range(8):
        world.tap("attack", then=25)
    assert [gate.is_open for gate in world.all("Gate")] == [True, True]


def test_a_crumbling_floor_drops_him_and_comes_back(scene):
    world = scene(".P.\n.~.\n...\n...\n...\n###").run(seconds=0.5)
    assert world.hero.y == 16
    assert world.run(seconds=1).hero.y == 80
    assert world.run(seconds=3).the("Crumble").pose == "idle"


def test_a_spring_throws_him_seven_tiles(scene):
    world = scene(floored(*["....."] * 9, ".Ps..")).run("right", ticks=8).run(seconds=1)
    assert (160 - min(moment.y for moment in world.track("Player"))) / 16 == pytest.approx(7.1, abs=0.2)
    assert world.times(Did.SPRING)


def test_a_lift_carries_him_along_its_line_and_back(scene):
    lift = Placement(9, "Lift", 24, 96, path=((24, 96), (104, 32), (184, 80)))
    world = scene("\n".join(["." * 14] * 5 + [".P" + "." * 12, "." * 14]), extra=[lift])
    for _ in range(14 * 60):
        world.step()
        assert (world.hero.x, world.hero.y) == (world.the("Lift").x, world.the("Lift").box[1])
    assert {(104, 32), (184, 80)} <= {(moment.x, moment.y) for moment in world.track("Player")}


def test_a_lift_scrapes_him_off_on_a_ceiling_instead_of_crushing_him(scene):
    lift = Placement(9, "Lift", 24, 80, properties={"rise": 5})
    world = scene("###\n...\n...\n...\n.P.\n...\n...\n###", extra=[lift]).run(seconds=3.5)
    assert (world.hero.y, world.hero.hp) == (112, 50)


def test_a_secret_is_found_once(scene):
    world = scene(floored(".P......."), extra=[Placement(9, "Secret", 80, 16, 32, 32)])
    world.run("right", seconds=1).run("left", seconds=1)
    assert (world.tally.secrets, world.tally.secrets_total, len(world.times(Did.SECRET))) == (1, 1, 1)


def test_lifts_stay_in_step_however_far_off_the_hero_is(scene):
    near, far = (Placement(id, "Lift", x, 80, properties={"rise": 4}) for id, x in ((8, 88), (9, 2008)))
    world = scene(floored(*["."] * 4, ".P" + "." * 130), extra=[near, far]).run(seconds=6)
    assert len({lift.y for lift in world.all("Lift")}) == 1


def test_a_dagger_throws_a_lever_and_makes_a_noise(scene):
    world = scene(floored(".P...l..D.")).tap("throw", then=30)
    assert world.the("Door").is_open
    assert [event.note for event in world.events_of(Did.NOISE)] == ["a dagger"]


def test_an_upward_cut_breaks_a_crate_in_the_ceiling(scene):
    world = scene("#x#\n...\n.P.\n###")
    assert not world.tap("up attack", then=30).tap("up attack", then=30).all("Crate")


@pytest.mark.parametrize("springs", [2, 4])
def test_an_enemy_gets_off_a_row_of_springs_that_ends_at_a_wall(scene, springs):
    row = "P#" + "s" * springs + ".....G..."
    world = scene(floored(*[".#".ljust(len(row), ".")] * 9, row), guard=True)
    goblin = world.run(ticks=2).the("Goblin")
    goblin.body.place(2 * TILE + 8, goblin.y)
    world.run(seconds=8)
    assert goblin.body.grounded
    assert goblin.x > (2 + springs) * TILE
