"""One tile of ground seen from above, and the randomness that lets its variants meet.

Everything wraps round. Near the edges all variants of a surface are the same, being seeded by the
surface's key; inside, each is its own. Arrays are indexed [y, x].
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.palette import Colour
from demo.art.scenery.camera import key_direction
from demo.art.scenery.chance import bulk, seeded

SIDE = 168
PLACES = (np.stack(np.meshgrid(np.arange(SIDE), np.arange(SIDE)), axis=-1) + 0.5) / SIDE
KEY_LIGHT, SKY_LIGHT = np.array([1.0, 0.92, 0.8]), np.array([0.6, 0.65, 0.74])
SHADOW_STEPS = 7


@dataclass
class Surface:
    colour: np.ndarray
    height: np.ndarray
    anchor: np.ndarray | None = None
    """For paving, the middle of each pixel's stone: stones are kept or lost whole."""

    def lit(self) -> np.ndarray:
        """Linear colour under the key light, with its shadows, and a sky that hollows lack."""
        key = key_direction()
        slopes = [
            (np.roll(self.height, -1, axis) - np.roll(self.height, 1, axis)) * SIDE / 2
            for axis in (1, 0)
        ]
        facing = (key[2] - slopes[0] * key[0] - slopes[1] * key[1]) / np.hypot(1, np.hypot(*slopes))
        blocked = np.zeros_like(facing)
        for step in range(1, SHADOW_STEPS):
            shift = np.rint(key[1::-1] * step * 1.5).astype(int)
            ray = self.height + key[2] * step * 1.5 / SIDE
            blocked = np.maximum(blocked, np.roll(self.height, -shift, (0, 1)) - ray)
        sun = facing.clip(min=0) / key[2] * ramp(blocked, 0.012, 0)
        hollow = ndimage.gaussian_filter(self.height, 4, mode="wrap") - self.height
        sky = 1 - 0.7 * ramp(hollow, 0, 0.02)
        return self.colour * (sun[..., None] * KEY_LIGHT + sky[..., None] * SKY_LIGHT)


def from_edge(places: np.ndarray) -> np.ndarray:
    return np.minimum(places, 1 - places).min(axis=-1)


def wrapped(offsets: np.ndarray) -> np.ndarray:
    return (offsets + 0.5) % 1 - 0.5


def shared(key: object) -> np.random.Generator:
    """Random numbers that are the same in every variant."""
    with seeded(key):
        return bulk()


def mottle(key: str, cycles: float, roughness: float = 1.5) -> np.ndarray:
    """Noise of deviation 1, from `cycles` waves a tile up. Lower `roughness` is grittier."""
    waves = np.hypot.outer(np.fft.fftfreq(SIDE), np.fft.rfftfreq(SIDE)) * SIDE
    spectrum = ramp(waves, cycles * 0.5, cycles) / waves.clip(min=1) ** roughness
    common, own = (
        np.fft.irfft2(np.fft.rfft2(rng.normal(size=(SIDE, SIDE))) * spectrum)
        for rng in (shared((key, cycles)), bulk())
    )
    inside = math.pi / 2 * ramp(from_edge(PLACES), 0, min(0.22, 0.8 / cycles))
    return (common * np.cos(inside) + own * np.sin(inside)) / common.std()


def landform(cycles: float) -> np.ndarray:
    """Broad noise that dies away at the edges, where a shape so large would be seen to repeat."""
    relief = ndimage.gaussian_filter(
        bulk().normal(size=(SIDE, SIDE)), SIDE / cycles / 5, mode="wrap"
    )
    inside = np.sin(math.pi * PLACES).prod(axis=-1) ** 0.6
    return relief / relief.std() * inside


def strew(key: str, count: int, margin: float) -> np.ndarray:
    """Rows of x, y and three numbers from 0 to 1. Those within `margin` of an edge are shared."""
    common, own = shared((key, count)).random((count, 5)), bulk().random((count, 5))
    return np.vstack(
        [common[from_edge(common[:, :2]) < margin], own[from_edge(own[:, :2]) >= margin]]
    )


def blend(
    first: Colour | np.ndarray, second: Colour | np.ndarray, amount: np.ndarray
) -> np.ndarray:
    return np.asarray(first) + np.subtract(second, first) * amount[..., None]


def toned(colour: Colour | np.ndarray, stops: np.ndarray) -> np.ndarray:
    """Lighter where `stops` is above 0, and darker below."""
    return np.exp(stops)[..., None] * colour
