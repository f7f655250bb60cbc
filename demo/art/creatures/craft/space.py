"""Vectors, turns, curves and noise."""

from collections.abc import Sequence

import numpy as np

from demo.art.easing import ramp

Triple = Sequence[float] | np.ndarray

RIGHT, FORWARD, UP = np.eye(3)
MIRROR = np.array([-1, 1, 1])
LATTICE = 32
_RANDOM = np.random.RandomState(7).uniform(-1, 1, (LATTICE,) * 3)


def unit(vector: Triple) -> np.ndarray:
    return np.asarray(vector) / np.maximum(np.linalg.norm(vector, axis=-1, keepdims=True), 1e-9)


def between(start: Triple, end: Triple, amount: float) -> np.ndarray:
    return np.add(start, np.subtract(end, start) * amount)


def rotation(turn: Triple) -> np.ndarray:
    """The matrix that pitches, then rolls, then yaws."""
    sin_pitch, sin_roll, sin_yaw = np.sin(np.radians(turn))
    cos_pitch, cos_roll, cos_yaw = np.cos(np.radians(turn))
    pitch = np.array([[1, 0, 0], [0, cos_pitch, sin_pitch], [0, -sin_pitch, cos_pitch]])
    roll = np.array([[cos_roll, 0, sin_roll], [0, 1, 0], [-sin_roll, 0, cos_roll]])
    yaw = np.array([[cos_yaw, sin_yaw, 0], [-sin_yaw, cos_yaw, 0], [0, 0, 1]])
    return yaw @ roll @ pitch


def basis(up: Triple, forward: Triple) -> np.ndarray:
    """The rotation that takes +z to `up`, and +y as near to `forward` as it can."""
    right = unit(np.cross(forward, unit(up)))
    return np.column_stack([right, np.cross(unit(up), right), unit(up)])


def spline(controls: np.ndarray, count: int) -> np.ndarray:
    """`count` samples, along the first axis, of a Catmull-Rom curve through the controls."""
    slopes = np.gradient(controls, axis=0)
    steps = np.linspace(0, len(controls) - 1, count)
    index = np.minimum(steps.astype(int), len(controls) - 2)
    amount = (steps - index).reshape(-1, *[1] * (controls.ndim - 1))
    return hermite(controls[index], slopes[index], controls[index + 1], slopes[index + 1], amount)


def hermite(
    start: np.ndarray, leaving: np.ndarray, end: np.ndarray, arriving: np.ndarray, t: np.ndarray
) -> np.ndarray:
    """The cubic from `start` at t = 0 to `end` at t = 1, with those slopes at its ends."""
    eased = start + (end - start) * t * t * (3 - 2 * t)
    return eased + t * (1 - t) * (leaving * (1 - t) - arriving * t)


def noise(points: np.ndarray, octaves: int = 3) -> np.ndarray:
    """Smooth fractal noise with about one blotch a unit, mostly within -0.6 and 0.6."""
    return sum(
        (
            _value_noise(points * 2.1**octave + 5.3 * octave) * 0.6**octave
            for octave in range(octaves)
        ),
        np.zeros(len(points)),
    ) / (0.7 + 0.2 * octaves)


def _value_noise(points: np.ndarray) -> np.ndarray:
    cell = np.floor(points).astype(int)
    share = ramp(points - cell, 0, 1)
    total = np.zeros(len(points))
    for corner in np.ndindex(2, 2, 2):
        weight = np.where(corner, share, 1 - share).prod(axis=1)
        total += weight * _RANDOM[tuple(((cell + corner) % LATTICE).T)]
    return total
