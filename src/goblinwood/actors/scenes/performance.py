"""A script being acted. As in a talk, the world stands still meanwhile."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did, event_of
from goblinwood.actors.hero.player import Player
from goblinwood.actors.scenes.puppets import Point, Puppet
from goblinwood.actors.scenes.script import LONGEST_TIME, Line, Verb, read_script
from goblinwood.actors.surroundings import Surroundings
from goblinwood.actors.talk import NEXT, SKIP, Talk
from goblinwood.engine.units import sign, ticks
from goblinwood.level.model import Level
from goblinwood.level.problems import guess, plain

HERO, SIDES = "hero", {"left": -1, "right": 1}
SPEEDS = {Verb.WALK: 0.8, Verb.RUN: 2.0, Verb.FLY: 2.0}  # Pixels a tick.
LEAP, FADE, TITLE = 0.7, 1.0, 2.6  # Seconds.
ASKS_FOR = 2  # Seconds, for the second press.
SKIPS_AFTER = 20  # Ticks, so that a dash in play does not skip a scene that has only just begun.


class MoodChange(NamedTuple):
    name: str
    tick: int  # When it began.
    length: int  # Ticks in which the old one fades.


class Theatre(Surroundings, Protocol):
    puppets: dict[int, Puppet]  # By their owners' ids.
    music: str  # A track that a scene has asked for, in place of the level's.
    mood: MoodChange | None
    level: Level

    @property
    def hero(self) -> Player: ...


def cast_as(world: Theatre, name: str) -> Entity | None:
    found: Sequence[Entity] = [world.hero] if name.lower() == HERO else world.called(name)
    return found[0] if found else None


def names_needed(line: Line) -> list[str]:
    """A speaker need not be in the map."""
    is_side = line.verb is Verb.FACE and line.other.lower() in SIDES
    return [name for name in (line.name * (line.verb is not Verb.SAY), line.other * (not is_side)) if name]


def faults_of(script: str, level: Level) -> list[str]:
    lines, faults = read_script(script)
    names = [HERO, *(each.name for each in level.placements if each.name)]
    known = set(map(plain, names))
    unknown = [
        f'line {line.number} of its script is left out: no object has the Name "{name}". {guess(name, names)}'
        for line in lines
        for name in names_needed(line)
        if plain(name) not in known
    ]
    return [*faults, *map(str.strip, unknown)] if lines or faults else ["it has no script. Write one."]


class Performance:
    """Each line is a coroutine that yields once a tick. To skip is to run them all to the end, unseen."""

    def __init__(self, speaker: Entity, world: Theatre, script: str, then: Callable[[], object]) -> None:
        self.speaker, self.world, self._then = speaker, world, then
        lines = read_script(script).lines
        fades = [line.verb for line in lines if line.verb in (Verb.FADE_IN, Verb.FADE_OUT)]
        self.age, self._skips_until = 0, -1
        self.is_over = self.is_skipped = False
        # For the view.
        self.words: Talk | None = None
        self.talker: Puppet | None = None
        self.focus: Entity | None = None  # What the camera looks at.
        self.cuts = 0  # How often it was told to go there at once.
        self.darkness = float(fades[:1] == [Verb.FADE_IN])
        self.title = self.question = ""

        self._pressed = 0
        self._main = self._act_all(lines)
        self._beside: list[Iterator[None]] = []

    @property
    def may_skip(self) -> bool:
        """It takes two presses, because a scene that is skipped by a slip is gone for good."""
        return self.age <= self._skips_until

    def step(self, pressed: int) -> None:
        if not self.age:  # He stops running.
            self._puppet(HERO).show("idle")
        self.age += 1
        self._pressed = pressed & NEXT
        if pressed & SKIP and self.age > SKIPS_AFTER:
            self.is_skipped, self._skips_until = self.may_skip, self.age + ticks(ASKS_FOR)
        self._advance()
        while self.is_skipped and not self.is_over:
            self._advance()
        if self.is_over:
            self._clear_stage()
            self._then()

    def _advance(self) -> None:
        goes_on = _resume(self._main)
        self._beside = [each for each in self._beside if _resume(each)]
        self.is_over = not (goes_on or self._beside)

    def _act_all(self, lines: Sequence[Line]) -> Iterator[None]:
        placed = {plain(each.name) for each in self.world.level.placements}
        for line in lines:
            speaks_from_map = line.verb is Verb.SAY and plain(line.name) in placed
            if not all(
                cast_as(self.world, name) for name in [*names_needed(line), *[line.name] * speaks_from_map]
            ):
                continue  # It is dead, or a fact has left it out of the map.
            if line.meanwhile:
                self._beside.append(self._act(line))
            else:
                yield from self._act(line)

    def _act(self, line: Line) -> Iterator[None]:
        match line.verb:
            case Verb.SAY | Verb.TELL:
                yield from self._say(line)
            case Verb.ASK:
                self.question = line.words
                yield
                while not (self._pressed or self.is_skipped):
                    yield
                self.question = ""
            case Verb.TITLE:
                self.title = line.words
                yield from _pause(TITLE)
                self.title = ""
            case Verb.WAIT:
                yield from _pause(line.seconds or 0)
            case Verb.LOOK | Verb.CUT:
                self.focus = cast_as(self.world, line.other)
                self.cuts += line.verb is Verb.CUT
            case Verb.FADE_IN | Verb.FADE_OUT:
                yield from self._fade(line)
            case Verb.SHAKE | Verb.FLASH:
                self._cue(Did.EFFECT, line.verb.value)
            case Verb.SOUND:
                self._cue(Did.SOUND, line.words)
            case Verb.MUSIC:
                self.world.music = line.words
            case Verb.MOOD:
                self.world.mood = MoodChange(line.words, self.world.tick, ticks(line.seconds or 0))
            case _:
                yield from self._direct(self._puppet(line.name), line)

    def _direct(self, puppet: Puppet, line: Line) -> Iterator[None]:
        match line.verb:
            case Verb.SHOW:
                puppet.show(line.words, ticks(line.seconds or 0))
                yield from _pause(line.seconds or 0)
            case Verb.APPEAR:
                puppet.is_shown = True
                puppet.put(self._home(line.other) if line.other else puppet.at)
            case Verb.VANISH:
                puppet.is_shown = False
            case Verb.FACE if line.other.lower() in SIDES:
                puppet.facing = SIDES[line.other.lower()]
            case Verb.FACE:
                puppet.face(self.place_of(cast_as(self.world, line.other))[0])
            case Verb.CARRY:
                puppet.pick_up(self._puppet(line.other))
            case Verb.DROP:
                load = self._puppet(line.other)
                load.put(load.at)
            case Verb.LEAP:
                yield from puppet.leap(self._home(line.other), max(1, ticks(line.seconds or LEAP)))
                self._cue(Did.EFFECT, "land", puppet.at)
            case _:
                yield from self._move(puppet, line)

    def _move(self, puppet: Puppet, line: Line) -> Iterator[None]:
        goal = self._home(line.other)
        distance = math.dist(goal, puppet.at) if line.verb is Verb.FLY else abs(goal[0] - puppet.at[0])
        usual = min(round(distance / SPEEDS[line.verb]), ticks(LONGEST_TIME))
        length = max(1, usual if line.seconds is None else ticks(line.seconds))
        if line.verb is Verb.FLY:
            return puppet.fly(goal, length)
        return puppet.walk(goal, length, "walk" if line.verb is Verb.WALK else "run", self.world.ground)

    def _say(self, line: Line) -> Iterator[None]:
        owner = cast_as(self.world, line.name) if line.name else None
        voice = "low" if getattr(owner, "boss", False) else str(getattr(owner, "voice", ""))
        name = "" if owner is self.world.hero else line.name
        self.words = words = Talk(self.speaker, line.words, name, voice, lambda: None)
        self.talker = self._puppet(line.name) if owner else None
        self._pressed = 0  # The press that ended the last line does not hurry this one.
        while not self.is_skipped:
            words.step(self._pressed)
            if words.is_over:
                break
            yield
        self.words = self.talker = None

    def _fade(self, line: Line) -> Iterator[None]:
        length = ticks(FADE if line.seconds is None else line.seconds)
        for step in range(length):
            self.darkness = step / length if line.verb is Verb.FADE_OUT else 1 - step / length
            yield
        self.darkness = float(line.verb is Verb.FADE_OUT)

    def place_of(self, thing: Entity | None) -> Point:
        """Where it is seen. With nothing given, the hero."""
        thing = thing or self.world.hero
        puppet = self.world.puppets.get(thing.id)
        return puppet.at if puppet else (thing.x, thing.y)

    def _home(self, name: str) -> Point:
        """Where it stood before any scene moved its picture."""
        thing = cast_as(self.world, name) or self.world.hero
        return thing.x, thing.y

    def _puppet(self, name: str) -> Puppet:
        owner = cast_as(self.world, name) or self.world.hero
        if owner.id not in self.world.puppets:
            self.world.puppets[owner.id] = Puppet(owner, getattr(owner, "tag", owner.pose))
        return self.world.puppets[owner.id]

    def _cue(self, did: Did, what: str, at: Point | None = None) -> None:
        if not self.is_skipped:
            event = event_of(did, self.world.hero, note=what)
            event.x, event.y = (round(at[0]), round(at[1])) if at else (event.x, event.y)
            self.world.events.append(event)

    def _clear_stage(self) -> None:
        """The hero keeps his new place as far as he can walk to it. Only extras keep their puppets."""
        hero, puppets = self.world.hero, self.world.puppets
        if puppet := puppets.get(hero.id):
            goal, body = round(puppet.at[0]), hero.body
            for _ in range(abs(goal - hero.x)):
                if body.can_walk((way := sign(goal - hero.x)) * body.half):
                    body.slide(way)
            hero.turn(puppet.facing)
        for id in [id for id, each in puppets.items() if not getattr(each.owner, "keeps_puppet", False)]:
            owner = puppets.pop(id).owner
            if isinstance(owner, Enemy) and owner.boss and owner.alive():  # They have met.
                owner.senses.notice("made its entrance")


def _pause(seconds: float) -> Iterator[None]:
    for _ in range(ticks(seconds)):
        yield


def _resume(action: Iterator[None]) -> bool:
    """False once it has ended."""
    return next(action, False) is None
