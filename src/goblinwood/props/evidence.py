"""What a fallen enemy leaves for its friends to find."""

from goblinwood import TILE, Audience, Did, Prop, Rank, Sense, Setting, Stimulus, Use, overlap

SEEN_WITHIN, IN_THE_DARK = 12, 1  # Tiles.
OFFERED_EVERY = 6  # Ticks.


class DroppedWeapon(Prop):
    """Makes a goblin who finds it call out and search. The hero picks it up by pressing up."""

    size = (16, 8)
    margin = (TILE // 2, TILE // 2)
    worked_by = Use.PRESS_UP
    owner = Setting("goblin", "Whose it is: a tag of the sheet `weapon`.")

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return ("weapon",)

    @property
    def tag(self) -> str:
        return self.owner

    @property
    def words(self) -> str:
        """Only someone who is keeping out of sight cares."""
        hero = self.world.hero
        return "{up} Hide it" if hero.crouching and overlap(self.zone, hero.box) else ""

    def update(self) -> None:
        if (self.world.time + self.id) % OFFERED_EVERY == 0:
            tiles = IN_THE_DARK if self.world.is_dark(self.x, self.y - 1) else SEEN_WITHIN
            self.world.offer(
                Stimulus(
                    "a dropped weapon",
                    self.x,
                    self.y,
                    self.id,
                    tiles * TILE,
                    Sense.SIGHT,
                    Rank.EVIDENCE,
                    Audience.TEAM,
                )
            )

    def work(self) -> None:
        self.emit(Did.PICK_UP)
        self.remember()
        self.resume()

    def resume(self) -> None:
        self.gone = True
