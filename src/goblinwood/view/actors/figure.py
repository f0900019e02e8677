"""An actor as it is drawn: its animation, the flash of a blow, its tell, and what floats over its head."""

import math
from collections.abc import Mapping

import pygame

from goblinwood.actors.champion import Champion
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.player import Player
from goblinwood.ai.memory import GUESSES_RIGHT_FOR
from goblinwood.view.actors.animation import STANDING, Animator
from goblinwood.view.actors.gear import draw_charge, draw_rope
from goblinwood.view.actors.marks import mark_of
from goblinwood.view.colours import BLUE, FLAME, GOLD, ICE, INK, RED, WHITE
from goblinwood.view.gloom import shrouded
from goblinwood.view.hud.meters import Meter
from goblinwood.view.sheets import TICK_MS, Frame, best, borrow

# In ticks.
FLASH = 5
SHUDDER = 6
LAST_WARNING = 14  # Before a blow lands, its owner is rimmed in gold.
BLINK = 4
SWING_TICKS = 50  # To and fro, in a trap.

HIDDEN_TINT = (135, 135, 195, 255)
BEHIND_TINT = (150, 145, 180)
UNHURTABLE_TINT = (255, 255, 255, 120)
DIM_RIM = (78, 72, 120)
ILLUSION_HAZE, ILLUSION_TINT = (50, 70, 110), (170, 225, 255, 110)
WAVER, WAVER_ROWS = (0, 1, 2, 1, 0, -1, -2, -1), 3  # Pixels.
BLANCH = (80, 62, 62, 0)  # Added in place of the white flash, where that would hide a tell.
FAINT_RIM, STRONG_RIM, GHOST, EDGE = 110, 220, 170, 130  # Opacities.

# In pixels.
BAR_SIZE = (16, 3)
TALLEST_HAT = 12  # Whatever is drawn higher above its body, such as a spear, is passed over.
OVERHEAD_GAP = 3
OVERHEAD_STEPS = (4, 1)  # The most that a bar rises, and sinks, in a tick.
HANGS_CLEAR, HANGS_SWING = 10, 1.4  # In a trap: over the floor, and to each side.
LOOK_DOWN = 200  # For the floor under a leap.


Strides = Mapping[str, tuple[int, int]]


class Figure:
    aside = 0.0  # Pixels from its body to its picture, in a crowd.

    def __init__(self, actor: MonsterCore, strides: Strides) -> None:
        self.actor = actor
        self.animator = Animator(actor, strides)
        self._since_hit = max(FLASH, SHUDDER)
        standing = best(actor.sprites, STANDING)
        drawn = -standing.frames[0].top if standing else 0
        self.height = max(actor.body.height, min(drawn, actor.body.height + TALLEST_HAT))
        self._look()

    def strike(self) -> None:
        self._since_hit = -1

    def update(self, world_moved: bool) -> None:
        self._since_hit += 1
        if world_moved:
            self.animator.update()
        self._look()

    def draw(self, surface: pygame.Surface, left: int, top: int, flashes: bool) -> None:
        if frame := self.frame:
            x, y = self.feet
            if self._since_hit < SHUDDER:
                x += 1 if self._since_hit // 2 % 2 else -1
            self._paint(frame, surface, x - left, y - top, flashes)

    def _look(self) -> None:
        body = self.actor.body
        self.frame = self.animator.frame()
        # On a slope the body rests on its corner, and this sinks in.
        self.feet = body.x + round(self.aside), body.y + body.sink
        if self.frame and self.actor.pose == "hanging":
            age = self.actor.pose_age
            swing = round(HANGS_SWING * math.sin(age / SWING_TICKS * math.tau))
            drop = max(body.height, -self.frame.top - HANGS_CLEAR // 2)  # Its hat must clear the floor too.
            self.frame = self.frame.upside_down()
            self.feet = body.x + swing, body.y - drop - min(HANGS_CLEAR, 2 * age)

    def _paint(self, frame: Frame, surface: pygame.Surface, x: int, y: int, flashes: bool) -> None:
        if flashes and self._since_hit < FLASH:
            frame.rim(INK).draw(surface, x, y, self.actor.facing)  # Or it would merge with the sword's smear.
            frame.draw(surface, x, y, self.actor.facing, WHITE)
        else:
            frame.draw(surface, x, y, self.actor.facing)

    def _paint_blended(
        self, frame: Frame, surface: pygame.Surface, x: int, y: int, colour: tuple[int, ...], blend: int
    ) -> None:
        image = frame.look(self.actor.facing).copy()
        image.fill(colour, special_flags=blend)
        surface.blit(image, frame.corner(x, y, self.actor.facing))


class HeroFigure(Figure):
    """A line of light keeps him clear of a dark wall, and of whatever he fights."""

    actor: Player
    overshadowed = False  # He is in front of a boss.

    def draw(self, surface: pygame.Surface, left: int, top: int, flashes: bool) -> None:
        super().draw(surface, left, top, flashes)
        hero, (x, y) = self.actor, self.feet
        if hero.motor.slowed and not hero.is_dead and (clip := borrow([hero.slowed_by], ["stuck"])):
            clip.at(hero.world.time * TICK_MS).draw(surface, x - left, y - top, hero.facing)

    def _paint(self, frame: Frame, surface: pygame.Surface, x: int, y: int, flashes: bool) -> None:
        draw_rope(surface, self.actor, x, y)
        self._paint_body(frame, surface, x, y, flashes)
        if self.actor.charge:
            draw_charge(surface, self.actor, frame, x, y, flashes)

    def _paint_body(self, frame: Frame, surface: pygame.Surface, x: int, y: int, flashes: bool) -> None:
        hero = self.actor
        mercy = 0 if hero.state in ("hurt", "dead") else hero.unhurtable_until - hero.world.time
        if (hero.hidden and hero.state != "attack") or (hero.in_dark and mercy <= 0 and not hero.is_dead):
            frame.rim(BLUE).draw(surface, x, y, hero.facing)
            self._paint_blended(frame, surface, x, y, HIDDEN_TINT, pygame.BLEND_RGBA_MULT)
            return
        frame.rim(ICE, STRONG_RIM if self.overshadowed or mercy > 0 else FAINT_RIM).draw(
            surface, x, y, hero.facing
        )
        if mercy > 0 and (mercy // BLINK % 2 or not flashes):
            self._paint_blended(frame, surface, x, y, UNHURTABLE_TINT, pygame.BLEND_RGBA_MULT)
        else:
            super()._paint(frame, surface, x, y, flashes)


class EnemyFigure(Figure):
    actor: Enemy
    veil = 0.0  # From 0 to 1, in a Gloom.
    shade = 0.0  # From 0 to 1, behind another in a crowd.

    def __init__(self, enemy: Enemy, strides: Strides) -> None:
        super().__init__(enemy, strides)
        self._meter = Meter(enemy.hp / enemy.max_hp)
        self._curious_for = 0
        self._is_hunting = False  # It has been alert, and has not yet given up.
        self._overhead = self.height
        self.winds_up_heavily = False

    @property
    def has_lost_him(self) -> bool:
        """Is it after him still, with even its guess of where he went run out?"""
        return (
            self._is_hunting
            and self.actor.world.time - self.actor.senses.memory.sensed_at > GUESSES_RIGHT_FOR
        )

    @property
    def _under_bar(self) -> tuple[int, int]:
        """The place above which its health bar and its mark float."""
        return self.feet

    def update(self, world_moved: bool) -> None:
        super().update(world_moved)
        enemy, memory = self.actor, self.actor.senses.memory
        self._curious_for = self._curious_for + 1 if memory.curious else 0
        if memory.alert or not memory.curious:
            self._is_hunting = memory.alert and enemy.hostile
        self._meter.update(enemy.hp / enemy.max_hp)
        # The bar gets out of the way of a raised weapon.
        wanted, (up, down) = self.height, OVERHEAD_STEPS
        if enemy.pose in ("windup", "notice", "roar") and self.frame:
            wanted = max(wanted, -self.frame.top, self._overhead)
        self._overhead += max(-down, min(wanted - self._overhead, up))

    def draw_overhead(
        self, surface: pygame.Surface, left: int, top: int, hero: Player, bars: list[pygame.Rect]
    ) -> None:
        """What it knows, and how hurt it is.

        `bars` are those drawn so far. Its own goes above any that it would cover, and joins them.
        """
        enemy = self.actor
        if enemy.is_dead or enemy.stats.illusion:
            return
        x, y = self._under_bar
        overhead = 0 if enemy.pose == "hanging" else self._overhead
        x, y = x - left, y - top - overhead - OVERHEAD_GAP
        if not enemy.boss and (enemy.hp < enemy.max_hp or (enemy.alert and enemy.hostile)):
            bar = pygame.Rect((0, 0), BAR_SIZE).move_to(midbottom=(x, y))
            while (covered := bar.inflate(4, 4).collidelist(bars)) >= 0:
                bar.bottom = bars[covered].top - 2
            bars.append(bar)
            self._meter.draw(surface, bar, dull=not enemy.alert)
            y = bar.top - 2
        if mark := mark_of(enemy, hero, self._curious_for):
            mark.draw(surface, x, y)

    def draw_belief(self, surface: pygame.Surface, left: int, top: int) -> None:
        """The hero's outline, where it believes that he is."""
        senses = self.actor.senses
        if clip := best(Player.sheets()):
            clip.frames[0].rim(WHITE, GHOST).draw(surface, senses.x - left, senses.y - top)

    def draw_shadow(self, surface: pygame.Surface, left: int, top: int) -> None:
        """It shows where a leap will come down."""
        body = self.actor.body
        if floor := body.floor_within(LOOK_DOWN):
            area = pygame.Rect(0, 0, 2 * body.half * (1.5 - (floor - body.y) / LOOK_DOWN), 5)
            pygame.draw.ellipse(surface, INK, area.move_to(center=(body.x - left, floor - top + 1)))

    def _paint(self, frame: Frame, surface: pygame.Surface, x: int, y: int, flashes: bool) -> None:
        enemy = self.actor
        winds_up = enemy.pose == "windup"
        if enemy.stats.illusion and not (self.veil or winds_up or enemy.blow):
            self._paint_illusion(frame, surface, x, y)
            return
        if self.veil:
            frame.rim(DIM_RIM).draw(surface, x, y, enemy.facing)
        elif not enemy.is_dead:
            frame.rim(INK, EDGE).draw(surface, x, y, enemy.facing)  # It keeps green clear of green.
        is_close = enemy.pose_length - enemy.pose_age <= LAST_WARNING
        if winds_up and self.winds_up_heavily:  # From the start: he needs longer to get away than to parry.
            frame.rim(FLAME if is_close else RED).draw(surface, x, y, enemy.facing)
        elif winds_up and is_close:
            frame.rim(GOLD).draw(surface, x, y, enemy.facing)
        elif isinstance(enemy, Champion) and enemy.is_open:
            frame.rim(WHITE).draw(surface, x, y, enemy.facing)
        if flashes and self._since_hit < FLASH and (winds_up or enemy.boss):
            self._paint_blended(frame, surface, x, y, BLANCH, pygame.BLEND_RGBA_ADD)
        elif self.veil and self._since_hit >= FLASH:
            surface.blit(shrouded(frame, enemy.facing, self.veil), frame.corner(x, y, enemy.facing))
        elif self.shade and self._since_hit >= FLASH:
            tint = pygame.Color(WHITE).lerp(BEHIND_TINT, self.shade)
            self._paint_blended(frame, surface, x, y, tuple(tint), pygame.BLEND_RGBA_MULT)
        else:
            super()._paint(frame, surface, x, y, flashes)

    def _paint_illusion(self, frame: Frame, surface: pygame.Surface, x: int, y: int) -> None:
        """It is see-through, and it wavers in bands."""
        facing, now = self.actor.facing, self.actor.world.tick
        image, (left, top) = frame.look(facing).copy(), frame.corner(x, y, facing)
        image.fill(ILLUSION_HAZE, special_flags=pygame.BLEND_RGB_ADD)
        image.fill(ILLUSION_TINT, special_flags=pygame.BLEND_RGBA_MULT)
        for row in range(0, image.height, WAVER_ROWS):
            sway = WAVER[(row // WAVER_ROWS + now // BLINK) % len(WAVER)]
            surface.blit(image, (left + sway, top + row), (0, row, image.width, WAVER_ROWS))
