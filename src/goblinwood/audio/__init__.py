"""Plays a world's events and music. Never changes them."""
