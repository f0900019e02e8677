"""The pixel fonts, and prompts with key caps."""

import string
import unicodedata

import pygame
import pytest

from goblinwood.view.text import font, widgets
from goblinwood.view.text.font import BODY, SMALL


def pixels(image):
    return image.size, pygame.image.tobytes(image, "RGBA")


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(font, "system_glyph", lambda letter, height: None)
    yield
    font._lay_out.cache_clear()
    font._render.cache_clear()


@pytest.mark.parametrize("face", [BODY, SMALL])
def test_every_letter_has_a_look_of_its_own(face, no_system_fonts):
    letters = string.ascii_letters + string.digits + string.punctuation + "°…←→↑↓éèêëñçüÉ" + font.UNKNOWN
    assert len({pixels(face.render(letter)) for letter in letters}) == len(letters)


def test_an_accent_is_the_same_however_it_was_typed():
    assert pixels(BODY.render(unicodedata.normalize("NFD", "Forêt"))) == pixels(BODY.render("Forêt"))


@pytest.mark.parametrize("text", ["고블린 숲", "森", "😀", "a\0\ud800\u200d\U0010ffff", "x" * 50_000])
def test_any_text_can_be_drawn(text):
    assert BODY.render(text).get_bounding_rect().width > 0


def test_korean_is_not_drawn_as_boxes_when_the_computer_has_a_font_for_it():
    if not any(
        "gothic" in name and ("nanum" in name or "malgun" in name) for name in pygame.font.get_fonts()
    ):
        pytest.skip("this computer has no Korean font that the test knows")
    assert len({pixels(BODY.render(letter)) for letter in "고블린" + font.UNKNOWN}) == 4


def test_a_letter_that_no_font_has_is_a_box(no_system_fonts):
    assert pixels(BODY.render("숲")) == pixels(BODY.render(font.UNKNOWN))


def test_wrapping_fits_the_width_and_loses_no_letter():
    text = "Goblins see only what is in front of them.\nmaps/campaign/a-very-long-name-with-no-spaces.tmx"
    lines = BODY.wrap(text, 90)
    assert max(map(BODY.width, lines)) <= 90
    assert lines[0] == "Goblins see only"
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_a_button_in_braces_is_drawn_as_its_key_however_it_is_typed():
    for text in ("{jump}", "{ Jump }"):
        assert pixels(widgets.prompt(text, {"jump": "Space"}, 200)) == pixels(widgets.key_cap("Space"))


def test_other_braces_are_only_text():
    assert pixels(widgets.prompt("{gold}", {"jump": "Z"}, 200)) == pixels(BODY.render("{gold}"))
