"""The tray of charms: in a shop to buy and to wear, and on the world map only to wear."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from goblinwood.actors.prop import Prop
from goblinwood.app.input.keys import Command
from goblinwood.app.saves.wardrobe import Wardrobe
from goblinwood.app.scenes.card import OPEN_TICKS, RISE, Card, draw_lines
from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import SIDEWAYS, UPRIGHT, Button
from goblinwood.view.colours import (
    AMBER,
    BLUE,
    CREAM,
    DUSK,
    FLAME,
    GOLD,
    GREEN,
    GREY,
    INK,
    WHITE,
    WINE,
    Colour,
)
from goblinwood.view.hud.gear import charm_picture
from goblinwood.view.sheets import best
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY, SMALL

FRAME = pygame.Rect(28, 12, 424, 246)
HEAD = pygame.Rect(FRAME.x + 12, FRAME.y + 8, FRAME.w - 24, 52)
COLUMNS, ROWS = 4, 3
CELL = pygame.Rect(HEAD.x, HEAD.bottom + 7, 46, 50)
GAP = 3
DETAIL = pygame.Rect(CELL.x + COLUMNS * (CELL.w + GAP) + 8, CELL.y, 196, ROWS * (CELL.h + GAP) - GAP)
SLOT = pygame.Rect(0, DETAIL.bottom - 26, 26, 26)
TEXT_LINES = 4
SPARKLE_TICKS = 24
TALK_TICKS = 70


class Shop(Card):
    hushes = True
    remembers = True
    deaf_ticks = 8

    def __init__(
        self, app: App, wardrobe: Wardrobe, keeper: Prop | None, words: str, changed: Callable[[], None]
    ) -> None:
        """With no `keeper`, nothing is for sale. `changed` is called on leaving, if he wears others."""
        self._wardrobe, self._keeper, self._words, self._changed = wardrobe, keeper, words, changed
        self._wares = {name: ware for name, ware in wardrobe.wares.items() if keeper or wardrobe.owns(name)}
        rows = [Button(name, partial(self._take, name)) for name in self._wares]
        super().__init__(app, "Shop" if keeper else "Charms", rows)
        self._came_in = wardrobe.worn
        self._is_asking = False
        self._bought_at = -SPARKLE_TICKS
        self._top_row = 0
        app.audio.ui("accept")

    def back(self) -> None:
        if self._is_asking:
            self._is_asking = False
            self.app.audio.ui("back")
            return
        super().back()
        if self._wardrobe.worn != self._came_in:
            self._changed()

    def obey(self, command: Command) -> None:
        step, count = SIDEWAYS.get(command, 0) + COLUMNS * UPRIGHT.get(command, 0), len(self._wares)
        if self.age < self.deaf_ticks:
            return
        if command is Command.ACCEPT:
            self._take(self.menu.row.label)
        elif not step:
            self.back()
        elif 0 <= (wanted := self.menu.index + step) < math.ceil(count / COLUMNS) * COLUMNS:
            self.menu.index, self._is_asking = min(wanted, count - 1), False
            self.app.audio.ui("move")

    def update(self) -> None:
        self.app.cursors[self.title] = self.menu.row.label

    def _take(self, name: str) -> None:
        """A purchase cannot be undone, so it takes two presses."""
        wardrobe, audio = self._wardrobe, self.app.audio
        if wardrobe.owns(name):
            wardrobe.toggle(name)
            audio.effect("charm_wear" if name in wardrobe.worn else "charm_off")
        elif self._wares[name].price > wardrobe.purse:
            audio.ui("error")
        elif self._is_asking:
            wardrobe.buy(name)
            self._is_asking, self._bought_at = False, self.age
            audio.effect("shop_buy")
        else:
            self._is_asking = True
            audio.ui("accept")

    def draw(self, canvas: pygame.Surface) -> None:
        opened = paint.eased(self.age, OPEN_TICKS)
        paint.shade(canvas, self.dimming * opened)
        picture = pygame.Surface(paint.SCREEN.size, pygame.SRCALPHA)
        widgets.panel(picture, FRAME)
        self._draw_head(picture)
        self._draw_tray(picture)
        self._draw_detail(picture)
        self._draw_worn(picture)
        back = "no" if self._is_asking else "leave"
        keys = widgets.prompt(f"{self._offer()[2]}{{back}} {back}", self.app.menu_keys, FRAME.w, GREY)
        paint.centred(picture, keys, FRAME.centerx, FRAME.bottom - 14)
        paint.faded(canvas, picture, (0, round(RISE * (1 - opened))), opened)

    def _draw_head(self, picture: pygame.Surface) -> None:
        keeper, left = self._keeper, HEAD.x + 62
        sheets = keeper.sprites if keeper else ("hero",)
        if clip := best(sheets, ("talk",) * (self.age - max(0, self._bought_at) < TALK_TICKS) + ("idle",)):
            frame, top = clip.at(paint.ms(self.age)), clip.frames[0].top
            picture.set_clip(HEAD.move_to(w=58))
            corner = HEAD.x + 28 + 2 * frame.left, max(HEAD.bottom, HEAD.y + 2 - 2 * top) + 2 * frame.top
            picture.blit(pygame.transform.scale_by(frame.image, 2), corner)
            picture.set_clip(None)
        right = paint.counter(picture, "coin", self._wardrobe.purse, HEAD.right, HEAD.y + 2) - 8
        name = (keeper.placement.name if keeper else "") or self.title
        BODY.draw(picture, paint.shortened(name, right - left), (left, HEAD.y + 3), GOLD)
        for row, line in enumerate(BODY.wrap(self._words, right - left)[:2]):
            BODY.draw(picture, line, (left, HEAD.y + 19 + row * BODY.height), CREAM)
        paint.rule(picture, HEAD, HEAD.bottom)

    def _draw_tray(self, picture: pygame.Surface) -> None:
        wardrobe, row = self._wardrobe, self.menu.index // COLUMNS
        self._top_row = min(max(self._top_row, row - ROWS + 1), row)
        names, worn, purse = list(self._wares), wardrobe.worn, wardrobe.purse
        for place in range(ROWS * COLUMNS):
            index = place + self._top_row * COLUMNS
            cell = CELL.move(place % COLUMNS * (CELL.w + GAP), place // COLUMNS * (CELL.h + GAP))
            name, chosen = names[index] if index < len(names) else "", index == self.menu.index
            pygame.draw.rect(picture, WINE if chosen else INK, cell, border_radius=3)
            if not name:
                continue
            pygame.draw.rect(picture, WHITE if chosen else GOLD if name in worn else DUSK, cell, 1, 3)
            self._draw_charm(picture, name, cell.centerx, cell.y + 19 - chosen * (self.age // 20 % 2), 2)
            if wardrobe.owns(name):
                words, colour = ("WORN", GOLD) if name in worn else ("YOURS", GREY)
                SMALL.draw(picture, words, (cell.centerx, cell.bottom - 12), colour, "centre")
            else:
                price = self._wares[name].price
                colour = CREAM if price <= purse else FLAME
                told = BODY.draw(picture, str(price), (cell.centerx + 4, cell.bottom - 15), colour, "centre")
                paint.centred(picture, widgets.icon("coin"), told.left - 5, cell.bottom - 9)
            if chosen and self.age - self._bought_at < SPARKLE_TICKS:
                _sparkle(picture, cell.centerx, cell.y + 19, (self.age - self._bought_at) / SPARKLE_TICKS)
        if (rows := math.ceil(len(names) / COLUMNS)) > ROWS:
            top = DETAIL.y + DETAIL.h * self._top_row // rows
            picture.fill(AMBER, (DETAIL.x - 9, top, 2, DETAIL.h * ROWS // rows))

    def _draw_detail(self, picture: pygame.Surface) -> None:
        name = self.menu.row.label
        ware = self._wares[name]
        paint.heading(picture, ware.title or name, DETAIL.move(0, -2))
        text = "\n".join(BODY.wrap(ware.text, DETAIL.w - 8)[:TEXT_LINES])
        draw_lines(picture, text, CREAM, DETAIL.move(0, paint.HEADING_HEIGHT))
        words, colour, _ = self._offer()
        BODY.draw(picture, paint.shortened(words, DETAIL.w), (DETAIL.centerx, SLOT.y - 28), colour, "centre")

    def _draw_worn(self, picture: pygame.Surface) -> None:
        worn, slots = self._wardrobe.worn, self._wardrobe.slots
        paint.rule(picture, DETAIL, SLOT.y - 7)
        if slots <= COLUMNS:
            BODY.draw(picture, "You wear", (DETAIL.x + 2, SLOT.y + 6), GREY)
        for place in range(slots):
            slot = SLOT.move_to(right=DETAIL.right - (slots - 1 - place) * (SLOT.w + GAP))
            pygame.draw.circle(picture, INK, slot.center, SLOT.w // 2)
            pygame.draw.circle(picture, GOLD if place < len(worn) else DUSK, slot.center, SLOT.w // 2, 1)
            if place < len(worn):
                self._draw_charm(picture, worn[place], *slot.center, 1)

    def _draw_charm(self, picture: pygame.Surface, name: str, x: int, y: int, scale: int) -> None:
        clip = charm_picture(self._wardrobe.sheets_of(name))
        image = clip.frames[0].image if clip else widgets.icon("secret")
        paint.centred(picture, pygame.transform.scale_by(image, scale), x, y)

    def _offer(self) -> tuple[str, Colour, str]:
        """How things stand with the chosen charm, and what the key to accept would do."""
        wardrobe, name = self._wardrobe, self.menu.row.label
        worn, price = wardrobe.worn, self._wares[name].price
        if name in worn:
            return "You are wearing it.", GREEN, "{accept} take off · "
        if wardrobe.owns(name) and len(worn) >= wardrobe.slots:
            return f"In place of {self._wares[worn[0]].title or worn[0]}?", BLUE, "{accept} wear · "
        if wardrobe.owns(name):
            return "It is in your pocket.", BLUE, "{accept} wear · "
        if price > wardrobe.purse:
            return f"You need {price - wardrobe.purse} more.", FLAME, ""
        if self._is_asking:
            return f"Buy it for {price}?", GOLD, "{accept} yes · "
        return "You can afford it.", BLUE, "{accept} buy · "


def _sparkle(picture: pygame.Surface, x: int, y: int, share: float) -> None:
    for turn in range(0, 360, 45):
        spark = pygame.Vector2(x, y) + pygame.Vector2(10 + 18 * paint.eased(share, 1), 0).rotate(turn)
        size = 3 if share < 0.5 else 2
        picture.fill(WHITE if turn % 90 else GOLD, (spark.x - 1, spark.y - 1, size, size))
