"""People in cages, who go home once they are free."""

from collections.abc import Iterator

from goblinwood import TILE, Appearance, Debris, Did, Light, Prop, Role, Setting, Use, ticks

HEARD_WITHIN = 16 * TILE
CALLS_EVERY, STARES_FOR, RUNS_FOR = 4, 0.4, 2.5  # Seconds.
RUN_SPEED = 2  # Pixels a tick.
STEP = TILE // 2  # Pixels up or down that a runner takes in stride.
GLEAM = Light(34, gain=(90, 70, 30), haze=(30, 20, 8), rise=16)


class Captive(Prop):
    """Someone in a cage, who calls for help. A cut frees them, and their Name becomes a fact."""

    size = (32, 40)
    role = Role.COLLECT | Role.FACT | Role.CAPTIVE
    worked_by = Use.STRIKE
    appearance = Appearance(debris=Debris.STEEL)
    text = Setting("Thank you! I'll see you at home.", "What they say once they are free.")
    plea = Setting("Cut me out of here!", "What they say from the cage, while the hero is near.")
    sprite = Setting("", "Their sheet. Unset: the one named like them, or else villager.")
    voice = Setting("middle", "How high their voice is.", choices=("low", "middle", "high"))
    is_open = False

    @property
    def tag(self) -> str:
        return "open" if self.is_open else "shut"

    @property
    def words(self) -> str:
        return "" if self.is_open else self.plea

    @property
    def light(self) -> Light | None:
        return None if self.is_open else GLEAM

    def begin(self) -> None:
        self.is_open = self.placement.name in self.world.facts
        self._is_filled = self.is_open
        self._next_call = 0

    def resume(self) -> None:
        self.is_open = self._is_filled = True

    def update(self) -> None:
        world = self.world
        if not self._is_filled:  # Props are drawn in the order that they came, so the bars come last.
            self._is_filled = True
            for kind in _Prisoner, _Bars:
                world.spawn(kind, self.x, self.y).cage = self
        away = abs(world.hero.x - self.x) + abs(world.hero.y - self.y)
        if not self.is_open and 3 * TILE < away <= HEARD_WITHIN and world.time >= self._next_call:
            self._next_call = world.time + ticks(CALLS_EVERY)
            self.emit(Did.CALL, note=self.voice)

    def strike(self, direction: int) -> bool:
        return not self.is_open and super().strike(direction)

    def work(self) -> None:
        if not self.is_open:
            self.is_open = True
            self.remember()
            if self.placement.name:
                self.world.learn(self.placement.name)
            self.emit(Did.FREE)

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.placement.name or "," in self.placement.name:
            yield "it needs a Name with no comma, which becomes a fact when it is freed. Give it one."


class _Part(Prop):
    cage: Captive


class _Bars(_Part):
    sprites = Captive.sheets()
    tag = "bars"

    def update(self) -> None:
        self.facing, self.gone = self.cage.facing, self.cage.is_open


class _Prisoner(_Part):
    """It thanks the hero, and runs back the way that he came until it meets a wall or a drop."""

    size = (12, 24)
    always_awake = True
    _run = 0, 0  # Pixels from the cage.
    _free_for = 0  # Ticks.
    _runs_until: int | None = None

    @property
    def sprites(self) -> tuple[str, ...]:
        own = self.cage.sprite.strip() or self.cage.placement.name.lower().replace(" ", "_")
        return (own, "villager") if own else ("villager",)

    @property
    def tag(self) -> str:
        if self._runs_until is not None:
            return "run"
        return "talk" if self.is_talking else "idle" if self.cage.is_open else "call"

    @property
    def box(self) -> tuple[int, int, int, int]:
        (left, top, right, bottom), (x, y) = super().box, self._run
        return left + x, top + y, right + x, bottom + y

    def update(self) -> None:
        if self._runs_until is not None:
            self._run_on(self._runs_until)
            return
        self.facing = 1 if self.world.hero.x >= self.x else -1
        self._free_for += self.cage.is_open
        if self._free_for == ticks(STARES_FOR):
            self.talk(
                self.cage.text, name=self.cage.placement.name, voice=self.cage.voice, then=self._set_off
            )

    def _set_off(self) -> None:
        self._runs_until = self.world.time + ticks(RUNS_FOR)

    def _run_on(self, until: int) -> None:
        ground, x, y = self.world.ground, self.x + self.facing * RUN_SPEED, self.y - STEP
        floor = ground.floor_below((x, y, x + 1, y), 2 * STEP / TILE)
        if (
            floor is None
            or self.world.time >= until
            or not ground.is_clear(self.x, y, x + self.facing * STEP, y)
        ):
            self.emit(Did.VANISH)
            self.gone = True
        else:
            self._run = self._run[0] + x - self.x, self._run[1] + floor - self.y
