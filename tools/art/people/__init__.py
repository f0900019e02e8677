"""People to talk to: one file for each."""

from ..cast.puppet import write_cropped
from . import (
    baker,
    boots,
    cage,
    child,
    elder,
    ferryman,
    fiddler,
    goblin_cook,
    herbalist,
    miller,
    miner,
    pedlar,
    pip,
    smith,
    villager,
)

PEOPLE = {
    "villager": villager.Villager(),
    "elder": elder.Elder(),
    "smith": smith.Smith(),
    "child": child.Child(),
    "goblin_cook": goblin_cook.GoblinCook(),
    "baker": baker.Baker(),
    "ferryman": ferryman.Ferryman(),
    "herbalist": herbalist.Herbalist(),
    "miner": miner.Miner(),
    "miller": miller.Miller(),
    "fiddler": fiddler.Fiddler(),
    "pip": pip.Pip(),
    "shopkeeper": pedlar.Pedlar(),
}


def build() -> None:
    for name, person in PEOPLE.items():
        write_cropped(name, person.clips())
    boots.build()
    cage.build()
