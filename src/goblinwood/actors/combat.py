"""Who hits whom. Hits are collected first and applied after, so two blows that cross both land."""

from collections.abc import Iterator, Sequence

from goblinwood.actors.blow import Blow, Hit
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did
from goblinwood.actors.hero import handbell
from goblinwood.actors.hero.player import Player
from goblinwood.actors.missiles import Missile
from goblinwood.actors.prop import Prop, PropWorld, Use
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import PACE, sign

FREEZE, HEAVY_FREEZE, PARRY_FREEZE = 3, 5, 8  # Ticks.
BLOCK = 0.25  # Seconds.
FIGHT_NOISE = 6  # Tiles.
RECOIL = 6 * PACE  # Of the hero, from a shield.
FRIENDLY_FIRE = 2  # Times the damage, to an enemy in a blast.
ABOVE = 0.5  # He is above an enemy when his feet are higher than this share of its height.


def resolve(world: PropWorld, props: Sequence[Prop]) -> None:
    hero = world.hero
    if hero.bell and hero.bell.rang_at == world.time:
        _toll(world, props)
    cuts = list(_sword_hits(world, hero.blow, props)) if hero.blow else []
    blows = [
        (enemy, enemy.blow)
        for enemy in world.awake
        if enemy.blow and _lands(enemy, enemy.blow, hero, hero.can_be_hit)
    ]
    on_hero = [_hit_of(enemy, blow, hero) for enemy, blow in blows if not _is_parried(world, enemy, blow)]
    on_enemies: list[tuple[Enemy, Hit]] = []
    for missile in world.missiles:
        if missile.is_live and missile.hostile:
            on_enemies += _friendly_fire(world, missile)
            on_hero += _missile_hits(world, missile)
        elif missile.is_live:
            on_enemies += _dagger_hits(world, missile, props)

    for enemy, hit in cuts:
        if can_take_down(hero, enemy):
            _take_down(world, enemy, hit)
        elif not enemy.is_dead:
            _strike(world, enemy, hit)
            if hero.cuts_down:
                enemy._bounced_on()
    for enemy, hit in on_enemies:
        if not enemy.is_dead:
            _strike(world, enemy, hit)
    for enemy in world.awake:
        if enemy.stats.sticky and enemy.body.grounded and not enemy.is_dead and overlap(enemy.box, hero.box):
            hero.slow(enemy.stats.sticky, enemy.sprites[0])
    if on_hero:  # The first makes him unhurtable to the rest.
        hero.take(on_hero[0])
        hero.make_noise(FIGHT_NOISE, "a fight")
        world.freeze(HEAVY_FREEZE)


def can_take_down(hero: Player, enemy: Enemy) -> bool:
    """Would a cut from where he is kill it in silence? It must be unaware, and he behind it or above."""
    if not enemy.stats.takedown or enemy.alert or enemy.is_dead:
        return False
    return not enemy.faces(hero.x - enemy.x, 0) or hero.y <= enemy.y - enemy.body.height * ABOVE


def strike_enemies(world: PropWorld, blow: Blow) -> None:
    """With a blow of the hero's that is not his sword's."""
    hero = world.hero
    for enemy in world.awake:
        if _lands(hero, blow, enemy, not enemy.is_dead):
            _strike(world, enemy, _hit_of(hero, blow, enemy))


def _toll(world: PropWorld, props: Sequence[Prop]) -> None:
    """A boss is not stunned."""
    hero = world.hero
    hero.make_noise(handbell.NOISE, "a handbell")
    for enemy in world.awake:
        if not (enemy.is_dead or enemy.boss) and handbell.carries(
            *hero.centre, enemy.box, handbell.STUNS_WITHIN
        ):
            enemy._daze(sign(enemy.x - hero.x), handbell.STUN, "was stunned by the handbell")
    for prop in props:
        if Use.TOLL in prop.worked_by and handbell.carries(*hero.centre, prop.box, handbell.WORKS_WITHIN):
            prop.work()


def _take_down(world: PropWorld, enemy: Enemy, hit: Hit) -> None:
    enemy._taken_down(hit)
    world.hero.finish_takedown()
    world.freeze(HEAVY_FREEZE)


def _is_parried(world: PropWorld, enemy: Enemy, blow: Blow) -> bool:
    if blow.arc.heavy or not world.hero.parries(enemy.x):
        return False
    enemy._parried(world.hero.facing)
    world.hero.make_noise(FIGHT_NOISE, "a fight")
    world.freeze(PARRY_FREEZE)
    return True


def _missile_hits(world: PropWorld, missile: Missile) -> list[Hit]:
    hero, hit = world.hero, missile.hit
    if not (hero.can_be_hit and missile.reaches(hero.box)):
        return []
    if missile._can_be_sent_back() and hero.parries(hit.x):
        missile._send_back()
        world.freeze(FREEZE)
        return []
    missile.spend()
    return [hit]


def _friendly_fire(world: PropWorld, missile: Missile) -> list[tuple[Enemy, Hit]]:
    caught = (enemy for enemy in world.awake if missile._hurts_friends() and missile.reaches(enemy.box))
    return [
        (
            enemy,
            missile.hit._replace(
                damage=missile.damage * FRIENDLY_FIRE, direction=sign(enemy.x - missile.x) or 1
            ),
        )
        for enemy in caught
    ]


def _strike(world: PropWorld, enemy: Enemy, hit: Hit) -> None:
    hero = world.hero
    if enemy.blocks(hit):
        enemy.emit(Did.BLOCK, hit.direction)
        enemy._blocked()
        if not enemy.pose:
            enemy.show("block", BLOCK)
        enemy.senses.notice("blocked a blow")
        if hero.blow:
            hero.body.vx = -hit.direction * RECOIL
    else:
        enemy.take(hit)
    enemy.make_noise(FIGHT_NOISE, "a fight")
    world.freeze(HEAVY_FREEZE if enemy.is_dead or hit.damage > hero.stats.damage else FREEZE)


def _sword_hits(world: PropWorld, blow: Blow, props: Sequence[Prop]) -> Iterator[tuple[Enemy, Hit]]:
    hero = world.hero
    for enemy in world.awake:
        if _lands(hero, blow, enemy, not enemy.is_dead and enemy.body.can_be_hit):
            yield enemy, _hit_of(hero, blow, enemy)
            hero.connect()
    for missile in world.missiles:
        if _lands(hero, blow, missile, missile.armed and missile.hostile and missile.parried):
            missile.deflect(hero.facing)
            hero.connect()
    for prop in props:
        if not _lands(hero, blow, prop, not prop.gone):
            continue
        if blow.arc.heavy and Use.CLEAVE in prop.worked_by:
            prop.work()
            world.freeze(HEAVY_FREEZE)
        elif prop.strike(hero.facing):
            hero.connect()


def _dagger_hits(world: PropWorld, dagger: Missile, props: Sequence[Prop]) -> list[tuple[Enemy, Hit]]:
    box = dagger.box
    for enemy in world.awake:
        if not enemy.is_dead and enemy.body.can_be_hit and overlap(box, enemy.box):
            hit = dagger.hit
            dagger.spend()
            return [(enemy, hit)]
    if any(overlap(box, prop.box) and prop.strike(dagger.facing) for prop in props):
        dagger.land()
    return []


def _lands(owner: MonsterCore, blow: Blow, target: Entity, can_be_hit: bool) -> bool:
    """A swing hits each target in its arc once, and never through a wall."""
    arc = blow.arc.box(owner.x, owner.y, owner.facing)
    if not can_be_hit or not overlap(arc, target.box) or target.id in blow.struck:
        return False
    if not _has_line(owner, arc, target.box):
        return False
    blow.struck.append(target.id)
    return True


def _has_line(owner: MonsterCore, arc: Box, box: Box) -> bool:
    """From the owner's middle or its head, to just short of the nearest point that is in the arc."""
    x, middle = owner.centre
    to_x = min(max(x, box[0] - 0.5), box[2] + 0.5)
    heights = (middle, owner.body.y - owner.body.height + 2)
    # What stands on a floor is met just above its feet, and a crate overhead just below.
    ends = [
        (y, min(max(y, box[1] - 0.5, arc[1]), box[3] + edge, arc[3])) for y in heights for edge in (-0.5, 0.5)
    ]
    return any(owner.world.grid.is_clear(x, y, to_x, to_y) for y, to_y in ends)


def _hit_of(owner: MonsterCore, blow: Blow, target: MonsterCore) -> Hit:
    direction = sign(target.x - owner.x) or owner.facing
    arc = blow.arc
    return Hit(owner.stats.damage * arc.power, owner.kind, *owner.centre, direction, arc.knockback, arc.heavy)
