"""Work that takes many frames of a window. Importing this module does not import Arcade."""

from collections.abc import Generator
from inspect import GEN_RUNNING, getgeneratorstate
from typing import TYPE_CHECKING, TypeVar

import pyglet

if TYPE_CHECKING:
    import arcade

Result = TypeVar("Result")
Frames = Generator["arcade.Window", float, Result]
"""It yields its window to wait for a frame, and is sent the seconds since the last."""


def drive(frames: Frames[None]) -> None:
    """Run pyglet's loop until the work is done. On macOS, a process may do that only once."""
    if (window := next(frames, None)) is None:
        return
    errors: list[Exception] = []

    def on_update(seconds: float) -> None:
        try:
            if getgeneratorstate(frames) != GEN_RUNNING:  # A loading screen dispatches events.
                frames.send(seconds)
        except StopIteration:
            pyglet.app.exit()
        except Exception as error:  # On macOS, it would be lost in the system's own loop.
            errors.append(error)
            pyglet.app.exit()

    window.push_handlers(on_update=on_update)
    try:
        pyglet.app.run(None)
    finally:
        window.remove_handler("on_update", on_update)
        frames.close()
    for error in errors:
        raise error
