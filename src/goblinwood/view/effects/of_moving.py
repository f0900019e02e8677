"""What getting about looks like."""

from goblinwood.actors.events import Did, Event, Landed
from goblinwood.view.actors.wading import waterline
from goblinwood.view.effects.kit import TAP, Handlers, Kit
from goblinwood.view.effects.sprays import (
    STEEL,
)

HARD_LANDING, SOFT_LANDING = 17, 9  # Tiles a second.


def _on_step(kit: Kit, event: Event) -> None:
    kit.dust("step", event)


def _on_jump(kit: Kit, event: Event) -> None:
    kit.dust("jump", event)


def _on_wall_jump(kit: Kit, event: Event) -> None:
    kit.behind.play("effects", "puff", event.x - event.direction * 4, event.y - 6)


def _on_land(kit: Kit, event: Landed) -> None:
    if event.speed > SOFT_LANDING and (figure := kit.figures.get(event.id)):
        kit.dust("land" if event.speed > HARD_LANDING else "jump", event)
        figure.animator.flourish("land")


def _on_skid(kit: Kit, event: Event) -> None:
    kit.dust("skid", event)
    if figure := kit.figures.get(event.id):
        figure.animator.flourish("skid")


def _on_dash(kit: Kit, event: Event) -> None:
    kit.behind.play("effects", "dash_ring", *kit.middle(event))
    kit.dust("skid", event)
    kit.shake.start(TAP, event.direction)


def _on_bounce(kit: Kit, event: Event) -> None:
    kit.ahead.play("effects", "flat_ring", event.x, event.y + 8)
    kit.ahead.spray(STEEL, 4, event.x, event.y + 12)


def _on_spring(kit: Kit, event: Event) -> None:
    kit.behind.play("effects", "flat_ring", event.x, event.y - 12)
    kit.dust("land", event)


def _on_rescue(kit: Kit, event: Event) -> None:
    kit.behind.play("effects", "poof", *kit.middle(event))


def _on_splash(kit: Kit, event: Event) -> None:
    kit.ahead.play("splash", "idle", event.x, waterline(kit.world.grid, event.x, event.y))


def _on_spring_out(kit: Kit, event: Event) -> None:
    kit.ahead.play("ambush", "idle", event.x, event.y)


def _on_pass(kit: Kit, event: Event) -> None:
    if event.source is not kit.world.hero:  # For him, the whole screen changes.
        kit.ahead.play("effects", "poof", *kit.middle(event))


HANDLERS: Handlers = {
    Did.STEP: _on_step,
    Did.JUMP: _on_jump,
    Did.WALL_JUMP: _on_wall_jump,
    Did.LAND: _on_land,
    Did.SKID: _on_skid,
    Did.DASH: _on_dash,
    Did.BOUNCE: _on_bounce,
    Did.SPRING: _on_spring,
    Did.SPLASH: _on_splash,
    Did.SPRING_OUT: _on_spring_out,
    Did.PASS: _on_pass,
    Did.RESCUE: _on_rescue,
}
