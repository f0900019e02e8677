"""The inspector: what every actor senses, plans and does, and why, drawn over the game."""

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.view.colours import GOLD, GREY, ICE, INK
from goblinwood.view.font import SMALL
from goblinwood.view.inspector.diagram import Edges
from goblinwood.view.inspector.overlay import Overlay
from goblinwood.view.inspector.panel import panel_for
from goblinwood.view.stage import SIZE, Stage

KEYS = "Tab select   F2 pause   F3 step   F4 slow   F1 close"
SMOOTHING = 0.1  # The share of a shown time that each new measurement makes up.
FOOTER = 11  # Rows, before scaling.
INSET = 3


def text_scale(height: int) -> int:
    """Finer than the game's own pixels where the window allows, but never too small to read."""
    return max(1, min((height + 360) // 440, height // SIZE[1]))


class Inspector:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.note = ""  # Such as "paused".
        self.selected: MonsterCore | None = None
        self._times: tuple[float, float] | None = None
        self._edges: dict[str, Edges] = {}  # The transitions seen so far, for each kind.
        self._panel_is_low = True

    def select_next(self, step: int = 1) -> None:
        """Go through the enemies on the screen from the nearest, then the hero, then nobody."""
        view = self.stage.camera.view
        enemies = [enemy for enemy in self.stage.enemies if view.colliderect(enemy.rect)]
        enemies.sort(key=lambda enemy: enemy.distance_to_hero)
        stops: list[MonsterCore | None] = [None, *enemies, self.stage.world.hero]
        here = stops.index(self.selected) if self.selected in stops else 0
        self.selected = stops[(here + step) % len(stops)]

    def timings(self, tick_ms: float, draw_ms: float) -> None:
        tick, draw = self._times or (tick_ms, draw_ms)
        self._times = tick + (tick_ms - tick) * SMOOTHING, draw + (draw_ms - draw) * SMOOTHING

    def draw(self, window: pygame.Surface, area: pygame.Rect) -> None:
        """`area` is the part of the window that the stage's picture was scaled to."""
        surface, scale = window.subsurface(area.clip(window.get_rect())), text_scale(area.height)
        if self.selected and not self.selected.alive():
            self.selected = None
        for actor in (figure.actor for figure in self.stage.figures.values()):
            self._edges_of(actor).update({(change.old, change.new): None for change in actor.history})
        overlay = Overlay(surface, self.stage, scale)
        overlay.draw(self.selected)
        self._draw_footer(surface, scale)
        if self.selected:
            self._draw_panel(surface, self.selected, overlay, scale)

    def _edges_of(self, actor: MonsterCore) -> Edges:
        return self._edges.setdefault(actor.kind, {})

    def _draw_panel(self, surface: pygame.Surface, actor: MonsterCore, overlay: Overlay, scale: int) -> None:
        """It lies at the bottom or the top, and moves only when it would cover the actor or the hero."""
        image = panel_for(actor, self._edges_of(actor), surface.width // scale - 2 * INSET)
        image = pygame.transform.scale_by(image, scale)
        low = image.get_rect(midbottom=(surface.width // 2, surface.height - (FOOTER + INSET) * scale))
        high = low.move_to(top=INSET * scale)
        rows = [overlay.point(each.x, each.y)[1] for each in (actor, self.stage.world.hero)]
        if (max(rows) > low.top) != (min(rows) < high.bottom):
            self._panel_is_low = min(rows) < high.bottom
        surface.blit(image, low if self._panel_is_low else high)

    def _draw_footer(self, surface: pygame.Surface, scale: int) -> None:
        world, top = self.stage.world, surface.height - FOOTER * scale
        facts = [f"tick {world.tick}", f"{len(world.awake)} awake"]
        if self._times:
            facts += [f"step {self._times[0]:.2f} ms", f"draw {self._times[1]:.2f} ms"]
        surface.fill(INK, (0, top, surface.width, FOOTER * scale))
        y, right = top + scale, surface.width - INSET * scale
        written = SMALL.draw(surface, "   ".join(facts), (INSET * scale, y), ICE, scale=scale)
        written = SMALL.draw(surface, f"   {self.note}", (written.right, y), GOLD, scale=scale)
        if written.right + SMALL.width(KEYS, scale) < right:
            SMALL.draw(surface, KEYS, (right, y), GREY, "right", scale=scale)
