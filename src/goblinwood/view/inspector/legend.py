"""The colour of each state."""

from goblinwood.view.colours import INK, WHITE, Colour

STATE_COLOURS = {
    "idle": (70, 130, 255),
    "patrol": (70, 210, 90),
    "trace": (255, 80, 235),
    "attack": (255, 225, 50),
    "hurt": (85, 85, 92),
    "dead": (230, 40, 40),
    "search": (255, 150, 50),
    "go_home": (60, 205, 205),
}
OWN_STATE = (205, 195, 235)  # Any that a monster adds.


def colours_of(state: str) -> tuple[Colour, Colour]:
    """A state's colour, and one that can be read on it."""
    colour = STATE_COLOURS.get(state, OWN_STATE)
    return colour, WHITE if state in ("idle", "hurt", "dead") else INK
