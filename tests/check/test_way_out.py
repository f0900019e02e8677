"""The quick search for an exit answers as the full one does, and does less."""

from unittest.mock import Mock

import pytest

from goblinwood.check import way_out
from goblinwood.check.reach import unreachable
from goblinwood.content.game import shipped
from goblinwood.world import World
from scenes import level_from


@pytest.mark.parametrize(
    ("row", "can", "is_quick"),
    [
        ("k........P..D.E", True, True),  # He must first walk away from the exit.
        (".........P..D.E", False, False),
        (".........P.D.kE", False, False),
    ],
)
def test_only_a_search_that_finds_no_way_goes_everywhere(monkeypatch, row, can, is_quick):
    text = "\n".join(["#" * 15, *["." * 15] * 2, row, "#" * 15])
    world = World(level_from(text, Door={"locked": True}))
    monkeypatch.setattr(way_out, "search_of", spy := Mock(wraps=way_out.search_of))
    assert way_out.has_way_out(world) == can == ("Exit" not in [each.kind for each in unreachable(world)])
    assert spy.called != is_quick


def test_a_key_that_is_not_at_hand_is_found_by_the_full_search(monkeypatch):
    monkeypatch.setattr(way_out, "AT_HAND", 0)
    monkeypatch.setattr(way_out, "search_of", spy := Mock(wraps=way_out.search_of))
    text = "########\n.k...#..\n........\n........\n..P..D.E\n########"
    assert way_out.has_way_out(World(level_from(text, Door={"locked": True}), game=shipped()))
    assert spy.called
