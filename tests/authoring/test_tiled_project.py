"""The Tiled project is in step with the code, and real Tiled keeps the meaning of what we ship."""

import json
import os
import shutil
import subprocess

import pytest

from goblinwood.authoring.tiled import classes, project
from goblinwood.content.game import Game, shipped
from goblinwood.files import MAPS, SPRITES
from goblinwood.level.load import load
from goblinwood.world import World
from tiled_maps import objects, write_map

SHIPPED = sorted(MAPS.rglob("*.tmx"))
needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    """Those of the classes as they are now, so that a new monster fails no test for want of its own."""
    folder = tmp_path_factory.mktemp("game").resolve()
    shutil.copytree(MAPS / "templates", folder / "maps/templates")
    project.refresh(Game(folder, shipped().manifest, shipped().catalog), folder / "maps/a.tiled-project")
    return folder / "maps/templates"


@pytest.fixture
def one_of_each(tmp_path, templates):
    things = [
        f'<object id="{at}" template="{templates / name}.tx" x="{at * 96}" y="160"/>'
        for at, name in enumerate(shipped().kinds, 1)
    ]
    return write_map(tmp_path, objects(*things), size=(600, 30), tilesets="", orientation="orthogonal")


def meaning(path):
    level = shipped().load(path, need_player=False)
    return level.digest, level.title, level.region, level.next, len(level.warnings)


def saved_again(path, folder, form, *options):
    copy = folder / f"again.{form}"
    private = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    command = ["tiled", *options, "--export-map", form, path, copy]
    subprocess.run(command, env=os.environ | private, check=True, capture_output=True, timeout=60)
    return copy


def test_the_committed_project_has_every_property_of_the_classes_that_it_has():
    """Neither a tuned stat nor a new class can fail this: only a shipped class that gains a property."""
    types = json.loads(project.find(shipped()).read_bytes())["propertyTypes"]
    written = {each["name"]: {member["name"] for member in each.get("members", ())} for each in types}
    now = {each.name: set(each.fields) for each in classes.classes_of(shipped()) if each.name in written}
    assert "Goblin" in now
    assert now == {name: written[name] for name in now}, "Run: python -m tools.tiled_project"


def test_each_template_places_its_class_with_a_picture_and_at_its_own_size(one_of_each):
    kinds = shipped().kinds
    level = load(one_of_each, kinds)
    assert [(each.kind, each.pictured) for each in level.placements] == [
        (name, bool(kind.sprites) or name in ("Trigger", "Cutscene", "LastScene"))
        for name, kind in kinds.items()
    ]
    for prop in World(level).props:
        left, top, right, bottom = prop.zone if prop.kind == "Tide" else prop.box  # A Tide starts dry.
        if prop.kind != "Web":  # That reaches up to the ceiling.
            assert (right - left, bottom - top) == kinds[prop.kind].size


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_a_shipped_map_says_type_which_every_version_of_tiled_reads(path):
    assert ' class="' not in path.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def copy_of_maps(tmp_path_factory):
    """A map names its side rooms by their paths, so it has to be saved where it lies."""
    folder = tmp_path_factory.mktemp("copy")
    (folder / "sprites").symlink_to(SPRITES)
    return shutil.copytree(MAPS, folder / "maps")


@needs_tiled
@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_a_shipped_map_means_the_same_after_tiled_saves_it(path, copy_of_maps):
    copy = copy_of_maps / path.relative_to(MAPS)
    saved_again(copy, copy.parent, "tmx").replace(copy)
    assert meaning(copy) == meaning(path)


@needs_tiled
@pytest.mark.parametrize("options", [("tmx",), ("json",), ("tmx", "--detach-templates", "--embed-tilesets")])
def test_the_templates_mean_the_same_after_tiled_saves_them(one_of_each, tmp_path, options):
    assert meaning(saved_again(one_of_each, tmp_path, *options)) == meaning(one_of_each)
