"""People in cages, and the objects and layers that depend on facts."""

import pytest

from commands import command, write_files
from goblinwood import TILE, Did
from goblinwood.content.game import shipped
from goblinwood.engine.cells import SOLID
from goblinwood.testing import Run
from goblinwood.world import Start
from scenes import floor
from tiled_maps import GROUND, PLANT, PLAYER, layer, objects, properties, thing, write_map

CAGE = {"kinds": {"q": "Captive"}}


def test_a_captive_calls_until_a_cut_frees_them_and_then_thanks_him_and_runs_home(scene):
    world = scene(floor("......P......q.."), **CAGE).run(seconds=5)
    assert len(world.times(Did.CALL)) == 2
    world.run("right", seconds=2, until=lambda: world.the("Captive").x - world.hero.x < 2 * TILE)
    assert not world.facts
    world.tap("attack").run(seconds=2, until=lambda: world.talk)
    assert world.facts == {"Captive"} and world.talk.name == "Captive"
    world.tap("dash").run(seconds=5)
    (gone,) = world.events_of(Did.VANISH)
    assert gone.x < 2 * TILE and len(world.times(Did.CALL)) == 2


def test_a_freed_captives_cage_is_empty_after_a_death_before_any_checkpoint(scene):
    world = scene(floor(".Pq...."), **CAGE).tap("attack", then=20)
    again = scene(floor(".Pq...."), start=world.resume, **CAGE).tap("attack", then=60)
    assert again.the("Captive").is_open and len(again.props) == 1 and not again.times(Did.FREE)


def _with(element, **values):
    head, rest = element.split(">", 1)
    return f"{head}>{properties(**values)}{rest}"


def _village(folder):
    return write_map(
        folder,
        layer([0] * 4, [GROUND, 0, 0, 0]),
        _with(layer([0] * 4, [0, GROUND, 0, 0], name="Bridge"), when="Smith"),
        _with(
            f"<group>{objects(thing('Pig', 24, 16, properties(unless='Pip'), id=1))}</group>", when="Smith"
        ),
        objects(
            PLAYER,
            thing("Key", 40, 16, properties(when="Smith, Pip"), id=2),
            thing("", 40, 16, properties(unless="Smith"), id=3, gid=PLANT),
        ),
        size=(4, 2),
    )


@pytest.mark.parametrize(
    ("facts", "there"), [((), []), (("Smith",), ["Pig"]), (("Pip",), []), (("Pip", "Smith"), ["Key"])]
)
def test_objects_ground_and_pictures_come_and_go_with_the_facts(tmp_path, facts, there):
    level = shipped().load(_village(tmp_path))
    world = Run(level, 0, Start(facts=facts), shipped())
    assert not level.warnings
    assert [each.kind for each in (*world.props, *world.enemies)] == there
    assert bool(world.grid.at_pixel(24, 24) & SOLID) == ("Smith" in facts)
    scenery = level.given(facts).scenery
    assert len(scenery.back) == 2 + ("Smith" in facts)
    assert len(scenery.back[-1].stamps) == ("Smith" not in facts)


def test_check_warns_of_a_fact_that_nothing_makes_true(tmp_path, capsys):
    folder = write_files(tmp_path, {"game.toml": 'levels = ["map.tmx"]'})
    things = [
        thing("Captive", 24, 16, name="Baker"),
        thing("Coin", 24, 16, properties(when="Baker, map", unless="Bakr"), id=2),
    ]
    write_map(folder, layer([0] * 4, [GROUND] * 4), objects(PLAYER, *things), size=(4, 2))
    _, out, err = command(capsys, "check", folder)
    (line,) = (each for each in (out + err).splitlines() if "a fact" in each)
    assert "object 2" in line and '"Bakr" a fact. Did you mean Baker?' in line
