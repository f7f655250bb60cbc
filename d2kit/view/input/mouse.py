"""Listening to the mouse."""

import sys
from typing import Any

from d2kit.view.input.buttons import mouse_button_name
from d2kit.view.input.inputs import Inputs


class Mouse:
    """Handlers to push on a window."""

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs

    def on_mouse_motion(self, x: float, y: float, *rest: Any) -> None:
        self._inputs.point_at(x, y)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._inputs.point_at(x, y)
        self._inputs.press(mouse_button_name(button))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._inputs.point_at(x, y)
        self._inputs.release(mouse_button_name(button))

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._inputs.scroll(-up if sys.platform == "darwin" else up)  # pyglet inverts it there.
