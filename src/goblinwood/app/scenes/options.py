"""The options, and the assists."""

from collections.abc import Callable

from goblinwood.app.saves.settings import STEPS
from goblinwood.app.scenes.card import Card
from goblinwood.app.scenes.controls import Controls, InspectorControls, PadControls
from goblinwood.app.shell import App
from goblinwood.app.ui.menu import Button, Dial, Row, Slider, Switch
from goblinwood.app.window import largest_scale


class OptionsCard(Card):
    remembers = True
    width = 264
    hint_lines = 1

    def __init__(self, app: App) -> None:
        size = _dial(app, Dial, "Window size", "scale", "You can also drag the window to any size.", _scale)
        size.steps = size.steps[: largest_scale() + 1]
        rows = [
            Row("Sound"),
            _dial(app, Slider, "Music", "music", "It swells when you are hunted."),
            _dial(app, Slider, "Effects", "effects", "Every attack can be heard coming."),
            Row("Picture"),
            _dial(app, Switch, "Full screen", "full_screen", "F11 does this at any time."),
            size,
            _dial(app, Switch, "Fill the window", "fill", "Less border, but uneven pixels."),
            _dial(app, Switch, "Screen shake", "shake", "Heavy blows jolt the picture."),
            _dial(app, Switch, "Flashes", "flashes", "Whatever is hit flashes white."),
            _dial(app, Switch, "Sight cones", "sight_cones", "Show where each enemy is looking."),
            Row("Play"),
            Button("Controls…", lambda: app.push(Devices(app)), False, hint="Change any key or button."),
            Button("Assists…", lambda: app.push(Assists(app)), False, hint="Make the way gentler."),
            Button("Back", app.pop, False),
        ]
        super().__init__(app, "Options", rows)


class Devices(Card):
    width = 264
    hint_lines = 1

    def __init__(self, app: App) -> None:
        rows = [
            Button("Keys…", lambda: app.push(Controls(app)), False, hint="Change any key."),
            Button("Gamepad…", lambda: app.push(PadControls(app)), False, hint="Plug one in at any time."),
            _dial(app, Switch, "Rumble", "rumble", "The gamepad shakes with heavy blows."),
            Button(
                "Inspector…",
                lambda: app.push(InspectorControls(app)),
                False,
                hint="It shows what enemies think.",
            ),
            Button("Back", app.pop, False),
        ]
        super().__init__(app, "Controls", rows)


class Assists(Card):
    remembers = True
    width = 264
    hint_lines = 1

    def __init__(self, app: App) -> None:
        rows = [
            _dial(app, Dial, "Game speed", "speed", "Everything slows down, you included.", "{}%".format),
            _dial(app, Dial, "Extra hearts", "extra_hearts", "More room for mistakes.", _hearts),
            _dial(app, Switch, "No damage", "no_damage", "Nothing can take a heart."),
            Button("Back", app.pop, False, hint="Assists lock nothing away."),
        ]
        super().__init__(app, "Assists", rows)


def _dial(
    app: App, kind: type[Dial], label: str, name: str, hint: str, words: Callable[[int], str] = str
) -> Dial:
    """A row for the field `name` of the settings."""

    def put(value: int) -> None:
        app.change_setting(name, bool(value) if kind is Switch else value)

    return kind(label, lambda: getattr(app.settings, name), put, STEPS.get(name, range(2)), words, hint=hint)


def _scale(scale: int) -> str:
    return f"×{scale}" if scale else "Auto"


def _hearts(extra: int) -> str:
    return f"+{extra}" if extra else "None"
