"""What the hero's earned moves add to his picture: the rope, and the gleam of a held cut."""

import pygame

from goblinwood.actors.hero.cuts import CHARGES_IN
from goblinwood.actors.hero.motor import ROPE_FLIES
from goblinwood.actors.hero.player import Player
from goblinwood.actors.hero.rope import ABOVE_FEET
from goblinwood.engine.units import ticks
from goblinwood.view.colours import CREAM, GOLD, INK, WHITE
from goblinwood.view.sheets import TICK_MS, Frame, best

HEMP = (0xB3, 0x90, 0x70)
HAND = 26  # Pixels above his feet.
RING_RADIUS = 4
SHOWS_AFTER = 0.4  # The share of the charge. An ordinary press shows nothing.
PULSE = 5  # Ticks.


def draw_rope(surface: pygame.Surface, hero: Player, x: int, y: int) -> None:
    """`x` and `y` are his feet on the surface."""
    motor = hero.motor
    if not (ring := (hero.x, hero.y) if hero.body.hanging else motor.ring):
        return
    hand = pygame.Vector2(x, y - HAND)
    end = pygame.Vector2(x + ring[0] - hero.x, y + ring[1] - hero.y - ABOVE_FEET + RING_RADIUS)
    tip = hand.lerp(end, min(1, (motor.rope_age + 1) / ROPE_FLIES) if motor.ring else 1)
    pygame.draw.line(surface, INK, hand, tip, 3)
    pygame.draw.line(surface, HEMP, hand, tip)
    surface.fill(CREAM, (tip.x - 1, tip.y - 1, 3, 2))


def draw_charge(surface: pygame.Surface, hero: Player, frame: Frame, x: int, y: int, flashes: bool) -> None:
    share = hero.charge / ticks(CHARGES_IN)
    if hero.is_charged:
        is_white = flashes and hero.charge // PULSE % 2
        frame.rim(WHITE if is_white else GOLD).draw(surface, x, y, hero.facing)
    elif share > SHOWS_AFTER and (clip := best(("moves",), ("gather",))):
        clip.at(hero.charge * TICK_MS).draw(surface, x, y - hero.body.height // 2, hero.facing)
