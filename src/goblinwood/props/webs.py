"""What a spider leaves across the way."""

from goblinwood import TILE, Box, Did, Player, Prop, Role, overlap, ticks

SLOWS_FOR, TEARS_IN = 2.5, 0.3  # Seconds.
TALLEST, WITH_NO_CEILING = 9, 3  # Tiles.
TWANG = 8  # Tiles from which it is heard.


class Web(Prop):
    """Put it on a floor: it hangs from the ceiling. It slows a hero who neither ducks nor cuts it."""

    size = (24, TILE)
    role = Role.TANGLE
    _tiles = WITH_NO_CEILING
    _torn_at: int | None = None

    @property
    def box(self) -> Box:
        left, bottom, right, _ = super().box
        return left, bottom - self._tiles * TILE, right, bottom

    @property
    def tag(self) -> str:
        return f"high{self._tiles}" if self._torn_at is None else "torn"

    def begin(self) -> None:
        if (ceiling := self.world.ground.ceiling_above(super().box, TALLEST + 1)) is not None:
            self._tiles = max(1, min((self.y - ceiling) // TILE, TALLEST))
        self.zone = self.box

    def update(self) -> None:
        self.gone = self._torn_at is not None and self.world.time >= self._torn_at + ticks(TEARS_IN)

    def touch(self, hero: Player) -> None:
        if overlap(self.box, hero.box) and self._torn_at is None:
            hero.slow(SLOWS_FOR, "web")
            self.make_noise(TWANG, "a web tear")
            self.strike(hero.facing)

    def strike(self, direction: int) -> bool:
        if self._torn_at is None:
            self._torn_at = self.world.time
            self.emit(Did.RUSTLE, direction)
            self.show("torn", TEARS_IN)
        return False
