"""Being noticed: suspicion, shadow, torches, takedowns, evidence, shared searches and barks."""

from itertools import pairwise

import pytest

from goblinwood import TILE, Did, Rank, Stimulus
from goblinwood.ai.teamwork import Part
from goblinwood.engine.cells import SHADOW
from goblinwood.level.model import Placement
from scenes import floor

WATCHING = {"guard": True, "facing": "left"}


def noticed_at(world):
    return next(iter(world.times(Did.NOTICE)), None)


def crouched_before(scene, tiles, **stats):
    """He is already down when the goblin first looks."""
    world = scene(floor(".P" + "." * (tiles - 1) + "G...."), **WATCHING, **{"speed": 0} | stats)
    return world.run("down", seconds=2)


def test_an_upright_hero_is_noticed_at_once(scene):
    assert noticed_at(scene(floor(".P...G"), **WATCHING).run(ticks=2)) == 1


def test_a_crouching_hero_takes_longer_to_notice_the_further_off_he_is(scene):
    near, middle, edge = (noticed_at(crouched_before(scene, n, sight=8.01, suspicion=1.2)) for n in (2, 5, 8))
    assert near == 1
    assert (middle, edge) == (pytest.approx(36, abs=2), pytest.approx(72, abs=2))


def test_with_no_suspicion_stat_he_is_noticed_at_once(scene):
    assert noticed_at(crouched_before(scene, 4, suspicion=0)) == 1


def test_past_half_it_comes_to_look_and_out_of_sight_its_suspicion_drains(scene):
    world = scene(floor("..........P.......G"), sight=8.2, suspicion=1.2, **WATCHING)
    memory = world.the("Goblin").senses.memory
    world.run("down", ticks=30)
    assert 0.3 < memory.suspicion.level < 0.5
    assert world.states_of("Goblin") == ["idle"]
    world.run("down", ticks=10).run("left down", seconds=3)
    assert world.states_of("Goblin")[:2] == ["idle", "search"]
    assert (memory.suspicion.level, world.tally.seen) == (0, False)


def shaded(scene, row, **options):
    """The whole row is in shadow."""
    world = scene(floor(row), **WATCHING | options)
    for index in range(len(world.grid.cells)):
        world.grid.cells[index] |= SHADOW
    world.hero.in_dark = world.is_dark(*world.hero.centre)
    return world


@pytest.mark.parametrize(
    ("row", "seen"),
    [(".P...G.......", False), (".PG..........", True), ("t.P...G......", True), ("t......P...G.", False)],
    ids=["dark", "too near", "lit by a torch", "beyond the light"],
)
def test_in_shadow_he_is_seen_only_from_near_unless_a_light_reaches_him(scene, row, seen):
    assert shaded(scene, row).run(seconds=0.5).tally.seen == seen


def test_a_wall_stops_a_torchs_light(scene):
    world = scene(".#...\n.#::.\nt#::P\n#####")
    assert world.is_dark(3 * TILE, 2 * TILE)
    assert not scene(".....\n..::.\nt.::P\n#####").is_dark(3 * TILE, 2 * TILE)


def test_a_lantern_lights_up_shadow(scene):
    assert shaded(scene, ".P..Y...").run(ticks=5).tally.seen
    assert not shaded(scene, ".P..Y...", lantern=0).run(ticks=5).tally.seen


@pytest.mark.parametrize(("row", "button"), [(".Pt.......", "attack"), (".P.....t..", "throw")])
def test_a_cut_or_a_dagger_puts_a_torch_out(scene, row, button):
    world = shaded(scene, row).tap(button, then=30)
    assert not world.the("Torch").burning
    assert world.hero.in_dark


def test_one_goblin_leaves_its_post_to_light_a_dark_torch_and_goes_back(scene):
    world = scene(floor("P" + "." * 12 + "t....G.G.."), guard=True)
    near, far = world.all("Goblin")
    world.the("Torch").strike(1)
    world.run(seconds=12)
    assert world.the("Torch").burning
    assert world.states_of(near) == ["idle", "relight", "go_home", "idle"]
    assert min(moment.x for moment in world.track(near)) < world.the("Torch").x + TILE
    assert min(moment.x for moment in world.track(far)) > far.home[0] - TILE
    assert near.x == near.home[0]


def test_a_goblin_gives_up_on_a_torch_that_it_cannot_reach(scene):
    world = scene("...t......\n" + floor("P.......G.", sky=5), guard=True, sight=0)
    world.the("Torch").strike(1)
    world.run(seconds=10)
    assert not world.the("Torch").burning
    assert "go_home" in world.states_of("Goblin")


@pytest.mark.parametrize("letter", "GASHYRON")
def test_a_cut_from_behind_kills_any_ordinary_goblin_in_silence(scene, letter):
    world = scene(floor(f".P{letter}...B"), guard=True, view_angle=120, hp=500, Brute={"sight": 0})
    world.run("down", ticks=2).tap("attack down", then=40)
    assert (world.tally.kills, world.tally.seen) == (1, False)
    assert not world.times(Did.NOISE)
    assert world.states_of("Brute") == ["idle"]
    assert "takedown" in world.states_of("Player")


def test_a_cut_from_above_is_a_takedown_even_from_in_front(scene):
    world = scene("..P..\n.....\n.....\n.....\n..S..\n#####", sight=0, **WATCHING)
    world.run(ticks=10).run("down attack", ticks=20)
    assert world.times(Did.TAKEDOWN)


@pytest.mark.parametrize("letter", "BC")
def test_a_heavy_enemy_takes_triple_damage_instead(scene, letter):
    world = scene(floor(f".P{letter}.."), guard=True, sight=0, hearing=0).tap("attack", then=20)
    assert world.enemies[0].hp == 100 - 24


def test_an_alert_goblin_or_one_that_faces_him_is_not_taken_down(scene):
    facing = scene(floor(".PS.."), sight=0, **WATCHING).tap("attack", then=20)
    alert = scene(floor(".PG.."), guard=True, hp=50, turn=5)
    alert.the("Goblin").senses.notice("a test")
    assert not facing.times(Did.TAKEDOWN) + alert.tap("attack", then=20).times(Did.TAKEDOWN)


def test_whoever_sees_a_friend_fall_calls_out_and_those_who_hear_come_too(scene):
    world = scene(floor("......PG....A..S...."), guard=True, sight=5.5, Archer={"facing": "left"})
    world.run("down", ticks=2).tap("attack down", then=30).run("left down", seconds=1.4).run(
        "down", seconds=1
    )
    assert world.states_of("Archer")[:3] == ["idle", "call_out", "search"]
    assert world.states_of("Shieldbearer")[:2] == ["idle", "search"]


def left_behind(scene, *, dark=False, picked_up=False):
    """A goblin is taken down, and another comes by when its body has gone."""
    row = "." * 20 + "PG" + "." * 12
    world = (shaded(scene, row, facing="right") if dark else scene(floor(row), guard=True)).run(
        "down", ticks=2
    )
    world.tap("attack down", then=50).run("right down", ticks=12)
    if picked_up:
        world.tap("up down")
    world.run("left", seconds=2).run(seconds=2)
    finder = world.spawn(type(world.the("Goblin")), 25 * TILE, world.hero.y, guard=True)
    return world.run(seconds=40).states_of(finder)


def test_a_dropped_weapon_is_found_later_and_only_once(scene):
    states = left_behind(scene)
    assert states[:4] == ["idle", "call_out", "search", "go_home"]
    assert states.count("search") == 1


@pytest.mark.parametrize("how", ["dark", "picked_up"])
def test_a_weapon_that_is_picked_up_or_left_in_shadow_is_not_found(scene, how):
    assert left_behind(scene, **{how: True}) == ["idle"]


def test_leads_are_ranked_and_among_equals_the_newest_comes_first(scene):
    world = scene(floor("P" + "." * 20 + "G...."), guard=True)
    senses = world.the("Goblin").senses
    followed = []
    for kind, rank in [
        ("a", Rank.ODDITY),
        ("b", Rank.NOISE),
        ("c", Rank.NOISE),
        ("d", Rank.ALARM),
        ("e", Rank.EVIDENCE),
    ]:
        world.offer(Stimulus(kind, 15 * TILE, world.hero.y, 0, 20 * TILE, rank=rank))
        followed.append(senses.lead.kind)
    assert followed == ["a", "b", "c", "d", "d"]


def test_friends_share_a_search_and_the_one_who_tries_the_bush_finds_him(scene):
    bush = Placement(99, "Bush", 4 * TILE + 8, 7 * TILE)
    world = scene(floor("....P..........G.G.A"), guard=True, sight=3, extra=[bush]).run("down", ticks=2)
    world.offer(Stimulus("a pebble", 9 * TILE, world.hero.y, 0, 20 * TILE))
    world.run("down", ticks=3)
    assert [enemy.senses.part for enemy in world.enemies] == [Part.GO, Part.CHECK, Part.COVER]
    world.run("down", seconds=9, until=lambda: world.tally.seen)
    assert world.events_of(Did.NOTICE)[0].id == world.enemies[1].id


def test_after_a_search_it_is_wary_for_a_while_and_looks_behind_it(scene):
    world = scene(floor("P" + "." * 20 + "G...."), guard=True, wary_time=20)
    goblin = world.the("Goblin")
    world.offer(Stimulus("a pebble", goblin.x + TILE, goblin.y, 0, 20 * TILE))
    world.run(seconds=5, until=lambda: goblin.senses.memory.is_wary).run(seconds=22)
    assert 3 <= world.states_of(goblin).count("look_behind") <= 5
    assert not goblin.senses.memory.is_wary
    assert (goblin.state, goblin.facing) == ("idle", 1)


def test_a_wary_goblin_is_twice_as_quick_to_notice(scene):
    world = scene(floor(".P.......G...."), speed=0, sight=8.01, suspicion=1.2, **WATCHING)
    world.the("Goblin").senses.memory.wary_until = 200
    assert noticed_at(world.run("down", seconds=2)) == pytest.approx(36, abs=2)


def test_barks_never_overlap_and_never_repeat(scene):
    world = scene(floor("P........G.G.G.A.S"), guard=True, sight=0)
    for _ in range(6):
        world.offer(Stimulus("a pebble", 7 * TILE, world.hero.y, 0, 20 * TILE))
        world.run("down", seconds=8)
    barks = list(zip(world.times(Did.BARK), world.events_of(Did.BARK), strict=True))
    assert len(barks) > 8
    assert "You go. I'll watch." in [bark.words for _, bark in barks]
    for (first_at, first), (next_at, following) in pairwise(barks):
        assert next_at - first_at >= 90
        assert first.words != following.words
