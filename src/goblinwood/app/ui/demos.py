"""A short loop for each earned move: the hero makes it on the thing that it works, and its keys show."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pygame

from goblinwood.actors.progress import CLEAVE, ROPE, TOLL
from goblinwood.view.actors.gear import HAND, HEMP
from goblinwood.view.colours import DUSK, GOLD, INK, SLATE
from goblinwood.view.sheets import best
from goblinwood.view.text import widgets

# In pixels.
SIZE = WIDTH, HEIGHT = 224, 88
FLOOR, WINGS = 78, 30
PIT = pygame.Rect(66, FLOOR, 92, HEIGHT - FLOOR)
RING, HANGS_AT = (112, 22), (112, 54)
WALL_X, CHIME_X, GOBLIN_X, DOOR_X = 132, 56, 146, 200
BLOCK = 16

SKY = (0x28, 0x25, 0x47)
WORKED = "worked"  # A step with this name begins as the move takes effect.


class Step(NamedTuple):
    tag: str  # Of the hero's sheet.
    ms: int
    to: tuple[int, int] | None = None  # Where his feet are at its end.
    arc: int = 0  # Pixels that he rises on the way.
    keys: str = ""  # Held meanwhile.
    name: str = ""


class Moment(NamedTuple):
    step: Step
    ms: float  # Since the step began.
    x: int
    y: int
    since: float  # Milliseconds since the move took effect. Negative before that.


def draw(picture: pygame.Surface, move: str, ms: float, key_names: Mapping[str, str]) -> None:
    """`picture` is of SIZE."""
    steps, draw_set = DEMOS[move]
    now = moment_at(steps, ms)
    picture.fill(SKY)
    picture.fill(DUSK, (0, FLOOR, WIDTH, HEIGHT))
    picture.fill(SLATE, (0, FLOOR, WIDTH, 1))
    draw_set(picture, now)
    _show(picture, "hero", now.step.tag, now.ms, now.x, now.y)
    if now.step.keys:
        keys = widgets.prompt(now.step.keys, key_names, WIDTH)
        picture.blit(keys, (4, 4))
    pygame.draw.rect(picture, INK, picture.get_rect(), 1)


def moment_at(steps: Sequence[Step], ms: float) -> Moment:
    ms %= sum(step.ms for step in steps)
    worked = next(index for index, step in enumerate(steps) if step.name == WORKED)
    since = ms - sum(step.ms for step in steps[:worked])
    place = pygame.Vector2(-WINGS, FLOOR)
    for step in steps:
        share = min(1, ms / step.ms)
        place = place.lerp(step.to or place, share)
        if ms < step.ms:
            break
        ms -= step.ms
    return Moment(step, ms, round(place.x), round(place.y - 4 * step.arc * share * (1 - share)), since)


def _show(picture: pygame.Surface, name: str, tag: str, ms: float, x: int, y: int, facing: int = 1) -> None:
    if clip := best((name,), (tag,)):
        clip.at(ms).draw(picture, x, y, facing)


def _pit(picture: pygame.Surface, now: Moment) -> None:
    picture.fill(SKY, PIT)
    for y in range(RING[1] - 10, -1, -4):
        _show(picture, "ring", "chain", 0, RING[0], y)
    is_in_reach = now.since < 0 and now.y < FLOOR
    _show(picture, "ring", "ready" if is_in_reach else "idle", now.ms, *RING)
    if now.step.tag in ("pull", "hang"):
        for colour, width in (INK, 3), (HEMP, 1):
            pygame.draw.line(picture, colour, (now.x, now.y - HAND), (RING[0], RING[1] - 4), width)


def _guarded_door(picture: pygame.Surface, now: Moment) -> None:
    has_rung = now.since >= 0
    _show(
        picture, "chime", "on" if now.since > 900 else "ring" if has_rung else "off", now.ms, CHIME_X, FLOOR
    )
    _show(picture, "door", "open" if has_rung else "shut", 0, DOOR_X, FLOOR)
    _show(picture, "goblin", "dazed" if has_rung else "ready", abs(now.since), GOBLIN_X, FLOOR, -1)
    if now.step.name == WORKED:
        _show(picture, "moves", "toll", now.ms, now.x, now.y - BLOCK)


def _wall(picture: pygame.Surface, now: Moment) -> None:
    """Its blocks fly apart."""
    flown = max(0, now.since) / 1000  # Seconds.
    picture.fill(DUSK, (WALL_X - BLOCK // 2, 0, WIDTH, FLOOR - 3 * BLOCK))
    for row in range(3):
        x = WALL_X + flown * (90 + 60 * row)
        y = FLOOR - row * BLOCK - flown * (70 + 20 * row) + 420 * flown**2
        _show(picture, "cracked_wall", "idle", 0, round(x), round(y))
    if now.step.name == "gathering":
        _show(picture, "moves", "gather", now.ms, now.x, now.y - BLOCK)
    elif now.step.name == "charged" and (clip := best(("hero",), (now.step.tag,))):
        clip.at(now.ms).rim(GOLD).draw(picture, now.x, now.y)


_AWAY = WIDTH + WINGS, FLOOR
DEMOS: dict[str, tuple[Sequence[Step], Callable[[pygame.Surface, Moment], None]]] = {
    ROPE: (
        [
            Step("run", 650, (58, FLOOR)),
            Step("jump", 200, (70, 68), 3, "{jump}"),
            Step("apex", 300, (78, 66), 2),
            Step("pull", 300, HANGS_AT, keys="{jump} again", name=WORKED),
            Step("hang", 700, keys="{jump} again"),
            Step("hang", 200),
            Step("apex", 450, (172, FLOOR), 16, "{jump}"),
            Step("run", 600, _AWAY),
        ],
        _pit,
    ),
    TOLL: (
        [
            Step("run", 900, (96, FLOOR)),
            Step("idle", 400, keys="{up}"),
            Step("toll", 450, keys="{up} {parry}", name=WORKED),
            Step("idle", 500, keys="{up} {parry}"),
            Step("run", 1200, _AWAY),
        ],
        _guarded_door,
    ),
    CLEAVE: (
        [
            Step("run", 900, (98, FLOOR)),
            Step("idle", 550, keys="Hold {attack}", name="gathering"),
            Step("idle", 450, keys="Hold {attack}", name="charged"),
            Step("cleave_windup", 150, keys="Let go"),
            Step("cleave_strike", 120, keys="Let go", name=WORKED),
            Step("cleave_recover", 500, keys="Let go"),
            Step("run", 1150, _AWAY),
        ],
        _wall,
    ),
}
