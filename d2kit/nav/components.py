"""Connected-component labelling with incremental updates.

Each chunk of the grid is labelled by itself, and union-find merges these local labels across chunk
borders. An edit relabels only its own chunks, however large the regions that it splits or joins.
Since no move cuts a corner, cells that are connected at all are connected by straight moves.
"""

import math

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import kernel_part, no_alloc_kernel
from d2kit.nav.geometry import Cell, Mask, Point, Window
from d2kit.nav.sight import is_sweep_clear

CHUNK = 64
LABELS_PER_CHUNK = CHUNK * CHUNK // 2  # a chequerboard
WALL = 0  # the local and global label of every cell that is not passable
ANY_LABEL = -1
NO_CAST = -1.0  # in place of a radius: walls in between do not matter


class Components:
    """Labels each cell with `label_of[local_at[y, x]]`: from 1, and independent of past edits."""

    def __init__(self, passable: Mask) -> None:
        self._passable = passable
        rows, columns = (math.ceil(side / CHUNK) for side in passable.shape)
        self._local_counts = np.zeros((rows, columns), np.int32)
        self.local_at = np.zeros(passable.shape, np.int32)
        self.label_of = np.zeros(1 + rows * columns * LABELS_PER_CHUNK, np.int32)

    def update(self, windows: list[Window]) -> None:
        chunks = {
            (row, column)
            for window in windows
            for row in range(window.top // CHUNK, math.ceil(window.bottom / CHUNK))
            for column in range(window.left // CHUNK, math.ceil(window.right / CHUNK))
        }
        for row, column in chunks:
            first = 1 + (row * self._local_counts.shape[1] + column) * LABELS_PER_CHUNK
            self._local_counts[row, column] = _label_chunk(
                self._passable, column * CHUNK, row * CHUNK, first, self.local_at, self.label_of
            )
        _merge_chunks(self.local_at, self._local_counts.ravel(), self.label_of)

    def label(self, x: int, y: int) -> int:
        return self.label_of.item(self.local_at.item(y, x))

    def connected(self, x: int, y: int, other_x: int, other_y: int) -> bool:
        return self.label(x, y) == self.label(other_x, other_y) != WALL

    def labels(self) -> NDArray[np.int32]:
        return self.label_of[self.local_at]

    def nearest(self, point: Point, label: int = ANY_LABEL) -> Cell | None:
        """Return the cell of a component whose centre is nearest to the point."""
        return self.nearest_in_sight(
            point, label, max(self._passable.shape), self._passable, NO_CAST
        )

    def nearest_in_sight(
        self, point: Point, label: int, reach: int, walkable: Mask, radius: float
    ) -> Cell | None:
        """Return the nearest cell within `reach` cells that a body can reach in a straight line."""
        x, y = _nearest(self.local_at, self.label_of, label, *point, reach, walkable, radius)
        return (x, y) if x >= 0 else None


@kernel_part
def _union(parents: np.ndarray, one: int, other: int) -> None:
    """Join two sets. A parent is always a lower number than its child."""
    while parents[one] != parents[other]:
        if parents[one] < parents[other]:
            one, other = other, one
        above = parents[one]
        parents[one] = parents[other]
        if above == one:
            break
        one = above


@kernel_part
def _number_sets(parents: np.ndarray, first: int, count: int, number: int) -> int:
    """Replace parents by the numbers of their sets, from `number`; return the next free one."""
    for member in range(first, first + count):
        if parents[member] == member:
            parents[member] = number
            number += 1
        else:
            parents[member] = parents[parents[member]]
    return number


@no_alloc_kernel
def _label_chunk(
    passable: Mask, left: int, top: int, first: int, local_at: np.ndarray, parents: np.ndarray
) -> int:
    """Give the chunk's components local labels from `first`, and count them."""
    bottom, right = min(top + CHUNK, passable.shape[0]), min(left + CHUNK, passable.shape[1])
    runs = 0
    for y in range(top, bottom):
        run = above = WALL
        for x in range(left, right):
            if not passable[y, x]:
                run = above = WALL
            else:
                if run == WALL:
                    run = first + runs
                    parents[run] = run
                    runs += 1
                if y > top and local_at[y - 1, x] != above:
                    above = local_at[y - 1, x]
                    if above != WALL:
                        _union(parents, run, above)
            local_at[y, x] = run
    end = _number_sets(parents, first, runs, first)
    for y in range(top, bottom):
        for x in range(left, right):
            local_at[y, x] = parents[local_at[y, x]]
    return end - first


@no_alloc_kernel
def _merge_chunks(local_at: np.ndarray, local_counts: np.ndarray, label_of: np.ndarray) -> None:
    height, width = local_at.shape
    for chunk in range(len(local_counts)):
        first = 1 + chunk * LABELS_PER_CHUNK
        for local in range(first, first + local_counts[chunk]):
            label_of[local] = local
    for y in range(CHUNK, height, CHUNK):
        for x in range(width):
            if local_at[y - 1, x] != WALL and local_at[y, x] != WALL:
                _union(label_of, local_at[y - 1, x], local_at[y, x])
    for y in range(height):
        for x in range(CHUNK, width, CHUNK):
            if local_at[y, x - 1] != WALL and local_at[y, x] != WALL:
                _union(label_of, local_at[y, x - 1], local_at[y, x])
    label = 1
    for chunk in range(len(local_counts)):
        label = _number_sets(label_of, 1 + chunk * LABELS_PER_CHUNK, local_counts[chunk], label)


@no_alloc_kernel
def _nearest(
    local_at: np.ndarray,
    label_of: np.ndarray,
    wanted: int,
    x: float,
    y: float,
    reach: int,
    walkable: Mask,
    radius: float,
) -> tuple[int, int]:
    """Search square rings outwards, until no farther ring can hold a nearer centre."""
    height, width = local_at.shape
    home_x, home_y = int(min(max(x, 0.0), width - 1.0)), int(min(max(y, 0.0), height - 1.0))
    best, best_x, best_y = math.inf, -1, -1
    for ring in range(reach + 1):
        if ring - 0.5 >= math.sqrt(best):
            break
        for row in range(max(home_y - ring, 0), min(home_y + ring + 1, height)):
            stride = 1 if abs(row - home_y) == ring else 2 * ring
            for column in range(home_x - ring, home_x + ring + 1, stride):
                if not 0 <= column < width:
                    continue
                label = label_of[local_at[row, column]]
                if label == WALL or (wanted != ANY_LABEL and label != wanted):
                    continue
                dx, dy = column + 0.5 - x, row + 0.5 - y
                if dx * dx + dy * dy < best and (
                    radius == NO_CAST
                    or is_sweep_clear(walkable, x, y, column + 0.5, row + 0.5, radius)
                ):
                    best, best_x, best_y = dx * dx + dy * dy, column, row
    return best_x, best_y
