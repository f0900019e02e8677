"""A game folder, and what is in it: monsters, props, regions, levels and assets."""
