"""The proof knows which moves the hero has, and that he may come back with more."""

from dataclasses import replace

import pytest

from goblinwood import Did
from goblinwood.check.report import check, examine
from goblinwood.content.game import Game, shipped
from goblinwood.content.manifest import LevelNotes
from goblinwood.testing import Scene
from scenes import level_from
from tiled_maps import GROUND, layer, objects, properties, thing, write_map

GATES = {
    "rope": """
        ..................................
        ..................................
        ..................................
        ............r........r............
        ..................................
        ..................................
        ..................................
        .1.P...........................2..
        #####........................#####
    """,
    "toll": """
        ################
        .......#m.#.....
        .......####.....
        ................
        ................
        .1.P.......D..2.
        ################
    """,
    "cleave": """
        ############
        ............
        ............
        .1.P..%...2.
        ############
    """,
}
each_move = pytest.mark.parametrize("move", GATES)


def said(text, move, *, has_it, **properties):
    """In the level after the one that gives a move, or else in that one."""
    about = replace(shipped().manifest, levels=("a.tmx", "b.tmx"), level={"a": LevelNotes(gives=move)})
    game = Game(shipped().folder, about, shipped().catalog)
    report = examine(replace(level_from(text, **properties), path=game.levels[has_it]), game)
    return [*(warning.text for warning in report.warnings), *report.notes]


@each_move
def test_the_way_out_may_need_only_a_move_that_he_has(move):
    text = GATES[move].replace("1", ".").replace("2", "E")
    assert not said(text, move, has_it=True)
    warnings = " ".join(said(text, move, has_it=False))
    assert "the hero cannot reach it" in warnings and f"it needs the move {move}" in warnings


@each_move
def test_a_secret_may_need_a_later_move(move):
    assert not said(GATES[move].replace("1", "E").replace("2", "o"), move, has_it=False)


def test_a_coin_that_no_move_reaches_is_named_once():
    text = GATES["cleave"].replace("1", "E").replace("2", "o").replace("%..", "%#.")
    text = text.replace("............", ".......#....")
    assert [line[:24] for line in said(text, "cleave", has_it=False)] == ["the hero cannot reach it"]


def test_a_chime_must_be_within_a_toll():
    text = GATES["toll"].replace("1", ".").replace("2", "E")
    text = text.replace("................", "\n".join(["...........#...."] * 8), 1)
    assert "he cannot open it" in said(text, "toll", has_it=True)[0]


def tower(rows, floor):
    """A chime hangs over the way to a door."""
    top = ["#" * 16, "......m......#..", *[".............#.."] * (rows - 2), *["." * 16] * 2]
    return "\n".join([*top, ".P...........D.E", floor])


OVER_A_FLOOR, OVER_A_PIT = tower(7, "#" * 16), tower(7, "##.......#######")
OUT_AND_BACK = "\n".join(["#" * 14, *["..#" + "." * 11] * 2, *["." * 14] * 2, "E.D.P........m", "#" * 6])


@pytest.mark.parametrize("text", [OVER_A_FLOOR, OVER_A_PIT])
def test_a_toll_in_mid_air_can_open_the_way_out_or_shut_it(text):
    assert not said(text, "toll", has_it=True)
    assert said(text, "toll", has_it=True, Door={"open": True})[0].startswith("if the hero works it")


def test_the_hero_really_can_toll_in_a_jump_what_he_cannot_from_the_floor():
    for jump, is_on in (("", False), ("jump", True)):
        world = Scene(OVER_A_FLOOR.replace(".P.....", "......P"), moves="toll").run(ticks=2)
        world.run(jump, ticks=10).run(f"{jump} up parry", ticks=30)
        assert world.the("Chime").on == is_on


@pytest.mark.parametrize("is_open", [False, True])
def test_a_toll_in_a_leap_that_was_not_tried_gets_a_note(is_open):
    assert "the handbell might reach" in said(OUT_AND_BACK, "toll", has_it=True, Door={"open": is_open})[-1]


FLING = "\n".join(
    [".", "......r", *"....", "1P", "###", *"." * 13, "." * 24 + "2.", "." * 22 + "####"]
)  # The low floor is further from the ring than any leap from a floor is tried.


def test_a_long_fling_can_be_the_way_out_or_lead_into_a_trap():
    assert not said(FLING.replace("1", ".").replace("2", "E"), "rope", has_it=True)
    (warning,) = said(FLING.replace("1", "E").replace("2", "."), "rope", has_it=True)
    assert "no way to the exit. The hero gets here from cell (6, 3)" in warning


def test_the_hero_really_can_be_flung_that_far():
    world = Scene(FLING.replace("1", ".").replace("2", "."), moves="rope").run("right", ticks=6)
    world.run("right jump", ticks=12).run("right", ticks=1)
    world.run("right jump", seconds=1, until=lambda: world.hero.x > 10 * 16).run("right jump dash", ticks=1)
    world.run("right jump", seconds=2, until=lambda: world.hero.body.grounded)
    assert (world.hero.x // 16 >= 21, world.hero.y) == (True, 22 * 16)


@pytest.mark.parametrize("gap", [13, 17, 19])
def test_a_long_fall_from_a_cliff_goes_as_far_as_the_hero_can(gap):
    text = "\n".join([*"....", "..P", "###", *"." * 15, "." * (gap + 5) + "E", "." * (gap + 3) + "####"])

    def lands(dash_at):
        world = Scene(text)
        world.run("right", seconds=1, until=lambda: not world.hero.body.grounded).run("right", ticks=3)
        world.run("right jump", ticks=dash_at).run("right jump dash", ticks=1)
        world.run("right", seconds=3, until=lambda: world.outcome or world.times(Did.RESCUE))
        return world.outcome == "exit"

    assert any(map(lands, range(10, 50, 4))) == (gap < 19)
    assert bool(said(text, "rope", has_it=False)) == (gap == 19)


def test_a_later_move_must_not_let_him_into_a_trap():
    text = "#########\n.........\n.........\n.EP.%....\n" + "######...\n" * 5 + "#########"
    (warning,) = said(text, "cleave", has_it=False)
    assert warning.startswith("on a replay with cleave, from here there is no way to the exit")


def test_a_coin_on_the_way_to_a_ring_is_in_reach():
    rows = GATES["rope"].replace("1", ".").replace("2", "E").split()
    rows[4] = "." * 18 + "o" + rows[4][19:]
    assert not said("\n".join(rows), "rope", has_it=True)


@pytest.mark.parametrize(("facts", "notes"), [("Flood", 0), ("Flood, Frost", 1)])
def test_a_fact_must_not_shut_the_way_out(tmp_path, facts, notes):
    wall = thing("Solid", 80, 0, properties(when=facts), id=3, width=16, height=48)
    things = objects(thing("Player", 24, 48, id=1), thing("Exit", 136, 48, id=2), wall)
    rows = [[GROUND] * 10, [0] * 10, [0] * 10, [GROUND] * 10]
    report = check(write_map(tmp_path, layer(*rows), things, size=(10, 4)), shipped())
    assert len(report.warnings) == 1 and report.warnings[0].text.startswith("once ")
    assert len(report.notes) == notes
