import gc

import pytest

from driving import Driver, write_map
from goblinwood.app.launcher import Launcher
from goblinwood.content.game import shipped


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLINWOOD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def window(home, monkeypatch):
    """Opens the window, after closing the last one."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")  # With no sound device, no music has to be decoded.
    monkeypatch.setattr(gc, "collect", lambda: 0)  # Each change of scene would walk all of pytest.
    drivers = []

    def close():
        for driver in drivers:
            driver.app.close()
        drivers.clear()

    def open_window():
        close()
        drivers.append(Driver())
        return drivers[0]

    yield open_window
    close()


@pytest.fixture
def launch(window):
    """Starts the game, as often as it is called."""

    def launch():
        driver = window()
        Launcher(driver.app).start(shipped())
        return driver.until("Title")

    return launch


@pytest.fixture
def levels(tmp_path, monkeypatch):
    """Puts a campaign of one-line levels in the real one's place."""
    folder = tmp_path / "campaign"
    folder.mkdir()

    def levels(*rows, regions=("forest",) * 9, **properties):
        for number, (row, region) in enumerate(zip(rows, regions, strict=False), 1):
            text = "\n".join(["." * len(row)] * 4 + [row, "#" * len(row)])
            write_map(
                folder / f"{number:02}-level.tmx", text, title=f"Level {number}", region=region, **properties
            )
        monkeypatch.setattr(shipped(), "levels", sorted(folder.glob("*.tmx")))

    return levels
