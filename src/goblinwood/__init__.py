"""Goblinwood."""
