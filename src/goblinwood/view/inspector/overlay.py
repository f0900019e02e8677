"""The inspector's marks on the level itself, in lines as fine as the window allows."""

import math
from collections.abc import Iterator

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.engine.cells import RETURN
from goblinwood.engine.grid import Box
from goblinwood.engine.navigation.search import Link, Way
from goblinwood.engine.units import TILE
from goblinwood.view.actors import cones
from goblinwood.view.actors.figure import Figure
from goblinwood.view.camera import rect_of
from goblinwood.view.colours import GREY, INK, WHITE, Colour
from goblinwood.view.inspector.legend import STATE_COLOURS, colours_of
from goblinwood.view.stage import Stage
from goblinwood.view.text.font import Font

SIGHT, SEEN, HEARING = (255, 60, 60), (70, 160, 255), (255, 225, 50)
BLOW, PATH, TURN_BACK = (255, 120, 40), (120, 255, 220), (255, 170, 240)
GLAZE, FAINT = 44, 110  # Opacities: of a filled shape, and of the lines of an actor that is not selected.
LABEL_RISE = 22  # Pixels of the level from a head to its label, clear of the bar and the "!".
MOST_LABELS = 40
ARC_POINTS = 10


class Overlay:
    """Draws one frame."""

    def __init__(self, surface: pygame.Surface, stage: Stage, font: Font, scale: int) -> None:
        self._surface, self._stage, self._font, self._scale = surface, stage, font, scale
        self._view = stage.camera.view
        self._zoom = surface.width / self._view.width
        self._glass = pygame.Surface(surface.size, pygame.SRCALPHA)
        self._labels: list[pygame.Rect] = []
        bubble = stage.signs.area(self._view, stage.options.key_names) if stage.options.hud else None
        self.sign = pygame.Rect([round(side * self._zoom) for side in bubble]) if bubble else None

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._view.x) * self._zoom), round((y - self._view.y) * self._zoom)

    def area(self, box: Box) -> pygame.Rect:
        return rect_of((*self.point(*box[:2]), *self.point(*box[2:])))

    def draw(self, selected: MonsterCore | None) -> None:
        stage = self._stage
        enemies = cones.nearest([enemy for enemy in stage.enemies if enemy is not selected])
        enemies += [selected] if isinstance(selected, Enemy) else []
        outlines = [[self.point(*point) for point in cones.outline(enemy)] for enemy in enemies]
        for points in filter(None, outlines):
            pygame.draw.polygon(self._glass, (*SIGHT, GLAZE), points)
        self._draw_return_cells()
        for enemy, points in zip(enemies, outlines, strict=True):
            if not enemy.is_dead:
                self._draw_mind(enemy, points, 255 if selected in (None, enemy) else FAINT)
        for figure in stage.figures.values():
            self._draw_body(figure.actor, figure.actor is selected)
        for missile in stage.world.missiles:
            self._box(missile.box, BLOW if missile.armed else GREY)
        if self.sign:
            self._glass.fill((0, 0, 0, 0), self.sign)
        self._surface.blit(self._glass)
        hero = stage.world.hero
        figures = sorted(
            stage.figures.values(), key=lambda f: (f.actor is not selected, abs(f.actor.x - hero.x))
        )
        for figure in figures[:MOST_LABELS]:
            self._draw_label(figure)

    def _box(self, box: Box, colour: Colour, *, filled: bool = False) -> pygame.Rect:
        area = self.area(box)
        if filled:
            pygame.draw.rect(self._glass, (*colour, 2 * GLAZE), area)
        pygame.draw.rect(self._glass, colour, area, max(1, self._scale // 2))
        return area

    def _draw_return_cells(self) -> None:
        grid, view = self._stage.world.grid, self._view
        for index in grid.indices((view.left, view.top, view.right, view.bottom)):
            if grid.cells[index] & RETURN:
                x, y = index % grid.columns * grid.cell_width, index // grid.columns * grid.cell_height
                area = self._box((x, y, x + grid.cell_width, y + grid.cell_height), TURN_BACK, filled=True)
                arrows = self._font.render("←→", TURN_BACK, scale=self._scale)
                self._glass.blit(arrows, arrows.get_rect(center=area.center))

    def _draw_mind(self, enemy: Enemy, cone: list[tuple[int, int]], opacity: int) -> None:
        """Its senses, where it believes the hero is, and how it means to get there."""
        glass, senses, width = self._glass, enemy.senses, self._scale
        eye = self.point(*senses.perception.eye)
        if cone:
            pygame.draw.polygon(glass, (*SIGHT, opacity), cone, width)
        if enemy.stats.hearing:
            pygame.draw.circle(
                glass, (*HEARING, opacity), eye, enemy.stats.hearing * TILE * self._zoom, width
            )
        for link in enemy.route.links:
            points = [self.point(x, y - 2) for x, y in _course(link)]
            pygame.draw.lines(glass, (*PATH, opacity), False, points, width)
            pygame.draw.circle(glass, (*PATH, opacity), points[-1], 2 * width)
        for other in senses.memory.leads:
            rank = self._font.render(str(other.rank), STATE_COLOURS["search"], scale=width)
            glass.blit(rank, rank.get_rect(midtop=self.point(other.x, other.y)))
        if senses.perception.sees:
            pygame.draw.line(glass, (*SEEN, opacity), eye, self.point(*enemy.world.hero.centre), width + 1)
        elif senses.memory.alert or senses.memory.curious:
            lead = self._font.render("×", STATE_COLOURS["search"], scale=2 * width)
            glass.blit(lead, lead.get_rect(midbottom=self.point(senses.x, senses.y)))

    def _draw_body(self, actor: MonsterCore, selected: bool) -> None:
        area = self._box(actor.box, WHITE)
        if selected:
            pygame.draw.rect(
                self._glass, WHITE, area.inflate(6 * self._scale, 6 * self._scale), self._scale, 4
            )
        if actor.blow:
            self._box(actor.blow.arc.box(actor.x, actor.y, actor.facing), BLOW, filled=True)
        elif isinstance(actor, Enemy) and actor.threat:
            self._box(actor.threat.arc.box(actor.x, actor.y, actor.facing), BLOW)

    def _draw_label(self, figure: Figure) -> None:
        """Its state, with the cooldown draining below. It keeps clear of other labels, and of a sign."""
        actor, surface, scale = figure.actor, self._surface, self._scale
        colour, ink = colours_of(actor.state)
        text = self._font.render(actor.state, ink, outline=None, scale=scale)
        head = self.point(actor.x, actor.y - figure.height)
        if not surface.get_rect().inflate(text.width, 4 * text.height).collidepoint(head):
            return
        area = text.get_rect(midbottom=(head[0], head[1] - LABEL_RISE * self._zoom)).inflate(4 * scale, 0)
        area = self._room_for(area, feet=self.point(actor.x, actor.y)[1])
        self._labels.append(area)
        pygame.draw.rect(surface, INK, area.inflate(2 * scale, 2 * scale))
        pygame.draw.rect(surface, colour, area)
        surface.blit(text, text.get_rect(center=area.center).move(0, -scale // 2))
        if not actor.cooldown.ready:
            bar = pygame.Rect(area.left, area.bottom + scale, area.width, 2 * scale)
            pygame.draw.rect(surface, INK, bar.inflate(2 * scale, 2 * scale))
            pygame.draw.rect(
                surface, WHITE, bar.move_to(width=bar.width * actor.cooldown.left / actor.cooldown.length)
            )

    def _room_for(self, label: pygame.Rect, feet: int) -> pygame.Rect:
        """Labels stack up over the head. If that would meet a sign's words, they stack down from the feet."""
        above = self._past(self._labels, label, -1)
        if not (self.sign and self._with_margin(above.union(label)).colliderect(self.sign)):
            return above
        return self._past([*self._labels, self.sign], label.move_to(top=feet + 5 * self._scale), 1)

    def _past(self, others: list[pygame.Rect], label: pygame.Rect, direction: int) -> pygame.Rect:
        while self._with_margin(label).collidelist(others) >= 0:
            label = label.move(0, 2 * self._scale * direction)
        return label

    def _with_margin(self, label: pygame.Rect) -> pygame.Rect:
        return label.inflate(2 * self._scale, 6 * self._scale)


def _course(link: Link) -> Iterator[tuple[float, float]]:
    """A link as a line; a jump or a fall as a sketch of its arc."""
    (x0, y0), (x1, y1) = link.start, link.end
    bulge = {Way.JUMP: TILE + abs(y1 - y0) / 3, Way.FALL: abs(y1 - y0) / 4}.get(link.way, 0)
    steps = ARC_POINTS if bulge else 1
    for share in (step / steps for step in range(steps + 1)):
        yield x0 + (x1 - x0) * share, y0 + (y1 - y0) * share - bulge * math.sin(share * math.pi)
