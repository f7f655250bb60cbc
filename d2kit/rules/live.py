"""A game that follows its files while it runs."""

# ruff: noqa: PTH112, PTH113

import logging
from collections.abc import Iterable
from contextlib import suppress
from os.path import isdir, isfile  # Unlike those of Path, these never raise.
from pathlib import Path

from d2kit.data.content import ASSETS, file_name
from d2kit.data.loading import TABLES
from d2kit.data.watcher import Watcher
from d2kit.errors import BrokenContentError, D2KitError
from d2kit.formats.disk import names_in, path_key, tidy_path
from d2kit.rules.game import MOD_PACKAGE, Game
from d2kit.rules.reload import reload_game
from d2kit.rules.world import World

log = logging.getLogger(__name__)

RELOADED_BESIDE_THE_GAME = (".sexp", ".py", ".zip")


class LiveGame:
    """`game` is the last that loaded. `errors` holds what is wrong with the files now."""

    def __init__(self, game: Game, watch: bool = True) -> None:
        self.game = game
        self.errors: list[D2KitError] = []
        self._unapplied: set[str] = set()
        self._folder_names: set[str] = set()
        self._watcher = Watcher(*self._paths()) if watch else None

    def poll(self, world: World | None = None) -> bool:
        """Call between ticks. Tells whether new content has come into force."""
        if (watcher := self._watcher) is None:
            return False
        changed = watcher.changes(self._matters)
        if not changed and not watcher.is_stale():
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

    def _watch_afresh(self) -> set[str]:
        """If the folders to watch have changed, do so. Gives those in which edits may be missed."""
        assert self._watcher is not None
        missed: set[Path] = set()
        while True:
            old, (trees, folders) = self._watcher, self._paths()
            if not old.is_stale() and (trees, folders) == (old.trees, old.folders):
                return set(map(str, missed))
            self._watcher = Watcher(trees, folders)
            old.close()
            missed.update(old.trees, trees, old.folders, folders)

    def _paths(self) -> tuple[list[Path], list[Path]]:
        """The trees and the folders to watch. It must work however broken the game's files are."""
        roots, names = self._roots_and_subfolders()
        self._folder_names = names | {path_key(root.name) for root in roots}
        trees = {
            (root / name).resolve()
            for root in roots
            for name in names_in(root)
            if path_key(name) in names and isdir(root / name)
        }
        folders = {root if isdir(root) else root.parent for root in roots}
        folders |= {root for root in roots if not isfile(root)}  # It may be about to be made.
        folders |= {Path(file).parent for file in self._loose_files()}
        return sorted(trees), sorted({folder.resolve() for folder in folders})

    def _roots_and_subfolders(self) -> tuple[list[Path], set[str]]:
        """Of the game as it was loaded, and as its configuration now has it."""
        game = self.game
        roots = [layer.root for layer in game.content.files.layers]
        scripts = [path for loaded in game.scripts for path in (*loaded.names, *loaded.code)]
        with suppress(D2KitError):
            config = game.source.read_config()
            roots += game.source.roots(config)
            scripts += config.scripts + config.view_scripts
        packages = (path_key(tidy_path(script).partition("/")[0]) for script in scripts)
        return roots, {TABLES, ASSETS, MOD_PACKAGE, *packages}

    def _loose_files(self) -> set[str]:
        content, config = self.game.content, self.game.source.config
        maps = (content.maps[path] for path in content.loose_maps if path in content.maps)
        return {file for tile_map in maps for file in tile_map.files} | (
            {str(config)} if isinstance(config, Path) else set()
        )

    def _matters(self, path: Path) -> bool:
        """A log or a screenshot that lands beside the game is no reason to reload."""
        return (
            path.suffix.lower() in RELOADED_BESIDE_THE_GAME
            or path_key(path.name) in self._folder_names
            or file_name(path.name) in map(file_name, self._loose_files())
        )
