"""The proof that a level can be finished: each kind of trap, and the same level with the trap mended."""

from pathlib import Path

import pytest

from brute_force import BruteForce, random_level
from goblinwood.actors.hero.buttons import JUMP, RIGHT, THROW
from goblinwood.check import free_doors, mechanisms, search
from goblinwood.check.model import Model
from goblinwood.check.report import check, examine
from goblinwood.check.rig import TrialWorld
from goblinwood.cli import main
from goblinwood.content.game import game_of, shipped
from goblinwood.level.model import Placement
from goblinwood.world import World
from scenes import level_from
from tiled_maps import GROUND, layer, objects, properties, thing, write_map

MAPS = Path(__file__).parent / "maps"
LOCKED = {"Door": {"locked": True}}


def at(id, kind, column, row, wide=0, high=0, **values):
    """Its feet are in a cell, which is the leftmost of a rectangle."""
    x = column * 16 + max(wide, 1) * 8
    return Placement(id, kind, x, (row + 1) * 16, wide * 16, high * 16, properties=values)


def said(text, *extra, game=None, **options):
    """The warnings, and then the notes."""
    report = examine(level_from(text, extra=extra, game=game, **options), game or shipped())
    return [*map(str, report.warnings), *(f"note: {note}" for note in report.notes)]


def has(lines, *expected):
    """Exactly one line for each phrase, or tuple of phrases."""
    assert len(lines) == len(expected), lines
    for line, phrases in zip(lines, expected, strict=True):
        for phrase in [phrases] if isinstance(phrases, str) else phrases:
            assert phrase in line, lines
    return True


def corridor(row):
    return "\n".join(["#" * len(row), "." * len(row), "." * len(row), row, "#" * len(row)])


def cliff(top, bottom):
    """A floor, and to its right another, five cells lower. The top row is 3, and the bottom one is 8."""
    lines = ["#" * len(top + bottom), *["." * len(top + bottom)] * 2, top + "." * len(bottom)]
    lines += ["#" * len(top) + "." * len(bottom)] * 4
    return "\n".join([*lines, "#" * len(top) + bottom, "#" * len(top + bottom)])


def filled(text, column, rows, mark="#"):
    lines = enumerate(text.split())
    return "\n".join(line[:column] + mark + line[column + 1 :] if n in rows else line for n, line in lines)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("one-way-trap", [("cell (10, 9): from here there is no way", "(Checkpoint) at cell (12, 9) keeps")]),
        ("key-can-be-wasted", [("object 100 (Door)", "spend the only key", "object 101 (Door)")]),
        ("key-behind-its-lock", [("(Key)", "behind object 100 (Door)"), ("(Exit)", "object 100 (Door)")]),
        ("gap-too-wide", [("(Exit)", "a gap 16 cells wide between cell (9, 3) and cell (26, 3)")]),
        ("buried-spring", [("(Spring)", "inside the ground")]),
    ],
)
def test_a_faulty_map_is_told_its_place_and_its_cause(name, expected):
    report = check(MAPS / f"{name}.tmx", shipped())
    assert has([*map(str, report.warnings), *report.notes], *expected)


def test_a_playtest_names_the_gap_once(capsys):
    main(["check", str(MAPS / "gap-too-wide.tmx"), "--playtest", "2"])
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "stuck" in line]
    assert "seeds 0, 1: got stuck at cell (9, 3)" in line and "a gap 16 cells wide" in line


def test_a_drop_is_a_trap_until_there_is_a_way_back():
    assert has(said(cliff(".E.P.", ".........")), ("cell (5, 8): from here", "from cell (4, 3)"))
    assert said(cliff(".E.P.", ".s.......")) == []
    assert said(filled(cliff(".E.P.", "........."), 5, range(4, 9), "=")) == []


def test_water_is_waded_and_is_no_way_up():
    assert said(corridor(".P.wwww.E.")) == []
    assert has(said(cliff(".E.P.", "wwwwwwwww")), "from here")


def test_a_floor_that_crumbles_can_drop_him_into_a_trap():
    rows = ["..............", ".P.........E..", "##~~~~~~~~####", *["##........####"] * 4, "#" * 14]
    assert has(said("\n".join(rows)), "from here")
    assert said("\n".join(rows[:-1])) == []  # A pit puts him back.


def test_a_key_can_be_left_behind():
    level = filled(cliff(".k.P.", ".......D..E."), 12, range(6))
    assert has(said(level, **LOCKED), "without taking object 1 (Key) at cell (1, 3)")
    assert said(filled(cliff("...P.", "...k...D..E."), 12, range(6)), **LOCKED) == []


def test_a_key_for_each_lock_is_sound():
    assert said(corridor(".o.D.k.P.k.D.E."), **LOCKED) == []
    assert said(corridor(".k.D.P.k.D.E."), **LOCKED) == []


def test_a_lever_that_he_must_leave_pulled_is_named():
    level = filled(cliff(".l.P.", ".......D..E."), 12, range(6))
    assert has(said(level), "without working object 1 (Lever)")
    assert has(said(level, Door={"open": True}), "after working object 1 (Lever)")


def test_a_crate_that_he_needs_as_a_step_is_named():
    rows = [
        "............",
        "..........E.",
        "........####",
        "........####",
        "........####",
        ".P.....x####",
        "#" * 12,
    ]
    assert has(said("\n".join(["." * 12] * 2 + rows)), ("(Crate)", "needs it to stand on"))
    assert said(corridor(".P..x.x.E."), at(9, "Crate", 7, 3, 1, 3)) == []


def test_a_trigger_that_shuts_a_door_behind_him_is_a_trap_only_if_he_needs_to_go_back():
    things = at(8, "Door", 6, 3, 1, 3, open=True), at(9, "Trigger", 9, 3, 1, 3, target=8)
    assert has(said(corridor(".E.P.........."), *things), ("object 9 (Trigger)", "object 8 (Door)"))
    assert said(corridor("...P........E."), *things) == []


def test_a_trigger_that_he_cannot_avoid_opens_a_door_and_one_that_he_can_jump_may_be_missed():
    level = filled(cliff(".P.......", "..........E."), 16, range(6))
    door = at(8, "Door", 16, 8, 1, 3)
    assert said(level, door, at(9, "Trigger", 4, 3, 1, 3, target=8)) == []
    assert has(said(level, door, at(9, "Trigger", 4, 3, 1, 1, target=8)), "without working object 9")
    assert said(level, door, at(9, "Trigger", 9, 5, 7, 1, target=8)) == []  # He falls through it.


def test_a_talk_opens_a_door():
    door = at(8, "Door", 6, 3, 1, 3)
    assert said(corridor(".P.......E."), door, at(9, "Npc", 3, 3, text="Go on.", target=8)) == []
    lines = said(corridor(".P.......E."), door, at(9, "Npc", 8, 3, text="Go on.", target=8))
    assert has(lines, ("(Exit)", "object 8 (Door)"))


def test_a_boss_out_of_reach_is_named_with_the_climb():
    assert has(
        said(cliff("..K..", "......P.E.").replace("#", ".", 15)), ("(GoblinKing)", "a climb of 5 cells")
    )
    assert said(cliff(".....", ".K....P.E.")) == []


def test_a_boss_can_be_left_behind():
    assert has(said(cliff("..K...P.", "........E.")), "without beating object 1 (GoblinKing)")


def test_a_boss_must_leave_a_way_back():
    lines = said(cliff(".E.P.", ".....K...."))
    assert has(lines, ("(Exit)", "not after he has beaten object 3 (GoblinKing)"))


def test_a_boss_in_ambush_needs_its_trigger():
    level = filled(corridor(".P......K...E......."), 16, range(4))
    assert said(level, at(9, "Trigger", 4, 3, 1, 3, target=2)) == []
    assert has(said(level, at(9, "Trigger", 18, 3, 1, 3, target=2)), ("(GoblinKing)", "what wakes it"))


ARENA = """
    ######################
    ####............######
    ####.......A....######
    ####......---...######
    ####............######
    ####............######
    ####............######
    ......................
    ......................
    .P.g............g...E.
    ######################
"""


def test_an_arena_must_let_him_reach_all_its_foes():
    arena = at(9, "Arena", 4, 9, 12, 9)
    assert has(said(ARENA, arena), ("(Archer)", "object 9 (Arena)", "cannot reach it"), "(Exit)")
    assert said(ARENA.replace(".P.g......", ".P.g....s."), arena) == []


def test_a_boss_must_stay_in_reach_when_its_room_changes():
    level = ARENA.replace("A", "K").replace(
        "######################", "#" * 22 + "\n####............######", 1
    )
    things = at(9, "Arena", 4, 10, 12, 10), at(10, "Gallery", 7, 8, 2, 1)
    assert has(said(level, *things), ("(GoblinKing)", "once the room has changed"), "(Exit)")
    assert said(level, things[0], at(10, "Crumble", 7, 8, 2, 1)) == []


def test_a_checkpoint_beside_an_enemy_is_unsafe():
    assert has(said(corridor(".P.........G.c...E.")), ("(Checkpoint)", "is hurt after", "Goblin"))
    assert said(corridor(".P..c.........G.E.")) == []


def test_a_dagger_that_can_shut_him_in_gets_a_note_and_really_can():
    level = corridor(".P....D..l.E.")
    assert has(said(level, Door={"open": True}), ("note", "a dagger might hit object 3 (Lever)"))
    world = World(level_from(level, Door={"open": True}))
    for tick in range(300):
        world.step(THROW if tick == 0 else 0 if tick < 60 else RIGHT | JUMP * (tick % 20 < 10))
    assert world.hero.x < 6 * 16
    assert said(corridor(".P.l..D....E.")) == []


def test_a_lever_that_only_a_dagger_reaches_gets_a_note():
    rows = ["#" * 24, "." * 24, "." * 24, ".E.D.P................l.", "#######..............###"]
    assert has(said("\n".join(rows)), "(Exit)", ("note", "only a dagger can reach"))


def test_a_bounce_gets_a_note_only_where_it_might_matter():
    def spikes(row, wide):
        return "\n".join(["." * len(row)] * 4 + [row, "####" + "^" * wide + "####", "#" * len(row)])

    assert has(said(spikes(".P" + "." * 20 + "E.", 16)), "a gap 16 cells", ("note", "not counted"))
    assert has(said(spikes(".PE" + "." * 21, 16)), ("note", "no way to the exit"))
    assert said(spikes(".P" + "." * 8 + "E.", 4)) == []


def test_a_lift_through_a_wall_gets_a_note_and_a_shut_door_on_its_line_stops_it():
    rows = ["#" * 30, "." * 30, "." * 30, ".P" + "." * 26 + "E.", "###" + "." * 24 + "###"]
    lift = Placement(9, "Lift", 72, 64, path=((72, 64), (408, 64)))
    assert said("\n".join(rows), lift) == []
    walled = filled("\n".join(rows), 15, range(4))
    assert has(said(walled, lift), ("note", "meets a wall", "cell (16, 3)"))
    lines = said("\n".join(rows), lift, at(8, "Door", 15, 3, 1, 3), at(7, "Lever", 29, 3))
    assert has(lines, ("(Exit)", "object 8 (Door)"))


PLATES = '''
from goblinwood import Link, Prop, Use
from goblinwood.props.doors import Door


class Forgetful(Prop):
    """Opens a door, and does not remember it."""

    worked_by = Use.PRESS_UP
    door = Link(Door)

    def work(self):
        self.door.wants_open = True


class Timed(Forgetful):
    """Opens a door for two seconds."""

    shuts_at = 0

    def work(self):
        super().work()
        self.shuts_at = self.world.time + 120

    def update(self):
        self.door.wants_open = self.world.time < self.shuts_at
'''


@pytest.fixture
def game(tmp_path):
    (tmp_path / "props").mkdir()
    (tmp_path / "props" / "plates.py").write_text(PLATES)
    (tmp_path / "game.toml").write_text('format = 1\ntitle = "Plates"\nlevels = ["map.tmx"]\n')
    return game_of(write_map(tmp_path), trust=True)


def test_a_death_undoes_what_a_prop_does_not_remember(game):
    lines = said(corridor(".c.D.P.E."), at(9, "Forgetful", 5, 3), game=game)
    assert has(lines, ("(Checkpoint)", "dies and starts again here", "object 2 (Door)"))
    assert said(corridor(".o.D.P.E."), at(9, "Forgetful", 5, 3), game=game) == []


def test_a_timed_door_can_shut_him_in_and_always_gets_a_note(game):
    lines = said(corridor(".o.D.P.E."), at(9, "Timed", 5, 3), game=game)
    assert has(lines, ("(Door)", "when its time runs out"), ("note", "after 2.0 s"))
    assert has(said(corridor(".P...D.E."), at(9, "Timed", 2, 3), game=game), ("note", "quick enough"))


def test_a_trap_in_a_side_room_is_named_by_its_own_file_and_cell(tmp_path):
    def room(folder, *parts, **options):
        folder.mkdir()
        return write_map(folder, *parts, **options)

    ledge = layer(*[[0] * 12] * 4, *[[GROUND] * 4 + [0] * 8] * 5, [GROUND] * 12)
    side = room(tmp_path / "side", ledge, objects(thing("Passage", 24, 64)), size=(12, 10))
    side = side.rename(side.with_name("cellar.tmx"))
    door = thing("Passage", 72, 48, properties(map="../side/cellar.tmx"), id=3)
    things = objects(thing("Player", 8, 48), thing("Exit", 140, 48, id=2), door)
    main_map = room(tmp_path / "main", layer(*[[0] * 10] * 3, [GROUND] * 10), things, size=(10, 4))
    lines = list(map(str, check(main_map, shipped()).warnings))
    assert has(lines, ("cellar.tmx: warning: cell (4, 8): from here", "cell (3, 3) of cellar.tmx"))


def test_too_many_states_get_a_note_and_the_rest_is_still_searched(monkeypatch):
    level = cliff(".E.k.k.k.P.", ".........")
    monkeypatch.setattr(search, "MOST_SITUATIONS", 10)
    assert has(said(level), "from here", ("note", "too many to try"))
    monkeypatch.undo()
    monkeypatch.setattr(mechanisms, "MOST_STATES", 3)
    assert has(said(corridor(".P.l.l.l..D.E.")), ("note", "over", "states"))


def test_a_start_at_fault_gets_a_note():
    assert has(said(".\n.\nP.E\n.##"), "over a pit", ("note", "not searched"))


def test_side_rooms_with_a_lever_each_are_one_state():
    rows = ["#" * 16]
    for storey in range(6):
        rows += ["=" + "." * 15] * 2 + ["=" + "PE."[min(storey, 2)] + "......l..D..o."]
        rows.append("=" + "#" * 15)
    level = level_from("\n".join([*rows, "#" * 16]))
    found = search.search_of(Model(TrialWorld(level, shipped())))
    assert not found.gave_up and len({each.state for each in found.reached}) == 1
    assert len(found.can_finish(with_breakables=False)) == len(found.reached)


@pytest.mark.parametrize("seed", [2, 3, 5, 41])
def test_the_search_agrees_with_brute_force_on_every_spot(seed, monkeypatch):
    level = random_level(seed)
    slow, model = BruteForce(level), Model(TrialWorld(level, shipped()))
    for few in (free_doors.FEW, 0):
        monkeypatch.setattr(free_doors, "FEW", few)
        found = search.search_of(model)
        hopeful = found.can_finish(with_breakables=False)
        assert (found.first in hopeful) == slow.can_finish
        assert {spot for floor in found.on_floor for spot in floor.spots} == slow.reached
        assert {
            spot for each in found.reached if each not in hopeful for spot in each.floor.spots
        } == slow.lost
