"""The way through a game, from its title screen on: opening, story, levels, village, map and ending."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from goblinwood.app.menu_reload import MenuReload
from goblinwood.app.modes import InLevel, InScene, InVillage
from goblinwood.app.saves.keeper import Keeper
from goblinwood.app.saves.slots import Slots
from goblinwood.app.scenes.card import Question
from goblinwood.app.scenes.ending import Ending
from goblinwood.app.scenes.play import Play
from goblinwood.app.scenes.shop import Shop
from goblinwood.app.scenes.story import Story
from goblinwood.app.scenes.world_map import Doings, WorldMap
from goblinwood.app.shell import App
from goblinwood.app.stops import Stop, captives_in, stops_of
from goblinwood.content.game import Game
from goblinwood.content.manifest import NAME, Chapter
from goblinwood.files import UserError
from goblinwood.level.model import Level
from goblinwood.world import Start


class Campaign:
    def __init__(self, app: App, game: Game, slots: Slots, show_title: Callable[[], None]) -> None:
        self._app, self.game, self._slots, self._show_title = app, game, slots, show_title
        self._village: tuple[Level, object] | None = None  # With what it was made from.

    @property
    def _keeper(self) -> Keeper:
        return self._slots.keeper

    def show_title(self) -> None:
        self._show_title()

    def begin(self) -> None:
        keeper = self._keeper
        keeper.store.value.reach(keeper.standing.current)
        keeper.store.save()
        self._enter(keeper.standing.current)

    def carry_on(self) -> None:
        self._keeper.store.refresh()
        standing = self._keeper.standing
        if standing.is_at_home:
            self.show_village()
        else:
            self._enter(standing.current)
        if self._keeper.note_new_moves():
            self._app.notices.show("You have new moves. Pause, and choose Moves to see them.")

    def go_on_from(self, level: Level, news: set[str]) -> None:
        """He goes home first if the facts that he has just made true change something there."""
        standing, name, game = self._keeper.standing, level.path.stem, self.game
        following = standing.after(name)
        if name == standing.way[-1]:
            self.show_ending()
        elif news and game.village and news & (village := self._load_village(game.village)).facts_asked:
            self._visit(village)
        elif game.village or game.world_map or not following:
            self.show_map(name, following if name in news else None)
        else:
            self._arrive(following, level.region)

    def show_village(self) -> None:
        if self.game.village:
            self._visit(self._load_village(self.game.village))
        else:  # It has just been taken out of game.toml.
            self.show_map()

    def show_map(self, at: str = "", heading_for: str | None = None) -> None:
        self._keeper.store.refresh()
        app, game, standing, wardrobe = self._app, self.game, self._keeper.standing, self._keeper.wardrobe

        def change_charms() -> None:
            app.push(Shop(app, wardrobe, None, "Choose what to wear.", lambda: None))

        has_charms = any(map(wardrobe.owns, wardrobe.wares))
        doings = Doings(self._choose, self.show_title, change_charms if has_charms else None)
        way = [at or standing.current, *filter(None, [heading_for])]
        app.show(WorldMap(app, game, standing, stops_of(game, standing), doings, way))
        self._follow_saves(partial(self.show_map, way[-1]))

    def leave_village(self) -> None:
        self.show_map(self.game.village.stem if self.game.village else "", self._keeper.standing.current)

    def show_ending(self) -> None:
        self._play_scenes(self.game.ending_maps, self._show_epilogue)

    def _follow_saves(self, show_again: Callable[[], None]) -> None:
        self._app.alongside = MenuReload(self._app, self.game, show_again).update

    def _choose(self, stop: Stop) -> None:
        def afresh() -> None:
            if name in (checkpoints := self._keeper.store.value.checkpoints):
                checkpoints[name] = Start()
            self._enter(name)

        app, name = self._app, stop.name
        if stop.is_village:
            app.wipe(self.show_village)
        elif self._keeper.standing.has_checkpoint(name):
            answers: dict[str, Callable[[], None]] = {
                "From the checkpoint": partial(app.wipe, partial(self._enter, name)),
                "From the start": partial(app.wipe, afresh),
            }
            app.push(Question(app, "Carry on?", "You left this level part of the way through.", answers))
        else:
            app.wipe(afresh)

    def _enter(self, name: str) -> None:
        """Carry on from the level's checkpoint. Whoever has not begun it yet is told any story due."""
        standing = self._keeper.standing
        save, way = standing.save, standing.way
        if name in save.checkpoints or name in save.results:
            self._play(self._load(name))
        elif name == way[0]:
            self._play_scenes(self.game.opening, partial(self._arrive, name, None))
        else:
            before = way[way.index(name) - 1] if name in way else name
            self._arrive(name, self.game.glance(self._path_of(before)).region)

    def _arrive(self, name: str, coming_from: str | None) -> None:
        """Enter a level, by way of its story: its region's if the last level was elsewhere, then its own."""
        level = self._load(name)
        region, story = self._region(level.region), self.game.manifest.story
        entering = coming_from is None or region.lower() != self._region(coming_from).lower()
        due = dict.fromkeys([region, name] if entering else [name] * (name != region))
        self._tell([story[key] for key in due if key in story and story[key].pages], level, coming_from)

    def _tell(self, chapters: Sequence[Chapter], level: Level, coming_from: str | None) -> None:
        if not chapters:
            self._play(level)
            return
        self._app.audio.music(chapters[0].music or self.game.region_of(level).music, self.game)
        onward = partial(self._tell, chapters[1:], level, coming_from)
        self._app.show(Story(self._app, self.game, chapters[0], level.region, onward))
        self._follow_saves(partial(self._arrive, level.path.stem, coming_from))

    def _play(self, level: Level) -> None:
        start = self._keeper.enter(level)
        self._app.show(Play(self._app, InLevel(self._app, self.game, self._keeper, self), level, start))

    def _visit(self, village: Level) -> None:
        self._keeper.store.refresh()
        if (mood := self.game.manifest.ending.village_mood) and self._keeper.standing.has_won:
            village = village.in_mood(mood)
        self._app.show(Play(self._app, InVillage(self._app, self.game, self._keeper, self), village, Start()))

    def _play_scenes(self, maps: Sequence[Path], then: Callable[[], None]) -> None:
        if not maps:
            then()
            return
        mode = InScene(self._app, self.game, self._keeper, self, partial(self._play_scenes, maps[1:], then))
        self._app.show(Play(self._app, mode, self.game.load(maps[0]), Start()))

    def _show_epilogue(self) -> None:
        app, game, best = self._app, self.game, self._keeper.store.value.results
        results = [best[path.stem] for path in game.levels if path.stem in best]
        ending = game.manifest.ending
        app.audio.music(ending.music or "ending", game)

        def show_totals() -> None:
            cast = {"Player", *(kind for path in game.levels for kind, _ in game.glance(path).things)}
            captives: dict[str, bool] = {}
            for path in game.levels:
                captives |= captives_in(game, path, self._keeper.standing)
            app.show(Ending(app, game, results, cast, captives, self.show_title))

        if ending.pages:
            app.show(Story(app, game, ending, "", show_totals))
        else:
            show_totals()
        self._follow_saves(self._show_epilogue)

    def _region(self, name: str) -> str:
        """A map that names none is in the first."""
        return name or next(iter(self.game.manifest.regions))

    def _path_of(self, name: str) -> Path:
        if path := next((path for path in self.game.levels if path.stem == name), None):
            return path
        raise UserError(f"{self.game.folder / NAME}: levels no longer has {name}.")

    def _load_village(self, path: Path) -> Level:
        """It is wanted after every level, so it is kept until one of its files changes."""

        def made_from(village: Level) -> object:
            times = [source.exists() and source.stat().st_mtime_ns for source in village.sources]
            return path, times, self.game.manifest, self.game.catalog

        if not self._village or self._village[1] != made_from(self._village[0]):
            village = self.game.load(path)
            self._village = village, made_from(village)
        return self._village[0]

    def _load(self, name: str) -> Level:
        return self.game.load(self._path_of(name))
