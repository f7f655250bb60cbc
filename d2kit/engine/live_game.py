"""Hot reloading a game whenever its files change."""

import logging
from collections.abc import Iterable

from d2kit.data.content import file_name
from d2kit.data.watcher import Watcher
from d2kit.engine.game import Game
from d2kit.engine.reload import reload_game
from d2kit.engine.watch_list import WatchList, watch_list
from d2kit.engine.world import World
from d2kit.errors import BrokenContentError, D2KitError

log = logging.getLogger(__name__)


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
