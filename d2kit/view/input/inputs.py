"""What the player is pressing. A button is any key, mouse button or part of a gamepad, by name."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from d2kit.rules.interface import is_pad
from d2kit.view.input.buttons import MOUSE, button_label, is_printable

Device = Literal["mouse", "keys", "pad"]

BACKSPACE = "\b"
FIRST_REPEAT, REPEAT = 0.35, 0.08
CENTRED = (0.0, 0.0)
NOWHERE = (-1.0, -1.0)


class Inputs:
    """Events gather here between frames. Whoever takes a press has that button until it lifts."""

    def __init__(self) -> None:
        self.bindings: Mapping[str, tuple[str, ...]] = {}
        """The buttons of each action."""
        self.device: Device = "mouse"
        """The one that was last used."""
        self.pointer = NOWHERE
        """In window coordinates. In a frame with a click, it is where the click was."""
        self.has_pointed = False
        """Whether the mouse has done anything in this frame."""
        self.wheel = 0.0
        self.sticks = {"leftstick": CENTRED, "rightstick": CENTRED}
        """Right and up, from -1 to 1."""
        self.presses: list[str] = []
        """This frame's, that nobody has taken yet."""
        self._until_repeat: dict[str, float] = {}
        self._repeats: set[str] = set()
        self._taken: set[str] = set()
        self._latest_pointer = self.pointer
        self._typed = ""
        self._is_muted = False

    # What devices report

    def press(self, button: str) -> None:
        is_mouse = button.startswith(MOUSE)
        self.device = "mouse" if is_mouse else "pad" if is_pad(button) else "keys"
        self.has_pointed |= is_mouse
        if button not in self._until_repeat:
            self._until_repeat[button] = FIRST_REPEAT
            self._taken.discard(button)
            self.presses.append(button)

    def release(self, button: str) -> None:
        self._until_repeat.pop(button, None)

    def release_all(self, prefix: str = "") -> None:
        """For when releases can no longer be heard: the window lost focus, or a pad was pulled."""
        for button in [name for name in self._until_repeat if name.startswith(prefix)]:
            self.release(button)
        self.sticks = dict.fromkeys(self.sticks, CENTRED)

    def point_at(self, x: float, y: float) -> None:
        self._latest_pointer, self.has_pointed, self.device = (x, y), True, "mouse"
        if not any(button.startswith(MOUSE) for button in self.presses):
            self.pointer = x, y

    def type(self, text: str) -> None:
        self._typed += text

    def end_frame(self, seconds: float) -> None:
        self._taken &= self._until_repeat.keys()
        self.pointer, self.has_pointed, self.wheel = self._latest_pointer, False, 0.0
        self.presses, self._typed, self._repeats = [], "", set()
        for button, wait in self._until_repeat.items():
            # However slow the frame, a press that is merely brief must not repeat.
            wait -= min(seconds, REPEAT)
            self._until_repeat[button] = wait if wait > 0 else REPEAT
            if wait <= 0:
                self._repeats.add(button)

    # What screens ask

    def take(self, action: str, repeat: bool = False) -> bool:
        """Whether the action was just asked for. Nobody who asks later will see that press."""
        buttons = self._buttons(action)
        return any(map(self.take_button, buttons)) or (
            repeat and not self._repeats.isdisjoint(buttons)
        )

    def take_button(self, button: str) -> bool:
        if self._is_muted or button not in self.presses:
            return False
        self.presses.remove(button)
        self._taken.add(button)
        return True

    def take_all(self) -> None:
        """Whatever is down counts for nothing until it is pressed again."""
        self._taken |= {*self.presses, *self._until_repeat}
        self.presses = []

    def take_typing(self) -> str:
        for button in list(filter(is_printable, self.presses)):
            self.take_button(button)
        return self._typed

    def pressed(self, action: str) -> bool:
        """As `take`, but it leaves the press for others."""
        return any(button in self.presses for button in self._buttons(action))

    def held(self, action: str) -> bool:
        """A tap that began and ended between two frames counts for one frame."""
        return self.pressed(action) or any(
            self.is_down(button) and button not in self._taken for button in self._buttons(action)
        )

    def is_down(self, button: str) -> bool:
        return button in self._until_repeat

    def is_bound(self, button: str) -> bool:
        return any(button in buttons for buttons in self.bindings.values())

    def label(self, action: str) -> str:
        """What to press, on the device in use. Empty if nothing there does it."""
        on_pad = self.device == "pad"
        buttons = (name for name in self.bindings.get(action, ()) if is_pad(name) == on_pad)
        return next(map(button_label, buttons), "")

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Within this, no action seems to be asked for."""
        self._is_muted = True
        try:
            yield
        finally:
            self._is_muted = False

    def _buttons(self, action: str) -> tuple[str, ...]:
        return () if self._is_muted else self.bindings.get(action, ())
