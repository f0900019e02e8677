"""Ways of fighting a boss without reading its tells. Each gives one tick's buttons."""

from goblinwood import TILE
from goblinwood.actors.hero.buttons import ATTACK, DASH, DOWN, JUMP, LEFT, PARRY, RIGHT, THROW, UP

MET = ("Met the Huntmaster", "Met the Witch", "Met the Mother", "Met the King")  # No entrance is acted.
KEEPS_OFF = 3 * TILE
JUMP_PERIODS = (30, 45, 60)  # Ticks, for backing away and jumping.


class Blind:
    def __init__(self, world, rng):
        self.world, self.hero, self.rng = world, world.hero, rng
        (self.boss,) = world.bosses
        self.period = rng.randint(34, 60)
        self.held = 0

    def every(self, ticks, button, hold=2):
        return button * (self.world.tick % ticks < hold)

    def toward(self, x, within=0):
        ahead = x - self.hero.x
        return 0 if abs(ahead) <= within else RIGHT if ahead > 0 else LEFT

    def face(self):
        return self.toward(self.boss.x) * ((self.boss.x - self.hero.x) * self.hero.facing < 0)

    def close_in(self):
        return self.toward(self.boss.x, self.boss.body.half + 24) or self.face()

    def mash(self):
        return self.every(4, ATTACK)

    def cut_if_open(self, otherwise):
        """He has learnt what the bar means, but no answer."""
        return self.close_in() | self.mash() if self.boss.is_open else otherwise

    def camp(self, x, y):
        """Go to a place, by the ledge below it if it is high, and cut and throw from there."""
        if self.hero.y > y or abs(self.hero.x - x) > TILE:
            step = x if self.hero.y - y <= 3 * TILE else x - 6 * TILE
            near = abs(self.hero.x - step) < 5 * TILE
            return self.toward(step, 4) | self.every(40, JUMP, 30) * (near and self.hero.y > y)
        return self.face() | self.every(12, ATTACK) | self.every(50, THROW)

    def at_random(self):
        if self.rng.random() < 0.15:
            self.held = self.rng.getrandbits(9) & ~(LEFT | RIGHT) | self.rng.choice(
                (LEFT, RIGHT, self.close_in())
            )
        return self.held

    def hit_and_run(self):
        if self.world.tick % (3 * self.period) < 2 * self.period:
            return self.close_in() | self.every(24, ATTACK)
        return self.toward(2 * self.hero.x - self.boss.x)

    def back_away_and_jump(self, period):
        """He keeps just out of its reach, where a jump on a timer may clear a blow by luck."""
        gap = abs(self.boss.x - self.hero.x) - self.boss.body.half
        away = self.toward(2 * self.hero.x - self.boss.x) or LEFT
        return self.cut_if_open(away * (gap < KEEPS_OFF) | self.every(period, JUMP, period * 2 // 3))

    def run_to_and_fro(self):
        if self.hero.body.wall or not self.held:
            self.held = LEFT if self.held == RIGHT else RIGHT
        return self.held | self.every(20, ATTACK) | self.every(self.period, DASH)


WAYS = {
    "mash in place": lambda me: me.face() | me.mash(),
    "mash and jump": lambda me: me.close_in() | me.mash() | me.every(me.period, JUMP, 25),
    "cut upward": lambda me: me.close_in() | UP | me.mash(),
    "parry and mash": lambda me: me.close_in() | me.mash() | me.every(me.period, PARRY),
    "crouch inside it": lambda me: me.toward(me.boss.x, 4) | DOWN | me.mash(),
    "keep behind it": lambda me: (me.toward(me.boss.x - me.boss.facing * 40, 8) or me.face()) | me.mash(),
    "hit and run": Blind.hit_and_run,
    "run to and fro": Blind.run_to_and_fro,
    "random buttons": Blind.at_random,
    "wait for openings": lambda me: me.cut_if_open(me.close_in()),
    "parry until an opening": lambda me: me.cut_if_open(me.close_in() | me.every(34, PARRY)),
    "jump until an opening": lambda me: me.cut_if_open(me.close_in() | me.every(42, JUMP, 30)),
    "dash until an opening": lambda me: me.cut_if_open(me.toward(me.boss.x) | me.every(25, DASH)),
    "flee until an opening": lambda me: me.cut_if_open(me.run_to_and_fro() & ~ATTACK),
    "flee and jump until an opening": lambda me: me.cut_if_open(
        me.run_to_and_fro() & (LEFT | RIGHT) | me.every(42, JUMP, 30)
    ),
}

GEARED_WAYS = {  # Each leans on a move or a charm.
    "held cuts": lambda me: me.close_in() | me.every(me.period + 20, ATTACK, me.period + 14),
    "toll and mash": lambda me: me.close_in() | me.mash() | me.every(me.period, UP | PARRY),
    "waves from afar": lambda me: (
        me.toward(me.boss.x, 6 * TILE) | me.face() | me.mash() | me.every(50, THROW)
    ),
    "dash through it": lambda me: me.toward(me.boss.x) | me.every(25, DASH),
    "stamp beside it": lambda me: me.toward(me.boss.x, 3 * TILE) | me.every(30, JUMP, 8) | DOWN | me.mash(),
    "parry, then a held cut": lambda me: (
        me.close_in()
        | me.every(34, PARRY) * (not me.boss.is_open)
        | ATTACK * (not (me.boss.is_open and me.hero.is_charged))
    ),
    "dash, then a held cut": lambda me: (
        me.close_in()
        | me.every(25, DASH) * (not me.boss.is_open)
        | ATTACK * (not (me.boss.is_open and me.hero.is_charged))
    ),
}
