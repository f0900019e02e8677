"""Who hits whom. Hits are collected first and applied after, so two blows that cross both land."""

from collections.abc import Iterator, Sequence

from goblinwood.actors.blow import Blow, Hit
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did
from goblinwood.actors.missiles import Missile
from goblinwood.actors.prop import Prop, PropWorld
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import PACE, sign

FREEZE, HEAVY_FREEZE = 3, 5  # Ticks.
BLOCK = 0.25  # Seconds.
FIGHT_NOISE = 6  # Tiles.
RECOIL = 6 * PACE  # Of the hero, from a shield.


def resolve(world: PropWorld, props: Sequence[Prop]) -> None:
    hero = world.hero
    on_enemies = list(_sword_hits(world, hero.blow, props)) if hero.blow else []
    on_hero = [
        _hit_of(enemy, enemy.blow, hero)
        for enemy in world.awake
        if enemy.blow and _lands(enemy, enemy.blow, hero, hero.can_be_hit)
    ]
    for missile in world.missiles:
        if not missile.is_live:
            continue
        if not missile.hostile:
            on_enemies += _dagger_hits(world, missile, props)
        elif hero.can_be_hit and missile.reaches(hero.box):
            on_hero.append(missile.hit)
            missile.spend()

    for enemy, hit in on_enemies:
        if not enemy.is_dead:
            _strike(world, enemy, hit)
    if on_hero:  # The first makes him unhurtable to the rest.
        hero.take(on_hero[0])
        hero.make_noise(FIGHT_NOISE, "a fight")
        world.freeze(HEAVY_FREEZE)


def _strike(world: PropWorld, enemy: Enemy, hit: Hit) -> None:
    hero = world.hero
    if enemy.blocks(hit):
        enemy.emit(Did.BLOCK, hit.direction)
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
        if _lands(hero, blow, enemy, not enemy.is_dead):
            yield enemy, _hit_of(hero, blow, enemy)
            hero.connect()
    for missile in world.missiles:
        if _lands(hero, blow, missile, missile.armed and missile.hostile and missile.parried):
            missile.deflect(hero.facing)
            hero.connect()
    for prop in props:
        if _lands(hero, blow, prop, not prop.gone) and prop.strike(hero.facing):
            hero.connect()


def _dagger_hits(world: PropWorld, dagger: Missile, props: Sequence[Prop]) -> list[tuple[Enemy, Hit]]:
    box = dagger.box
    for enemy in world.awake:
        if not enemy.is_dead and overlap(box, enemy.box):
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
    return Hit(owner.stats.damage * blow.arc.power, owner.kind, *owner.centre, direction, blow.arc.knockback)
