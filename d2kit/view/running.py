"""Running an app in real time: loading first, and then a frame whenever one is due."""

import gc
import logging
from collections.abc import Callable
from contextlib import closing

from d2kit.engine.garbage import THRESHOLDS_IN_PLAY
from d2kit.engine.script_errors import blaming_scripts
from d2kit.engine.signals import on_ending_signal
from d2kit.errors import D2KitError
from d2kit.view import startup
from d2kit.view.crashes import report_crash
from d2kit.view.frames import Frames, drive
from d2kit.view.main_loop import MainLoop
from d2kit.view.plugins import view_plugins
from d2kit.view.scenes.sheet import Choice
from d2kit.view.widgets import translatable, translate

log = logging.getLogger(__name__)


def run(loop: MainLoop, begin: Callable[[], object] | None = None) -> None:
    drive(playing(loop, begin))


def playing(loop: MainLoop, begin: Callable[[], object] | None = None) -> Frames[None]:
    """Show the title at once, or load and call `begin`. Go on until the player quits.

    Raises `D2KitError` after a crash, and after a script's error in a run of so many ticks.
    """
    app, thresholds = loop.app, gc.get_threshold()
    try:
        with closing(startup.Preparation(app)) as preparation, on_ending_signal(app.quit):
            if begin and app.preparation is not None:
                yield from _waiting(loop, preparation)
            if not app.is_finished:
                view_plugins(app.game.content)  # Their modules last, and so are worth freezing.
                gc.freeze()
                app.inputs.take_all()
                with blaming_scripts():
                    (begin or app.show_title)()
                gc.set_threshold(*THRESHOLDS_IN_PLAY)
                yield from _Runner(loop, preparation).frames()
    finally:
        loop.close()
        gc.set_threshold(*thresholds)


def _waiting(loop: MainLoop, preparation: startup.Preparation) -> Frames[None]:
    app = loop.app
    app.open("loading", app.until_prepared())
    while app.preparation is not None and not app.is_finished:
        loop.frame((yield app.window))
        app.window.flip()
        preparation.advance()
    app.scenes.reset()


class _Runner:
    def __init__(self, loop: MainLoop, preparation: startup.Preparation) -> None:
        self._loop, self._app, play = loop, loop.app, loop.app.playing
        self._crash = ""
        self._deferred = startup.deferred_loading(loop, preparation)
        self._is_timed = play is not None and play.last_tick is not None
        """A run of so many ticks may have nobody to answer a question, or to fix a script."""

    def frames(self) -> Frames[None]:
        app = self._app
        with closing(self._deferred):
            while not (app.is_finished or self._has_failed()):
                self._frame((yield app.window))
        if self._crash:
            raise D2KitError(f"{translate('The game has crashed')}. {self._crash}")
        if self._has_failed():
            raise D2KitError("\n".join(self._app.notices.failures))

    def _has_failed(self) -> bool:
        return self._is_timed and bool(self._app.notices.failures)

    def _frame(self, seconds: float) -> None:
        app = self._app
        try:
            self._loop.frame(seconds)
            app.window.flip()
            next(self._deferred, None)
            if (play := app.playing) and play.has_just_loaded and play.is_on_top:
                gc.collect()
        except Exception as error:
            self._after_crash(error)

    def _after_crash(self, error: Exception) -> None:
        """Report a crash in a dialog box. After a second one, quit and leave it to the terminal."""
        app = self._app
        log.debug("The game has crashed", exc_info=error)
        if self._crash:
            app.quit()
            return
        self._crash, app.record_to = report_crash(app, error), None
        app.mods = None  # Any that are on trial have failed it.
        if self._is_timed:
            app.quit()
            return
        answer = Choice(translate("Quit to Desktop"), app.quit)
        title = translatable("The game has crashed")
        app.scenes.reset(app.scene("question", title, self._crash, answer))
