"""The base of everything that a map places and that is not an actor.

A prop says what it is for. The view, the bot and `check` ask that, and never ask what class it is.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Flag, auto
from typing import ClassVar, Protocol

from goblinwood.actors.appearance import Appearance, Light, Style
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity, dimensions
from goblinwood.actors.hero.player import Player
from goblinwood.actors.scenes.performance import Performance, Theatre, faults_of
from goblinwood.actors.scenes.puppets import Puppet
from goblinwood.actors.settings import Link, Named, properties_of
from goblinwood.actors.states import hanging
from goblinwood.actors.talk import Talk
from goblinwood.engine.cells import PLATFORM, SHADOW, SOLID, SPRING, WATER
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.lighting import Lamp
from goblinwood.level.model import Placement


class Role(Flag):
    NONE = 0
    COLLECT = auto()  # The hero should be able to get to it.
    HEAL = auto()  # It is worth a detour when he is hurt.
    HEART = auto()  # It adds a heart for the rest of the game.
    FACT = auto()  # It can make its Name a fact.
    CAPTIVE = auto()  # The world map counts it, as freed once its Name is a fact.
    CHECKPOINT = auto()
    EXIT = auto()
    SECRET = auto()  # Layers in front of the actors fade while he is inside it.
    HIDING_PLACE = auto()  # Searchers try it.
    ALARM = auto()  # While it `opens_way`, it is ringing.
    FALLING_FLOOR = auto()  # Its floor goes, and comes back.
    TANGLE = auto()  # It is in the hero's way, and a cut clears it.
    PASSAGE = auto()  # Its `map` and `to` name the other end, whose id is its `placement.leads_to`.
    DARKNESS = auto()  # Its box is drawn nearly black, but for what a lamp lights.
    CHARM = auto()  # He wears it. It is never placed in a map.
    TRAP = auto()  # It catches whoever steps in it, for as long as it `is_set`.
    BOSS_COVER = auto()  # A boss may hide in it. See `shows_sign`.


class Use(Flag):
    """How the hero works a prop."""

    NONE = 0
    TOUCH = auto()
    PUSH = auto()  # He touches it from the side, because it is solid.
    PRESS_UP = auto()
    STRIKE = auto()  # With the sword or a dagger.
    BREAK = auto()  # He strikes it until it is gone. It is the last thing to try: he may need to stand on it.
    TOLL = auto()  # He rings his handbell near it. Walls do not matter.
    CLEAVE = auto()  # With the held cut.


class PropWorld(Theatre, Protocol):
    awake: list[Enemy]  # The enemies near enough to the hero to matter.
    facts: set[str]  # What has happened in the story.

    def learn(self, fact: str) -> None:
        """Note that something has happened, for the rest of the game."""

    @property
    def bosses(self) -> list[Enemy]:
        """With any that is dead, until its body has gone."""

    def foes_in(self, box: Box) -> list[Enemy]:
        """The hostile enemies in a box that are still to be beaten."""

    def monster_called(self, name: str) -> type[Enemy] | None: ...

    @property
    def talk(self) -> Talk | Performance | None: ...

    def hold_back(self, enemy: Enemy) -> None:
        """In `begin`: keep an enemy out of the world. A boss still keeps the exit shut."""

    def let_out(self, enemy: Enemy, *, quietly: bool = False) -> None:
        """Bring in an enemy that was held back. Unless `quietly`, it springs out at the hero."""

    def start_talk(self, talk: Talk | Performance) -> None: ...

    def reach_checkpoint(self, checkpoint: int) -> None: ...


class Prop(Entity):
    """A prop overrides the hooks that it needs. Its docstring's first line describes it in Tiled."""

    _is_base = True
    world: PropWorld
    size: ClassVar[int | tuple[int, int]] = 16  # Pixels, when the map gives a point.
    stretches: ClassVar[bool] = False  # It takes the size of the map's rectangle.
    fills_cells: ClassVar[bool] = False  # It is moved to cover whole cells.
    margin: ClassVar[tuple[int, int]] = (0, 0)  # Pixels to its sides, and above, from which it is touched.
    always_awake: ClassVar[bool] = False  # It goes on updating while the hero is far away.
    appearance: ClassVar[Appearance] = Appearance()
    role: ClassVar[Role] = Role.NONE
    worked_by: ClassVar[Use] = Use.NONE
    needs_move: ClassVar[str] = ""  # The hero's move without which it is of no use.
    keeps_puppet: ClassVar[bool] = False  # After a scene, its picture stays as the scene left it.

    def __init__(self, world: PropWorld, placement: Placement) -> None:
        super().__init__(world, placement.id, placement.facing, placement.properties)
        self.placement = placement
        self.gone = False
        drawn = self.stretches and placement.width and placement.height
        width, height = (placement.width, placement.height) if drawn else dimensions(self.size)
        left, bottom = placement.x - width // 2, placement.y
        if self.fills_cells:
            across, down = world.ground.cell_size
            width, height = max(across, _snap(width, across)), max(down, _snap(height, down))
            left, bottom = _snap(placement.x - width // 2, across), _snap(bottom, down)
        self._box = left, bottom - height, left + width, bottom
        side, above = self.margin
        self.zone = left - side, bottom - height - above, left + width + side, bottom

    # Hooks.

    def begin(self) -> None:
        """Called once, when every prop of the map exists."""

    def resume(self) -> None:
        """Called after `begin` if it was remembered before the checkpoint: be as it was left, in silence."""

    def update(self) -> None:
        """Called each tick, before bodies move."""

    def work(self) -> None:
        """Called when the hero works it, in a way that `worked_by` lists. `check` calls it too."""

    def signal(self) -> None:
        """Called when a trigger that links to it is set off."""
        self.work()

    def resume_signal(self) -> None:
        """Called like `resume`, if that was before the checkpoint. Not needed if it remembers itself."""

    def touch(self, hero: Player) -> None:
        """Called each tick that the hero is in its zone."""
        if self.worked_by & (Use.TOUCH | Use.PUSH) or (Use.PRESS_UP in self.worked_by and hero.pressed_up):
            self.work()

    def strike(self, direction: int) -> bool:
        """Called when the sword or a dagger meets it. True if it stops the blow."""
        if stops := bool(self.worked_by & (Use.STRIKE | Use.BREAK)):
            self.work()
        return stops

    # What it says about itself.

    @property
    def opens_way(self) -> bool:
        """Would working it now help to open a way?"""
        return False

    @property
    def is_set(self) -> bool:
        """For a `TRAP`: would it catch him now?"""
        return False

    @property
    def shows_sign(self) -> bool:
        """For `BOSS_COVER`: can a player see, at this moment, that someone is in it?"""
        return False

    @property
    def links(self) -> Sequence["Prop"]:
        """The props that it works."""
        declared = properties_of(type(self)).values()
        others = [getattr(self, each.attribute) for each in declared if isinstance(each, Link)]
        others += [
            one for each in declared if isinstance(each, Named) for one in getattr(self, each.attribute)
        ]
        return [other for other in others if isinstance(other, Prop)]

    @property
    def waits_for(self) -> Sequence[Enemy]:
        """The enemies that must die before it lets the hero go on."""
        return ()

    def warnings(self, linked: bool) -> Iterable[str]:
        """What `check` should say about it. `linked`: some other prop works it."""
        return ()

    @property
    def tag(self) -> str:
        """The animation to draw."""
        return self.pose

    @property
    def light(self) -> Light | None:
        return None

    @property
    def lamp(self) -> Lamp | None:
        """The light by which enemies see into shadow. `light` is only a picture."""
        return None

    @property
    def unlit_lamp(self) -> Lamp | None:
        """The `lamp` that it would be, if the hero worked it now."""
        return None

    @property
    def words(self) -> str:
        """Shown in a bubble while the hero is near."""
        return ""

    @property
    def prompt(self) -> str:
        """The sheet of a mark that floats over it while the hero is near, to say that up does something."""
        return ""

    @property
    def is_usable(self) -> bool:
        """Has the hero the move that it needs?"""
        return not self.needs_move or self.needs_move in self.world.start.moves

    @property
    def is_talking(self) -> bool:
        return self.world.talk is not None and self.world.talk.speaker is self

    @property
    def box(self) -> Box:
        return self._box

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return () if cls.appearance.style is Style.INVISIBLE else super().sheets()

    # Verbs.

    def remember(self, done: bool = True) -> None:
        """Note that it is taken or opened, to stay so after a checkpoint; or that it no longer is."""
        taken = self.world.tally.taken
        if done and self.id not in taken:
            taken.append(self.id)
        elif not done and self.id in taken:
            taken.remove(self.id)

    def talk(
        self, text: str, *, name: str = "", voice: str = "", then: Callable[[], object] = lambda: None
    ) -> None:
        """Stop the world, once the hero has his feet, and say some pages. `then` is called at the end."""
        self.world.start_talk(Talk(self, text, name, voice, then))

    def act(self, script: str, *, then: Callable[[], object] = lambda: None) -> None:
        """Stop the world, once the hero has his feet, and act a scene. `then` is called at the end."""
        self.world.start_talk(Performance(self, self.world, script, then))

    def script_faults(self, script: str) -> list[str]:
        return faults_of(script, self.world.level)

    def hide(self) -> None:
        """It is not drawn until a scene makes it appear."""
        self.world.puppets.setdefault(self.id, Puppet(self, self.tag)).is_shown = False

    def hang_up(self, victim: Enemy | Player, seconds: float) -> None:
        """Hold someone upside down, in the state `hanging`."""
        hanging.hang_up(victim, self.x, seconds, f"a {self.kind}")

    def is_occupied(self) -> bool:
        """Is any body, living or not, inside it; or is a missile flying through?"""
        world = self.world
        bodies = [world.hero.body, *(enemy.body for enemy in world.awake)]
        bodies += [missile.body for missile in world.missiles if missile.body.vx or missile.body.vy]
        return any(overlap(self.box, body.box) for body in bodies)

    def set_solid(self, solid: bool) -> None:
        """Become a wall to bodies, eyes and paths. A missile lying in it is pushed out toward the hero."""
        left, _, right, _ = box = self.box
        self.world.grid.paint(box, SOLID, solid)
        for body in (missile.body for missile in self.world.missiles if solid):
            if overlap(box, body.box):
                body.place(left - body.half if self.world.hero.x < self.x else right + body.half, body.y)

    def set_floor(self, there: bool) -> None:
        """Make its top a one-way floor."""
        self.world.grid.paint(top_of(self.box), PLATFORM, there)

    def set_shadow(self, on: bool) -> None:
        self.world.grid.paint(self.box, SHADOW, on)

    def set_water(self, on: bool) -> None:
        self.world.grid.paint(self.box, WATER, on)

    def set_spring(self, on: bool) -> None:
        """Throw up whoever stands in it."""
        left, _, right, bottom = self.box
        self.world.grid.paint((left, bottom - 1, right, bottom), SPRING, on)


def top_of(box: Box) -> Box:
    left, top, right, _ = box
    return left, top, right, top + 1


def _snap(value: int, step: int) -> int:
    return (value + step // 2) // step * step
