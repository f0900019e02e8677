"""Long files are decoded in slices, so that the mixer is never held for long."""

import tempfile

import pygame
import pytest
from pygame.mixer import Sound

from goblinwood.audio import decode as decoding
from goblinwood.audio import vorbis
from goblinwood.audio.decode import RATE, UnwantedError, decode, open_mixer
from goblinwood.files import SOUNDS

LOOP = SOUNDS / "ambience" / "marsh.ogg"
SHORT = SOUNDS / "effects" / "ui_result-1.ogg"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    pygame.mixer.quit()
    open_mixer()
    yield folder
    pygame.mixer.quit()


def test_short_slices_give_the_very_samples_of_the_whole_file(scratch, monkeypatch):
    made = []
    monkeypatch.setattr(
        decoding, "Sound", lambda path: made.append((path.suffix, Sound(path))) or made[-1][1]
    )
    assert decode(LOOP).get_raw() == Sound(LOOP).get_raw()
    assert max(sound.get_length() for suffix, sound in made if suffix == ".ogg") < 2.5
    assert not any(scratch.iterdir())


def test_a_file_of_another_rate_is_brought_to_the_mixers(tmp_path):
    (slow,) = vorbis.slices(SHORT.read_bytes(), 60 * RATE, RATE // 2)
    (tmp_path / "slow.ogg").write_bytes(slow)
    assert decode(tmp_path / "slow.ogg").get_length() == pytest.approx(
        2 * Sound(SHORT).get_length(), abs=0.001
    )


def test_a_track_that_is_no_longer_wanted_is_given_up(scratch):
    with pytest.raises(UnwantedError):
        decode(LOOP, iter([True, True, False]).__next__)
    assert not any(scratch.iterdir())


def test_with_nowhere_to_write_a_file_is_decoded_whole(scratch):
    scratch.rmdir()
    assert decode(SHORT).get_raw() == Sound(SHORT).get_raw()


@pytest.mark.parametrize("size", [0, 20, 58, 1000])
def test_a_file_that_is_cut_short_is_refused(tmp_path, size):
    (tmp_path / "cut.ogg").write_bytes(LOOP.read_bytes()[:size])
    with pytest.raises(OSError, match="cannot be decoded"):
        decode(tmp_path / "cut.ogg")


def test_a_file_that_is_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(decoding, "MOST_SECONDS", 2)
    with pytest.raises(OSError, match="cannot be decoded"):
        decode(LOOP)
