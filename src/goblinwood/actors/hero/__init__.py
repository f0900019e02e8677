"""The hero: his buttons, how he moves, his sword and his daggers."""
