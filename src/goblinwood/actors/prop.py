"""The base of everything that a map places and that is not an actor."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from goblinwood.actors.entity import Entity
from goblinwood.engine.grid import Box, overlap
from goblinwood.level.model import Placement
from goblinwood.level.schema import Field, Value

if TYPE_CHECKING:
    from goblinwood.actors.player import Player
    from goblinwood.actors.surroundings import Surroundings


class Prop(Entity):
    """A prop overrides the hooks that it needs. Its docstring's first line describes it in Tiled."""

    _is_base = True
    size: ClassVar[tuple[int, int]] = (16, 16)  # Pixels, when the map gives a point.
    stretches: ClassVar[bool] = False  # It takes the size of the map's rectangle.
    fills_cells: ClassVar[bool] = False  # It is moved to cover whole cells.
    margin: ClassVar[tuple[int, int]] = (0, 0)  # Pixels to its sides, and above, from which it is touched.
    fields: ClassVar[Mapping[str, Field]] = {}  # Its properties in Tiled.

    def __init__(self, world: "Surroundings", placement: Placement) -> None:
        super().__init__(world, placement.id, placement.facing)
        self.placement = placement
        self.gone = False
        drawn = self.stretches and placement.width and placement.height
        width, height = (placement.width, placement.height) if drawn else self.size
        left, bottom = placement.x - width // 2, placement.y
        if self.fills_cells:
            across, down = world.grid.cell_width, world.grid.cell_height
            width, height = max(across, _snap(width, across)), max(down, _snap(height, down))
            left, bottom = _snap(placement.x - width // 2, across), _snap(bottom, down)
        self._box = left, bottom - height, left + width, bottom
        self.zone = (
            left - self.margin[0],
            bottom - height - self.margin[1],
            left + width + self.margin[0],
            bottom,
        )

    @property
    def box(self) -> Box:
        return self._box

    @property
    def is_busy(self) -> bool:
        """Must it go on updating while the hero is far away?"""
        return False

    def setting(self, name: str) -> Value:
        """One of its `fields`, as the map set it."""
        return self.placement.properties.get(name, self.fields[name].default)

    def is_occupied(self) -> bool:
        """Is any body, living or not, inside it?"""
        world = self.world
        bodies = [world.hero.body, *(enemy.body for enemy in world.awake), *(m.body for m in world.missiles)]
        return any(overlap(self._box, body.box) for body in bodies)

    def remember(self) -> None:
        """Note that it is taken or opened, so that it stays so after a checkpoint."""
        self.world.tally.taken.append(self.id)

    def begin(self) -> None:
        """Called once, when every prop of the map exists."""

    def resume(self) -> None:
        """Called after `begin` if it was remembered before the checkpoint: be as it was left, in silence."""

    def update(self) -> None:
        """Called each tick, before bodies move."""

    def touch(self, hero: "Player") -> None:
        """Called each tick that the hero is in its zone."""

    def strike(self, direction: int) -> bool:
        """Called when the sword or a dagger meets it. True if it stops the blow."""
        return False


def _snap(value: int, step: int) -> int:
    return (value + step // 2) // step * step
