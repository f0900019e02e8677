"""With a fake screen: the game keeps its speed at any refresh rate, and its ticks come evenly."""

import math
from collections import Counter
from random import Random

import pytest

from goblinwood.app.pacer import MOST_CATCH_UP, ScreenPacer

SECONDS = 25


def frames(hertz, *, jitter=0.002, phase=0.0, work=lambda frame: 0):
    """The ticks of each frame. The loop wakes some time after the screen begins a frame."""
    random, now, ticks = Random(1), [0.0], []
    pacer = ScreenPacer(60, lambda: now[0], lambda seconds: now.append(now.pop() + seconds))
    while now[0] < SECONDS:
        begins = (math.floor((now[0] + work(len(ticks))) * hertz - phase) + 1 + phase) / hertz
        now[0] = begins + 1e-6 + random.uniform(0, jitter)
        ticks.append(pacer.wait())
    return ticks


@pytest.mark.parametrize("phase", [0, 0.5])
@pytest.mark.parametrize("hertz", [50, 59.94, 60, 60.05, 75, 119.88, 120, 144])
def test_the_game_keeps_its_speed_and_a_double_frame_is_never_near_an_empty_one(hertz, phase):
    ticks = frames(hertz, phase=phase)
    assert sum(ticks) == pytest.approx(60 * SECONDS, abs=2)
    settled = ticks[round(hertz) :]
    assert not ({0, 2} <= set(settled)) and max(settled) <= 2


def test_at_sixty_every_frame_has_one_tick_and_at_twice_that_every_other():
    assert set(frames(60, jitter=0.004)[60:]) == {1}
    fast = frames(120)[120:]
    assert {fast[index] + fast[index + 1] for index in range(len(fast) - 1)} == {1}


def test_a_screen_that_is_a_little_slow_gets_one_more_tick_now_and_then():
    assert Counter(frames(59.94)[60:])[2] in (1, 2)


def test_a_missed_frame_is_made_up_at_once_and_a_long_stall_is_not():
    ticks = frames(60, work=lambda frame: {100: 0.02, 200: 1}.get(frame, 0))
    assert ticks[99:102] == [1, 2, 1] and ticks[199:202] == [1, MOST_CATCH_UP, 1]


def test_a_window_that_does_not_wait_for_the_screen_still_keeps_time_and_rests():
    ticks = frames(1e6, jitter=0)
    assert sum(ticks) == pytest.approx(60 * SECONDS, abs=2) and len(ticks) <= 501 * SECONDS
