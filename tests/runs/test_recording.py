import pytest

from goblinwood.actors.hero.buttons import JUMP, RIGHT
from goblinwood.files import UserError
from goblinwood.runs import recording
from goblinwood.runs.recording import Recording
from goblinwood.world import Start

RUNS = [(30, RIGHT), (12, RIGHT | JUMP), (60, 0)]
BANNER = b"# goblinwood recording 1\n"


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "input.txt").write_bytes(data)
        return recording.read(tmp_path / "input.txt")

    return read


@pytest.mark.parametrize(
    "data",
    [
        b"30 right\n12 right jump\n60",
        b"\xef\xbb\xbf30 right\r\n12 right jump\r\n60\r\n",
        b"30 right\r12 right jump\r60\r",
        b"\n\n  30\tRIGHT  \n\n12  Jump\tRight\n \t\n60\n\n",
        b"# caf\xe9\n30 right# off we go\n12 right jump # left\n60\n",
        "30\u00a0right\n12 right\u3000jump\n060\n".encode(),
    ],
)
def test_an_input_file_means_the_same_however_it_was_typed_or_saved(read, data):
    assert read(data) == Recording(RUNS)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"12 rihgt", "did you mean right?"),
        (b"12 right,jump", "Put spaces between"),
        (b"right 12", "starts with a whole number of ticks"),
        (b"-3 right", "starts with a whole number of ticks"),
        (b"1.5 right", "starts with a whole number of ticks"),
        (b"9" * 5000, "starts with a whole number of ticks"),
        (b"99999999999 right", "up to 1,000,000,000"),
        (b"# seed: soon", "a seed is a whole number"),
        (b"# start: {", "not valid JSON"),
        (b"# start: " + b"[" * 100_000, "not valid JSON"),
        (b'# start: {"hp": "lots"}', "start.hp should be a number"),
        (b'# start: {"hp": NaN}', "start.hp should be a number"),
        (b'# start: {"hearts": 5000}', "hearts must be from"),
        (b'# start: {"wings": true}', "not a known field"),
        (BANNER, "a second recording"),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_bad_line_is_reported_with_its_number_and_cause(read, line, cause):
    with pytest.raises(UserError, match=r"input\.txt, line 3: ") as error:
        read(BANNER + b"30 right\n" + line)
    assert cause in str(error.value)
    assert len(str(error.value).partition("line 3")[2]) < 200


@pytest.mark.parametrize("text", ["30 right\n", "# goblinwood recording 1\n30 right\n", "\n30 right"])
def test_a_file_saved_as_utf_16_is_told_to_be_saved_as_utf_8(read, text):
    with pytest.raises(UserError, match="Save the file as UTF-8"):
        read(text.encode("utf-16"))


def test_a_recording_from_a_newer_game_is_refused(read):
    with pytest.raises(UserError, match="format 2"):
        read(b"# goblinwood recording 2\n30 right\n")


def test_a_file_past_the_size_limit_is_refused(read):
    with pytest.raises(UserError, match="16 MB at most"):
        read(b" " * (recording.MOST_BYTES + 1))


def test_comments_in_a_typed_file_are_only_comments(read):
    assert read(b"# seed: try a few\n# start: by the tree\n30 right\n") == Recording([(30, RIGHT)])


def test_a_recording_is_read_back_as_it_was_written(tmp_path):
    start = Start(checkpoint=4, hp=25, hearts=2, no_damage=True, taken=(3, 9), ticks=70, seen=True)
    written = Recording(RUNS, -7, start, 102, "0badf00d", "abc", {60: "aa", 102: "bb"})
    recording.write(written, tmp_path / "run.txt")
    assert recording.read(tmp_path / "run.txt") == written
