"""Weapons left lying on the floor, a tag for each owner. A gleam crosses each now and then."""

import numpy as np

from ..palette import RGB, recolour
from ..pixels import Pixels, blank, coords, outlined, paste
from ..sheet import Clip
from .archer import ARROWHEAD, FLETCHING, Archer
from .bomber import Bomber
from .brute import Brute
from .captain import Captain
from .goblin import Goblin
from .sentry import Sentry
from .shaman import Shaman
from .shieldbearer import Shieldbearer
from .sparks import GLINT, TWINKLE
from .spearman import Spearman, WidePuppet
from .tribe import Body

SIZE, ANCHOR = (56, 20), (28, 19)
OWNERS = (Goblin, Archer, Shieldbearer, Shaman, Sentry, Spearman, Bomber, Captain, Brute)
LIGHTER = recolour("abcdeTW", "tT", "klLyYZW", "uv7", "FIJ")
GLEAM_STEPS = 4


def lying(owner: Body) -> Pixels:
    """The weapon as it lies by its owner's corpse, centred on the anchor."""
    puppet = WidePuppet()
    if isinstance(owner, Archer):  # A bare stave would pass for a root.
        puppet.stroke([(12, 1), (32, 1)], "v")
        puppet.part(FLETCHING, (8, 2))
        puppet.part(ARROWHEAD, (33, 2))
    owner.draw_dropped(puppet)
    above = puppet.image[: puppet.anchor[1]]
    columns = np.nonzero(above.any(axis=0))[0]
    image = blank(*SIZE)
    paste(image, above, ANCHOR[0] - (columns[0] + columns[-1] + 1) // 2, ANCHOR[1] - len(above))
    return image


def gleaming(image: Pixels) -> Clip:
    xs, ys = coords(image)
    slant = xs + ys
    frames = [outlined(image)]
    for band in np.linspace(slant[image > 0].min(), slant[image > 0].max(), GLEAM_STEPS + 2)[1:-1]:
        frames.append(outlined(np.where(abs(slant - band) < 2.5, LIGHTER[LIGHTER[image]], image)))
    # The star sits on the brightest pixel, and of those on the one farthest toward the light.
    y, x = np.unravel_index(np.argmax(RGB[image].sum(axis=2) * 100.0 + xs - ys), image.shape)
    for star in (TWINKLE, GLINT, TWINKLE):
        frames.append(outlined(image))
        paste(frames[-1], star, x - len(star) // 2, y - len(star) // 2)
    return Clip(frames, [1300, *[70] * GLEAM_STEPS, 70, 160, 90])


def clips() -> dict[str, Clip]:
    return {owner.__name__.lower(): gleaming(lying(owner())) for owner in OWNERS}
