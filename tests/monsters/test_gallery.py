"""maps/bestiary.tmx, the walk-through gallery."""

import pytest

from goblinwood.bot import Bot
from goblinwood.check.report import check
from goblinwood.content.game import shipped
from goblinwood.files import MAPS
from goblinwood.testing import load
from goblinwood.world import Start, World

GALLERY = MAPS / "bestiary.tmx"
RESIDENTS = (
    *("Pig", "Goblin", "Brute", "Archer", "Shieldbearer", "Bat", "Chomper", "Shaman"),
    *("Sentry", "Wolf", "Spearman", "Bomber", "Captain", "Slime", "Spider", "Lurker"),
)


def at_the_room_of(kind):
    """The gallery, from the last checkpoint before the first monster of a kind."""
    gallery = load(GALLERY)
    x = min(enemy.x for enemy in gallery.all(kind))
    before = max((prop for prop in gallery.all("Checkpoint") if prop.x < x), key=lambda prop: prop.x)
    return load(GALLERY, checkpoint=before.id)


def test_the_gallery_has_a_sign_before_each_monster_and_can_be_walked_to_its_exit():
    report = check(GALLERY, shipped())
    assert report.passes(strict=True), report.text()
    world = World(report.level, start=Start(no_damage=True))
    signs = {prop.text.partition(".")[0]: prop.x for prop in world.props if prop.kind == "Sign"}
    for kind in RESIDENTS:
        assert signs[kind.upper()] < min(enemy.x for enemy in world.enemies if enemy.kind == kind)

    bot = Bot(world, 0)
    while not world.outcome and world.tick < 300 * 60:
        world.step(bot.buttons())
    assert world.outcome == "exit"


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        ("Sentry", "run_for_alarm"),
        ("Wolf", "attack"),
        ("Spearman", "brace"),
        ("Bomber", "attack"),
        ("Captain", "order"),
        ("Slime", "attack"),
        ("Spider", "attack"),
        ("Lurker", "attack"),
    ],
)
def test_a_monster_shows_what_it_does_to_a_hero_who_runs_into_its_room(kind, state):
    room = at_the_room_of(kind)
    room.run("right", seconds=8, until=lambda: room.the(kind).state == state)


def test_the_sentrys_alarm_shuts_the_gate_and_calls_out_the_guards():
    room = at_the_room_of("Sentry")
    goblins = len(room.all("Goblin"))
    room.run("right", seconds=8, until=lambda: room.the("Alarm").ringing).run(seconds=2)
    assert not room.the("Gate").is_open
    assert len(room.all("Goblin")) == goblins + room.the("Barracks").guards
