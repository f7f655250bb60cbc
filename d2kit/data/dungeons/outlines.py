"""The shapes of rooms. Each is symmetrical and reaches the middle of every side of its box."""

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons.grids import Mask

SMALLEST_SHAPED = 7
SMALLEST_GRAND = 11
CLOISTER_WALK = 4
ALCOVE_SPACING = 4
SHAPE_WEIGHTS = {"notched": 3, "cross": 3, "rounded": 2, "alcoves": 3, "cloister": 2, "hall": 2}


def room_outline(stream: Stream, width: int, height: int) -> Mask:
    """Both sides must be odd."""
    across, down = np.abs(np.arange(width) - width // 2), np.abs(np.arange(height) - height // 2)
    across, down = np.meshgrid(across, down)
    from_side, from_end = width // 2 - across, height // 2 - down
    shortest = min(width, height)
    shape = stream.pick(list(SHAPE_WEIGHTS), list(SHAPE_WEIGHTS.values()))
    if shape == "hall" or shortest < SMALLEST_SHAPED:
        return np.ones((height, width), bool)
    if shape == "cross":
        return (from_side >= width // 4) | (from_end >= height // 4)
    if shape == "rounded" and shortest >= SMALLEST_GRAND:
        return from_side + from_end >= (shortest - 3) // 3
    if shape == "alcoves":
        along, inward = (across, from_end) if width >= height else (down, from_side)
        return (inward > 0) | _in_alcove(along, max(width, height) // 2)
    notched = (from_side > 0) | (from_end > 0)
    if shape == "cloister" and shortest >= SMALLEST_GRAND:
        return notched & (np.minimum(from_side, from_end) < CLOISTER_WALK)
    return notched


def _in_alcove(from_middle: np.ndarray, half_length: int) -> Mask:
    """A bay of three cells in the middle, and then piers and bays of two."""
    return (from_middle % ALCOVE_SPACING < 2) & (from_middle < half_length - 1)
