"""A level as the proof sees it: floors, switches, and the few props that it must follow."""

from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.check.boxes import BoxIndex
from goblinwood.check.fights import Fight, find_fights
from goblinwood.check.floors import Floor, Floors
from goblinwood.check.mechanisms import Mechanism, Switch, find_mechanisms
from goblinwood.check.rig import Rig, TrialWorld
from goblinwood.check.touching import Thing, Touching, extent
from goblinwood.engine.grid import Box


class Model:
    def __init__(self, world: TrialWorld) -> None:
        self.world, self.level = world, world.level
        feet, rig = (world.hero.x, world.hero.y), Rig(world)
        self.keys = rig.start_keys
        self.exits = [prop for prop in world.props if Role.EXIT in prop.role]
        self.checkpoints = [prop for prop in world.props if Role.CHECKPOINT in prop.role]
        found = find_mechanisms(rig)
        breakables = [each for each in found if each.is_breakable]
        self.mechanisms: list[Mechanism] = [each for each in found if not each.is_breakable]
        self.fights: list[Fight] = find_fights(rig)
        self.switches: list[Switch] = [*self.mechanisms, *self.fights]  # A switch's number is its place here.
        self.numbered_fights = list(enumerate(self.fights, len(self.mechanisms)))
        self.number_of = {prop: n for n, each in enumerate(self.mechanisms) for prop in each.handles}
        self.loosest = [each.loosest for each in self.switches]
        self.tightest = [each.tightest for each in self.switches]
        self.at_start = [each.patches[0] for each in self.switches]

        touched = [prop for prop in self.number_of if Use.TOUCH in prop.worked_by]
        keepers = [fight.keeper for fight in self.fights if fight.room]
        self.floors = Floors(world, self.switches, breakables, [*touched, *keepers])
        self.touching = Touching(self.floors)
        self.start = self.floors.under(*feet, self.at_start)
        things: list[Thing] = [*self.number_of, *self.exits, *self.checkpoints]
        things += [foe for fight in self.fights for foe in fight.foes]
        self._things = BoxIndex((extent(thing), thing) for thing in things)
        self._near: dict[Floor, list[Thing]] = {}

    def things_near(self, floor: Floor) -> list[Thing]:
        """The handles, exits, checkpoints and foes that he might get at from a floor."""
        if floor not in self._near:
            self._near[floor] = self._things.within(floor.reach)
        return self._near[floor]

    def props_near(self, floor: Floor) -> list[Prop]:
        return [thing for thing in self.things_near(floor) if isinstance(thing, Prop)]

    def handles_within(self, box: Box) -> list[Prop]:
        return [
            prop for prop in self._things.within(box) if isinstance(prop, Prop) and prop in self.number_of
        ]
