import pygame
import pytest

from goblinwood.actors.hero.buttons import JUMP, RIGHT
from goblinwood.app.input import keys
from goblinwood.app.pacer import MOST_CATCH_UP, SPARE_TIME, Pacer, use_spare_time


@pytest.fixture
def keyboard():
    pygame.display.init()
    return keys.Keyboard(keys.DEFAULT_BINDINGS.copy())


def test_a_tap_shorter_than_a_tick_is_held_for_one(keyboard):
    keyboard.press("Z")
    keyboard.release("Z")
    assert [keyboard.buttons(), keyboard.buttons()] == [JUMP, 0]


def test_a_second_press_within_a_tick_is_still_a_press(keyboard):
    keyboard.press("Z")
    assert keyboard.buttons() == JUMP
    keyboard.release("Z")
    keyboard.press("Z")
    assert [keyboard.buttons() for _ in range(3)] == [0, JUMP, JUMP]


def test_a_button_is_held_while_either_of_its_keys_is(keyboard):
    keyboard.press("RIGHT")
    keyboard.buttons()
    keyboard.press("D")
    keyboard.release("RIGHT")
    assert [keyboard.buttons(), keyboard.buttons()] == [RIGHT, RIGHT]


def test_the_key_that_closes_a_menu_does_not_jump_but_a_held_direction_runs(keyboard):
    keyboard.press("RIGHT")
    keyboard.press("Z")
    keyboard.forget_presses()
    assert keyboard.buttons() == RIGHT


def test_a_held_direction_repeats_after_a_while_and_a_held_jump_never_does(keyboard):
    keyboard.press("DOWN")
    assert [tick for tick in range(1, 40) if keyboard.repeated() == "DOWN"] == [24, 30, 36]
    keyboard.press("Z")
    assert not any(keyboard.repeated() for _ in range(40))


def test_either_shift_dashes(keyboard):
    assert keyboard.action(keys.key_name(pygame.KSCAN_RSHIFT)) == "dash"


def test_a_key_taken_from_another_action_is_exchanged_and_explained(keyboard):
    assert keys.rebind(keyboard.bindings, "jump", 0, "X") == (True, "X was Attack, which is now Z or J.")
    assert (keyboard.bindings["jump"], keyboard.bindings["attack"]) == (("X", "SPACE"), ("Z", "J"))


def test_no_rebinding_leaves_an_action_without_a_key_or_a_key_with_two(keyboard):
    candidates = ["X", "Z", "ESCAPE", "K", "F1", "SPACE", "J"]
    for action in keys.DEFAULT_BINDINGS:
        for slot in range(keys.SLOTS):
            for key in candidates:
                bindings = keyboard.bindings | {"jump": ("Z",)}
                done, why = keys.rebind(bindings, action, slot, key)
                assert keys.sound_bindings(bindings) == (bindings, [])
                assert key in bindings[action] if done else why


@pytest.mark.parametrize("key", ["UP", "DOWN", "RETURN", "ESCAPE", "X", "K"])
def test_a_menus_prompt_names_a_key_that_does_what_it_says_whatever_is_rebound(keyboard, key):
    for action in keys.DEFAULT_BINDINGS:
        keys.rebind(keyboard.bindings, action, 0, key)
        assert [keyboard.command(keyboard.menu_key(does)) for does in keys.Command] == list(keys.Command)


class Clock:
    time = 0.0

    def sleep(self, seconds):
        self.time += seconds


def test_the_loop_runs_sixty_ticks_a_second_on_a_fast_machine_and_a_slow_one():
    for frame_seconds in (0.001, 0.04):
        clock = Clock()
        pacer, ticks = Pacer(60, lambda clock=clock: clock.time, clock.sleep), 0
        while clock.time < 10:
            ticks += pacer.wait()
            clock.time += frame_seconds
        assert ticks == pytest.approx(600, abs=3)


@pytest.mark.parametrize(("jobs", "done"), [(2, 2), (100, 4)])
def test_spare_time_is_used_until_the_work_or_the_time_runs_out(jobs, done):
    clock, left = Clock(), list(range(1, jobs + 1))

    def work():
        clock.time += 0.3 * SPARE_TIME
        return bool(left and left.pop())

    use_spare_time(work, lambda: clock.time)
    assert jobs - len(left) == done


def test_the_time_lost_in_a_stall_is_not_made_up():
    clock = Clock()
    pacer = Pacer(60, lambda: clock.time, clock.sleep)
    clock.time += 1.005
    assert [pacer.wait() for _ in range(3)] == [MOST_CATCH_UP, 1, 1]
