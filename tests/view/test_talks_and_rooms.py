"""What a talk, a ladder's top and a small room look like."""

import pygame
import pytest

from goblinwood.actors.talk import Talk
from goblinwood.view.camera import SIZE
from goblinwood.view.colours import INK
from goblinwood.view.hud.talk_box import draw_talk
from scenes import floor

HERO_HEIGHT = 30  # Pixels, with his hood.


@pytest.mark.parametrize("text", ["Hello.", "\n".join(["WWWW " * 11 + "W."] * 3)], ids=["short", "tall"])
def test_the_box_never_covers_the_hero(show, text):
    talk = Talk(show(floor(".Pn.")).the("Npc"), text, "Hob", "", lambda: None)
    for feet in range(44, SIZE[1], 3):
        surface = pygame.Surface(SIZE, pygame.SRCALPHA)
        draw_talk(surface, talk, feet, {})
        box = surface.get_bounding_rect()
        assert box and (box.bottom <= feet - HERO_HEIGHT or box.top >= feet), feet


def test_he_crouches_over_the_top_of_a_ladder(show):
    world, tags = show("....\n....\n....\n.=##\n.=##\n.=##\n.P##\n####"), []
    for _ in range(80):
        tags.append(world.run("up", ticks=1).tag_of("Player"))
    assert tags.index("hero:climb") < tags.index("hero:crouch") and tags[-1] == "hero:idle"


def test_a_small_room_with_a_roof_is_in_the_middle_with_no_sky_over_it(show):
    world = show("######\n#....#\n#.P..#\n######").run(ticks=30)
    assert world.stage.camera.view.center == (48, 32)
    assert {tuple(world.picture().get_at((240, y)))[:3] for y in (60, 260)} == {INK}
