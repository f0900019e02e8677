"""The game itself: buttons in, events out. It touches no display, clock, mixer or file.

The same level, seed, start and buttons always give the same run.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from goblinwood.actors import combat
from goblinwood.actors.charm import Charm
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Event
from goblinwood.actors.hero.player import Player
from goblinwood.actors.missiles import Missile
from goblinwood.actors.progress import Difficulty, Start, Tally
from goblinwood.actors.prop import Prop
from goblinwood.actors.scenes.performance import MoodChange, Performance
from goblinwood.actors.scenes.puppets import Puppet
from goblinwood.actors.surroundings import Thing
from goblinwood.actors.talk import Talk
from goblinwood.ai import stimuli
from goblinwood.ai.barks import Barks
from goblinwood.ai.squad import Squad
from goblinwood.ai.stimuli import Stimulus
from goblinwood.content.blame import blame
from goblinwood.content.game import Game, shipped
from goblinwood.engine.grid import Grid, overlap
from goblinwood.engine.ground import Ground
from goblinwood.engine.lighting import is_dark
from goblinwood.engine.navigation.navigator import Navigator
from goblinwood.engine.units import TILE
from goblinwood.level.model import Level, Placement, Room
from goblinwood.level.schema import Value
from goblinwood.population import Population
from goblinwood.props.evidence import DroppedWeapon

__all__ = ["Start", "World"]

PREPARES_WITHIN = 26 * TILE


class World(Population):
    """One attempt at one level. It can go on being stepped after its outcome is known."""

    def __init__(
        self, level: Level, seed: int = 0, start: Start | None = None, game: Game | None = None
    ) -> None:
        super().__init__(level.placements)
        self.game = game or shipped()
        start = start or self.game.start_of(level)
        self.level, self.seed, self.start = level, seed, start
        self.resume = start  # Where the next attempt starts.
        self.facts = set(start.facts)
        self.difficulty = self.game.manifest.difficulties.get(start.difficulty, Difficulty())
        self.outcome: str | None = None  # "exit" or "dead".
        self.tick = self.time = self.frozen = self.talked = 0
        self.talk: Talk | Performance | None = None  # While there is one, nothing else moves.
        self._talks: deque[Talk | Performance] = deque()  # Those that wait their turn.
        self.puppets: dict[int, Puppet] = {}
        self.music = ""
        self.mood: MoodChange | None = None  # One that a scene has asked for.
        present = level.given(start.facts)
        self.grid = Grid(present.cells, level.size, level.tile_size)
        self.ground = Ground(self.grid)
        self.rng = Random(seed)
        self.navigator = Navigator(self.grid)
        self.tally = Tally(seen=start.seen, ticks=start.ticks)
        self.events: list[Event] = []
        self.missiles: list[Missile] = []
        self.charms: list[Charm] = []
        self.squad = Squad(self.awake, Barks(self.game.manifest.barks))
        try:
            self._populate(present.placements)
        except Exception as error:
            raise blame(error) or error from None

    @property
    def room(self) -> Room:
        """The one that the hero is in."""
        return self.level.room_at(self.hero.x)

    def step(self, buttons: int = 0) -> list[Event]:
        """Advance a sixtieth of a second, and return what happened in it."""
        self.events = []
        self.tick += 1
        if self.talk:
            return self._step_talk(self.talk, buttons)
        self.tally.ticks += self.outcome is None
        self.hero.press(buttons)
        if self.frozen:
            self.frozen -= 1
            return self.events
        self.time += 1
        try:
            self._think()
            self._move()
            combat.resolve(self, self.near_props)
            self._touch_props()
            for event in self.events.copy() if self.charms else ():
                for charm in self.charms:
                    charm.react(event)
            if self.missiles:
                self.missiles[:] = [missile for missile in self.missiles if not missile.gone]
            self._spawn_and_remove()
            if self._talks and self.hero.can_listen and not (self.frozen or self.outcome):
                self.talk = self._talks.popleft()
        except Exception as error:
            raise blame(error) or error from None
        return self.events

    def prepare(self) -> bool:
        """Use a moment of spare time on paths that may soon be needed. False if there was nothing to do.

        It changes no run.
        """
        x, y = self.hero.x, self.hero.y
        near = (each for each in self.awake if abs(each.body.x - x) + abs(each.body.y - y) < PREPARES_WITHIN)
        return self.navigator.build_ahead((each.route.graph for each in near if each.stats.speed), x, y)

    def restat(self) -> None:
        """Apply edited stats to the monsters that are already about."""
        for enemy in self.enemies:
            enemy.restat()

    def set_difficulty(self, name: str) -> None:
        """Change it in the middle of an attempt. The hero keeps the same share of his health."""
        share = self.hero.hp / self.hero.max_hp
        self.difficulty = self.game.manifest.difficulties.get(name, Difficulty())
        self.hero.hp = round(self.hero.max_hp * share, 6)

    # What actors and props may do; see Surroundings.

    def spawn(self, kind: type[Thing], x: float, y: float, **properties: Value) -> Thing:
        if not issubclass(kind, Enemy | Prop):
            raise TypeError(f"only a monster or a prop can be spawned, not {kind.__name__}")
        hero = getattr(self, "hero", None)  # There is none while the map is being set up.
        facing = -1 if hero and hero.x < x else 1
        at = Placement(
            self.fresh_id(), kind.__name__, round(x), round(y), facing=facing, properties=properties
        )
        newcomer = kind(self, at)
        self._newcomers.append(newcomer)
        if isinstance(newcomer, Enemy):
            self._enrol(newcomer)
        return newcomer

    def replace(self, enemies: Sequence[Enemy], kind: type[Thing], x: float, y: float) -> Thing:
        if not issubclass(kind, Enemy):
            raise TypeError(f"only a monster can replace others, not {kind.__name__}")
        newcomer = self.spawn(kind, x, y)
        self.tally.note_replacement([enemy.id for enemy in enemies], newcomer.id)
        for enemy in enemies:
            enemy.kill()
        return newcomer

    def start_talk(self, talk: Talk | Performance) -> None:
        if all(each.speaker is not talk.speaker for each in self._talks):
            self._talks.append(talk)

    def offer(self, stimulus: Stimulus) -> None:
        stimuli.check(stimulus)
        for enemy in self.awake:
            enemy.senses.offer(stimulus)

    def monster_called(self, name: str) -> type[Enemy] | None:
        kinds = (kind for known, kind in self.game.catalog.classes.items() if known.lower() == name.lower())
        return next((kind for kind in kinds if issubclass(kind, Enemy)), None)

    def leave_weapon(self, x: int, y: int, owner: str) -> None:
        self.spawn(DroppedWeapon, x, y, owner=owner)

    def is_dark(self, x: float, y: float) -> bool:
        return is_dark(self.grid, x, y, self.lamps())

    def freeze(self, ticks: int) -> None:
        self.frozen = max(self.frozen, ticks)

    def reach_checkpoint(self, checkpoint: int) -> None:
        tally, hero = self.tally, self.hero
        # In the order in which it was done, since a door that was shut and then opened is open.
        before = {id: place for place, id in enumerate(self.start.taken)}
        placed = (id for id in tally.taken if id <= self._last_placed)
        taken = tuple(sorted(placed, key=lambda id: before.get(id, len(before))))
        start = replace(self.resume, checkpoint=checkpoint, hp=None, taken=taken, seen=tally.seen)
        self.resume = replace(start, hearts=hero.hearts, no_damage=hero.no_damage, ticks=tally.ticks)

    def learn(self, fact: str) -> None:
        """It stays true after a death."""
        self.facts.add(fact)
        self.resume = replace(self.resume, facts=tuple(sorted(self.facts)))

    def finish(self, outcome: str) -> None:
        self.outcome = self.outcome or outcome

    def _populate(self, placements: tuple[Placement, ...]) -> None:
        """Actors settle last, because doors and crates are ground that they stand on or keep out of."""
        classes, taken = self.game.catalog.classes, frozenset(self.start.taken)
        placed = [(classes[placement.kind], placement) for placement in placements]
        self._props = {at.id: kind(self, at) for kind, at in placed if issubclass(kind, Prop)}
        self._enemies = {
            at.id: kind(self, at) for kind, at in placed if issubclass(kind, Enemy) and at.id not in taken
        }
        self.tally.kills = sum(issubclass(kind, Enemy) and at.id in taken for kind, at in placed)
        self.tally.taken = [at.id for at in self.level.placements if at.id in taken]
        for enemy in self._enemies.values():
            self._enrol(enemy)
        for prop in self._props.values():
            prop.begin()
        for id in dict.fromkeys(self.start.taken):
            if id in self._props:
                self._props[id].resume()
        self._props = {id: prop for id, prop in self._props.items() if not prop.gone}
        self._found.clear()
        for enemy in self._enemies.values():
            enemy.settle()

        spawn = next(at for kind, at in placed if kind is Player)
        checkpoint = self._props.get(self.start.checkpoint)
        self.hero = Player(self, spawn, self.start, (checkpoint.x, checkpoint.y) if checkpoint else None)
        self.actors.add(self.hero)
        self.awake += self._enemies.values()
        self.near_props += self._props.values()
        self._wake()
        for name in dict.fromkeys(self.start.charms):
            if issubclass(kind := classes.get(name, Prop), Charm):  # The game may no longer have it.
                self._wear(kind)

    def _wear(self, kind: type[Charm]) -> None:
        charm = kind(self, Placement(self.fresh_id(), kind.__name__, self.hero.x, self.hero.y))
        self.charms.append(charm)
        self.hero.softeners.append(charm.soften)
        charm.begin()

    def _step_talk(self, talk: Talk | Performance, buttons: int) -> list[Event]:
        self.talked += 1
        try:
            talk.step(self.hero.listen(buttons))
        except Exception as error:
            raise blame(error) or error from None
        if talk.is_over:
            self.talk = self._talks.popleft() if self._talks else None
        return self.events

    def _think(self) -> None:
        hero = self.hero
        self._follow_hero()
        hero.think()
        for charm in () if hero.is_dead else self.charms:
            charm.update()
        for enemy in self.awake:
            enemy.think()
        self.squad.update(*hero.footing, self.time)
        self.navigator.work()

    def _move(self) -> None:
        for prop in self.near_props:
            prop.update()
        self.hero.move()
        for enemy in self.awake:
            enemy.move()
        for missile in self.missiles:
            missile.update()

    def _touch_props(self) -> None:
        hero = self.hero
        if not hero.is_dead:
            left, _, right, _ = hero.body.box
            for prop in self.near_props:
                zone = prop.zone
                if zone[0] < right and left < zone[2] and self._touches(prop):  # The first two are for speed.
                    prop.touch(hero)
        hero.pressed = 0

    def _touches(self, prop: Prop) -> bool:
        """Nothing is touched through a wall or a floor."""
        body = self.hero.body
        if prop.gone or not overlap(body.box, prop.zone):
            return False
        heights = body.y - body.height + 1, body.y - 1
        return overlap(body.box, prop.box) or any(self.grid.has_line_to(body.x, y, prop.box) for y in heights)
