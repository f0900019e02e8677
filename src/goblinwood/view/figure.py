"""An actor as it is drawn: its animation, the flash of a blow, its tell, and what floats over its head."""

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.player import Player
from goblinwood.view.animation import STANDING, Animator, clip_for
from goblinwood.view.colours import BLUE, GOLD, INK, WHITE, Colour
from goblinwood.view.meters import Meter
from goblinwood.view.sheets import TICK_MS, Frame, sheet

# In ticks.
FLASH = 5
SHUDDER = 6
LAST_WARNING = 14  # Before a blow lands, its owner is rimmed in gold.
ALARM = 70  # "!" shows this long. "?" stays for as long as the doubt does.
BLINK = 4

HIDDEN_TINT = (135, 135, 195, 255)
UNHURTABLE_TINT = (255, 255, 255, 130)
BAR_SIZE = (16, 3)
OVERHEAD_GAP = 3  # Pixels.


class Figure:
    def __init__(self, actor: MonsterCore) -> None:
        self.actor = actor
        self.animator = Animator(actor)
        self._meter = Meter(actor.hp / actor.max_hp)
        self._since_hit = max(FLASH, SHUDDER)
        self._doubted_for = 0

    @property
    def feet(self) -> tuple[int, int]:
        """On a slope the body rests on its corner, and the picture on its middle."""
        body = self.actor.body
        return body.x, body.y + body.sink

    @property
    def height(self) -> int:
        """Standing, with any hat."""
        clip = clip_for(self.actor, STANDING)
        return max(self.actor.body.height, -clip.frames[0].top if clip else 0)

    @property
    def ticks_to_blow(self) -> int | None:
        actor = self.actor
        return actor.pose_length - actor.pose_age if actor.pose == "windup" else None

    def strike(self) -> None:
        self._since_hit = -1

    def update(self, world_moved: bool) -> None:
        self._since_hit += 1
        curious = isinstance(self.actor, Enemy) and self.actor.senses.curious
        self._doubted_for = self._doubted_for + 1 if curious else 0
        self._meter.update(self.actor.hp / self.actor.max_hp)
        if world_moved:
            self.animator.update()

    def draw(self, surface: pygame.Surface, left: int, top: int, flashes: bool) -> None:
        actor, frame = self.actor, self.animator.frame()
        if frame is None:
            return
        x, y = self.feet
        x, y = x - left, y - top
        if self._since_hit < SHUDDER:
            x += 1 if self._since_hit // 2 % 2 else -1
        if (remaining := self.ticks_to_blow) is not None and remaining <= LAST_WARNING:
            _rim(surface, frame, x, y, actor.facing, GOLD)
        if flashes and self._since_hit < FLASH:
            _rim(surface, frame, x, y, actor.facing, INK)  # Or it would merge with the sword's smear.
            frame.draw(surface, x, y, actor.facing, WHITE)
        elif isinstance(actor, Player) and (tint := _tint(actor, flashes)):
            if actor.hidden:
                _rim(surface, frame, x, y, actor.facing, BLUE)
            image = frame.look(actor.facing).copy()
            image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            surface.blit(image, frame.corner(x, y, actor.facing))
        else:
            frame.draw(surface, x, y, actor.facing)

    def draw_overhead(self, surface: pygame.Surface, left: int, top: int) -> None:
        """What an enemy knows, and how hurt it is."""
        enemy = self.actor
        if not isinstance(enemy, Enemy) or enemy.is_dead:
            return
        x, y = self.feet
        x, y = x - left, y - top - self.height - OVERHEAD_GAP
        if not enemy.boss and (enemy.hp < enemy.max_hp or (enemy.alert and enemy.hostile)):
            bar = pygame.Rect((0, 0), BAR_SIZE).move_to(midbottom=(x, y))
            self._meter.draw(surface, bar)
            y = bar.top - 2
        if mark := self._mark(enemy):
            mark.draw(surface, x, y)

    def _mark(self, enemy: Enemy) -> Frame | None:
        marks, now, senses = sheet("marks"), enemy.world.time, enemy.senses
        if senses.alert:
            return (
                marks.clip("alert").at((now - senses.noticed_at) * TICK_MS)
                if now - senses.noticed_at < ALARM
                else None
            )
        if senses.curious:
            return marks.clip("wonder").at(self._doubted_for * TICK_MS)
        return None if enemy.eyes_open else marks.clip("asleep").at(now * TICK_MS)


def _tint(hero: Player, flashes: bool) -> tuple[int, int, int, int] | None:
    if hero.hidden:
        return HIDDEN_TINT
    remaining = hero.unhurtable_until - hero.world.time
    if remaining > 0 and hero.state not in ("hurt", "dead") and (remaining // BLINK % 2 or not flashes):
        return UNHURTABLE_TINT
    return None


def _rim(surface: pygame.Surface, frame: Frame, x: int, y: int, facing: int, colour: Colour) -> None:
    for dx, dy in ((-1, 0), (1, 0), (0, -1)):
        frame.draw(surface, x + dx, y + dy, facing, colour)
