"""What each event looks like. This is where the feel of a blow is tuned."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import pygame

from goblinwood.actors.appearance import Appearance
from goblinwood.actors.events import Did, Died, Event, Exploded, Landed, MadeNoise, Opened, WasHit
from goblinwood.actors.missiles import Missile
from goblinwood.actors.prop import Prop
from goblinwood.engine.cells import PLATFORM
from goblinwood.engine.units import TILE
from goblinwood.view.actors.figure import EnemyFigure, Figure
from goblinwood.view.camera import rect_of
from goblinwood.view.colours import CREAM, FLAME, GOLD, ICE, VIOLET, Colour
from goblinwood.view.effects.particles import Effects, Spray
from goblinwood.view.effects.screen_effects import Shake, Wash
from goblinwood.view.effects.sprays import (
    CLOTH,
    EMBER,
    GLITTER,
    GOLD_SHOWER,
    GRIT,
    ICHOR,
    LEAVES,
    MEND,
    OF_DEBRIS,
    PEBBLES,
    SMOKE,
    SPARKS,
    SPIRIT,
    STEEL,
)
from goblinwood.view.text.font import BODY
from goblinwood.world import World

# Shakes, in pixels.
TAP, KNOCK, CRASH, QUAKE = 1.4, 2.6, 4.5, 7
WOUND_WASH = (170, 84, 110)
GHOSTLY = (10, 90, 190)  # Added to the after-images of a dash.
PARRY_WASH, TAKEDOWN_WASH = (50, 70, 90), (130, 130, 190)
BLAST_WASH, BOSS_WASH = (110, 90, 70), (120, 100, 70)
HARD_LANDING, SOFT_LANDING = 17, 9  # Tiles a second.
BLOW_HEIGHT = 12  # Pixels above the feet, when the victim's size is not known.
GALLOP = 120  # Pixels a second, above which an enemy kicks up dust.
BOSS_BURSTS_EVERY, EMBER_EVERY, WORDS_LAST = 11, 26, 60  # Ticks.
EARSHOT = 4 * TILE  # A noise that falls short of an enemy by less than this shows its ring.


class EventEffects:
    def __init__(self, world: World, figures: Mapping[int, Figure]) -> None:
        self._world, self._figures = world, figures
        self.behind, self.ahead = Effects(world.grid), Effects(world.grid)  # Of the actors.
        self.shake = Shake()
        self.tint = Wash()  # On the scenery alone, so that the fight stands out.
        self.flash = Wash(adds=True)
        self._heavy_teller = 0  # Whose wind-up, which comes next, cannot be parried.
        self.speaking = 0  # Ticks for which words will yet hang in the air.

    def update(self) -> None:
        for part in (self.behind, self.ahead, self.shake, self.tint, self.flash):
            part.update()
        self.speaking = max(0, self.speaking - 1)

    def show(self, event: Event) -> None:
        if handler := _HANDLERS.get(event.did):
            handler(self, event)

    def follow(self, figure: Figure) -> None:
        """What an actor gives off, in a tick in which the world moved."""
        actor, (x, y), now = figure.actor, figure.feet, self._world.time
        body, facing = actor.body, actor.facing
        if body.grounded and now % 4 == 0 and abs(actor.knock) > 1:
            self.behind.play("dust", "step", x, y, -facing)
        if actor is self._world.hero:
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
        elif now % BOSS_BURSTS_EVERY == 0 and actor.is_dead and _is_boss(figure):
            area = rect_of(actor.box)
            x, y = area.left + now * 7 % area.width, area.top + now * 13 % area.height
            self.ahead.play("effects", "poof", x, y)
            self.ahead.spray(SPARKS, 6, x, y)
            self.shake.start(KNOCK)

    def follow_light(self, prop: Prop) -> None:
        """A spark drifts up from a flame now and then."""
        if (self._world.time + prop.id * 7) % EMBER_EVERY == 0 and (light := prop.light) and light.embers:
            self.behind.spray(EMBER, 1, prop.x, prop.y - light.rise - 3)

    def follow_missile(self, missile: Missile) -> None:
        now, x, y = self._world.time, missile.body.x, missile.y
        if missile.armed and now % 4 == 0 and (trail := missile.appearance.trail):
            self.behind.spray(OF_DEBRIS[trail], 1, x, y)
        elif not (missile.hostile or missile.armed) and (now + missile.id * 23) % 90 == 0:
            self.ahead.play("effects", "twinkle", x, y - 5)  # A dagger that waits to be picked up.

    # Getting about.

    def _on_step(self, event: Event) -> None:
        self._dust("step", event)

    def _on_jump(self, event: Event) -> None:
        self._dust("jump", event)

    def _on_wall_jump(self, event: Event) -> None:
        self.behind.play("effects", "puff", event.x - event.direction * 4, event.y - 6)

    def _on_land(self, event: Landed) -> None:
        if event.speed > SOFT_LANDING and (figure := self._figures.get(event.id)):
            self._dust("land" if event.speed > HARD_LANDING else "jump", event)
            figure.animator.flourish("land")

    def _on_skid(self, event: Event) -> None:
        self._dust("skid", event)
        if figure := self._figures.get(event.id):
            figure.animator.flourish("skid")

    def _on_dash(self, event: Event) -> None:
        self.behind.play("effects", "dash_ring", *self._middle(event))
        self._dust("skid", event)
        self.shake.start(TAP, event.direction)

    def _on_bounce(self, event: Event) -> None:
        self.ahead.play("effects", "flat_ring", event.x, event.y + 8)
        self.ahead.spray(STEEL, 4, event.x, event.y + 12)

    def _on_spring(self, event: Event) -> None:
        self.behind.play("effects", "flat_ring", event.x, event.y - 12)
        self._dust("land", event)

    def _on_rescue(self, event: Event) -> None:
        self.behind.play("effects", "poof", *self._middle(event))

    # Blows.

    def _on_wind_up(self, event: Event) -> None:
        heavy, self._heavy_teller = self._heavy_teller == event.id, 0
        if isinstance(figure := self._figures.get(event.id), EnemyFigure):
            body, figure.winds_up_heavily = figure.actor.body, heavy
            x, y = body.x + event.direction * body.half, body.y - body.height + 3
            self.ahead.play("effects", "heavy_glint" if heavy else "glint", x, y)

    def _on_heavy_tell(self, event: Event) -> None:
        self._heavy_teller = event.id

    def _on_parry(self, event: Event) -> None:
        x, y = self._middle(event)
        self.ahead.play("effects", "parry", x + event.direction * 9, y, event.direction)
        self.ahead.spray(STEEL, 12, x + event.direction * 9, y, event.direction)
        self.flash.start(PARRY_WASH, 8)
        self.shake.start(KNOCK, event.direction)

    def _on_takedown(self, event: Event) -> None:
        self.ahead.play("effects", "takedown", *self._middle(event), event.direction)
        self.tint.start(TAKEDOWN_WASH, 26)

    def _on_hit(self, event: WasHit) -> None:
        (x, y), way, hero = self._middle(event), event.direction, self._world.hero
        if figure := self._figures.get(event.id):
            figure.strike()
        if event.id == hero.id:
            self.behind.play("effects", "wound", x, y)
            self.ahead.spray(CLOTH, 12, x, y)
            self.tint.start(WOUND_WASH, 22)
            self.shake.start(CRASH, way)
            return
        heavy = event.damage > hero.stats.damage
        x -= way * (figure.actor.body.half if figure else 0)
        self.ahead.play("effects", "heavy_hit" if heavy else "hit", x, y, way)
        self.ahead.spray(SPARKS, 10 if heavy else 6, x, y, way)
        self.behind.spray(ICHOR, 4, x, y, way)
        self.shake.start(KNOCK if heavy else TAP, way)

    def _on_ambush(self, event: Event) -> None:
        self.ahead.play("effects", "burst", *self._middle(event))
        self._say("Ambush!", event, GOLD)

    def _on_block(self, event: Event) -> None:
        x, y = self._middle(event)
        x -= event.direction * max(8, rect_of(event.source.box).width // 2)
        self.ahead.play("effects", "clang", x, y)
        self.ahead.spray(STEEL, 8, x, y, -event.direction)
        self.shake.start(TAP, -event.direction)

    def _on_expose(self, event: Event) -> None:
        self.ahead.spray(GLITTER, 10, *self._middle(event), scatter=TILE)

    def _on_deflect(self, event: Event) -> None:
        self.ahead.play("effects", "clang", event.x, event.y)
        self.ahead.spray(STEEL, 6, event.x, event.y, event.direction)

    def _on_shrug(self, event: Event) -> None:
        self.ahead.spray(STEEL, 5, *self._middle(event), -event.direction)

    def _on_die(self, event: Died) -> None:
        if event.silently:
            return
        (x, y), figure = self._middle(event), self._figures.get(event.id)
        if event.id == self._world.hero.id:
            self.ahead.spray(CLOTH, 24, x, y)
            self.behind.play("effects", "burst", x, y)
            self.shake.start(QUAKE, event.direction)
            return
        self.ahead.play("effects", "slash", x, y, event.direction)
        self.behind.spray(ICHOR, 10, x, y, event.direction)
        self.behind.play("effects", "burst", x, y)
        self.shake.start(KNOCK, event.direction)
        if _is_boss(figure):
            self.behind.play("effects", "great_burst", x, y)
            self.flash.start(BOSS_WASH, 20)
            self.shake.start(QUAKE)

    def _on_vanish(self, event: Event) -> None:
        figure = self._figures.get(event.id)
        huge = figure and figure.actor.body.height > 2 * TILE
        self.ahead.play("effects", "explosion" if huge else "poof", event.x, event.y - (16 if huge else 6))
        self.behind.spray(SMOKE, 5, event.x, event.y - 6, scatter=8)

    def _on_heal(self, event: Event) -> None:
        self.ahead.spray(MEND, 8, *self._middle(event), scatter=11)

    def _on_impact(self, event: Event) -> None:
        self.ahead.play("effects", "puff", event.x, event.y - (8 if isinstance(event.source, Prop) else 0))
        self.ahead.spray(_debris(event, STEEL), 4, event.x, event.y - 3, -event.direction)

    def _on_slam(self, event: Event) -> None:
        """Under its feet; or, if it has a direction, where the blow or the crash was."""
        if figure := self._figures.get(event.id):
            actor = figure.actor
            ahead = actor.body.half if actor.blow else round((actor.stats.blow_length - 0.5) * TILE)
            event = replace(event, x=event.x + event.direction * ahead)
        self.ahead.play("dust", "slam", event.x, event.y)
        self.ahead.spray(PEBBLES, 10, event.x, event.y - 4, scatter=16)
        self.shake.start(CRASH)

    def _on_explode(self, event: Exploded) -> None:
        self.ahead.play("effects", "explosion", event.x, event.y - 6)
        self.ahead.ring(event.x, event.y, event.radius, CREAM, 14, width=5)
        self.ahead.spray(SPARKS, 14, event.x, event.y - 4)
        self.flash.start(BLAST_WASH, 7)
        self.shake.start(CRASH)

    def _on_roar(self, event: Event) -> None:
        (x, y), box = self._middle(event), rect_of(event.source.box)
        facing = figure.actor.facing if (figure := self._figures.get(event.id)) else 1
        self.ahead.play("effects", "roar", x + facing * box.width // 2, y - box.height // 6, facing)
        self.ahead.spray(GRIT, 14, x, y - 6 * TILE, scatter=10 * TILE)
        self.shake.start(QUAKE)

    # What enemies may hear.

    def _on_noise(self, event: MadeNoise) -> None:
        """A ring shows how far it carried to each kind of ear that is near; a violet one, to keen ears."""
        hero, radii = self._world.hero, set()
        is_his = event.id == hero.id and not hero.crouching
        for enemy in (figure.actor for figure in self._figures.values() if isinstance(figure, EnemyFigure)):
            radius = max(event.radius * enemy.stats.keenness, is_his * enemy.stats.hearing * TILE)
            unaware = enemy.hostile and not (enemy.alert or enemy.is_dead)
            if unaware and math.dist((enemy.x, enemy.y), (event.x, event.y)) < radius + EARSHOT:
                radii.add(radius)
        runner = hero.body if is_his and hero.footsteps else None  # His noise goes with him.
        for radius in sorted(radii):
            self.behind.ring(
                event.x, event.y, radius, VIOLET if radius > event.radius else ICE, 24, follows=runner
            )

    def _on_shout(self, event: MadeNoise) -> None:
        self.behind.ring(event.x, event.y, event.radius, FLAME, 28)

    # Props.

    def _on_pick_up(self, event: Event) -> None:
        x, y = event.x, event.y - 5
        self.ahead.play("effects", "twinkle", x, y)
        self.ahead.spray(GLITTER, 5, x, y)
        if label := _appearance(event).label:
            self.ahead.ring(x, y, 40, GOLD, 24, width=4)
            self.ahead.spray(SPARKS, 16, x, y)
            self._say(label, event, GOLD)

    def _on_checkpoint(self, event: Event) -> None:
        self.ahead.spray(SPIRIT, 26, event.x, event.y - 28)
        self.behind.ring(event.x, event.y - 28, 60, ICE, 30, width=5)
        self._say("Checkpoint", replace(event, y=event.y - 14), ICE)

    def _on_secret(self, event: Event) -> None:
        hero = self._world.hero
        self.ahead.spray(SPIRIT, 16, *hero.centre)
        self._say("A secret!", replace(event, x=hero.x, y=hero.y), VIOLET)

    def _on_snuff(self, event: Event) -> None:
        x, y = event.x, event.source.box[1] + 10
        self.ahead.play("effects", "snuff", x, y)
        self.ahead.spray(EMBER, 6, x, y)

    def _on_kindle(self, event: Event) -> None:
        self.ahead.spray(SPARKS, 8, event.x, event.source.box[1] + 8)

    def _on_alarm(self, event: Event) -> None:
        self.ahead.play("effects", "burst", event.x, event.y - 18)
        self.tint.start(WOUND_WASH, 40)
        self.shake.start(CRASH)

    def _on_all_clear(self, event: Event) -> None:
        self._say("All quiet", replace(event, x=self._world.hero.x, y=self._world.hero.y), ICE)

    def _on_pull(self, event: Event) -> None:
        self.ahead.spray(STEEL, 5, event.x, event.y - 8)

    def _on_open(self, event: Opened) -> None:
        if event.coins:
            self.ahead.spray(GOLD_SHOWER, min(round(event.coins), 16), event.x, event.y - 12)
            self._say(f"+{event.coins:g}", event, GOLD)
        else:
            self._dust("land", event)
            self.shake.start(TAP)

    def _on_shut(self, event: Event) -> None:
        self._dust("land", event)
        self.shake.start(KNOCK)

    def _on_locked(self, event: Event) -> None:
        self._say("Locked", event, GOLD)

    def _on_break(self, event: Event) -> None:
        self.ahead.play("effects", "puff", event.x, event.y - 8)
        self.ahead.spray(_debris(event, PEBBLES), 14, event.x, event.y - 9, scatter=10)
        self.shake.start(TAP)

    def _on_crack(self, event: Event) -> None:
        self.behind.spray(GRIT, 4, event.x, event.y - 8, scatter=8)

    def _on_rustle(self, event: Event) -> None:
        self.ahead.spray(LEAVES, 5, self._world.hero.x, event.y - 16, scatter=8)

    def _on_exit(self, event: Event) -> None:
        self.ahead.spray(SPARKS, 24, event.x, event.y - 24)
        self.behind.ring(event.x, event.y - 20, 70, CREAM, 36, width=5)

    def _middle(self, event: Event) -> tuple[int, int]:
        figure = self._figures.get(event.id)
        return event.x, event.y - (figure.actor.body.height // 2 + 2 if figure else BLOW_HEIGHT)

    def _dust(self, tag: str, event: Event) -> None:
        """On the floor just under the event, if there is one."""
        floor = self._world.grid.floor_below(event.x - 1, event.x + 1, event.y, TILE // 2, PLATFORM)
        if floor is not None:
            self.behind.play("dust", tag, event.x, floor, event.direction)

    def _say(self, words: str, event: Event, colour: Colour) -> None:
        image = BODY.render(words, colour)
        self.ahead.fade(
            image, image.get_rect(midbottom=(event.x, event.y - 30)).topleft, WORDS_LAST, 12, opacity=900
        )
        self.speaking = WORDS_LAST


def _is_boss(figure: Figure | None) -> bool:
    return isinstance(figure, EnemyFigure) and figure.actor.boss


def _appearance(event: Event) -> Appearance:
    return event.source.appearance if isinstance(event.source, Prop | Missile) else Appearance()


def _debris(event: Event, usual: Spray) -> Spray:
    return OF_DEBRIS[debris] if (debris := _appearance(event).debris) else usual


_HANDLERS: dict[Did, Callable[[EventEffects, Any], None]] = {
    Did.STEP: EventEffects._on_step,
    Did.JUMP: EventEffects._on_jump,
    Did.WALL_JUMP: EventEffects._on_wall_jump,
    Did.LAND: EventEffects._on_land,
    Did.SKID: EventEffects._on_skid,
    Did.DASH: EventEffects._on_dash,
    Did.BOUNCE: EventEffects._on_bounce,
    Did.SPRING: EventEffects._on_spring,
    Did.RESCUE: EventEffects._on_rescue,
    Did.WIND_UP: EventEffects._on_wind_up,
    Did.HIT: EventEffects._on_hit,
    Did.AMBUSH: EventEffects._on_ambush,
    Did.BLOCK: EventEffects._on_block,
    Did.DEFLECT: EventEffects._on_deflect,
    Did.SHRUG: EventEffects._on_shrug,
    Did.DIE: EventEffects._on_die,
    Did.VANISH: EventEffects._on_vanish,
    Did.HEAL: EventEffects._on_heal,
    Did.IMPACT: EventEffects._on_impact,
    Did.SLAM: EventEffects._on_slam,
    Did.EXPLODE: EventEffects._on_explode,
    Did.ROAR: EventEffects._on_roar,
    Did.EXPOSE: EventEffects._on_expose,
    Did.NOISE: EventEffects._on_noise,
    Did.SHOUT: EventEffects._on_shout,
    Did.PICK_UP: EventEffects._on_pick_up,
    Did.CHECKPOINT: EventEffects._on_checkpoint,
    Did.SECRET: EventEffects._on_secret,
    Did.PULL: EventEffects._on_pull,
    Did.OPEN: EventEffects._on_open,
    Did.SHUT: EventEffects._on_shut,
    Did.LOCKED: EventEffects._on_locked,
    Did.BREAK: EventEffects._on_break,
    Did.CRACK: EventEffects._on_crack,
    Did.RUSTLE: EventEffects._on_rustle,
    Did.EXIT: EventEffects._on_exit,
    Did.HEAVY_TELL: EventEffects._on_heavy_tell,
    Did.PARRY: EventEffects._on_parry,
    Did.TAKEDOWN: EventEffects._on_takedown,
    Did.SNUFF: EventEffects._on_snuff,
    Did.KINDLE: EventEffects._on_kindle,
    Did.ALARM: EventEffects._on_alarm,
    Did.ALL_CLEAR: EventEffects._on_all_clear,
    Did.SUMMON: EventEffects._on_vanish,
}
