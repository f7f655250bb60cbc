"""Hot reloading a game whenever its files change."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from d2kit.data.content import ASSETS, file_name
from d2kit.data.loading import TABLES
from d2kit.data.watcher import Watcher
from d2kit.engine.game import MOD_PACKAGE, Game
from d2kit.engine.reload import reload_game
from d2kit.engine.world import World
from d2kit.errors import BrokenContentError, D2KitError
from d2kit.formats.disk import is_file, is_folder, names_in, path_key, tidy_path

log = logging.getLogger(__name__)
RELOADED_BESIDE_THE_GAME = (".sexp", ".py", ".zip")


@dataclass(frozen=True)
class WatchList:
    trees: set[Path]
    """Folders in which everything matters, at any depth."""
    folders: set[Path]
    """Folders of which only some entries matter."""
    names: set[str] = field(compare=False)
    loose_maps: set[str] = field(compare=False)

    def matters(self, entry: Path) -> bool:
        """Whether a change to this entry calls for a reload. A log or a screenshot does not."""
        name = path_key(entry.name)
        return name.endswith(RELOADED_BESIDE_THE_GAME) or name in self.names


def watch_list(game: Game) -> WatchList:
    """List what to watch, for the game as it was loaded and as it is now configured."""
    roots = [layer.root for layer in game.content.files.layers]
    scripts = [path for loaded in game.scripts for path in (*loaded.names, *loaded.code)]
    with suppress(D2KitError):
        config = game.source.read_config()
        roots += game.source.roots(config)
        scripts += config.scripts + config.view_scripts
    packages = (path_key(tidy_path(script).partition("/")[0]) for script in scripts)
    subfolders, loose_files = {TABLES, ASSETS, MOD_PACKAGE, *packages}, _loose_files(game)
    trees = [
        root / name
        for root in roots
        for name in names_in(root)
        if path_key(name) in subfolders and is_folder(root / name)
    ]
    folders = [root if is_folder(root) else root.parent for root in roots]
    folders += [root for root in roots if not is_file(root)]  # It may be about to be made.
    folders += [Path(file).parent for file in loose_files]
    return WatchList(
        {tree.resolve() for tree in trees},
        {folder.resolve() for folder in folders},
        {*subfolders, *(path_key(root.name) for root in roots), *map(file_name, loose_files)},
        set(game.content.loose_maps),
    )


def _loose_files(game: Game) -> list[str]:
    """A configuration and maps that were named from outside the game."""
    content, config = game.content, game.source.config
    maps = (content.maps[path] for path in content.loose_maps if path in content.maps)
    files = [file for tile_map in maps for file in tile_map.files]
    return [*files, str(config)] if isinstance(config, Path) else files


class LiveGame:
    """Watches a game's files. `game` is the last that loaded, and `errors` what is wrong now."""

    def __init__(self, game: Game, watch: bool = True) -> None:
        self.game = game
        self.errors: list[D2KitError] = []
        self._unapplied: set[str] = set()
        self._watcher = self._watch(watch_list(game)) if watch else None

    def poll(self, world: World | None = None) -> bool:
        """Reload if files have changed, and tell whether that worked. Call it between ticks."""
        if (watcher := self._watcher) is None:
            return False
        changed = watcher.changes(self._watched.matters)
        if not changed and not watcher.is_stale():
            if self._watched.loose_maps != self.game.content.loose_maps.keys():
                self._watch_afresh()  # A run has begun on a map from outside the game.
            return False
        has_reloaded = self.reload(world, changed | self._watch_afresh())
        # New scripts may have imported from folders that were not watched.
        if missed := self._watch_afresh():
            has_reloaded |= self.reload(world, missed)
        return has_reloaded

    def reload(self, world: World | None = None, changed: Iterable[str] = ()) -> bool:
        self._unapplied.update(changed)
        try:
            self.game = reload_game(self.game, sorted(self._unapplied), world)
        except (D2KitError, OSError) as error:
            self.errors = (
                list(error.errors)
                if isinstance(error, BrokenContentError)
                else [D2KitError(str(error))]
            )
            log.error("%s", error)
            return False
        log.info("Reloaded %s", ", ".join(sorted(map(file_name, self._unapplied))))
        self.errors, self._unapplied = [], set()
        return True

    def close(self) -> None:
        if self._watcher is not None:
            self._watcher.close()

    def _watch(self, watched: WatchList) -> Watcher:
        self._watched = watched
        return Watcher(watched.trees, watched.folders)

    def _watch_afresh(self) -> set[str]:
        """Restart the watcher if what to watch has changed. Gives where edits may be missed."""
        assert self._watcher is not None
        missed: set[str] = set()
        while (wanted := watch_list(self.game)) != self._watched or self._watcher.is_stale():
            for watched in (self._watched, wanted):
                missed.update(map(str, watched.trees | watched.folders))
            old, self._watcher = self._watcher, self._watch(wanted)
            old.close()
        self._watched = wanted
        return missed
