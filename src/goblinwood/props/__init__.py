"""Pickups, doors, lifts and the like. A new file here needs no registration."""
