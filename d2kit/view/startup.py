"""Loading at launch: what play must wait for, behind the title, and the rest after it has begun."""

import gc
import logging
import time
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from importlib import import_module
from itertools import chain

from d2kit.engine.fingerprint import file_checksums
from d2kit.view import FIRST_FRAME
from d2kit.view.app import App
from d2kit.view.main_loop import MainLoop
from d2kit.view.prefetch import Prefetch, is_first_launch
from d2kit.view.scenes.loading import LoadingScene
from d2kit.view.sprite_pictures import THREADS
from d2kit.view.warmup import manifest
from d2kit.view.warmup.kernels import warm_up_kernels
from d2kit.view.warmup.simulation import warm_up_game
from d2kit.view.warmup.workers import Workers

log = logging.getLogger(__name__)

POLL_SECONDS = 0.02
"""Each frame of the title waits so long for the workers, and leaves them the processor."""
LOADING_FRAME = 0.2
"""Seldom, since with no graphics card each frame of the progress bar takes time from the work."""
PREFETCH_SECONDS, COMPILING_SECONDS = 3.0, 10.0
"""About how long they take. They only set the pace of the bar."""


class Preparation:
    """What a first launch must do before play: compile kernels, and decode the first area.

    `app.preparation` tells how far it has got.
    """

    def __init__(self, app: App) -> None:
        self._app, content = app, app.game.content
        self._game = warm_up_game(content) if "spatial" in content.plugins.included else []
        self.kernels = manifest.read_manifest(self._game) if self._game else []
        self._workers = self._start_workers() if self.kernels is None else None
        threads = 1 if self._workers else THREADS
        self._prefetch = Prefetch(content, threads) if is_first_launch(content) else None
        self._began, self._steps = time.perf_counter(), self._work()
        self._expected_seconds = COMPILING_SECONDS if self.kernels is None else PREFETCH_SECONDS
        app.preparation = 0.0 if self.kernels is None or self._prefetch else None

    def advance(self) -> None:
        """Do a frame's share, which is larger once the player is waiting."""
        app, began = self._app, time.perf_counter()
        is_awaited = isinstance(app.scenes.top, LoadingScene)
        for _ in self._steps:
            if not is_awaited or time.perf_counter() - began > LOADING_FRAME:
                app.preparation = 1 - 0.1 ** ((began - self._began) / self._expected_seconds)
                return
        app.preparation = None

    def close(self) -> None:
        if self._workers:
            self._workers.close()
        if self._prefetch:
            self._prefetch.close()

    def _start_workers(self) -> Workers | None:
        with suppress(OSError):
            return Workers(self._game) if manifest.can_keep_kernels() else None
        return None

    def _work(self) -> Iterator[None]:
        if self._prefetch:
            yield from self._prefetch.beginning(self._app.game)
        while self._workers and self._workers.are_busy(POLL_SECONDS):
            yield
        if self.kernels is None:
            self.kernels = manifest.read_manifest(self._game)
        if self.kernels is None:  # The workers have failed.
            yield from warm_up_kernels(self._app.window, self._game)
            manifest.write_manifest(self._game, manifest.entries_in_use())
        if self._prefetch:
            yield from self._prefetch.finishing_first_launch()


def deferred_loading(loop: MainLoop, preparation: Preparation) -> Generator[None, None, None]:
    """Load what the first frame can do without, and then keep one area ahead: a step a frame."""
    log.debug(FIRST_FRAME)
    loop.gamepads.find()
    loop.load_sounds()
    app = loop.app
    while app.preparation is not None:
        yield
        preparation.advance()
    if "spatial" not in app.game.content.plugins.included:
        return
    yield
    yield from manifest.loading(preparation.kernels or [])
    import_module("networkx")  # It would hold up the first dungeon.
    yield
    file_checksums(app.game)  # Every run's recording begins with them.
    if not app.playing:  # A frozen world would never be freed.
        gc.freeze()
    yield from looking_ahead(app)


def looking_ahead(app: App) -> Generator[None, None, None]:
    while True:
        with closing(Prefetch(app.game.content)) as prefetch:
            yield from _look_ahead(app, prefetch)


def _look_ahead(app: App, prefetch: Prefetch) -> Iterator[None]:
    """Prepare what lies around each area that is reached, until the game is reloaded."""
    steps: Iterator[None] = iter(())
    area = None
    while app.game.content is prefetch.content:
        if (play := app.playing) and play.world.area != area:
            area = play.world.area
            steps = chain(prefetch.around(play.world), steps)
        next(steps, None)
        yield
