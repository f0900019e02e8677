"""Where to wait for an alarm to die down, when its gates are shut and he cannot get to it to break it."""

from collections.abc import Iterable

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role
from goblinwood.bot.moves import HERO
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE
from goblinwood.world import World

OUT_OF_SIGHT = 4 * TILE  # Beyond an enemy's sight, to allow for its moving.


def ringing(world: World) -> Prop | None:
    return next((prop for prop in world.near_props if Role.ALARM in prop.role and prop.opens_way), None)


def watchers(world: World) -> list[Enemy]:
    """Those who keep it ringing."""
    return [foe for foe in world.awake if foe.hostile and not foe.is_dead and foe.alert and foe.sees_hero]


def hiding_spot(world: World, spots: Iterable[Spot], start: Spot) -> Spot:
    """The nearest that no enemy can see, or else where he is."""
    foes = [foe for foe in world.awake if foe.hostile and not foe.is_dead]

    def is_seen(foe: Enemy, x: int, y: int) -> bool:
        near = (foe.x - x) ** 2 + (foe.y - y) ** 2 <= (foe.stats.sight * TILE + OUT_OF_SIGHT) ** 2
        return near and any(world.grid.is_clear(foe.x, foe.box[1] + 2, x, y - up) for up in (1, HERO.height))

    nearest = sorted(spots, key=lambda spot: abs(spot[0] - start[0]) + abs(spot[1] - start[1]))
    return next((spot for spot in nearest if not any(is_seen(foe, *spot) for foe in foes)), start)


def distant_gates(world: World) -> list[Prop]:
    """Props that an alarm works, and that are too far off to have noticed that it has stopped."""
    linked = (prop for prop in world.props if any(Role.ALARM in other.role for other in prop.links))
    return [prop for prop in linked if prop not in world.near_props and world.grid.hits(*prop.box)]
