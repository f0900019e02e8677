"""Beside the daggers: whether the hero is lit, whether the medal is still his, and whether an alarm rings."""

import pygame

from goblinwood.actors.prop import Role
from goblinwood.view.sheets import TICK_MS
from goblinwood.view.text.widgets import icon
from goblinwood.world import World

PITCH = 15  # Pixels.
JOLTS_FOR = 30  # Ticks, as the medal is lost.
BLINK = 15


class StealthIcons:
    def __init__(self, world: World) -> None:
        self._world = world
        self._has_medal = not world.bosses  # Nobody gets past a boss unseen.
        self._alarms = [prop for prop in world.props if Role.ALARM in prop.role]
        self._seen_for = JOLTS_FOR if world.tally.seen else 0

    def update(self) -> None:
        self._seen_for += self._world.tally.seen

    def draw(self, surface: pygame.Surface, x: int, middle: int) -> None:
        world, hero = self._world, self._world.hero
        names = ["eye_shut" if hero.in_dark or hero.hidden else "eye_open"]
        if self._has_medal:
            names.append("medal_lost" if world.tally.seen else "medal")
        if any(alarm.opens_way for alarm in self._alarms) and world.tick // BLINK % 4:
            names.append("alarm")
        for place, name in enumerate(names):
            jolt = (
                self._seen_for // 2 % 2 * 2 - 1 if name == "medal_lost" and self._seen_for < JOLTS_FOR else 0
            )
            image = icon(name, world.tick * TICK_MS)
            surface.blit(image, image.get_rect(center=(x + place * PITCH + jolt, middle)))
