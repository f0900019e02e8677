"""Scenes: what a script does, how it is skipped, and that it is seen once."""

import pygame
import pytest

from goblinwood import Did
from goblinwood.actors.hero.buttons import DASH, JUMP
from goblinwood.actors.scenes.script import MOST_LINES, Verb, read_script
from goblinwood.bot.bot import Bot
from goblinwood.check.art import review_art
from goblinwood.content.game import shipped
from goblinwood.level.model import Placement
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.world import Start, World
from scenes import Scene

FLOOR = 64
ROOM = "\n".join(["." * 80] * 3 + ["..P" + "." * 75 + "E.", "#" * 80])
THEFT = """
    # A note.
    Thief runs to Bell
    Thief carries Bell
    meanwhile hero walks to Mark
    Thief: Mine!
    sound bell
    Thief leaps to Far
"""


def theatre(script, *more, kind="Cutscene", start=None, room=ROOM, **settings):
    def extra(id, name, x, y=FLOOR, **properties):
        return Placement(id, "Extra", x, y, name=name, properties=properties)

    cast = [
        Placement(50, kind, 40, FLOOR, name="Theft", properties={"script": script, **settings}),
        extra(51, "Thief", 200, sprite="goblin"),
        extra(52, "Bell", 240, FLOOR - 10, sprite="key"),
        extra(53, "Mark", 100),
        extra(54, "Far", 1000),
    ]
    return Scene(room, extra=[*cast, *more], start=start).run(ticks=2)


def read_through(world):
    for _ in range(2000):
        if not world.talk:
            return world
        world.tap("up")
    raise AssertionError("it never ended")


def as_left(world):
    return world.hero.x, {id: (each.at, each.is_shown) for id, each in world.puppets.items()}, world.facts


def test_a_script_is_acted_while_the_world_and_its_clock_stand_still():
    world = theatre(THEFT, Placement(60, "Goblin", 120, FLOOR))
    before = world.the("Goblin").x, world.tally.ticks
    world.run(seconds=5)
    assert (world.talk.words.name, world.talk.words.pages) == ("Thief", ["Mine!"])
    assert (world.the("Goblin").x, world.tally.ticks) == before
    assert as_left(read_through(world)) == (
        100,
        {51: ((1000, FLOOR), True), 52: ((1000, FLOOR - 10), True)},
        {"Theft"},
    )
    assert [event.what for event in world.events_of(Did.SOUND)] == ["bell"]


@pytest.mark.parametrize("watched", [21, 40, 200])
def test_a_skipped_scene_leaves_all_as_a_watched_one_does_and_makes_no_sound(watched):
    world = theatre(THEFT).run(ticks=watched).tap("dash").run("dash", ticks=1)
    assert not world.talk and not world.times(Did.SOUND) and not world.times(Did.DASH)
    assert as_left(world) == as_left(read_through(theatre(THEFT)))


def test_dashes_in_the_first_moments_or_far_apart_do_not_skip():
    assert theatre(THEFT).tap("dash").tap("dash", then=30).tap("dash", then=130).tap("dash").talk


@pytest.mark.parametrize("once", [True, False])
def test_after_a_death_it_works_its_links_and_is_not_acted_again_unless_asked(once):
    door = Placement(60, "Door", 400, FLOOR, name="Gate")
    first = theatre(THEFT, door, named="Gate", once=once)
    assert not first.the("Door").wants_open
    assert read_through(first).the("Door").wants_open
    again = theatre(THEFT, door, named="Gate", once=once, start=first.resume)
    assert (bool(again.talk), again.the("Door").wants_open) == (not once, once)


def test_a_scene_moves_no_monster_and_takes_the_hero_through_no_wall():
    goblin = Placement(60, "Goblin", 300, FLOOR, name="Guard", properties={"guard": True})
    room = ROOM.replace("..P....", "..P...#")
    world = read_through(theatre("Guard leaps to Mark\nhero flies to Far", goblin, room=room))
    assert world.the("Goblin").x == 300 and 40 < world.hero.x < 96 and not world.puppets


def test_a_question_waits_for_its_key_and_the_last_scene_ends_the_level():
    world = theatre("ask Pull the rope\nmusic ending", kind="LastScene").run(seconds=3)
    assert (world.talk.question, world.music, world.outcome) == ("Pull the rope", "", None)
    assert (world.tap("jump").music, world.outcome) == ("ending", "exit")


def test_two_that_carry_each_other_do_not_hang_the_game():
    world = theatre("Thief carries Bell\nBell carries Thief\nBell carries Bell\nThief flies to Far")
    assert read_through(world).puppets[52].at == (1040, FLOOR - 10)


def test_the_bot_skips_a_scene():
    world = theatre("wait 30\nask Well?")
    bot = Bot(world)
    for _ in range(30):
        world.step(bot.buttons())
    assert "Theft" in world.facts


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("  Old  King WALKS to the door in 1,5 seconds.", (Verb.WALK, "Old King", "the door", "", 1.5)),
        ("King: He walks to me: good.", (Verb.SAY, "King", "", "He walks to me: good.", None)),
        ("title One: The Wood", (Verb.TITLE, "", "", "One: The Wood", None)),
        ("Meanwhile, fade out in .5s", (Verb.FADE_OUT, "", "", "", 0.5)),
        ("King walks to Door.", (Verb.WALK, "King", "Door", "", None)),
    ],
)
def test_a_line_is_read_as_people_type_it(line, read):
    assert read_script(line + "\r\n").lines[0][1:6] == read


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("Thief walk to Bell", 'should be like "NAME walks to OTHER'),
        ("\nTheif vanishes", 'line 2 of its script is left out: no object has the Name "Theif"'),
        ("wait 31", "30 seconds at most"),
        ("meanwhile Thief: Hi", "cannot follow"),
        ("shake\n" * (MOST_LINES + 1), "more than 300 lines"),
        ("", "no script"),
    ],
)
def test_a_mistake_is_named_and_left_out(script, advice):
    world = theatre(script).run(ticks=2)
    (warning,) = world.the("Cutscene").warnings(False)
    assert advice in warning and not world.talk


def test_the_camera_goes_where_the_script_looks_and_then_comes_back():
    world = theatre("cut to Far\nask Well?\nfade out in 0.2\nask Dark?")
    stage, surface = Stage(world, Options()), pygame.Surface(SIZE)

    def watch(hold, ticks):
        for _ in range(ticks):
            stage.update(world.run(hold, ticks=1).events)
        stage.draw(surface)
        return stage.camera.view, max(pygame.transform.average_color(surface, (0, 40, 480, 160))[:3])

    view, light = watch("", 5)
    assert view.centerx == 1000 and light > 20
    assert watch("jump", 20)[1] == 0
    world.tap("dash")
    view, light = watch("dash", 30)
    assert view.collidepoint(world.hero.x, world.hero.y) and light > 20


def test_a_speaker_whom_a_fact_leaves_out_says_nothing_but_one_with_no_object_does():
    path = shipped().ending_maps[-1]

    def speakers(*facts):
        world = World(shipped().load(path), start=Start(facts=facts))
        (last,) = (prop for prop in world.props if prop.kind == "LastScene")
        world.hero.place(last.x, last.y)
        names = set()
        while not world.outcome:
            world.step(JUMP * (world.tick % 2))
            names |= {world.talk.words.name} if world.talk and world.talk.words else set()
        return names - {"", "Elder", "King"}

    freed = ("Baker", "Smith", "Ferryman", "Herbalist", "Miner", "Miller", "Fiddler", "Pip")
    assert (speakers(*freed[1:]), speakers(*freed)) == ({"Widow Marl"}, {"All eight"})
    assert theatre("Nobody: Boo.").talk.words.name == "Nobody"


def test_a_mood_fades_in_and_its_sun_then_rises():
    world = theatre("mood summit_night\nask Well?\nmood summit_morning in 1\nask Well?")
    stage, surface = Stage(world, Options()), pygame.Surface(SIZE)

    def sky_after(hold, ticks):
        for _ in range(ticks):
            stage.update(world.run(hold, ticks=1).events)
        stage.draw(surface)
        return surface.get_at((104, 40))

    night, between, day, sun = sky_after("", 20), sky_after("jump", 30), sky_after("", 40), sky_after("", 360)
    assert night.b < between.b < day.b and day.r < sun.r == 255


@pytest.mark.parametrize("number", ["07", "11", "12", "17"])
def test_a_boss_fights_as_soon_as_its_entrance_is_skipped_and_makes_no_second(number):
    def enter(start):
        world = World(level, start=start)
        world.hero.place(scene.x, scene.y)
        for _ in range(30):
            world.step()
        return world

    level = shipped().load(shipped().numbered(number))
    (scene,) = (each for each in level.placements if each.kind == "Cutscene")
    world = enter(None)
    assert world.talk and not world.bosses[0].phase
    for buttons in (DASH, 0, DASH, *[0] * 10):
        world.step(buttons)
    assert not world.talk and world.bosses[0].phase == 1
    assert not enter(world.resume).talk


def test_check_names_a_missing_tag_sound_and_tune():
    world = theatre(
        "Thief shows flee\nsound jump\nmusic title\nThief shows fle\nsound jomp\nmusic tilte\nmood hum"
    )
    said = [each.text for each in review_art(world.level, world.game).warnings]
    assert [text[:6] for text in said] == ["line 4", "line 5", "line 6", "line 7"]


@pytest.mark.parametrize("kind", ["Chest", "Goblin"])
def test_a_scene_shows_what_is_too_far_from_the_hero_to_be_awake(kind):
    def picture(*more):
        world = theatre("cut to Far\nask Well?", *more)
        stage, surface = Stage(world, Options()), pygame.Surface(SIZE)
        stage.update(world.run(ticks=1).events)
        stage.draw(surface)
        return pygame.image.tobytes(surface, "RGB")

    assert picture() == picture() != picture(Placement(60, kind, 1000, FLOOR))
