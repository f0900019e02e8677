"""Each editor's export options. In exported/, a frame's red channel is its number in the editor."""

import json
import random
import shutil
from pathlib import Path

import pygame
import pytest

from goblinwood.files import UserError
from goblinwood.level import limits
from goblinwood.view import sheets

EXPORTED = Path(__file__).parent / "exported"


def read(name):
    return sheets.read(EXPORTED / f"{name}.json")


def edited(folder, name, edit):
    data = json.loads((EXPORTED / f"{name}.json").read_text())
    edit(data)
    shutil.copy(EXPORTED / f"{name}.png", folder)
    (folder / "imp.json").write_text(json.dumps(data))
    return sheets.read(folder / "imp.json")


def renamed(names, tags=()):
    def edit(data):
        for frame, name in zip(data["frames"], names, strict=True):
            frame["filename"] = name
        data["meta"]["frameTags"] = [{"name": name, "from": a, "to": b} for name, a, b in tags]

    return edit


def number(frame):
    return frame.image.get_at(frame.image.get_rect().center).r


def numbers(sheet):
    return {tag: [number(frame) for frame in clip.frames] for tag, clip in sheet.clips.items()}


def look(frame):
    return frame.left, frame.top, frame.image.size, pygame.image.tobytes(frame.image, "RGBA")


def test_a_tag_matches_whatever_its_case_and_separators(tmp_path):
    assert [number(frame) for frame in read("tag-case").tagged("walk").frames] == [2, 3]
    for name in ("Attack Windup", "attack-windup", "AttackWindup "):
        sheet = edited(tmp_path, "plain", renamed([""] * 4, [("idle", 0, 1), (name, 2, 3)]))
        assert sheet.tagged("attack_windup") is sheet.tagged(name) is not None


def test_a_font_keeps_its_capitals_apart():
    assert sheets.sheet("font").tagged("a") is not sheets.sheet("font").tagged("A")


def test_where_no_tag_has_repeat_the_name_says_what_plays_once(tmp_path):
    assert not any(clip.loops for clip in read("libresprite").clips.values())
    tags = [("Idle", 0, 0), ("Hurt", 1, 1), ("open (once)", 2, 2), ("charge_strike (loop)", 3, 3)]
    sheet = edited(tmp_path, "plain", renamed([""] * 4, tags))
    assert [name for name, clip in sheet.clips.items() if clip.loops] == ["Idle", "charge_strike"]


def test_where_any_tag_has_repeat_the_others_loop(tmp_path):
    sheet = edited(tmp_path, "libresprite", lambda data: data["meta"]["frameTags"][1].update(repeat="1"))
    assert [clip.loops for clip in sheet.clips.values()] == [True, False]


def test_inner_padding_moves_nothing():
    assert list(map(look, read("inner-padding").first.frames)) == list(map(look, read("plain").first.frames))


def test_the_anchor_follows_its_keys():
    first, second = read("slice-keys").first.frames
    assert (second.left - first.left, second.top - first.top) == (4, 4)


def test_split_tags_gives_each_tag_its_own_frames_and_anchors(tmp_path):
    assert numbers(read("split-tags-overlap")) == {
        "attack": [0, 1, 2],
        "attack_windup": [0, 1],
        "walk": [3, 4],
    }
    keys = [{"frame": at, "bounds": {"x": at, "y": 0, "w": 16, "h": 16}} for at in (0, 4)]
    slices = [{"name": "Anchor", "keys": keys}]
    sheet = edited(tmp_path, "split-tags-overlap", lambda data: data["meta"].update(slices=slices))
    assert [frame.left - sheet.first.frames[0].left for frame in sheet.clips["walk"].frames] == [0, -4]


@pytest.mark.parametrize(
    ("names", "tags", "expected"),
    [
        ([f"g #walk {n}.ase" for n in range(4)], [("idle", 0, 4), ("walk", 5, 8)], {"walk": [0, 1, 2, 3]}),
        (["a-0", "a-1", "b-0", "b-1"], [("a", 1, 2), ("b", 5, 6)], {"a": [0, 1], "b": [2, 3]}),
        (["a 0", "a 1", "b 0", "b 1"], [("all", 0, 3), ("a", 0, 1), ("b", 2, 3)], {"all": [0, 1, 2, 3]}),
        ([f"g (1) #2 {n}.ase" for n in range(4)], [("walk", 2, 3)], {"walk": [2, 3]}),
        ([f"g{n}.png" for n in range(1, 5)], [("walk", 2, 3)], {"walk": [2, 3]}),
        (["g 0.ase", "g 1.ase", "g 2.ase", "g 9.ase"], [("walk", 1, 2)], {"walk": [1, 2]}),
        (["walk_10.png", "imp_walk_2.png", "a/idle/1.png", "idle-0"], [], {"idle": [3, 2], "walk": [1, 0]}),
    ],
)
def test_frames_are_found_however_they_are_named(tmp_path, names, tags, expected):
    assert numbers(edited(tmp_path, "plain", renamed(names, tags))).items() >= expected.items()


@pytest.mark.parametrize(
    ("name", "option"), [("ignore-empty", "Ignore Empty"), ("split-layers", "Split Layers")]
)
def test_an_export_that_cannot_be_undone_names_its_option(name, option):
    with pytest.raises(UserError, match=f"{option} off"):
        read(name)


@pytest.mark.parametrize(
    ("names", "tags", "advice"),
    [
        ([f"g {n}.aseprite" for n in range(1, 5)], [("walk", 1, 2)], "lacks number 0.*Ignore Empty"),
        (["g #a 0", "g #a 2", "g #b 0", "g #b 1"], [("a", 0, 2), ("b", 3, 4)], "Split Tags and Ignore Empty"),
        (["a 0.ase", "a 1.ase", "b 0.ase", "b 1.ase"], [("idle", 0, 1), ("walk", 0, 1)], "several sprites"),
    ],
)
def test_tags_that_are_out_of_step_are_refused(tmp_path, names, tags, advice):
    with pytest.raises(UserError, match=advice):
        edited(tmp_path, "plain", renamed(names, tags))


def test_texturepacker_frames_take_the_usual_time():
    assert read("texturepacker").clips["idle"].ends == [100, 200]


@pytest.mark.parametrize(("pivot", "corner"), [((0.5, 0.5), (-1, -2)), ((0.25, 0.5), (0, 0))])
def test_texturepacker_may_turn_a_frame_and_move_its_pivot(tmp_path, pivot, corner):
    upright = pygame.Surface((3, 2), pygame.SRCALPHA)
    upright.fill("blue")
    upright.set_at((0, 0), "red")
    pygame.image.save(pygame.transform.rotate(upright, -90), tmp_path / "imp.png")
    entry = {"frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": True, "sourceSize": {"w": 4, "h": 4}}
    entry |= {
        "spriteSourceSize": {"x": 1, "y": 2, "w": 3, "h": 2},
        "pivot": dict(zip("xy", pivot, strict=True)),
    }
    (tmp_path / "imp.json").write_text(json.dumps({"frames": {"imp.png": entry}}))
    assert look(sheets.read(tmp_path / "imp.json").first.at(0)) == look(sheets.Frame(upright, *corner))


def test_ten_point_nought_is_ten(tmp_path):
    floats = edited(
        tmp_path, "slice-keys", lambda data: data.update(json.loads(json.dumps(data), parse_int=float))
    )
    assert list(map(look, floats.first.frames)) == list(map(look, read("slice-keys").first.frames))


def test_any_wrong_value_gives_a_message_and_never_a_traceback(tmp_path):
    rng, refused = random.Random(1), 0

    def spoil(node):
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85:
            spoil(node[key])
        else:
            node[key] = rng.choice([None, -1, 0, 10**9, 10**400, 1.5, "", "x\0", [], [1], {}, True])

    for _ in range(300):
        try:
            edited(tmp_path, rng.choice(["slice-keys", "split-tags-overlap"]), spoil).first.at(0)
        except UserError:
            refused += 1
    assert 50 < refused < 300


def test_too_many_frames_are_refused(tmp_path):
    with pytest.raises(UserError, match="frames has 10,001 entries"):
        edited(tmp_path, "plain", lambda data: data.update(frames=[{}] * (limits.SHEET_FRAMES + 1)))
    with pytest.raises(UserError, match="frameTags is past the limit"):
        edited(
            tmp_path, "plain", lambda data: data["meta"].update(frameTags=data["meta"]["frameTags"] * 2600)
        )


@pytest.mark.parametrize(
    "header",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30",
        b"GIF89a\x30\x75\x30\x75",
        b"\xff\xd8\xff\xe0\0\4ab\xff\xc0\0\x11\x08\x75\x30\x75\x30",
    ],
)
def test_a_huge_picture_is_refused_from_its_header(tmp_path, header):
    (tmp_path / "huge").write_bytes(header)
    with pytest.raises(UserError, match=r"meta.image names huge, which is 30000x30000"):
        edited(tmp_path, "plain", lambda data: data["meta"].update(image="huge"))
