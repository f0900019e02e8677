"""Under the hearts: the handbell, which fills as it becomes ready, and the charms that he wears."""

import pygame

from goblinwood.view.sheets import Clip, best, borrow, silhouette
from goblinwood.world import World

PITCH = 17  # Pixels.
SPENT = (0x38, 0x35, 0x5F)


def charm_picture(names: tuple[str, ...]) -> Clip | None:
    """A sheet with a charm's name, or else that tag of the sheet `charms`."""
    return best(names) or borrow(("charms",), names)


def draw_gear(surface: pygame.Surface, world: World, left: int, top: int) -> None:
    bell = world.hero.bell
    shown: list[tuple[tuple[str, ...], float]] = [(("handbell",), bell.readiness(world.time))] if bell else []
    shown += [(charm.sprites, float(not charm.is_spent)) for charm in world.charms]
    for place, (names, share) in enumerate(shown):
        if clip := charm_picture(names):
            image, corner = clip.frames[0].image, (left + place * PITCH, top)
            surface.blit(image, corner)
            if share < 1:
                empty = round(image.height * (1 - share))
                surface.blit(silhouette(image, SPENT), corner, (0, 0, image.width, empty))
