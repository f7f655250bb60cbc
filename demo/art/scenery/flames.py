"""Looping fire, drawn for a sprite's additive `glow` layer."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.scenery.camera import Canvas
from demo.art.scenery.shapes import Point

HEATS = (0, 0.15, 0.4, 0.7, 1)
RED, GREEN, BLUE = (170, 235, 255, 255, 255), (25, 70, 135, 200, 240), (5, 10, 25, 80, 185)
EDDIES = np.random.default_rng(5).normal(size=(3, 8, 12))


@dataclass(frozen=True)
class Flame:
    foot: Point
    width: float
    height: float
    """In pixels."""

    def picture(self, canvas: Canvas, phase: float) -> Image.Image:
        pixels = np.stack(np.meshgrid(*map(np.arange, canvas.size)), axis=-1)
        offset = (pixels - canvas.project(np.array(self.foot))) / (self.width / 2, -self.height)
        across, up = np.moveaxis(offset, -1, 0)

        def eddy(layer: int, fineness: float, speed: int) -> np.ndarray:
            """Noise that rises by a whole number of its own heights in one loop."""
            rise = up * fineness * 1.3 - phase * speed * EDDIES.shape[1]
            return ndimage.map_coordinates(
                EDDIES[layer], [rise, across * fineness], mode="grid-wrap"
            )

        height = up.clip(min=0)
        swayed = across + 0.3 * height * eddy(0, 1.4, 1)
        heat = 1 - swayed**2 * (1 + 1.5 * height) - height**0.9 - (up.clip(max=0) * 6) ** 2
        heat += (0.07 + 0.22 * height) * (eddy(1, 2.4, 1) + 0.5 * eddy(2, 5, 2))
        heat *= ramp(up, 1.35, 1)
        halo = 0.22 * ramp(np.hypot(across / 2.2, (up - 0.25) / 0.95), 1, 0) ** 2
        channels = [
            np.interp(np.maximum(heat, 0.25 * (halo > 0)), HEATS, c) for c in (RED, GREEN, BLUE)
        ]
        alpha = np.maximum(ramp(heat, 0, 0.45) * 0.92, halo) * 255
        return Image.fromarray(np.dstack([*channels, alpha]).astype(np.uint8))
