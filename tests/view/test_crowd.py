"""Two enemies on one spot are drawn as two."""

from goblinwood.view.actors.crowd import APART, depth

OPEN = "P" + "." * 9 + "G.G" + "." * 9 + "\n" + "#" * 22
LEDGE = "P" + "." * 9 + "G.G" + "." * 9 + "\n" + "#" * 13 + "." * 9


def stacked(show, text, x):
    world = show(text, guard=True, facing="right")
    for goblin in world.enemies:
        goblin.body.place(x, goblin.y)
        goblin.home = x, goblin.y
    world.run(ticks=30)
    return world, [world.stage.figures[goblin.id] for goblin in world.enemies]


def test_their_pictures_part_and_the_one_behind_is_darker_but_their_bodies_stay(show):
    world, (back, front) = stacked(show, OPEN, 180)
    assert [goblin.x for goblin in world.enemies] == [180, 180]
    assert (front.feet[0] - back.feet[0], back.shade, front.shade) == (APART, 1, 0)
    shaded, back.shade = world.pixels(), 0
    assert world.pixels() != shaded


def test_a_picture_goes_back_to_its_body_once_it_is_alone(show):
    world, (back, front) = stacked(show, OPEN, 180)
    front.actor.body.place(220, front.actor.y)
    world.run(ticks=20)
    assert (back.feet[0], back.shade) == (back.actor.x, 0)


def test_no_picture_stands_on_air(show):
    _, (back, front) = stacked(show, LEDGE, 210)
    assert (back.feet[0], front.feet[0]) == (210 - APART // 2, 210)


def test_an_attack_is_drawn_in_front_and_where_it_lands(show):
    world, (first, second) = stacked(show, OPEN, 180)
    first.actor.show("windup", 1)
    world.run(ticks=20)
    assert depth(first) > depth(second)
    assert (first.feet[0], first.shade, second.shade) == (180, 0, 1)
