"""The stage shows what the world is doing, and leaves the world alone."""

import random
from copy import copy
from dataclasses import replace
from itertools import groupby, pairwise

import pygame
import pytest

from goblinwood import Did
from goblinwood.actors.blow import Hit
from goblinwood.actors.events import event_of
from goblinwood.actors.missiles import Missile
from goblinwood.content.game import shipped
from goblinwood.engine.cells import HAZARD
from goblinwood.level.model import Placement
from goblinwood.level.scenery import Look, Scenery, Tile, TileLayer
from goblinwood.runs.checksum import checksum
from goblinwood.view import sheets
from goblinwood.view.actors.animation import tags_for
from goblinwood.view.colours import CREAM, RED, VIOLET, WHITE
from goblinwood.view.hud.hud import Hud
from goblinwood.view.hud.title import Title
from goblinwood.view.options import Options
from goblinwood.view.props.drawing import drawing_of
from goblinwood.view.props.nearby import NearbyProps
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.text.widgets import icon
from goblinwood.view.tiles.cover import Cover
from goblinwood.view.tiles.lava import Lava
from goblinwood.world import Start
from scenes import level_from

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
MONSTERS = [
    kind.name for kind in shipped().kinds.values() if kind.role == "monster" and kind.name != "Double"
]


def count(picture, image):
    """How many times an icon appears in the top left of the screen."""
    mask = pygame.mask.from_surface(image)
    spots = [(x, y) for x in range(image.width) for y in range(image.height) if mask.get_at((x, y))]
    return sum(
        all(picture.get_at((left + x, top + y)) == image.get_at((x, y)) for x, y in spots)
        for left in range(150)
        for top in range(30)
    )


def pixels_of(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count()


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
    assert checksum(watched) == checksum(unwatched)


def test_drawing_twice_gives_the_same_picture(show):
    world = show(DUEL)
    world.run(seconds=3, until=lambda: world.times(Did.HIT))
    assert world.pixels() == world.pixels()


def test_every_kind_that_can_be_seen_has_a_sheet_of_its_own():
    ours = (kind for kind in Missile.__subclasses__() if kind.__module__.startswith("goblinwood."))
    missiles = [kind.sheets() for kind in ours]  # Other tests leave classes of their own.
    for names in filter(None, [kind.sprites for kind in shipped().kinds.values()] + missiles):
        assert sheets.find(names[0]), names


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_monster_is_drawn_from_its_own_sheet_from_first_sight_to_death(show, kind):
    sky = "." * 24 + "\n"
    world = show(sky * 5 + "..Z....P.\n" + "#" * 24, kinds={"Z": kind})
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
        *(("down throw", 3, "throw_low"), ("jump throw", 3, "throw_air"), ("up attack", 4, "cut_up_strike")),
        ("jump up attack", 4, "cut_up_strike_air"),
    ],
)
def test_the_hero_looks_like_what_he_is_doing(show, hold, ticks, tag):
    assert show(".P........\n##########").run(hold, ticks=ticks).tag_of("Player") == f"hero:{tag}"


@pytest.mark.parametrize("pose", ["windup", "strike", "recover", "dazed", "idle"])
def test_a_pig_that_learns_new_moves_stays_a_pig(show, pose):
    pig = show(".I.P\n####").the("Pig")
    assert sheets.best(pig.sprites, tags_for(pose, "charge")) in sheets.sheet("pig").clips.values()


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
    assert len(world.stage.effects.ahead) > 0
    world.run(seconds=5)
    assert len(world.stage.effects.ahead) == len(world.stage.effects.behind) == 0
    assert far in world.awake
    assert list(world.stage.figures) == [world.hero.id]


def test_a_hidden_hero_is_dimmed(show):
    def hidden_and_bright(row):
        world = show(f"{row}\n####").run("right down", ticks=16).run("down", seconds=1)
        feet = world.hero.x - world.views[-1].x, world.hero.y - world.views[-1].y
        area = world.picture().subsurface(pygame.Rect(0, 0, 16, 14).move_to(midbottom=feet))
        return world.hero.hidden, pixels_of(area, RED) > 0

    assert hidden_and_bright("P...") == (False, True)
    assert hidden_and_bright("Pb..") == (True, False)


@pytest.mark.parametrize("kind", ["Door", "Gate", "Crate", "Crumble", "Bush"])
def test_a_prop_is_drawn_as_wide_as_the_map_makes_it(show, kind):
    world = show("P.........\n" + "..........\n" * 4, extra=[Placement(9, kind, 80, 64, 96, 32)])
    prop, picture = world.the(kind), pygame.Surface((160, 80), pygame.SRCALPHA)
    drawing_of(prop, shipped().region()).draw(picture, 0, 0)
    drawn = picture.get_bounding_rect()
    assert (drawn.left, drawn.right) == pytest.approx((32, 128), abs=4)


def test_a_noise_shows_its_ring_only_while_someone_might_be_drawn_by_it(show):
    def rings(row):
        world = show(f"{row}\n##########", guard=True).run(ticks=1)
        world.stage.update([event_of(Did.NOISE, world.hero, value=48)])
        return len(world.stage.effects.behind)

    assert rings("P....G....") == 1
    assert rings("P.........") == 0


@pytest.mark.parametrize(("region", "frames", "glows"), [("mines", 2, 1), ("mines", 1, 0), ("forest", 2, 0)])
def test_only_the_surface_of_an_animated_hazard_in_the_mines_glows(region, frames, glows):
    level = level_from("P....\n#^^^#\n#^^^#")
    tile = Tile(((pygame.Surface((16, 16)), 100),) * frames, (16, 16))
    layer = TileLayer(Look(), level.size, [int(cell == HAZARD) for cell in level.cells], {1: tile})
    found = Lava(replace(level, scenery=Scenery(back=(layer,))), shipped().region(region).lava).glows
    assert [area.centerx for area in found] == [40] * glows


@pytest.mark.parametrize(
    ("rows", "tag"),
    [
        ("A...P.", "attack_windup"),
        ("....P.\n....-.\n......\nA.....", "attack_windup_up"),
        ("A.....\n-.....\n......\n....P.", "attack_windup_down"),
    ],
)
def test_an_archer_points_its_bow_at_him(show, rows, tag):
    world = show(f"......\n{rows}\n######", guard=True)
    world.run(seconds=2, until=lambda: world.times(Did.WIND_UP))
    assert world.tag_of("Archer") == f"archer:{tag}"


def test_the_ring_of_a_noise_is_as_wide_as_a_keen_listener_hears(show, monkeypatch):
    world, rings = show("P.......G.\n##########", guard=True, keenness=2).run(ticks=1), []
    monkeypatch.setattr(
        world.stage.effects.behind, "ring", lambda x, y, *look, follows: rings.append(look[:2])
    )
    world.run("right", seconds=1, until=lambda: world.the("Goblin").senses.memory.curious)
    assert rings == [(2 * 3 * 16, VIOLET)]


def test_a_blow_does_not_white_out_a_tell(show):
    def whitened(wait_for):
        world = show(".B.P......\n##########")
        brute = world.the("Brute")
        world.run(seconds=3, until=lambda: wait_for(brute))
        figure, picture = world.stage.figures[brute.id], pygame.Surface((160, 80))
        figure.strike()
        figure.draw(picture, -40, -60, flashes=True)
        return pixels_of(picture, WHITE) > 200

    assert whitened(lambda brute: not brute.threat)
    assert not whitened(lambda brute: brute.threat)


def test_his_outline_is_left_where_a_hunter_believes_him_to_be(show):
    world = show("G..P" + "." * 20 + "\n" + "#" * 24, speed=0.5).run(seconds=0.5)
    assert world.stage.lost_hunter is None
    world.run("right", seconds=2)
    assert world.stage.lost_hunter.actor is world.the("Goblin")
    world.run(seconds=15, until=lambda: world.times(Did.GIVE_UP))
    assert world.stage.lost_hunter is None


def test_the_title_gives_way_to_a_sign_that_it_would_cover():
    def shows(bubble):
        title, picture = Title("The Old Road"), pygame.Surface(SIZE)
        for _ in range(60):
            title.update(bubble)
        title.draw(picture)
        return pixels_of(picture, CREAM) > 0

    assert shows(pygame.Rect(200, 150, 100, 24))
    assert not shows(pygame.Rect(200, 40, 100, 24))


def test_a_prop_is_drawn_from_the_tick_that_any_of_it_is_on_the_screen(show):
    world = show("P" + "." * 40 + "E" + "." * 30 + "\n" + "#" * 72)
    exit_, picture = drawing_of(world.the("Exit"), shipped().region()), pygame.Surface(SIZE, pygame.SRCALPHA)
    fixtures, drawn = NearbyProps(world, world.stage.camera.view, shipped().region()), []
    for left in range(120, 200):
        fixtures.update(pygame.Rect((left, -200), SIZE))
        for each in (fixtures, exit_):
            picture.fill((0, 0, 0, 0))
            each.draw(picture, left, -200)
            drawn.append(picture.get_bounding_rect())
    assert drawn[::2] == drawn[1::2]
    assert drawn[-1]
    assert not drawn[0]


@pytest.mark.parametrize(
    ("alpha", "look", "opening"),
    [(255, Look(), (8, 0, 16, 16)), (254, Look(), None), (255, Look(parallax=(0.5, 1)), None)],
)
def test_the_backdrop_is_left_out_only_behind_tiles_that_hide_it(alpha, look, opening):
    level, image = level_from("#P##\n####"), pygame.Surface((16, 16), pygame.SRCALPHA)
    image.fill((9, 9, 9, alpha))
    layer = TileLayer(
        look, level.size, [int(bool(cell)) for cell in level.cells], {1: Tile(((image, 1),), (16, 16))}
    )
    found = Cover(replace(level, scenery=Scenery(back=(layer,)))).opening(pygame.Rect(8, 0, 48, 32))
    assert found == opening if opening else found.contains(0, 0, 48, 32)


def test_he_falls_once_and_only_when_he_has_landed(show):
    world, shown = show(".G.P........\n############", start=Start(hp=1)), []
    world.run(seconds=3, until=lambda: world.hero.is_dead)
    for _ in range(120):
        shown.append((world.run(ticks=1).tag_of("Player"), world.hero.body.grounded))
    assert [tag for tag, _ in groupby(tag for tag, _ in shown)] == ["hero:dead", "hero:corpse"]
    assert ("hero:corpse", False) not in shown


def test_the_kept_picture_of_the_hud_is_never_out_of_date(show):
    world = show("Pok.h...G.\n##########", start=Start(hp=20))
    hud, fresh = Hud(world), Hud(world)
    for tick in range(300):
        world.run("right" if tick < 50 else "left throw" if tick == 280 else "", ticks=1)
        pictures = []
        for each in (hud, fresh):
            each.update(None)
            pictures.append(pygame.Surface((SIZE[0], 50)))
        hud.draw(pictures[0])
        copy(fresh).draw(pictures[1])  # It has never drawn, so it has kept nothing.
        assert pygame.image.tobytes(pictures[0], "RGB") == pygame.image.tobytes(pictures[1], "RGB")
    assert world.tally.coins
    assert world.times(Did.HIT, "Player")


@pytest.mark.parametrize(("row", "opens"), [("P.......", True), ("GP......", False), ("P...c...", False)])
def test_a_sign_does_not_open_in_a_fight_or_over_other_words(show, row, opens):
    sign = Placement(9, "Sign", 120, 16, properties={"text": "Hello"})
    world = show(f"{row}\n########", extra=[sign]).run(ticks=2)
    world.run("right", seconds=2, until=lambda: world.hero.x > 90).run(ticks=10)
    assert bool(world.stage.signs.area(world.views[-1], {})) == opens
