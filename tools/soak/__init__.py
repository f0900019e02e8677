"""Plays for game hours, checking every tick: `python -m tools.soak`."""
