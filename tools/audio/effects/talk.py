"""People's speech: one syllable, which is played again and again as the letters appear."""

from functools import partial

from tools.audio.dsp import Wave, after, band, chance, layer
from tools.audio.effects.book import BOOK, SOFT, Entry, effect
from tools.audio.effects.materials import air, grit
from tools.audio.effects.throats import Throat, say
from tools.audio.instruments import wood

SYLLABLE = 0.07  # Seconds.
VOWELS = ("ma", "mo", "me", "ua", "oe")
THROATS = {
    "talk": Throat(235, 0.88, 0, 0.04),
    "talk_low": Throat(125, 1.08, 0.1, 0.04),
    "talk_high": Throat(410, 0.7, 0, 0.04),
}


def _syllable(throat: Throat) -> Wave:
    """Its highs are cut, since it is heard hundreds of times."""
    return band(say(throat, SYLLABLE, chance.choice(VOWELS), 1, chance.uniform(0.94, 1.08)), 90, 2800)


for _name, _throat in THROATS.items():
    BOOK[_name] = Entry(partial(_syllable, _throat), SOFT - 2, takes=4)


@effect(SOFT)
def talk_page() -> Wave:
    return layer(
        0.6 * air(0.11, 1800, 3600, peak=0.5), 0.25 * grit(0.08, 2500, 7000), after(0.08, wood(880, 0.06))
    )
