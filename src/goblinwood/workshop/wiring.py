"""Props that do nothing without another: a lever with no door, a gate with no arena."""

from collections.abc import Collection

from goblinwood.actors.prop import Prop
from goblinwood.props.doors import Arena, Door, Gate, Lever
from goblinwood.props.pickups import Key
from goblinwood.props.scenery import Sign


def loose_ends(props: Collection[Prop]) -> dict[int, str]:
    """A warning for each such prop, by its id."""
    doors = {lever.door for lever in props if isinstance(lever, Lever)}
    gates = {gate for arena in props if isinstance(arena, Arena) for gate in arena.gates}
    has_key = any(isinstance(prop, Key) for prop in props)

    def loose_end(prop: Prop) -> str | None:
        match prop:
            case Lever(door=None):
                return "there is no Door for it to work. Add one."
            case Door(is_open=False, locked=False) if prop not in doors:
                return "no Lever works it, so it never opens. Add one, or point a Lever's door at it."
            case Door(is_open=False, locked=True) if prop not in doors and not has_key:
                return "it is locked, and there is no Key. Add one."
            case Gate() if prop not in gates:
                return "it touches no Arena, so it never shuts. Stretch one over the room beside it."
            case Arena(gates=[]):
                return "no Gate touches it, so it shuts nobody in. Put one in each way out."
            case Sign() if not prop.text.strip():
                return "it says nothing. Fill in its text property."
        return None

    return {prop.id: text for prop in props if (text := loose_end(prop))}
