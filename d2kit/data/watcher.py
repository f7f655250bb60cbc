"""Hearing of saved files, on threads, without ever blocking the game."""

import logging
import queue
import threading
from collections.abc import Iterable
from pathlib import Path

import watchfiles

log = logging.getLogger(__name__)

QUIET_MILLISECONDS = 25
"""An editor saves in several steps, and this long after the last one it is done."""
LONGEST_BURST_MILLISECONDS = 150


class Watcher:
    """Watches `trees` at any depth, and `folders` only for what lies directly in them.

    Files are watched through their folders, so that a save by rename is seen.
    """

    def __init__(self, trees: Iterable[Path], folders: Iterable[Path]) -> None:
        self.trees = sorted(set(trees))
        self.folders = sorted(set(folders))
        self._changed: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._threads = [
            self._start(paths, recursive)
            for paths, recursive in ((self.trees, True), (self.folders, False))
            if paths
        ]

    def changes(self) -> set[str]:
        """The paths that were saved, added or deleted since the last call."""
        return {self._changed.get() for _ in range(self._changed.qsize())}

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join()

    def _start(self, paths: list[Path], recursive: bool) -> threading.Thread:
        is_watching = threading.Event()
        thread = threading.Thread(
            target=self._watch, args=(paths, recursive, is_watching), daemon=True
        )
        thread.start()
        is_watching.wait()
        return thread

    def _watch(self, paths: list[Path], recursive: bool, is_watching: threading.Event) -> None:
        bursts = watchfiles.watch(
            *paths,
            step=QUIET_MILLISECONDS,
            debounce=LONGEST_BURST_MILLISECONDS,
            # The first yield, of nothing, is the only sign that watching has begun.
            rust_timeout=QUIET_MILLISECONDS,
            yield_on_timeout=True,
            stop_event=self._closed,
            recursive=recursive,
            ignore_permission_denied=True,
        )
        try:
            for burst in bursts:
                is_watching.set()
                for _, path in burst:
                    self._changed.put(path)
        except (OSError, RuntimeError) as error:
            log.warning("Edits will not reload: %s", error)
        finally:
            is_watching.set()
