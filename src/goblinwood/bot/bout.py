"""Fighting a boss that keeps a guard up: wait for its openings, and use the room."""

from goblinwood.actors.hero.buttons import DOWN, JUMP
from goblinwood.bot import errands, sword, traps
from goblinwood.bot.eyes import UNDER_WAY, Danger, Eyes, Foe
from goblinwood.bot.moves import steer, toward
from goblinwood.bot.reflexes import SAFE, forecast
from goblinwood.bot.traveller import Traveller
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE, sign, ticks
from goblinwood.world import World

LINGERS = ticks(1.2)  # A danger that is known to last this long cannot be jumped or dashed through.
REFUGE_WITHIN = (14 * TILE, 7 * TILE // 2)  # Across, and up.
JUMPS_FROM, JUMP_STEPS = 4 * TILE, (0, 9, 18, 27)  # Pixels from a ledge; and the ticks of steering to try.
KEEPS_OFF = (12, 30)  # Pixels between his middle and its side, while he waits.
GUARDS_FIRST = 3 * TILE  # Any other foe that is this near is dealt with first.
TOO_LATE = 14  # Ticks before its blast, to knock a bomb back.
BOMB = 4  # Pixels from its middle to its side.


class Bout:
    def __init__(self, world: World, eyes: Eyes, traveller: Traveller) -> None:
        self._world, self._eyes, self._traveller = world, eyes, traveller
        self._refuge: Spot | None = None
        self._lingering: set[str] = set()  # Attacks that he has seen go on and on. He knows their tells now.

    @property
    def rival(self) -> Foe | None:
        return next((foe for foe in self._eyes.foes if foe.is_champion and foe.alert), None)

    def take_high_ground(self) -> int | None:
        """This tick's buttons, while something sweeps the whole floor. None if nothing does."""
        hero, now = self._world.hero, self._world.time
        dangers = [each for each in self._eyes.dangers if each.end > now]
        self._lingering |= {each.attack for each in dangers if each.lasts >= LINGERS}
        lasting = [d for d in dangers if d.lasts >= LINGERS or f"{d.attack}{UNDER_WAY}" in self._lingering]
        if not lasting:
            self._refuge = None
            return None
        self._refuge = self._refuge or self._nearest_above(lasting)
        if self._refuge is None:
            return None
        x, y = self._refuge
        if not hero.body.grounded or hero.y == y or hero.motor.held & JUMP:
            return 0
        way = toward(x - hero.x)
        for steps in JUMP_STEPS if abs(x - hero.x) <= JUMPS_FROM else ():
            jump = [way | JUMP] * steps + [JUMP] * (JUMP_STEPS[-1] - steps)
            outcome = forecast(self._world, jump, dangers)
            if outcome.harm == SAFE and outcome.y == y:
                self._traveller.legs.script.extend(jump[1:])
                return jump[0]
        return way

    def guard_to_fight(self) -> Foe | None:
        hero = self._world.hero
        near = [foe for foe in self._eyes.foes if not foe.is_champion and abs(foe.x - hero.x) <= GUARDS_FIRST]
        return sword.pick(hero, near)

    def buttons(self, rival: Foe) -> int:
        hero = self._world.hero
        way, gap = sign(rival.x - hero.x) or hero.facing, rival.gap_to(hero.x)
        if (knock := self._knock_back()) is not None:
            return knock
        if hero.body.grounded and hero.y < rival.box[3] - TILE:
            return DOWN | (JUMP if hero.crouching and not hero.motor.held & JUMP else 0)
        if not any(rival.shielded):
            cut = sword.swing(hero, rival.box)
            return toward(way) if cut is None else cut
        for food in errands.food_near(self._world)[:1]:
            return steer(hero.motor, food.x)
        if traps.lies_between(self._world, rival.x):
            return toward(way) if way != hero.facing else 0  # Let the boss come to it.
        if gap < KEEPS_OFF[0]:
            has_room = hero.body.fits(hero.x - way * (KEEPS_OFF[0] - gap), hero.y)
            return toward(-way if has_room else way)
        return toward(way) if (gap > KEEPS_OFF[1] and not rival.is_busy) or way != hero.facing else 0

    def _knock_back(self) -> int | None:
        hero, now = self._world.hero, self._world.time
        bombs = [each.box for each in self._eyes.dangers if each.flies_back and each.start - now > TOO_LATE]
        places = [((left + right) // 2, (top + bottom) // 2) for left, top, right, bottom in bombs]
        for x, y in sorted(places, key=lambda place: abs(place[0] - hero.x))[:1]:
            if abs(y - hero.y) < TILE:
                cut = sword.swing(hero, (x - BOMB, y - BOMB, x + BOMB, y + BOMB))
                return toward(x - hero.x) if cut is None else cut
        return None

    def _nearest_above(self, dangers: list[Danger]) -> Spot | None:
        hero, (across, up) = self._world.hero, REFUGE_WITHIN
        top, floor = min(each.box[1] for each in dangers), max(each.box[3] for each in dangers)
        spots = self._traveller.chart.graph.spots_within((hero.x - across, floor - up, hero.x + across, top))
        return min(spots, key=lambda spot: abs(spot[0] - hero.x), default=None)
