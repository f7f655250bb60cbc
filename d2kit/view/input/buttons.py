"""The names of buttons: as tables and settings write them, and as players read them."""

import re
from collections.abc import Iterator

import arcade
from pyglet.window import key, mouse

from d2kit.data.content import Content
from d2kit.data.theme import PAD, Control
from d2kit.data.translation import translatable, translate
from d2kit.errors import ContentError, unknown

MOUSE = "mouse-"
UNNAMED_KEY = "key-"
KEYCODE_SHIFT = 32
"""pyglet's symbol for a key that it cannot name is the system's code, shifted this far."""
MOUSE_BUTTONS = {
    arcade.MOUSE_BUTTON_LEFT: "mouse-left",
    arcade.MOUSE_BUTTON_RIGHT: "mouse-right",
    arcade.MOUSE_BUTTON_MIDDLE: "mouse-middle",
    mouse.MOUSE4: "mouse-4",
    mouse.MOUSE5: "mouse-5",
}
PAD_LABELS = {
    **{name: name.upper() for name in "abxy"},
    **{f"stick-{way}": f"Stick {way}" for way in ("up", "down", "left", "right")},
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "dpup": "↑",
    "dpdown": "↓",
    "dpleft": "←",
    "dpright": "→",
    "back": "Back",
    "start": "Start",
    "guide": "Guide",
}
LABELS = {
    **{PAD + name: label for name, label in PAD_LABELS.items()},
    "mouse-left": translatable("LMB"),
    "mouse-right": translatable("RMB"),
    "mouse-middle": translatable("MMB"),
    "lshift": translatable("Shift"),
    "lctrl": translatable("Ctrl"),
    "lalt": translatable("Alt"),
    "escape": translatable("Esc"),
    "space": translatable("Space"),
    "enter": translatable("Enter"),
    "up": translatable("Up"),
    "down": translatable("Down"),
    "left": translatable("Left"),
    "right": translatable("Right"),
    "rshift": translatable("Right Shift"),
    "rctrl": translatable("Right Ctrl"),
    "ralt": translatable("Right Alt"),
}
# A Mac's Option keys stand where Alt does.
_SAME_KEYS = {key.LOPTION: key.LALT, key.ROPTION: key.RALT}
# pyglet's constants: `A`, `SPACE`, and `_1` for a digit.
_KEY_NAMES = {
    symbol: key.symbol_string(symbol).lower().lstrip("_")
    for name, symbol in vars(key).items()
    if name.isupper() or name[1:].isdigit()
    if not name.startswith(("MOD_", "MOTION_"))
} | {key.GRAVE: "grave"}
_PRINTABLE = range(0x20, 0x7F)
_CHARACTERS = {name: chr(symbol) for symbol, name in _KEY_NAMES.items() if symbol in _PRINTABLE}
_NUMBERED = re.compile(f"(?:{UNNAMED_KEY}|{MOUSE})([0-9]{{1,20}})")
_NAMES = {*_KEY_NAMES.values(), *MOUSE_BUTTONS.values(), *LABELS}


def key_name(symbol: int) -> str:
    """Return a key's name. One that pyglet cannot name, such as é, goes by its number."""
    return _KEY_NAMES.get(_SAME_KEYS.get(symbol, symbol), f"{UNNAMED_KEY}{symbol}")


def mouse_button_name(button: int) -> str:
    return MOUSE_BUTTONS.get(button, f"{MOUSE}{button}")


def why_unknown(button: str) -> str:
    """Return an error message for a button's name, or nothing if there is such a button."""
    return (
        "" if _NUMBERED.fullmatch(button) or button in _NAMES else unknown("button", button, _NAMES)
    )


def is_character(symbol: int) -> bool:
    """Whether a key's symbol is the code of what it types."""
    return symbol in _PRINTABLE


def is_printable(button: str) -> bool:
    return button in _CHARACTERS or button.startswith(UNNAMED_KEY)


def button_label(button: str) -> str:
    if button in LABELS:
        return translate(LABELS[button])
    if button.startswith(UNNAMED_KEY) and (numbered := _NUMBERED.fullmatch(button)):
        symbol = int(numbered[1])
        return translate("Key {number}", number=symbol >> KEYCODE_SHIFT or symbol)
    return _CHARACTERS.get(button, button.replace("_", " ").replace("-", " ")).title()


def unknown_buttons(content: Content) -> Iterator[ContentError]:
    """Yield an error for each button in the table `controls` that does not exist."""
    controls = content.table(Control)
    for row in controls:
        for problem in filter(None, map(why_unknown, row.keys + row.pad)):
            yield ContentError(controls.place(row.name), problem)
