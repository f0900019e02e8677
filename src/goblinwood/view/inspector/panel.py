"""The page about the selected actor: what it senses, its stats, its states, and why it last changed them."""

import math
from collections.abc import Iterator
from dataclasses import fields

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.engine.units import TICKS_PER_SECOND, TILE
from goblinwood.view import widgets
from goblinwood.view.colours import CREAM, FLAME, GOLD, GREEN, GREY, ICE, WHITE, Colour
from goblinwood.view.font import BODY, SMALL
from goblinwood.view.inspector.diagram import Edges, diagram
from goblinwood.view.inspector.legend import colours_of

# In pixels, before scaling.
WIDTH = 212
PADDING = 8
LINE = SMALL.height + 1
SECTION_GAP = 5
STAT_COLUMNS = 3
AGE_COLUMN = 26
TEXT_WIDTH = WIDTH - 2 * PADDING

UNLISTED_STATS = ("width", "height", "step")


def panel_for(actor: MonsterCore, edges: Edges, most_height: int) -> pygame.Surface:
    """As much of the history is shown as there is room for."""
    page = pygame.Surface((TEXT_WIDTH + 1, max(most_height - 2 * PADDING, 1)), pygame.SRCALPHA)
    BODY.draw(page, f"{actor.kind} #{actor.id}", (0, -2), CREAM, outline=None)
    _write(page, f"{actor.hp:g}/{actor.max_hp:g} hp", TEXT_WIDTH, 1, WHITE, right=True)
    y = BODY.height
    for text, colour in status(actor):
        for line in SMALL.wrap(text, TEXT_WIDTH):
            _write(page, line, 0, y, colour)
            y += LINE
    y = _draw_stats(page, actor, y + SECTION_GAP) + SECTION_GAP
    y = page.blit(diagram(actor, edges, TEXT_WIDTH), (0, y)).bottom + SECTION_GAP
    y = _draw_history(page, actor, y)
    image = pygame.Surface((WIDTH, min(y, page.height) + 2 * PADDING), pygame.SRCALPHA)
    widgets.panel(image, image.get_rect())
    image.blit(page, (PADDING, PADDING))
    return image


def status(actor: MonsterCore) -> Iterator[tuple[str, Colour]]:
    if isinstance(actor, Enemy) and not actor.is_dead:
        yield _sight(actor)
        senses = actor.senses
        mood = "Alert" if senses.alert else "Curious" if senses.curious else "Calm"
        yield mood + (", and hears the hero" if senses.hears else ""), GREY if mood == "Calm" else GOLD
    seconds = actor.cooldown.left / TICKS_PER_SECOND
    yield "Ready to attack" if actor.cooldown.ready else f"Cooldown: {seconds:.1f} s to go", GREY


def _sight(enemy: Enemy) -> tuple[str, Colour]:
    """Which test of sight fails, with the figures that it was judged on."""
    (x, y), (hero_x, hero_y), stats = enemy.senses.eye, enemy.world.hero.centre, enemy.stats
    tiles = math.hypot(hero_x - x, hero_y - y) / TILE
    off = abs(math.degrees(math.atan2(hero_y - y, (hero_x - x) * enemy.facing)))
    if not (why := enemy.senses.why_unseen()):
        return f"Sees the hero: {tiles:.1f} tiles, {off:.0f}° off", GREEN
    details = {
        "too far": f", {tiles:.1f} tiles > {stats.sight:g}",
        "behind": f", {off:.0f}° off > {stats.view_angle / 2:g}°",
        "blocked": " by the map",
    }
    return f"Does not see him: {why}{details.get(why, '')}", FLAME


def _draw_stats(page: pygame.Surface, actor: MonsterCore, top: int) -> int:
    """Those that the map changed for this one are gold. Returns the row below."""
    stats, usual = actor.stats, type(actor).stats
    names = [stat.name for stat in fields(stats) if stat.metadata and stat.name not in UNLISTED_STATS]
    if not isinstance(actor, Enemy):
        names = ["hp", "speed", "damage"]
    rows, pitch = math.ceil(len(names) / STAT_COLUMNS), (TEXT_WIDTH + PADDING) // STAT_COLUMNS
    for index, name in enumerate(names):
        x, y = index // rows * pitch, top + index % rows * LINE
        value = stats.blow_length if name == "strike" else getattr(stats, name)
        changed = getattr(stats, name) != getattr(usual, name)
        _write(page, name, x, y, GREY)
        _write(page, f"{value:g}", x + pitch - PADDING, y, GOLD if changed else WHITE, right=True)
    return top + rows * LINE


def _draw_history(page: pygame.Surface, actor: MonsterCore, y: int) -> int:
    """The newest first."""
    for change in reversed(actor.history):
        lines = SMALL.wrap(f"{change.new}: {change.reason}", TEXT_WIDTH - AGE_COLUMN)
        if y + len(lines) * LINE > page.height:
            break
        age = (actor.world.tick - change.tick) / TICKS_PER_SECOND
        _write(page, f"{age:.{int(age < 100)}f} s", AGE_COLUMN - 4, y, GREY, right=True)
        for row, line in enumerate(lines):
            _write(page, line, AGE_COLUMN, y + row * LINE, ICE)
        _write(page, change.new, AGE_COLUMN, y, GREY if change.new == "hurt" else colours_of(change.new)[0])
        y += len(lines) * LINE
    return y


def _write(page: pygame.Surface, text: str, x: int, y: int, colour: Colour, *, right: bool = False) -> None:
    SMALL.draw(page, text, (x, y), colour, "right" if right else "left", outline=None)
