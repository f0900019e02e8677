"""The band. Each instrument takes a pitch in hertz and how long the note is held, and returns the note."""

from collections.abc import Callable

import numpy as np

from tools.audio.dsp import (
    Wave,
    band,
    chance,
    clock,
    curve,
    cycles,
    decay,
    drift,
    drive,
    fade,
    hump,
    layer,
    modes,
    noise,
    tone,
    unit,
)

Instrument = Callable[[float, float], Wave]


def _sung(pitch: float, seconds: float, vibrato: float) -> Wave:
    """A pitch as a player holds it: never quite still, with vibrato that grows after the note starts."""
    time = clock(seconds)
    wobble = np.sin(2 * np.pi * (chance.uniform(4.8, 5.6) * time + chance.random()))
    return pitch * (1 + vibrato * wobble * np.clip((time - 0.12) / 0.4, 0, 1) + 0.001 * drift(seconds, 6))


def _section(pitch: float, seconds: float, spectrum: Callable[[Wave], Wave], vibrato: float) -> Wave:
    """Several players on one note. One leads, so that their beating never cancels it."""
    players = ((1, 1.0), (0.9962, 0.45), (1.0041, 0.45))
    return (
        sum(
            level * tone(_sung(pitch * off, seconds, vibrato), spectrum, chance.random())
            for off, level in players
        )
        / 2
    )


def _fiddle_body(pitch: float) -> Callable[[Wave], Wave]:
    def spectrum(number: Wave) -> Wave:
        hertz = number * pitch
        wood = (
            0.4
            + hump(hertz, 280, 90)
            + 0.8 * hump(hertz, 520, 120)
            + hump(hertz, 1200, 300)
            + hump(hertz, 2600, 700)
        )
        return wood / number / (1 + (hertz / 4500) ** 4)

    return spectrum


def _plucked(pitch: float, ring: float, point: float, slope: float, damping: float) -> Wave:
    """A string plucked at `point` along its length. Its higher modes are weaker and die sooner."""
    return modes(
        (pitch * n * (1 + 2e-5 * n * n), np.sin(np.pi * n * point) / n**slope, ring / (1 + damping * (n - 1)))
        for n in range(1, 25)
    )


def harp(pitch: float, held: float) -> Wave:
    string = _plucked(pitch, min(3.0, 1.2 + 2 * held), point=0.29, slope=1.4, damping=0.4)
    return layer(string, 0.05 * noise(0.03, 300, 2500) * decay(0.03))


def lute(pitch: float, held: float) -> Wave:
    string = _plucked(pitch, min(2.2, 0.7 + 1.5 * held), point=0.17, slope=1.15, damping=0.22)
    return layer(
        string, 0.12 * modes([(190, 1, 0.08), (410, 0.6, 0.05)]), 0.1 * noise(0.02, 1500, 6000) * decay(0.02)
    )


def harpsichord(pitch: float, held: float) -> Wave:
    string = _plucked(pitch, 2.0, point=0.11, slope=0.85, damping=0.08)
    return fade(string[: len(clock(held + 0.12))], 0.001, 0.12)


def bass(pitch: float, held: float) -> Wave:
    """A plucked double bass, with overtones enough to carry on a small speaker."""
    string = _plucked(pitch, 3.0, point=0.2, slope=1.3, damping=0.6)
    return fade(string[: len(clock(held + 0.1))], 0.006, 0.12)


def banjo(pitch: float, held: float) -> Wave:
    """A string over a drum skin: bright, and soon gone."""
    string = _plucked(pitch, min(1.1, 0.6 + held), point=0.12, slope=0.75, damping=0.12)
    return layer(string, 0.25 * modes([(310, 1, 0.06), (495, 0.7, 0.04)]))


def pizzicato(pitch: float, held: float) -> Wave:
    string = _plucked(pitch, 0.65, point=0.31, slope=1.1, damping=0.45)
    return fade(layer(string, 0.2 * modes([(280, 1, 0.07), (520, 0.6, 0.05)])), 0.004, 0.05)


def clarinet(pitch: float, held: float) -> Wave:
    """A stopped pipe, so its even harmonics are weak."""
    seconds = held + 0.06
    line = _sung(pitch, seconds, 0.003) * (1 - 0.012 * np.exp(-clock(seconds) / 0.03))
    pipe = tone(line, lambda n: np.where(n % 2, 1, 0.12) / n**0.9 / (1 + (n * pitch / 2000) ** 3))
    return fade((pipe + 0.015 * noise(seconds, 1200, 4500)) * curve(seconds, 0.85, 1, 0.9, 0.7), 0.035, 0.1)


def oboe(pitch: float, held: float) -> Wave:
    """A double reed: a bassoon when low."""

    def nasal(n: Wave) -> Wave:
        hertz = n * pitch
        return (
            (0.3 + hump(hertz, 480, 160) + 1.2 * hump(hertz, 1150, 280)) / n**0.7 / (1 + (hertz / 3200) ** 4)
        )

    seconds = held + 0.05
    return fade(tone(_sung(pitch, seconds, 0.004), nasal) * curve(seconds, 0.9, 1, 0.9, 0.75), 0.025, 0.09)


def accordion(pitch: float, held: float) -> Wave:
    """Three reeds, of which two are a little out, so that the note shivers."""
    seconds = held + 0.04
    reeds = _section(pitch, seconds, lambda n: np.where(n % 2, 1, 0.6) / n / (1 + (n * pitch / 3000) ** 3), 0)
    return fade(reeds * curve(seconds, 0.8, 1, 0.8), 0.03, 0.08)


def organ(pitch: float, held: float) -> Wave:
    def ranks(n: Wave) -> Wave:
        return np.where(np.isin(n, (1, 2, 3, 4, 6, 8)), n**-0.7, 0.3 / n) / (1 + (n * pitch / 3500) ** 4)

    line = np.full(len(clock(held + 0.06)), pitch)
    return fade(tone(line, ranks) + 0.3 * tone(line * 1.002, ranks, chance.random()), 0.025, 0.09)


def saw(pitch: float, held: float) -> Wave:
    """A bowed saw, which slides up to its note and wavers there."""
    seconds = held + 0.2
    line = _sung(pitch, seconds, 0.011) * (1 - 0.04 * np.exp(-clock(seconds) / 0.04))
    return fade(tone(line, lambda n: n**-3.2) * curve(seconds, 0.8, 1, 0.7), 0.1, 0.26)


def flute(pitch: float, held: float) -> Wave:
    seconds = held + 0.07
    line = _sung(pitch, seconds, 0.006)
    pipe = tone(line, lambda n: np.where(n % 2, 1, 0.7) / n**2.1)
    breath = 0.1 * noise(seconds, pitch * 0.9, pitch * 2.2) + 0.025 * noise(seconds, 2500, 7000)
    chiff = 1 + 2.5 * np.exp(-clock(seconds) / 0.04)
    return fade(
        (pipe * (line / pitch) ** 12 + breath * chiff) * curve(seconds, 0.85, 1, 0.95, 0.75), 0.045, 0.11
    )


def cello(pitch: float, held: float) -> Wave:
    """One bowed string: a cello when low, a fiddle when high."""
    seconds = held + 0.12
    string = tone(_sung(pitch, seconds, 0.007), _fiddle_body(pitch)) * (1 + 0.06 * drift(seconds, 30))
    return fade((string + 0.025 * noise(seconds, 1500, 5000)) * curve(seconds, 0.75, 1, 0.9, 0.7), 0.08, 0.17)


def strings(pitch: float, held: float) -> Wave:
    seconds = held + 0.3
    bows = band(_section(pitch, seconds, _fiddle_body(pitch), 0.004), 40, 3000)
    return fade(bows * curve(seconds, 0.8, 1, 0.85), min(0.3, held / 2), 0.4)


def spiccato(pitch: float, held: float) -> Wave:
    """Short, bitten strokes of the bow."""
    seconds = held + 0.05
    bows = _section(pitch, seconds, _fiddle_body(pitch), 0) + 0.15 * noise(seconds, 1200, 5000) * decay(
        seconds
    )
    return fade(bows * decay(seconds) ** 0.3, 0.008, 0.04)


def _lips(pitch: float, held: float, brightest: float, attack: float) -> Wave:
    """Brass scoops up to its note, and is brighter the harder it is blown."""
    seconds = held + 0.08
    line = _sung(pitch, seconds, 0.002) * (1 - 0.02 * np.exp(-clock(seconds) / 0.02))
    blow = fade(curve(seconds, 1, 0.85, 0.92, 0.7), attack, 0.13)

    def pair(cutoff: float) -> Wave:
        def spectrum(n: Wave) -> Wave:
            return n**-0.4 / (1 + (n * pitch / cutoff) ** 2.6)

        return tone(line, spectrum) + 0.35 * tone(line * 1.003, spectrum)

    return unit(blow * (pair(450) * (1 - blow**2) + pair(brightest) * blow**2))


def horn(pitch: float, held: float) -> Wave:
    return _lips(pitch, held, brightest=950, attack=0.06)


def brass(pitch: float, held: float) -> Wave:
    return _lips(pitch, held, brightest=2200, attack=0.03)


def choir(pitch: float, held: float) -> Wave:
    def ah(n: Wave) -> Wave:
        hertz = n * pitch
        return (
            0.5 * hump(hertz, 300, 150)
            + hump(hertz, 680, 130)
            + 0.7 * hump(hertz, 1080, 130)
            + 0.3 * hump(hertz, 2800, 250)
        ) / n**0.7

    seconds = held + 0.3
    return fade(
        _section(pitch, seconds, ah, 0.009) + 0.02 * noise(seconds, 600, 3000), min(0.25, held / 2), 0.38
    )


def celesta(pitch: float, held: float) -> Wave:
    ring = min(2.6, 0.7 + 1.5 * held)
    partials = (
        (1, 1, 1),
        (1.002, 0.3, 1),
        (2, 0.18, 0.5),
        (4, 0.2, 0.25),
        (5.4, 0.08, 0.1),
        (8.9, 0.05, 0.05),
    )
    return modes((pitch * ratio, level, ring * life) for ratio, level, life in partials)


def marimba(pitch: float, held: float) -> Wave:
    bar = modes([(pitch, 1, 0.6 + held), (pitch * 4, 0.4, 0.22), (pitch * 9.9, 0.12, 0.06)])
    return layer(bar, 0.1 * noise(0.02, 400, 2500) * decay(0.02))


def bell(pitch: float, held: float) -> Wave:
    """A tower bell, with its hum an octave down and its minor third."""
    partials = (
        (0.5, 0.5, 1),
        (1, 1, 0.9),
        (1.003, 0.4, 0.8),
        (1.19, 0.4, 0.45),
        (1.5, 0.25, 0.4),
        (2, 0.7, 0.5),
        (3, 0.35, 0.3),
        (4.07, 0.2, 0.18),
        (5.4, 0.12, 0.1),
    )
    return modes((pitch * ratio, level, (2 + held) * life) for ratio, level, life in partials)


def timpani(pitch: float, held: float) -> Wave:
    partials = ((1, 1, 1), (1.5, 0.5, 0.7), (1.98, 0.35, 0.6), (2.44, 0.2, 0.35), (2.9, 0.1, 0.25))
    skin = modes((pitch * ratio, level, (1.2 + held / 2) * life) for ratio, level, life in partials)
    return layer(skin, 0.5 * noise(0.09, 60, 1200) * decay(0.09))


# Drums have no pitch, and ring as long as they will.


def thump(pitch: float, seconds: float) -> Wave:
    """A skin, or a body, whose pitch falls as the blow spends itself."""
    return np.sin(2 * np.pi * cycles(pitch * (1 + 1.1 * np.exp(-clock(seconds) / 0.02)))) * decay(seconds)


def metal(pitch: float, seconds: float) -> Wave:
    """A struck bar or blade. Its modes come in close pairs, which shimmer."""
    return modes(
        (
            pitch * ratio * chance.uniform(0.994, 1.006),
            chance.uniform(0.5, 1) / ratio**0.6,
            seconds / ratio**0.5,
        )
        for ratio in (1, 1.47, 2.09, 2.76, 3.43, 4.21, 5.4) * 2
    )


def wood(pitch: float, seconds: float) -> Wave:
    block = modes(
        (pitch * ratio * chance.uniform(0.97, 1.03), 1 / ratio**0.7, seconds / ratio**0.6)
        for ratio in (1, 1.7, 2.6, 3.9, 5.3)
    )
    return unit(layer(block, 0.5 * noise(0.02, pitch, pitch * 12) * decay(0.02)))


def war_drum() -> Wave:
    shell = modes([(108, 1, 0.35), (163, 0.7, 0.25), (231, 0.5, 0.15)])
    return drive(layer(thump(58, 0.7), 0.5 * shell, 0.5 * noise(0.08, 150, 2200) * decay(0.08)), 1.6)


def frame_drum() -> Wave:
    return layer(
        thump(92, 0.35),
        0.4 * modes([(212, 1, 0.15), (297, 0.6, 0.1)]),
        0.3 * noise(0.05, 400, 3000) * decay(0.05),
    )


def tom() -> Wave:
    return layer(thump(chance.uniform(140, 155), 0.28), 0.5 * noise(0.06, 400, 4000) * decay(0.06))


def snare() -> Wave:
    return layer(0.5 * thump(195, 0.11), noise(0.24, 900, 7500) * decay(0.24))


def shaker() -> Wave:
    return fade(noise(0.13, 4500, 10000) * decay(0.13), 0.016, 0.02)


def tambourine() -> Wave:
    return layer(0.5 * metal(chance.uniform(4700, 5200), 0.22), noise(0.2, 5000, 11000) * decay(0.2))


def sticks() -> Wave:
    return wood(820, 0.07)


def anvil() -> Wave:
    return metal(1320, 0.8)


def cymbal() -> Wave:
    plate = modes((chance.uniform(900, 10000), chance.random(), chance.uniform(1, 2.6)) for _ in range(60))
    return layer(0.5 * plate, noise(2.6, 2500, 11000) * decay(2.6))


def drip() -> Wave:
    return np.sin(2 * np.pi * cycles(chance.uniform(900, 1500) * curve(0.09, 1, 1.5, 2.3))) * decay(0.09)


def frog() -> Wave:
    """A rattle of short pulses in a throat."""
    throat = chance.uniform(480, 620)
    pulses = np.exp(-5 * (cycles(curve(0.2, 42, 60, 50)) % 1))
    voice = tone(throat * curve(0.2, 0.9, 1, 1.12), lambda n: n**-1.6)
    return fade(band(voice * pulses, 250, 2400), 0.03, 0.06)
