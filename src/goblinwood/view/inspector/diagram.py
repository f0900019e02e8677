"""An actor's states in a ring, joined by the transitions between them."""

import math
from functools import cache

import pygame
from pygame import Vector2

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.engine.machine import states_of
from goblinwood.view.colours import BLUE, DUSK, INK, WHITE, Colour
from goblinwood.view.font import SMALL
from goblinwood.view.inspector.legend import colours_of

Edges = dict[tuple[str, str], None]  # An ordered set of (from, to).

NODE_HEIGHT = 11
LEAST_PITCH, USUAL_SPAN = 12, 66  # From one row to the next, and from the first to the last.
INDENT = 0.08  # A share of the width, for the top and bottom rows, which rounds two columns into a ring.
PULL = 34  # How far an arrow runs straight out from a state before it bends.
CURVE_POINTS = 14


def diagram(actor: MonsterCore, edges: Edges, width: int) -> pygame.Surface:
    """An arrow is dim if the code names it, blue once one of this kind has taken it, and white if latest."""
    nodes = _lay_out(list(dict.fromkeys((*states_of(type(actor)), actor.state))), width)
    image = pygame.Surface((width, max(node.bottom for node in nodes.values())), pygame.SRCALPHA)
    latest = [(change.old, change.new) for change in actor.history][-1:]
    for colour, group in ((DUSK, _written_in(type(actor))), (BLUE, list(edges)), (WHITE, latest)):
        for old, new in group:
            if old != new and old in nodes and new in nodes:
                _arrow(image, nodes[old], nodes[new], colour)
    for name, node in nodes.items():
        colour, ink = colours_of(name)
        lit = name == actor.state
        pygame.draw.rect(image, colour if lit else INK, node, border_radius=2)
        pygame.draw.rect(image, WHITE if lit else colour, node, 1, border_radius=2)
        SMALL.draw(image, name, (node.centerx, node.top + 1), ink if lit else WHITE, "centre", outline=None)
    return image


@cache
def _written_in(kind: type[MonsterCore]) -> list[tuple[str, str]]:
    """The states that each state's code mentions, itself or through its `reaction`."""
    states, found = states_of(kind), []
    for state in states:
        names = getattr(kind, state).__code__.co_names
        if "reaction" in names and issubclass(kind, Enemy):
            names += kind.reaction.__code__.co_names
        found += [(state, name) for name in names if name in states]
    return found


def _lay_out(names: list[str], width: int) -> dict[str, pygame.Rect]:
    """Left and right by turns, so that states which are written together face each other."""
    rows = math.ceil(len(names) / 2)
    pitch, nodes = max(LEAST_PITCH, USUAL_SPAN // max(rows - 1, 1)), {}
    node_width = min(max(map(SMALL.width, names)) + 6, width * 2 // 5)
    for index, name in enumerate(names):
        row, on_right = divmod(index, 2)
        indent = round(INDENT * width * (2 * row / max(rows - 1, 1) - 1) ** 2)
        left = width - indent - node_width if on_right else indent
        nodes[name] = pygame.Rect(left, row * pitch, node_width, NODE_HEIGHT)
    return nodes


def _arrow(image: pygame.Surface, old: pygame.Rect, new: pygame.Rect, colour: Colour) -> None:
    """The two ways between a pair of states keep to different lanes."""

    def port(node: pygame.Rect, drop: int) -> tuple[Vector2, Vector2]:
        inward = 1 if node.centerx < image.width / 2 else -1
        return Vector2(node.right if inward > 0 else node.left - 1, node.centery + drop), Vector2(inward, 0)

    crosses = (old.centerx < image.width / 2) != (new.centerx < image.width / 2)
    lane = (-2 if old.x < new.x else 2) if crosses else (2 if old.y < new.y else -2)
    (start, out), (end, back) = port(old, lane), port(new, lane if crosses or old.y > new.y else -lane)
    pull = min(PULL, start.distance_to(end) * 0.5 + (4 if old.y < new.y else 16))
    a, b = start + out * pull, end + back * pull
    shares = (step / CURVE_POINTS for step in range(CURVE_POINTS + 1))
    curve = [
        start * (1 - t) ** 3 + a * 3 * t * (1 - t) ** 2 + b * 3 * t * t * (1 - t) + end * t**3 for t in shares
    ]
    pygame.draw.lines(image, colour, False, [round(point) for point in curve])
    pygame.draw.polygon(
        image, colour, [end + back, end + back * 3 + Vector2(0, -2), end + back * 3 + Vector2(0, 2)]
    )
