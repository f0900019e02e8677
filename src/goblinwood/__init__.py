"""Goblinwood's public API: what a monster's file needs. Everything else in the package is private."""

import os

# Standard output holds a command's result alone. This must be said before pygame is first imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from goblinwood.actors.blow import Arc, Hit
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did
from goblinwood.actors.missiles import Arrow, Missile
from goblinwood.actors.player import Player
from goblinwood.actors.stats import Stats
from goblinwood.engine.machine import Next, state, tick, wait
from goblinwood.engine.route import Progress
from goblinwood.engine.units import TILE
from goblinwood.props.pickups import Food

__all__ = [
    "TILE",
    "Arc",
    "Arrow",
    "Did",
    "Enemy",
    "Food",
    "Hit",
    "Missile",
    "MonsterCore",
    "Next",
    "Player",
    "Progress",
    "Stats",
    "state",
    "tick",
    "wait",
]
