"""Whom the camera must show beside the hero: a boss, the places where one may hide, and whoever shoots."""

import pygame

from goblinwood.actors.champion import Champion
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Role
from goblinwood.view.camera import SIZE, Camera, rect_of
from goblinwood.world import World


def follow(camera: Camera, world: World, boss: Enemy | None) -> None:
    """One tick of play."""
    if boss and is_hidden(boss):  # It shows every place where the boss may be, and favours none.
        cover = [rect_of(prop.box) for prop in world.near_props if Role.BOSS_COVER in prop.role]
        camera.update(world.hero.body, [each for each in cover if _is_in_room(world, each)])
        return
    hunters = [enemy for enemy in world.awake if enemy.alert and enemy.on_screen]
    # Whoever may shoot is brought into the picture, and whoever is about to is held there.
    shooters = [enemy.rect for enemy in hunters if enemy.ranged]
    attackers = [
        enemy.rect for enemy in hunters if (enemy.ranged or enemy.boss) and enemy in world.squad.attackers
    ]
    camera.update(boss.body if boss else None, shooters, attackers)


def nearest_likeness(world: World, boss: Enemy) -> Enemy:
    """A boss, or an illusion of it. The camera must not tell which is which."""
    alike = [boss, *(enemy for enemy in world.awake if enemy.stats.illusion and enemy.alert)]
    return min(alike, key=lambda enemy: (enemy.distance_to_hero, enemy.x))


def is_hidden(enemy: Enemy) -> bool:
    return isinstance(enemy, Champion) and enemy.is_hidden


def _is_in_room(world: World, area: pygame.Rect) -> bool:
    """Could one screen hold both it and the hero, with no wall between them?"""
    hero = world.hero
    return abs(area.centerx - hero.x) < SIZE[0] and world.grid.is_clear(*hero.centre, *area.center)
