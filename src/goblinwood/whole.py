"""Whole numbers as people and scripts write them."""


def as_whole(text: str) -> str:
    """Spell "10.0" as "10". Any other text only loses the spaces round it."""
    whole, point, fraction = text.strip().partition(".")
    return whole if point and whole.lstrip("+-").isdigit() and not fraction.strip("0") else text.strip()
