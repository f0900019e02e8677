"""Which effects an event sets off.

An effect is a set of files `sounds/effects/NAME-1.ogg`, `NAME-2.ogg` and so on. A cue lists names from
the most particular to the most general, so a new monster gets a voice of its own by adding files.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple

from goblinwood.actors.events import Cued, Did, Died, Event, Spoke, Swung, WoundUp
from goblinwood.audio.effects import Rank


class Cue(NamedTuple):
    names: tuple[str, ...]  # Filled in from the event. The first that has files is played.
    rank: Rank
    spoken: bool = False  # It cuts short what the same creature was saying, unless that ranks higher.


def _sound(*names: str, rank: Rank = Rank.ACTION) -> Cue:
    return Cue(names, rank)


def _foley(name: str, rank: Rank = Rank.ACTION) -> Cue:
    """The sound `name`, or the one made for this particular thing, such as `chest_open`."""
    return Cue((f"{{sprite}}_{name}", name), rank)


def _voice(cry: str, rank: Rank = Rank.ACTION) -> Cue:
    return Cue((f"{{sprite}}_{{attack}}_{cry}", f"{{sprite}}_{cry}", f"goblin_{cry}"), rank, spoken=True)


CUES: dict[Did, tuple[Cue, ...]] = {
    Did.STEP: (_sound("{footsteps}", rank=Rank.DETAIL),),
    Did.JUMP: (_foley("jump", Rank.DETAIL),),
    Did.WALL_JUMP: (_foley("wall_jump"),),
    Did.LAND: (_foley("land", Rank.DETAIL),),
    Did.SKID: (_foley("skid", Rank.DETAIL),),
    Did.DASH: (_foley("dash"),),
    Did.BOUNCE: (_foley("bounce"),),
    Did.THROW: (_foley("throw"),),
    Did.CLIMB: (_sound("ladder_step", rank=Rank.DETAIL),),
    Did.SPLASH: (_foley("splash"),),
    Did.WADE: (_sound("step_water"),),
    Did.PASS: (_sound("passage"),),
    Did.ROPE: (_foley("rope"),),
    Did.TOLL: (_foley("toll", Rank.WARNING),),
    Did.CHARGE: (_foley("charge"),),
    Did.CHARM: (_foley("charm"),),
    Did.RESCUE: (_foley("rescue"),),
    Did.WIND_UP: (_voice("tell", Rank.WARNING),),
    Did.HEAVY_TELL: (_foley("heavy_tell", Rank.WARNING),),
    Did.GUARD: (_foley("guard"),),
    Did.PARRY: (_foley("parry", Rank.WARNING),),
    Did.TAKEDOWN: (_foley("takedown", Rank.WARNING),),
    Did.SWING: (_sound("{sprite}_{attack}_swing", "{sprite}_swing", "swing"),),
    Did.HIT: (_foley("hit", Rank.WARNING), _voice("hurt")),
    Did.AMBUSH: (_foley("ambush"),),
    Did.BLOCK: (_foley("block"),),
    Did.SHRUG: (_foley("shrug"),),
    Did.DEFLECT: (_foley("deflect"),),
    Did.DIE: (_voice("die", Rank.WARNING),),
    Did.VANISH: (_foley("vanish", Rank.DETAIL),),
    Did.HEAL: (_foley("heal"),),
    Did.SHOOT: (_sound("{sprite}_shoot", "throw"),),
    Did.IMPACT: (_foley("impact"),),
    Did.SLAM: (_foley("slam"),),
    Did.EXPLODE: (_foley("explode", Rank.WARNING),),
    Did.ROAR: (_sound("{sprite}_roar", "goblin_king_roar", rank=Rank.WARNING),),
    Did.EXPOSE: (_foley("expose", Rank.WARNING),),
    Did.SUMMON: (_foley("summon"),),
    Did.STATE: (),
    Did.NOISE: (),  # Whatever made the noise has an event of its own.
    Did.NOTICE: (_foley("spotted", Rank.WARNING), _voice("notice", Rank.WARNING)),
    Did.SHOUT: (_voice("shout", Rank.WARNING),),
    Did.WONDER: (_voice("wonder", Rank.WARNING),),
    Did.GIVE_UP: (_voice("give_up"),),
    Did.SUSPECT: (_foley("suspect", Rank.WARNING),),
    Did.BARK: (_voice("bark"),),
    Did.SNUFF: (_foley("snuff"),),
    Did.KINDLE: (_foley("kindle"),),
    Did.ALARM: (_foley("alarm", Rank.WARNING),),
    Did.RING: (_sound("{sprite}_ring", "alarm"),),
    Did.ALL_CLEAR: (_foley("all_clear", Rank.WARNING),),
    Did.PICK_UP: (_sound("{sprite}_pick_up", "coin_pick_up"),),
    Did.CHECKPOINT: (_foley("checkpoint", Rank.WARNING),),
    Did.SECRET: (_foley("secret", Rank.WARNING),),
    Did.CALL: (_sound("call_{voice}", "call"),),
    Did.FREE: (_foley("free", Rank.WARNING),),
    Did.PULL: (_foley("pull"),),
    Did.OPEN: (_foley("open"),),
    Did.SHUT: (_foley("shut"),),
    Did.LOCKED: (_foley("locked"),),
    Did.BREAK: (_foley("break"),),
    Did.CRACK: (_foley("crack", Rank.WARNING),),
    Did.SPRING: (_foley("spring"),),
    Did.RUSTLE: (_foley("rustle", Rank.DETAIL),),
    Did.STARTLE: (_foley("startle", Rank.WARNING),),
    Did.SET: (_foley("set"),),
    Did.CATCH: (_foley("catch", Rank.WARNING),),
    Did.TRIGGER: (_sound("trigger"),),
    Did.SPRING_OUT: (_sound("spring_out", rank=Rank.WARNING),),
    Did.TALK: (_sound("talk_page"),),
    Did.SPEAK: (_sound("{sprite}_talk", "talk_{voice}", "talk"),),
    Did.SOUND: (_sound("{what}", rank=Rank.MENU),),
    Did.EFFECT: (),
    Did.TRADE: (_sound("talk_page"),),
    Did.EXIT: (_foley("exit", Rank.WARNING),),
}


def effects_for(
    event: Event, footsteps: str, known: Container[str], silent: Container[str] = ()
) -> Iterator[tuple[str, Cue]]:
    """The name of each effect to play for `event`, out of those `known`, with the cue that chose it."""
    sprite, attack = (
        next(iter(event.source.sprites), ""),
        event.attack if isinstance(event, WoundUp | Swung) else "",
    )
    voice = event.voice if isinstance(event, Spoke) else ""
    what = event.what if isinstance(event, Cued) else ""
    for cue in () if isinstance(event, Died) and event.silently else CUES[event.did]:
        for pattern in cue.names:
            name = pattern.format(sprite=sprite, attack=attack, footsteps=footsteps, voice=voice, what=what)
            if name in silent:
                break
            if name in known:
                yield name, cue
                break
