"""The mark over an enemy's head, which says what it knows and means to do."""

from goblinwood.actors.combat import can_take_down
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.player import Player
from goblinwood.view.sheets import TICK_MS, Frame, borrow

ALERT_SHOWS = 70  # Ticks. "?" stays for as long as the doubt does.
TAKEDOWN_WITHIN = 2.6  # Tiles.


def mark_of(enemy: Enemy, hero: Player, curious_for: int) -> Frame | None:
    memory, now = enemy.senses.memory, enemy.world.time
    tag, age = "", now
    if enemy.pose == "dazed" and not enemy.boss:
        tag = "stars"
    elif enemy.senses.mark:
        tag = enemy.senses.mark
    elif memory.alert:
        age = now - memory.noticed_at
        tag = "alert" if age < ALERT_SHOWS else ""
    elif memory.suspicion.level and (clip := borrow(["marks"], ["suspicion"])):
        return clip.frames[1 + int(memory.suspicion.level * (len(clip.frames) - 1.01))]
    elif enemy.distance_to_hero < TAKEDOWN_WITHIN and can_take_down(hero, enemy):
        tag = "takedown"
    elif memory.curious:
        tag, age = "wonder", curious_for
    elif not enemy.eyes_open:
        tag = "asleep"
    elif memory.is_wary:
        tag = "wary"
    clip = borrow(["marks"], [tag]) if tag else None
    return clip.at(age * TICK_MS) if clip else None
