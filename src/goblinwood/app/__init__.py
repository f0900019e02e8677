"""The window and its loop, scenes, keys, saves and live reload."""
