"""The stops of the world map: what each shows, where it lies, and which one the road comes from."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from goblinwood.actors.prop import Prop, Role
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.standing import Standing
from goblinwood.content.game import Game

Place = tuple[int, int]

# In pixels, for stops that game.toml gives no place.
FIRST_PLACE = 60, 150
PITCH, SWING, SIDE_ROAD = 62, 22, (0, -62)


@dataclass(eq=False)
class Stop:
    name: str
    title: str
    place: Place = FIRST_PLACE
    is_open: bool = True
    is_village: bool = False
    is_aside: bool = False  # Medals open it.
    has_boss: bool = False
    best: Result | None = None
    par: int = 0
    captives: dict[str, bool] = field(default_factory=dict)  # Whether each is free.
    wants: str = ""  # What would open it.
    before: "Stop | None" = None  # Where its road comes from.


def stops_of(game: Game, standing: Standing) -> list[Stop]:
    """The village, the main way, and then the levels that medals open."""
    stops = [_level(game, standing, at) for at in range(len(game.levels))]
    way = [stop for stop in stops if not stop.is_aside]
    places = [game.notes(stop.name).place for stop in way]
    if game.village:
        home = Stop(game.village.stem, game.glance(game.village).title or "The village", is_village=True)
        home.captives = {name: free for stop in stops for name, free in stop.captives.items()}
        way.insert(0, home)
        places.insert(0, game.manifest.world_map.village)
    for index, (stop, place) in enumerate(zip(way, _filled_in(places), strict=True)):
        stop.place, stop.before = place, way[index - 1] if index else None
    aside = [stop for stop in stops if stop.is_aside]
    for number, stop in enumerate(aside):
        x, y = way[number % len(way)].place
        stop.place = game.notes(stop.name).place or (x + SIDE_ROAD[0], y + SIDE_ROAD[1])
        stop.before = min(way, key=lambda each: (not each.is_open, math.dist(each.place, stop.place)))
    return way + aside


def captives_in(game: Game, level: Path, standing: Standing) -> dict[str, bool]:
    """The Name of each captive, and whether they are free."""
    things, classes, facts = game.glance(level).things, game.catalog.classes, standing.facts
    return {
        who: who in facts
        for kind, who in things
        if who and issubclass(it := classes[kind], Prop) and Role.CAPTIVE in it.role
    }


def _level(game: Game, standing: Standing, index: int) -> Stop:
    path, classes = game.levels[index], game.catalog.classes
    name, seen, notes = path.stem, game.glance(path), game.notes(path.stem)
    kinds = {kind for kind, _ in seen.things}
    wants = [f"{notes.medals} medal{'s' * (notes.medals > 1)}"] * (standing.medals < notes.medals)
    return Stop(
        name,
        seen.title or name,
        is_open=standing.is_open(name, kinds),
        is_aside=name not in standing.way,
        has_boss=any(getattr(classes[kind], "boss", False) for kind in kinds),
        best=standing.save.results.get(name),
        par=notes.par,
        captives=captives_in(game, path, standing),
        wants=" and ".join(wants + [f"the {move}" for move in standing.lacks(name, kinds)]),
    )


def _filled_in(places: list[Place | None]) -> list[Place]:
    """One that is missing lies evenly between its neighbours. Past the last, the road winds to the right."""
    known = {index: place for index, place in enumerate(places) if place}
    known = known or {0: FIRST_PLACE}
    filled = []
    for index in range(len(places)):
        before = max((at for at in known if at <= index), default=None)
        after = min((at for at in known if at > index), default=None)
        if before is not None and after is not None:
            (x, y), (far_x, far_y), share = known[before], known[after], (index - before) / (after - before)
            filled.append((round(x + (far_x - x) * share), round(y + (far_y - y) * share)))
        else:
            nearest = min(known) if before is None else before
            (x, y), steps = known[nearest], index - nearest
            filled.append((x + steps * PITCH, y - SWING * (steps % 2)))
    return filled
