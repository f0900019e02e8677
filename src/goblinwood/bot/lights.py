"""Using the lights against a boss in the dark. He cannot tell her from a double until it is lit."""

from goblinwood.actors.hero.buttons import ATTACK, DOWN, UP
from goblinwood.actors.hero.cuts import UP_CUT
from goblinwood.actors.hero.player import CROUCHED_HEIGHT
from goblinwood.actors.prop import Prop
from goblinwood.bot.eyes import Eyes, Foe
from goblinwood.bot.traveller import Traveller
from goblinwood.engine.grid import overlap
from goblinwood.engine.lighting import Lamp
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

WORTH_A_STEP = 3 * TILE  # To a lamp that would catch a foe who is on the move.
UNDER = 8  # Pixels from a lamp within which he cuts up at it, clear of whoever stands beside it.
DUCKS_FOR = 2  # Ticks at a time.
TRIES_AGAIN = ticks(8)


class Lights:
    def __init__(self, world: World, eyes: Eyes, traveller: Traveller) -> None:
        self._world, self._eyes, self._traveller = world, eyes, traveller
        self._lamps = [prop for prop in world.props if prop.worked_by and (prop.lamp or prop.unlit_lamp)]
        self._goal: Prop | None = None
        self._out_of_reach: dict[Prop, int] = {}  # Lamps with no way to them, and until when.

    def buttons(self) -> int | None:
        """This tick's buttons, to light a lamp or to stand under one. None if no lamp would help."""
        if not self._lamps:
            return None
        now, legs = self._world.time, self._traveller.legs
        helps = self._against_wisps() or self._by_figures()
        helps = [lamp for lamp in helps if self._out_of_reach.get(lamp, 0) <= now]
        if self._goal not in helps:
            self._goal = min(helps, key=self._distance, default=None)
        if (lamp := self._goal) is None:
            return None
        hero = self._world.hero
        is_under = abs(lamp.x - hero.x) <= UNDER and overlap(UP_CUT.arc.box(hero.x, hero.y, 1), lamp.box)
        if is_under and hero.body.grounded:
            return UP | (0 if hero.motor.held & ATTACK else ATTACK) if lamp.unlit_lamp else 0
        spot = self._traveller.chart.graph.spot_near(lamp.x, lamp.y)
        buttons = None if spot is None else legs.go_to(spot)
        if legs.lost:
            self._out_of_reach[lamp] = now + TRIES_AGAIN
            legs.forget()
        return buttons

    def duck(self) -> int | None:
        """Crouch, if a flyer's blow is coming that would pass over him."""
        hero, now = self._world.hero, self._world.time
        flyers = [foe.id for foe in self._eyes.foes if foe.flies and foe.is_champion]
        for danger in (each for each in self._eyes.dangers if each.id in flyers and each.end > now):
            if (
                hero.body.grounded
                and hero.y - hero.body.height - 4 < danger.box[3] < hero.y - CROUCHED_HEIGHT
            ):
                self._traveller.legs.script.extend([DOWN] * DUCKS_FOR)
                return DOWN
        return None

    def _against_wisps(self) -> list[Prop]:
        """In a boss's room he goes to the light. On the road, he only lights what is at hand."""
        if not any(each.fades_in_light for each in self._eyes.dangers):
            return []
        lamp = min(self._lamps, key=self._distance)
        is_at_hand = lamp.unlit_lamp and self._distance(lamp) <= WORTH_A_STEP
        return [lamp] if is_at_hand or any(foe.is_champion for foe in self._eyes.foes) else []

    def _by_figures(self) -> list[Prop]:
        """The dark lamps whose light would fall on a guarded figure."""
        figures = [foe for foe in self._eyes.foes if foe.in_dark and all(foe.shielded)]
        return [
            prop
            for prop in (self._lamps if figures else ())
            if (lamp := prop.unlit_lamp)
            for foe in figures
            if _reaches(lamp, foe) and (_will_not_come(foe) or self._distance(prop) <= WORTH_A_STEP)
        ]

    def _distance(self, prop: Prop) -> int:
        """Going up costs more than going along."""
        hero = self._world.hero
        return abs(prop.x - hero.x) + 2 * abs(prop.y - hero.footing[1])


def _will_not_come(foe: Foe) -> bool:
    """It casts at him from where it is."""
    return foe.alert and (foe.is_lurking or foe.is_picture)


def _reaches(lamp: Lamp, foe: Foe) -> bool:
    return (lamp.x - foe.x) ** 2 + (lamp.y - (foe.box[1] + foe.box[3]) / 2) ** 2 <= lamp.radius**2
