import pytest

from goblinwood import Did

FIELD = "\n".join(["." * 40] * 8 + ["..P" + "." * 37, "#" * 40])
LEDGE = "..........\n..........\n.P........\n###.......\n..........\n..........\n..........\n##########"


def rise(world):
    track = world.track("Player")
    return (track[-1].y - min(moment.y for moment in track)) / 16


def test_he_reaches_his_running_speed_in_a_tenth_of_a_second(scene):
    world = scene(FIELD).run("right", ticks=6)
    start = world.hero.x
    assert world.run("right", seconds=2).hero.x - start == pytest.approx(17 * 16, abs=1)


def test_he_sneaks_at_four_tiles_a_second_and_in_silence(scene):
    world = scene(FIELD).run("right down", ticks=6)
    start = world.hero.x
    assert world.run("right down", seconds=1).hero.x - start == pytest.approx(64, abs=1)
    assert not world.times(Did.NOISE)


def test_a_held_jump_is_3_3_tiles_high_and_lasts_0_65_s(scene):
    world = scene(FIELD).run("jump", seconds=1)
    assert rise(world) == pytest.approx(3.3, abs=0.05)
    assert world.times(Did.LAND)[0] - world.times(Did.JUMP)[0] == pytest.approx(39, abs=1)


@pytest.mark.parametrize("held", [1, 3, 6])
def test_a_tapped_jump_clears_one_tile_but_not_two(scene, held):
    assert 1 < rise(scene(FIELD).run("jump", ticks=held).run(seconds=1)) < 2


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (8, False)])
def test_a_jump_still_works_just_after_leaving_a_ledge(scene, late, jumps):
    world = scene(LEDGE)
    world.run("right", seconds=1, until=lambda: not world.hero.body.grounded)
    world.run("right", ticks=late).run("right jump", ticks=2)
    assert bool(world.times(Did.JUMP)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(5, 2), (9, 1)])
def test_a_jump_pressed_just_before_landing_is_kept(scene, early, jumps):
    lands_at = scene(FIELD).tap("jump", then=60).times(Did.LAND)[0]
    world = scene(FIELD).tap("jump", then=lands_at - early - 1).tap("jump", then=20)
    assert len(world.times(Did.JUMP)) == jumps


@pytest.mark.parametrize(("clipped", "slides"), [(4, True), (5, False)])
def test_a_head_that_clips_a_corner_slides_past(scene, clipped, slides):
    world = scene("....\n....\n##..\n....\n..P.\n####")
    world.hero.place(32 + 5 - clipped, 80)
    assert (rise(world.run("jump", seconds=1)) > 3) == slides


def test_down_and_jump_drop_through_a_platform_but_not_a_floor(scene):
    world = scene(".P.\n---\n...\n...\n###").run("down", ticks=2).run("down jump", ticks=30)
    assert world.hero.y == 64
    assert world.run("down", ticks=2).run("down jump", ticks=2).hero.y < 64


@pytest.mark.parametrize("hold", ["right", "right dash"])
def test_his_feet_stay_on_slopes_up_and_down(scene, hold):
    world = scene(".............\n....../\\.....\n...../##\\....\n..P./####\\...\n#############")
    for _ in range(70):
        assert world.run(hold, ticks=1).hero.body.grounded
    assert world.hero.x > 170


def climb(world, way, seconds, back_to_the_same_wall=False):
    """Kick off a wall whenever one is touched."""
    held, motor = 0, world.hero.motor
    for _ in range(seconds * 60):
        if held > 2 and (world.hero.body.grounded or motor.wall_within(1) == way):
            world.run("right" if way > 0 else "left", ticks=1)
            way, held = way if back_to_the_same_wall or world.hero.body.grounded else -way, 0
        world.run("jump " + ("right" if way > 0 else "left"), ticks=1)
        held += 1
    return (world.track("Player")[0].y - min(moment.y for moment in world.track("Player"))) / 16


@pytest.mark.parametrize("width", [2, 3, 4])
def test_a_shaft_up_to_four_tiles_wide_can_be_climbed(scene, width):
    world = scene("\n".join([f"#{'.' * width}#"] * 30 + [f"#P{'.' * (width - 1)}#", "#" * (width + 2)]))
    assert climb(world, 1, seconds=4) > 12


def test_one_wall_alone_gains_no_height(scene):
    world = scene("\n".join(["..........#."] * 30 + [".........P#.", "#" * 12]))
    world.run("jump right", ticks=19)
    climb(world, 1, seconds=6, back_to_the_same_wall=True)
    heights = [event.y for event in world.events_of(Did.WALL_JUMP)]
    assert len(heights) > 2
    assert min(heights) >= 31 * 16 - 54


def test_a_maps_sides_give_no_grip(scene):
    world = scene("\n".join(["..."] * 20 + [".P.", "###"]))
    climb(world, 1, seconds=3)
    assert not world.times(Did.WALL_JUMP)
    assert "wall_slide" not in world.states_of("Player")


def test_he_slides_down_a_wall_slower_than_he_falls(scene):
    def time_to_land(hold):
        world = scene("\n".join([".P#."] + ["..#."] * 10 + ["####"]))
        return world.run(hold, seconds=5, until=lambda: world.hero.body.grounded).tick

    assert time_to_land("right") > 2 * time_to_land("")


def test_a_dash_covers_3_5_tiles_in_0_15_s(scene):
    assert scene(FIELD).run("dash", ticks=9).hero.x - 40 == 56


def test_a_dash_has_a_cooldown_and_comes_once_a_jump(scene):
    world = scene(FIELD)
    for _ in range(30):
        world.tap("dash")
    assert world.times(Did.DASH) == [1, 25, 49]
    falling = scene("\n".join([".P" + "." * 20] + ["." * 22] * 40 + ["#" * 22]))
    for _ in range(40):
        falling.tap("dash")
    assert len(falling.times(Did.DASH)) == 1


@pytest.mark.parametrize(("floor", "cause"), [("####^^^^##", "hazard"), ("####....##", "pit")])
def test_a_hazard_or_a_pit_costs_a_heart_and_puts_him_back(scene, floor, cause):
    world = scene(f"..........\n.P........\n{floor}")
    world.run("right", seconds=2, until=lambda: world.times(Did.RESCUE)).run(seconds=2)
    assert (world.hero.hp, world.hero.y, world.events_of(Did.HIT)[0].note) == (40, 32, cause)
    assert 24 < world.hero.x < 60


def test_five_falls_kill_him(scene):
    world = scene(".P...\n##...").run("right", seconds=10)
    assert (world.outcome, world.hero.state, world.hero.hp) == ("dead", "dead", 0)


def test_he_fits_a_passage_two_tiles_high(scene):
    assert scene("...###..\n........\n.P......\n########").run("right", seconds=1).hero.x > 110


def test_actors_spawn_grounded_and_silent(scene):
    world = scene(".G...P.\n#######", facing="left")
    assert all(actor.body.grounded for actor in world.cast)
    assert world.run(ticks=30).log == []


@pytest.mark.parametrize("delay", range(8, 20, 2))
def test_dashing_back_at_a_lone_wall_gains_no_height_either(scene, delay):
    world = scene("\n".join(["........."] * 3 + ["......###"] * 4 + [".....P###", "#########"]))
    world.run("right jump", ticks=14).run("right", ticks=1).run("right jump", ticks=delay)
    assert world.run("right jump dash", ticks=1).run("right", seconds=1.5).hero.y == 128
