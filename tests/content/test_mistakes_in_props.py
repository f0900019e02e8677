"""A mistake in a user's prop or boss is named by its file and line."""

import pytest

from commands import command, make_game, make_map, write_files
from goblinwood.testing import Scene

ROOM = "..........\n.Z...P.G.E\n##########"
HEAD = "from goblinwood import *\nclass Thing({}):\n    "
OFFER = "def update(self): self.world.offer(Stimulus('x', 0, 0, {}))"


def run(capsys, folder, base, body, name="simulate"):
    package = "props" if base == "Prop" else "monsters"
    file, head = f"{package}/thing.py", HEAD.format(base)
    game = make_game(folder, {file: head + "def repertoire(self): pass"})
    path = make_map(game, ROOM, kinds={"Z": "Thing"})
    write_files(folder, {file: head + body.replace("\n", "\n    ")})
    flags = ["--seconds", 6, "--shot", f"2:{folder}/shot.png"] if name == "simulate" else []
    return command(capsys, name, path, "--trust", *flags)


@pytest.mark.parametrize(
    ("base", "body", "message"),
    [
        ("Prop", "appearance = Style.LEDGE", "line 3: appearance cannot be"),
        ("Prop", "role = Use.TOUCH", "line 3: role cannot be"),
        ("Prop", "size = '16'", "line 3: size cannot be '16'"),
        ("Prop", "def words(self): return 'Hello.'", "line 3: write `@property`"),
        ("Prop", "async def update(self): pass", "line 3: update must be written `def`"),
        ("Prop", "door = Link('Door')", "line 3: TypeError: a Link takes a class"),
        ("Prop", "count = Setting(30, high=9)", "line 3: ValueError: a Setting's default, 30"),
        ("Prop", "count = Setting(3, low='1')", "line 3: TypeError: a Setting has `low`"),
        ("Prop", "@classmethod\ndef sheets(cls): return 1 / 0", "line 4: ZeroDivisionError"),
        ("Prop", "@property\ndef light(self): return self.nothing", "line 4: AttributeError"),
        ("Prop", "@property\ndef light(self):\n    while True: pass", "line 5: this loop never ends"),
        ("Prop", OFFER.format("self, 9"), "line 3: TypeError: a Stimulus's source"),
        ("Prop", OFFER.format("1, 9, 'sight'"), "line 3: TypeError: a Stimulus's sense"),
        ("Boss", "phases = (0.5,)", "line 2: a boss needs a method `repertoire`"),
        ("Boss", "phases = (0.5)\ndef repertoire(self): return []", "line 3: write `phases = (0.5,)`"),
        (
            "Boss",
            "stats = Stats(sight=9)\ndef repertoire(self): return []",
            "line 4: repertoire must return at least one attack",
        ),
    ],
)
def test_it_is_named(capsys, tmp_path, monkeypatch, base, body, message):
    monkeypatch.setattr("goblinwood.runs.watchdog.LONGEST_TICK", 0.3)
    status, _, err = run(capsys, tmp_path, base, body)
    assert status == 1
    assert f"thing.py, {message}" in err


@pytest.mark.parametrize(("given", "count"), [("['One.', 'Two.']", 2), ("'One.'", 1), ("None", 0)])
def test_check_prints_each_of_a_props_warnings(capsys, tmp_path, given, count):
    status, out, _ = run(capsys, tmp_path, "Prop", f"def warnings(self, linked): return {given}", "check")
    assert (status, out.count("One.") + out.count("Two.")) == (0, count)


@pytest.mark.parametrize("options", [{"gaurd": True}, {"Goblin": {"gaurd": True}}, {"Gobiln": {}}])
def test_a_scene_refuses_a_misspelt_property(options):
    with pytest.raises(ValueError, match=r"gaurd|Gobiln"):
        Scene("P.G\n###", **options)
