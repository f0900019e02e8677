"""What fighting looks like. This is where the feel of a blow is tuned."""

from dataclasses import replace

from goblinwood.actors.events import Did, Died, Event, Exploded, WasHit
from goblinwood.actors.prop import Prop
from goblinwood.engine.units import TILE
from goblinwood.view.actors.figure import EnemyFigure
from goblinwood.view.camera import rect_of
from goblinwood.view.colours import CREAM, GOLD
from goblinwood.view.effects.kit import CRASH, KNOCK, QUAKE, TAP, Handlers, Kit, debris_of, is_boss
from goblinwood.view.effects.sprays import (
    CLOTH,
    GLITTER,
    GRIT,
    ICHOR,
    MEND,
    PEBBLES,
    SMOKE,
    SPARKS,
    STEEL,
)

WOUND_WASH = (170, 84, 110)
PARRY_WASH, TAKEDOWN_WASH = (50, 70, 90), (130, 130, 190)
BLAST_WASH, BOSS_WASH = (110, 90, 70), (120, 100, 70)


def _on_wind_up(kit: Kit, event: Event) -> None:
    heavy, kit.heavy_teller = kit.heavy_teller == event.id, 0
    if isinstance(figure := kit.figures.get(event.id), EnemyFigure):
        body, figure.winds_up_heavily = figure.actor.body, heavy
        x, y = body.x + event.direction * body.half, body.y - body.height + 3
        kit.ahead.play("effects", "heavy_glint" if heavy else "glint", x, y)


def _on_heavy_tell(kit: Kit, event: Event) -> None:
    kit.heavy_teller = event.id


def _on_parry(kit: Kit, event: Event) -> None:
    x, y = kit.middle(event)
    kit.ahead.play("effects", "parry", x + event.direction * 9, y, event.direction)
    kit.ahead.spray(STEEL, 12, x + event.direction * 9, y, event.direction)
    kit.flash.start(PARRY_WASH, 8)
    kit.shake.start(KNOCK, event.direction)


def _on_toll(kit: Kit, event: Event) -> None:
    kit.ahead.play("moves", "toll", *kit.middle(event))
    kit.flash.start(BLAST_WASH, 8)
    kit.shake.start(KNOCK)


def _on_gleam(kit: Kit, event: Event) -> None:
    kit.ahead.spray(GLITTER, 8, *kit.middle(event), scatter=TILE // 2)


def _on_takedown(kit: Kit, event: Event) -> None:
    kit.ahead.play("effects", "takedown", *kit.middle(event), event.direction)
    kit.tint.start(TAKEDOWN_WASH, 26)


def _on_hit(kit: Kit, event: WasHit) -> None:
    (x, y), way, hero = kit.middle(event), event.direction, kit.world.hero
    if figure := kit.figures.get(event.id):
        figure.strike()
    if event.id == hero.id:
        kit.behind.play("effects", "wound", x, y)
        kit.ahead.spray(CLOTH, 12, x, y)
        kit.tint.start(WOUND_WASH, 22)
        kit.shake.start(CRASH, way)
        return
    heavy = event.damage > hero.stats.damage
    x -= way * (figure.actor.body.half if figure else 0)
    kit.ahead.play("effects", "heavy_hit" if heavy else "hit", x, y, way)
    kit.ahead.spray(SPARKS, 10 if heavy else 6, x, y, way)
    kit.behind.spray(ICHOR, 4, x, y, way)
    kit.shake.start(KNOCK if heavy else TAP, way)


def _on_ambush(kit: Kit, event: Event) -> None:
    kit.ahead.play("effects", "burst", *kit.middle(event))
    kit.say("Ambush!", event, GOLD)


def _on_block(kit: Kit, event: Event) -> None:
    x, y = kit.middle(event)
    x -= event.direction * max(8, rect_of(event.source.box).width // 2)
    kit.ahead.play("effects", "clang", x, y)
    kit.ahead.spray(STEEL, 8, x, y, -event.direction)
    kit.shake.start(TAP, -event.direction)


def _on_expose(kit: Kit, event: Event) -> None:
    kit.ahead.spray(GLITTER, 10, *kit.middle(event), scatter=TILE)


def _on_deflect(kit: Kit, event: Event) -> None:
    kit.ahead.play("effects", "clang", event.x, event.y)
    kit.ahead.spray(STEEL, 6, event.x, event.y, event.direction)


def _on_shrug(kit: Kit, event: Event) -> None:
    kit.ahead.spray(STEEL, 5, *kit.middle(event), -event.direction)


def _on_die(kit: Kit, event: Died) -> None:
    if event.silently:
        return
    (x, y), figure = kit.middle(event), kit.figures.get(event.id)
    if event.id == kit.world.hero.id:
        kit.ahead.spray(CLOTH, 24, x, y)
        kit.behind.play("effects", "burst", x, y)
        kit.shake.start(QUAKE, event.direction)
        return
    kit.ahead.play("effects", "slash", x, y, event.direction)
    kit.behind.spray(ICHOR, 10, x, y, event.direction)
    kit.behind.play("effects", "burst", x, y)
    kit.shake.start(KNOCK, event.direction)
    if is_boss(figure):
        kit.behind.play("effects", "great_burst", x, y)
        kit.flash.start(BOSS_WASH, 20)
        kit.shake.start(QUAKE)


def _on_vanish(kit: Kit, event: Event) -> None:
    figure = kit.figures.get(event.id)
    huge = figure and figure.actor.body.height > 2 * TILE
    kit.ahead.play("effects", "explosion" if huge else "poof", event.x, event.y - (16 if huge else 6))
    kit.behind.spray(SMOKE, 5, event.x, event.y - 6, scatter=8)


def _on_heal(kit: Kit, event: Event) -> None:
    kit.ahead.spray(MEND, 8, *kit.middle(event), scatter=11)


def _on_impact(kit: Kit, event: Event) -> None:
    kit.ahead.play("effects", "puff", event.x, event.y - (8 if isinstance(event.source, Prop) else 0))
    kit.ahead.spray(debris_of(event, STEEL), 4, event.x, event.y - 3, -event.direction)


def _on_slam(kit: Kit, event: Event) -> None:
    """Under its feet; or, if it has a direction, where the blow or the crash was."""
    if figure := kit.figures.get(event.id):
        actor = figure.actor
        ahead = actor.body.half if actor.blow else round((actor.stats.blow_length - 0.5) * TILE)
        event = replace(event, x=event.x + event.direction * ahead)
    kit.ahead.play("dust", "slam", event.x, event.y)
    kit.ahead.spray(PEBBLES, 10, event.x, event.y - 4, scatter=16)
    kit.shake.start(CRASH)


def _on_explode(kit: Kit, event: Exploded) -> None:
    kit.ahead.play("effects", "explosion", event.x, event.y - 6)
    kit.ahead.ring(event.x, event.y, event.radius, CREAM, 14, width=5)
    kit.ahead.spray(SPARKS, 14, event.x, event.y - 4)
    kit.flash.start(BLAST_WASH, 7)
    kit.shake.start(CRASH)


def _on_roar(kit: Kit, event: Event) -> None:
    (x, y), box = kit.middle(event), rect_of(event.source.box)
    facing = figure.actor.facing if (figure := kit.figures.get(event.id)) else 1
    kit.ahead.play("effects", "roar", x + facing * box.width // 2, y - box.height // 6, facing)
    kit.ahead.spray(GRIT, 14, x, y - 6 * TILE, scatter=10 * TILE)
    kit.shake.start(QUAKE)


HANDLERS: Handlers = {
    Did.WIND_UP: _on_wind_up,
    Did.HIT: _on_hit,
    Did.AMBUSH: _on_ambush,
    Did.BLOCK: _on_block,
    Did.DEFLECT: _on_deflect,
    Did.SHRUG: _on_shrug,
    Did.DIE: _on_die,
    Did.VANISH: _on_vanish,
    Did.HEAL: _on_heal,
    Did.IMPACT: _on_impact,
    Did.SLAM: _on_slam,
    Did.EXPLODE: _on_explode,
    Did.ROAR: _on_roar,
    Did.EXPOSE: _on_expose,
    Did.HEAVY_TELL: _on_heavy_tell,
    Did.PARRY: _on_parry,
    Did.TOLL: _on_toll,
    Did.CHARGE: _on_gleam,
    Did.CHARM: _on_gleam,
    Did.TAKEDOWN: _on_takedown,
    Did.SUMMON: _on_vanish,
}
