"""What the bot knows of enemies and missiles: how they looked a moment ago, and where that leads."""

from collections import deque
from random import Random
from typing import NamedTuple

from goblinwood.actors.blow import Hit, Threat
from goblinwood.actors.champion import Champion
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.crawler import Crawler
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.eruption import Eruption
from goblinwood.actors.fighter import CLOSES_TO
from goblinwood.actors.hunter import SCREEN
from goblinwood.actors.missiles import Missile
from goblinwood.engine.grid import Box
from goblinwood.engine.units import TICKS_PER_SECOND, TILE, ticks
from goblinwood.world import World

REACTION = ticks(0.2)
LAPSE = ticks(0.15)  # It is up to this much slower still to notice any one attack.
BLOW_LASTS = 12  # Ticks that it allows for a blow that it has only seen wound up.
FORESIGHT = 45  # Ticks.
SLOW_TURN = 0.3  # Seconds. An enemy that takes this long to turn can be cut from behind.
LUNGE = 0.5  # Tiles. A tell that reaches this far past an enemy's usual blow means that it will leap forward.
# Pixels a tick, across. A slower missile is falling on him, not coming from in front.
LEAST_PARRIED_SPEED = 1
UNDER_WAY = " under way"  # Added to the name of an attack once its tell is over.
NEVER = 1 << 30  # A time.
BOSS_ROOM = 40  # Tiles.


class Sight(NamedTuple):
    """How well a style sees."""

    delay: int = REACTION  # Ticks between a thing happening and the bot knowing of it.
    sees_attacks: bool = True  # Tells, blows and missiles.
    late: int = 0  # At least this many more ticks go by before it notices an attack.
    misses: float = 0  # The share of attacks that it never notices.


class Foe(NamedTuple):
    id: int
    box: Box  # Where it should be by now.
    alert: bool
    flies: bool
    facing: int
    vx: int
    turns_slowly: bool
    shielded: tuple[bool, bool]  # From the left, and from the right.
    is_champion: bool = False  # Its guard drops only in an opening.
    is_busy: bool = False  # With anything but walking up to him.
    in_dark: bool = False  # For a boss or an illusion: light would tell on it.
    is_lurking: bool = False  # It waits where it is, and will not come to him.
    is_picture: bool = False  # He knows it for an illusion, which is not to be cut.

    @property
    def x(self) -> int:
        return (self.box[0] + self.box[2]) // 2

    def gap_to(self, x: int) -> int:
        """Pixels from its nearer side. Negative inside it."""
        return abs(self.x - x) - (self.box[2] - self.box[0]) // 2


class Danger(NamedTuple):
    """A box that hurts between two times, and moves from the first of them."""

    id: int
    box: Box
    start: int
    end: int
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    floor: int = 1 << 30  # It falls no further than this.
    parried_from: int | None = None  # The x that he must face to parry it. None if he cannot.
    lunges: bool = False  # It has to get from there to him, after its start.
    attack: str = ""  # Its name, to know it again.
    lasts: int = 0  # Ticks, if he can tell.
    flies_back: bool = False  # It lies there, and a cut would send it home.
    sender: int = 0  # The boss that sent it. If he was watching that one's tell, it is no surprise.
    fades_in_light: bool = False

    def at(self, time: int) -> Box | None:
        if not self.start <= time <= self.end:
            return None
        age, (left, top, right, bottom) = time - self.start, self.box
        dx, dy = (
            round(self.vx * age),
            min(round((self.vy + self.gravity * age / 2) * age), self.floor - bottom),
        )
        return left + dx, top + dy, right + dx, bottom + dy


class Eyes:
    def __init__(self, world: World, rng: Random, sight: Sight) -> None:
        self.foes: list[Foe] = []
        self.dangers: list[Danger] = []
        self._world, self._rng, self._sight = world, rng, sight
        self._seen: deque[tuple[list[Foe], list[Danger]]] = deque([([], [])], maxlen=sight.delay + 1)
        self._last_x: dict[int, int] = {}
        self._noticed_at: dict[int, int] = {}

    def look(self) -> None:
        """Once a tick. What it sees now, it acts on after its delay."""
        world, hero = self._world, self._world.hero
        near = [
            e
            for e in world.awake
            if e.hostile
            and not e.is_dead
            and not (e.stats.illusion and not e.blow and not e.threat and not world.is_dark(*e.centre))
            and not (isinstance(e, Champion) and e.is_hidden)
            and abs(e.x - hero.x) <= SCREEN[0] + TILE
            and abs(e.y - hero.y) <= SCREEN[1] + 2 * TILE
        ]
        speeds = [enemy.x - self._last_x.get(enemy.id, enemy.x) for enemy in near]
        self._last_x = {enemy.id: enemy.x for enemy in near}
        moving, dangers = list(zip(near, speeds, strict=True)), list[Danger]()
        if self._sight.sees_attacks:
            dangers += [danger for enemy, vx in moving if (danger := self._danger(enemy, vx))]
            dangers += [_flight(each, world.time) for each in world.missiles if each.hostile and each.armed]
        foes = [_foe(enemy, vx, self._sight.delay) for enemy, vx in moving if enemy.body.can_be_hit]
        self._seen.append((foes, dangers))
        self.foes, dangers = self._seen[0]
        known = self._noticed_at
        self._noticed_at = {
            d.id: known.get(d.id) or known.get(d.sender) or self._when_noticed() for d in dangers
        }
        self.dangers = [danger for danger in dangers if self._noticed_at[danger.id] <= world.time]

    def dismiss(self, id: int) -> None:
        """He has parried this danger, and need not wait to see that it is over."""
        for _, dangers in self._seen:
            dangers[:] = [danger for danger in dangers if danger.id != id]

    def _when_noticed(self) -> int:
        if self._sight.misses and self._rng.random() < self._sight.misses:
            return NEVER
        return self._world.time + max(self._sight.late, self._rng.randint(0, LAPSE))

    def _danger(self, enemy: Enemy, vx: int) -> Danger | None:
        now, body = self._world.time, enemy.body
        if enemy.threat:
            return self._wind_up(enemy, enemy.threat, vx)
        leaps_at_him = body.vy and not (enemy.flies or enemy.knock) and enemy in self._world.squad.attackers
        if not (enemy.blow or leaps_at_him):
            return None
        box = enemy.blow.arc.box(body.x, body.y, enemy.facing) if enemy.blow else body.box
        if isinstance(enemy, Champion) and vx:  # It is too fast to judge to the pixel.
            box = box[0] - TILE // 2, box[1], box[2] + TILE // 2, box[3]
        if _hangs(enemy):  # It is coming down its thread.
            box = *box[:3], max(box[3], self._world.hero.footing[1])
        lasts = enemy.blow.ends_at - now if enemy.blow and enemy.blow.ends_at else REACTION + FORESIGHT
        floor = max(box[3], self._world.hero.footing[1])
        gravity = 0 if body.grounded else body.gravity
        can_parry = (
            enemy.blow and not enemy.blow.arc.heavy and body.grounded and abs(vx) >= LEAST_PARRIED_SPEED
        )
        return Danger(
            enemy.id, box, now, now + lasts + 2, vx, body.vy, gravity, floor,
            parried_from=body.x if can_parry else None, attack=f"{enemy.kind} {enemy.state}{UNDER_WAY}",
            lasts=enemy.pose_length if enemy.blow and enemy.blow.ends_at else 0,
        )  # fmt: skip

    def _wind_up(self, enemy: Enemy, threat: Threat, vx: int) -> Danger:
        """One that can turn is dangerous on both sides, and one that can follow him as far as it can go."""
        (arc, lands), stats, hero = threat, enemy.stats, self._world.hero
        left = lands - self._world.time
        follows = stats.pursuit * stats.speed * left / TICKS_PER_SECOND
        lunges = arc.ahead > stats.blow_length + LUNGE
        gap = (hero.x - enemy.x) * enemy.facing / TILE
        closes = max(0, min(follows, gap - stats.reach * CLOSES_TO)) if vx * enemy.facing > 0 else 0
        strikes_from = enemy.x + round(enemy.facing * closes * TILE)
        arc = arc._replace(ahead=arc.ahead + follows)
        swoops = enemy.flies and not (enemy.body.in_water or enemy.boss)
        if stats.tracking:
            arc = arc._replace(behind=max(arc.behind, arc.ahead))
        return Danger(
            enemy.id,
            arc.box(enemy.x, enemy.y, enemy.facing),
            lands - 1,
            lands + max(BLOW_LASTS * (1 + lunges + _hangs(enemy)), ticks(stats.blow_time)),
            parried_from=None if arc.heavy or swoops or _hangs(enemy) else strikes_from,
            lunges=lunges,
            attack=f"{enemy.kind} {enemy.state}",
        )


def _hangs(enemy: Enemy) -> bool:
    return isinstance(enemy, Crawler) and enemy.thread is not None


def _flight(missile: Missile, now: int) -> Danger:
    body = missile.body
    if missile.warning:
        blast, time = missile.warning
        return Danger(missile.id, blast, time - 1, time + 2, flies_back=missile.flies_back)
    if isinstance(missile, Eruption):
        start, end = missile.hurts_from, missile.hurts_until
        # Those that come up together are one attack, which he sees or misses as a whole.
        return Danger(-start, missile.box, start - 1, end, lasts=end - start)
    if not missile.is_live:  # Harmless as yet, but he has his eye on it.
        return Danger(missile.id, missile.box, NEVER, now)
    can_parry = missile.parried and abs(body.vx) >= LEAST_PARRIED_SPEED
    return Danger(
        missile.id, missile.box, now, now + REACTION + FORESIGHT, body.vx, body.vy,
        0 if body.grounded else body.gravity, parried_from=body.x if can_parry else None, attack=missile.kind,
        sender=missile._owner.id if _looks_like_champion(missile._owner) else 0,
        fades_in_light=missile.fades_in_light,
    )  # fmt: skip


def _looks_like_champion(actor: MonsterCore) -> bool:
    """An illusion fools him only while its boss is awake."""
    if isinstance(actor, Enemy) and actor.stats.illusion:
        return any(isinstance(each, Champion) and each.phase for each in actor.friends(BOSS_ROOM))
    return isinstance(actor, Champion)


def _foe(enemy: Enemy, vx: int, delay: int) -> Foe:
    (left, top, right, bottom), (x, y), drift = enemy.box, enemy.centre, vx * delay // 2
    from_left, from_right = (enemy.blocks(Hit(0, "", x + side * TILE, y, -side)) for side in (-1, 1))
    return Foe(
        enemy.id,
        (left + drift, top, right + drift, bottom),
        enemy.alert,
        enemy.flies,
        enemy.facing,
        vx,
        enemy.stats.turn >= SLOW_TURN,
        (True, True) if enemy.stats.illusion else (from_left, from_right),
        _looks_like_champion(enemy),
        enemy.state != "trace",
        (enemy.boss or enemy.stats.illusion) and enemy.world.is_dark(x, y),
        enemy.pose == "lurk" or enemy.state == "haunt",
        enemy.stats.illusion and not _looks_like_champion(enemy),
    )
