"""Turning exceptions in an author's Python into errors with a file and line."""

import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from d2kit.engine.world import ScriptFailed, World
from d2kit.errors import BrokenContentError, ContentError, D2KitError, Place

_LIBRARIES = (Path(__file__).parents[1], *map(Path, map(sysconfig.get_path, ("stdlib", "purelib"))))
SCRIPT_MODULE_PREFIX = "d2kit_script_"


def blame(error: BaseException, fallback: Place) -> ContentError:
    """The error, placed at the author's last line that it passed through."""
    if isinstance(error, ContentError):
        return error
    if isinstance(error, BrokenContentError):
        return error.errors[0]
    place = fallback
    if isinstance(error, SyntaxError) and error.filename:
        return ContentError(Place(error.filename, error.lineno or 0, error.offset or 0), error.msg)
    for frame, line in traceback.walk_tb(error.__traceback__):
        file = Path(frame.f_code.co_filename)
        is_script = frame.f_globals.get("__name__", "").startswith(SCRIPT_MODULE_PREFIX)
        if is_script or not _is_a_librarys(file):
            place = Place(str(file), line)
    blamed = ContentError(place, f"{type(error).__name__}: {error}")
    blamed.__cause__ = error
    return blamed


def _is_a_librarys(file: Path) -> bool:
    if hasattr(sys, "frozen"):  # In a standalone program, all but the scripts is.
        return True
    return file.name.startswith("<") or any(map(file.is_relative_to, _LIBRARIES))


@contextmanager
def blaming_scripts() -> Iterator[None]:
    """Report any exception while content loads as a mistake in the game's Python."""
    try:
        yield
    except D2KitError:
        raise
    except Exception as error:
        raise blame(error, Place("the game's Python")) from error


def report_failure(world: World, error: Exception, fallback: Place) -> None:
    """Emit an error as `ScriptFailed` in play, or raise it in tests and simulations."""
    blamed = blame(error, fallback)
    if not world.forgiving:
        raise blamed
    world.emit(ScriptFailed(blamed))
