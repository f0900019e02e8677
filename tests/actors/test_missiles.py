import pytest

from goblinwood import TILE, Arrow, Bomb, Did, Missile

FIELD = "\n".join(["................"] * 7 + [".G..........P...", "################"])
FLOOR = 8 * TILE


def test_a_lobbed_arrow_arcs_and_comes_down_on_its_point(scene):
    world = scene(FIELD, guard=True, sight=0)
    goblin = world.the("Goblin")
    x, y = 9 * TILE, goblin.centre[1]
    arrow, heights = Arrow.lob(goblin, x, y, 1), []
    for _ in range(60):
        world.step()
        heights.append(arrow.y)
    assert min(heights) < y - 3 * TILE
    assert (arrow.x, arrow.y) == pytest.approx((x, y), abs=6)


LAUNCHES = {
    "shoot": lambda kind, owner, hero: kind.shoot(owner, *hero.centre),
    "lob": lambda kind, owner, hero: kind.lob(owner, *hero.centre, 0.8),
    "roll": lambda kind, owner, hero: kind.roll(owner, owner.x, 1),
    "drop": lambda kind, owner, hero: kind.drop(owner, hero.x, hero.y),
}


@pytest.mark.parametrize("how", LAUNCHES)
def test_one_number_is_the_size_of_a_square_missile(scene, how):
    class Ball(Missile):
        size = 8
        gravity = 0.2 if how == "drop" else 0

    world = scene(FIELD, guard=True, sight=0)
    left, top, right, bottom = LAUNCHES[how](Ball, world.the("Goblin"), world.hero).box
    assert (right - left, bottom - top) == (8, 8)
    assert world.run(seconds=2).hero.hp == 45


def test_a_missile_is_told_when_it_lands(scene):
    landed = []

    class Seed(Missile):
        def land(self):
            landed.append((self.x, self.body.grounded))
            super().land()

    world = scene(FIELD, guard=True, sight=0)
    Seed.lob(world.the("Goblin"), 6 * TILE, FLOOR, 0.8)
    assert world.run(seconds=2).missiles == []
    assert landed == [(pytest.approx(6 * TILE, abs=4), True)]


@pytest.mark.parametrize(("between", "hp"), [("#", 50), (".", 45)])
def test_a_wall_stops_a_bombs_blast(scene, between, hp):
    rows = [f"......{between}...."] * 3 + [f".G....{between}P...", "###########"]
    world = scene("\n".join(rows), guard=True, sight=0, keenness=0)
    world.hero.place(7 * TILE + 5, 4 * TILE)
    Bomb.drop(world.the("Goblin"), 6 * TILE - 4, 4 * TILE)
    world.run(seconds=3)
    assert (len(world.times(Did.EXPLODE)), world.hero.hp) == (1, hp)


@pytest.mark.parametrize(("beaten", "hurt"), [(True, False), (False, True)])
def test_a_beaten_bosss_bomb_does_no_harm(scene, beaten, hurt):
    world = scene(FIELD.replace("G", "."))
    king = world.spawn(world.game.catalog.classes["GoblinKing"], 3 * TILE, FLOOR, hp=1, sight=0)
    world.hero.facing = world.hero.motor.facing = -1
    Bomb.lob(king, world.hero.x, FLOOR, 0.8)
    world.tap("throw" if beaten else "", then=120)
    assert (king.is_dead, world.hero.hp < 50) == (beaten, hurt)
