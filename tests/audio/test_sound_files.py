"""The committed sounds, as the game's own mixer decodes them."""

import io
import math
import re
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from goblinwood.actors.events import Did, event_of
from goblinwood.audio import vorbis
from goblinwood.audio.cues import effects_for
from goblinwood.audio.decode import RATE, open_mixer
from goblinwood.audio.music import stems_of
from goblinwood.content.game import shipped
from goblinwood.files import SOUNDS

FULL = 32768
EFFECT_FILES = sorted((SOUNDS / "effects").glob("*.ogg"))
KNOWN = {path.stem.rpartition("-")[0] for path in EFFECT_FILES}
BY_A_SCENE = Did.SOUND, Did.EFFECT  # The script names the sound.
REGIONS = list(shipped().manifest.regions)
TRACKS = {
    path.stem: [stem.stem for stem in stems_of(path)]
    for path in sorted((SOUNDS / "music").glob("*.ogg"))
    if not path.stem.endswith("_alert")
}
STEMS = [stem for stems in TRACKS.values() for stem in stems]
AMBIENCE = [path.stem for path in sorted((SOUNDS / "ambience").glob("*.ogg"))]
SAMPLED = 5  # Of a long file, only the first and last slices and this many between them are decoded.
CREATURES = ("goblin", "brute", "archer", "shieldbearer", "shaman", "pig", "chomper", "bat")
CREATURES += ("slime", "half_slime", "quarter_slime", "spider", "lurker")
BOSS_ATTACKS = {
    "chomper_mother": ("bite", "charge", "pounce", "spit"),
    "goblin_king": ("sweep", "smash", "leap", "hurl", "charge", "summon"),
}


def samples_of(data):
    return array("h", pygame.mixer.Sound(io.BytesIO(data)).get_raw())


def sampled(path):
    parts = list(vorbis.slices(path.read_bytes(), RATE, RATE))
    step = len(parts) // (SAMPLED + 1)
    return sum(map(samples_of, (*parts[:-1:step][: SAMPLED + 1], parts[-1])), array("h"))


def length(stem):
    """In samples, as its last page says."""
    data = (SOUNDS / "music" / f"{stem}.ogg").read_bytes()
    return vorbis.PAGE.unpack_from(data, data.rindex(vorbis.PAGE_MARK))[2]


@pytest.fixture(scope="module")
def decoded():
    """Every file's samples, left and right in turn."""
    pygame.mixer.quit()
    open_mixer()
    sounds = {path.stem: samples_of(path.read_bytes()) for path in EFFECT_FILES}
    sounds |= {stem: sampled(SOUNDS / "music" / f"{stem}.ogg") for stem in STEMS}
    sounds |= {f"ambience/{name}": sampled(SOUNDS / "ambience" / f"{name}.ogg") for name in AMBIENCE}
    pygame.mixer.quit()
    return sounds


def peak(samples):
    return max(max(samples), -min(samples))


def rms(samples):
    return math.hypot(*samples) / math.sqrt(len(samples))


def decibels(level):
    return 20 * math.log10(level / FULL)


def heard(did, sprite="goblin", note="", region="forest"):
    event, game = event_of(did, SimpleNamespace(sprites=(sprite,), x=0, y=0), note=note), shipped()
    return [
        name
        for name, _ in effects_for(event, game.region(region).footsteps, KNOWN, game.manifest.sounds.silent)
    ]


def test_every_event_that_is_not_bookkeeping_has_a_sound():
    assert {did for did in Did if not heard(did, "stranger")} == {Did.STATE, Did.NOISE, *BY_A_SCENE}


def test_every_menu_sound_and_stinger_exists():
    names = ("move", "accept", "back", "error", "pause", "result", "medal", "death")
    assert {f"ui_{name}" for name in names} <= KNOWN


@pytest.mark.parametrize("did", [Did.NOTICE, Did.WONDER, Did.GIVE_UP, Did.HIT, Did.DIE])
def test_each_creature_has_its_own_voice_and_a_stranger_borrows_the_goblins(did):
    speakers = (*CREATURES, *BOSS_ATTACKS)
    assert len({heard(did, sprite)[-1] for sprite in speakers}) == len(speakers)
    assert heard(did, "boar") == heard(did, "goblin")


def test_no_two_attacks_share_a_tell():
    attacks = [(sprite, "attack") for sprite in CREATURES if sprite != "pig"]
    attacks += [(boss, attack) for boss, states in BOSS_ATTACKS.items() for attack in states]
    assert len({heard(Did.WIND_UP, *attack)[0] for attack in attacks}) == len(attacks)


def test_each_region_has_its_own_footsteps():
    assert len({heard(Did.STEP, region=region)[0] for region in REGIONS}) == len(REGIONS)


def test_each_region_has_two_long_tunes_and_no_level_sounds_like_the_one_before():
    game, tunes, places = shipped(), {}, []
    for path in game.main_way:
        named = dict(re.findall(r'name="(region|mood)" value="(.*?)"', path.read_text("utf-8")[:2000]))
        places.append(game.region_of(SimpleNamespace(**{"mood": path.stem} | named)))
        tunes.setdefault(named["region"], set()).add(places[-1].music)
    assert tunes == {region: {region, f"{region}_2"} for region in REGIONS}
    assert all(len(TRACKS[place.music]) == 2 and length(place.music) >= 90 * RATE for place in places)
    assert all(place.ambience in AMBIENCE for place in places)
    assert all((a.music, a.ambience) != (b.music, b.ambience) for a, b in pairwise(places))
    assert {place.boss_music for place in places} == {"huntmaster", "bog_witch", "boss", "king"}


def test_the_sounds_fit_on_disk():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 25e6


def test_effects_leave_headroom_and_start_and_end_without_a_click(decoded):
    for path in EFFECT_FILES:
        samples = decoded[path.stem][::2]
        assert -32 < decibels(peak(samples)) < -5, path.name
        assert max(abs(samples[0]), abs(samples[-1])) < FULL / 200, path.name
        assert abs(sum(samples) / len(samples)) < FULL / 1000, path.name


def test_every_tell_is_heard_within_a_tenth_of_a_second(decoded):
    tells = {name: samples for name, samples in decoded.items() if "_tell-" in name}
    assert len(tells) > len(CREATURES)
    for name, samples in tells.items():
        assert decibels(peak(samples[: 2 * RATE // 10])) > -20, name


@pytest.mark.parametrize("track", TRACKS)
def test_a_tracks_stems_are_one_length_to_the_sample(track):
    (samples,) = {length(stem) for stem in TRACKS[track]}
    assert 45 <= samples / RATE <= 100  # A longer one would take a level past its memory.


@pytest.mark.parametrize("stem", STEMS)
def test_music_is_level_and_leaves_headroom(decoded, stem):
    assert decibels(peak(decoded[stem])) < -5
    assert -28 < decibels(rms(decoded[stem][::31])) < -20


def test_ambience_lies_under_the_music(decoded):
    assert {"wind", "water", "fire", "caves", "marsh"} <= set(AMBIENCE)
    for name in AMBIENCE:
        assert -44 < decibels(rms(decoded[f"ambience/{name}"][::31])) < -32, name


@pytest.mark.parametrize("stem", [*STEMS, *(f"ambience/{name}" for name in AMBIENCE)])
def test_music_loops_with_no_jump_and_no_gap(decoded, stem):
    span = RATE // 100
    for side in (decoded[stem][0::2], decoded[stem][1::2]):
        end, start = side[-span:], side[:span]
        steps = [abs(one - other) for part in (end, start) for one, other in pairwise(part)]
        assert abs(start[0] - end[-1]) <= max(steps)
        assert min(rms(end), rms(start)) > rms(side[::31]) / 12
