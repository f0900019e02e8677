"""Names each way in which the hero can go from a situation that he can finish in to one that he cannot."""

from collections import deque
from collections.abc import Collection, Iterator

from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.check.boxes import distance
from goblinwood.check.fights import Fight, Stage
from goblinwood.check.floors import Floor
from goblinwood.check.obstacles import Obstacle, Obstacles
from goblinwood.check.rules import Act, Step
from goblinwood.check.search import Search, Situation
from goblinwood.check.wording import Finding, Wording
from goblinwood.engine.navigation.search import Spot

NO_WAY = "there is no way to the exit"
MOST_TRAPS = 50  # That are described. Each takes a search of its own.


class Traps:
    def __init__(self, search: Search, told: Collection[Fight]) -> None:
        """`told`: the fights that already have a warning."""
        self._search, self._model, self._words, self._told = (
            search,
            search.model,
            Wording(search.model.level),
            told,
        )
        self.hopeful = search.can_finish(with_breakables=True)
        self._hopeful_floors = {each.floor for each in self.hopeful}
        self._lost = [each for each in search.reached if each not in self.hopeful] if self.hopeful else []
        self._kept_by = self._checkpoints_that_keep_him()
        self._pits = self._group_pits()
        self.left_out = 0  # Traps past the most that are described.
        self.spots: list[Spot] = []  # Where the findings leave him stuck.

    def findings(self) -> list[Finding]:
        found: dict[object, Finding | None] = {}
        for before, step, after in sorted(self._entries(), key=lambda entry: entry[1].act is Act.MOVE):
            cause = self._cause(step, after)
            if cause not in found and self._search.is_real(step):
                found[cause] = self._describe(before, step, after) if len(found) < MOST_TRAPS else None
        self.left_out = max(0, len(found) - MOST_TRAPS)
        self.spots += [spot for floor in self._pits for spot in floor.spots]
        return [*filter(None, found.values()), *self._needed_breakables()]

    def _entries(self) -> Iterator[tuple[Situation, Step, Situation]]:
        for after in self._lost:
            ways = [(before, step) for before, step in after.ways_in if before in self.hopeful]
            ways.sort(key=lambda way: way[1].crossing.links[0].cost if way[1].crossing else 0)
            yield from ((before, step, after) for before, step in ways)

    def _cause(self, step: Step, after: Situation) -> object:
        """Equal for entries that need only one warning between them."""
        if self._blames_prop(step, after):
            return step.prop
        timers = (each.props[0] for each in self._model.mechanisms if each.waits)
        return self._pits.get(after.floor) or tuple(self._differences(after)) or next(timers, None)

    def _blames_prop(self, step: Step, after: Situation) -> bool:
        """Did the prop do it, or only the way that he went?"""
        if step.act is not Act.MOVE and not (
            step.act is Act.WORK and step.prop and Role.COLLECT in step.prop.role
        ):
            return True
        return step.prop is not None and Role.COLLECT not in step.prop.role

    def _describe(self, before: Situation, step: Step, after: Situation) -> Finding | None:
        words, prop = self._words, step.prop
        link = step.crossing.links[0] if step.crossing else None
        start, end = (link.start, link.end) if link else (before.floor.spots[0], after.floor.spots[0])
        keeps = self._kept_by.get(after)
        kept = f", and {words.name(keeps)} keeps him there after a death" if keeps else ""
        if prop and self._blames_prop(step, after):
            text = self._by_prop(before, step, after, prop, kept)
            return Finding(text, prop.placement) if text else None
        if after.floor in self._pits:
            cure = "Build a way back, or make the fall deadly."
            return Finding(
                f"from here {NO_WAY}{kept}. The hero gets here from {words.place(start)}. {cure}", end
            )
        unless = " and ".join(self._differences(after)) or "at the wrong time"
        return Finding(
            f"if the hero comes here from {words.place(start)} {unless}, {NO_WAY}{kept}. Build a way back.",
            end,
        )

    def _by_prop(self, before: Situation, step: Step, after: Situation, prop: Prop, kept: str) -> str | None:
        words = self._words
        place = words.place(min(after.floor.spots, key=lambda spot: distance(spot, prop.box)))
        if step.act is Act.FIGHT:
            return f"if the hero wins its fight at {place}, {NO_WAY}{kept}. Build a way out."
        if fight := next((each for each in self._model.fights if each.keeper is prop), None):
            if fight in self._told:
                return None
            if foes := self._search.rules.foes_out_of_reach(after.floor, after.state, fight):
                stuck = f"at {place}, from where he cannot reach {words.name(foes[0])}"
                return f"it can shut the hero in {stuck}{kept}. Build a way there."
        stop = self._obstacle(after)
        lost = f"{NO_WAY}: {stop.text}" if stop else NO_WAY
        if step.act is Act.RESTART:
            cure = "Move it, or make what opens the way remember that it has."
            return f"if the hero dies and starts again here, {lost}. {cure}"
        if step.act is Act.WAIT:
            return f"if the hero is at {place} when its time runs out, {lost}{kept}. Build a way back."
        if after.state.keys < before.state.keys:
            key = "the only key" if self._count_keys() == 1 else "a key"
            return f"the hero can spend {key} on it, and then {lost}{kept}. Add a key, or unlock a door."
        does = "sets it off" if Use.TOUCH in prop.worked_by or fight else "works it"
        cure = "Give him a way to undo it, or a way round."
        return f"if the hero {does} and is then at {place}, {lost}{kept}. {cure}"

    def _obstacle(self, lost: Situation) -> Obstacle | None:
        """What then stands between him and the exit. None if it is only a boss that he has not beaten."""
        model, rules = self._model, self._search.rules
        floors = [floor for floor, _ in model.floors.flood([lost.floor], lost.state.layout)]
        onward, seen = deque([lost]), {lost}
        while onward:  # He may still open some doors, and those are not what stops him.
            here = onward.popleft()
            for step in rules.steps(here.floor, here.state):
                there = self._search.situation(step.floor, step.state)
                if there not in seen and step.act is not Act.RESTART and self._search.is_real(step):
                    seen.add(there)
                    onward.append(there)
                    floors.append(there.floor)
        floors = list(dict.fromkeys(floors))
        if any(model.touching.after(f, f.view(lost.state.layout), model.exits[0]) for f in floors):
            return None
        obstacle = Obstacles(model, floors).before(model.exits[0])
        if sum(len(floor.spots) for floor in floors) * 2 < sum(
            len(floor.spots) for floor in self._hopeful_floors
        ):
            self.spots += [spot for floor in floors for spot in floor.spots]
        return obstacle

    def _differences(self, lost: Situation) -> list[str]:
        """How it differs from the most alike situation on its floor that he can finish in."""
        model, words, values = self._model, self._words, lost.state.values
        others = (each.state.values for each in self._search.on_floor[lost.floor] if each in self.hopeful)
        better = min(others, key=lambda other: sum(a != b for a, b in zip(values, other, strict=True)))
        missed, done = list[str](), list[str]()
        for number, mechanism in enumerate(model.mechanisms):
            handles = mechanism.handles if values[number] != better[number] else []
            for prop in [each for each in handles if Use.PUSH not in each.worked_by] or handles:
                has, should = (mechanism.has_worked(each[number], prop) for each in (values, better))
                if has != should:
                    verb = "taking" if Role.COLLECT in prop.role else "working"
                    (done if has else missed).append(
                        f"{'after' if has else 'without'} {verb} {words.name(prop)}"
                    )
        for number, fight in model.numbered_fights:
            if values[number] != better[number] == Stage.WON:
                missed.append(f"without beating {words.name(max(fight.foes, key=lambda foe: foe.boss))}")
        return missed or done

    def _count_keys(self) -> int:
        model = self._model
        return sum(max(0, each.worked(0, prop, 0)[1]) for each in model.mechanisms for prop in each.handles)

    def _checkpoints_that_keep_him(self) -> dict[Situation, Prop]:
        """For each lost situation, a checkpoint that he can then light, and be lost at for good."""
        kept: dict[Situation, Prop] = {}
        for after in self._lost:
            for before, step in after.ways_in:
                if step.act is Act.RESTART and step.prop and before not in self.hopeful:
                    kept.setdefault(before, step.prop)
        onward = deque(kept)
        while onward:
            here = onward.popleft()
            for before, step in here.ways_in:
                if before not in kept and before not in self.hopeful and self._search.is_real(step):
                    kept[before] = kept[here]
                    onward.append(before)
        return kept

    def _group_pits(self) -> dict[Floor, Floor]:
        """The floors from which he can never finish, each with one that stands for all those joined to it."""
        joined: dict[Floor, list[Floor]] = {
            each.floor: [] for each in self._lost if each.floor not in self._hopeful_floors
        }
        for after in (each for each in self._lost if each.floor in joined):
            for before, step in after.ways_in:
                is_joined = step.is_certain or self._search.reached[after] is before
                if before.floor in joined and is_joined:
                    joined[after.floor].append(before.floor)
                    joined[before.floor].append(after.floor)
        pits: dict[Floor, Floor] = {}
        for first in joined:
            onward = [first]
            while onward:
                if (floor := onward.pop()) not in pits:
                    pits[floor] = first
                    onward += joined[floor]
        return pits

    def _needed_breakables(self) -> Iterator[Finding]:
        """Those that he must stand on, or kick off, and can break instead."""
        search, named = self._search, set[Prop]()
        if not any(floor.has_breakables for floor in self._hopeful_floors):
            return
        sure = search.can_finish(with_breakables=False)
        for after in sure if len(sure) < len(self.hopeful) else ():
            for before, step in after.ways_in:
                is_stuck = before in self.hopeful and before not in sure
                if is_stuck and step.crossing and not step.crossing.lasting and search.is_real(step):
                    link, near = (
                        step.crossing.links[0],
                        self._model.floors.breakables.within(before.floor.reach),
                    )
                    props = [prop for each in near for prop in each.props]
                    prop = min(props, key=lambda prop: distance(link.end, prop.box))
                    if prop not in named:
                        named.add(prop)
                        self.spots += before.floor.spots
                        yield Finding(
                            f"the hero needs it to stand on, and can break it. Then from "
                            f"{self._words.place(link.start)} {NO_WAY}. "
                            "Use ground instead, or build another way.",
                            prop.placement,
                        )
