"""People to talk to: one file for each."""

from ..cast.puppet import write_cropped
from . import child, elder, goblin_cook, smith, villager

PEOPLE = {
    "villager": villager.Villager(),
    "elder": elder.Elder(),
    "smith": smith.Smith(),
    "child": child.Child(),
    "goblin_cook": goblin_cook.GoblinCook(),
}


def build() -> None:
    for name, person in PEOPLE.items():
        write_cropped(name, person.clips())
