"""The page about the selected actor: what it senses, its stats, its states, and why it last changed them."""

import math
from collections.abc import Iterator

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.engine.units import TICKS_PER_SECOND, TILE
from goblinwood.view.colours import CREAM, FLAME, GOLD, GREEN, GREY, ICE, WHITE, Colour
from goblinwood.view.inspector import values
from goblinwood.view.inspector.diagram import Edges, diagram
from goblinwood.view.inspector.legend import colours_of
from goblinwood.view.text import widgets
from goblinwood.view.text.font import Font

# In pixels, before scaling.
PADDING = (8, 5)
COLUMN_GAP = 10
SECTION_GAP = 2

# The columns are as wide as these.
LONGEST_FACT = "Does not see him: behind, 174° off > 60°"
LONGEST_AGE = "0.0 s "
LEAST_HISTORY = "0.0 s patrol: idle was over"

ROWS = 4
MOST_ROWS_BESIDE = 8
MOST_LEADS = 4


def panel_for(actor: MonsterCore, seen: Edges, font: Font, width: int) -> pygame.Surface:
    """Wide and low, so that it lies over the ground and leaves the fight in view."""
    inside = width - 2 * PADDING[0]
    states, facts = diagram(actor, seen, font, inside), _facts(actor, font)
    room = inside - font.width(LEAST_HISTORY) - COLUMN_GAP
    rows = max(ROWS, facts.height // font.height)
    stats = values.table(actor, font, rows, room - facts.width - COLUMN_GAP)
    if not (beside := stats.height // font.height <= max(rows, MOST_ROWS_BESIDE)):
        stats = values.table(actor, font, ROWS, room)  # In a narrow window they go under the facts.
    table = stats.get_rect(topleft=(facts.width + COLUMN_GAP, 0) if beside else (0, facts.height))
    used = table.union(facts.get_rect())
    history = _history(actor, font, (max(0, inside - used.right - COLUMN_GAP), used.height))
    left, top = PADDING[0], PADDING[1] + states.height + SECTION_GAP
    image = pygame.Surface((width, top + used.height + PADDING[1]), pygame.SRCALPHA)
    widgets.panel(image, image.get_rect())
    image.blit(states, PADDING)
    image.blit(facts, (left, top))
    image.blit(stats, table.move(left, top))
    image.blit(history, (left + used.right + COLUMN_GAP, top))
    return image


def _facts(actor: MonsterCore, font: Font) -> pygame.Surface:
    lines = [(f"{actor.kind} #{actor.id}, {actor.hp:g}/{actor.max_hp:g} hp", CREAM), *status(actor)]
    page = pygame.Surface((font.width(LONGEST_FACT), len(lines) * font.height + 1), pygame.SRCALPHA)
    for row, (text, colour) in enumerate(lines):
        font.draw(page, text, (0, row * font.height), colour, outline=None)
    return page


def status(actor: MonsterCore) -> Iterator[tuple[str, Colour]]:
    if isinstance(actor, Enemy) and not actor.is_dead:
        yield _sight(actor)
        senses = actor.senses.memory
        mood = "Alert" if senses.alert else "Curious" if senses.curious else "Calm"
        hears = ", and hears the hero" if actor.senses.perception.hears else ""
        seconds = actor.cooldown.left / TICKS_PER_SECOND
        cooldown = "" if actor.cooldown.ready else f"; cooldown {seconds:.1f} s"
        yield mood + hears + cooldown, GREY if mood == "Calm" else GOLD
        yield from _mind(actor)


def _mind(enemy: Enemy) -> Iterator[tuple[str, Colour]]:
    """Whatever else is on its mind: each lead with its rank, the one that it follows first."""
    senses, memory = enemy.senses, enemy.senses.memory
    if memory.suspicion.level:
        yield f"Suspects him: {memory.suspicion.level:.0%}", GOLD
    if memory.is_wary:
        yield f"Wary for {(memory.wary_until - enemy.world.time) / TICKS_PER_SECOND:.0f} s", ICE
    for lead in sorted(memory.leads, key=lambda lead: lead.rank)[::-1][:MOST_LEADS]:
        yield (
            f"Rank {lead.rank}: {lead.description}",
            WHITE if lead is senses.lead else GREY,
        )
    if senses.part:
        yield f"In the search it {senses.part}", ICE
    if senses.order:
        yield f"Under orders: {senses.order.name.lower()}", ICE


def _sight(enemy: Enemy) -> tuple[str, Colour]:
    """Which test of sight fails, with the figures that it was judged on."""
    (x, y), (hero_x, hero_y), stats = enemy.senses.perception.eye, enemy.world.hero.centre, enemy.stats
    tiles = math.hypot(hero_x - x, hero_y - y) / TILE
    off = abs(math.degrees(math.atan2(hero_y - y, (hero_x - x) * enemy.facing)))
    if not (why := enemy.senses.perception.why_unseen()):
        return f"Sees the hero: {tiles:.1f} tiles, {off:.0f}° off", GREEN
    details = {
        "too far": f", {tiles:.1f} tiles > {stats.sight:g}",
        "behind": f", {off:.0f}° off > {stats.view_angle / 2:g}°",
        "blocked": " by the map",
        "in shadow": f", {tiles:.1f} tiles > {stats.dark_sight:g}",
    }
    return f"Does not see him: {why}{details.get(why, '')}", FLAME


def _history(actor: MonsterCore, font: Font, size: tuple[int, int]) -> pygame.Surface:
    """The newest first, and as many as there is room for."""
    page, indent, y = pygame.Surface(size, pygame.SRCALPHA), font.width(LONGEST_AGE), 0
    if not actor.history:
        font.draw(page, "No change of state yet", (0, 0), GREY, outline=None)
    for change in reversed(actor.history):
        lines = font.wrap(f"{change.new}: {change.reason}", page.width - indent)
        if y and y + len(lines) * font.height > page.height:
            break
        age = (actor.world.tick - change.tick) / TICKS_PER_SECOND
        font.draw(page, f"{age:.{int(age < 10)}f} s ", (indent, y), GREY, "right", outline=None)
        for row, line in enumerate(lines):
            font.draw(page, line, (indent, y + row * font.height), ICE, outline=None)
        colour = GREY if change.new == "hurt" else colours_of(change.new)[0]
        font.draw(page, change.new, (indent, y), colour, outline=None)
        y += len(lines) * font.height
    return page
