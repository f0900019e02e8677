import pytest

from courses import BOSSES
from goblinwood import Did
from goblinwood.actors.hero.buttons import ATTACK, LEFT, RIGHT
from goblinwood.bot import Bot
from goblinwood.world import Start, World

ATTACKS = {
    "ChomperMother": ({"bite", "charge", "pounce", "spit"}, 2),
    "GoblinKing": ({"sweep", "smash", "leap", "hurl", "summon", "charge"}, 3),
}


def fight(boss, seed):
    world = World(BOSSES[boss](), seed, Start(no_damage=True))
    bot, log = Bot(world, seed), []
    while not world.outcome and world.tick < 180 * 60:
        log += [(world.tick, event) for event in world.step(bot.buttons())]
    return world, log


@pytest.mark.parametrize("boss", ATTACKS)
def test_a_boss_has_its_phases_and_a_tell_for_every_attack_and_keeps_the_exit_shut(boss):
    attacks, phases = ATTACKS[boss]
    used = set()
    for seed in range(3):
        world, log = fight(boss, seed)
        own = [event for _, event in log if event.kind == boss]
        tells = [event for event in own if event.did is Did.WIND_UP]
        used |= {event.note for event in tells}
        assert min(event.value for event in tells) >= 0.35
        assert [event.value for event in own if event.did is Did.ROAR] == list(range(1, phases + 1))
        story = [
            event.did
            for _, event in log
            if event.kind in (boss, "Exit") and event.did in (Did.DIE, Did.OPEN, Did.EXIT)
        ]
        assert (story, world.outcome) == ([Did.DIE, Did.OPEN, Did.EXIT], "exit")
    assert used == attacks


@pytest.mark.parametrize("boss", ATTACKS)
def test_standing_toe_to_toe_and_mashing_loses_to_a_boss(boss):
    for seed in range(3):
        world = World(BOSSES[boss](), seed)
        (foe,) = world.enemies
        while not world.outcome and not foe.is_dead:
            ahead = foe.x - world.hero.x
            near = abs(ahead) < 40 and ahead * world.hero.facing >= 0
            world.step(ATTACK * (world.tick % 6 < 3) if near else RIGHT if ahead > 0 else LEFT)
        assert world.outcome == "dead"


def test_the_king_summons_nobody_beyond_a_wall(scene):
    world = scene("\n".join(["..........#..."] * 4 + [".P......K.#...", "#" * 14]))
    king = world.the("GoblinKing")
    king._machine.interrupt(king.summon)
    world.run(seconds=2, until=lambda: world.times(Did.SUMMON))
    assert [event.x < king.x for event in world.events_of(Did.SUMMON)] == [True]
