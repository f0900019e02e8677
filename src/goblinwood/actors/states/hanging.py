"""Hanging by the heel from a trap. The hero and every enemy can."""

from typing import cast

from goblinwood.actors.core import HURT_URGENCY, MonsterCore
from goblinwood.actors.states import bound
from goblinwood.engine.machine import Next, state


def hang_up(actor: MonsterCore, x: int, seconds: float, cause: str) -> None:
    """Its body stays on the floor, under `x`. The view draws the pose `hanging` upside down."""

    @state(armoured=actor is not cast(object, actor.world.hero))  # A blow knocks only the hero free.
    async def hanging(actor: MonsterCore) -> Next:
        return await actor._hang(seconds)

    actor.body.place(x, actor.y)
    actor.body.vx = actor.knock = 0.0
    actor._interrupt(bound(hanging, actor), HURT_URGENCY, f"caught by {cause}")
