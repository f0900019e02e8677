"""The proof knows which moves the hero has, and that he may come back with more."""

from dataclasses import replace

import pytest

from goblinwood.check.report import check, examine
from goblinwood.content.game import Game, shipped
from goblinwood.content.manifest import LevelNotes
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


def said(text, move, *, has_it):
    """In the level after the one that gives a move, or else in that one."""
    about = replace(shipped().manifest, levels=("a.tmx", "b.tmx"), level={"a": LevelNotes(gives=move)})
    game = Game(shipped().folder, about, shipped().catalog)
    report = examine(replace(level_from(text), path=game.levels[has_it]), game)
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
    text = text.replace("................", "\n".join(["...........#...."] * 5), 1)
    assert "he cannot open it" in said(text, "toll", has_it=True)[0]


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
