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
WIDTHS = (474, 760)  # The least and the most.
PADDING = 7
COLUMN_GAP = 9
FACTS_WIDTH = 190
LEAST_DIAGRAM = 120
AGE_COLUMN = 24
LINE = SMALL.height + 1
SECTION_GAP = 3

DIAGRAM_SHARE = 0.45  # Of what the facts leave; the history has the rest.
STAT_COLUMNS = 3
UNLISTED_STATS = ("width", "height", "step")


def panel_for(actor: MonsterCore, edges: Edges, width: int) -> pygame.Surface:
    """Wide and low, so that it lies over the ground or the sky and leaves the fight in view."""
    spare = min(max(width, WIDTHS[0]), WIDTHS[1]) - 2 * PADDING - FACTS_WIDTH - 2 * COLUMN_GAP
    states = diagram(actor, edges, max(LEAST_DIAGRAM, round(spare * DIAGRAM_SHARE)))
    facts = _facts(actor)
    height = max(facts.height, states.height)
    columns = (facts, states, _history(actor, (spare - states.width, height)))
    inside = sum(column.width + COLUMN_GAP for column in columns) - COLUMN_GAP
    image = pygame.Surface((inside + 2 * PADDING, height + 2 * PADDING), pygame.SRCALPHA)
    widgets.panel(image, image.get_rect())
    x = PADDING
    for column in columns:
        image.blit(column, (x, PADDING))
        x += column.width + COLUMN_GAP
    return image


def _facts(actor: MonsterCore) -> pygame.Surface:
    lines, table = list(status(actor)), _stats(actor)
    height = BODY.height + len(lines) * LINE + SECTION_GAP + table.height
    page = pygame.Surface((FACTS_WIDTH, height), pygame.SRCALPHA)
    BODY.draw(page, f"{actor.kind} #{actor.id}", (0, -2), CREAM, outline=None)
    _write(page, f"{actor.hp:g}/{actor.max_hp:g} hp", FACTS_WIDTH, 1, WHITE, right=True)
    y = BODY.height
    for text, colour in lines:
        _write(page, text, 0, y, colour)
        y += LINE
    page.blit(table, (0, y + SECTION_GAP))
    return page


def status(actor: MonsterCore) -> Iterator[tuple[str, Colour]]:
    if isinstance(actor, Enemy) and not actor.is_dead:
        yield _sight(actor)
        senses = actor.senses
        mood = "Alert" if senses.alert else "Curious" if senses.curious else "Calm"
        hears = ", and hears the hero" if senses.hears else ""
        seconds = actor.cooldown.left / TICKS_PER_SECOND
        cooldown = "" if actor.cooldown.ready else f"; cooldown {seconds:.1f} s"
        yield mood + hears + cooldown, GREY if mood == "Calm" else GOLD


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


def _stats(actor: MonsterCore) -> pygame.Surface:
    """Those that the map changed for this one are gold."""
    stats, usual = actor.stats, type(actor).stats
    names = [stat.name for stat in fields(stats) if stat.metadata and stat.name not in UNLISTED_STATS]
    if not isinstance(actor, Enemy):
        names = ["hp", "speed", "damage"]
    rows, pitch = math.ceil(len(names) / STAT_COLUMNS), (FACTS_WIDTH + PADDING) // STAT_COLUMNS
    page = pygame.Surface((FACTS_WIDTH, rows * LINE), pygame.SRCALPHA)
    for index, name in enumerate(names):
        x, y = index // rows * pitch, index % rows * LINE
        value = stats.blow_length if name == "strike" else getattr(stats, name)
        changed = getattr(stats, name) != getattr(usual, name)
        _write(page, name, x, y, GREY)
        _write(page, f"{value:g}", x + pitch - PADDING, y, GOLD if changed else WHITE, right=True)
    return page


def _history(actor: MonsterCore, size: tuple[int, int]) -> pygame.Surface:
    """The newest first, and as many as there is room for."""
    page, y = pygame.Surface(size, pygame.SRCALPHA), 0
    if not actor.history:
        _write(page, "No change of state yet", 0, 0, GREY)
    for change in reversed(actor.history):
        lines = SMALL.wrap(f"{change.new}: {change.reason}", page.width - AGE_COLUMN)
        if y and y + len(lines) * LINE > page.height + 1:
            break
        age = (actor.world.tick - change.tick) / TICKS_PER_SECOND
        _write(page, f"{age:.{int(age < 10)}f} s", AGE_COLUMN - 3, y, GREY, right=True)
        for row, line in enumerate(lines):
            _write(page, line, AGE_COLUMN, y + row * LINE, ICE)
        _write(page, change.new, AGE_COLUMN, y, GREY if change.new == "hurt" else colours_of(change.new)[0])
        y += len(lines) * LINE
    return page


def _write(page: pygame.Surface, text: str, x: int, y: int, colour: Colour, *, right: bool = False) -> None:
    SMALL.draw(page, text, (x, y), colour, "right" if right else "left", outline=None)
