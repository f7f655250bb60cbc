"""Connected components that stay cheap to mend.

Each chunk of the grid is cut into connected pieces, and pieces are joined across the seams. An edit
cuts only its own chunks again, however large the regions that it splits or joins. Since no move
cuts a corner, cells that are connected at all are connected by straight moves.
"""

import math

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import kernel_part, lean_kernel
from d2kit.nav.geometry import Cell, Mask, Point, Window
from d2kit.nav.sight import slides

CHUNK = 64
PIECES_PER_CHUNK = CHUNK * CHUNK // 2  # a chequerboard
WALL = 0  # the piece, and the label, of every cell that is not passable
ANY_LABEL = -1
BLIND = -1.0  # in place of a radius: walls in between do not matter


class Components:
    """`label_of[piece_at[y, x]]` counts from 1, and depends on the current cells alone."""

    def __init__(self, passable: Mask) -> None:
        self._passable = passable
        rows, columns = (math.ceil(side / CHUNK) for side in passable.shape)
        self._piece_counts = np.zeros((rows, columns), np.int32)
        self.piece_at = np.zeros(passable.shape, np.int32)
        self.label_of = np.zeros(1 + rows * columns * PIECES_PER_CHUNK, np.int32)

    def update(self, windows: list[Window]) -> None:
        chunks = {
            (row, column)
            for window in windows
            for row in range(window.top // CHUNK, math.ceil(window.bottom / CHUNK))
            for column in range(window.left // CHUNK, math.ceil(window.right / CHUNK))
        }
        for row, column in chunks:
            first = 1 + (row * self._piece_counts.shape[1] + column) * PIECES_PER_CHUNK
            self._piece_counts[row, column] = _cut_chunk(
                self._passable, column * CHUNK, row * CHUNK, first, self.piece_at, self.label_of
            )
        _join_pieces(self.piece_at, self._piece_counts.ravel(), self.label_of)

    def label(self, x: int, y: int) -> int:
        return self.label_of.item(self.piece_at.item(y, x))

    def joins(self, x: int, y: int, other_x: int, other_y: int) -> bool:
        return self.label(x, y) == self.label(other_x, other_y) != WALL

    def labels(self) -> NDArray[np.int32]:
        return self.label_of[self.piece_at]

    def nearest(self, point: Point, label: int = ANY_LABEL) -> Cell | None:
        """The cell of a component whose centre is nearest to the point."""
        return self.nearest_in_sight(point, label, max(self._passable.shape), self._passable, BLIND)

    def nearest_in_sight(
        self, point: Point, label: int, reach: int, walkable: Mask, radius: float
    ) -> Cell | None:
        """Likewise, among those within `reach` cells that a body can slide straight to."""
        x, y = _nearest(self.piece_at, self.label_of, label, *point, reach, walkable, radius)
        return (x, y) if x >= 0 else None


@kernel_part
def _unite(parents: np.ndarray, one: int, other: int) -> None:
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


@lean_kernel
def _cut_chunk(
    passable: Mask, left: int, top: int, first: int, piece_at: np.ndarray, parents: np.ndarray
) -> int:
    """Number the chunk's pieces from `first`, and count them."""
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
                if y > top and piece_at[y - 1, x] != above:
                    above = piece_at[y - 1, x]
                    if above != WALL:
                        _unite(parents, run, above)
            piece_at[y, x] = run
    end = _number_sets(parents, first, runs, first)
    for y in range(top, bottom):
        for x in range(left, right):
            piece_at[y, x] = parents[piece_at[y, x]]
    return end - first


@lean_kernel
def _join_pieces(piece_at: np.ndarray, piece_counts: np.ndarray, label_of: np.ndarray) -> None:
    height, width = piece_at.shape
    for chunk in range(len(piece_counts)):
        first = 1 + chunk * PIECES_PER_CHUNK
        for piece in range(first, first + piece_counts[chunk]):
            label_of[piece] = piece
    for y in range(CHUNK, height, CHUNK):
        for x in range(width):
            if piece_at[y - 1, x] != WALL and piece_at[y, x] != WALL:
                _unite(label_of, piece_at[y - 1, x], piece_at[y, x])
    for y in range(height):
        for x in range(CHUNK, width, CHUNK):
            if piece_at[y, x - 1] != WALL and piece_at[y, x] != WALL:
                _unite(label_of, piece_at[y, x - 1], piece_at[y, x])
    label = 1
    for chunk in range(len(piece_counts)):
        label = _number_sets(label_of, 1 + chunk * PIECES_PER_CHUNK, piece_counts[chunk], label)


@lean_kernel
def _nearest(
    piece_at: np.ndarray,
    label_of: np.ndarray,
    wanted: int,
    x: float,
    y: float,
    reach: int,
    walkable: Mask,
    radius: float,
) -> tuple[int, int]:
    """Search square rings outwards, until no farther ring can hold a nearer centre."""
    height, width = piece_at.shape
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
                label = label_of[piece_at[row, column]]
                if label == WALL or (wanted != ANY_LABEL and label != wanted):
                    continue
                dx, dy = column + 0.5 - x, row + 0.5 - y
                if dx * dx + dy * dy < best and (
                    radius == BLIND or slides(walkable, x, y, column + 0.5, row + 0.5, radius)
                ):
                    best, best_x, best_y = dx * dx + dy * dy, column, row
    return best_x, best_y
