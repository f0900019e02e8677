"""Particles, light and screen shake, and which event starts which."""
