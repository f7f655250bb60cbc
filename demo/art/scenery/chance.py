"""Repeatable randomness. Models draw on `random`, which is seeded with each model's name."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from scipy import ndimage

_LATTICE = ndimage.spline_filter(np.random.default_rng(0).normal(size=(32,) * 3), mode="grid-wrap")


@contextmanager
def seeded(key: object) -> Iterator[None]:
    """Whatever is made in this block comes out the same for the same key."""
    state = random.getstate()
    random.seed(repr(key))
    try:
        yield
    finally:
        random.setstate(state)


def bulk() -> np.random.Generator:
    """A source of whole arrays that follows the same seed."""
    return np.random.default_rng(random.getrandbits(32))


def scatter(reach: float) -> float:
    """A random number within `reach` of 0."""
    return random.uniform(-reach, reach)


def noise(points: np.ndarray, frequency: float) -> np.ndarray:
    """Smooth noise at `points[..., 3]`, mostly within -1 to 1, and different at each call."""
    shift = [random.uniform(0, len(_LATTICE)) for _ in range(3)]
    places = np.moveaxis(points * frequency + shift, -1, 0)
    return ndimage.map_coordinates(_LATTICE, places, mode="grid-wrap", prefilter=False) * 0.6
