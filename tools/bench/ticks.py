"""What a tick costs: against Arcade, with the crowd, with the map, and with a hopeless chase."""

import gc
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from goblinwood.content.game import shipped
from goblinwood.engine.cells import RETURN, SOLID, cells_of
from goblinwood.engine.navigation.search import BUDGET
from goblinwood.level.model import Level, Placement
from goblinwood.world import Start, World

from ..soak.terrain import generate
from .timing import cost, race, rounds, spread

COLUMNS, STOREYS, STOREY = 80, 10, 4  # A block of floors, all within waking distance of its middle.
ROWS = STOREYS * STOREY
TICK_ROUNDS = 21


def tenement(goblins: int, fighting: bool) -> World:
    """Patrols on every floor round a hero in a sealed cell; or all on his floor, and all after him."""
    cells = [0] * (COLUMNS * ROWS)
    for storey in range(1, STOREYS + 1):
        floor = (storey * STOREY - 1) * COLUMNS
        cells[floor : floor + COLUMNS] = [SOLID] * COLUMNS
        cells[floor - COLUMNS : floor : 16] = [RETURN] * (COLUMNS // 16)
    middle, row = COLUMNS // 2, STOREYS // 2 * STOREY - 1
    for above in () if fighting else (1, 2, 3):
        cells[(row - above) * COLUMNS + middle - 1] = cells[(row - above) * COLUMNS + middle + 1] = SOLID
    placements = [Placement(1, "Player", middle * 16 + 8, row * 16)]
    for index in range(goblins):
        side, out = 1 if index % 2 else -1, index * 37 % (70 if fighting else 560)
        y = row if fighting else (index // 2 % STOREYS + 1) * STOREY - 1
        x = middle * 16 + 8 + side * (out + (8 if fighting else 40))
        placements.append(
            Placement(
                index + 2,
                "Goblin",
                x,
                y * 16,
                facing=-side,
                properties={"view_angle": 360} if fighting else {},
            )
        )
    level = Level(Path("tenement.tmx"), (COLUMNS, ROWS), (16, 16), cells_of(cells), tuple(placements))
    world = World(level, start=Start(no_damage=True))
    for _ in range(400):
        world.step()
    alert = sum(enemy.alert for enemy in world.awake)
    assert len(world.awake) == goblins and alert == (goblins if fighting else 0), (len(world.awake), alert)
    return world


def live_tick(world: World) -> Callable[[], None]:
    """A step that the freeze of a hit does not make free."""

    def step() -> None:
        world.frozen = 0
        world.step()

    return step


def arcade_step(world: World, actors: int) -> Callable[[], None]:
    """Arcade's physics alone, for actors of the same size walking on the same floors."""
    import pyglet

    pyglet.options["shadow_window"] = False
    import arcade

    grid = world.grid
    walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for index, cell in enumerate(grid.cells):
        if cell & SOLID:
            walls.append(
                arcade.SpriteSolidColor(
                    16, 16, index % COLUMNS * 16 + 8, grid.height - index // COLUMNS * 16 - 8
                )
            )
    walkers = [
        arcade.SpriteSolidColor(10, 20, enemy.x, grid.height - enemy.y + 10) for enemy in world.awake[:actors]
    ]
    engines = [
        arcade.PhysicsEnginePlatformer(walker, walls=walls, gravity_constant=0.3) for walker in walkers
    ]
    steps = 0

    def step() -> None:
        nonlocal steps
        steps += 1
        for walker, engine in zip(walkers, engines, strict=True):
            walker.change_x = 0.48 if steps % 20 < 10 else -0.48
            engine.update()

    return step


def tiled_out(level: Level, times: int) -> Level:
    """A level repeated sideways, with its enemies and props."""
    (columns, rows), width = level.size, level.pixel_size[0]
    cells = cells_of(
        cell for row in range(rows) for cell in level.cells[row * columns : (row + 1) * columns] * times
    )
    last = max(placement.id for placement in level.placements)
    copies = [
        replace(each, id=each.id + last * copy, x=each.x + width * copy)
        for copy in range(1, times)
        for each in level.placements
        if each.kind != "Player"
    ]
    return replace(level, size=(columns * times, rows), cells=cells, placements=(*level.placements, *copies))


def hopeless_chase() -> tuple[float, float, float]:
    """Seconds: the worst tick, the median tick, and the path budget (the planner's worst tick)."""
    level = generate(1, (2000, 400))
    cells, column = list(level.cells), 1000
    ground = [
        next((r for r in range(400) if cells[r * 2000 + c] & SOLID), None)
        for c in range(column - 30, column + 30)
    ]
    row = min(top for top in ground if top) - 14
    cells[row * 2000 + column] = SOLID
    floors = [
        (column - 30 + c, top)
        for c, top in enumerate(ground)
        if top and not cells[(top - 1) * 2000 + column - 30 + c]
    ]
    pack = [
        Placement(n + 2, "Chomper", x * 16 + 8, y * 16, properties={"hearing": 45})
        for n, (x, y) in enumerate((floors * 3)[:50])
    ]
    hero = Placement(1, "Player", column * 16 + 8, row * 16)
    level = replace(level, cells=cells_of(cells), placements=(hero, *pack))
    runs = [list(_timed_ticks(World(level))) for _ in range(3)]
    # The runs are identical, so the least time for each tick is that tick's cost without the noise.
    whole = [min(run[tick][0] for run in runs) for tick in range(len(runs[0]))]
    planning = [min(run[tick][1] for run in runs) for tick in range(len(runs[0]))]
    return max(whole), median(whole), max(planning)


def _timed_ticks(world: World) -> Iterator[tuple[float, float]]:
    gc.collect()
    gc.freeze()
    work, planning, busy = world.navigator.work, [0.0], 0
    world.navigator.work = lambda: planning.append(cost(work))  # type: ignore[method-assign]
    for _ in range(900):
        yield cost(world.step), planning[-1]
        busy += world.navigator.spent >= BUDGET
    assert busy and world.hero.hp == world.hero.max_hp


def measure() -> Iterator[tuple[str, str, str]]:
    few, many = tenement(100, fighting=False), tenement(1000, fighting=False)
    brawl, riot = tenement(100, fighting=True), tenement(1000, fighting=True)
    theirs = arcade_step(many, 1000)
    gc.collect()
    gc.freeze()
    sized = ((few, 200), (many, 20), (brawl, 200), (riot, 20))
    arcade, *times = rounds((theirs, 1), *((live_tick(world), n) for world, n in sized), count=TICK_ROUNDS)
    calm_100, calm_1000, fight_100, fight_1000 = (
        median(each) / len(world.awake) for each, (world, _) in zip(times, sized, strict=True)
    )
    for what, target, ours in (("on patrol", 25, times[1]), ("in a fight", 15, times[3])):
        ratios = [its / our for its, our in zip(arcade, ours, strict=True)]
        each_enemy = f"{median(ours) * 1e3:.1f} µs against {median(arcade) * 1e3:.0f} µs"
        what = f"Arcade's physics step alone, against a whole enemy tick, for 1,000 goblins {what}"
        yield what, f"{target} or more", f"{spread(ratios)}; {each_enemy}"
    yield (
        "Cost per enemy, 1,000 against 100",
        "at most 1.3",
        f"{calm_1000 / calm_100:.2f} on patrol; {fight_1000 / fight_100:.2f} all in the fight",
    )
    level = shipped().load(shipped().levels[0])
    small, large = race(*((live_tick(World(tiled_out(level, times))), 2000) for times in (1, 100)))
    yield "A tick of level 1 repeated 100 times, against level 1", "at most 1.15", f"{large / small:.2f}"
    worst, middle, budget = (time * 1e3 for time in hopeless_chase())
    yield (
        "The worst tick with 50 Chompers after an unreachable hero, 2000x400",
        f"3 median ticks plus the path budget: {3 * middle + budget:.1f} ms",
        f"{worst:.1f} ms (median {middle:.2f}, budget {budget:.1f})",
    )
