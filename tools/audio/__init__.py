"""Synthesizes everything in sounds/. The game never imports this package."""
