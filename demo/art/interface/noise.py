"""Fractal noise that repeats in every direction, and small helpers for shaping fields."""

from functools import cache

import numpy as np
from scipy import ndimage

Field = np.ndarray

SIZE = 256
VOLUME_SHAPE = (24, 128, 128)
# How many table cells one large feature spans.
FEATURE = 16


def noise(x: Field, y: Field, seed: int = 0, roughness: float = 0.5) -> Field:
    """Features about 1 across, with a spread of about 1. It repeats every 16."""
    table = _table((SIZE, SIZE), FEATURE, roughness)
    return _sample(table, [y * FEATURE + 37 * seed, x * FEATURE + 101 * seed])


def billow(x: Field, y: Field, time: Field | float, roughness: float = 0.35) -> Field:
    """Noise that changes with time. It repeats every 8 in space, and every 1 in time."""
    table = _table(VOLUME_SHAPE, FEATURE, roughness)
    return _sample(table, [time * len(table), y * FEATURE, x * FEATURE])


def bell_curve(value: Field | float, width: Field | float) -> Field:
    return np.exp(-np.square(value / width))


def blur(field: Field, radius: float) -> Field:
    """Three boxes are near enough to a Gaussian, and cost the same at any radius."""
    if radius < 3:
        return ndimage.gaussian_filter(field, radius, axes=(0, 1))
    for _ in range(3):
        field = ndimage.uniform_filter(field, 2 * round(radius) + 1, axes=(0, 1))
    return field


def _sample(table: Field, position: list) -> Field:
    coordinates = np.broadcast_arrays(*position)
    return ndimage.map_coordinates(table, coordinates, order=1, mode="grid-wrap")


@cache
def _table(shape: tuple[int, ...], feature: int, roughness: float) -> Field:
    """Noise of deviation 1 that wraps round: white noise with its fine detail damped."""
    frequencies = np.meshgrid(*map(np.fft.fftfreq, shape), indexing="ij")
    fineness = np.sqrt(sum(np.square(each) for each in frequencies)) * feature
    falloff = len(shape) / 2 + 1.5 - 2.5 * roughness
    white = np.random.default_rng(len(shape)).standard_normal(shape)
    table = np.fft.ifftn(np.fft.fftn(white) * np.hypot(fineness, 0.45) ** -falloff).real
    return ((table - table.mean()) / table.std()).astype(np.float32)
