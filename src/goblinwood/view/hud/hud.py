"""Hearts, daggers, coins, keys and the boss's bar."""

import math
import re
from collections.abc import Callable

import pygame

from goblinwood.actors.champion import Champion
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.states import DAGGERS
from goblinwood.actors.progress import HEART
from goblinwood.view.colours import CREAM, INK, WHITE
from goblinwood.view.hud.gear import draw_gear
from goblinwood.view.hud.meters import Meter
from goblinwood.view.hud.stealth import StealthIcons
from goblinwood.view.sheets import sheet, silhouette
from goblinwood.view.text.font import BODY
from goblinwood.view.text.widgets import icon, nine_slice, part
from goblinwood.world import World

# In pixels.
INSET = 8
HEART_PITCH, DAGGER_PITCH, ROW_PITCH = 12, 9, 13
HEALTH_AREA, PURSE_AREA = pygame.Rect(0, 0, 132, 48), pygame.Rect(0, 0, 64, 50)
NARROWEST_PLATE = 62
BOSS_BAR = (232, 11)
BOSS_BAR_ENDS = 7
BOSS_BAR_ROOM = 32  # With less ground than this under the boss, the bar goes at the top, clear of the fight.

PLATE = (*INK, 185)
HEARTS_IN_A_ROW = 10
LOW = 2  # Halves of a heart, at which the last one throbs.
MOST_HEARTS = 20  # More are shown as a number.

# In ticks.
HEART_BREAKS = 26
REFILLS_EVERY = 4  # Half a heart.
PULSE = 44  # Of the last heart.
COIN_GLEAMS = 8


class Hud:
    def __init__(self, world: World) -> None:
        self._world = world
        self._age = 0
        self._halves = self._halves_before = self._true_halves()
        self._hurt_at = self._paid_at = -HEART_BREAKS
        self._coins = world.tally.coins
        self._stealth = StealthIcons(world)
        self._boss: Enemy | None = None
        self._boss_meter = Meter(0)
        self._boss_filled = 0.0
        self._boss_on_top = False
        self._dagger_row = 0
        self._corners: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._corners_show: object = None

    def update(self, boss: Enemy | None) -> None:
        """Gains count up, so that they are seen; a loss shows at once."""
        self._age += 1
        self._stealth.update()
        halves, owed = self._true_halves(), self._world.tally.coins - self._coins
        if halves < self._halves:
            self._halves_before, self._halves, self._hurt_at = self._halves, halves, self._age
        elif halves > self._halves and self._age % REFILLS_EVERY == 0:
            self._halves += math.ceil((halves - self._halves) / MOST_HEARTS)
        if owed and self._age % 2:
            self._coins, self._paid_at = self._coins + math.ceil(owed / 10), self._age
        if boss and not self._boss:
            self._boss_on_top = self._world.grid.height - boss.y < BOSS_BAR_ROOM
        self._boss = boss
        self._boss_filled = min(1, self._boss_filled + 0.02) if boss else 0
        self._boss_meter.update(min(self._boss_filled, boss.hp / boss.max_hp) if boss else 0)

    def draw(self, surface: pygame.Surface) -> None:
        """The corners seldom change, so their picture is kept until they do."""
        hero, tally, age = self._world.hero, self._world.tally, self._age
        stirs = age - self._hurt_at <= HEART_BREAKS or self._halves <= LOW
        held = self._halves, hero.max_hp, hero.daggers, self._coins, tally.keys, len(tally.heart_pieces)
        shows = held, stirs and age, age - self._paid_at < COIN_GLEAMS, sheet("icons"), sheet(BODY.name)
        if shows != self._corners_show:
            self._corners_show = shows
            self._corners = [
                (_painted(self._draw_health, HEALTH_AREA), HEALTH_AREA),
                (_painted(self._draw_purse, PURSE_AREA), PURSE_AREA.move_to(right=surface.width)),
            ]
        surface.fblits(self._corners)
        self._stealth.draw(
            surface, INSET + (DAGGERS + 1) * DAGGER_PITCH + 3, self._dagger_row + ROW_PITCH // 2 - 1
        )
        draw_gear(surface, self._world, INSET - 2, self._dagger_row + ROW_PITCH + 2)
        if self._boss:
            self._draw_boss(surface, self._boss)

    def _draw_health(self, surface: pygame.Surface) -> None:
        self._draw_plate(surface)
        y = self._dagger_row = self._draw_hearts(surface)
        for index in range(DAGGERS):
            name = "dagger" if index < self._world.hero.daggers else "dagger_empty"
            surface.blit(icon(name), (INSET + 1 + index * DAGGER_PITCH, y))

    def _draw_plate(self, surface: pygame.Surface) -> None:
        """It keeps the hearts clear of busy scenery."""
        count = math.ceil(self._world.hero.max_hp / HEART)
        count = 1 if count > MOST_HEARTS else count
        width = max(NARROWEST_PLATE, min(count, HEARTS_IN_A_ROW) * HEART_PITCH)
        height = (math.ceil(count / HEARTS_IN_A_ROW) + 1) * ROW_PITCH - 2
        pygame.draw.rect(
            surface, PLATE, pygame.Rect(INSET, INSET, width, height).inflate(6, 6), border_radius=4
        )

    def _true_halves(self) -> int:
        """Rounded up: while he lives, something is left."""
        return math.ceil(self._world.hero.hp * 2 / HEART)

    def _draw_hearts(self, surface: pygame.Surface) -> int:
        """Returns the row below them."""
        count, since = math.ceil(self._world.hero.max_hp / HEART), self._age - self._hurt_at
        if count > MOST_HEARTS:
            surface.blit(icon("heart"), (INSET, INSET))
            BODY.draw(surface, f"{self._halves / 2:g}/{count}", (INSET + HEART_PITCH + 2, INSET - 2))
            return INSET + ROW_PITCH
        hearts = icon("heart_empty"), icon("heart_half"), icon("heart")
        for index in range(count):
            row, column = divmod(index, HEARTS_IN_A_ROW)
            x, y = INSET + column * HEART_PITCH, INSET + row * ROW_PITCH
            filled = min(max(self._halves - index * 2, 0), 2)
            if since < HEART_BREAKS / 2:
                y += (since // 2 + index) % 2
            elif filled and self._halves <= LOW and self._age % PULSE in (*range(4), *range(9, 13)):
                y -= 1
            surface.blit(hearts[filled], (x, y))
            if since < HEART_BREAKS and filled < 2 and index * 2 < self._halves_before:
                ghost = silhouette(icon("heart"), WHITE)
                ghost.set_alpha(round(255 * (1 - (since / HEART_BREAKS) ** 2)))
                surface.blit(ghost, (x, y + since * since // 50))
        return INSET + math.ceil(count / HEARTS_IN_A_ROW) * ROW_PITCH

    def _draw_purse(self, surface: pygame.Surface) -> None:
        tally, gleams = self._world.tally, self._age - self._paid_at < COIN_GLEAMS
        held = {"key": tally.keys, "heart_piece": len(tally.heart_pieces)}
        rows = [("coin", self._coins), *((name, count) for name, count in held.items() if count)]
        for row, (name, count) in enumerate(rows):
            fresh = gleams and name == "coin"
            at = surface.width - INSET - 1, INSET - 2 + row * (ROW_PITCH + 1) - fresh
            text = BODY.draw(surface, str(count), at, WHITE if fresh else CREAM, "right")
            surface.blit(icon(name), icon(name).get_rect(midright=(text.left - 3, text.centery)))

    def _draw_boss(self, surface: pygame.Surface, boss: Enemy) -> None:
        frame = pygame.Rect((0, 0), BOSS_BAR).move_to(midbottom=(surface.width // 2, surface.height - INSET))
        if self._boss_on_top:
            frame.top = INSET + ROW_PITCH
        nine_slice(surface, part("boss_bar"), frame)
        bar = pygame.Rect(frame.x + BOSS_BAR_ENDS, frame.y + 4, frame.width - 2 * BOSS_BAR_ENDS, 4)
        self._boss_meter.draw(surface, bar, dull=isinstance(boss, Champion) and not boss.is_open)
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", boss.kind)
        BODY.draw(surface, name, (frame.centerx, frame.top - BODY.height), CREAM, "centre")


def _painted(draw: Callable[[pygame.Surface], None], area: pygame.Rect) -> pygame.Surface:
    image = pygame.Surface(area.size, pygame.SRCALPHA)
    draw(image)
    return image
