"""The manual's props, cut out of its page. Each is one new file."""

import json
import re
from pathlib import Path

import pygame
import pytest

from commands import IN_PACKAGE, MAIN, command, make_game, make_map, python
from goblinwood import TILE, Did, Rank, Sense, Stimulus
from goblinwood.view import sheets
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage

PAGE = (Path(__file__).parents[2] / "docs/write-a-prop.md").read_text(encoding="utf-8")
PLATE, FOOTPRINT = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
KINDS = {"_": "Plate", "!": "Footprint"}
# The plate is behind the hero, so that nobody steps on it by chance.
HALL = """
    ################
    ................
    ................
    ._....P..D.c..E.
    ################
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    yield make_game(
        tmp_path_factory.mktemp("game"), {"props/plate.py": PLATE, "props/footprint.py": FOOTPRINT}
    )
    sheets.look_in(())


def test_the_plate_opens_its_door_which_stays_open_after_a_checkpoint(scene, game):
    world = scene(HALL, kinds=KINDS, game=game).run("right", seconds=1)
    assert not world.the("Door").is_open
    world.run("left", seconds=2).run("right", seconds=3, until=lambda: world.the("Checkpoint").lit)
    assert len(world.times(Did.PULL)) == 1
    assert scene(HALL, kinds=KINDS, game=game, start=world.resume).the("Door").is_open


def test_the_view_draws_it_where_it_lies(scene, game):
    pictures = [pygame.Surface(SIZE), pygame.Surface(SIZE)]
    for picture, text in zip(pictures, (HALL.replace("_", "."), HALL), strict=True):
        stage = Stage(world := scene(text, kinds=KINDS, game=game), Options())
        stage.update(world.step())
        stage.draw(picture)
    changed = pygame.mask.from_threshold(pictures[0], 0, (1, 1, 1, 255), pictures[1])
    changed.invert()
    first, *rest = changed.get_bounding_rects()
    area = first.unionall(rest).move(stage.camera.view.topleft)
    assert area.midbottom == pytest.approx((world.the("Plate").x, world.the("Plate").y), abs=2)


def assert_understood(status, out, err):
    assert status == 0, err
    report = json.loads(out)
    assert (report["warnings"], report["playtest"]["finished"]) == ([], 1)


def test_check_understands_it_and_the_bot_uses_it(game, capsys):
    path = make_map(game, HALL, kinds=KINDS)
    assert_understood(*command(capsys, "check", path, "--json", "--playtest", 1, "--trust"))


def test_the_same_file_works_in_the_package(tmp_path):
    path = make_map(make_game(tmp_path, {"props/plate.py": PLATE}), HALL, kinds=KINDS)
    (tmp_path / "game.toml").unlink()
    assert_understood(*python(tmp_path, "-c", IN_PACKAGE + MAIN, "check", path, "--json", "--playtest", 1))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (HALL.replace("_", "."), r"\(Exit\).*reach"),
        (HALL.replace("_", ".").replace("D.c", "D_c"), r"\(Exit\).*reach"),
        (HALL.replace("D", "."), r"\(Plate\).*no Door for it to open"),
    ],
    ids=["no plate", "behind its door", "no door"],
)
def test_check_warns_when_it_cannot_do_its_job(game, capsys, text, warning):
    status, out, err = command(capsys, "check", make_map(game, text, kinds=KINDS), "--strict", "--trust")
    assert status == 1
    assert re.search(warning, out + err)


@pytest.fixture
def watch(scene, game):
    """A goblin on guard, far from the hero."""

    def watch(row):
        wall = "".join(letter if letter == "#" else "." for letter in row)
        rows = [f"{wall}#..", f"{wall}#..", f"{row}#.P", "#" * (len(row) + 3)]
        return scene("\n".join(rows), kinds=KINDS, game=game, guard=True)

    return watch


def searches(world):
    return [each.note for each in world.events_of(Did.STATE, "Goblin") if each.note.startswith("search")]


def test_an_enemy_goes_to_look_at_a_new_sight_and_only_once(watch):
    world = watch(".....G...!......").run(seconds=15)
    assert searches(world) == ["search: saw a footprint"]
    assert max(moment.x for moment in world.track("Goblin")) == pytest.approx(world.the("Footprint").x, abs=8)
    assert (world.the("Goblin").state, world.the("Goblin").facing) == ("idle", 1)


@pytest.mark.parametrize(
    "row", [".....G.#.!......", "..!..G..........", ".....G.......!.."], ids=["wall", "behind", "far"]
)
def test_a_sight_that_is_out_of_view_is_not_noticed(watch, row):
    assert watch(row).run(seconds=2).states_of("Goblin") == ["idle"]


def leads_followed(world, seconds):
    senses, kinds = world.the("Goblin").senses, []
    for _ in range(seconds * 60):
        world.step()
        kinds += [senses.lead.kind] if senses.lead else []
    return list(dict.fromkeys(kinds))


def test_a_higher_rank_beats_a_newer_noise(watch):
    world = watch(".....G...!......").run(ticks=2)
    world.offer(Stimulus("a thud", 2 * TILE, 3 * TILE, 0, 9 * TILE))
    assert leads_followed(world, 10) == ["a footprint", "a thud"]


def test_a_lower_rank_waits_its_turn(watch):
    world = watch(".....G..........")
    world.offer(Stimulus("a thud", 2 * TILE, 3 * TILE, 0, 9 * TILE))
    world.offer(Stimulus("a crumb", 9 * TILE, 3 * TILE, 99, 9 * TILE, Sense.SIGHT, Rank.ODDITY))
    assert leads_followed(world, 12) == ["a thud", "a crumb"]
    places = [moment.x for moment in world.track("Goblin")]
    assert (min(places), max(places)) == pytest.approx((2 * TILE, 9 * TILE), abs=10)
    assert places.index(min(places)) < places.index(max(places))
