"""An enemy says what it has decided in a few words: never two at once, nor the same twice running."""

from collections import Counter
from collections.abc import Mapping, Sequence

from goblinwood.engine.units import LONG_AGO, ticks

BARK_LASTS = ticks(1.5)


class Barks:
    """Lines are taken in turn, and not by chance, so that talk changes nothing in a run."""

    def __init__(self, lines: Mapping[str, Sequence[str]]) -> None:
        self._lines = lines
        self._said: Counter[str] = Counter()
        self._last, self._last_at = "", LONG_AGO

    def take(self, topic: str, now: int) -> str:
        """What to say now, if anything. A topic that has no lines is said as it is."""
        lines = self._lines.get(topic) or (topic,)
        line = lines[self._said[topic] % len(lines)]
        if now - self._last_at < BARK_LASTS or line == self._last:
            return ""
        self._said[topic] += 1
        self._last, self._last_at = line, now
        return line
