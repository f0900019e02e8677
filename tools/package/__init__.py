"""Builds the download for the system that it runs on, tests it, and writes its archive to dist/."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    """The download must not be handed out. The text says why."""
