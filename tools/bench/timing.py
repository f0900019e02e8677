"""Timing that a busy machine disturbs little: processor time, rivals taking turns, and medians."""

import time
from collections.abc import Callable
from statistics import median

ROUNDS = 7


def cost(work: Callable[[], object], repeats: int = 1) -> float:
    """Seconds for one call."""
    start = time.thread_time()
    for _ in range(repeats):
        work()
    return (time.thread_time() - start) / repeats


def race(*rivals: tuple[Callable[[], object], int]) -> list[float]:
    """Each rival is some work and how often to repeat it in a round. Returns seconds for one call of each."""
    rounds = [[cost(work, repeats) for work, repeats in rivals] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]
