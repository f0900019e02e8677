"""No sprite sheet is first read in the frame that shows it."""

import pytest

from goblinwood import Hit
from goblinwood.files import UserError
from goblinwood.view import sheets
from scenes import floor


@pytest.fixture
def prepared(show):
    def make(row):
        sheets.forget()
        world = show(floor(row), guard=True)
        world.picture()
        while world.stage.prepare():
            pass
        return world

    return make


@pytest.mark.parametrize(("row", "kind", "share"), [("P.....G", "Goblin", 1), ("P.....J", "Slime", 0.6)])
def test_what_a_monster_leaves_behind_is_read_in_spare_time(prepared, monkeypatch, row, kind, share):
    world = prepared(row)
    monkeypatch.delattr(sheets, "read")
    victim = world.the(kind)
    victim.senses.notice("was told")
    victim.take(Hit(victim.hp * share, "a test", 0, 0, 1))
    world.run(seconds=2.5).picture()
    assert any(each.id > victim.id for each in (*world.props, *world.enemies))


def test_a_broken_sheet_that_is_never_shown_stops_nothing(prepared, monkeypatch):
    read, refused = sheets.read, []

    def read_all_but_the_splash(path):
        if path.stem == "splash":
            refused.append(path)
            raise UserError("broken")
        return read(path)

    monkeypatch.setattr(sheets, "read", read_all_but_the_splash)
    prepared("P.....G").run(ticks=5).picture()
    assert refused
