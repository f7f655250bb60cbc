"""Running an app in real time: loading first, and then a frame whenever one is due."""

import gc
import logging
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from itertools import chain

import pyglet

from d2kit.errors import ContentError, D2KitError
from d2kit.rules.areas.level import current_level
from d2kit.view.app import App
from d2kit.view.crashes import report_crash
from d2kit.view.launch import FIRST_FRAME, PROGRESS_SHOWN
from d2kit.view.rehearsal.whole import rehearse
from d2kit.view.scenes.loading import LoadingScene
from d2kit.view.scenes.sheet import Choice
from d2kit.view.stocking import Stocking, mentioned
from d2kit.view.widgets import translatable, translate

log = logging.getLogger(__name__)

LOADING_FRAME = 0.2
"""Seldom, since with no graphics card each frame takes time from the work."""
UNSHOWN_SECONDS = 0.8
"""A usual launch is over by then, and drawing a progress bar would only delay it."""
STOCKING_SECONDS, COMPILING_SECONDS = 4.0, 16.0
"""About how long the other launches take. They only set the pace of the bar."""
ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM)
COLLECTION_THRESHOLDS = (5000, 10, 10**9)
"""Only young objects are collected in play. The rest wait for a change of area."""


def run(app: App, begin: Callable[[], object]) -> None:
    """Load, call `begin`, and go on until the player quits. After a crash, raises `D2KitError`."""
    thresholds = gc.get_threshold()
    try:
        _load(app)
        if not app.is_finished:
            gc.freeze()
            begin()
            gc.set_threshold(*COLLECTION_THRESHOLDS)
            _Loop(app).run()
    finally:
        app.close()
        gc.set_threshold(*thresholds)


def _load(app: App) -> None:
    screen = _LoadingScreen(app)
    with (
        closing(Stocking(app.game.content)) as stocking,
        closing(rehearse(app.window, screen.show_compiling)) as acts,
    ):
        if stocking.has_work:
            screen.show_at_once()
        for _ in chain(acts, stocking.finishing()):
            screen.show()
            if app.is_finished:
                return


def _chores(app: App) -> Iterator[None]:
    """What the first frame can do without, in a step after each frame."""
    log.debug(FIRST_FRAME)
    app.gamepads.find()
    app.load_sounds()
    # These spare a change of area some of its time, and can wait for a quiet moment.
    readings: list[Callable[[], object]] = [partial(import_module, "networkx")]
    content = app.game.content
    readings += [partial(content.sprite, path) for path in mentioned(content, "sprite")]
    for read in readings:
        yield
        while (play := app.playing) and not current_level(play.world).area.safe:
            yield
        with suppress(ContentError):  # It is reported when it is needed.
            read()


class _LoadingScreen:
    """Keeps the window alive from within the work, which cannot be cut into short enough steps."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: LoadingScene = app.scene("loading")
        self._shown_at = time.perf_counter()
        self._due_after = UNSHOWN_SECONDS
        self._expected_seconds = STOCKING_SECONDS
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
        with window.ctx.screen.activate():
            ui.start_frame(self._app.settings.interface_scale)
            ui.seconds += waited
            scene.draw(ui)
            ui.finish()
            window.flip()
        log.debug(PROGRESS_SHOWN)
        self._shown_at, self._due_after = time.perf_counter(), LOADING_FRAME


class _Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._crash = ""
        self._chores = _chores(app)

    def run(self) -> None:
        window = self._app.window
        window.push_handlers(on_update=self._frame)
        # These end the game between two ticks, where it can be saved.
        usual = {one: signal.signal(one, self._on_signal) for one in ENDING_SIGNALS}
        try:
            pyglet.app.run(None)
        finally:
            for number, handler in usual.items():
                signal.signal(number, handler)
            window.remove_handler("on_update", self._frame)
        if self._crash:
            raise D2KitError(f"{translate('The game has crashed')}. {self._crash}")

    def _on_signal(self, number: int, frame: object) -> None:
        """A second one ends even a game whose script is stuck in a loop."""
        signal.signal(number, signal.SIG_DFL)
        self._app.quit()

    def _frame(self, seconds: float) -> None:
        app = self._app
        try:
            app.frame(seconds)
            app.window.flip()
            next(self._chores, None)
            if (play := app.playing) and play.has_just_loaded and play.is_on_top:
                gc.collect()
        except Exception as error:
            self._after_crash(error)
        if app.is_finished:
            app.close()  # On macOS, the next call may end the process.
            pyglet.app.exit()

    def _after_crash(self, error: Exception) -> None:
        """If even the message cannot be shown, the terminal still has it."""
        app = self._app
        log.debug("The game has crashed", exc_info=error)
        if self._crash:
            app.quit()
            return
        self._crash, app.record_to = report_crash(app, error), None
        answer = Choice(translate("Quit"), app.quit)
        title = translatable("The game has crashed")
        app.scenes.reset(app.scene("question", title, self._crash, answer))
