"""Window event handlers for the keyboard and the mouse."""

import sys
from collections.abc import Callable
from typing import Any

import arcade
from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from d2kit.view.input.buttons import is_character, key_name, mouse_button_name
from d2kit.view.input.inputs import BACKSPACE, Inputs
from d2kit.view.input.layouts import plain_symbol

COMMAND_KEYS = (key.LCOMMAND, key.RCOMMAND)


class Keyboard:
    def __init__(self, window: arcade.Window, inputs: Inputs, quit: Callable[[], object]) -> None:
        self._window, self._inputs, self._quit = window, inputs, quit
        self._down: dict[int, str] = {}
        """The button that each key was taken for, by its plain symbol."""

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool | None:
        if symbol == key.Q and modifiers & key.MOD_COMMAND:
            self._quit()
        elif symbol is not None:  # macOS gives None for a key that pyglet does not know.
            plain, typed = plain_symbol(symbol, modifiers), key_name(symbol)
            button = typed if self._inputs.is_bound(typed) else key_name(plain)
            self._inputs.press(self._down.setdefault(plain, button))
        return EVENT_HANDLED

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._forget_repeats()
        if symbol is None:
            return
        if symbol in COMMAND_KEYS:  # macOS does not tell of the keys that came up meanwhile.
            self._lift(list(self._down))
        elif (plain := plain_symbol(symbol, modifiers)) in self._down:
            self._lift([plain])
        elif not key.A <= plain <= key.Z:  # It went down under another name, as `,` does for `<`.
            self._lift([one for one in self._down if _changes_with_shift(one)])

    def on_text(self, text: str) -> None:
        self._inputs.type("".join(filter(str.isprintable, text)))

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self._inputs.type(BACKSPACE)

    on_text_motion_select = on_text_motion

    def on_deactivate(self) -> None:
        self._forget_repeats()
        self._lift(list(self._down))

    def _lift(self, symbols: list[int]) -> None:
        for symbol in symbols:
            self._inputs.release(self._down.pop(symbol))

    def _forget_repeats(self) -> None:
        """On Linux, pyglet takes a press for a repeat if it missed that key's last release."""
        getattr(self._window, "pressed_keys", set()).clear()


def _changes_with_shift(symbol: int) -> bool:
    is_on_keypad = key.NUM_SPACE <= symbol <= key.NUM_9
    is_steady = key.A <= symbol <= key.Z or symbol == key.SPACE
    return is_on_keypad or (is_character(symbol) and not is_steady)


class Mouse:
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
