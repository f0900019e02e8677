"""What the Bog Witch and her doubles cast."""

from goblinwood import TILE, Appearance, Arc, Debris, Enemy, Eruption, Missile

RAISED = 8  # Pixels above the caster's middle.
NO_PARRY = Arc(0, 0, heavy=True)  # It makes the tell of a spell red.


class Hex(Missile):
    """Flies straight. A cut or a parry sends it back."""

    size = 10
    speed = 8
    flies_back = True

    @classmethod
    def cast(cls, caster: Enemy) -> "Hex":
        return cls.shoot(caster, *caster.world.hero.centre, raised=RAISED)


class Wisp(Missile):
    """Follows the hero. The sword goes through it, but it cannot live in the light."""

    size = 8
    speed = 4.2
    lifetime = 4.5
    homing = 0.035
    parried = False
    fades_in_light = True

    @classmethod
    def cast(cls, caster: Enemy) -> "Wisp":
        """It goes up, and then turns toward him."""
        aside = caster.facing * caster.between(-TILE, TILE)
        return cls.shoot(caster, caster.x + aside, caster.y - 4 * TILE, raised=TILE)

    def land(self) -> None:
        """It slides along a wall or a floor."""


class Hand(Eruption):
    """Comes up out of water."""

    size = (16, 24)
    appearance = Appearance(debris=Debris.DRIPS)
    delay = 1.2
    lifetime = 1.3  # Longer than a jump.
