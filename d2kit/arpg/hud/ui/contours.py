"""Tracing the edges of a mask as lines, and simplifying those."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot
from typing import NamedTuple

import numpy as np

from d2kit.nav.geometry import Mask

CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
TOLERANCE, LONGEST = 0.42, 3.0
SHORTEST_STRAIGHT = 3
"""In steps. So long a stretch along an axis is kept exactly, or built walls would lean."""


class Contour(NamedTuple):
    """A loop of (n, 2) points, which ends as it begins, with the cell on either side of each."""

    points: np.ndarray
    open_side: np.ndarray
    closed_side: np.ndarray


def contours(closed: Mask) -> Iterator[Contour]:
    """Trace by marching squares. All beyond the mask counts as closed."""
    padded, (rows, columns) = np.pad(closed, 1, constant_values=True), closed.shape
    corners = [padded[y : y + rows + 1, x : x + columns + 1] for x, y in CORNERS]
    following: dict[tuple[int, ...], tuple[int, ...]] = {}
    for first in range(4):
        for count in (1, 2, 3):  # Each run of open corners that a line may cut from a square.
            run = [(first + step) % 4 for step in range(-1, count + 1)]
            is_cut = corners[run[0]] & corners[run[-1]]
            squares = np.argwhere(is_cut & ~np.any([corners[one] for one in run[1:-1]], axis=0))
            sides = np.hstack([squares[:, ::-1] - 1 + CORNERS[run[at]] for at in (1, 0, -2, -1)])
            following |= {tuple(edges[:4]): tuple(edges[4:]) for edges in sides.tolist()}
    while following:
        loop = [*following.popitem()]
        while loop[-1] in following:
            loop.append(following.pop(loop[-1]))
        open_side, closed_side = np.hsplit(np.array(loop), 2)
        yield Contour((open_side + closed_side + 1) / 2, open_side, closed_side)


def simplified(points: np.ndarray) -> list[int]:
    """The indices of the points to keep, by the method of Ramer, Douglas and Peucker."""
    kept = {0, len(points) - 1}
    for along in points.T:
        turns = np.flatnonzero(np.diff(np.diff(along) == 0, prepend=False, append=False))
        for start, end in turns.reshape(-1, 2).tolist():
            kept |= {start, end} if end - start >= SHORTEST_STRAIGHT else set()
    waiting, places = list(pairwise(sorted(kept))), points.tolist()
    while waiting:
        start, end = waiting.pop()
        if split := _split(places, start, end):
            kept.add(split)
            waiting += [(start, split), (split, end)]
    return sorted(kept)


def _split(places: list[list[float]], start: int, end: int) -> int:
    """The point at which a stretch must be split, or 0 if one line will do for it."""
    (x0, y0), (x1, y1) = places[start], places[end]
    length = hypot(x1 - x0, y1 - y0)
    strays = (
        (abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)), index)
        for index, (x, y) in enumerate(places[start + 1 : end], start + 1)
    )
    area, farthest = max(strays, default=(0, 0))
    if area > TOLERANCE * length:
        return farthest
    return (start + end) // 2 if farthest and not 0 < length <= LONGEST else 0
