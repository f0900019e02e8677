"""Captives, and the shop."""

from functools import partial

from tools.audio.dsp import Wave, after, layer, reverb
from tools.audio.effects.book import BOOK, CLEAR, PLAIN, SOFT, Entry, effect
from tools.audio.effects.jingles import _play
from tools.audio.effects.materials import air, chain, clang
from tools.audio.effects.talk import THROATS
from tools.audio.effects.throats import Throat, say
from tools.audio.instruments import celesta, flute, harp, metal


def _call(throat: Throat) -> Wave:
    """A rattle of the bars, and "Hel-lo!" on two falling notes."""
    cry = layer(say(throat, 0.24, "ee", 1.4, 1.6, 1.55), after(0.25, say(throat, 0.38, "oou", 1.3, 1.3, 1.2)))
    return reverb(layer(0.3 * chain(0.2, 1500), after(0.08, cry)), 0.6, 0.3)


for _name, _throat in THROATS.items():
    BOOK[_name.replace("talk", "call")] = Entry(partial(_call, _throat), PLAIN - 2, takes=2)


@effect(CLEAR, tuned=True)
def free() -> Wave:
    """The bars fall, and a little tune runs up."""
    bars = layer(clang(587, 0.25), 0.6 * after(0.09, clang(880, 0.2)), 0.5 * after(0.12, chain(0.3)))
    tune = layer(_play(flute, 0.09, "A4:1 D5:1 E5:1 A5:4"), 0.6 * _play(harp, 0.09, "D4:1 A4:1 D5:1 E5:4"))
    return layer(0.8 * bars, after(0.22, reverb(tune, 0.9, 0.25)))


@effect(PLAIN, tuned=True)
def shop_buy() -> Wave:
    coins = (after(0.045 * step, metal(3300 + 370 * (step * 3 % 4), 0.12)) for step in range(6))
    return layer(0.5 * layer(*coins), after(0.24, _play(celesta, 0.08, "D6:1 A6:3")))


@effect(SOFT, tuned=True)
def charm_wear() -> Wave:
    return layer(0.5 * chain(0.1, 3400), after(0.05, _play(celesta, 0.06, "A5:1 E6:2")))


@effect(SOFT - 2)
def charm_off() -> Wave:
    return layer(chain(0.12, 2400), 0.5 * air(0.12, 1800, 900))
