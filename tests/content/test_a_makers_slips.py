"""The slips that people make in a first game are named, and what is right draws no warning."""

import re
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from commands import command, make_game, write_files
from driving import write_map
from goblinwood.authoring.unknown_names import unknown_names
from goblinwood.content.blame import CodeError
from goblinwood.content.game import shipped
from goblinwood.testing import Scene
from goblinwood.view import sheets

DOCS = Path(__file__).parents[2] / "docs"
ROOM = ("." * 20 + "\n") * 4 + ".P" + "." * 16 + "E.\n" + "#" * 20
LEVELS = 'levels = ["maps/lair.tmx"]\n'
HEAD = "from goblinwood import *\n"
BOSS = HEAD + "class Ogre(Champion):\n    stats = Stats(sight=9, sprite='goblin_king')\n"
CHARM = HEAD + "class Pinch(Charm):\n    def soften(self, hit): {}"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def thing(id, kind, x, name="", **values):
    properties = "".join(f'<property name="{key}" value={quoteattr(text)}/>' for key, text in values.items())
    start = f'<object id="{id}" type="{kind}" name="{name}" x="{x}" y="80">'
    return f"{start}<properties>{properties}</properties><point/></object>"


@pytest.fixture
def check(tmp_path, capsys):
    def run(files, *things):
        (tmp_path / "maps").mkdir()
        path = write_map(tmp_path / "maps/lair.tmx", ROOM)
        path.write_text(path.read_text().replace("</objectgroup>", "".join(things) + "</objectgroup>"))
        write_files(tmp_path, {"game.toml": LEVELS, **files})
        status, out, err = command(capsys, "check", tmp_path, "--trust", "--strict")
        return status, out + err

    yield run
    sheets.look_in(())


def test_the_manuals_boss_and_its_entrance_pass_check_and_their_test(check, tmp_path):
    (ogre, its_test), (script,) = blocks("write-a-boss.md", "python"), blocks("write-a-boss.md", "text")
    things = thing(50, "Ogre", 240, "Ogre"), thing(51, "Cutscene", 80, "entrance", script=script)
    status, said = check({"monsters/ogre.py": ogre}, *things)
    assert status == 0, said
    game, names = make_game(tmp_path, {}), {}
    exec(its_test, names)
    names["test_an_ogre_opens_after_a_miss"](lambda text, **options: Scene(text, game=game, **options))


def test_check_reads_a_script_that_waits_for_a_fact_and_knows_a_monsters_tags(check):
    script = "wiat 1\nGob shows dance\nGob: Press {jmup}.\nBog vanishes"
    scene = thing(51, "Cutscene", 80, "later", script=script, when="lair")
    _, said = check({}, thing(50, "Goblin", 240, "Gob"), scene)
    for advice in ('"wait SECONDS"', "goblin.json has no tag dance", "Did you mean {jump}?", 'Name "Bog"'):
        assert advice in said
    assert 'Name "Gob"' not in said


def test_check_names_what_the_game_would_pass_over(check):
    files = {
        "game.toml": LEVELS + "[moods.liar]",
        "monsters/ogre.py": BOSS + "    phases = (50,)\n    def repertoire(self): return []",
        "monsters/slug.py": HEAD + "class Slug:\n    stats = Stats()",
        "props/pinch.py": CHARM.format("return hit"),
        "props/pot.py": HEAD + "class Pot(Prop):\n    def on_touch(self, hero): pass",
    }
    _, said = check(files, thing(50, "Shop", 80))
    advice = (
        "mean lair?",
        "Ogre's phases",
        "Slug(Enemy)",
        "no shop sells Pinch",
        "mean touch?",
        "nothing to sell",
    )
    assert [each for each in advice if each not in said] == []


def test_check_finds_a_name_that_would_fail_only_when_its_line_runs(check):
    pot = """from goblinwood import Prop
NOISE = 3
class Pot(Prop):
    LOUD = 9
    def touch(self, hero):
        global count
        count = len([NOISE for _ in "ab"])
        self.emit(Did.BREAK, NIOSE, LOUD, count)
"""
    _, said = check({"props/pot.py": pot})
    assert re.findall(r"pot.py: warning: line 8: (.*)", said) == [
        "Did is not defined. Add it to the line `from goblinwood import ...`.",
        "NIOSE is not defined. Did you mean NOISE?",
        "LOUD is not defined. Define it, import it, or write self.LOUD.",
    ]
    assert "3 warnings" in said


def test_check_says_where_a_class_that_is_never_read_belongs(check):
    files = {
        "monsters/boar.py.txt": HEAD + "class Boar(Enemy): pass",
        "prop/pot.py": HEAD + "class Pot(Prop): pass",
        "tests/test_it.py": HEAD + "class Dummy(Enemy): pass",
        "draw_art.py": "class Brush(object): pass",
    }
    _, said = check(files)
    assert re.findall(r"Save the file as (.*)\.", said) == ["monsters/boar.py", "props/pot.py"]


def test_a_class_with_a_shipped_name_passes_with_a_note(check):
    status, said = check({"props/mine.py": HEAD + "class Puffball(Prop): pass\nclass Pot(Prop): pass"})
    assert (status, re.findall(r"its (\w+) replaces", said)) == (0, ["Puffball"])


def test_a_monsters_file_is_not_taken_for_a_damaged_map(tmp_path, capsys):
    write_files(tmp_path, {"boar.py": HEAD})
    status, _, said = command(capsys, "check", tmp_path / "boar.py")
    assert (status, "Python, not a map" in said) == (1, True)


def test_a_mood_that_is_asked_for_may_be_named_nearly_like_a_map(check):
    status, said = check({"game.toml": LEVELS + '[moods.liar]\n[moods.lair2]\nlike = "liar"'})
    assert (status, "moods.lair2" in said, "moods.liar" in said) == (1, True, False)


def test_each_misspelt_name_in_game_toml_is_told_of_with_the_nearest(check):
    text = """
        strides = { gobiln = [20, 40], ogre = [20, 40], goblin = [20, 40] }
        sounds.silent = ["goblin_king_stomp_swing", "archr_swing", "bush_rustle", "step_mines"]
        barks = { spoted = ["Oi!"], spotted = ["Oi!"], gloat = ["Ha!"], glaot = ["Ha!"], zzz = ["Zzz."] }
        regions.forrest.sheets = { bsuh = "bush_mines", water = "water" }
        regions.bog.like = "forrest"
        regions.minse = {}
        moods.late = { bedrock = "zzz", sheets = { trch = "bush" } }
    """
    ogre = BOSS + "    def repertoire(self):\n        self.senses.bark('gloat')\n        return [self.stomp]"
    _, said = check({"game.toml": LEVELS + text, "monsters/ogre.py": ogre})
    found = re.findall(r"game\.toml: warning: (\S+) .*?(?:mean (\w+)\?|take it out\.)", said)
    assert found == [
        ("strides.gobiln", "goblin"),
        ("regions.forrest.sheets.bsuh", "bush"),
        ("moods.late.sheets.trch", "torch"),
        ("sounds.silent", "archer_swing"),
        ("barks.spoted", "spotted"),
        ("barks.glaot", "gloat"),
        ("barks.zzz", ""),
        ("regions.minse", "mines"),
        ("moods.late.bedrock", ""),
    ]


def test_the_shipped_game_toml_has_no_misspelt_name():
    assert list(unknown_names(shipped(), ())) == []


def test_a_charm_of_ones_own_needs_a_picture_and_a_shipped_one_does_not(check):
    sold = LEVELS + blocks("growth.md", "toml")[1] + "[charms.Thistle]"
    _, said = check({"game.toml": sold, "props/core.py": blocks("growth.md", "python")[0]})
    assert "Add sprites/apple_core.json" in said
    assert "game.toml: 1 warning" in said


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('level = ["a.tmx"]', "Did you mean levels?\n"),
        ('levels = ["maps/liar.tmx"]', "Did you mean maps/lair.tmx?"),
        ('levels = ["maps\\lair.tmx"]', "Write / in a path"),
        ('levels = ["a"\n"b"]', "a comma after each"),
        ("title = \u201cSalt\u201d", "straight quotes"),
        ('title = "a"\ntitle = "b"\n', "already there"),
        ("[regions.bog]\nlava = True", "small letters"),
        ('[regions.bog]\nvillage = "home.tmx"', "move village above the first [heading]"),
        ('[regions.bog]\nliek = "mines"', "Did you mean like?"),
        ('[title_screen]\ncolor = "red"', "Did you mean colour?"),
        ("[charms.Thistle]\ncost = 3", "Use title, text or price."),
        ("[story.forrest]", "Did you mean forest?\n"),
        ('ending = "Bye."', "ending should be a [table]"),
    ],
)
def test_a_slip_in_game_toml_gets_advice(check, text, advice):
    status, said = check({"game.toml": text})
    assert status == 1
    assert advice in said


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("def repertoire(self): return []", "line 4: repertoire must return at least one"),
        ("def repertoire(self): return [self.stomp()]", "line 4: repertoire must return only states"),
        ("def repertoire(self): return [self.hit]\nasync def hit(self): pass", "marked @state"),
        ("def repertoire(self): return [self.stmop]", "Did you mean stomp?"),
        ("def repertoire(self): pass\nasync def idle(self): return self.opening(1)", "`return await self."),
        ("from goblinwood import Crawlr", "Did you mean Crawler?"),
    ],
)
def test_a_slip_in_a_champion_names_its_line(tmp_path, body, advice):
    game = make_game(tmp_path, {"monsters/ogre.py": BOSS + "    " + body.replace("\n", "\n    ")})
    with pytest.raises(CodeError, match=r"ogre\.py, line \d") as caught:
        Scene(".......\n.......\n.Z...P.\n#######", kinds={"Z": "Ogre"}, game=game).run(seconds=6)
    assert advice in str(caught.value)


def test_a_test_can_wear_a_charm_and_one_that_returns_no_hit_is_named(tmp_path):
    def wound(folder, body, **options):
        game = make_game(tmp_path / folder, {"props/pinch.py": CHARM.format(body)})
        world = Scene(".....\n.G.P.\n#####", game=game, **options)
        return 50 - world.run(seconds=5, until=lambda: world.hero.hp < 50).hero.hp

    assert wound("a", "return hit._replace(damage=1)", charms=["Pinch"]) == 1
    with pytest.raises(CodeError, match=r"pinch\.py, line 3: soften must return a Hit"):
        wound("b", "pass", charms="Pinch")
    with pytest.raises(ValueError, match="Did you mean Pinch"):
        wound("c", "pass", charms=["Pnich"])


def test_load_finds_a_map_from_the_tests_own_game_folder_and_takes_facts_and_moves(tmp_path):
    write_map(write_files(tmp_path, {"game.toml": ""}) / "lair.tmx", ROOM)
    code = "from goblinwood.testing import load\nworld = load('lair.tmx', facts=['Baker'], moves=['toll'])"
    exec(compile(code, tmp_path / "tests/test_mine.py", "exec"), names := {})
    assert (names["world"].facts, bool(names["world"].hero.bell)) == ({"Baker"}, True)


def test_a_command_for_one_map_says_so_when_it_is_given_a_game(tmp_path, capsys):
    status, _, err = command(capsys, "simulate", write_files(tmp_path, {"game.toml": ""}))
    assert (status, "that is a whole game" in err) == (1, True)
