"""Scenes of the story: a script in plain text, and the puppets that act it."""
