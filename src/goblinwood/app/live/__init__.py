"""Live reload: applies each save of a file to the running game. Start at `app/reload.py`."""
