"""A doorway to another place in the map, or to a side room in a file of its own."""

from collections.abc import Iterator

from goblinwood import TILE, Player, Prop, Role, Setting, overlap

STANDS_OVER = 4  # Tiles: the most that its foot may be above a floor.


class Passage(Prop):
    """Leads to another Passage, in this map or a side room, and back. The hero presses up to go in."""

    size = (2 * TILE, 3 * TILE)
    stretches = True
    role = Role.PASSAGE
    to = Setting("", "The Name of the Passage that it leads to. Unset: the only one in its map.")
    map = Setting("", "The side room that it leads to. Unset: this map.", file=True)
    enemies = Setting(True, "Enemies who climb follow him through it.")
    drawn = Setting(True, "It is drawn as a doorway. Turn this off if the map's tiles show one.")
    other_end: "Passage | None" = None

    @property
    def sprites(self) -> tuple[str, ...]:
        return self.sheets() if self.drawn else ()

    @property
    def tag(self) -> str:
        return "open" if self.other_end and overlap(self.zone, self.world.hero.box) else "idle"

    @property
    def prompt(self) -> str:
        return "up_mark" if self.other_end else ""

    @property
    def doorstep(self) -> tuple[int, int]:
        """Drawn freehand, its foot may be a little under the floor, or over it."""
        above = self.y - TILE // 2
        floor = self.world.ground.floor_below((self.x, above, self.x + 1, above), STANDS_OVER)
        return self.x, self.y if floor is None else floor

    def begin(self) -> None:
        other = self.world.with_id(self.placement.leads_to)
        if isinstance(other, Passage):
            self.other_end = other
            self.world.ground.add_passage(self.doorstep, other.doorstep, for_enemies=self.enemies)

    def touch(self, hero: Player) -> None:
        if self.other_end and hero.pressed_up and hero.body.grounded:
            hero.pass_to(*self.other_end.doorstep)
            for enemy in self.world.awake:
                if self.enemies and enemy.alert and enemy.stats.climbs:  # It knows where he has gone.
                    enemy.senses.x, enemy.senses.y = self.other_end.doorstep

    def warnings(self, linked: bool) -> Iterator[str]:
        x, y = self.doorstep
        if not self.other_end:
            yield "it leads nowhere, and no Passage leads to it. Set its to, or its map."
        elif self.world.ground.floor_below((x, y, x + 1, y), 0) is None or y > self.y + TILE:
            yield "it does not stand on a floor, so he cannot go in. Move it down to one."
