"""Crash reports: a log, an emergency save and a replay."""

import logging
import platform
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from d2kit.engine.api import write_save
from d2kit.formats.disk import write_atomically
from d2kit.view.app import App
from d2kit.view.widgets import translate

log = logging.getLogger(__name__)


def report_crash(app: App, error: Exception) -> str:
    """Write whichever of them can be written, and return a message that says where they are."""
    folder = app.folders.logs if app.folders else Path(tempfile.mkdtemp(prefix="d2kit-"))
    stem, play = time.strftime("crash-%Y%m%d-%H%M%S"), app.playing
    lines = [f"{type(error).__name__}: {error}"]

    def attempt(label: str, file: Path, write: Callable[[Path], object]) -> None:
        try:
            write(file)
        except Exception as second:
            log.error("%s could not be written: %s", file, second)
        else:
            lines.append(f"{label} {file}")

    report = _describe(app, error).encode(errors="backslashreplace")
    attempt(translate("Log:"), folder / f"{stem}.log", lambda to: write_atomically(to, [report]))
    if play is not None:
        # The world may have stopped halfway through a tick, so it never replaces the good save.
        autosave, play.autosave = play.autosave, None
        if autosave is not None:
            autosave.finish()
            file = autosave.profile.emergency
            attempt(translate("Emergency save:"), file, lambda to: write_save(to, play.session))
            lines.append(translate("Your last autosave is as it was."))
            autosave.close()
        if play.recorder is not None:
            write = partial(play.recorder.write, crashed=True)
            attempt(translate("Replay:"), folder / f"{stem}.replay.json", write)
    return "\n".join(lines)


def _describe(app: App, error: Exception) -> str:
    play, graphics = app.playing, app.window.ctx.info
    return "\n".join(
        [
            f"{app.game.config.title}, from {app.game.source.folder}",
            *(f"{name} {version(name)}" for name in ("d2kit", "arcade", "numba")),
            f"Python {platform.python_version()} on {platform.platform()}",
            f"{graphics.VENDOR}, {graphics.RENDERER}",
            f"Seed {play.world.seed}, tick {play.world.tick}" if play else "In the menus",
            "",
            "".join(traceback.format_exception(error)),
        ]
    )
