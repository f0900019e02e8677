"""Drawing the hero, enemies and missiles."""
