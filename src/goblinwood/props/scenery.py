"""Props to hide in, to read, and to see by."""

from collections.abc import Iterator

from goblinwood import (
    TILE,
    Appearance,
    Audience,
    Box,
    Did,
    Lamp,
    Light,
    Player,
    Prop,
    Rank,
    Role,
    Sense,
    Setting,
    Stimulus,
    Style,
)

RUSTLE = 0.4  # Seconds.
LIGHTS_UP, MISSED_WITHIN = 5, 8  # Tiles.
OFFERED_EVERY = 15  # Ticks.
ON_WALL = Light(54, gain=(255, 120, 30), haze=(96, 44, 8), rise=13, flickers=True, embers=True)
ON_STAND = Light(44, gain=(170, 100, 20), haze=(70, 38, 6), rise=30, flickers=True, embers=True)


class Bush(Prop):
    """Hides a hero who crouches inside it."""

    size = (40, 24)
    stretches = True
    appearance = Appearance(Style.CLUMPS)
    role = Role.HIDING_PLACE

    def touch(self, hero: Player) -> None:
        if self.box[0] <= hero.x <= self.box[2]:
            if not hero.has_cover:
                self.emit(Did.RUSTLE)
                self.show("rustle", RUSTLE)
            hero.give_cover()


class Sign(Prop):
    """Shows its text while the hero is near."""

    size = (16, 20)
    text = Setting("", "What it says. {jump}, {attack} and the like become the player's keys.")

    @property
    def words(self) -> str:
        return self.text.strip()

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.words:
            yield "it says nothing. Fill in its text property."


class Torch(Prop):
    """Lights up shadow within 5 tiles. A cut or a dagger puts it out, and a goblin comes to relight it."""

    size = (14, 22)
    burning = True
    _stands = False

    @property
    def box(self) -> Box:
        """On a stand, the flame is higher."""
        left, top, right, bottom = super().box
        return left, top - (self._flame.rise - ON_WALL.rise), right, bottom

    @property
    def tag(self) -> str:
        return ("stand" if self._stands else "burn") + ("" if self.burning else "_out")

    @property
    def light(self) -> Light | None:
        return self._flame if self.burning else None

    @property
    def lamp(self) -> Lamp | None:
        return Lamp(self.x, self.y - self._flame.rise, LIGHTS_UP * TILE) if self.burning else None

    def begin(self) -> None:
        self._stands = self.world.ground.is_floor(self.x, self.y)

    def update(self) -> None:
        if not self.burning and (self.world.time + self.id) % OFFERED_EVERY == 0:
            how = Sense.LIGHT, Rank.ODDITY, Audience.LAMPLIGHTERS
            self.world.offer(
                Stimulus("a dark torch", self.x, self.y, self.id, MISSED_WITHIN * TILE, *how, self.kindle)
            )

    def strike(self, direction: int) -> bool:
        if self.burning:
            self.burning = False
            self.emit(Did.SNUFF, direction)
        return False

    def signal(self) -> None:
        self.strike(0)

    def kindle(self) -> None:
        if not self.burning:
            self.burning = True
            self.emit(Did.KINDLE)

    @property
    def _flame(self) -> Light:
        return ON_STAND if self._stands else ON_WALL
