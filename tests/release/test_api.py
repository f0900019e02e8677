"""The public API of 1.0.0 is all still there. It may grow, but only in ways that break no monster's file."""

import importlib
import inspect
import json
import re
from operator import attrgetter
from pathlib import Path

import pygame
import pytest

import goblinwood
from goblinwood import Arc, Arrow, Did, Enemy, Hit, Missile, Progress, Stats, state
from goblinwood.cli import main

API = json.loads((Path(__file__).parent / "1.0.0" / "api.json").read_text(encoding="utf-8"))
PEN = "..........\n.G......P.\n##########"


@state
async def a_state(self):
    """Shows how `state` marks a method."""


def parameters(function):
    """Each as its name and kind, and then its default if it has one."""
    return [
        [each.name, each.kind.name, *([] if each.default is each.empty else [repr(each.default)])]
        for each in inspect.signature(function).parameters.values()
    ]


def describe_member(monster, name):
    path, _, last = name.rpartition(".")
    owner = attrgetter(path)(monster) if path else monster
    member = getattr(owner, last)
    if not callable(member):
        is_property = isinstance(inspect.getattr_static(owner, last, None), property)
        return {"kind": "property" if is_property else "attribute"}
    kind = "plain method"
    if inspect.iscoroutinefunction(member):
        kind = "state" if vars(a_state).items() <= vars(member).items() else "async verb"
    return {"kind": kind, "parameters": parameters(member)}


def usage(capsys, *command):
    with pytest.raises(SystemExit) as stop:
        main([*command, "--help"])
    assert stop.value.code == 0
    return " ".join(capsys.readouterr().out.split("\n\n")[0].split())


def describe_command(usage):
    """Its flags, each with the name of the value that it takes; and its other arguments."""
    flag = r"(--[\w-]+)(?: ([A-Z:]+))?"
    return {
        "flags": dict(re.findall(flag, usage)),
        "arguments": re.findall("[A-Z]+", re.sub(flag, "", usage)),
    }


def assert_only_gained_options(function, old):
    new = parameters(function)
    assert new[: len(old)] == old
    needed = [name for name, kind, *default in new[len(old) :] if not (default or kind.startswith("VAR_"))]
    assert needed == []


def test_every_export_is_there():
    assert [name for name in API["exports"] if name not in goblinwood.__all__] == []
    assert [name for name in API["exports"] if not hasattr(goblinwood, name)] == []
    assert API["TILE"] == goblinwood.TILE
    for name, base in API["bases"].items():
        assert issubclass(getattr(goblinwood, name), getattr(goblinwood, base))


@pytest.mark.parametrize("name", API["functions"])
def test_a_function_takes_what_it_took(name):
    assert_only_gained_options(attrgetter(name)(goblinwood), API["functions"][name])


@pytest.mark.parametrize("name", API["members"])
def test_a_member_is_of_the_same_kind_and_takes_what_it_took(scene, name):
    goblin, old = scene(PEN).the("Goblin"), API["members"][name]
    # A monster's file cannot tell when an attribute has become a property.
    kinds = ("attribute", "property") if old["kind"] == "attribute" else (old["kind"],)
    assert describe_member(goblin, name)["kind"] in kinds
    if "parameters" in old:
        assert_only_gained_options(attrgetter(name)(goblin), old["parameters"])


def test_what_could_be_set_still_can(scene):
    goblin = scene(PEN).the("Goblin")
    goblin.home, goblin.eyes_open = (40, 32), False
    assert (goblin.home, goblin.eyes_open) == ((40, 32), False)


@pytest.mark.parametrize("kind", [Arc, Hit])
def test_a_blow_keeps_its_fields(kind):
    old = API["fields"][kind.__name__]
    assert_only_gained_options(kind, old)
    blow = kind(*range(len(old)))
    assert [getattr(blow, name) for name, *_ in old] == list(range(len(old)))


@pytest.mark.parametrize("name", API["stats"])
def test_a_stat_keeps_its_default_and_its_range(name):
    old = API["stats"][name]
    assert getattr(Stats(), name) == old["default"]
    for value in old.get("range", ["pig"]):
        assert getattr(Stats(**{name: value}), name) == value


@pytest.mark.parametrize("kind", [Did, Progress])
def test_an_enum_keeps_its_members_and_values(kind):
    old = API["enums"][kind.__name__]
    assert {name: kind[name].value for name in old} == old


@pytest.mark.parametrize("kind", [Enemy, Missile, Arrow])
def test_class_attributes_keep_their_defaults(kind):
    old = API["class_attributes"][kind.__name__]
    assert json.loads(json.dumps({name: getattr(kind, name) for name in old})) == old
    assert Enemy.stats == Stats()


@pytest.mark.parametrize("name", API["monsters"])
def test_a_shipped_monster_is_in_the_same_module(name):
    assert issubclass(getattr(importlib.import_module(API["monsters"][name]), name), Enemy)


@pytest.mark.parametrize("name", API["commands"])
def test_a_command_keeps_its_flags(capsys, name):
    new, old = describe_command(usage(capsys, name)), API["commands"][name]
    assert new["arguments"][: len(old["arguments"])] == old["arguments"]
    assert {flag: new["flags"].get(flag) for flag in old["flags"]} == old["flags"]


def test_an_enemy_has_no_new_name_that_could_clash_with_a_users_own(scene):
    class Plain(Enemy):
        stats = Stats(hp=1000, view_angle=360, sight=10)

    world = scene(PEN)
    goblin = world.the("Goblin")
    goblin.world.spawn(Plain, goblin.x + 5 * goblinwood.TILE, goblin.y)
    world.run(ticks=1)
    (plain,) = goblin.friends(10)
    names = set(dir(plain))
    world.run("left", ticks=2)
    for _ in range(10):  # A field may first be set in a fight.
        world.tap("attack", then=30)
        names.update(dir(plain))

    assert plain.hp < plain.max_hp
    known = {*API["enemy_names"], *dir(pygame.sprite.Sprite())}  # A later pygame may add names too.
    assert sorted(name for name in names - known if not name.startswith("_")) == []
