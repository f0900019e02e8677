"""Side rooms: maps that passages lead to."""

import pygame
import pytest

from goblinwood import TILE, Did
from goblinwood.authoring.render import ROOM_GAP, render
from goblinwood.bot import Bot
from goblinwood.check.playtest import Playtest, as_json, ending
from goblinwood.check.report import check
from goblinwood.content.game import shipped
from goblinwood.level import limits
from goblinwood.level.load import MapError
from goblinwood.runs.checksum import checksum
from goblinwood.testing import Run
from goblinwood.world import Start
from tiled_maps import objects, properties, thing, write_map


def room(folder, name, *things, size=(20, 8), floor=None, **settings):
    """`things` are a class, a column and perhaps properties. They stand on the floor; ids count from 1."""
    ground = (size[1] - 1) * TILE
    parts = [thing("Solid", 0, ground, id=99, width=(floor or size[0]) * TILE, height=TILE)]
    for id, (kind, column, *given) in enumerate(things, 1):
        values = dict(*given)
        called = {"name": values.pop("name")} if "name" in values else {}
        parts.append(thing(kind, column * TILE + 8, ground, properties(**values), id=id, **called))
    path = write_map(folder, properties(**settings), objects(*parts), size=size, tilesets="")
    return path.rename(folder / name)


def start(path, resume=None):
    return Run(shipped().load(path), 0, resume or Start(), shipped())


def refusal(path):
    with pytest.raises(MapError) as caught:
        shipped().load(path)
    return caught.value


@pytest.fixture
def house(tmp_path):
    """The door of the main map is opened from the cellar."""
    cellar = ("Passage", 2), ("Coin", 4), ("Checkpoint", 6), ("Trigger", 9, {"named": "Front Door"})
    room(tmp_path, "cellar.tmx", *cellar, ("Player", 15), size=(20, 30), region="mines")
    main = (
        ("Player", 3),
        ("Passage", 3, {"map": "cellar.tmx"}),
        ("Door", 9, {"name": "front_door"}),
        ("Exit", 15),
    )
    path = room(tmp_path, "main.tmx", *main)
    roof = thing("Solid", 0, 0, id=98, width=20 * TILE, height=4 * TILE)
    path.write_text(path.read_text().replace("</objectgroup>", f"{roof}</objectgroup>"))
    return path


def test_what_was_done_in_a_room_stays_done(house):
    world = start(house).tap("up")
    assert (world.room.level.path.name, world.room.level.region) == ("cellar.tmx", "mines")
    world.run("right", ticks=20).run("left", ticks=20).run(ticks=20).tap("up")
    assert world.room.level.path == house and world.tally.coins == 1
    assert world.tap("up").run("right", ticks=30).tally.coins == world.tally.coins_total == 1


def test_the_bot_finishes_a_level_by_way_of_its_side_room_and_its_buttons_replay(house):
    world, again = start(house), start(house)
    bot = Bot(world)
    while not (world.outcome or bot.stuck):
        world.step(buttons := bot.buttons())
        again.step(buttons)
    assert world.outcome == "exit" and len(world.times(Did.PASS)) == 4
    assert checksum(world) == checksum(again)


def test_a_checkpoint_in_a_side_room_outlives_the_adding_of_another_room(house, tmp_path):
    resume = start(house).tap("up").run("right", ticks=40).resume
    room(tmp_path, "attic.tmx", ("Passage", 2))
    attic = thing("Passage", 24, 7 * TILE, properties(map="attic.tmx"), id=50)
    house.write_text(house.read_text().replace("<object ", f"{attic}<object ", 1))
    world = start(house, resume)
    assert len(world.level.rooms) == 3
    assert world.room.level.path.name == "cellar.tmx" and world.tally.coins == 1


def test_a_pit_is_a_pit_in_a_room_of_any_height_and_a_room_has_the_region_before_it(tmp_path):
    room(tmp_path, "low.tmx", ("Passage", 2), size=(12, 5), floor=6)
    main = room(tmp_path, "main.tmx", ("Player", 3), ("Passage", 3, {"map": "low.tmx"}), region="keep")
    world = start(main).tap("up")
    world.run("right", seconds=1.2, until=lambda: world.times(Did.RESCUE))
    assert (world.room.level.path.name, world.room.level.region) == ("low.tmx", "keep")


def test_a_lever_works_the_door_of_its_own_room_and_a_link_keeps_its_object(tmp_path):
    room(
        tmp_path,
        "b.tmx",
        ("Passage", 5),
        ("Lever", 0),
        ("Door", 150),
        ("Lever", 3, {"door": 3}),
        size=(160, 8),
    )
    main = room(tmp_path, "a.tmx", ("Player", 3), ("Passage", 3, {"map": "b.tmx"}), ("Door", 19))
    world = start(main)
    assert [lever.door for lever in world.all("Lever")] == [world.all("Door")[1]] * 2


def test_named_passages_lead_to_each_other_round_a_ring_of_maps(tmp_path):
    (tmp_path / "rooms").mkdir()
    room(
        tmp_path,
        "rooms/b.tmx",
        ("Passage", 2, {"name": "In"}),
        ("Passage", 6, {"map": "..\\a.tmx", "to": "back"}),
    )
    passages = ("Passage", 3, {"map": "rooms/b.tmx", "to": "in"}), ("Passage", 12, {"name": "Back"})
    world = start(room(tmp_path, "a.tmx", ("Player", 3), *passages))
    assert len(world.level.rooms) == 2
    assert world.tap("up").run("right", ticks=30).run(ticks=9).tap("up").hero.x == 12.5 * TILE


def test_a_goblin_follows_him_into_another_map(tmp_path):
    room(tmp_path, "b.tmx", ("Passage", 5))
    world = start(room(tmp_path, "a.tmx", ("Player", 7), ("Passage", 7, {"map": "b.tmx"}), ("Goblin", 3)))
    world.run(ticks=5).tap("up").run(seconds=6, until=lambda: world.times(Did.WIND_UP))
    assert world.level.room_at(world.the("Goblin").x) is world.room is world.level.rooms[1]


def test_the_hash_follows_a_side_room_and_where_a_passage_leads(house, tmp_path):
    before, cellar = shipped().load(house).digest, tmp_path / "cellar.tmx"
    cellar.write_text(cellar.read_text().replace("Coin", "Food"))
    assert shipped().load(house).digest != before and cellar in shipped().load(house).sources


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"map": "nowhere.tmx"}, 'its map, "nowhere.tmx", is missing'),
        ({"map": "b.tmx"}, "b.tmx has 3 passages. Name one"),
        ({"map": "b.tmx", "to": "celar"}, 'no passage in b.tmx is called "celar". Did you mean cellar?'),
        ({"map": "b.tmx", "to": "twin"}, '2 passages in b.tmx are called "twin"'),
        ({"to": "out"}, 'no passage in a.tmx is called "out"'),
    ],
)
def test_a_passage_that_cannot_be_followed_is_named(tmp_path, given, told):
    room(tmp_path, "b.tmx", *(("Passage", 2, {"name": name}) for name in ("cellar", "twin", "twin")))
    text = str(refusal(room(tmp_path, "a.tmx", ("Player", 1), ("Passage", 3, given))))
    assert f"a.tmx: error: object 2 (Passage), cell (3, 6): {told}" in text


def test_a_mistake_in_a_side_room_names_that_file_and_saving_it_can_mend_it(house, tmp_path):
    cellar = tmp_path / "cellar.tmx"
    cellar.write_text(cellar.read_text().replace("Front Door", "Frond Door"))
    (warning,) = map(str, shipped().load(house).warnings)
    assert warning.startswith(f"{cellar}: warning: object 4 (Trigger), cell (9, 28): named has")
    assert warning.endswith("Did you mean front_door?")
    cellar.write_text("<map")
    error = refusal(house)
    assert str(error).startswith(str(cellar)) and {house, cellar} <= set(error.sources)


def test_too_many_rooms_are_refused(tmp_path):
    for number in range(limits.SIDE_ROOMS + 2):
        onward = ("Passage", 5, {"map": f"{number + 1}.tmx", "to": "in"})
        room(tmp_path, f"{number}.tmx", ("Player", 1), ("Passage", 2, {"name": "in"}), onward)
    assert f"over {limits.SIDE_ROOMS} side rooms" in str(refusal(tmp_path / "0.tmx"))


def test_a_playtest_names_the_side_room_and_its_own_cell(tmp_path):
    room(tmp_path, "den.tmx", ("Passage", 2), ("Brute", 4, {"damage": 999, "hp": 9999}), ("Exit", 19, {}))
    path = room(tmp_path, "main.tmx", ("Player", 3), ("Passage", 3, {"map": "den.tmx"}), size=(20, 30))
    run = Playtest(shipped().load(path), shipped(), "mash").run(0)
    assert (run.room, run.cell[1]) == ("den.tmx", 6) and run.cell[0] < 20
    assert f"at cell {run.cell} of den.tmx" in ending(run)
    assert as_json([run])["failures"][0]["room"] == "den.tmx"


def test_render_draws_the_rooms_in_a_row_and_counts_what_it_leaves_out_of_each(house, tmp_path):
    notes = render(house, tmp_path / "house.png", shipped())
    assert pygame.image.load(tmp_path / "house.png").size == (40 * TILE + ROOM_GAP, 30 * TILE)
    assert "3 shape objects" in notes[0]


def test_check_gives_the_size_of_the_map_itself(house):
    columns, rows = shipped().load(house).rooms[0].level.size
    assert f"({columns}x{rows} cells, 1 side room, " in check(house, shipped()).text()
