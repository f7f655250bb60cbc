"""Loading at launch: before the first frame, behind a progress bar if need be, and after it."""

import logging
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from importlib import import_module
from itertools import chain

from d2kit.view import FIRST_FRAME, PROGRESS_SHOWN
from d2kit.view.app import App
from d2kit.view.main_loop import MainLoop
from d2kit.view.prefetch import Prefetch, is_first_launch
from d2kit.view.scenes.loading import LoadingScene
from d2kit.view.sprite_pictures import THREADS
from d2kit.view.warmup.kernels import warm_up_kernels
from d2kit.view.widgets import translatable

log = logging.getLogger(__name__)

LOADING_FRAME = 0.2
"""Seldom, since with no graphics card each frame takes time from the work."""
UNSHOWN_SECONDS = 0.8
"""A usual launch is over by then, and drawing a progress bar would only delay it."""
PREFETCH_SECONDS, COMPILING_SECONDS = 4.0, 16.0
"""About how long the other launches take. They only set the pace of the bar."""


def load(app: App) -> None:
    """Compile kernels, and on a first launch decode the first area's pictures meanwhile.

    It ends early if the player closes the window.
    """
    screen, content = _LoadingScreen(app), app.game.content
    with ExitStack() as stack:
        kernels = warm_up_kernels(app.window, content, screen.show_compiling)
        steps: Iterator[None] = stack.enter_context(closing(kernels))
        if is_first_launch(content):
            screen.show_at_once()
            prefetch = stack.enter_context(closing(Prefetch(content, THREADS)))
            steps = chain(prefetch.beginning(app.game), steps, prefetch.finishing_first_launch())
        for _ in steps:
            screen.show()
            if app.is_finished:
                return


def deferred_loading(loop: MainLoop) -> Generator[None, None, None]:
    """Load what the first frame can do without, and then keep one area ahead: a step a frame."""
    log.debug(FIRST_FRAME)
    loop.gamepads.find()
    loop.load_sounds()
    app = loop.app
    if "spatial" not in app.game.content.plugins.included:
        return
    yield
    import_module("networkx")  # It would hold up the first dungeon.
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


class _LoadingScreen:
    """Keeps the window alive from within the work, which cannot be cut into short enough steps."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: LoadingScene = app.scene("loading")
        self._shown_at = time.perf_counter()
        self._due_after = UNSHOWN_SECONDS
        self._expected_seconds = PREFETCH_SECONDS
        app.window.clear()
        app.window.flip()

    def show_compiling(self) -> None:
        self._scene.caption = translatable("Preparing the first launch. Later ones are quick.")
        self._expected_seconds = COMPILING_SECONDS
        self._due_after = min(self._due_after, LOADING_FRAME)
        self.show()

    def show_at_once(self) -> None:
        self._due_after = 0
        self.show()

    def show(self) -> None:
        window, ui, scene = self._app.window, self._app.ui, self._scene
        if (waited := time.perf_counter() - self._shown_at) < self._due_after:
            return
        scene.progress += (1 - scene.progress) * min(2 * waited / self._expected_seconds, 0.5)
        window.dispatch_events()
        self._app.inputs.end_frame(waited)
        self._app.desktop.fit_viewport()
        with window.ctx.screen.activate():
            ui.start_frame(self._app.settings.interface_scale)
            ui.seconds += waited
            scene.draw(ui)
            ui.finish()
            window.flip()
        log.debug(PROGRESS_SHOWN)
        self._shown_at, self._due_after = time.perf_counter(), LOADING_FRAME
