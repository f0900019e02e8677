"""What the village shop sells. game.toml has their names and prices."""

from goblinwood import HEART, TILE, Arc, Charm, Did, Enemy, Event, Hit, Missile, ticks
from goblinwood.props.evidence import DroppedWeapon

# For a fighter.


class Echo(Missile):
    size = (12, 20)
    speed = 16
    lifetime = 0.45
    hostile = False


class TuningFork(Charm):
    """The third cut of a combo flies on, as a wave."""

    def react(self, event: Event) -> None:
        hero = self.world.hero
        if event.source is hero and event.did is Did.SWING and event.note == "cut3":
            Echo.shoot(hero, hero.x + hero.facing * TILE, hero.centre[1])
            self.glow()


class Thistle(Charm):
    """A dash cuts whoever he passes through."""

    THORNS = Arc(ahead=0.75, high=1.5, behind=0.75, power=0.75, knockback=2)

    def update(self) -> None:
        if self.world.hero.dashing:
            self.hurt(self.THORNS)


class AnvilHeel(Charm):
    """A downward cut that meets the floor throws back everyone near."""

    SHOCK = Arc(ahead=3, high=1, behind=3, power=0.75, knockback=20)
    LANDS_WITHIN = ticks(0.25)
    _lands_by = -1

    def update(self) -> None:
        hero = self.world.hero
        if hero.cuts_down and not hero.body.grounded:
            self._lands_by = self.world.time + self.LANDS_WITHIN

    def react(self, event: Event) -> None:
        hero = self.world.hero
        if event.source is hero and event.did is Did.BOUNCE:
            self._lands_by = -1
        elif event.source is hero and event.did is Did.LAND and self.world.time <= self._lands_by:
            self._lands_by = -1
            hero.emit(Did.SLAM)
            self.hurt(self.SHOCK)
            self.glow()


class DuellistsCup(Charm):
    """A parry soon after a wound wins that health back."""

    WITHIN = ticks(8)
    _owed, _until = 0.0, -1

    def react(self, event: Event) -> None:
        hero, now = self.world.hero, self.world.time
        if event.source is hero and event.did is Did.HIT:
            self._owed, self._until = event.value, now + self.WITHIN
        elif event.source is hero and event.did is Did.PARRY and self._owed and now <= self._until:
            hero.restore(self._owed)
            self._owed = 0
            self.glow()


class LastCandle(Charm):
    """Once between checkpoints, a blow that would kill him leaves him a heart, and throws back his foes."""

    FLARE = Arc(ahead=3, high=3, behind=3, low=1, power=0.5, knockback=24)
    _is_lit, _flares = True, False

    @property
    def is_spent(self) -> bool:
        return not self._is_lit

    def soften(self, hit: Hit) -> Hit:
        hero = self.world.hero
        if not self._is_lit or hit.damage < hero.hp:
            return hit
        self._is_lit, self._flares = False, True
        hero.restore(HEART - hero.hp)
        return hit._replace(damage=max(0, hero.hp - HEART))

    def update(self) -> None:
        if self._flares:
            self._flares = False
            self.emit(Did.EXPLODE, value=3 * TILE)
            self.hurt(self.FLARE)
            self.glow()

    def react(self, event: Event) -> None:
        self._is_lit = self._is_lit or event.did is Did.CHECKPOINT


class MagpieFeather(Charm):
    """His daggers fly back to him."""

    AFTER = ticks(2.5)
    _back_at = -1

    def react(self, event: Event) -> None:
        if event.source is self.world.hero and event.did is Did.THROW:
            self._back_at = self.world.time + self.AFTER

    def update(self) -> None:
        if self.world.time == self._back_at:
            self.world.hero.return_daggers()
            self.glow()


# For a sneak.


class FeltBoots(Charm):
    """He runs and lands in silence, but not in water. A dash is still heard."""

    def update(self) -> None:
        if not self.world.hero.dashing:
            self.world.hero.muffle()


class MossCloak(Charm):
    """Crouched and still, where nobody is hunting him, he is as good as a bush."""

    SETTLES_IN = ticks(0.8)
    HUNTED_WITHIN = 6  # Tiles.
    _still_for = 0

    def update(self) -> None:
        hero = self.world.hero
        is_still = hero.crouching and not hero.body.vx and hero.state == "crouch"
        self._still_for = self._still_for + 1 if is_still else 0
        if self._still_for == self.SETTLES_IN:
            if any(each.alert and each.distance_to_hero < self.HUNTED_WITHIN for each in self.world.awake):
                self._still_for = 0
            else:
                self.glow()
        if self._still_for >= self.SETTLES_IN:
            hero.give_cover()


class Puffball(Charm):
    """A dash from a crouch is silent and unseen, so he can pass through a guard and be behind it."""

    LASTS, GROWS_BACK_IN = 0.6, ticks(4)
    _ripe_at = _quiet_until = -1
    _was_crouching = False

    @property
    def is_spent(self) -> bool:
        return self.world.time < self._ripe_at

    def update(self) -> None:
        hero, now = self.world.hero, self.world.time
        if hero.dashing and self._was_crouching and not self.is_spent:
            self._ripe_at, self._quiet_until = now + self.GROWS_BACK_IN, now + ticks(self.LASTS)
            hero.veil(self.LASTS)
            self.emit(Did.VANISH)
            self.glow()
        if now <= self._quiet_until:
            hero.muffle()
        self._was_crouching = hero.crouching


class Cricket(Charm):
    """A dagger goes on chirping where it lands, and keeps the guards there."""

    CHIRPS, EVERY = 5, ticks(2)
    NOISE = 8  # Tiles.
    _dagger: Missile | None = None
    _landed_at = 0

    def react(self, event: Event) -> None:
        if event.did is Did.IMPACT and event.kind == "Dagger" and isinstance(event.source, Missile):
            self._dagger, self._landed_at = event.source, self.world.time

    def update(self) -> None:
        chirps, since = divmod(self.world.time - self._landed_at - 1, self.EVERY)
        if self._dagger and not self._dagger.gone and chirps < self.CHIRPS and not since:
            self._dagger.make_noise(self.NOISE, "a cricket")
            self.glow()


class SextonsGlove(Charm):
    """A takedown leaves no body and no weapon to be found."""

    AFTER = ticks(0.25)
    WITHIN = 3 * TILE
    _victim: Enemy | None = None
    _at = 0

    def react(self, event: Event) -> None:
        if event.did is Did.TAKEDOWN and isinstance(event.source, Enemy):
            self._victim, self._at = event.source, self.world.time + self.AFTER

    def update(self) -> None:
        if (victim := self._victim) and self.world.time >= self._at:
            for weapon in self.world.find(DroppedWeapon):
                weapon.gone |= abs(weapon.x - victim.x) + abs(weapon.y - victim.y) <= self.WITHIN
            victim.vanish()
            self._victim = None
            self.glow()
