"""State machine, tile grid, body physics and navigation. Knows no game rule."""
