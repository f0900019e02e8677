"""The stage shows what the world is doing, and leaves the world alone."""

import random
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from goblinwood import Did, catalog
from goblinwood.actors.blow import Hit
from goblinwood.actors.events import Event
from goblinwood.actors.missiles import Missile
from goblinwood.engine.cells import HAZARD
from goblinwood.level.model import Placement
from goblinwood.level.scenery import Look, Scenery, Tile, TileLayer
from goblinwood.view import sheets
from goblinwood.view.animation import clip_for, tags_for
from goblinwood.view.colours import RED
from goblinwood.view.flair import Flair
from goblinwood.view.lava import Lava
from goblinwood.view.options import Options
from goblinwood.view.stage import Stage
from goblinwood.view.things import draw_bush, draw_prop
from goblinwood.view.widgets import icon
from goblinwood.world import Start
from scenes import KINDS, level_from

DUEL = ".G.P......\n##########"
EVERYTHING = """
    ..............................
    ........###...................
    .........V....................
    ..............................
    ..............................
    .Ec.bl.$xPokhf.GSIAH.sD.B.Cg..
    ######~#######################
"""
MONSTERS = [kind.name for kind in catalog.kinds().values() if kind.role == "monster"]
LETTERS = {kind: letter for letter, kind in KINDS.items()}


def count(picture, image):
    """How many times an icon appears in the top left of the screen."""
    mask = pygame.mask.from_surface(image)
    spots = [(x, y) for x in range(image.width) for y in range(image.height) if mask.get_at((x, y))]
    return sum(
        all(picture.get_at((left + x, top + y)) == image.get_at((x, y)) for x, y in spots)
        for left in range(150)
        for top in range(30)
    )


def test_drawing_never_changes_the_world(show, scene):
    watched, unwatched, rng = (
        show(EVERYTHING, options=Options(cones=True)),
        scene(EVERYTHING),
        random.Random(2),
    )
    for _ in range(100):
        buttons = rng.getrandbits(8)
        for world in (watched, unwatched) * 6:
            world.step(buttons)
        watched.picture()
    assert watched.times(Did.HIT)
    assert watched.checksum() == unwatched.checksum()


def test_drawing_twice_gives_the_same_picture(show):
    world = show(DUEL)
    world.run(seconds=3, until=lambda: world.times(Did.HIT))
    assert world.pixels() == world.pixels()


def test_every_kind_that_can_be_seen_has_a_sheet_of_its_own():
    missiles = [kind.sheets() for kind in Missile.__subclasses__()]
    for names in filter(None, [kind.sprites for kind in catalog.kinds().values()] + missiles):
        assert sheets.find(names[0]), names


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_monster_is_drawn_from_its_own_sheet_from_first_sight_to_death(show, kind):
    sky = "." * 24 + "\n"
    world = show(sky * 5 + f"..{LETTERS[kind]}....P.\n" + "#" * 24)
    world.hero.no_damage, monster, shown = True, world.the(kind), set()
    for tick in range(700):
        if tick == 600:
            monster.take(Hit(10_000, "test", 0, 0, 1))
        world.step()
        shown.add(world.tag_of(kind))
    assert {name.split(":")[0] for name in shown} == {monster.sprites[0]}
    assert f"{monster.sprites[0]}:corpse" in shown


def test_a_goblins_swing_shows_each_phase_while_the_world_is_in_it(show):
    world = show(DUEL)
    goblin = world.the("Goblin")
    world.run(seconds=2, until=lambda: goblin.threat)
    assert world.tag_of("Goblin") == "goblin:attack_windup"
    world.run(seconds=2, until=lambda: goblin.blow)
    assert world.tag_of("Goblin") == "goblin:attack_strike"
    world.run(seconds=2, until=lambda: not goblin.blow)
    assert world.tag_of("Goblin") == "goblin:attack_recover"
    world.run(seconds=0.6)
    assert world.tag_of("Goblin") == "goblin:ready"


@pytest.mark.parametrize(
    ("hold", "ticks", "tag"),
    [
        *(("", 5, "idle"), ("right", 10, "run"), ("down", 5, "crouch"), ("down right", 10, "sneak")),
        *(("jump", 5, "jump"), ("jump", 20, "apex"), ("jump", 34, "fall"), ("jump", 43, "land")),
        *(("dash", 3, "dash"), ("attack", 4, "cut1_strike"), ("throw", 3, "throw")),
    ],
)
def test_the_hero_looks_like_what_he_is_doing(show, hold, ticks, tag):
    assert show(".P........\n##########").run(hold, ticks=ticks).tag_of("Player") == f"hero:{tag}"


@pytest.mark.parametrize("pose", ["windup", "strike", "recover", "dazed", "idle"])
def test_a_pig_that_learns_new_moves_stays_a_pig(show, pose):
    pig = show(".I.P\n####").the("Pig")
    assert clip_for(pig, tags_for(pose, "charge")) in sheets.sheet("pig").clips.values()


def test_legs_move_faster_at_a_higher_speed(show):
    def frames_shown(speed):
        world = show("G" + "." * 12 + "P\n" + "#" * 14, speed=speed, sight=20).run(seconds=0.5)
        animator = world.stage.figures[world.the("Goblin").id].animator
        frames = [world.run(ticks=1) and animator.frame() for _ in range(60)]
        return sum(a is not b for a, b in pairwise(frames))

    assert frames_shown(6) == pytest.approx(2 * frames_shown(3), abs=2)


@pytest.mark.parametrize(("hp", "hearts"), [(50, (5, 0, 0)), (25, (2, 1, 2)), (1, (0, 1, 4))])
def test_hearts_show_health_in_halves_and_are_never_empty_while_he_lives(show, hp, hearts):
    picture = show(".P.\n###", start=Start(hp=hp)).picture()
    assert tuple(count(picture, icon(name)) for name in ("heart", "heart_half", "heart_empty")) == hearts


@pytest.mark.parametrize("option", ["shake", "flashes"])
def test_shake_and_flashes_can_be_turned_off(show, option):
    world = show(DUEL)
    assert world.pixels(**{option: False}) == world.pixels()
    world.run(seconds=3, until=lambda: world.times(Did.HIT))
    assert world.pixels(**{option: False}) != world.pixels()


def test_a_sign_is_read_from_near_it_with_the_players_own_keys(show):
    sign = Placement(9, "Sign", 120, 16, properties={"text": "{jump} to jump. 점프"})
    world = show("P...............\n################", extra=[sign]).run(ticks=20)
    assert world.pixels(key_names={"jump": "K"}) == world.pixels()
    world.run("right", seconds=1, until=lambda: world.hero.x > 110).run(ticks=20)
    assert world.pixels(key_names={"jump": "K"}) != world.pixels()


def test_the_title_shows_on_entry_and_then_goes(show):
    plain, titled = show(".P.\n###"), show(".P.\n###")
    titled.level = replace(
        titled.level, title="고블린 숲, and a name far too long for one line of the screen"
    )
    titled.stage = Stage(titled, Options())
    assert titled.run(seconds=1).pixels() != plain.run(seconds=1).pixels()
    assert titled.run(seconds=3).pixels() == plain.run(seconds=3).pixels()


def test_effects_die_away_and_what_is_off_screen_is_not_followed(show):
    world = show(".P.G" + "." * 36 + "G\n" + "#" * 41, guard=True)
    near, far = world.all("Goblin")
    world.run("attack", ticks=8)
    assert near.is_dead
    assert len(world.stage.flair.ahead) > 0
    world.run(seconds=5)
    assert len(world.stage.flair.ahead) == len(world.stage.flair.behind) == 0
    assert far in world.awake
    assert list(world.stage.figures) == [world.hero.id]


def test_each_flourish_answers_a_real_event():
    assert {name.removeprefix("_on_") for name in vars(Flair) if name.startswith("_on_")} <= set(Did)


def test_a_hidden_hero_is_dimmed(show):
    def hidden_and_bright(row):
        world = show(f"{row}\n####").run("right down", ticks=16).run("down", seconds=1)
        feet = world.hero.x - world.views[-1].x, world.hero.y - world.views[-1].y
        area = world.picture().subsurface(pygame.Rect(0, 0, 16, 14).move_to(midbottom=feet))
        return world.hero.hidden, pygame.mask.from_threshold(area, RED, (1, 1, 1)).count() > 0

    assert hidden_and_bright("P...") == (False, True)
    assert hidden_and_bright("Pb..") == (True, False)


@pytest.mark.parametrize("kind", ["Door", "Gate", "Crate", "Crumble", "Bush"])
def test_a_prop_is_drawn_as_wide_as_the_map_makes_it(show, kind):
    world = show("P.........\n" + "..........\n" * 4, extra=[Placement(9, kind, 80, 64, 96, 32)])
    prop, picture = world.the(kind), pygame.Surface((160, 80), pygame.SRCALPHA)
    if kind == "Bush":
        draw_bush(prop, "", picture, 0, 0, "mines")
    else:
        draw_prop(prop, picture, 0, 0)
    drawn = picture.get_bounding_rect()
    assert (drawn.left, drawn.right) == pytest.approx((32, 128), abs=4)


def test_a_noise_shows_its_ring_only_while_someone_might_be_drawn_by_it(show):
    def rings(row):
        world = show(f"{row}\n##########", guard=True).run(ticks=1)
        world.stage.update([Event(Did.NOISE, 0, "Player", "hero", world.hero.x, world.hero.y, value=48)])
        return len(world.stage.flair.behind)

    assert rings("P....G....") == 1
    assert rings("P.........") == 0


@pytest.mark.parametrize(("region", "frames", "glows"), [("mines", 2, 1), ("mines", 1, 0), ("forest", 2, 0)])
def test_only_the_surface_of_an_animated_hazard_in_the_mines_glows(region, frames, glows):
    level = level_from("P....\n#^^^#\n#^^^#")
    tile = Tile(((pygame.Surface((16, 16)), 100),) * frames, (16, 16))
    layer = TileLayer(Look(), level.size, [int(cell == HAZARD) for cell in level.cells], {1: tile})
    found = Lava(replace(level, region=region, scenery=Scenery(back=(layer,)))).glows
    assert [area.centerx for area in found] == [40] * glows
