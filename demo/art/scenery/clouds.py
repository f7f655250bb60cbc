"""A sea of cloud that repeats both ways, for the image layer under a chasm."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from demo.art.easing import ramp
from demo.art.recipe import ASSETS

WIDTH, HEIGHT = 1536, 768
LEVELS = (0, 0.35, 0.7, 1)
RED, GREEN, BLUE = (40, 70, 128, 190), (50, 84, 138, 192), (78, 112, 164, 206)


@dataclass(frozen=True)
class Clouds:
    name: str

    @property
    def path(self) -> Path:
        return ASSETS / "tilesets" / f"{self.name}.jpg"

    def bake(self) -> None:
        banks = _noise(2)
        billows = sum(np.abs(_noise(cycles)) * (6 / cycles) ** 1.1 for cycles in (5, 11, 23, 47))
        height = banks + 0.55 * billows
        sunward = sum(height - np.roll(height, (step, step), (0, 1)) for step in (5, 11, 22))
        light = ramp(height, -1.4, 2.6) * (0.68 + 0.2 * np.tanh(0.6 * sunward)) + 0.08
        pixels = np.dstack([np.interp(light, LEVELS, channel) for channel in (RED, GREEN, BLUE)])
        Image.fromarray(pixels.astype(np.uint8)).save(self.path, quality=80)


def _noise(cycles: int) -> np.ndarray:
    """About so many waves each way, so that it lies as flat as the ground does."""
    waves = np.hypot.outer(np.fft.fftfreq(HEIGHT) * HEIGHT, np.fft.rfftfreq(WIDTH) * WIDTH)
    white = np.random.default_rng(cycles).normal(size=(HEIGHT, WIDTH))
    field = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-((waves / cycles - 1) ** 2) * 4))
    return field / field.std()


SPRITES = [Clouds("clouds")]
