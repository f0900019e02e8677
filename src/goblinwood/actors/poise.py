"""How an enemy stands up to blows: how many stagger it, and how often it has been bounced on."""

from goblinwood.engine.units import LONG_AGO, ticks

FADES_AFTER = ticks(3)  # With no blow, it stops counting.


class Poise:
    def __init__(self) -> None:
        self._staggers, self._hit_at = 0, LONG_AGO
        self._bounces, self._bounced_at = 0, LONG_AGO

    def is_broken(self, now: int, most: float, armoured: bool) -> bool:
        """Take a blow, and say whether it staggers. Without a limit, it could be kept from striking back."""
        if now - self._hit_at > FADES_AFTER:
            self._staggers = 0
        self._hit_at = now
        if armoured or self._staggers >= most:
            return False
        self._staggers += 1
        return True

    def recover(self) -> None:
        """It has struck back."""
        self._staggers = 0

    def count_bounce(self, now: int) -> int:
        self._bounces = 1 if now - self._bounced_at > FADES_AFTER else self._bounces + 1
        self._bounced_at = now
        return self._bounces
