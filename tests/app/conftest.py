import gc

import pytest

from driving import Driver, write_map
from goblinwood.app.launcher import Launcher
from goblinwood.content.game import game_in, shipped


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
def own_game(window, tmp_path):
    """Writes a game folder of one-line maps, and gives a function that starts it."""

    def own_game(toml, properties=None, **rows):
        (folder := tmp_path / "own").mkdir(exist_ok=True)
        for name, row in rows.items():
            text = "\n".join(["." * len(row)] * 4 + [row, "#" * len(row)])
            write_map(folder / f"{name}.tmx", text, title=name.title(), **properties or {})
        (folder / "game.toml").write_text(f'title = "Own"\n{toml}')

        def start():
            driver = window()
            Launcher(driver.app).start(game_in(folder))
            return driver.until("Title")

        return start

    return own_game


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
        for name, nothing in {"village": None, "world_map": None, "opening": [], "ending_maps": []}.items():
            monkeypatch.setattr(shipped(), name, nothing)

    return levels
