"""How many blows in a row can stagger an enemy. Without a limit, it could be kept from ever striking back."""

from goblinwood.engine.units import LONG_AGO, ticks

MOST_STAGGERS = 3
STAGGERS_FADE = ticks(3)


class Poise:
    def __init__(self) -> None:
        self._staggers, self._hit_at = 0, LONG_AGO

    def is_broken(self, now: int, armoured: bool) -> bool:
        """Take a blow, and say whether it staggers."""
        if now - self._hit_at > STAGGERS_FADE:
            self._staggers = 0
        self._hit_at = now
        if armoured or self._staggers >= MOST_STAGGERS:
            return False
        self._staggers += 1
        return True

    def recover(self) -> None:
        """It has struck back."""
        self._staggers = 0
