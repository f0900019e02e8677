"""The player, on a folder of long, silent stand-ins, each known by its length."""

import time
import wave
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from goblinwood.actors.events import Did, event_of
from goblinwood.audio import effects, music, player
from goblinwood.audio.decode import RATE
from goblinwood.audio.effects import EARSHOT, EFFECT_CHANNELS, MOST_ALIKE, NEAR, place
from goblinwood.audio.player import DUCKED, EBB_TICKS, SWELL_TICKS, Audio
from goblinwood.content.game import shipped
from goblinwood.testing import Run
from goblinwood.world import Start
from tiled_maps import objects, properties, thing, write_map

FILLERS = ("jump", "land", "skid", "rustle", "vanish")
EFFECTS = (*FILLERS, "goblin_tell", "goblin_hurt", "goblin_die", "ui_move")
FILES = [
    *(f"music/{stem}" for stem in ("title", "forest", "forest_alert", "boss", "keep", "mines")),
    *(f"ambience/{loop}" for loop in ("wind", "caves")),
    *(f"effects/{name}-1" for name in EFFECTS),
    *(f"effects/throw-{take}" for take in (1, 2, 3)),
]
SHORTEST = 20 * RATE  # Samples. Nothing ends during a test.
FIELD = """
    .G..P.
    ######
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    for index, name in enumerate(FILES):
        path = folder / f"{name}.ogg"
        path.parent.mkdir(exist_ok=True)
        with wave.open(str(path), "wb") as file:  # SDL goes by a file's content, not its name.
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(bytes(4 * (SHORTEST + index)))
    return folder


def music_in(folder, monkeypatch):
    monkeypatch.setattr(player, "_track", lambda game, name: folder / "music" / f"{name}.ogg")
    monkeypatch.setattr(player, "_ambience", lambda game, name: name and folder / "ambience" / f"{name}.ogg")


@pytest.fixture
def audio(folder, monkeypatch):
    monkeypatch.setattr(music, "MAKE_WAY_MS", 20)
    music_in(folder, monkeypatch)
    audio = Audio(folder)
    audio.wait()
    yield audio
    audio.close()


def sounding():
    """The name and sound of each stand-in that is playing."""
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    sounds = filter(None, (channel.get_sound() for channel in channels))
    indexed = ((len(memoryview(sound)) - SHORTEST, sound) for sound in sounds)
    return [(FILES[index].split("/")[1], sound) for index, sound in indexed if index >= 0]


def names():
    return [name for name, _ in sounding()]


def volume(name):
    return dict(sounding())[name].get_volume()


def event(world, did, id=1, dx=0):
    return event_of(did, SimpleNamespace(id=id, sprites=("goblin",), x=world.hero.x + dx, y=world.hero.y))


def play(audio, world, ticks):
    for _ in range(ticks):
        audio.update(world, world.step(0))
    audio.wait()


def start(audio, track, ambience=""):
    audio.music(track, shipped(), ambience)
    audio.wait()


def test_with_no_sound_device_everything_is_harmless(scene, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio = Audio()
    audio.music("title", shipped())
    audio.ui("move")
    audio.set_volumes(0.5, 0.5)
    audio.duck(True)
    play(audio, scene(FIELD, guard=True), 60)
    audio.close()
    assert pygame.mixer.get_init() is None


def test_damaged_and_missing_files_are_named_and_left_out(tmp_path, caplog, monkeypatch):
    music_in(tmp_path, monkeypatch)
    (tmp_path / "effects").mkdir()
    (tmp_path / "effects" / "ui_move-1.ogg").write_text("not a sound")
    audio = Audio(tmp_path)
    start(audio, "title")
    audio.ui("move")
    audio.ui("move")
    assert names() == []
    audio.close()
    assert caplog.text.count("ui_move-1.ogg cannot be read") == 1
    assert "The title music" in caplog.text


def test_the_same_track_carries_on(audio):
    start(audio, "title")
    before = sounding()
    start(audio, "title")
    assert sounding() == before != []


def test_a_new_track_starts_while_the_old_one_fades(audio, monkeypatch):
    monkeypatch.setattr(music, "CROSS_FADE_MS", 60_000)
    start(audio, "forest")
    start(audio, "boss")
    assert sorted(names()) == ["boss", "forest"]


def test_a_track_of_two_stems_waits_for_the_old_one_to_go(audio, monkeypatch):
    monkeypatch.setattr(music, "CROSS_FADE_MS", 60_000)
    start(audio, "title")
    start(audio, "forest")
    assert sorted(names()) == ["forest", "forest_alert"]


def test_ambience_cross_fades_under_music_that_carries_on(audio, monkeypatch):
    monkeypatch.setattr(music, "CROSS_FADE_MS", 60_000)
    start(audio, "title", "wind")
    before = dict(sounding())
    start(audio, "title", "caves")
    after = dict(sounding())
    assert after == before | {"caves": after["caves"]}
    assert sorted(after) == ["caves", "title", "wind"]


def test_ambience_follows_the_effects_volume_and_ends_with_the_level(audio, monkeypatch):
    monkeypatch.setattr(music, "CROSS_FADE_MS", 0)
    audio.set_volumes(1, 0.5)
    start(audio, "title", "wind")
    assert (volume("title"), volume("wind")) == (1, 0.5)
    start(audio, "title")
    deadline = time.monotonic() + 5  # A fade ends when the mixer next runs.
    while "wind" in names() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert names() == ["title"]


def test_a_side_room_has_its_own_music_and_ambience(audio, tmp_path):
    def room(region, *things):
        floor = thing("Solid", 0, 112, id=9, width=320, height=16)
        path = write_map(
            tmp_path, properties(region=region), objects(floor, *things), size=(20, 8), tilesets=""
        )
        return path.rename(tmp_path / f"{region}.tmx")

    room("mines", thing("Passage", 40, 112))
    path = room(
        "keep", thing("Player", 56, 112), thing("Passage", 56, 112, properties(map="mines.tmx"), id=2)
    )
    world = Run(shipped().load(path), 0, Start(), shipped())
    play(audio, world, 1)
    assert sorted(names()) == ["keep", "wind"]
    play(audio, world.tap("up"), 60)
    assert {"mines", "caves"} <= set(names())


def test_only_the_effects_heard_last_are_kept_decoded(audio, scene, monkeypatch):
    decoded, world = [], scene(FIELD)
    monkeypatch.setattr(effects, "Sound", lambda path: decoded.append(path.stem) or pygame.mixer.Sound(path))
    monkeypatch.setattr(effects, "MOST_KEPT", 2.5 * 4 * SHORTEST)
    for did in (Did.JUMP, Did.LAND, Did.JUMP, Did.SKID, Did.JUMP, Did.LAND):
        audio.update(world, [event(world, did)])
    assert decoded == ["jump-1", "land-1", "skid-1", "land-1"]


def test_stems_start_again_if_the_mixer_ran_between_them(audio, folder):
    channels = [Mock() for _ in range(music.MUSIC_CHANNELS)]
    for channel in channels:
        channel.get_busy.return_value = False
    channels[-1].get_busy.side_effect = [False, False, True]  # The probe is mixed twice.
    with ThreadPoolExecutor() as loader:
        music.Music(channels, loader).play(folder / "music" / "forest.ogg")
    assert sorted(channel.play.call_count for channel in channels[:-1]) == [0, 0, 3, 3]


def test_the_alert_stem_swells_in_a_fight_and_ebbs_after_it(audio, scene):
    start(audio, "forest")
    calm = scene(FIELD, guard=True, facing="left")
    play(audio, calm, SWELL_TICKS)
    assert volume("forest_alert") == 0
    play(audio, scene(FIELD, guard=True), 2 * SWELL_TICKS)
    assert volume("forest_alert") == 1
    play(audio, calm, EBB_TICKS // 2)
    assert volume("forest_alert") == pytest.approx(0.5, abs=0.02)
    play(audio, calm, EBB_TICKS)
    assert (volume("forest"), volume("forest_alert")) == (1, 0)


def test_a_frightened_pig_is_no_fight(audio, scene):
    start(audio, "forest")
    world = scene(FIELD.replace("G", "I"), guard=True)
    play(audio, world, SWELL_TICKS)
    assert world.the("Pig").alert
    assert volume("forest_alert") == 0


def test_an_alert_boss_takes_over_the_music_until_the_fight_is_over(audio, scene, monkeypatch):
    start(audio, "forest")
    forest = dict(sounding())["forest"]
    world = scene(FIELD, guard=True)
    monkeypatch.setattr(type(world.the("Goblin")), "boss", True)
    play(audio, world, SWELL_TICKS)
    assert "boss" in names()
    play(audio, scene(FIELD, guard=True, facing="left"), EBB_TICKS + 1)
    assert dict(sounding())["forest"] is not forest


def test_the_music_follows_its_volume_and_ducks(audio):
    audio.set_volumes(0.5, 1)
    start(audio, "title")
    assert volume("title") == 0.5
    audio.duck(True)
    assert 0.45 < volume("title") < 0.5
    for _ in range(60):
        audio.duck(True)
    assert volume("title") == pytest.approx(0.5 * DUCKED, abs=0.01)
    for _ in range(60):
        audio.duck(False)
    assert volume("title") == 0.5


def test_effects_that_cannot_be_heard_take_no_channel(audio, scene):
    world = scene(FIELD)
    audio.update(world, [event(world, Did.JUMP, dx=EARSHOT)])
    audio.set_volumes(1, 0)
    audio.ui("move")
    assert names() == []


def test_a_crowd_does_not_multiply_an_effect(audio, scene):
    world = scene(FIELD)
    crowd = [event(world, Did.JUMP, id) for id in range(50)]
    audio.update(world, crowd)
    assert names() == ["jump-1"]
    for _ in range(10):
        audio.update(world, crowd)
    assert names() == ["jump-1"] * MOST_ALIKE


def test_a_tell_is_heard_when_every_channel_is_busy_and_outlasts_the_clatter(audio, scene):
    world = scene(FIELD)
    clatter = [event(world, Did(name)) for name in FILLERS]
    for _ in range(MOST_ALIKE):
        audio.update(world, clatter)
    assert len(names()) == EFFECT_CHANNELS
    audio.update(world, [event(world, Did.WIND_UP)])
    for _ in range(20):
        audio.update(world, clatter)
    assert "goblin_tell-1" in names()


def test_death_cuts_a_tell_short_but_a_wound_does_not(audio, scene):
    world = scene(FIELD)
    audio.update(world, [event(world, Did.WIND_UP), event(world, Did.HIT)])
    assert "goblin_tell-1" in names()
    audio.update(world, [event(world, Did.DIE)])
    assert "goblin_tell-1" not in names()


def test_no_variant_is_heard_twice_running(audio, scene):
    world, heard = scene(FIELD), []
    for _ in range(80):
        pygame.mixer.stop()
        audio.update(world, [event(world, Did.THROW)])
        heard += names()
    assert set(heard) == {"throw-1", "throw-2", "throw-3"}
    assert all(one != other for one, other in pairwise(heard))


def test_a_sound_comes_from_its_side_and_fades_with_distance():
    assert place(0, 0) == place(0, NEAR) == (1, 1)
    left, right = place(200, 0)
    assert 0 < left < right < 1
    assert place(-200, 0) == (right, left)
    assert place(0, -EARSHOT) == place(10 * EARSHOT, 0) == (0, 0)
