"""Finding room for a label among others."""

import math
from collections.abc import Sequence

import numpy as np

from d2kit.view.widgets import Rect

SHIFT = (60, 22)
"""How far a label moves at a time: across, and up or down."""
_SHIFTS = np.array(
    sorted(
        ((column * SHIFT[0], row * SHIFT[1]) for row in range(-10, 11) for column in range(-4, 5)),
        key=lambda shift: shift[0] ** 2 + 2 * shift[1] ** 2,
    )
)
"""The nearest first."""
CLEARANCE = 1
_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_GAPS = (3, 12, 24, 44)
PLAINLY_NEARER = 4


def free_place(wanted: Rect, taken: Sequence[Rect], bounds: Rect) -> Rect | None:
    """The nearest place within bounds that overlaps no other."""
    nearest = wanted.kept_within(bounds)
    if not any(map(nearest.inset(-CLEARANCE).overlaps, taken)):  # as is usual, and quick to tell
        return nearest
    size = np.array([wanted.width, wanted.height])
    corners = _SHIFTS + np.array([wanted.x, wanted.y])
    corners = np.maximum(np.minimum(corners, (bounds.right, bounds.bottom) - size), bounds[:2])
    is_blocked = np.ones((len(corners), len(taken)), np.bool_)
    others = np.reshape(taken, (-1, 4))
    for axis in (0, 1):
        start, others_start = corners[:, axis, np.newaxis], others[:, axis]
        others_end = others_start + others[:, axis + 2]
        is_blocked &= (start < others_end + CLEARANCE) & (
            others_start - CLEARANCE < start + size[axis]
        )
    free = corners[~is_blocked.any(axis=1)]
    if not len(free):
        return None
    x, y = free[0].tolist()
    return Rect(x, y, wanted.width, wanted.height)


def place_beside(
    dot: Rect,
    size: tuple[float, float],
    other_dots: Sequence[Rect],
    taken: Sequence[Rect],
    bounds: Rect,
) -> Rect | None:
    """A free place for a dot's label: if there is one, where no other dot is as near to it."""

    def distance(place: Rect, to: Rect) -> float:
        return math.dist(to.centre, nearest_spot(place, to))

    fallback, middle = None, dot.centred(*size)
    for gap in _GAPS:
        across, down = (dot.width + size[0]) / 2 + gap, (dot.height + size[1]) / 2 + gap
        for x, y in _SIDES:
            place = middle.moved(x * across, y * down).kept_within(bounds)
            if any(map(place.inset(-CLEARANCE).overlaps, (dot, *other_dots, *taken))):
                continue
            own = distance(place, dot) + PLAINLY_NEARER
            if all(distance(place, other) > own for other in other_dots):
                return place
            fallback = fallback or place
    return fallback


def nearest_spot(place: Rect, to: Rect) -> tuple[float, float]:
    """The point of `place` that is nearest to the middle of `to`."""
    return to.centred(0, 0).kept_within(place).centre
