"""What the options menu changes. Stored as settings.json."""

from dataclasses import dataclass, field, replace
from typing import Self

from goblinwood.app.input.keys import DEFAULT_BINDINGS, PAD_BINDINGS, Bindings, full_bindings, sound_bindings
from goblinwood.app.saves.document import Document, Remarks, Table

# The values that each number may take, in the steps that the menu moves by.
STEPS = {
    "music": range(0, 101, 10),
    "effects": range(0, 101, 10),
    "scale": range(9),
    "speed": range(50, 101, 10),
    "extra_hearts": range(6),
}


@dataclass
class Settings(Document):
    follows_file = False  # The window and the keyboard hold on to these, so they stay as they are.

    music: int = 70  # Percent.
    effects: int = 80  # Percent.
    full_screen: bool = False
    scale: int = 0  # Window pixels to one of the game's; 0 picks what suits the screen.
    fill: bool = False  # Enlarge the picture by a fraction too, which leaves less border.
    shake: bool = True
    flashes: bool = True
    sight_cones: bool = False
    speed: int = 100  # Percent.
    extra_hearts: int = 0
    no_damage: bool = False
    keys: Bindings = field(default_factory=DEFAULT_BINDINGS.copy)
    pad: Bindings = field(default_factory=PAD_BINDINGS.copy)
    rumble: bool = True

    def __post_init__(self) -> None:
        for name, steps in STEPS.items():
            if not steps[0] <= getattr(self, name) <= steps[-1]:
                raise ValueError(
                    f"{name} should be from {steps[0]} to {steps[-1]}, not {getattr(self, name)}"
                )

    @classmethod
    def read(cls, table: Table, earlier: Self, remarks: Remarks) -> Self:
        """A bad value takes its default."""
        settings = super().read(table, cls(keys={}, pad={}), remarks)
        settings.keys = _usable(settings.keys, remarks, pad=False)
        settings.pad = _usable(settings.pad, remarks, pad=True)
        return settings

    def merged(self, base: Self, theirs: Self) -> Self:
        """Keys merge action by action. If both copies gave out the same key, ours has it."""
        ours = {action: keys for action, keys in self.keys.items() if keys != base.keys.get(action)}
        own, _ = sound_bindings(
            ours | {action: keys for action, keys in theirs.keys.items() if action not in ours}
        )
        return replace(super().merged(base, theirs), keys=full_bindings(own)[0])


def _usable(wanted: Bindings, remarks: Remarks, *, pad: bool) -> Bindings:
    own, faults = sound_bindings(wanted, pad=pad)
    bindings, news = full_bindings(own, pad=pad)
    remarks.faults += faults
    remarks.news += news
    return bindings
