import pytest

from goblinwood.engine.machine import Cooldown, Machine, StateError, state, states_of, tick, wait


class Lamp:
    def __init__(self, first="off"):
        self.log = []
        self.machine = Machine(getattr(self, first), lambda old, new: self.log.append(f"{old}>{new}"))

    def step(self, count=1):
        for _ in range(count):
            self.machine.step()
        return self.machine.name

    @state
    async def off(self):
        try:
            await wait(0.5)
        finally:
            self.log.append("off exits")
        return self.on

    @state
    async def on(self):
        self.log.append("on enters")
        while True:
            await tick()

    @state
    async def blown(self):
        await wait(9)

    @state
    async def fusing(self):
        self.machine.interrupt(self.blown)
        self.log.append("fusing goes on")
        await wait(9)

    @state
    async def ping(self):
        return self.pong

    @state
    async def pong(self):
        return self.ping


def test_a_wait_lasts_its_seconds_in_ticks():
    lamp = Lamp()
    assert (lamp.step(30), lamp.step()) == ("off", "on")


def test_the_old_state_exits_before_the_new_one_enters():
    lamp = Lamp()
    lamp.step()
    lamp.machine.interrupt(lamp.on)
    lamp.step()
    assert lamp.log == ["off exits", "off>on", "on enters"]


def test_a_state_may_interrupt_itself():
    lamp = Lamp("fusing")
    assert (lamp.step(), lamp.step()) == ("fusing", "blown")
    assert lamp.log[0] == "fusing goes on"


@pytest.mark.parametrize("order", [1, -1])
def test_the_more_urgent_interruption_wins_in_either_order(order):
    lamp = Lamp()
    for target, urgency in [(lamp.blown, 2), (lamp.on, 1)][::order]:
        lamp.machine.interrupt(target, urgency)
    assert lamp.step() == "blown"


def test_states_that_hop_without_awaiting_are_named():
    with pytest.raises(StateError, match="ping, pong"):
        Lamp("ping").step()


def test_a_state_that_returns_nothing_is_named():
    with pytest.raises(StateError, match="blown must return the next state"):
        Lamp("blown").step(600)


def test_a_state_must_be_a_coroutine():
    with pytest.raises(TypeError, match="async def"):
        state(lambda self: None)


def test_states_are_listed_in_the_order_written():
    assert states_of(Lamp)[:3] == ["off", "on", "blown"]


def test_a_cooldown_is_ready_after_exactly_its_time():
    cooldown, steps = Cooldown(), 0
    cooldown.start(2)
    while not cooldown.ready:
        cooldown.step()
        steps += 1
    assert steps == 120
