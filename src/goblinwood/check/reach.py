"""Which exits, checkpoints, pickups and bosses the hero cannot get to, whatever he does, and why."""

from collections.abc import Container, Iterator
from functools import cached_property

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role
from goblinwood.check.boxes import BoxIndex, distance
from goblinwood.check.fights import Fight, Stage
from goblinwood.check.model import Model
from goblinwood.check.obstacles import Obstacle, Obstacles
from goblinwood.check.rig import TrialWorld
from goblinwood.check.search import Search, search_of
from goblinwood.check.touching import Thing, extent
from goblinwood.check.wording import Finding, Wording
from goblinwood.level.model import Placement
from goblinwood.world import World

WANTED = Role.EXIT | Role.CHECKPOINT | Role.COLLECT


def unreachable(world: World) -> list[Placement]:
    """From where a world starts. The world itself is left as it is."""
    model = Model(TrialWorld(world.level, world.game, world.start))
    return [prop.placement for prop in Reach(search_of(model)).missed]


class Reach:
    def __init__(self, search: Search) -> None:
        self.search, self._model, self._words = search, search.model, Wording(search.model.level)
        self._floors = BoxIndex((floor.reach, floor) for floor in search.on_floor)
        self._views = {
            floor: list(dict.fromkeys(floor.view(each.state.layout) for each in situations))
            for floor, situations in search.on_floor.items()
        }
        self.wanted = [prop for prop in self._model.world.props if prop.role & WANTED]
        self.missed = [prop for prop in self.wanted if not self.gets_to(prop)]
        self.stopped_by: list[Obstacle] = []  # Whatever the findings have named.
        self.lost_fights: list[Fight] = []  # Those that he can never win.

    def gets_to(self, thing: Thing) -> bool:
        near = self._floors.within(extent(thing))
        near.sort(key=lambda floor: min(distance(spot, thing.box) for spot in floor.spots))
        after = self._model.touching.after
        return any(after(floor, view, thing) for floor in near for view in self._views[floor])

    def findings(self, excused: Container[int] = ()) -> Iterator[Finding]:
        """`excused`: the ids of the props that he need not reach on this visit."""
        for prop in (prop for prop in self.missed if prop.id not in excused):
            yield Finding(f"the hero cannot reach it{self._why(prop)}", prop.placement)
        named = set[Enemy]()
        for number, fight in self._model.numbered_fights:
            for foe, text in self._unbeaten(number, fight):
                self.lost_fights.append(fight)
                if foe not in named:
                    named.add(foe)
                    yield Finding(text, self._words.placement(foe))

    def _unbeaten(self, number: int, fight: Fight) -> Iterator[tuple[Enemy, str]]:
        search, rules, words = self.search, self.search.rules, self._words
        by_stage = {each.state.values[number]: each for each in reversed(search.reached)}
        if Stage.WON in by_stage:
            return
        keeper = words.name(fight.keeper)
        if shut_in := by_stage.get(Stage.LATE_SHUT_IN) or by_stage.get(Stage.EARLY_SHUT_IN):
            when = " once the room has changed" * (Stage.LATE_SHUT_IN in by_stage)
            for foe in rules.foes_out_of_reach(shut_in.floor, shut_in.state, fight):
                yield (
                    foe,
                    (
                        f"{keeper} shuts the hero in until it is dead, but he cannot reach it{when}. "
                        "Move it, or build a way there inside the room."
                    ),
                )
        elif any(foe.boss for foe in fight.foes) or fight.room is None:
            waits = (
                f"{keeper} stays shut while it lives"
                if fight.room is None
                else "the exit stays shut while it lives"
            )
            for foe in (foe for foe in fight.foes if foe.boss or fight.room is None):
                if not self.gets_to(foe):
                    yield foe, f"{waits}, but the hero cannot reach it{self._why(foe)}"
                elif number not in rules.left_open and not any(
                    rules.is_out(foe, each.state) for each in search.reached
                ):
                    yield foe, f"{waits}, but the hero cannot set off what wakes it. Move that into his way."

    def _why(self, thing: Thing) -> str:
        """The end of a sentence, and the cure."""
        if not self.search.reached:
            return ". Move it, or build a way there."
        obstacle = self._obstacles.before(thing)
        self.stopped_by.append(obstacle)
        if not obstacle.door:
            return f": {obstacle.text}. Move it, or build a way there."
        if not self._is_about_keys(obstacle.door):
            cure = "Put what opens it on his side, or build a way round."
            return f": {obstacle.text}, and he cannot open it. {cure}"
        if isinstance(thing, Prop) and self._is_about_keys(thing):
            return (
                f": it is behind {self._words.name(obstacle.door)}, which takes a key. Move it to his side."
            )
        return f": {obstacle.text}, and he cannot bring a key to it. Put a key on his side."

    def _is_about_keys(self, prop: Prop) -> bool:
        number = self._model.number_of.get(prop)
        return number is not None and self._model.mechanisms[number].uses_keys

    @cached_property
    def _obstacles(self) -> Obstacles:
        return Obstacles(self._model, list(self.search.on_floor))
