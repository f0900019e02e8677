"""Small files that ask for too much drawing are refused, and large levels that ask for little are not."""

import pygame
import pytest

from goblinwood.authoring.render import picture
from goblinwood.content.game import shipped
from goblinwood.level.load import MapError
from goblinwood.view.options import Options
from goblinwood.view.props import drawing
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.tiles import pieces
from goblinwood.world import World
from tiled_maps import FLIP_X, PLAYER, TILES, TILESETS, layer, objects, properties, thing, write_map

BIG = 1000  # The gid of a tile of 2048 px.


def load(folder, *parts, size=(100, 20)):
    big = '<tileset firstgid="1000" tilewidth="2048" tileheight="2048"><image source="big.png"/></tileset>'
    uses_big = any("big.png" in part or f"{BIG}," in part or f"{BIG | FLIP_X}" in part for part in parts)
    if uses_big:
        pygame.image.save(pygame.Surface((2048, 2048), depth=8), folder / "big.png")
    return shipped().load(
        write_map(folder, *parts, objects(PLAYER), size=size, tilesets=TILES + big * uses_big)
    )


def stamps(count, side, apart=0, turn=1):
    shape = {"gid": 1, "width": side, "height": side}
    return objects(*(thing("", n * apart, 300, id=0, rotation=n * turn + 1, **shape) for n in range(count)))


def images(count, attributes, source=TILESETS / "tiles.png"):
    image = f'<imagelayer {attributes}><image source="{source}"/></imagelayer>'
    return "".join(image.format(n=(n + 1) / (count + 1)) for n in range(count))


def lift(points):
    return objects(thing("Lift", 0, 0, f'<polyline points="{points}"/>'))


TOO_MUCH = {
    "huge rotated objects": (stamps(20, 4000), "stretched, rotated.*limit of 67,108,864"),
    "the same, far apart": (stamps(20, 4000, apart=10_000), "stretched, rotated"),
    "one huge object many times": (stamps(100, 4000, turn=0), "more than 64 deep"),
    "a pile of objects": (stamps(2000, 400), "more than 64 deep near pixel"),
    "a huge tile in every cell": (layer(*[[BIG] * 20] * 20), "more than 64 deep"),
    "a huge tile flipped on many layers": (layer([BIG | FLIP_X]) * 17, "flipped or tinted"),
    "tinted images": (images(17, 'opacity="{n}"', "big.png"), "flipped or tinted"),
    "repeating images": (images(65, 'repeatx="1" repeaty="1"'), "more than 64 deep"),
    "parallax": (images(65, 'parallaxx="{n}"'), "parallax has changed more than 64 times"),
    "layers": ("<objectgroup/>" * 2000, "more than 2,000 layers"),
    "a long door": (
        objects(thing("Door", 0, 0, width=100_000, height=48)),
        r"object 1 \(Door\) is 100,000 by",
    ),
    "a vast door": (objects(thing("Door", 0, 0, width=5000, height=5000)), "16,777,216 in all"),
    "a long line": (lift("0,0 2000000,0"), "lines past the limit"),
    "a line of many points": (lift("0,0 1,0 " * 10_001), "lines past the limit"),
    "a long title": (properties(title="a" * 20_001), "title is over 20,000 letters"),
}


@pytest.mark.parametrize(("part", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused_with_its_limit(tmp_path, part, cause):
    with pytest.raises(MapError, match=cause):
        load(tmp_path, part)


def test_rectangles_may_not_mark_the_same_cells_without_end(tmp_path):
    shadow = thing("Shadow", 0, 0, id=0, width=32_000, height=32_000)
    with pytest.raises(MapError, match="rectangles that mark cells past the limit"):
        load(tmp_path, objects(shadow * 9), size=(2000, 2000))


def test_an_animation_may_not_be_endless(tmp_path):
    frames = '<frame tileid="0" duration="1"/>' * 1001
    image = f'<image source="{TILESETS / "tiles.png"}"/><tile id="0"><animation>{frames}</animation></tile>'
    with pytest.raises(MapError, match="1,001 frames"):
        load(
            tmp_path, f'<tileset firstgid="99" tilewidth="16" tileheight="16">{image}</tileset>', layer([99])
        )


FAIR = {
    "a forest of trees that are all different": stamps(2000, 220, apart=16),
    "two huge rotated objects": stamps(2, 4000),
    "one large object in many places": stamps(100, 2000, apart=2000, turn=0),
    "an exit along a long level": objects(thing("Exit", 0, 0, width=32_000, height=32)),
    "an arena over a large level": objects(thing("Arena", 0, 0, width=20_000, height=5000)),
    "a dozen parallax layers": images(12, 'parallaxx="{n}" opacity="{n}" repeatx="1"'),
}


@pytest.mark.parametrize("part", FAIR.values(), ids=FAIR)
def test_a_large_level_that_can_be_played_opens(tmp_path, part):
    assert load(tmp_path, part).placements


def test_a_large_picture_is_made_once_however_many_layers_and_others_there_are(tmp_path, monkeypatch):
    level, made, make = (
        load(tmp_path, stamps(1, 600), stamps(300, 8, apart=2), stamps(1, 600)),
        [],
        pieces._art,
    )
    monkeypatch.setattr(
        pieces, "_art", lambda tile, size, *rest: made.append(size) or make(tile, size, *rest)
    )
    picture(level)
    assert made.count((600, 600)) == 1


@pytest.mark.parametrize("kind", ["Door", "Bush", "Crumble"])
def test_only_the_part_of_a_long_prop_near_the_screen_is_drawn(tmp_path, kind):
    class Counting(pygame.Surface):
        pieces = 0

        def blit(self, *arguments, **options):
            self.pieces += 1
            return super().blit(*arguments, **options)

        def fblits(self, sequence):
            self.pieces += len(sequence)
            super().fblits(sequence)

    world = World(load(tmp_path, objects(thing(kind, 32, 32, width=32_000, height=48))))
    Stage(world, Options())
    for left in (0, 16_000, 31_560):
        screen = Counting(SIZE, pygame.SRCALPHA)
        drawing.drawing_of(world.props[0], world.game.region()).draw(screen, left, 0)
        assert screen.pieces < 200
        assert screen.get_bounding_rect().width > SIZE[0] - 48
