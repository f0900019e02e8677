"""Timing that a busy machine disturbs little: processor time, rivals taking turns, and medians."""

import time
from collections.abc import Callable, Sequence
from statistics import median, quantiles

ROUNDS = 7


def cost(work: Callable[[], object], repeats: int = 1) -> float:
    """Seconds for one call."""
    start = time.thread_time()
    for _ in range(repeats):
        work()
    return (time.thread_time() - start) / repeats


def rounds(*rivals: tuple[Callable[[], object], int], count: int = ROUNDS) -> list[tuple[float, ...]]:
    """Each rival is some work and how often to repeat it in a round. Gives seconds for one call."""
    return list(zip(*([cost(work, repeats) for work, repeats in rivals] for _ in range(count)), strict=True))


def spread(values: Sequence[float], digits: int = 1) -> str:
    low, middle, high = (f"{value:.{digits}f}" for value in quantiles(values))
    return f"{middle} (middle half {low} to {high}, all {min(values):.{digits}f} to {max(values):.{digits}f})"


def race(*rivals: tuple[Callable[[], object], int]) -> list[float]:
    """The median of each rival's rounds."""
    return [median(times) for times in rounds(*rivals)]
