"""Things that only one of the hero's earned moves can work."""

from collections.abc import Iterator

from goblinwood import TILE, Appearance, Debris, Did, Light, Prop, Style, Use, ticks
from goblinwood.props.doors import Lever

HANGS_BELOW = 2 * TILE  # From a ring's foot to his feet.
SWAYS_FOR = 1.2  # Seconds.
CRASH_NOISE = 10  # Tiles.
GLINT = Light(18, gain=(200, 255, 255), haze=(6, 26, 28), rise=8)
SHIMMER = Light(24, gain=(0, 0, 0), haze=(20, 60, 70), rise=14, flickers=True)


class Ring(Prop):
    """With the rope, a press of jump in mid-air pulls the hero to it, from up to 6 tiles."""

    fills_cells = True
    appearance = Appearance(Style.HUNG)
    needs_move = "rope"

    @property
    def tag(self) -> str:
        if not self.is_usable:
            return "dull"
        return "ready" if self.world.hero.ring_in_reach == self._place else "idle"

    @property
    def light(self) -> Light | None:
        """So that the player can find it in shadow. It shows nobody to an enemy."""
        return GLINT if self.is_usable else None

    def begin(self) -> None:
        place = self.x, self.y + HANGS_BELOW
        self._place = self.world.ground.add_ring(*place) if self.is_usable else place

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.world.ground.is_clear(self.x, self.y - 1, self.x, self.y + HANGS_BELOW + 1):
            yield "there is no room to hang under it. Leave three empty cells below it."


class Chime(Lever):
    """Opens a Door when the hero tolls his handbell within 5 tiles of it, even through a wall."""

    size = (16, 32)
    worked_by = Use.TOLL
    needs_move = "toll"
    _still_at = 0

    @property
    def opens_way(self) -> bool:
        return self.is_usable and not self.on and super().opens_way

    @property
    def light(self) -> Light | None:
        return None if self.on else SHIMMER

    @property
    def tag(self) -> str:
        return "ring" if self.world.time < self._still_at else "on" if self.on else "off"

    def work(self) -> None:
        """It stays open, so that a toll in a fight cannot shut it again."""
        self._still_at = self.world.time + ticks(SWAYS_FOR)
        self.emit(Did.RING)
        if not self.on:
            super().strike(0)

    def strike(self, direction: int) -> bool:
        return False


class CrackedWall(Prop):
    """Solid until the hero breaks it with the held cut."""

    size = (16, 48)
    stretches = fills_cells = True
    appearance = Appearance(Style.TILES, Debris.PEBBLES)
    worked_by = Use.CLEAVE
    needs_move = "cleave"

    @property
    def opens_way(self) -> bool:
        return self.is_usable and not self.gone

    def begin(self) -> None:
        self.set_solid(True)

    def resume(self) -> None:
        self.set_solid(False)
        self.gone = True

    def work(self) -> None:
        self.emit(Did.BREAK, self.world.hero.facing)
        self.make_noise(CRASH_NOISE, "a wall fall")
        self.remember()
        self.resume()

    def strike(self, direction: int) -> bool:
        self.emit(Did.IMPACT, direction)
        return True
