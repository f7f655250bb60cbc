"""Listening to gamepads."""

import logging
import math
from collections.abc import Callable
from typing import Any

import arcade
from pyglet.math import Vec2

from d2kit.data.theme import PAD
from d2kit.view.input.inputs import CENTRED, Inputs

log = logging.getLogger(__name__)

DEAD_ZONE = 0.25
# A stick or trigger is a button too. It lifts later than it presses, so that it cannot chatter.
PRESSED_BEYOND, LIFTED_WITHIN = 0.6, 0.4


class Gamepads:
    """Passes every gamepad's events to `Inputs`. Pads may be plugged in at any time."""

    def __init__(self, inputs: Inputs, on_lost: Callable[[], object]) -> None:
        self._inputs, self._on_lost = inputs, on_lost

    def find(self) -> None:
        try:
            self._manager = arcade.ControllerManager()
        except (AttributeError, OSError) as error:
            log.info("Gamepads cannot be used here: %s", error)
            return
        self._manager.push_handlers(self)
        for pad in self._manager.get_controllers():
            self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        from pyglet.input import DeviceException

        pad.push_handlers(self)  # First, since a pad still plays if only its rumble fails to open.
        try:
            pad.open()
        except (DeviceException, OSError) as error:
            log.warning("The gamepad '%s' cannot be opened: %s", pad.name, error)

    def on_disconnect(self, pad: Any) -> None:
        pad.remove_handlers(self)
        self._inputs.release_all(PAD)
        if self._inputs.device == "pad":
            self._inputs.device = "keys"
            self._on_lost()

    def on_button_press(self, pad: Any, button: str) -> None:
        self._inputs.press(PAD + button)

    def on_button_release(self, pad: Any, button: str) -> None:
        self._inputs.release(PAD + button)

    def on_trigger_motion(self, pad: Any, trigger: str, pull: float) -> None:
        self._tilt(PAD + trigger, pull)

    def on_dpad_motion(self, pad: Any, way: Vec2) -> None:
        self._tilt_four_ways(f"{PAD}dp", way)

    def on_stick_motion(self, pad: Any, stick: str, way: Vec2) -> None:
        is_pushed = math.hypot(*way) > DEAD_ZONE
        self._inputs.sticks[stick] = (way.x, way.y) if is_pushed else CENTRED
        if is_pushed:
            self._inputs.device = "pad"
        if stick == "leftstick":
            self._tilt_four_ways(f"{PAD}stick-", way)

    def _tilt_four_ways(self, prefix: str, way: Vec2) -> None:
        for name, amount in (("right", way.x), ("left", -way.x), ("up", way.y), ("down", -way.y)):
            self._tilt(prefix + name, amount)

    def _tilt(self, button: str, amount: float) -> None:
        if amount > PRESSED_BEYOND:
            self._inputs.press(button)
        elif amount < LIFTED_WITHIN:
            self._inputs.release(button)
