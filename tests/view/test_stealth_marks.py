"""The player can tell, with no inspector, whether he is lit, who suspects him, and what is coming."""

import pygame
import pytest

from goblinwood import TILE, Stimulus
from goblinwood.engine.cells import SOLID
from goblinwood.view.actors.marks import mark_of
from goblinwood.view.colours import CREAM, GOLD, RED
from goblinwood.view.inspector.panel import status
from goblinwood.view.sheets import sheet
from scenes import floor

WATCHING = {"guard": True, "facing": "left"}
CELLAR = "\n".join([":" * 30] * 5 + ["P::::::::::::::t::::::::::::::", "#" * 30])
ICONS = pygame.Rect(38, 18, 50, 18)


def mark(world, kind):
    frame = mark_of(world.the(kind), world.hero, 0)
    return next((tag for tag, clip in sheet("marks").clips.items() if frame in clip.frames), None)


def brightness(world, column):
    view = world.stage.camera.view
    return sum(
        pygame.transform.average_color(world.picture(), (column * TILE - view.x, 4 * TILE - view.y, 16, 16))[
            :3
        ]
    )


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count()


def test_what_looks_dark_is_what_enemies_cannot_see_into(show):
    world, unshaded = show(CELLAR).run(ticks=1), show(CELLAR.replace(":", ".")).run(ticks=1)
    for column in (4, 9, 12, 18, 21, 26):
        looks_dark = brightness(world, column) < 0.6 * brightness(unshaded, column)
        assert looks_dark == world.is_dark(column * TILE + 8, 4 * TILE + 8), column


def test_a_torch_that_is_put_out_leaves_the_dark(show):
    world = show(CELLAR).run(ticks=1)
    lit = brightness(world, 13)
    world.the("Torch").strike(1)
    assert brightness(world.run(ticks=1), 13) < 0.6 * lit


def test_a_wall_that_comes_and_goes_beside_a_torch_cuts_its_light_off_meanwhile(show):
    world, wall = show(CELLAR).run(ticks=1), (14 * TILE, 0, 15 * TILE, 6 * TILE)
    lit = brightness(world, 12)
    world.grid.paint(wall, SOLID)
    assert brightness(world, 12) < 0.6 * lit
    world.grid.paint(wall, SOLID, on=False)
    assert brightness(world, 12) == lit


def test_the_icons_say_whether_he_is_lit_and_whether_the_medal_is_his(show):
    world = show(floor("P..."))

    def icons():
        picture = pygame.Surface((480, 270))
        world.stage._hud.draw(picture)
        return pygame.image.tobytes(picture.subsurface(ICONS), "RGB")

    lit = icons()
    world.hero.in_dark = True
    dark = icons()
    world.tally.seen = True
    assert len({lit, dark, icons()}) == 3


def test_cones_show_while_he_crouches(show):
    world = show(floor("P........G"), **WATCHING).run(ticks=12)
    assert world.pixels() != world.pixels(cones=True)
    world.run("down", ticks=12)
    assert world.pixels() == world.pixels(cones=True)


def test_a_ring_shows_how_far_a_blind_enemy_hears(show):
    def edge(hearing):
        world = show(floor("P.........X"), guard=True, hearing=hearing).run("down", ticks=12)
        spider, view = world.the("Spider"), world.stage.camera.view
        area = spider.x - 5 * TILE - 2 - view.x, spider.y - 2 * TILE - view.y, 6, 2 * TILE
        return pygame.image.tobytes(world.picture().subsurface(area), "RGB")

    assert edge(5) != edge(3) == edge(0)


def test_the_badge_fills_with_suspicion(show):
    world = show(floor(".P.......G"), sight=8.2, speed=0, **WATCHING)
    frames = [mark_of(world.run("down", ticks=20).the("Goblin"), world.hero, 0) for _ in range(3)]
    places = [sheet("marks").clip("suspicion").frames.index(frame) for frame in frames]
    assert places[0] < places[1] < places[2]


def test_a_mark_says_when_a_takedown_would_work(show):
    assert mark(show(floor(".P.G"), guard=True).run(ticks=2), "Goblin") == "takedown"
    assert mark(show(floor(".P.B"), guard=True, sight=0).run(ticks=2), "Brute") is None


def test_a_mark_says_who_is_running_for_the_alarm(show):
    assert mark(show(floor(".P..Y.......a"), **WATCHING).run(ticks=30), "Sentry") == "bell"


@pytest.mark.parametrize(("heavy", "colour", "other"), [(False, GOLD, RED), (True, RED, GOLD)])
def test_a_blow_that_cannot_be_parried_has_another_colour(show, heavy, colour, other):
    def rim(heavy):
        world = show(floor(".P.G"), heavy_blow=heavy, **WATCHING)
        goblin = world.the("Goblin")
        world.run(
            seconds=2,
            until=lambda: goblin.threat and goblin.threat.lands_at - world.time <= (16 if heavy else 8),
        )
        picture = pygame.Surface((480, 270))
        world.stage.figures[goblin.id].draw(picture, *world.stage.camera.view.topleft, True)
        return picture

    assert count(rim(heavy), colour) > count(rim(heavy), other) + 40


def test_a_bark_is_shown_in_a_bubble_and_the_inspector_gives_the_lead_and_the_part(show):
    world = show(floor("P.........G"), guard=True).run(ticks=2)
    before = count(world.picture(), CREAM)
    world.offer(Stimulus("a pebble", 7 * TILE, world.hero.y, 0, 9 * TILE))
    assert count(world.run(ticks=12).picture(), CREAM) > before + 300
    lines = [text for text, _ in status(world.the("Goblin"))]
    assert {"Rank 2: heard a pebble", "In the search it goes to the place"} <= set(lines)
