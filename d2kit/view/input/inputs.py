"""What the player is pressing. A button is any key, mouse button or part of a gamepad, by name."""

import math
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple

from d2kit.data.theme import is_pad
from d2kit.view.input.buttons import MOUSE, button_label, is_printable

Device = Literal["mouse", "keys", "pad"]

BACKSPACE = "\b"
FIRST_REPEAT, REPEAT = 0.35, 0.08
CENTRED = (0.0, 0.0)
NOWHERE = (-1.0, -1.0)
WHEEL_DRIFT = 24
"""Turns of the wheel that are no further apart than this, in window points, add up."""
SHORTEST_RUMBLE = 0.02
"""In seconds. On Linux, a rumble of no length would never end."""
MOST_QUEUED = 256
"""Beyond this, presses and turns of the wheel are dropped."""


class _Event(NamedTuple):
    kind: Literal["press", "release", "wheel", "text"]
    at: tuple[float, float]
    name: str = ""
    """The button, or the text."""
    turn: float = 0.0


class Inputs:
    """The input state and its queue. Whoever takes a press has that button until it lifts.

    A frame sees one press, drop or turn of the wheel, with the pointer and the other buttons as
    they were at that moment. What came after it is queued for the next frames.
    """

    def __init__(self) -> None:
        self.bindings: Mapping[str, tuple[str, ...]] = {}
        """The buttons of each action."""
        self.toggles: Collection[str] = ()
        """The actions that one press turns on, and the next turns off."""
        self.toggled: set[str] = set()
        """Those that are on."""
        self.can_toggle = True
        """False in menus, where their buttons have other uses."""
        self.device: Device = "mouse"
        """The one that was last used."""
        self.pad: Any = None
        """The gamepad that was last used."""
        self.rumble_strength = 1.0
        self.pointer = NOWHERE
        """In window coordinates. In a frame with an action, it is where the mouse was then."""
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
        self._typed = ""
        self._is_muted = False
        self._takes_typing = self._took_typing = False
        """In this frame, and in the last."""
        self._queue: deque[_Event] = deque()
        self._action: _Event | None = None
        # As the devices last reported, which is ahead of this frame while events are queued.
        self._latest_pointer = self.pointer
        self._latest_down: dict[str, None] = {}

    def copy_settings(self, other: "Inputs") -> None:
        self.bindings, self.toggles = other.bindings, other.toggles
        self.rumble_strength = other.rumble_strength
        self.toggled.intersection_update(self.toggles)

    # What devices report

    def press(self, button: str) -> None:
        if button not in self._latest_down and len(self._queue) < MOST_QUEUED:
            self._latest_down[button] = None
            self._report(_Event("press", self._latest_pointer, button))

    def release(self, button: str) -> None:
        if button in self._latest_down:
            del self._latest_down[button]
            self._report(_Event("release", self._latest_pointer, button))

    def release_all(self, prefix: str = "") -> None:
        """For when releases can no longer be heard: the window lost focus, or a pad was pulled."""
        for button in [name for name in self._latest_down if name.startswith(prefix)]:
            self.release(button)
        self.sticks = dict.fromkeys(self.sticks, CENTRED)
        self.toggled.clear()

    def point_at(self, x: float, y: float) -> None:
        self._latest_pointer = x, y
        if self._action is None:
            self._move_pointer(self._latest_pointer)

    def scroll(self, notches: float) -> None:
        """The wheel has turned. Away from the player is positive."""
        if len(self._queue) < MOST_QUEUED:
            self._report(_Event("wheel", self._latest_pointer, turn=notches))

    def type(self, text: str) -> None:
        self._report(_Event("text", self._latest_pointer, text))

    def end_frame(self, seconds: float) -> None:
        if self.presses and self.can_toggle and not self._takes_typing:
            self.toggled ^= set(filter(self.pressed, self.toggles))
        self._taken &= self._until_repeat.keys()
        self.has_pointed, self.wheel, self._action = False, 0.0, None
        self.presses, self._typed, self._repeats = [], "", set()
        self._took_typing, self._takes_typing = self._takes_typing, False
        for button, wait in self._until_repeat.items():
            # However slow the frame, a press that is merely brief must not repeat.
            wait -= min(seconds, REPEAT)
            self._until_repeat[button] = wait if wait > 0 else REPEAT
            if wait <= 0:
                self._repeats.add(button)
        self._admit()
        if self._action is None and self.pointer != self._latest_pointer:
            self._move_pointer(self._latest_pointer)

    def _report(self, event: _Event) -> None:
        self._queue.append(event)
        self._admit()

    def _admit(self) -> None:
        while self._queue and self._fits_this_frame(self._queue[0]):
            self._apply(self._queue.popleft())

    def _fits_this_frame(self, event: _Event) -> bool:
        """Whether it leaves the meaning of the frame's action as it is."""
        action = self._action
        if action is None or event.kind == "text":
            return True
        if event.kind == "wheel":
            return action.kind == "wheel" and math.dist(event.at, action.at) <= WHEEL_DRIFT
        if self._took_typing and is_printable(event.name) and is_printable(action.name):
            return True  # The text keeps their order, and a quick typist must not wait.
        is_in_place = event.at == action.at or not event.name.startswith(MOUSE)
        return event.kind == "release" and event.name == action.name and is_in_place

    def _apply(self, event: _Event) -> None:
        kind, at, name, turn = event
        is_mouse = kind == "wheel" or name.startswith(MOUSE)
        is_drop = kind == "release" and is_mouse and name in self._taken
        if self._action is None and (kind in ("press", "wheel") or is_drop):
            self._action = event
            if is_mouse or at != self.pointer:
                self._move_pointer(at)
        if kind == "press":
            self.device = "mouse" if is_mouse else "pad" if is_pad(name) else "keys"
            self._until_repeat[name] = FIRST_REPEAT
            self._taken.discard(name)
            self.presses.append(name)
        elif kind == "release":
            del self._until_repeat[name]
        elif kind == "wheel":
            self.wheel += turn
        else:
            self._typed += name

    def _move_pointer(self, to: tuple[float, float]) -> None:
        self.pointer, self.has_pointed, self.device = to, True, "mouse"

    # What screens ask

    @property
    def has_acted(self) -> bool:
        """Whether this frame has a press, a drop or a turn of the wheel, taken or not."""
        return self._action is not None

    @property
    def is_busy(self) -> bool:
        """Whether this frame has an action, typing, or the repeat of a key that is held."""
        return bool(self._action or self._typed or self._repeats)

    @property
    def buttons_down(self) -> Collection[str]:
        return self._until_repeat.keys()

    def take(self, action: str, repeat: bool = False) -> bool:
        """Whether the action was just asked for. Nobody who asks later will see that press."""
        if not (self.presses or self._repeats):
            return False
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
        """Whatever is down or queued counts for nothing until it is pressed again."""
        self._queue.clear()
        self._until_repeat = dict.fromkeys(self._latest_down, FIRST_REPEAT)
        self._taken |= {*self.presses, *self._until_repeat}
        self.presses = []

    def take_typing(self) -> str:
        self._takes_typing = True
        for button in list(filter(is_printable, self.presses)):
            self.take_button(button)
        return self._typed

    def pressed(self, action: str) -> bool:
        """As `take`, but it leaves the press for others."""
        return bool(self.presses) and any(one in self.presses for one in self._buttons(action))

    def held(self, action: str) -> bool:
        """Whether it is down, or toggled on. A tap between two frames counts for one frame."""
        if action in self.toggled and not self._is_muted:
            return True
        if not (self.presses or self._until_repeat):
            return False
        return self.pressed(action) or any(
            self.is_down(button) and button not in self._taken for button in self._buttons(action)
        )

    def rumble(self, strength: float, seconds: float) -> None:
        """Shake the gamepad, if the player is using one. `strength` runs from 0 to 1."""
        strength = min(strength, 1) * self.rumble_strength
        if strength > 0 and self.device == "pad" and self.pad:
            # On Linux, a pad that has gone raises the first, and one that did not open the others.
            with suppress(OSError, AssertionError, AttributeError):
                self.pad.rumble_play_strong(strength, max(seconds, SHORTEST_RUMBLE))
                self.pad.rumble_play_weak(strength, max(seconds, SHORTEST_RUMBLE))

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
