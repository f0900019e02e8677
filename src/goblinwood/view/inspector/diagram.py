"""An actor's states in a row. Arrows above lead where it can go next, and those below show how it came."""

from functools import cache

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.engine.machine import states_of
from goblinwood.view.colours import BLUE, INK, SLATE, WHITE, Colour
from goblinwood.view.inspector.legend import colours_of
from goblinwood.view.text.font import Font

Edges = set[tuple[str, str]]  # Of (from, to).

INTERRUPTIONS = ("hurt", "dead")  # They go last, apart from the states that it chooses.
TRAIL = (WHITE, SLATE)  # The colours of the latest transitions, newest first.

# In pixels.
LANE, NEXT_LANE = 6, 2  # From the row out to an arrow's line, and on to the line of an older one.
PADDING = 2
GAPS = (2, 30)  # The least and the most between two states.
PORT = 4  # An arrow leaves this far to one side of a state's middle, and arrives as far to the other.


def diagram(actor: MonsterCore, seen: Edges, font: Font, width: int) -> pygame.Surface:
    """Only the arrows that touch the present are drawn: all of them at once would be a tangle."""
    names = sorted(dict.fromkeys((*states_of(type(actor)), actor.state)), key=INTERRUPTIONS.__contains__)
    nodes = _lay_out(names, font, width)
    image = pygame.Surface((width, nodes[actor.state].bottom + LANE + NEXT_LANE), pygame.SRCALPHA)
    for name in ways_out(actor, seen) & nodes.keys():
        _arrow(image, nodes[actor.state], nodes[name], -LANE, BLUE)
    changes = [each for each in reversed(actor.history) if each.old != each.new]
    for age, (change, colour) in reversed(list(enumerate(zip(changes, TRAIL, strict=False)))):
        if change.old in nodes and change.new in nodes:
            _arrow(image, nodes[change.old], nodes[change.new], LANE + age * NEXT_LANE, colour)
    for name, node in nodes.items():
        colour, ink = colours_of(name)
        lit = name == actor.state
        pygame.draw.rect(image, colour if lit else INK, node, border_radius=2)
        pygame.draw.rect(image, WHITE if lit else colour, node, 1, border_radius=2)
        label = font.pieces(name, node.width - 2 * PADDING)[0]
        font.draw(image, label, (node.centerx, node.top + 1), ink if lit else WHITE, "centre", outline=None)
    return image


def ways_out(actor: MonsterCore, seen: Edges) -> set[str]:
    """The states that the code of its present one names, and any that its kind has been seen to go to."""
    edges = seen | _written_in(type(actor))
    return {new for old, new in edges if old == actor.state != new}


@cache
def _written_in(kind: type[MonsterCore]) -> Edges:
    """The states that each state's code mentions, itself or through its `reaction`."""
    states, found = states_of(kind), set()
    for state in states:
        names = getattr(kind, state).__code__.co_names
        if "reaction" in names and issubclass(kind, Enemy):
            names += kind.reaction.__code__.co_names
        found |= {(state, name) for name in names if name in states}
    return found


def _lay_out(names: list[str], font: Font, width: int) -> dict[str, pygame.Rect]:
    """Centred. If the names do not fit, each is cut short."""
    wanted = [font.width(name) + 2 * PADDING for name in names]
    room = min(max((width - sum(wanted)) // len(names), GAPS[0]), GAPS[1])
    swell = (room - GAPS[0]) // 3  # Some of the spare room goes inside the boxes.
    squeeze = min(1, (width - room * len(names)) / sum(wanted))
    widths = [int(each * squeeze) + swell for each in wanted]
    gap, nodes = room - swell, {}
    left = (width - sum(widths) - gap * (len(names) - 1)) // 2
    for name, each in zip(names, widths, strict=True):
        nodes[name] = pygame.Rect(left, LANE, each, font.height + 3)
        left += each + gap
    return nodes


def _arrow(image: pygame.Surface, old: pygame.Rect, new: pygame.Rect, lane: int, colour: Colour) -> None:
    """Out to a lane above the row (if negative) or below it, along, and back."""
    outward = 1 if lane > 0 else -1
    edge = old.bottom if lane > 0 else old.top - 1
    start, end, y = old.centerx + PORT, new.centerx - PORT, edge + lane - outward
    pygame.draw.lines(image, colour, False, [(start, edge), (start, y), (end, y), (end, edge)])
    pygame.draw.polygon(
        image, colour, [(end, edge), (end - 2, edge + 2 * outward), (end + 2, edge + 2 * outward)]
    )
