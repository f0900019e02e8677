"""A hunter's ground: snares, and cover that gives away whoever hides in it."""

from collections.abc import Iterator
from enum import StrEnum

from goblinwood import (
    TILE,
    Appearance,
    Champion,
    Debris,
    Did,
    Enemy,
    Eruption,
    Light,
    Link,
    Player,
    Prop,
    Role,
    Setting,
    Use,
    overlap,
    ticks,
)

# In seconds.
SETTING, FALLING = 0.7, 0.6
HOLDS_HERO, HOLDS_BOSS, HOLDS_OTHERS = 1.6, 2.6, 5
SHAKE, BIRD_FLIES, SIGN_EVERY, SIGN_LASTS, UNROLLING = 0.4, 0.8, 1.3, 0.6, 0.8
FLARES_EVERY = 4.5

HEARD_WITHIN = 3.5 * TILE  # From its middle. A dagger from further off gives nothing away.
SPRINGS_OUT_AT = 3 * TILE  # An ambusher waits until he is this far past.
FIRELIGHT = Light(64, gain=(255, 120, 30), haze=(90, 38, 6), rise=16, flickers=True, embers=True)


class _Stage(StrEnum):
    """Each value is the tag that shows it."""

    SETTING = "setting"
    SET = "idle"
    HOLDING = "holding"
    FALLING = "falling"


class Snare(Prop):
    """A noose on a bent rod. It hangs up whoever steps in it, once. A cut springs it."""

    size = (14, 8)
    appearance = Appearance(debris=Debris.LEAVES)
    role = Role.TRAP
    worked_by = Use.STRIKE
    _stage, _ends_at = _Stage.SET, 0
    _victim: Enemy | Player | None = None

    @property
    def tag(self) -> str:
        return self._stage

    @property
    def is_set(self) -> bool:
        return self._stage is _Stage.SET

    def plant(self) -> None:
        """It has only now been stuck in the ground, and takes a moment to bend."""
        self.emit(Did.SET)
        self._enter(_Stage.SETTING, SETTING)

    def catch(self, victim: Enemy | Player, seconds: float = HOLDS_BOSS) -> bool:
        """If it is set, and the victim stands in it. A boss steps over it, unless it calls this itself."""
        stands_in_it = victim.body.grounded and not victim.is_dead and overlap(self.box, victim.box)
        if not (self.is_set and stands_in_it) or victim.state == "hanging":
            return False
        self._victim = victim
        self.emit(Did.CATCH)
        self.hang_up(victim, seconds)
        self._enter(_Stage.HOLDING, SHAKE)
        return True

    def touch(self, hero: Player) -> None:
        if hero.can_be_hit:
            self.catch(hero, HOLDS_HERO)

    def strike(self, direction: int) -> bool:
        return self._stage in (_Stage.SETTING, _Stage.SET) and super().strike(direction)

    def work(self) -> None:
        self.emit(Did.BREAK)
        self._enter(_Stage.FALLING, FALLING)

    def update(self) -> None:
        if self._stage is _Stage.SET:
            for enemy in self.world.awake:
                if abs(enemy.x - self.x) < TILE and not enemy.boss:
                    self.catch(enemy, HOLDS_OTHERS)
        elif self.world.time < self._ends_at:
            return
        elif self._stage is _Stage.SETTING:
            self._stage = _Stage.SET
        elif self._stage is _Stage.FALLING:
            self.gone = True
        elif self._victim and self._victim.state != "hanging":
            self._enter(_Stage.FALLING, FALLING)

    def _enter(self, stage: _Stage, seconds: float) -> None:
        self._stage, self._ends_at = stage, self.world.time + ticks(seconds)
        self.show(stage, seconds)


class _Flare(Eruption):
    size = (32, 26)
    appearance = Appearance(debris=Debris.EMBERS)
    lifetime = 0.7

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return ("fire",)


class Thicket(Prop):
    """Cover for a boss or an ambusher. Its bird leaves when someone is inside, and a cut drives them out."""

    size = (44, 44)
    appearance = Appearance(debris=Debris.LEAVES)
    role = Role.BOSS_COVER
    boss = Link(Champion, "The boss that may hide in it. Unset: the nearest.")
    ambusher = Link(Enemy, "A monster that waits in it, and springs out once he is past.", nearest=False)
    phase = Setting(0, "The boss's phase from which it is cover. 0: from the start.", low=0, high=9)
    burns_in = Setting(0, "The boss's phase in which it catches fire. 0: never.", low=0, high=9)

    def begin(self) -> None:
        self.was_cut = False  # From close by, with nobody in it.
        self._occupant: Enemy | None = self.ambusher
        self._has_bird, self._is_plain = self.ambusher is None, True
        self._is_ready, self._is_burning = not self.phase, False
        self._signs = self._next_at = 0
        if self.ambusher:
            self.world.hold_back(self.ambusher)

    @property
    def is_cover(self) -> bool:
        return self._is_ready and not self._is_burning

    @property
    def shows_sign(self) -> bool:
        return self._occupant is not None and self.pose in ("rustle", "eyes", "aiming")

    @property
    def tag(self) -> str:
        if self._is_burning:
            return "burning" if self.boss and not self.boss.is_dead else "burnt"
        if not self._is_ready:
            return "bare"
        if self._occupant and self._occupant.boss and self._is_plain and self.pose != "startled":
            return f"antlers_{self.pose or 'still'}"
        return self.pose or ("idle" if self._has_bird else "still")

    @property
    def light(self) -> Light | None:
        return FIRELIGHT if self.tag == "burning" else None

    def warnings(self, linked: bool) -> Iterator[str]:
        if self.burns_in and self.burns_in <= self.phase:
            yield "it burns before anyone can hide in it. Make burns_in greater than phase."

    def startle(self) -> None:
        """Put up its bird."""
        if self._has_bird:
            self._has_bird = False
            self.emit(Did.STARTLE)
            self.show("startled", BIRD_FLIES)

    def take_in(self, boss: Enemy, *, plainly: bool) -> None:
        """`plainly`: with the top of its head showing."""
        self._occupant, self._is_plain = boss, plainly
        self._signs, self._next_at = 0, self.world.time + ticks(BIRD_FLIES)
        self.startle()

    def settle(self) -> None:
        """The hunt is over: whoever was in it has left, and the bird comes back."""
        if self._occupant:
            self.emit(Did.BREAK)
            self.show("rustle", SHAKE)
        elif not self._has_bird:
            self.show("return", BIRD_FLIES)
        self._occupant, self._has_bird, self.was_cut = None, True, False

    def strike(self, direction: int) -> bool:
        """An empty one stops nothing, so it is never in the way of a fight."""
        occupant = self._occupant
        if isinstance(occupant, Champion) and occupant.is_hidden:
            occupant.stun("being found")
        elif occupant and occupant is self.ambusher:
            self._let_out(occupant)
        elif self.is_cover and self.boss and self.boss.is_hidden and not self.pose:
            self.was_cut = abs(self.world.hero.x - self.x) <= HEARD_WITHIN
            self.emit(Did.RUSTLE)
            self.startle()
        return occupant is not None

    def update(self) -> None:
        now, boss = self.world.time, self.boss
        phase = boss.phase if boss and not boss.is_dead else 0
        if not self._is_ready and phase >= self.phase:
            self._is_ready = True
            self.emit(Did.RUSTLE)
            self.show("unrolling", UNROLLING)
        if boss and 0 < self.burns_in <= phase:
            self._burn(boss)
        elif self._occupant and now >= self._next_at and not self.pose:
            self._give_sign()
        ambusher = self.ambusher
        if ambusher and self._occupant is ambusher and self._is_passed():
            self._let_out(ambusher)

    def _give_sign(self) -> None:
        self._signs, self._next_at = self._signs + 1, self.world.time + ticks(SIGN_EVERY)
        if self._signs % 2:
            self.emit(Did.RUSTLE)
            self.show("rustle", SHAKE)
        else:
            self.show("eyes", SIGN_LASTS)

    def _burn(self, boss: Enemy) -> None:
        if not self._is_burning:
            self._is_burning = True
            self.emit(Did.KINDLE)
        if self.world.time >= self._next_at:
            self._next_at = self.world.time + ticks(FLARES_EVERY)
            _Flare.rise(boss, self.x, self.y)

    def _is_passed(self) -> bool:
        """An ambusher faces the way that the hero comes from."""
        hero, way = self.world.hero, -self.ambusher.facing if self.ambusher else 0
        return SPRINGS_OUT_AT <= (hero.x - self.x) * way <= 2 * SPRINGS_OUT_AT

    def _let_out(self, ambusher: Enemy) -> None:
        self.world.let_out(ambusher)
        self.settle()


class TreeHide(Thicket):
    """A Thicket on a bough: a screen of woven leaves, which unrolls in its phase."""
