"""The inspector tells the truth about what an enemy knows."""

import pygame
import pytest

from goblinwood import Link, Setting, testing
from goblinwood.level.model import Placement
from goblinwood.monsters.goblin import Goblin
from goblinwood.runs.checksum import checksum
from goblinwood.view.actors import cones
from goblinwood.view.colours import GOLD, NIGHT, WHITE
from goblinwood.view.inspector import Inspector, lettering
from goblinwood.view.inspector.diagram import ways_out
from goblinwood.view.inspector.legend import STATE_COLOURS
from goblinwood.view.inspector.overlay import HEARING, PATH, SEEN, TURN_BACK
from goblinwood.view.inspector.panel import panel_for, status
from goblinwood.view.inspector.values import entries, table
from goblinwood.view.stage import SIZE
from goblinwood.view.text.font import SMALL


def inspected(world, size=(960, 540), tabs=0):
    inspector, window = Inspector(world.stage), pygame.Surface(size)
    for _ in range(tabs):
        inspector.select_next()
    inspector.timings(0.2, 1.0)
    inspector.draw(window, window.get_rect())
    return window


def has(window, colour):
    return pygame.mask.from_threshold(window, colour, (1, 1, 1)).count() > 0


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (".G..P.....", "Sees the hero: 3.0 tiles, 6° off"),
        (".G......P.", "Does not see him: too far, 7.0 tiles > 5"),
        (".P..G.....", "Does not see him: behind, 174° off > 60°"),
        (".G.#P.....", "Does not see him: blocked by the map"),
    ],
)
def test_the_panel_says_which_test_of_sight_fails(show, row, words):
    wall = "".join(cell if cell == "#" else "." for cell in row)
    assert next(status(show(f"{wall}\n{row}\n##########").the("Goblin")))[0] == words


def test_a_wall_cuts_the_cone_off(show):
    def furthest(wall):
        return max(
            x for x, _ in cones.outline(show(f"...{wall}\n" * 6 + f"PG.{wall}\n########").the("Goblin"))
        )

    assert furthest(".") == pytest.approx(24 + 5 * 16)
    assert furthest("#") == pytest.approx(48)


def test_each_mark_appears_only_when_there_is_something_to_mark(show):
    calm = inspected(show("P..G......\n##########", guard=True).run(ticks=5))
    hunt = show("""
        ..........
        ......P...
        |C...###..
        ##########
    """)
    hunt.run(seconds=1, until=lambda: hunt.the("Chomper").route.links)
    for colour in (HEARING, SEEN, PATH, TURN_BACK, STATE_COLOURS["trace"]):
        assert has(inspected(hunt), colour)
        assert not has(calm, colour)


def test_tab_goes_from_the_nearest_enemy_to_the_hero_and_then_to_nobody(show):
    world = show("I.....P.G.\n##########")
    inspector, chosen = Inspector(world.stage), []
    for _ in range(4):
        inspector.select_next()
        chosen.append(inspector.selected and inspector.selected.kind)
    assert chosen == ["Goblin", "Pig", "Player", None]


@pytest.mark.parametrize("size", [(120, 68), (480, 270), (1001, 563), (1920, 1080)])
@pytest.mark.parametrize("tabs", [1, 2])
def test_the_panel_is_drawn_at_any_size_and_changes_nothing(show, size, tabs):
    world = show(".G.P......\n##########").run(seconds=3)
    before = checksum(world)
    with_panel, without = inspected(world, size, tabs), inspected(world, size)
    assert pygame.image.tobytes(with_panel, "RGB") != pygame.image.tobytes(without, "RGB")
    assert checksum(world) == before


@pytest.mark.parametrize("zoom", [1, 2, 4])
@pytest.mark.parametrize("rows_of_ground", [1, 3, 12])
def test_the_panel_does_not_cover_the_actor_or_the_hero(show, rows_of_ground, zoom):
    world = show("..........\n" * 20 + ".G.....P..\n" + "##########\n" * rows_of_ground).run(ticks=1)
    window = inspected(world, (SIZE[0] * zoom, SIZE[1] * zoom), tabs=1)
    for actor in world.cast:
        place = actor.rect.move(-world.views[-1].x, -world.views[-1].y)
        assert not has(window.subsurface([side * zoom for side in place]), NIGHT)
    assert has(window, NIGHT)


@pytest.mark.parametrize("zoom", [2, 3, 4, 8])
def test_in_an_ordinary_window_the_panel_takes_under_a_fifth_of_it(show, zoom):
    font, scale = lettering(SIZE[1] * zoom)
    panel = panel_for(show(".G.P\n####").the("Goblin"), set(), font, SIZE[0] * zoom // scale)
    assert panel.height * scale < SIZE[1] * zoom / 5


def test_the_diagram_offers_the_states_that_the_code_names_and_those_seen_to_follow(show):
    goblin = show("P.G.\n####", guard=True).the("Goblin")
    assert ways_out(goblin, set()) == {"patrol", "trace", "search"}
    assert "hurt" in ways_out(goblin, {("idle", "hurt")})


def test_the_panel_lists_a_monsters_own_settings_with_the_maps_in_gold(show):
    class Hopper(Goblin):
        hops, angry, friend = Setting(3), Setting(False), Link(Goblin)

    hopper = Hopper(show("P.G.\n####"), Placement(9, "Hopper", 8, 16, properties={"hops": 5}))
    own = [(each.name, each.value, each.value_colour) for each in entries(hopper)[-3:]]
    assert own == [("hops", "5", GOLD), ("angry", "no", WHITE), ("friend", "unset", WHITE)]
    assert "friend" not in vars(hopper), "looking must not settle a link"
    assert f"#{hopper.friend.id}" == entries(hopper)[-1].value


@pytest.mark.parametrize("widest", [100, 200, 600])
def test_long_stats_widen_their_column_and_the_table_keeps_to_its_room(show, widest):
    short, long = (show("P.G.\n####", hp=hp, damage=hp / 10).the("Goblin") for hp in (10, 99999.5))
    assert table(long, SMALL, 4, 1000).width > table(short, SMALL, 4, 1000).width
    assert table(long, SMALL, 4, widest).width <= widest


def test_nothing_of_the_inspector_covers_a_signs_words(show, monkeypatch):
    monkeypatch.setitem(testing.KINDS, "s", "Sign")
    words = "A long sign, with enough words to spread over everybody who stands near it."
    world = show("...........\n" * 8 + ".G..Ps.G.G.\n" + "###########\n" * 3, Sign={"text": words}, sight=0)
    world.run(ticks=30)
    bubble = world.stage.signs.area(world.views[-1], {})
    window = inspected(world, tabs=1)
    under = window.subsurface([side * 2 for side in bubble])
    assert pygame.mask.from_threshold(under, "black", (1, 1, 1)).count() == under.width * under.height
    assert has(window, STATE_COLOURS["idle"])
