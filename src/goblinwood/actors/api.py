"""The names that `from goblinwood import ...` gives, all but Food, which is a prop written with them."""

from goblinwood.actors.appearance import Appearance, Debris, Light, Style
from goblinwood.actors.blow import Arc, Hit
from goblinwood.actors.boss import Boss
from goblinwood.actors.champion import Champion
from goblinwood.actors.charm import Charm
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.crawler import Crawler
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.eruption import Eruption
from goblinwood.actors.events import Did, Event
from goblinwood.actors.hero.player import Player
from goblinwood.actors.missiles import Arrow, Bomb, Missile
from goblinwood.actors.progress import HEART
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.actors.settings import Link, Named, Setting
from goblinwood.actors.stats import Stats
from goblinwood.ai.stimuli import Audience, Rank, Sense, Stimulus
from goblinwood.ai.teamwork import Order
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.lighting import Lamp
from goblinwood.engine.machine import Next, state, tick, wait
from goblinwood.engine.navigation.route import Progress
from goblinwood.engine.units import TILE, ticks

__all__ = [
    "HEART",
    "TILE",
    "Appearance",
    "Arc",
    "Arrow",
    "Audience",
    "Bomb",
    "Boss",
    "Box",
    "Champion",
    "Charm",
    "Crawler",
    "Debris",
    "Did",
    "Enemy",
    "Eruption",
    "Event",
    "Hit",
    "Lamp",
    "Light",
    "Link",
    "Missile",
    "MonsterCore",
    "Named",
    "Next",
    "Order",
    "Player",
    "Progress",
    "Prop",
    "Rank",
    "Role",
    "Sense",
    "Setting",
    "Stats",
    "Stimulus",
    "Style",
    "Use",
    "overlap",
    "state",
    "tick",
    "ticks",
    "wait",
]
