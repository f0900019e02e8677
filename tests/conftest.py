import os

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest

from scenes import Scene


@pytest.fixture
def scene():
    return Scene


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test touches the saves of whoever runs it."""
    monkeypatch.setenv("GOBLINWOOD_HOME", str(tmp_path_factory.getbasetemp() / "home"))
