"""Telling which key is which, whatever the keyboard's layout and whether or not Shift is down.

On Linux and macOS, pyglet names a key by what it would type: `1` with Shift is `exclamation`, and
a Russian `w` has no name at all.
"""

import sys

import pyglet
from pyglet.window import key

from d2kit.view.input.buttons import KEYCODE_SHIFT, is_character

AMERICAN_SHIFTS = dict(zip(b"!@#$%^&*()~", b"1234567890`", strict=True))
X_DIGIT_ROW = {49: key.GRAVE, **dict(enumerate(b"1234567890", 10))}
X_OTHER_KEYS = {
    23: key.TAB,
    **dict(enumerate(b"qwertyuiop", 24)),
    **dict(enumerate(b"asdfghjkl", 38)),
    **dict(enumerate(b"zxcvbnm", 52)),
}
"""By X's keycodes, which number the places on a keyboard."""
X_SHIFTED_ALTS = {key.LMETA: key.LALT, key.RMETA: key.RALT}


def plain_symbol(symbol: int, modifiers: int) -> int:
    """The symbol that an American keyboard has in this key's place, for the keys that games use.

    A Latin letter keeps its own, so that a prompt names what is printed on the key.
    """
    if sys.platform == "darwin" and modifiers & key.MOD_SHIFT:
        return AMERICAN_SHIFTS.get(symbol, symbol)
    if sys.platform != "linux":
        return symbol
    if keycode := symbol >> KEYCODE_SHIFT:
        return (X_DIGIT_ROW | X_OTHER_KEYS).get(keycode, symbol)
    if _is_punctuation(symbol) and not pyglet.options.headless:
        return X_DIGIT_ROW.get(_x_keycode(symbol), symbol)
    return X_SHIFTED_ALTS.get(symbol, symbol)


def _is_punctuation(symbol: int) -> bool:
    return is_character(symbol) and not chr(symbol).isalnum() and symbol != key.SPACE


def _x_keycode(symbol: int) -> int:
    """A connection of its own always has the layout that is now in use."""
    from pyglet.libs.x11 import xlib

    if not (display := xlib.XOpenDisplay(None)):
        return 0
    try:
        return xlib.XKeysymToKeycode(display, symbol)
    finally:
        xlib.XCloseDisplay(display)
