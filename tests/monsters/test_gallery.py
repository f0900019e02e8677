"""maps/bestiary.tmx, the walk-through gallery."""

from goblinwood.bot import Bot
from goblinwood.check.report import check
from goblinwood.content.game import shipped
from goblinwood.files import MAPS
from goblinwood.world import Start, World

RESIDENTS = ("Pig", "Goblin", "Brute", "Archer", "Shieldbearer", "Bat", "Chomper", "Shaman")


def test_the_gallery_has_a_sign_before_each_monster_and_can_be_walked_to_its_exit():
    report = check(MAPS / "bestiary.tmx", shipped())
    assert report.passes(strict=True), report.text()
    world = World(report.level, start=Start(no_damage=True))
    signs = {prop.text.partition(".")[0]: prop.x for prop in world.props if prop.kind == "Sign"}
    for kind in RESIDENTS:
        assert signs[kind.upper()] < min(enemy.x for enemy in world.enemies if enemy.kind == kind)

    bot = Bot(world, 0)
    while not world.outcome and world.tick < 180 * 60:
        world.step(bot.buttons())
    assert world.outcome == "exit"
