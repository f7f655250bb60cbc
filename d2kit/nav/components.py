"""Connected-component labelling with incremental updates.

Each chunk of the grid is labelled by itself, and union-find merges these local labels across chunk
borders. An edit relabels only its own chunks, however large the regions that it splits or joins.
Since no move cuts a corner, cells that are connected at all are connected by straight moves.
"""

import math

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import Mask, Window
from d2kit.nav.numba_helpers import int64

CHUNK = 64
# A chequerboard's, and a cache line more, so that the chunks do not evict one another.
LABELS_PER_CHUNK = CHUNK * CHUNK // 2 + 16
WALL = 0  # the local and global label of every cell that is not passable


class Components:
    """Labels each cell with `label_of[local_at[y, x]]`: from 1, and independent of past edits."""

    def __init__(self, passable: Mask) -> None:
        self._passable = passable
        rows, columns = (math.ceil(side / CHUNK) for side in passable.shape)
        self._local_counts = np.zeros((rows, columns), np.int32)
        # For each chunk, the pairs of local labels that meet at its top and left borders.
        self._links = np.zeros((rows, columns, CHUNK, 2), np.int32)
        self._link_counts = np.zeros((rows, columns), np.int32)
        self.local_at = np.zeros(passable.shape, np.int32)
        self.label_of = np.zeros(1 + rows * columns * LABELS_PER_CHUNK, np.int32)

    def update(self, windows: list[Window]) -> None:
        chunks = {
            (row, column)
            for window in windows
            for row in range(window.top // CHUNK, math.ceil(window.bottom / CHUNK))
            for column in range(window.left // CHUNK, math.ceil(window.right / CHUNK))
        }
        rows, columns = self._local_counts.shape
        for row, column in chunks:
            first = 1 + (row * columns + column) * LABELS_PER_CHUNK
            self._local_counts[row, column] = _label_chunk(
                self._passable, column * CHUNK, row * CHUNK, first, self.local_at, self.label_of
            )
        below = {(row + 1, column) for row, column in chunks if row + 1 < rows}
        beside = {(row, column + 1) for row, column in chunks if column + 1 < columns}
        for row, column in chunks | below | beside:
            self._link_counts[row, column] = _link_chunk(
                self.local_at, column * CHUNK, row * CHUNK, self._links[row, column]
            )
        _merge_chunks(self._local_counts, self._link_counts, self._links, self.label_of)

    def label(self, x: int, y: int) -> int:
        return self.label_of.item(self.local_at.item(y, x))

    def connected(self, x: int, y: int, other_x: int, other_y: int) -> bool:
        return self.label(x, y) == self.label(other_x, other_y) != WALL

    def labels(self) -> NDArray[np.int32]:
        return self.label_of[self.local_at]


@inline_kernel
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


@inline_kernel
def _number_sets(parents: np.ndarray, first: int, count: int, number: int) -> int:
    """Replace parents by the numbers of their sets, from `number`; return the next free one."""
    for member in range(first, first + count):
        if parents[member] == member:
            parents[member] = number
            number += 1
        else:
            parents[member] = parents[parents[member]]
    return number


@kernel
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


@kernel
def _link_chunk(local_at: np.ndarray, left: int, top: int, links: np.ndarray) -> int:
    """Write the pairs of labels that meet at a chunk's top and left borders, and count them."""
    height, width = local_at.shape
    count = 0
    for dx, dy, length in ((1, 0, (width - left) * (top > 0)), (0, 1, (height - top) * (left > 0))):
        previous = WALL, WALL
        for step in range(min(length, CHUNK)):
            x, y = left + step * dx, top + step * dy
            pair = int64(local_at[y, x]), int64(local_at[y - dx, x - dy])
            if min(pair) != WALL and pair != previous:
                links[count, 0], links[count, 1] = previous = pair
                count += 1
    return count


@kernel
def _merge_chunks(
    local_counts: np.ndarray, link_counts: np.ndarray, links: np.ndarray, label_of: np.ndarray
) -> None:
    rows, columns = local_counts.shape
    for row in range(rows):
        for column in range(columns):
            first = 1 + (row * columns + column) * LABELS_PER_CHUNK
            for local in range(first, first + local_counts[row, column]):
                label_of[local] = local
            for link in range(link_counts[row, column]):
                _union(label_of, links[row, column, link, 0], links[row, column, link, 1])
    label = 1
    for chunk, count in enumerate(local_counts.flat):
        label = _number_sets(label_of, 1 + chunk * LABELS_PER_CHUNK, count, label)
