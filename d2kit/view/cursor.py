"""The mouse's cursor, which shows what a click would do."""

import arcade

from d2kit.view.input.inputs import NOWHERE
from d2kit.view.widgets import Rect, Ui

SYSTEM_CURSORS = {"attack": "crosshair", "talk": "hand", "take": "hand"}
HIDDEN = "none"


class MouseCursor:
    """Draws the cursor. Push it on the window as a handler.

    A game's own pictures are drawn with the interface. Handed to the system through pyglet, they
    are black and white on Linux, and are not shown on macOS.
    """

    def __init__(self, window: arcade.Window, ui: Ui) -> None:
        self._window, self._ui = window, ui
        self._system_cursor: str | None = None
        self._is_inside = True

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._is_inside = False

    def on_mouse_enter(self, x: float, y: float) -> None:
        self._is_inside = True
        self._system_cursor = None  # The window may be a new one, after a change to full screen.

    def draw(self) -> None:
        ui, inputs = self._ui, self._ui.inputs
        name = HIDDEN if inputs.device == "pad" else ui.cursor
        art = next(filter(ui.has_art, (f"cursor-{name}", "cursor-point")), None)
        if name == HIDDEN or art is None or inputs.pointer == NOWHERE or not self._is_inside:
            self._show_system_cursor(name)
            return
        self._show_system_cursor(HIDDEN)
        x, y = ui.from_window(*inputs.pointer)
        tip_x, tip_y = (pixels / ui.theme.art_scale for pixels in ui.theme.cursor_tip)
        ui.picture(art, Rect(x - tip_x, y - tip_y, *ui.size_of(art)))

    def _show_system_cursor(self, name: str) -> None:
        window = self._window
        if window.headless or name == self._system_cursor:
            return
        self._system_cursor = name
        window.set_mouse_visible(name != HIDDEN)
        if name != HIDDEN:
            window.set_mouse_cursor(window.get_system_mouse_cursor(SYSTEM_CURSORS.get(name)))
