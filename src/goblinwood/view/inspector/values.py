"""The panel's table of an actor's stats, and of the Settings and Links that its class declares."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any, NamedTuple

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.settings import Link, properties_of
from goblinwood.view.colours import BLUE, DUSK, GOLD, GREY, WHITE, Colour
from goblinwood.view.text.font import Font

ALWAYS_LISTED = ("hp", "speed", "sight", "view_angle", "hearing", "damage", "reach", "swing", "cooldown")
LISTED_FOR_THE_HERO = ("hp", "speed", "damage")
UNLISTED = ("width", "height", "step")
MOST_LETTERS = 18  # Of a name or a value.

# In pixels, before scaling.
VALUE_GAP = 6  # At least, from a name to its value.
COLUMN_GAP = 13  # It has a line down its middle.


class Entry(NamedTuple):
    name: str
    value: str
    name_colour: Colour  # Grey for a stat, and blue for the class's own property.
    value_colour: Colour  # Gold if the map has set it.


def entries(actor: MonsterCore) -> list[Entry]:
    return [*_stats(actor), *_properties(actor)]


def table(actor: MonsterCore, font: Font, rows: int, widest: int) -> pygame.Surface:
    """Each column is as wide as its entries need. There are more than `rows` if the width is not enough."""
    listed = entries(actor)
    while True:
        columns = [listed[at : at + rows] for at in range(0, len(listed), rows)]
        widths = [
            max(font.width(each.name) + VALUE_GAP + font.width(each.value) for each in column)
            for column in columns
        ]
        width = sum(widths) + COLUMN_GAP * (len(columns) - 1) + 1
        if width <= widest or len(columns) == 1:
            break
        rows += 1
    page, left = pygame.Surface((width, rows * font.height + 1), pygame.SRCALPHA), 0
    for column, across in zip(columns, widths, strict=True):
        for row, entry in enumerate(column):
            y = row * font.height
            font.draw(page, entry.name, (left, y), entry.name_colour, outline=None)
            font.draw(page, entry.value, (left + across, y), entry.value_colour, "right", outline=None)
        left += across + COLUMN_GAP
        page.fill(DUSK, (left - (COLUMN_GAP + 1) // 2, 1, 1, page.height - 1))
    return page


def _stats(actor: MonsterCore) -> Iterator[Entry]:
    """The rarer ones are listed only if they are set."""
    stats, usual = actor.stats, type(actor).stats
    for stat in (each for each in fields(stats) if each.metadata and each.name not in UNLISTED):
        name, value = stat.name, getattr(stats, stat.name)
        is_listed = name in ALWAYS_LISTED or value != stat.default
        if is_listed if isinstance(actor, Enemy) else name in LISTED_FOR_THE_HERO:
            colour = WHITE if value == getattr(usual, name) else GOLD
            yield Entry(name, _in_words(stats.blow_length if name == "strike" else value), GREY, colour)


def _properties(actor: MonsterCore) -> Iterator[Entry]:
    for name, declared in properties_of(type(actor)).items():
        if isinstance(declared, Link):
            value = _linked(actor, declared)
        else:
            value = _in_words(getattr(actor, declared.attribute))
        yield Entry(_cut(name), value, BLUE, GOLD if name in actor._map_values else WHITE)


def _linked(actor: MonsterCore, link: Link[Any]) -> str:
    """Reading a link settles for good which one is the nearest, so the inspector must not be the first to."""
    if link.attribute in vars(actor):
        found = vars(actor)[link.attribute]
        return f"#{found.id}" if found else "none"
    named = actor._map_values.get(link.name)
    return f"#{named}" if named else "unset"


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, int | float) else _cut(str(value) or '""')


def _cut(text: str) -> str:
    return text if len(text) <= MOST_LETTERS else f"{text[: MOST_LETTERS - 1]}…"
