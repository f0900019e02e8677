"""Turns a Tiled file into an immutable Level."""
