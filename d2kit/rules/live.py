"""A game that follows its files while it runs."""

import logging
from pathlib import Path

from d2kit.data.content import ASSETS, file_name
from d2kit.data.files import Files
from d2kit.data.loading import TABLES
from d2kit.data.watcher import Watcher
from d2kit.errors import BrokenContentError, D2KitError
from d2kit.rules.game import Game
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
        self._watcher = Watcher(*self._paths()) if watch else None

    def poll(self, world: World | None = None) -> bool:
        """Call between ticks. Tells whether new content has come into force."""
        if self._watcher is None:
            return False
        changed = set(filter(self._matters, self._watcher.changes()))
        if not changed:
            return False
        has_reloaded = self.reload(world, changed)
        trees, folders = self._paths()
        is_tree_new = any(Path(path) in trees for path in changed)
        if is_tree_new or (trees, folders) != (self._watcher.trees, self._watcher.folders):
            old, self._watcher = self._watcher, Watcher(trees, folders)
            old.close()
            has_reloaded |= self.reload(world, old.changes())
        return has_reloaded

    def reload(self, world: World | None = None, changed: set[str] | None = None) -> bool:
        self._unapplied |= changed or set()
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

    def _paths(self) -> tuple[list[Path], list[Path]]:
        content, config = self.game.content, self.game.config
        files = Files(layer.root for layer in content.files.layers if layer.root.exists())
        scripts = [Path(script).parts[0] for script in config.scripts + config.view_scripts]
        trees = {
            path.resolve()
            for path in files.watched(TABLES, ASSETS, "mod", *scripts)
            if path.is_dir()
        }
        folders = {
            layer.root if layer.root.is_dir() else layer.root.parent for layer in files.layers
        }
        folders |= {Path(file).parent for file in self._loose_files()}
        return sorted(trees), sorted({folder.resolve() for folder in folders if folder.is_dir()})

    def _loose_files(self) -> set[str]:
        content, config = self.game.content, self.game.source.config
        maps = (content.maps[path] for path in content.loose_maps if path in content.maps)
        return {file for tile_map in maps for file in tile_map.files} | (
            {str(config)} if isinstance(config, Path) else set()
        )

    def _matters(self, changed: str) -> bool:
        """A log or a screenshot that lands beside the game is no reason to reload."""
        assert self._watcher is not None
        path = Path(changed)
        return (
            path.suffix.lower() in RELOADED_BESIDE_THE_GAME
            or path.name.lower() in (TABLES, ASSETS)
            or file_name(changed) in map(file_name, self._loose_files())
            or any(map(path.is_relative_to, self._watcher.trees))
        )
