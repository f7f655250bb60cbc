"""Listening to gamepads."""

import logging
import math
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

import arcade
from pyglet.math import Vec2

from d2kit.data.theme import PAD
from d2kit.engine.settings import Settings
from d2kit.view.input.inputs import CENTRED, Inputs

log = logging.getLogger(__name__)

# A stick or trigger is a button too. It lifts later than it presses, so that it cannot chatter.
PRESSED_BEYOND, LIFTED_WITHIN = 0.6, 0.4


class Seating(Protocol):
    def inputs_of(self, pad: Any) -> Inputs | None: ...

    def offer_seat(self, pad: Any) -> bool: ...

    def unseat(self, pad: Any) -> bool: ...


class Gamepads:
    """Passes gamepads' events to `Inputs`. Pads may be plugged in at any time.

    A pad that has a seat of its own has its own `Inputs`. All others drive the first player's.
    """

    def __init__(
        self,
        inputs: Inputs,
        settings: Settings,
        on_lost: Callable[[], object],
        seating: Callable[[], Seating | None] = lambda: None,
    ) -> None:
        self._inputs, self._on_lost, self._seating = inputs, on_lost, seating
        self._settings = settings
        self._first_pad: Any = None
        """The one with which the first player plays, while their device is a pad."""
        self._manager: Any = None

    def find(self) -> None:
        try:
            self._manager = _controller_manager()
        except (AttributeError, OSError) as error:
            log.info("Gamepads cannot be used here: %s", error)
            return
        self._manager.push_handlers(self)
        for pad in self._manager.get_controllers():
            self.on_connect(pad)

    def close(self) -> None:
        """Stop listening. The pads stay open, for the game that follows the launcher."""
        if self._manager:
            self._manager.remove_handlers(self)
            for pad in self._manager.get_controllers():
                pad.remove_handlers(self)

    def on_connect(self, pad: Any) -> None:
        from pyglet.input import DeviceException

        pad.push_handlers(self)  # First, since a pad still plays if only its rumble fails to open.
        try:
            if not pad.device.is_open:
                pad.open()
        except (DeviceException, OSError) as error:
            log.warning("The gamepad '%s' cannot be opened: %s", pad.name, error)

    def on_disconnect(self, pad: Any) -> None:
        pad.remove_handlers(self)
        if (seating := self._seating()) and seating.unseat(pad):
            return
        self._inputs.release_all(PAD)
        if self._inputs.device == "pad":
            self._inputs.device = "keys"
            self._on_lost()

    def on_button_press(self, pad: Any, button: str) -> None:
        is_first = self._inputs.device == "pad" and pad is self._first_pad
        seating = self._seating() if button == "start" and not is_first else None
        if not (seating and seating.offer_seat(pad)):
            inputs = self._inputs_for(pad)
            inputs.pad = pad
            inputs.press(PAD + button)

    def on_button_release(self, pad: Any, button: str) -> None:
        self._inputs_for(pad).release(PAD + button)

    def on_trigger_motion(self, pad: Any, trigger: str, pull: float) -> None:
        _tilt(self._inputs_for(pad), PAD + trigger, pull)

    def on_dpad_motion(self, pad: Any, way: Vec2) -> None:
        _tilt_four_ways(self._inputs_for(pad), f"{PAD}dp", way)

    def on_stick_motion(self, pad: Any, stick: str, way: Vec2) -> None:
        inputs, settings = self._inputs_for(pad), self._settings
        dead_zone = settings.left_dead_zone if stick == "leftstick" else settings.right_dead_zone
        inputs.sticks[stick] = _beyond_dead_zone(way, dead_zone)
        if is_pushed := inputs.sticks[stick] != CENTRED:
            inputs.device, inputs.pad = "pad", pad
        if stick == "leftstick":
            _tilt_four_ways(inputs, f"{PAD}stick-", way if is_pushed else Vec2())

    def _inputs_for(self, pad: Any) -> Inputs:
        if (seating := self._seating()) and (own := seating.inputs_of(pad)):
            return own
        if self._inputs.device != "pad":
            self._first_pad = pad
        return self._inputs


def _beyond_dead_zone(way: Vec2, dead_zone: float) -> tuple[float, float]:
    """A stick's direction, with a length from 0 at the rim of the dead zone to 1 at full tilt."""
    length = math.hypot(*way)
    if length <= dead_zone:
        return CENTRED
    scale = (min(length, 1) - dead_zone) / (1 - dead_zone) / length
    return way.x * scale, way.y * scale


@cache
def _controller_manager() -> Any:
    return arcade.ControllerManager()


def _tilt_four_ways(inputs: Inputs, prefix: str, way: Vec2) -> None:
    for name, amount in (("right", way.x), ("left", -way.x), ("up", way.y), ("down", -way.y)):
        _tilt(inputs, prefix + name, amount)


def _tilt(inputs: Inputs, button: str, amount: float) -> None:
    if amount > PRESSED_BEYOND:
        inputs.press(button)
    elif amount < LIFTED_WITHIN:
        inputs.release(button)
