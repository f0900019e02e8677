"""Shows each event, and what actors, flames and missiles give off between events."""

import pygame

from goblinwood.actors.events import Event
from goblinwood.actors.missiles import Missile
from goblinwood.actors.prop import Prop
from goblinwood.view.actors.figure import Figure
from goblinwood.view.actors.wading import waterline
from goblinwood.view.camera import rect_of
from goblinwood.view.effects import of_blows, of_moving, of_noises, of_props
from goblinwood.view.effects.kit import KNOCK, Kit, is_boss
from goblinwood.view.effects.sprays import (
    EMBER,
    OF_DEBRIS,
    SPARKS,
)

GHOSTLY = (10, 90, 190)  # Added to the after-images of a dash.
GALLOP = 120  # Pixels a second, above which an enemy kicks up dust.
BOSS_BURSTS_EVERY, EMBER_EVERY, RIPPLE_EVERY = 11, 26, 12  # Ticks.

_HANDLERS = of_moving.HANDLERS | of_blows.HANDLERS | of_noises.HANDLERS | of_props.HANDLERS


class EventEffects(Kit):
    def show(self, event: Event) -> None:
        if handler := _HANDLERS.get(event.did):
            handler(self, event)

    def follow(self, figure: Figure) -> None:
        """What an actor gives off, in a tick in which the world moved."""
        actor, (x, y), now = figure.actor, figure.feet, self.world.time
        body, facing = actor.body, actor.facing
        if body.in_water:  # No dust rises from it.
            surface = waterline(self.world.grid, x, y)
            if body.impact > 1 and actor is not self.world.hero:
                self.ahead.play("splash", "idle", x, surface)
            elif now % RIPPLE_EVERY == 0 and figure.animator.pace and y - body.height < surface:
                is_low = actor is self.world.hero and self.world.hero.crouching  # Foam would hide his face.
                (self.behind if is_low else self.ahead).play("ripple", "idle", x, surface, facing)
            return
        if body.grounded and now % 4 == 0 and abs(actor.knock) > 1:
            self.behind.play("dust", "step", x, y, -facing)
        if actor is self.world.hero:
            if actor.state == "dash" and now % 3 == 0 and figure.frame:
                ghost = figure.frame.look(facing).copy()
                ghost.fill(GHOSTLY, special_flags=pygame.BLEND_RGB_ADD)
                self.behind.fade(ghost, figure.frame.corner(x, y, facing), 14, opacity=190)
            elif actor.state == "wall_slide" and now % 7 == 0:
                self.behind.play("dust", "step", x + facing * body.half, y - 4, facing)
        elif body.impact > 2:
            self.behind.play("dust", "land" if actor.is_dead else "jump", x, y)
        elif body.grounded and now % 8 == 0 and figure.animator.pace > GALLOP:
            self.behind.play("dust", "skid", x - facing * body.half, y, facing)
        elif now % BOSS_BURSTS_EVERY == 0 and actor.is_dead and is_boss(figure):
            area = rect_of(actor.box)
            x, y = area.left + now * 7 % area.width, area.top + now * 13 % area.height
            self.ahead.play("effects", "poof", x, y)
            self.ahead.spray(SPARKS, 6, x, y)
            self.shake.start(KNOCK)

    def follow_light(self, prop: Prop) -> None:
        """A spark drifts up from a flame now and then."""
        if (self.world.time + prop.id * 7) % EMBER_EVERY == 0 and (light := prop.light) and light.embers:
            self.behind.spray(EMBER, 1, prop.x, prop.y - light.rise - 3)

    def follow_missile(self, missile: Missile) -> None:
        now, x, y = self.world.time, missile.body.x, missile.y
        if missile.armed and now % 4 == 0 and (trail := missile.appearance.trail):
            self.behind.spray(OF_DEBRIS[trail], 1, x, y)
        elif not (missile.hostile or missile.armed) and (now + missile.id * 23) % 90 == 0:
            self.ahead.play("effects", "twinkle", x, y - 5)  # A dagger that waits to be picked up.
