"""`new`."""

import pytest

from goblinwood.authoring.new import STARTER, new
from goblinwood.check.report import check
from goblinwood.content.game import shipped
from goblinwood.files import UserError


@pytest.mark.parametrize(("name", "title"), [("deep/er/old-road.tmx", "Old Road"), ("숲 & 성", "숲 & 성")])
def test_a_new_map_anywhere_is_the_starter_under_its_own_title(tmp_path, monkeypatch, name, title):
    monkeypatch.chdir(tmp_path)
    path = new(tmp_path.joinpath(name).relative_to(tmp_path))
    report = check(path, shipped())
    assert (path.suffix, report.errors, report.warnings) == (".tmx", (), ())
    assert (report.level.title, report.level.digest) == (title, shipped().load(STARTER).digest)


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "mine.tmx").write_text("a week's work")
    for name in ("mine.tmx", "mine"):
        with pytest.raises(UserError, match="exists"):
            new(tmp_path / name)
    assert (tmp_path / "mine.tmx").read_text() == "a week's work"


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "folder"), ("a.tmj", ".tmx"), ("file/a.tmx", "cannot write"), ("a" * 300, "cannot write")],
)
def test_a_path_that_cannot_be_a_new_map_gets_a_message(tmp_path, name, words):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match=words):
        new(tmp_path / name)
