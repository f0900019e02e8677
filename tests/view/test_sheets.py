"""Sheets as Aseprite really exports them, and as people really break them."""

import json

import pygame
import pytest

from goblinwood.files import UserError
from goblinwood.level import limits
from goblinwood.view import sheets

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "SPRITES", tmp_path)
    sheets.forget()
    yield tmp_path
    sheets.forget()


def export(folder, name="imp", *, trimmed=False, colours=COLOURS, tags=({"name": "walk"},), **meta):
    """Three 8x8 frames, each with a 2x3 block whose corner is at (5, 4)."""
    picture = pygame.Surface((24, 8), pygame.SRCALPHA)
    frames = []
    for index, colour in enumerate(colours):
        picture.fill(colour, (index * 8 + 5, 4, 2, 3))
        part = {"x": 5, "y": 4, "w": 2, "h": 3} if trimmed else {"x": 0, "y": 0, "w": 8, "h": 8}
        frame = {"frame": part | {"x": part["x"] + index * 8}, "duration": 100 * (index + 1)}
        frames.append(frame | {"spriteSourceSize": part, "sourceSize": {"w": 8, "h": 8}})
    pygame.image.save(picture, folder / f"{name}.png")
    meta = {"image": f"{name}.png", "frameTags": [{"from": 0, "to": 2} | tag for tag in tags]} | meta
    path = folder / f"{name}.json"
    path.write_text(json.dumps({"frames": frames, "meta": meta}))
    return path


def painted(frame, facing=1):
    surface = pygame.Surface((20, 20), pygame.SRCALPHA)
    frame.draw(surface, 10, 10, facing)
    return surface.get_bounding_rect().move(-10, -10)


def colour_of(frame):
    return COLOURS.index(tuple(frame.image.get_at((0, 0)))[:3])


@pytest.mark.parametrize("trimmed", [False, True])
@pytest.mark.parametrize("as_hash", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_every_way_of_exporting_gives_the_same_frames(folder, trimmed, as_hash, encoding):
    path = export(folder, trimmed=trimmed, image="C:\\Users\\art\\imp.png")
    data = json.loads(path.read_text())
    if as_hash:
        data["frames"] = {f"imp {9 + index}.ase": frame for index, frame in enumerate(data["frames"])}
    path.write_text(json.dumps(data), encoding=encoding)
    frames = sheets.sheet("imp").clips["walk"].frames
    assert [colour_of(frame) for frame in frames] == [0, 1, 2]
    assert painted(frames[0]) == (1, -4, 2, 3)


def test_a_frame_mirrors_about_the_pivot_of_the_anchor_slice(folder):
    key = {"bounds": {"x": 1, "y": 2, "w": 6, "h": 6}, "pivot": {"x": 1, "y": 5}}
    export(folder, slices=[{"name": "anchor", "keys": [key]}])
    frame = sheets.sheet("imp").first.at(0)
    assert painted(frame) == (3, -3, 2, 3)
    assert painted(frame, -1) == (-5, -3, 2, 3)


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ({}, [0, 1, 1, 2, 2, 2, 0, 1, 1]),
        ({"repeat": "1"}, [0, 1, 1, 2, 2, 2, 2, 2, 2]),
        ({"direction": "reverse"}, [2, 2, 2, 1, 1, 0, 2, 2, 2]),
        ({"direction": "pingpong"}, [0, 1, 1, 2, 2, 2, 1, 1, 0]),
    ],
)
def test_a_tag_plays_in_its_direction_with_each_frames_duration(folder, tag, shown):
    export(folder, tags=[{"name": "walk"} | tag])
    assert [colour_of(sheets.sheet("imp").first.at(ms)) for ms in range(0, 900, 100)] == shown


def test_a_sheet_without_tags_is_one_idle_clip(folder):
    export(folder, tags=[])
    assert list(sheets.sheet("imp").clips) == ["idle"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:40], "line 1"),
        (lambda text: "[]", "the file should be an object"),
        (lambda text: '{"textures": []}', "frames is missing.*JSON Hash"),
        (lambda text: "[" * 100_000, "nested too deeply"),
        (lambda text: text + " " * limits.ART_JSON_BYTES, "larger than 4 MB"),
        (lambda text: text.replace("200", '"slow"'), r'frames\[1\].duration should be a number, not "slow"'),
        (lambda text: text.replace("200", "NaN"), r"frames\[1\].duration should be from 0"),
        (lambda text: text.replace('"x": 16', '"x": 15.5'), r"frames\[2\].frame.x should be a whole number"),
        (lambda text: text.replace('"x": 16,', ""), r"frames\[2\].frame.x is missing"),
        (lambda text: text.replace('"to": 2', '"to": 3'), r"meta.frameTags\[0\].to is 3.*Ignore Empty"),
        (lambda text: text.replace('"to": 2', '"to": 2, "direction": 1'), r"\[0\].direction should be"),
        (lambda text: text.replace('"x": 16', '"x": 17'), r"frames\[2\].frame lies outside the 24x8"),
        (lambda text: text.replace("imp.png", "gone.png"), "meta.image names gone.png"),
        (lambda text: text.replace("imp.png", "imp.json"), "meta.image names imp.json, which is damaged"),
    ],
)
def test_a_bad_sheet_names_its_file_and_the_cause(folder, spoil, cause):
    path = export(folder)
    path.write_text(spoil(path.read_text()))
    with pytest.raises(UserError, match=rf"imp\.json.*{cause}"):
        sheets.sheet("imp")


def test_a_reload_shows_the_new_picture_and_a_half_written_one_keeps_the_last_good(folder):
    export(folder)
    assert colour_of(sheets.sheet("imp").first.at(0)) == 0
    export(folder, colours=COLOURS[::-1])
    picture = folder / "imp.png"
    sheets.reload(picture)
    picture.write_bytes(picture.read_bytes()[:30])
    with pytest.raises(UserError):
        sheets.reload(picture)
    assert colour_of(sheets.sheet("imp").first.at(0)) == 2


def test_a_monster_gets_its_own_art_when_the_sheet_is_first_saved(folder):
    export(folder, "parent")
    assert sheets.borrow(["imp", "parent"], ["walk"]) is sheets.sheet("parent").first
    path = export(folder)
    assert path in sheets.files()
    sheets.reload(path)
    assert sheets.borrow(["imp", "parent"], ["walk"]) is sheets.sheet("imp").first
