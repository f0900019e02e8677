import pytest

from goblinwood import TILE, Did
from goblinwood.actors.talk import PAGE_LETTERS, STANDS_APART, pages_of
from goblinwood.bot import Bot
from scenes import floor


def walled(row):
    """Low enough that a door cannot be jumped."""
    return "\n".join(["#" * len(row), "." * len(row), "." * len(row), row, "#" * len(row)])


def played(world, style="fight"):
    bot = Bot(world, 0, style)
    while not (world.outcome or bot.stuck) and world.tick < 60 * 60:
        world.step(bot.buttons())
    return world


def test_an_ambush_is_away_until_he_steps_in_and_then_comes_for_him(scene):
    world = scene(floor(".P..G...T....G."), Trigger={"named": "goblin"}, facing="right")
    world.run("right", ticks=30).run(seconds=1)
    assert world.enemies == [] and not world.tally.seen
    world.run("right", seconds=1, until=lambda: world.enemies).run(ticks=2)
    assert [each.state for each in world.enemies] == ["trace", "trace"]
    assert len(world.times(Did.SPRING_OUT)) == 2


def test_a_trigger_works_only_once(scene):
    world = scene(walled(".P.D...T...."), Trigger={"target": 2}, Door={"open": True})
    world.run("right", seconds=1).run("left", seconds=1).run("right", seconds=1)
    assert not world.the("Door").is_open and len(world.times(Did.TRIGGER)) == 1


def test_an_ambush_in_an_arena_shuts_its_gates(scene):
    world = scene(walled(".P.g...T..e..G..g..."), kinds={"e": "Arena"}, Trigger={"named": "Goblin"})
    world.run("right", ticks=30).run(ticks=30)
    assert not world.times(Did.SHUT)
    assert len(world.run("right", ticks=40).times(Did.SHUT)) == 2


def test_a_checkpoint_keeps_what_was_done_in_the_order_that_it_was_done(scene):
    """The key opens the door and the trigger shuts it, although the trigger has the lower id."""
    options = {"Trigger": {"named": "Door, Goblin"}, "Door": {"locked": True}, "sight": 0, "guard": True}
    text = walled("G......c.c..T..D..kP.")
    world = scene(text, **options).run("left", seconds=1.2)
    for _ in range(2):
        assert not world.the("Door").is_open and len(world.enemies) == 1
        world = scene(text, start=world.resume, **options).run("left", seconds=0.4)
    assert not world.the("Door").is_open and not world.times(Did.SPRING_OUT)


def test_what_a_trigger_did_after_the_checkpoint_is_undone(scene):
    options = {"Trigger": {"named": "Door, Goblin"}, "Door": {"open": True}}
    world = scene(text := walled("Pc.D..T.......G"), **options).run("right", seconds=1)
    assert world.enemies and not world.the("Door").is_open
    world = scene(text, start=world.resume, **options)
    assert not world.enemies and world.the("Door").is_open


def test_a_boss_in_ambush_keeps_the_exit_shut_and_the_bot_goes_to_wake_it(scene):
    world = scene(floor("..E..P......T.......K...."), Trigger={"named": "GoblinKing"}, hp=8)
    assert not world.the("Exit").is_open
    assert played(world).outcome == "exit" and world.tally.kills


def test_triggers_that_link_to_each_other_do_not_loop(scene):
    world = scene(floor(".P.T.....T"), Trigger={"named": "Trigger"}).run("right", ticks=20)
    assert len(world.times(Did.TRIGGER)) == 2


TALK = {"text": "Hello.\n\nGoodbye.", "again": "You again."}


def said(world):
    return [event.words for event in world.events_of(Did.TALK)]


def test_up_starts_a_talk_and_each_page_waits_for_a_press(scene):
    world = scene(floor(".Pn."), Npc=TALK).run(ticks=5).run("up", seconds=2).run(ticks=1)
    assert said(world) == ["Hello."]
    world.tap("jump", then=30).run("jump", ticks=20)
    assert said(world) == ["Hello.", "Goodbye."] and not world.talk
    assert not world.times(Did.JUMP)
    assert said(world.tap("up", then=5))[-1] == "You again."


def test_he_steps_clear_of_the_speaker_and_faces_it_but_never_steps_off_a_ledge(scene):
    world = scene(floor(".Pn....", 3), Npc=TALK).run("right", ticks=12).run(ticks=9).tap("up", then=40)
    gap = world.hero.x - world.the("Npc").x
    assert abs(gap) == STANDS_APART and world.hero.facing * gap < 0
    world = scene("....\n....\n.Pn.\n.##.", Npc=TALK).run(ticks=5).tap("up", then=40)
    assert world.tap("dash", then=30).hero.y == 3 * TILE


def test_a_press_first_shows_the_whole_page_and_dash_skips_the_talk(scene):
    world = scene(floor(".Pn."), Npc={"text": "A long page. " * 5 + "\n\nMore.\n\nMore."}).tap("up", then=5)
    assert world.talk.said < 1
    assert world.tap("attack").talk.said == 1 and world.talk.page == 0
    assert not world.tap("dash").talk and not world.times(Did.DASH)


def test_nothing_moves_and_no_time_counts_while_he_listens(scene):
    world = scene(floor(".Pn..G"), Npc=TALK, facing="left").tap("up", then=2)
    before = world.the("Goblin").x, world.tally.ticks
    assert (world.run(seconds=5).the("Goblin").x, world.tally.ticks) == before


def test_a_talk_that_is_triggered_in_mid_air_waits_until_he_lands(scene):
    world = scene(floor(".P..T......n"), Npc=TALK, Trigger={"named": "Npc"})
    world.run("right jump", seconds=2, until=lambda: world.talk)
    assert world.hero.body.grounded and world.times(Did.TRIGGER)[0] < world.tick - 10


@pytest.mark.parametrize("style", ["fight", "sneak", "run"])
def test_the_bot_talks_to_whoever_opens_the_way_and_that_is_kept(scene, style):
    options = {"Npc": TALK | {"named": "Door"}}
    world = played(scene(text := walled(".n..P...D..c..E."), **options), style)
    assert world.outcome == "exit" and said(world) == ["Hello.", "Goodbye."]
    assert scene(text, start=world.resume, **options).the("Door").is_open


@pytest.mark.parametrize(
    "text", ["One.\r\n\r\nTwo.", "One.\n  \n\n\nTwo.\n", "\n\n One. \n\t\nTwo.", "One.\r\rTwo."]
)
def test_an_empty_line_starts_a_page_however_it_was_typed(text):
    assert list(pages_of(text)) == ["One.", "Two."]


@pytest.mark.parametrize(
    "text", ["This is one sentence of many. " * 30, "word " * 300, "가" * 999, "a\n" * 20]
)
def test_a_long_page_is_split_and_loses_nothing(text):
    pages = list(pages_of(text))
    assert all(len(page) <= PAGE_LETTERS and page.count("\n") < 3 for page in pages)
    assert "".join("".join(pages).split()) == "".join(text.split())


def test_a_passage_takes_him_there_and_back(scene):
    world = scene(floor("..Pp....#....p.."))
    world.run("right", ticks=8).run(ticks=10).run("up", ticks=30)
    assert world.hero.x == 13.5 * TILE
    assert world.run(ticks=1).tap("up").hero.x == 3.5 * TILE


CHAMBERS = "\n".join(["......#........."] * 6 + ["G..Pp.#..p....E.", "#" * 16])


@pytest.mark.parametrize(("options", "follows"), [({}, True), ({"Passage": {"enemies": False}}, False)])
def test_a_goblin_who_saw_him_go_follows_him_through(scene, options, follows):
    world = scene(CHAMBERS, **options).run("right", ticks=8).run(ticks=15).tap("up")
    assert world.hero.x > 7 * TILE
    assert (world.run(seconds=3).the("Goblin").x > 7 * TILE) == follows


@pytest.mark.parametrize("style", ["fight", "sneak", "run"])
def test_the_bot_goes_through_a_passage(scene, style):
    world = scene(CHAMBERS, guard=True, facing="left")
    assert played(world, style).outcome == "exit" and len(world.times(Did.PASS, "Player")) == 2
