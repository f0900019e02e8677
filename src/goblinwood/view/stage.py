"""The picture of a world. It reads the world and its events, and changes neither."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from goblinwood.actors.appearance import Light
from goblinwood.actors.crawler import Crawler
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Barked, Did, Event
from goblinwood.actors.prop import Prop
from goblinwood.actors.talk import Talk
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE
from goblinwood.view import sheets
from goblinwood.view.actors import cones, crowd
from goblinwood.view.actors.crawling import CrawlerFigure
from goblinwood.view.actors.figure import EnemyFigure, Figure, HeroFigure
from goblinwood.view.actors.missiles import draw_missile
from goblinwood.view.actors.puppets import Puppets
from goblinwood.view.actors.speech import Speech
from goblinwood.view.actors.wading import under_water
from goblinwood.view.camera import SIZE, Camera, rect_of
from goblinwood.view.colours import INK
from goblinwood.view.coming_sheets import ComingSheets
from goblinwood.view.effects.event_effects import EventEffects
from goblinwood.view.effects.screen_effects import Wash
from goblinwood.view.framing import follow, is_hidden, nearest_likeness
from goblinwood.view.gloom import Gloom
from goblinwood.view.hud.hud import Hud
from goblinwood.view.hud.scene_frame import SceneFrame
from goblinwood.view.hud.talk_box import draw_talk
from goblinwood.view.hud.title import Title
from goblinwood.view.light import draw_light
from goblinwood.view.options import Options
from goblinwood.view.props.nearby import NearbyProps
from goblinwood.view.props.signs import Signs
from goblinwood.view.props.tracks import Tracks
from goblinwood.view.sheets import best
from goblinwood.view.tiles.backdrop import Backdrop
from goblinwood.view.tiles.room import RoomScenery
from goblinwood.view.tiles.shadows import Shadows
from goblinwood.world import World

__all__ = ["SIZE", "Stage"]

MARGIN = 4 * TILE  # Pixels round the screen from which an actor or an effect may still reach it.
LANTERN = Light(64, gain=(130, 110, 70), haze=(10, 9, 6), rise=14)  # The hero's, in a region that is dark.
EVERYWHERE = (Did.ALARM, Did.ALL_CLEAR)  # These show wherever they happen.
FIGHT_RANGE = 6  # Tiles.
FIGHT_SHEETS = ("effects", "dust", "debris", "marks")
SECRET_FADE = (18, 225)  # Opacity that the cover of a secret loses each tick, and in all.
ROOMS_KEPT = 2
CUT_TICKS = 18  # The screen comes up from black after the camera cuts.
DEATH_SHADE, DEATH_TICKS = (86, 56, 96), 30


class Stage:
    """Call `update` once after each step of the world, and `draw` whenever a frame is wanted."""

    def __init__(self, world: World, options: Options, *, title: bool = True) -> None:
        self.world, self.options = world, options
        self._strides = world.game.manifest.strides
        sheets.look_in(world.game.folders)
        self._scenery_of = lru_cache(ROOMS_KEPT)(
            lambda room, mood: RoomScenery(room, world.game, world.start.facts, mood)
        )
        self._enter_room()
        self.figures: dict[int, Figure] = {}  # Of the actors on the screen, by id.
        self.effects = EventEffects(world, self.figures)
        self.signs = Signs(world.hero)
        self._shadows, self._speech = Shadows(world), Speech(self.figures)
        self._gloom = Gloom(world)
        self._cones = cones.Cones(self._shadows)
        self._hud, self._title = Hud(world), Title(world.level.title if title else "")
        self._frame, self._puppets = SceneFrame(world), Puppets(world)
        self._tracks = Tracks(world.grid.decks)
        self._hero = HeroFigure(world.hero, self._strides)
        self._enemies: dict[int, EnemyFigure] = {}
        self._faded: dict[Prop, int] = {}
        self._blackout = Wash()
        self._spare: pygame.Surface | None = None  # SDL redoes a chunk's RLE packing for each new target.
        self._time = world.time
        self._dead_for = 0
        self._find_actors_on_screen()
        # Read now what the level will need, so that no fight stutters and a broken sheet is told of at once.
        for names in {
            *((name,) for name in FIGHT_SHEETS),
            *(e.sprites for e in (world.hero, *world.enemies)),
        }:
            best(names)
        self._coming = ComingSheets(world)

    @property
    def backdrop(self) -> Backdrop:
        return self._scenery.backdrop

    @property
    def has_just_cut(self) -> bool:
        """The camera has jumped to another place, so the screen is black."""
        return self._blackout.is_full

    @property
    def enemies(self) -> list[Enemy]:
        """Those on the screen."""
        return [figure.actor for figure in self._enemies.values()]

    @property
    def lost_hunter(self) -> EnemyFigure | None:
        """While nobody senses the hero, the one that sensed him last, if it is still looking for him."""
        figures = self._enemies.values()
        lost = [each for each in figures if each.has_lost_him]
        if (
            not lost
            or self._dead_for
            or any(each.actor.hostile and each.actor.senses.memory.senses_hero for each in figures)
        ):
            return None
        return max(lost, key=lambda each: each.actor.senses.memory.sensed_at)

    def update(self, events: Sequence[Event]) -> None:
        world = self.world
        moved, self._time = world.time != self._time, world.time  # It stands still in the freeze of a hit.
        moved = moved or world.talk is not None  # People go on breathing.
        if world.room is not self._scenery.room or any(map(self._is_his_passing, events)):
            self._enter_room()
            self._blackout.start(INK, CUT_TICKS)
        boss = next((enemy for enemy in world.awake if enemy.boss and (enemy.alert or enemy.is_dead)), None)
        self._blackout.update()
        self._follow_mood()
        self._frame.update(self.camera.view)
        self._puppets.update()
        if self._frame.is_shown:
            self._title.dismiss()
        rival = nearest_likeness(world, boss) if boss else None
        self._aim_camera(rival)
        self._gloom.update()
        self.effects.update()
        view = self.camera.view
        around = view.inflate(2 * MARGIN, 2 * MARGIN)
        for event in events:
            if around.collidepoint(event.x, event.y) or event.id == world.hero.id or event.did in EVERYWHERE:
                self.effects.show(event)
            if isinstance(event, Barked):
                self._speech.begin(event)
        if moved:
            self._speech.update()
        self._cones.update(world.hero.crouching)
        self._find_actors_on_screen()
        if moved:
            crowd.spread(self._enemies.values())
        for figure in self.figures.values():
            figure.update(moved)
            if moved and not world.talk:
                self.effects.follow(figure)
        self._hero.overshadowed = bool(
            rival and rival.rect.inflate(2 * TILE, TILE).colliderect(world.hero.rect)
        )
        self._props.update(view)
        for secret in self._props.secrets:
            self._fade_cover(secret)
        for prop in self._props.lights if moved and not world.talk else ():
            self.effects.follow_light(prop)
        for missile in world.missiles if moved and not world.talk else ():
            self.effects.follow_missile(missile)
        self._dead_for += world.hero.is_dead
        fighting = any(
            foe.alert and foe.hostile and foe.distance_to_hero < FIGHT_RANGE for foe in self.enemies
        )
        hushed = self.effects.speaking > 0 or world.talk is not None
        self.signs.update(self._props.readable, fighting=fighting, hushed=hushed)
        self._title.update(self.signs.area(view, self.options.key_names))
        self._hud.update(boss)

    def draw(self, surface: pygame.Surface) -> None:
        """Cover an opaque surface of SIZE."""
        (left, top), options = self.camera.view.topleft, self.options
        self._draw_world(surface, self._scenery)
        if self._fading and (mood := self._scenery.mood):
            before = self._spare = self._spare or surface.copy()
            before.set_alpha(None)
            self._draw_world(before, self._fading)
            before.set_alpha(round(255 * (1 - (self.world.tick - mood.tick) / mood.length)))
            surface.blit(before)
        if options.hud and not self.world.talk:
            self._props.draw_prompts(surface, left, top)
        if options.hud and (bubble := self.signs.draw(surface, self.camera.view, options.key_names)):
            surface.set_clip(bubble)  # Words never hide the hero.
            self._hero.draw(surface, left, top, options.flashes)
            surface.set_clip(None)
        if options.flashes:
            self.effects.flash.draw(surface)
        if options.shake and not options.debug and any(self.effects.shake.offset):
            surface.scroll(*self.effects.shake.offset)
        self._blackout.draw(surface)
        self._frame.draw(surface, options.key_names)
        if options.hud and not self._frame.is_shown:
            if options.gauges:
                self._hud.draw(surface)
            if isinstance(talk := self.world.talk, Talk):
                draw_talk(surface, talk, self.world.hero.y - top, options.key_names)
            else:
                self._title.draw(surface)

    def prepare(self) -> bool:
        """Use a moment of spare time on what is about to come into view. False if there was nothing to do."""
        return self._scenery.bake_ahead() or self._shadows.bake_ahead() or self._coming.read_one()

    def _enter_room(self) -> None:
        hero, room = self.world.hero, self.world.room
        self._scenery = self._scenery_of(room, self.world.mood)
        self._fading: RoomScenery | None = None  # That of the mood before.
        self.camera = Camera(hero.body, hero.facing, self._scenery.frame)
        self._props = NearbyProps(self.world, self.camera.view, self._scenery.region)

    def _follow_mood(self) -> None:
        mood = self.world.mood
        if mood != self._scenery.mood:
            self._fading, self._scenery = self._scenery, self._scenery_of(self.world.room, mood)
        if not mood or self.world.tick >= mood.tick + mood.length:
            self._fading = None

    def _is_his_passing(self, event: Event) -> bool:
        return event.did is Did.PASS and event.source is self.world.hero

    def _aim_camera(self, boss: Enemy | None) -> None:
        if (scene := self._frame.scene) and scene.is_over:  # It has ended the level.
            return
        if scene and scene.focus:
            self.camera.watch(*scene.place_of(scene.focus), at_once=self._frame.cuts)
            return
        if self.camera.has_lost_him or self._frame.cuts:
            self.camera.cut(self.world.hero.facing)
            self._blackout.start(INK, CUT_TICKS)
        follow(self.camera, self.world, boss)

    def _find_actors_on_screen(self) -> None:
        around, before = self.camera.view.inflate(2 * MARGIN, 2 * MARGIN), self._enemies
        enemies = self.world.enemies if self._frame.scene else self.world.awake  # A scene may look far off.
        actors = [enemy for enemy in enemies if around.collidepoint(enemy.body.x, enemy.body.y)]
        self._enemies = {
            enemy.id: before.get(enemy.id) or self._figure_of(enemy)
            for enemy in actors
            if not is_hidden(enemy)
        }
        self.figures.clear()
        self.figures.update(self._enemies)
        self.figures[self.world.hero.id] = self._hero

    def _figure_of(self, enemy: Enemy) -> EnemyFigure:
        return (CrawlerFigure if isinstance(enemy, Crawler) else EnemyFigure)(enemy, self._strides)

    def _fade_cover(self, secret: Prop) -> None:
        step, most = SECRET_FADE
        change = step if overlap(secret.box, self.world.hero.box) else -step
        self._faded[secret] = min(self._faded.get(secret, 0) + change, most)
        if self._faded[secret] <= 0:
            del self._faded[secret]

    def _draw_world(self, surface: pygame.Surface, scenery: RoomScenery) -> None:
        left, top = self.camera.view.topleft
        self._draw_scenery(surface, scenery, left, top)
        with under_water(surface, self.camera.view, self.world.grid, self.figures.values()):
            self._draw_actors(surface, left, top)
        self._draw_foreground(surface, scenery, left, top)

    def _draw_scenery(self, surface: pygame.Surface, scenery: RoomScenery, left: int, top: int) -> None:
        world, view = self.world, self.camera.view
        scenery.draw_back(surface, view, world.tick, self.options.flashes)
        self._props.draw_lights(surface, left, top)
        scenery.draw_lava_glow(surface, view, world.tick)
        if scenery.region.lantern:
            x, y = self._puppets.place_of(world.hero)
            draw_light(LANTERN, surface, x - left, y - top, world.tick)
        self._tracks.draw(surface, view)
        self._props.draw(surface, left, top)
        scenery.draw_water(surface, view, world.tick)
        self._shadows.draw(surface, view)
        self._gloom.draw(surface, view, self._props.lights, self._props.glinting)
        if self.options.flashes:
            self.effects.tint.draw(surface)
        if not self.options.debug:
            self._cones.draw(surface, self.enemies, left, top, always=self.options.cones)

    def _draw_actors(self, surface: pygame.Surface, left: int, top: int) -> None:
        """The dead lie behind the living, and the hero is in front of all."""
        flashes, puppets = self.options.flashes, self._puppets.by_id
        enemies = sorted((each for id, each in self._enemies.items() if id not in puppets), key=crowd.depth)
        self.effects.behind.draw(surface, left, top)
        if hunter := self.lost_hunter:
            hunter.draw_belief(surface, left, top)
        for figure in enemies:
            enemy = figure.actor
            figure.veil = self._gloom.veil_of(enemy)
            if enemy.boss and (enemy.flies or not enemy.body.grounded) and figure.veil < 1:
                figure.draw_shadow(surface, left, top)
            figure.draw(surface, left, top, flashes)
        bars: list[pygame.Rect] = []
        for figure in enemies:
            figure.draw_overhead(surface, left, top, self.world.hero, bars)
        if self.options.hud and not self.options.debug:
            self._speech.draw(surface, left, top)
        if self._dead_for:
            shade = pygame.Color("white").lerp(DEATH_SHADE, min(1, self._dead_for / DEATH_TICKS))
            surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        self._puppets.draw(surface, left, top)
        if self.world.hero.id not in puppets:
            self._hero.draw(surface, left, top, flashes)
        if self._props.in_front and not self._dead_for:
            bodies = [figure.actor.rect for figure in self.figures.values()]
            for bush in self._props.in_front:
                if rect_of(bush.prop.box).collidelist(bodies) >= 0:
                    bush.draw_layer("front", surface, left, top)
        screen = self.camera.view.inflate(MARGIN, MARGIN)
        for missile in self.world.missiles:
            if screen.collidepoint(missile.body.x, missile.body.y):
                draw_missile(missile, surface, left, top)

    def _draw_foreground(self, surface: pygame.Surface, scenery: RoomScenery, left: int, top: int) -> None:
        world, screen = self.world, surface.get_rect()
        areas = [
            (rect_of(secret.box, left, top).clip(screen), alpha) for secret, alpha in self._faded.items()
        ]
        uncovered = [(surface.subsurface(area).copy(), area, alpha) for area, alpha in areas if area]
        scenery.draw_front_tiles(surface, self.camera.view, world.tick)
        for picture, area, alpha in uncovered:
            picture.set_alpha(alpha)
            surface.blit(picture, area)
        self.effects.ahead.draw(surface, left, top)
        scenery.draw_front(surface, self.camera.view, world.tick, self.options.flashes)
