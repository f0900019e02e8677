"""The shipped game, from the title to the end, by key events."""

import pytest

from goblinwood import Role
from goblinwood.bot import Bot
from goblinwood.content.game import shipped


def by_the_bot(game):
    """Its buttons go in as key events. After a death it tries again, as a player would."""
    for seed in range(5):
        world = game.world
        bot = Bot(world, seed)
        while not (world.outcome or bot.stuck):
            game.hold_buttons(bot.buttons()).wait(1)
        game.hold()
        if world.outcome == "exit":
            game.until(lambda: game.showing != "Play" or game.app.leaving)
            return
        game.tap("ESCAPE").choose("Retry")
    pytest.fail(f"the bot could not finish {game.world.level.path}")


def carried_to_the_exit(game):
    """By way of the first level's coins. A scene map is skipped."""
    world = game.world
    if world.level.path not in shipped().levels:
        game.tap("ESCAPE").choose("Skip this scene")
        return
    for enemy in (*world.enemies, *world.bosses):
        enemy.kill()
        world.let_out(enemy, quietly=True)
        enemy.kill()
    wanted = ("Coin", "Chest") if world.level.path == shipped().levels[0] else ()
    for prop in [prop for prop in world.props if prop.kind in wanted]:
        world.hero.place(prop.x, prop.y)
        skip_any_scene(game.wait(1))
    way_out = next(prop for prop in world.props if Role.EXIT in prop.role)
    for _ in range(300):
        if not world.outcome:
            world.hero.place(way_out.x, way_out.y)
            skip_any_scene(game.wait(2))
    game.until(lambda: game.showing != "Play")


def skip_any_scene(game):
    for _ in range(100):
        if game.world.talk:
            game.wait(1).tap("C")
    return game


def walk(game, until):
    for _ in range(900):
        if until():
            return game.hold()
        skip_any_scene(game.hold("RIGHT").wait(1))
    pytest.fail(f"the walk ended at {game.world.hero.x}")


def shop_and_set_out(game):
    """He buys the cheapest charm, if he can."""
    world = game.world
    shop = next(prop for prop in world.props if prop.kind == "Shop")
    walk(game, lambda: world.hero.x >= shop.zone[0] and not world.talk).tap("UP").until("Shop")
    game.wait(game.scene.deaf_ticks).tap("Z", "Z", "ESCAPE")
    walk(game, lambda: game.world.outcome).until("WorldMap")


@pytest.mark.parametrize("cross", [carried_to_the_exit, pytest.param(by_the_bot, marks=pytest.mark.slow)])
def test_the_whole_campaign_leads_by_the_shop_to_the_ending(launch, monkeypatch, cross):
    monkeypatch.setattr("goblinwood.app.scenes.play.LINGER_TICKS", 1)
    game, played, gifts, whole = launch().new_game(), [], 0, shipped()
    while game.showing != "Ending":
        if game.app.leaving:
            game.wait(1)
        elif game.showing == "Story":
            game.until("Story").go("ESCAPE")
        elif game.showing == "WorldMap":
            game.until("WorldMap").go("RETURN")
        elif game.showing == "Gift":
            gifts += 1
            game.choose("Take it")
        elif game.showing == "ResultCard":
            game.choose("Onward")
        elif game.until("Play").world.level.path != whole.village:
            played.append((game.world.level.path, game.world.start))
            cross(game)
        elif game.world.start.charms:
            game.tap("ESCAPE").choose("To the map")
        else:
            shop_and_set_out(game)
    assert [path for path, _ in played] == [*whole.opening, *whole.main_way, *whole.ending_maps]
    last, notes = played[-1][1], [whole.notes(path.stem) for path in whole.main_way]
    assert (last.charms, set(last.moves)) == (("Cricket",), {each.gives for each in notes} - {""})
    assert gifts == len(last.moves) + 1, "and the third slot for a charm"
    game.until("Ending").wait(61).go("RETURN").choose("Continue")
    assert (game.world.level.path, game.world.level.mood) == (whole.village, "sunrise")
