"""An alarm that a Sentry raises, and the guards that it calls out. A Gate can be linked to it too."""

from collections.abc import Iterator
from math import inf

from goblinwood import (
    TILE,
    Appearance,
    Debris,
    Did,
    Light,
    Link,
    Prop,
    Rank,
    Role,
    Setting,
    Stimulus,
    Use,
    ticks,
)

DIES_DOWN_AFTER = ticks(15)  # With the hero unseen.
RINGS_EVERY = ticks(1)
CARRIES, BREAKING_NOISE = 20, 4  # Tiles.
FIRST_GUARD_AFTER, BETWEEN_GUARDS = ticks(0.5), ticks(1)
WARNING_LIGHT = Light(60, gain=(255, 40, 30), haze=(110, 16, 10), rise=20, flickers=True)
FIRELIGHT = Light(44, gain=(220, 110, 30), haze=(70, 34, 8), rise=14, flickers=True)


class Alarm(Prop):
    """A gong that a Sentry runs for. It rings until the hero is unseen for 15 s, or a blow breaks it."""

    size = (24, 32)
    appearance = Appearance(debris=Debris.STEEL)
    role = Role.ALARM
    worked_by = Use.STRIKE
    always_awake = True
    ringing = broken = False

    @property
    def opens_way(self) -> bool:
        """It may be keeping gates shut."""
        return self.ringing

    @property
    def light(self) -> Light | None:
        return WARNING_LIGHT if self.ringing else None

    def begin(self) -> None:
        self.show("idle")

    def resume(self) -> None:
        self.ringing, self.broken = False, True
        self.show("broken")

    def sound(self, x: int, y: int) -> None:
        """Raise it. The place is where the hero is thought to be."""
        if not (self.ringing or self.broken):
            self.ringing, self.place = True, (x, y)
            self._raised_at = self._hero_seen_at = self.world.time
            self.emit(Did.ALARM)
            self.show("ringing")

    def signal(self) -> None:
        self.sound(self.world.hero.x, self.world.hero.y)

    def update(self) -> None:
        if not self.ringing:
            return
        world = self.world
        if watcher := next(
            (each for each in world.awake if each.hostile and each.alert and each.sees_hero), None
        ):
            self._hero_seen_at, self.place = world.time, (watcher.senses.x, watcher.senses.y)
        if world.time - self._hero_seen_at >= DIES_DOWN_AFTER:
            self.ringing = False
            self.emit(Did.ALL_CLEAR)
            self.show("idle")
        elif (world.time - self._raised_at) % RINGS_EVERY == 0:
            self.emit(Did.RING)
            if world.time - self._hero_seen_at < RINGS_EVERY:  # With no word of him, they search in peace.
                self._call_enemies()

    def strike(self, direction: int) -> bool:
        if self.broken:
            return False
        self.emit(Did.BREAK, direction)
        self.work()
        return True

    def work(self) -> None:
        self.make_noise(BREAKING_NOISE, "the gong fall")
        self.remember()
        self.resume()

    def _call_enemies(self) -> None:
        """Whoever hears the gong goes to where the hero is, however far off that may be."""
        call = Stimulus("the alarm", *self.place, self.id, inf, rank=Rank.ALARM)
        for enemy in self.world.awake:
            if (enemy.x - self.x) ** 2 + (enemy.y - self.y) ** 2 <= (CARRIES * TILE) ** 2 and not enemy.boss:
                enemy.senses.offer(call)


class Barracks(Prop):
    """Sends out a few guards, one at a time, while its Alarm rings."""

    size = (40, 44)
    always_awake = True
    alarm = Link(Alarm, "The Alarm that calls them out. Unset: the nearest.")
    guards = Setting(3, "How many it holds.", low=1, high=12)
    kinds = Setting("Goblin", "Their classes, in turn, with commas between.", name="monsters")
    _sent = _waited = 0

    @property
    def light(self) -> Light | None:
        return FIRELIGHT if self._waited and self._sent < self.guards else None

    def begin(self) -> None:
        self._names = [name.strip() for name in self.kinds.split(",")]
        self.show("shut")

    def update(self) -> None:
        if self._sent == self.guards or not self.alarm:
            return
        if not self.alarm.ringing:
            if self._waited:
                self._waited = 0
                self.show("shut")
            return
        if not self._waited:
            self.emit(Did.OPEN)
            self.show("open")
        self._waited += 1
        if self._waited >= FIRST_GUARD_AFTER and (self._waited - FIRST_GUARD_AFTER) % BETWEEN_GUARDS == 0:
            self._send_guard(*self.alarm.place)

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.alarm:
            yield "there is no Alarm to call its guards out. Add one."
        for name in self._names:
            if not (kind := self.world.monster_called(name)):
                yield f'its monsters include "{name[:40]}", and no monster is called that. Correct the name.'
            elif kind.boss:
                yield f"its monsters include {name}, which is a boss. Choose another."

    def _send_guard(self, x: int, y: int) -> None:
        if kind := self.world.monster_called(self._names[self._sent % len(self._names)]):
            guard = self.world.spawn(kind, self.x, self.y)
            guard.emit(Did.SUMMON)
            guard.senses.offer(Stimulus("the alarm", x, y, self.id, inf, rank=Rank.ALARM))
        self._sent += 1
        if self._sent == self.guards:
            self.show("empty")
