"""The hero, the enemies' common mind, and the rules of a fight."""
