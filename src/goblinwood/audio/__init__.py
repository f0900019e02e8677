"""Sound effects and music. This layer reads the world and its events, and never changes them."""
