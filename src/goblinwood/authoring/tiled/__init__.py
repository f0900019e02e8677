"""A game's Tiled project and templates, kept in step with its classes. Start at `project.py`."""
