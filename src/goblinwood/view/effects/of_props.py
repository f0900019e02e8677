"""What it looks like when a prop is taken or worked."""

from dataclasses import replace

from goblinwood.actors.events import Cued, Did, Event, Opened
from goblinwood.engine.units import TILE
from goblinwood.view.colours import CREAM, GOLD, ICE, VIOLET
from goblinwood.view.effects.kit import CRASH, KNOCK, QUAKE, TAP, Handlers, Kit, appearance_of, debris_of
from goblinwood.view.effects.sprays import (
    EMBER,
    GLITTER,
    GOLD_SHOWER,
    GRIT,
    LEAVES,
    PEBBLES,
    SPARKS,
    SPIRIT,
    SPLINTERS,
    STEEL,
)

WOUND_WASH = (170, 84, 110)
TALLEST_BREAK = 5  # Tiles.


def _on_pick_up(kit: Kit, event: Event) -> None:
    x, y = event.x, event.y - 5
    kit.ahead.play("effects", "twinkle", x, y)
    kit.ahead.spray(GLITTER, 5, x, y)
    if label := appearance_of(event).label:
        kit.ahead.ring(x, y, 40, GOLD, 24, width=4)
        kit.ahead.spray(SPARKS, 16, x, y)
        kit.say(label, event, GOLD)


def _on_checkpoint(kit: Kit, event: Event) -> None:
    kit.ahead.spray(SPIRIT, 26, event.x, event.y - 28)
    kit.behind.ring(event.x, event.y - 28, 60, ICE, 30, width=5)
    kit.say("Checkpoint", replace(event, y=event.y - 14), ICE)


def _on_secret(kit: Kit, event: Event) -> None:
    hero = kit.world.hero
    kit.ahead.spray(SPIRIT, 16, *hero.centre)
    kit.say("A secret!", replace(event, x=hero.x, y=hero.y), VIOLET)


def _on_call(kit: Kit, event: Event) -> None:
    kit.say("Help!", replace(event, y=event.source.box[1] + 22), CREAM)


def _on_free(kit: Kit, event: Event) -> None:
    kit.ahead.spray(debris_of(event, STEEL), 18, event.x, event.y - 20, scatter=12)
    kit.ahead.spray(SPARKS, 14, event.x, event.y - 20)
    kit.behind.ring(event.x, event.y - 18, 50, GOLD, 26, width=4)
    kit.shake.start(KNOCK)


def _on_snuff(kit: Kit, event: Event) -> None:
    x, y = event.x, event.source.box[1] + 10
    kit.ahead.play("effects", "snuff", x, y)
    kit.ahead.spray(EMBER, 6, x, y)


def _on_kindle(kit: Kit, event: Event) -> None:
    kit.ahead.spray(SPARKS, 8, event.x, event.source.box[1] + 8)


def _on_alarm(kit: Kit, event: Event) -> None:
    kit.ahead.play("effects", "burst", event.x, event.y - 18)
    kit.tint.start(WOUND_WASH, 40)
    kit.shake.start(CRASH)


def _on_all_clear(kit: Kit, event: Event) -> None:
    kit.say("All quiet", replace(event, x=kit.world.hero.x, y=kit.world.hero.y), ICE)


def _on_pull(kit: Kit, event: Event) -> None:
    kit.ahead.spray(STEEL, 5, event.x, event.y - 8)


def _on_open(kit: Kit, event: Opened) -> None:
    if event.coins:
        kit.ahead.spray(GOLD_SHOWER, min(round(event.coins), 16), event.x, event.y - 12)
        kit.say(f"+{event.coins:g}", event, GOLD)
    else:
        kit.dust("land", event)
        kit.shake.start(TAP)


def _on_shut(kit: Kit, event: Event) -> None:
    kit.dust("land", event)
    kit.shake.start(KNOCK)


def _on_locked(kit: Kit, event: Event) -> None:
    kit.say("Locked", event, GOLD)


def _on_break(kit: Kit, event: Event) -> None:
    """A tall thing breaks all the way up. What an enemy breaks is its shield."""
    usual = SPLINTERS if event.id in kit.figures else PEBBLES
    levels = range(event.y - 8, event.source.box[1], -TILE)[:TALLEST_BREAK] or range(event.y - 8, event.y - 7)
    for y in levels:
        kit.ahead.play("effects", "puff", event.x, y)
        kit.ahead.spray(debris_of(event, usual), 14, event.x, y - 1, scatter=10)
    kit.shake.start(CRASH if len(levels) > 2 else TAP)


def _on_crack(kit: Kit, event: Event) -> None:
    kit.behind.spray(GRIT, 4, event.x, event.y - 8, scatter=8)


def _on_rustle(kit: Kit, event: Event) -> None:
    left, _, right, _ = event.source.box
    x = kit.world.hero.x if left <= kit.world.hero.x <= right else event.x
    kit.ahead.spray(LEAVES, 5, x, event.y - 16, scatter=8)


def _on_catch(kit: Kit, event: Event) -> None:
    kit.dust("jump", event)
    kit.ahead.spray(LEAVES, 10, event.x, event.y - 6, scatter=8)
    kit.shake.start(KNOCK)


def _on_exit(kit: Kit, event: Event) -> None:
    kit.ahead.spray(SPARKS, 24, event.x, event.y - 24)
    kit.behind.ring(event.x, event.y - 20, 70, CREAM, 36, width=5)


def _on_effect(kit: Kit, event: Cued) -> None:
    if event.what == "flash":
        kit.flash.start(CREAM, 40)
    elif event.what == "shake":
        kit.shake.start(QUAKE)
    else:
        kit.dust(event.what, event)


HANDLERS: Handlers = {
    Did.EFFECT: _on_effect,
    Did.PICK_UP: _on_pick_up,
    Did.CHECKPOINT: _on_checkpoint,
    Did.SECRET: _on_secret,
    Did.CALL: _on_call,
    Did.FREE: _on_free,
    Did.PULL: _on_pull,
    Did.OPEN: _on_open,
    Did.SHUT: _on_shut,
    Did.LOCKED: _on_locked,
    Did.BREAK: _on_break,
    Did.CRACK: _on_crack,
    Did.RUSTLE: _on_rustle,
    Did.CATCH: _on_catch,
    Did.EXIT: _on_exit,
    Did.SNUFF: _on_snuff,
    Did.KINDLE: _on_kindle,
    Did.ALARM: _on_alarm,
    Did.ALL_CLEAR: _on_all_clear,
}
