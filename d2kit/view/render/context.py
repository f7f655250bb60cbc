"""Opening a window, on a screen or on none. Importing this module does not import Arcade."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyglet

from d2kit.errors import D2KitError

if TYPE_CHECKING:
    import arcade

STDERR = 2
MEDIA_DECODERS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer")

NO_DISPLAY = """\
There is no display to open a window on. These commands need none:
  d2kit demo --ticks 120 --screenshot out.png
  d2kit simulate demo
  d2kit check, map render, sprite render and bench"""

NO_OPENGL = """\
Cannot start OpenGL 3.3 (or OpenGL ES 3.1, on a Raspberry Pi): {cause}
Update the graphics driver. On Debian and Ubuntu, this installs one that needs no graphics card:
  sudo apt-get install libegl1 libgl1 libgl1-mesa-dri libglu1-mesa libfontconfig1"""


# Before Arcade is imported, by the kit or by a game's script.
if "PYGLET_DEBUG_GL" not in os.environ:
    pyglet.options.debug_gl = False  # Or each call to OpenGL waits to hear of any error.


class NoDisplayError(D2KitError):
    """There is no screen to show a window on."""


def open_window(
    size: tuple[int, int] = (1280, 720),
    title: str = "d2kit",
    *,
    headless: bool = False,
    **options: Any,
) -> "arcade.Window":
    """Open a window without multisampling; `options` go to `arcade.Window`.

    Arcade settles whether it uses a display when it is first imported, so call this before that.
    """
    import_arcade(headless)
    with _explaining_refusals():
        import arcade

        if arcade.utils.is_raspberry_pi():
            from d2kit.view.render.gles import adapt_arcade

            adapt_arcade()
        return arcade.Window(*size, title, antialiasing=False, visible=not headless, **options)


def import_arcade(headless: bool) -> None:
    """Import Arcade quietly. If `headless`, it will use no display and no sound."""
    if headless:
        prefer_headless()
        pyglet.options.audio = ("silent",)  # Arcade applies its own option for this too late.
    elif sys.platform == "linux" and not {"DISPLAY", "ARCADE_HEADLESS"} & os.environ.keys():
        raise NoDisplayError(NO_DISPLAY)
    os.environ.setdefault(
        "ALSOFT_LOGLEVEL", "0"
    )  # Or each look for a sound device prints an error.
    with _explaining_refusals(), alsa_hushed(), _without_media_decoders():
        importlib.import_module("arcade")


@contextmanager
def _explaining_refusals() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # pyglet has no common class for what a platform can refuse
        if type(error).__name__ == "NoSuchDisplayException":
            raise NoDisplayError(NO_DISPLAY) from error
        raise D2KitError(NO_OPENGL.format(cause=error)) from error


@contextmanager
def alsa_hushed() -> Iterator[None]:
    """Hide the page of errors that ALSA writes when importing Arcade finds no sound card."""
    if sys.platform != "linux" or "arcade" in sys.modules:
        yield
        return
    with Path(os.devnull).open("wb") as nowhere, os.fdopen(os.dup(STDERR), "wb") as terminal:
        os.dup2(nowhere.fileno(), STDERR)
        try:
            yield
        finally:
            os.dup2(terminal.fileno(), STDERR)


@contextmanager
def _without_media_decoders() -> Iterator[None]:
    """Keep pyglet from loading FFmpeg and GStreamer, which the kit never uses.

    A game's script that imports Arcade has done so by now, and so has them.
    """
    unwanted = [name for name in MEDIA_DECODERS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in unwanted:
            del sys.modules[name]


def prefer_headless() -> None:
    """Make Arcade draw through EGL. Only Linux has it; elsewhere a hidden window serves."""
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "True"
