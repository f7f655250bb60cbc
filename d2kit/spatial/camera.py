"""The settings of the camera."""

from dataclasses import dataclass
from typing import Literal

from d2kit.core import setting
from d2kit.engine.api import Plugin

plugin = Plugin("camera")

CameraMode = Literal["follow", "fit"]


@plugin.rules("camera")
@dataclass(frozen=True)
class CameraRules:
    """How the map is shown."""

    mode: CameraMode = setting("Centred on the hero, or the whole map, letterboxed.", "follow")
    pixel_art: bool = setting("Whether it magnifies by whole numbers only, unsmoothed.", False)
