"""Draws a world and its events. Never changes them."""
