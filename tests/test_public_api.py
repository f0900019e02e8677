"""The manual's list of the API is true, and the shipped monsters and props use nothing else."""

import ast
import inspect
import json
import re
import sys
from collections import defaultdict
from enum import Enum
from functools import cache
from operator import attrgetter
from pathlib import Path
from textwrap import dedent

import pytest

import goblinwood
from goblinwood import Arrow
from goblinwood.actors.stats import STAT_NAMES
from goblinwood.level.model import Placement
from goblinwood.world import Start
from scenes import Scene

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")
FILES = sorted(path for each in ("monsters", "props") for path in ROOT.glob(f"src/goblinwood/{each}/*.py"))
BASES = {"Enemy": ["Enemy"], "Boss": ["Boss", "Enemy"], "Prop": ["Prop"]}
BASES |= {name: ["Missile"] for name in ("Missile", "Arrow", "Bomb")}
BASES |= {"Champion": ["Champion", "Boss", "Enemy"], "Eruption": ["Eruption", "Missile"]}
BASES |= {"Charm": ["Charm", "Prop"]}
BASES |= {"Crawler": ["Crawler", "Enemy"]}
PARTS = ("world", "hero", "ground", "tally", "deck", "body", "senses", "cooldown", "stats", "placement")


def rows():
    """Each name in a table whose heading is like `world.`: its owner, the name, and the arguments shown."""
    for owner, table in re.findall(r"^\| `(\w+)\.` \|.*\n\|[-|]+\n((?:\|.*\n)+)", PAGE, re.MULTILINE):
        firsts = " ".join(line.split(" | ")[0] for line in table.splitlines())
        for name, arguments in re.findall(r"`(?:await |with )?([\w.]+)(?:\((.*?)\))?`", firsts):
            yield owner, name, re.findall(r"\w+", arguments)


def listed():
    names = defaultdict(set, stats=set(STAT_NAMES))
    for owner, name, _ in rows():
        for each in name.split("."):
            names[owner].add(each)
            owner = each
    return names


LISTED = listed()


@cache
def samples():
    """One of each thing that the page has a table for."""
    world = Scene("........\n........\n.G.PXK.D\n########", extra=[Placement(9, "Lift", 32, 16)])
    goblin, lift = world.the("Goblin"), world.the("Lift")
    worn = Scene("P\n#", start=Start(charms=("Thistle",))).tap("jump")
    return {
        **{"goblinwood": goblinwood, "self": lift, "Enemy": goblin, "Boss": world.the("GoblinKing")},
        **{"Prop": lift, "Door": world.the("Door"), "Missile": Arrow.shoot(goblin, 0, 0), "deck": lift.deck},
        **{"world": world, "hero": world.hero, "ground": world.ground, "tally": world.tally},
        **{"Champion": world.the("GoblinKing"), "Eruption": goblinwood.Eruption.rise(goblin, 0, 0)},
        **{"Charm": worn.charms[0], "Event": worn.log[0][1]},
        "Crawler": world.the("Spider"),
        **{"body": goblin.body, "senses": goblin.senses},
    }


def test_the_page_lists_just_what_the_package_exports():
    assert sorted(LISTED["goblinwood"]) == sorted(goblinwood.__all__)


def test_every_name_on_the_page_exists_and_takes_the_arguments_shown():
    assert {owner for owner, *_ in rows()} == samples().keys()
    for owner, name, shown in rows():
        member = attrgetter(name)(samples()[owner])
        if shown:
            assert list(inspect.signature(member).parameters)[: len(shown)] == shown, name


def test_the_page_still_lists_all_that_the_first_release_promised():
    promised = json.loads((ROOT / "tests/release/1.0.0/api.json").read_text(encoding="utf-8"))["members"]
    uses = "\n".join(f"        self.{name}" for name in promised)
    assert private_uses(f"class Old(Enemy):\n    def use(self):\n{uses}") == []


def classes_in(tree):
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


SHIPPED = {name: node for path in FILES for name, node in classes_in(ast.parse(path.read_bytes())).items()}


def defined_by(kind):
    """The methods and fields that a class's own text defines."""
    names = {node.name for node in kind.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
    fields = [node for node in kind.body if isinstance(node, ast.Assign | ast.AnnAssign)]
    for node in (each for field in fields for each in ast.walk(field)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    stored = (
        node for node in ast.walk(kind) if isinstance(node, ast.Attribute) and type(node.ctx) is ast.Store
    )
    return names | {node.attr for node in stored if ast.unparse(node.value) == "self"}


def names_of(name, classes):
    """What a class may use of itself, and what it inherits that is private."""
    if name in BASES:
        public = LISTED["self"].union(*(LISTED[table] for table in BASES[name]))
        plain = getattr(goblinwood, BASES[name][0])
        sample = samples()[BASES[name][0]]
        inherited = {*dir(plain), *vars(sample)} - defined_by(SHIPPED.get(sample.kind, ast.parse("")))
        return public, inherited - public
    if name not in classes:
        return set(), set()
    parents = [names_of(ast.unparse(base), classes) for base in classes[name].bases]
    public, private = (set().union(*(each[side] for each in parents)) for side in (0, 1))
    return public | (defined_by(classes[name]) - private), private


def aliases_in(scope):
    """`ground = self.world.ground` makes `ground` stand for that."""
    for node in (each for each in ast.walk(scope) if isinstance(each, ast.Assign)):
        target, value = node.targets[0], node.value
        several = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
        for name, meaning in zip(target.elts, value.elts, strict=False) if several else [(target, value)]:
            if isinstance(name, ast.Name) and isinstance(meaning, ast.Attribute):
                yield name.id, meaning.attr


def private_uses(source):
    """The imports and attributes in a file that are neither on the page nor its own."""
    tree = ast.parse(dedent(source))
    classes = SHIPPED | classes_in(tree)
    # Where the text does not show what a thing is, a name passes if any public thing has it.
    records = [each for each in map(vars(goblinwood).get, goblinwood.__all__) if isinstance(each, type)]
    anything = set().union(
        *LISTED.values(),
        *(names_of(name, classes)[0] for name in classes),
        *(dir(each) for each in (str, list, dict, set, *(r for r in records if issubclass(r, tuple)))),
        *(each.__members__ for each in records if issubclass(each, Enum)),
    )
    found = [name for node in ast.walk(tree) for name in private_imports(node)]
    libraries = {
        alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names
    }
    for scope in tree.body:
        own, private = names_of(scope.name, classes) if isinstance(scope, ast.ClassDef) else (anything, set())
        if private:
            found += sorted(f"self.{name}" for name in defined_by(scope) & private)
        aliases = dict(aliases_in(scope))
        for node in (each for each in ast.walk(scope) if isinstance(each, ast.Attribute)):
            owner = ast.unparse(node.value)
            part = aliases.get(owner) or owner.rpartition(".")[2]
            allowed = own if owner in ("self", "super()") else LISTED[part] if part in PARTS else anything
            if node.attr not in allowed and owner not in libraries:
                found.append(ast.unparse(node))
    return sorted(set(found))


def private_imports(node):
    if isinstance(node, ast.Import):
        return [
            each.name for each in node.names if each.name.partition(".")[0] not in sys.stdlib_module_names
        ]
    if not isinstance(node, ast.ImportFrom) or node.level:
        return []
    if node.module == "goblinwood":
        return [each.name for each in node.names if each.name not in goblinwood.__all__]
    each_other = node.module.startswith(("goblinwood.monsters.", "goblinwood.props."))
    return [] if each_other or node.module.partition(".")[0] in sys.stdlib_module_names else [node.module]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_shipped_file_uses_only_the_public_api(path):
    assert private_uses(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("page", ["write-a-monster.md", "write-a-prop.md"])
def test_so_do_the_manuals_examples(page):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )
    assert {tuple(private_uses(code)) for code in examples if "class " in code} == {()}


@pytest.mark.parametrize(
    ("line", "caught"),
    [
        ("self.world.grid", "self.world.grid"),
        ("self.route", "self.route"),
        ("self.route = []", "self.route"),
        ("self.phase", "self.phase"),
        ("super().think()", "super().think"),
        ("self.body.vy = 3", "self.body.vy"),
        ("self.body.hp", "self.body.hp"),
        ("self.senses.memory", "self.senses.memory"),
        ("him, up = self.world.hero, 1; him.alert", "him.alert"),
        ("self.friends(3)[0].route", "self.friends(3)[0].route"),
        ("import pygame", "pygame"),
        ("from goblinwood.engine.body import Body", "goblinwood.engine.body"),
        ("from goblinwood import world", "world"),
    ],
)
def test_a_private_use_is_caught(line, caught):
    assert private_uses(f"class Spy(Enemy):\n    def settle(self):\n        {line}") == [caught]


def test_no_regions_name_is_in_the_code():
    """Some are ordinary words too, so comments and sentences may have them."""
    regions = set(Scene("P\n#").game.manifest.regions)
    texts = [
        (path.name, node.value)
        for path in ROOT.glob("src/**/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value
    ]
    assert len(regions) >= 3
    assert [each for each in texts if regions & set(re.split(r"[\W_]", each[1].lower()))] == []
