from itertools import pairwise

import pytest

from goblinwood import Did, Hit
from goblinwood.world import Start

DUEL = "\n".join(["." * 24] * 5 + ["........P.G.............", "#" * 24])
DUMMY = {"hp": 1000, "speed": 0, "weight": 100, "reach": 0.5, "facing": "left", "guard": True}
UNHURT = Start(no_damage=True)


def damage_to(world, kind):
    return [event.value for event in world.events_of(Did.HIT, kind)]


def mash(world, seconds, hold=""):
    for _ in range(seconds * 15):
        world.run(f"{hold} attack", ticks=2).run(hold, ticks=2)
    return world


def test_a_cut_connects_within_four_ticks_and_hits_once(scene):
    world = scene(DUEL, **DUMMY).run(ticks=10).tap("attack", then=60)
    assert [tick - 11 < 4 for tick in world.times(Did.HIT)] == [True]


def test_the_combo_is_8_8_14_and_starts_again_after_a_pause(scene):
    world = scene(DUEL, **DUMMY).run(ticks=5)
    for pause in (15, 15, 90, 90, 15):
        world.tap("attack", then=pause)
    assert damage_to(world, "Goblin") == [8, 8, 14, 8, 8]


def test_a_swing_hits_everyone_in_its_arc_and_nobody_behind(scene):
    world = scene("G.PGG.\n######", **DUMMY).tap("attack", then=30)
    assert [goblin.hp < 1000 for goblin in world.all("Goblin")] == [False, True, True]


def test_no_blow_goes_through_a_wall(scene):
    world = scene("..#..\n..#..\n.P#G.\n#####", **DUMMY).run("right", ticks=10).tap("attack", then=30)
    assert not world.times(Did.HIT)


def test_up_cuts_upward(scene):
    text = ".G.\n.-.\n...\n.P.\n###"
    assert not scene(text, **DUMMY).tap("attack", then=30).times(Did.HIT)
    assert scene(text, **DUMMY).run("up attack", ticks=30).times(Did.HIT, "Goblin")


@pytest.mark.parametrize("below", ["G", "^"])
def test_a_downward_cut_bounces_off_an_enemy_or_a_hazard(scene, below):
    world = scene(f"...\n...\n.P.\n...\n...\n...\n.{below}.\n###", **DUMMY)
    world.run(seconds=1, until=lambda: world.hero.y > 72).run("down attack", ticks=25)
    assert world.times(Did.BOUNCE)
    assert (world.hero.hp, world.hero.y < 70) == (50, True)


def test_a_blow_on_an_unaware_enemy_does_triple_damage(scene):
    world = (
        scene(DUEL, **DUMMY | {"facing": "right", "takedown": False})
        .tap("attack", then=90)
        .tap("attack", then=20)
    )
    assert damage_to(world, "Goblin") == [24, 8]


def test_a_hit_freezes_the_world_for_a_few_ticks_and_keeps_presses(scene):
    world = scene(DUEL, **DUMMY).run(ticks=5).run("attack", ticks=3)
    assert 3 <= world.frozen <= 5
    assert world.tap("jump", then=8).times(Did.JUMP)


def test_touching_an_enemy_does_not_hurt_but_alerts_it(scene):
    world = scene(DUEL, guard=True, sight=0)
    world.run("right down", seconds=1, until=lambda: world.the("Goblin").alert)
    assert (world.hero.hp, world.the("Goblin").senses.reason) == (50, "was bumped by the hero")


@pytest.mark.parametrize("letter", "GBCS")
@pytest.mark.parametrize(("answer", "hit"), [("", True), ("left", False)])
def test_stepping_away_during_the_wind_up_avoids_the_blow(scene, letter, answer, hit):
    world = scene(DUEL.replace("G", letter), facing="left", pursuit=0, hold_time=0)
    world.run(seconds=3, until=lambda: world.times(Did.WIND_UP)).run(ticks=12)
    world.run(answer, seconds=2, until=lambda: world.times(Did.SWING)).run(answer, ticks=8)
    assert world.times(Did.SWING)[0] - world.times(Did.WIND_UP)[0] >= 21
    assert (world.hero.hp < 50) == hit


def test_a_dash_passes_through_a_blow(scene):
    world = scene(DUEL, facing="left")
    world.run(seconds=3, until=lambda: world.times(Did.WIND_UP)).run(ticks=31).run("dash", ticks=20)
    assert world.times(Did.SWING, "Goblin")
    assert (world.hero.hp, world.hero.x > world.the("Goblin").x) == (50, True)


def test_he_is_unhurtable_for_a_second_after_a_blow(scene):
    world = scene("#.GPG.#\n#######", cooldown=0.5, view_angle=360, Player={"hp": 500}).run(seconds=10)
    gaps = [b - a for a, b in pairwise(world.times(Did.HIT, "Player"))]
    assert len(gaps) > 4
    assert min(gaps) >= 60


def test_a_goblin_never_swings_twice_within_its_cooldown_even_when_staggered(scene):
    world = scene("#.P.G.#\n#######", hp=5000, cooldown=2, facing="left", start=UNHURT)
    for _ in range(12):
        count = len(world.times(Did.WIND_UP))
        world.run(seconds=5, until=lambda count=count: len(world.times(Did.WIND_UP)) > count).tap(
            "right attack", then=5
        )
    assert "hurt" in world.states_of("Goblin")
    assert min(b - a for a, b in pairwise(world.times(Did.WIND_UP))) >= 120


@pytest.mark.parametrize(("cooldown", "wind_up"), [(2, 0.55), (0.8, 26 / 60), (0.1, 0.35)])
def test_a_swing_shortens_to_fit_its_cooldown_down_to_the_least_wind_up(scene, cooldown, wind_up):
    world = scene(DUEL, swing=1, cooldown=cooldown, facing="left").run(seconds=2)
    assert world.times(Did.SWING)[0] - world.times(Did.WIND_UP)[0] == round(wind_up * 60)


def test_after_three_staggers_an_enemy_shrugs_off_the_next_and_strikes_back(scene):
    world = mash(scene("#.P.G#\n######", hp=5000, facing="left").run(ticks=5), seconds=3)
    shrugged = world.times(Did.SHRUG)[0]
    assert sum(tick < shrugged for tick in world.times(Did.HIT, "Goblin")) == 3
    assert world.times(Did.HIT, "Player")


def test_knockback_moves_an_enemy_and_obeys_walls(scene):
    def pushed(row):
        world = scene(f"{row}\n######", hp=99, speed=0, takedown=False)
        return world.tap("attack", then=50).the("Goblin").x - 40

    assert 8 < pushed(".PG...") < 32
    assert pushed(".PG#..") == 3


def test_knockback_adds_to_knockback(scene):
    def pushed(times):
        world = scene(DUEL, hp=99, speed=0, takedown=False)
        for _ in range(times):
            world.the("Goblin").take(Hit(1, "test", 0, 0, 1, 9))
        return world.run(seconds=1).the("Goblin").x - 168

    assert pushed(2) > 1.8 * pushed(1)


@pytest.mark.parametrize("floor", ["###^^^", "###..."])
def test_hazards_and_pits_kill_enemies(scene, floor):
    world = scene(f".PG...\n{floor}", hp=999).tap("attack", then=90)
    assert world.the("Goblin").is_dead
    assert world.tally.kills == 1


def test_the_killed_are_flung_and_gone_after_three_seconds(scene):
    world = scene(DUEL, takedown=False).tap("attack", then=240)
    goblin = world.the("Goblin")
    assert world.times(Did.VANISH)[0] - world.times(Did.DIE)[0] == pytest.approx(180, abs=5)
    assert goblin.x > 168 + 32
    assert (goblin.alive(), world.enemies) == (False, [])


def test_at_most_two_swing_at_once_and_the_rest_keep_apart(scene):
    world = scene("#..GGG..P..GGG..#\n#################", view_angle=360, sight=9, start=UNHURT)
    most = max(sum(goblin.state == "attack" for goblin in world.run(ticks=1).enemies) for _ in range(900))
    assert most == 2
    moments = zip(*(world.track(goblin) for goblin in world.enemies), strict=True)
    gaps = [b - a for each in moments for a, b in pairwise(sorted(moment.x for moment in each))]
    assert sum(gap >= 6 for gap in gaps) > 0.85 * len(gaps)  # They do pass each other to take a turn.
    assert all(goblin.hp == 10 for goblin in world.enemies)


def test_he_has_three_daggers_and_picks_them_up_again(scene):
    world = scene("........#\n........#\n.P......#\n#########")
    for _ in range(4):
        world.tap("throw", then=30)
    assert (len(world.times(Did.THROW)), world.hero.daggers) == (3, 0)
    assert world.run("right", seconds=2).hero.daggers == 3


def test_a_dagger_hurts_from_afar(scene):
    world = scene(".P.....G.\n#########", **DUMMY | {"sight": 9}).run(ticks=5).tap("throw", then=40)
    assert damage_to(world, "Goblin") == [6]


def test_the_sword_knocks_an_arrow_away(scene):
    world = scene(".P......A\n#########")
    world.run(seconds=3, until=lambda: world.missiles and world.missiles[0].x < world.hero.x + 40).tap(
        "attack", then=30
    )
    assert (len(world.times(Did.DEFLECT)), world.hero.hp) == (1, 50)


def test_two_actors_on_the_same_pixel_raise_nothing_and_fight_on(scene):
    world = scene("..PGBACISVH..\n#############", start=UNHURT, hp=500)
    for enemy in world.enemies:
        enemy.body.place(world.hero.x, world.hero.y + (enemy.body.height - 24) * enemy.flies // 2)
    assert mash(world, seconds=3).times(Did.HIT, "Player")


def test_crouching_a_step_below_an_enemy_is_no_protection(scene):
    world = scene(".......\n.......\n..G....\n###P...\n#######", guard=True).run(seconds=0.3)
    assert world.run("down", seconds=6).hero.hp < 50


def test_enemies_left_far_behind_in_mid_attack_do_not_keep_their_turns(scene):
    row = "G.P.G" + "." * 80 + "B...."
    world = scene(
        f"{row}\n{'#' * len(row)}", view_angle=360, guard=True, Goblin={"swing": 20, "cooldown": 20}
    )
    assert world.run(seconds=1).run("right", seconds=9.2).run(seconds=14).times(Did.WIND_UP, "Brute")


def test_a_long_rest_keeps_nobody_else_from_attacking(scene):
    world = scene("#GP.G....A#\n###########", view_angle=360, Goblin={"cooldown": 20}).run(seconds=6)
    assert len(world.times(Did.WIND_UP, "Archer")) >= 2
