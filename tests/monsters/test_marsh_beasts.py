"""The Slime, the Spider and the Lurker: each has a quiet answer, a loud one, and no lazy one."""

import pytest

from goblinwood import TILE, Did
from goblinwood.actors.hero.buttons import DASH, DOWN, JUMP, RIGHT
from goblinwood.bot import STYLES, Bot
from goblinwood.bot.stealth.exposure import RUNNING
from goblinwood.bot.stealth.flights import foresee

AIR = ("." * 30 + "\n") * 6


def field(row, floor="#" * 30):
    return f"{AIR}{row}\n{floor}\n{'#' * 30}"


def cave(row, height=5):
    return "\n".join(["#" * 30, *["." * 30] * (height - 1), row, "#" * 30])


def pool(row):
    return field(row, "#" * 6 + "w" * 18 + "#" * 6)


def living(world):
    return sorted(enemy.kind for enemy in world.enemies if not enemy.is_dead)


def until_state(world, kind, state, hold="", seconds=6):
    return world.run(hold, seconds=seconds, until=lambda: world.the(kind).state == state)


def reasons(world, kind):
    return [event.note for event in world.events_of(Did.STATE, kind)]


@pytest.fixture
def swelling(scene):
    """The hero has cut a Slime twice, face to face."""
    world = scene(field("..........P.J"), facing="left", guard=True).run(ticks=5)
    return until_state(world.tap("attack", then=16).tap("attack"), "Slime", "burst")


def test_a_wounded_slime_bursts_in_two_and_hurts_whoever_stays(swelling):
    swelling.tap("attack", then=12).tap("attack", then=50)
    assert living(swelling) == ["HalfSlime", "HalfSlime"]
    assert swelling.hero.hp < swelling.hero.max_hp
    assert swelling.tally.kills == 0
    assert "burst: is down to half its health" in reasons(swelling, "Slime")


def test_a_step_back_is_enough_to_escape_the_burst(swelling):
    swelling.run(seconds=0.3).run("left", seconds=0.6)
    assert living(swelling) == ["HalfSlime", "HalfSlime"]
    assert swelling.hero.hp == swelling.hero.max_hp


def test_a_slime_that_is_crept_up_on_dies_whole(scene):
    world = scene(field("......P.....J"), guard=True)
    world.run("right down", seconds=1.1).tap("attack down", then=60)
    assert (living(world), world.tally.kills, world.tally.seen) == ([], 1, False)


def test_two_halves_that_are_left_alone_join_and_count_as_two_kills(scene):
    world = scene(field("P.#.........Z....Z"), kinds={"Z": "HalfSlime"}, sight=0)
    world.run(seconds=8, until=lambda: living(world) == ["Slime"])
    assert world.tally.kills == 0
    world.run(ticks=2).the("Slime").body.place(20 * TILE, 12 * TILE)  # Into the pit under the map.
    assert world.run(ticks=5).tally.kills == 2


@pytest.mark.parametrize(("kind", "drowns"), [("HalfSlime", False), ("QuarterSlime", True)])
def test_only_the_smallest_slime_hops_into_water(scene, kind, drowns):
    world = scene(pool("..Z..P"), kinds={"Z": kind}, damage=0).run(seconds=2)
    assert world.times(Did.SWING, kind)
    assert world.the(kind).is_dead == drowns


def test_a_crawler_goes_round_a_whole_room(scene):
    world = scene("#######.P\n#.....###\n#.....#..\n#..X..#..\n#######..", hearing=0, web=False, guard=True)
    spider, held = world.the("Spider"), []
    for _ in range(300):
        assert spider.crawl()
        world.step()
        held += [] if held[-1:] == [spider.surface] else [spider.surface]
    assert held[:5] == ["ceiling", "wall", "floor", "wall", "ceiling"]


def test_a_runner_sticks_in_the_web_and_the_spider_drops_on_him(scene):
    world = scene(cave("P.............X"), guard=True)
    world.run("right", seconds=4, until=lambda: world.hero.hp < world.hero.max_hp)
    assert "attack: he is passing under it" in reasons(world, "Spider")
    world.run("right", seconds=1, until=lambda: world.hero.motor.slowed)
    before = world.run("right", seconds=0.5).hero.x
    assert 0 < world.tap("right dash").run("right", ticks=28).hero.x - before <= 2 * TILE + 1


def test_a_hero_who_creeps_passes_under_the_spider_and_its_web(scene):
    world = scene(cave("P.............X"), guard=True).run("right down", seconds=6)
    assert world.hero.x > world.the("Spider").x + 8 * TILE
    assert not world.tally.seen
    assert not world.times(Did.RUSTLE)


def test_a_spider_whose_thread_is_cut_lies_on_its_back_and_then_climbs_again(scene):
    world = until_state(scene(cave("..........PX"), guard=True, web=False, damage=0), "Spider", "climb")
    world.hero.body.place(world.the("Spider").x - 8, world.hero.y)
    until_state(world.run(ticks=10).tap("up attack"), "Spider", "upturned", "down")
    assert "hurt: its thread was cut" in reasons(world, "Spider")
    world.run("down", seconds=5, until=lambda: world.the("Spider").surface == "ceiling")


def test_a_spider_does_not_hop_between_a_floor_and_a_ceiling_just_above_it(scene):
    world = scene(cave("..........PX", height=3), guard=True, web=False, damage=0, cooldown=99)
    spider = world.the("Spider")
    until_state(world, "Spider", "climb")
    until_state(world, "Spider", "trace")
    spider.let_go()
    spider.body.place(spider.x, world.hero.y)
    assert world.run(seconds=0.4).states_of(spider).count("climb") == 1
    assert world.run(seconds=0.2).states_of(spider).count("climb") == 2


def test_a_hanging_spider_lashes_out_only_at_a_hero_who_stays_beside_it(scene):
    for hold, lashes in (("", True), ("left", False)):
        world = until_state(scene(cave("..............PX"), guard=True, web=False), "Spider", "attack")
        assert ("lash" in world.run(hold, seconds=1.8).states_of("Spider")) == lashes


@pytest.mark.parametrize(("hold", "is_felt"), [("right", True), ("right down", False)])
def test_a_lurker_feels_a_wader_but_not_one_who_creeps(scene, hold, is_felt):
    world = scene(pool("...P...........L")).run(hold, seconds=6)
    assert world.tally.seen == is_felt == (world.hero.hp < world.hero.max_hp)
    assert any("felt ripples" in reason for reason in reasons(world, "Lurker")) == is_felt
    assert all(6 * TILE < moment.x < 24 * TILE for moment in world.track("Lurker"))


def test_a_lurker_does_not_feel_a_hero_who_jumps_forward_out_of_a_creep(scene):
    world = scene(pool("...P...........L")).run("right down", seconds=2)
    assert world.hero.body.in_water
    assert not world.run("right jump", ticks=8).tally.seen


def test_a_lurker_can_be_cut_only_after_its_lunge(scene):
    world = scene(pool("..............PL"), damage=0).run("down", seconds=1).tap("down attack", then=20)
    lurker = world.the("Lurker")
    assert lurker.hp == lurker.max_hp
    world.run("left", ticks=12).run(seconds=3, until=lambda: lurker.pose == "recover").run(ticks=20)
    world.hero.body.place(lurker.x - TILE, world.hero.y)
    assert world.tap("right attack", then=10).the("Lurker").hp < lurker.max_hp


def test_a_dagger_in_the_water_keeps_a_lurker_busy(scene):
    world = scene(field("P..............L", "#" * 3 + "w" * 24 + "###")).run(ticks=5).tap("throw")
    until_state(world, "Lurker", "snap").run(seconds=4)
    assert world.the("Lurker").pose == "chew"
    assert not world.tally.seen


ROOMS = {
    "Slime": field("P..........J................E"),
    "Spider": cave("P..............X............E"),
    "Lurker": pool("P..............L............E"),
}


def played(scene, kind, style, facing="left"):
    world = scene(ROOMS[kind], facing=facing, guard=True)
    bot = Bot(world, 0, STYLES[style])
    while not world.outcome and world.tick < 30 * 60:
        world.step(bot.buttons())
    return world


@pytest.mark.parametrize("kind", ROOMS)
def test_every_lazy_style_is_hurt_and_reading_the_tells_does_better(scene, kind):
    careful = played(scene, kind, "fight")
    assert careful.outcome == "exit"
    left = [played(scene, kind, style).hero.hp for style in ("run", "mash", "pogo", "dash")]
    assert max(left) < careful.hero.max_hp
    assert sum(left) / len(left) < careful.hero.hp


@pytest.mark.parametrize("kind", ROOMS)
def test_the_sneak_gets_by_unseen(scene, kind):
    world = played(scene, kind, "sneak", facing="right")
    assert (world.outcome, world.tally.seen) == ("exit", False)


def test_the_sneak_foresees_the_ripples_of_a_dash_that_never_leaves_the_water(scene):
    world = scene(pool("...P...........L")).run("right down", seconds=2)
    script = [JUMP, RIGHT | DOWN | DASH, RIGHT | DOWN]
    is_loud = any(moment.stance == RUNNING for moment in foresee(world.hero.motor, script))
    for buttons in script:
        world.step(buttons)
    assert is_loud and world.tally.seen
