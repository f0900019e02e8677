"""The camera is steady, looks where he is going, and stays in the map."""

import random
from itertools import pairwise

import pygame
import pytest

from goblinwood import Did
from goblinwood.actors.hero.buttons import DASH, JUMP, LEFT, RIGHT
from goblinwood.bot import Bot
from goblinwood.level.model import Placement
from goblinwood.testing import load
from goblinwood.view.camera import SIZE
from goblinwood.view.hud.hud import BOSS_BAR, INSET
from goblinwood.view.options import Options
from goblinwood.view.stage import Stage
from goblinwood.view.text.font import BODY
from goblinwood.world import Start, World


def field(*rows, width=120, sky=20, depth=12):
    """Some rows with open sky above them and deep ground below. Each row's last cell runs on to the edge."""
    return "\n".join(
        ["." * width] * sky + [row.ljust(width, row[-1]) for row in rows] + ["#" * width] * depth
    )


FLAT = field("." * 40 + "P.")


def hill(height=20):
    rows = ["." * (30 + height - row) + "/#" for row in range(height)]
    return field(*rows[:-1], "." * 28 + "P../#")


def shivers(values):
    """How often a value steps one way and then back within three ticks."""
    steps = [(tick, b - a) for tick, (a, b) in enumerate(pairwise(values)) if a != b]
    return sum(first * second < 0 and late - early <= 3 for (early, first), (late, second) in pairwise(steps))


def on_screen(world):
    return [
        (at.x - view.x, at.y - view.y) for at, view in zip(world.track("Player"), world.views, strict=True)
    ]


@pytest.mark.parametrize("hold", ["right", "left", "right down"])
@pytest.mark.parametrize("ground", [FLAT, hill()], ids=["flat", "hill"])
def test_neither_the_hero_nor_the_land_shivers(show, ground, hold):
    world = show(ground).run(ticks=5).run(hold, seconds=2).run(seconds=1.5)
    assert world.views[0].x != world.views[-1].x
    for axis in (0, 1):
        assert shivers([view[axis] for view in world.views]) == 0
        assert shivers([place[axis] for place in on_screen(world)]) == 0


def test_running_downhill_he_never_bobs_up(show):
    world, heights = show(hill(8)).run("right", seconds=2), []
    for _ in range(120):
        heights.append(world.run("left", ticks=1).stage.figures[world.hero.id].feet[1])
    assert heights[-1] - heights[0] == 8 * 16
    assert heights == sorted(heights)


def test_at_a_steady_run_he_keeps_one_pixel_and_sees_more_ahead_than_behind(show):
    world = show(FLAT).run("right", seconds=5)
    (x,) = {x for x, _ in on_screen(world)[-120:]}
    assert x < SIZE[0] / 2 - 24


def test_turning_round_and_jumping_on_the_spot_move_nothing(show):
    world = show(FLAT)
    for hold in ("left", "right") * 3:
        world.run(hold, ticks=3).run(ticks=10)
    world.run("jump", seconds=1)
    assert len({view.topleft for view in world.views}) == 1


def test_the_floor_of_a_long_fall_shows_a_third_of_a_second_before_he_lands(show):
    world = show(field("...P.", "#####.", *[".."] * 40))
    world.run("right", seconds=6, until=lambda: world.hero.body.grounded and world.hero.y > 800)
    assert world.views[-20].bottom > world.hero.y
    assert all(0 < y < SIZE[1] for _, y in on_screen(world))


def test_from_a_brink_he_can_see_a_floor_eight_tiles_below(show):
    world = show(field("...P.", "#####.", *[".."] * 7)).run(seconds=1)
    assert world.views[-1].bottom >= world.hero.y + 9 * 16


def test_whatever_he_does_the_screen_is_steady_and_on_him_and_in_the_map(show):
    world, rng = show(hill(8)), random.Random(1)
    for _ in range(60):
        buttons = rng.choice((LEFT, RIGHT, RIGHT)) | rng.choice((0, JUMP, DASH, JUMP | DASH))
        for _ in range(rng.randint(5, 40)):
            world.step(buttons)
    assert all(pygame.Rect((0, 0), world.level.pixel_size).contains(view) for view in world.views)
    assert all(pygame.Rect((0, 0), SIZE).collidepoint(place) for place in on_screen(world))
    assert [shivers([view[axis] for view in world.views]) for axis in (0, 1)] == [0, 0]


def test_a_map_smaller_than_the_screen_stands_still_at_the_bottom_centre(show):
    world = show(".P........\n##########").run("right jump", seconds=2)
    assert {view.midbottom for view in world.views} == {(80, 32)}


def test_it_cuts_to_a_hero_who_is_put_far_away_and_pans_to_one_put_near(show):
    world = show(FLAT).run(ticks=1)
    world.hero.place(world.hero.x + 80, world.hero.y)
    world.run(ticks=1)
    assert abs(world.views[1].x - world.views[0].x) < 10
    world.hero.place(world.hero.x + 600, world.hero.y)
    world.run(ticks=1)
    assert abs(world.views[2].centerx - world.hero.x) < 60


def test_an_archer_who_shoots_from_below_is_on_the_screen(show):
    world = show(field("." * 20 + "P.", "--", *[".."] * 5, "." * 22 + "A."), guard=True)
    world.run(seconds=4, until=lambda: world.times(Did.SHOOT))
    assert world.views[-1].contains(world.the("Archer").rect)


def test_he_does_not_shiver_on_a_lift(show):
    lift = Placement(9, "Lift", 40 * 16 + 8, 21 * 16, path=((648, 336), (900, 200)), properties={"rest": 1})
    world = show(field("." * 40 + "P.", *[".."] * 3), extra=[lift]).run(seconds=6)
    assert world.hero.body.deck
    assert world.hero.y < 220
    for axis in (0, 1):
        assert shivers([view[axis] for view in world.views]) == 0
        assert shivers([place[axis] for place in on_screen(world)]) == 0


def test_it_does_not_shiver_however_a_boss_darts_about(show):
    world, rng, places = show(FLAT), random.Random(1), []
    camera, rival = world.stage.camera, world.hero.body.twin()
    for _ in range(200):
        rival.place(rng.randrange(300, 1000), rival.y)
        for _ in range(rng.randint(2, 12)):
            camera.update(rival)
            places.append(camera.view.x)
    assert shivers(places) == 0


def test_with_nothing_below_him_the_ground_takes_a_quarter_of_the_screen(show):
    world = show(FLAT).run("right", seconds=1)
    assert world.views[-1].bottom - world.hero.y <= SIZE[1] / 4


def test_from_a_platform_he_can_see_the_floor_that_he_would_drop_to(show):
    world = show(field("." * 20 + "P.", "--", *[".."] * 4)).run(seconds=1)
    assert world.views[-1].bottom >= world.hero.y + 6 * 16


@pytest.mark.parametrize(("roof", "looks_out"), [("..", True), ("##", False)])
def test_it_looks_over_the_top_of_the_map_only_where_that_is_open_sky(show, roof, looks_out):
    world = show(field(roof, "..", ".P.", sky=0, depth=30)).run("jump", seconds=2)
    assert any(view.top < 0 for view in world.views) == looks_out
    assert all(y >= 24 for _, y in on_screen(world))


@pytest.mark.parametrize("style", ["pogo", "fight"])
@pytest.mark.parametrize(("level", "checkpoint"), [(7, 11), (11, 6)])
def test_both_fighters_stay_in_the_picture_and_clear_of_the_bosss_bar(level, checkpoint, style):
    world = World(load(level).level, 0, Start(checkpoint, no_damage=True))
    stage, bot, (boss,) = Stage(world, Options()), Bot(world, 0, style), world.bosses
    name_row = SIZE[1] - INSET - BOSS_BAR[1] - BODY.height
    for _ in range(40 * 60):
        stage.update(world.step(bot.buttons()))
        view = stage.camera.view
        for fighter in (world.hero, boss) if boss.phase else ():
            assert view.top <= fighter.box[1] < fighter.y <= view.top + name_row
            assert view.left <= fighter.x <= view.right
