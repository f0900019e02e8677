"""Writes sprites/ and the tilesets: `python -m tools.art`."""
