"""The settings of the camera."""

from dataclasses import dataclass
from typing import Literal

from d2kit.core.schema import setting
from d2kit.engine.plugin import Plugin

plugin = Plugin("camera")

CameraMode = Literal["follow", "fit"]


@plugin.rules("camera")
@dataclass(frozen=True)
class CameraRules:
    """How the map is shown."""

    mode: CameraMode = setting("Centred on the hero, or the whole map, letterboxed.", "follow")
    pixel_art: bool = setting("Whether it magnifies by whole numbers only, unsmoothed.", False)
