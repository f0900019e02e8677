"""Where a moving floor carries the hero between its stops, and what is in his way."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from goblinwood.check.boxes import hero_at
from goblinwood.engine.cells import HAZARD
from goblinwood.engine.grid import Deck, Grid
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE

STEP = TILE // 4  # Pixels.
LEEWAY = 2  # Pixels by which he may brush the ground without being scraped off.


def places_along(deck: Deck, apart: int = TILE) -> list[Spot]:
    """Where its middle is, at most some pixels apart."""
    places = deck.track[:1]
    for (x0, y0), (x1, y1) in pairwise(deck.track):
        steps = max(abs(x1 - x0), abs(y1 - y0)) // apart + 1
        places += [(x0 + (x1 - x0) * n // steps, y0 + (y1 - y0) * n // steps) for n in range(1, steps + 1)]
    return places


def obstacle(deck: Deck, grid: Grid) -> Spot | None:
    """The first place on its line at which he is scraped off or hurt, wherever on it he stands."""
    places = places_along(deck, STEP)
    return next(iter(places[len(list(_ride(deck, grid, places))) :]), None)


def ridden_from(spot: Spot, deck: Deck, grid: Grid) -> list[Spot]:
    """The places that it takes him to, either way from the stop at a spot, until something is in the way."""
    places = places_along(deck, STEP)
    stop = min(range(len(places)), key=lambda n: abs(places[n][0] - spot[0]) + abs(places[n][1] - spot[1]))
    return [*_ride(deck, grid, places[stop::-1]), *_ride(deck, grid, places[stop:])]


def _ride(deck: Deck, grid: Grid, places: list[Spot]) -> Iterator[Spot]:
    could_be: set[int] | None = None  # Where he might be standing, in steps from the map's left.
    for x, y in places:
        on_deck = range((x - deck.width // 2) // STEP, (x + deck.width // 2) // STEP + 1)
        free = [at for at in on_deck if has_room(grid, (at * STEP, y - LEEWAY))]
        stretches = (
            {at for _, at in run} for _, run in groupby(enumerate(free), lambda each: each[1] - each[0])
        )
        could_be = set().union(*(each for each in stretches if could_be is None or each & could_be))
        if not could_be:
            return
        yield x, y


def has_room(grid: Grid, spot: Spot) -> bool:
    box = hero_at(spot)
    return not (grid.hits(*box) or grid.bits_in(*box) & HAZARD)
