"""The inspector: what every actor senses, plans and does, and why, drawn over the game."""

from collections.abc import Mapping

import pygame

from goblinwood.actors.core import MonsterCore
from goblinwood.view.colours import GOLD, GREY, ICE, INK
from goblinwood.view.inspector.diagram import Edges
from goblinwood.view.inspector.overlay import Overlay
from goblinwood.view.inspector.panel import panel_for
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.text.font import BODY, SMALL, Font

# The footer names the keys in the first of these ways that it has room for.
KEYS = (
    "{select} select   {freeze} pause   {step} step   {slow} slow   {go_back} back 5 s   {inspect} close",
    "{freeze} pause   {step} step   {go_back} back",
)
USUAL_KEYS = {"inspect": "F1", "select": "Tab", "freeze": "F2", "step": "F3", "slow": "F4", "go_back": "F5"}
SMOOTHING = 0.1  # The share of a shown time that each new measurement makes up.
INSET = 3  # Pixels, before scaling.
LINES = 49  # Of text that should fit down the window.


def lettering(height: int) -> tuple[Font, int]:
    """The font and scale that suit a window so many pixels high: finer than the game's, but legible."""
    choices = ((font, scale) for scale in range(1, height // SIZE[1] + 2) for font in (SMALL, BODY))
    return min(choices, key=lambda choice: abs(choice[0].height * choice[1] - height / LINES))


class Inspector:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.note = ""  # Such as "paused".
        self.key_names: Mapping[str, str] = USUAL_KEYS
        self.selected: MonsterCore | None = None
        self._wanted: tuple[int, str] | None = None  # The id and the kind of the last one selected.
        self._times: tuple[float, float] | None = None
        self._edges: dict[str, Edges] = {}  # The transitions seen so far, for each kind.
        self._panel_is_low = True

    def follow(self, stage: Stage) -> None:
        """Move to a new stage. The selection goes to the actor with the same id, whenever there is one."""
        if stage is not self.stage:
            self.stage, self.selected = stage, None
            self._edges.clear()  # They may be those of code that has since changed.
        if self._wanted and not self.selected:
            actors = (stage.world.hero, *stage.world.enemies)
            self.selected = next((each for each in actors if (each.id, each.kind) == self._wanted), None)

    def select_next(self, step: int = 1) -> None:
        """Go through the enemies on the screen from the nearest, then the hero, then nobody."""
        view = self.stage.camera.view
        enemies = [enemy for enemy in self.stage.enemies if view.colliderect(enemy.rect)]
        enemies.sort(key=lambda enemy: enemy.distance_to_hero)
        stops: list[MonsterCore | None] = [None, *enemies, self.stage.world.hero]
        here = stops.index(self.selected) if self.selected in stops else 0
        self.selected = stops[(here + step) % len(stops)]
        self._wanted = (self.selected.id, self.selected.kind) if self.selected else None

    def timings(self, tick_ms: float, draw_ms: float) -> None:
        tick, draw = self._times or (tick_ms, draw_ms)
        self._times = tick + (tick_ms - tick) * SMOOTHING, draw + (draw_ms - draw) * SMOOTHING

    def draw(self, window: pygame.Surface, area: pygame.Rect, *, footer_only: bool = False) -> None:
        """`area` is the part of the window that the stage's picture was scaled to."""
        surface, (font, scale) = window.subsurface(area.clip(window.get_rect())), lettering(area.height)
        if footer_only:
            self._draw_footer(surface, font, scale)
            return
        if self.selected and not self.selected.alive():
            self.selected = None
        for actor in (figure.actor for figure in self.stage.figures.values()):
            self._edges_of(actor).update((change.old, change.new) for change in actor.history)
        overlay = Overlay(surface, self.stage, font, scale)
        overlay.draw(self.selected)
        above = surface.subsurface(0, 0, surface.width, max(0, self._draw_footer(surface, font, scale)))
        if chosen := self.selected:
            image = panel_for(chosen, self._edges_of(chosen), font, max(surface.width // scale, SIZE[0]))
            self._place_panel(above, pygame.transform.scale_by(image, scale), chosen, overlay)

    def _edges_of(self, actor: MonsterCore) -> Edges:
        return self._edges.setdefault(actor.kind, set())

    def _place_panel(
        self, surface: pygame.Surface, image: pygame.Surface, actor: MonsterCore, overlay: Overlay
    ) -> None:
        """At the bottom or the top. It moves only when it would cover the hero, the actor or a sign."""
        high = image.get_rect()
        low = high.move_to(bottom=surface.height)
        bodies = [overlay.area(each.box) for each in (self.stage.world.hero, actor)]
        bodies += [overlay.sign] if overlay.sign else []
        under_high, under_low = ([place.colliderect(body) for body in bodies] for place in (high, low))
        if under_low != under_high:
            self._panel_is_low = under_low < under_high
        surface.blit(image, low if self._panel_is_low else high)

    def _draw_footer(self, surface: pygame.Surface, font: Font, scale: int) -> int:
        """Returns its top row."""
        world, top = self.stage.world, surface.height - (font.height + 2) * scale
        facts = [f"tick {world.tick}", f"{len(world.awake)} awake"]
        if self._times:
            facts += [f"step {self._times[0]:.2f} ms", f"draw {self._times[1]:.2f} ms"]
        surface.fill(INK, (0, top, surface.width, surface.height - top))
        y, right = top + scale, surface.width - INSET * scale
        written = font.draw(surface, "   ".join(facts), (INSET * scale, y), ICE, scale=scale)
        written = font.draw(surface, f"   {self.note}", (written.right, y), GOLD, scale=scale)
        hints = (each.format_map(self.key_names) for each in KEYS)
        fitting = (hint for hint in hints if written.right + font.width(f"   {hint}", scale) < right)
        font.draw(surface, next(fitting, ""), (right, y), GREY, "right", scale=scale)
        return top
