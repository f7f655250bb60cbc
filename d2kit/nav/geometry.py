"""Cells, points, windows and the eight moves."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import kernel

Cell: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]
Mask: TypeAlias = NDArray[np.bool_]

SQRT2 = math.sqrt(2)

# Moves 0 to 3 go east, south, west and north. Diagonal i lies between moves i and i + 1.
EAST, SOUTH = 0, 1
SOUTH_EAST = FIRST_DIAGONAL = 4
MOVE_X = np.array([1, 0, -1, 0, 1, -1, -1, 1])
MOVE_Y = np.array([0, 1, 0, -1, 1, 1, -1, -1])


def _corners_beside(moves: int) -> int:
    """Return a bit i for each wall corner: moves i and i + 1 are legal, but not their diagonal."""
    legal = [bool(moves >> move & 1) for move in range(len(MOVE_X))]
    return sum(
        (legal[side] and legal[(side + 1) % FIRST_DIAGONAL] and not legal[FIRST_DIAGONAL + side])
        << side
        for side in range(FIRST_DIAGONAL)
    )


CORNERS = np.array([_corners_beside(moves) for moves in range(256)], np.uint8)


class Window(NamedTuple):
    """A rectangle of cells; `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def whole(cls, array: np.ndarray) -> "Window":
        return cls(0, 0, array.shape[1], array.shape[0])

    @classmethod
    def around(cls, cells: np.ndarray) -> "Window":
        (left, top), (right, bottom) = cells.min(axis=0).tolist(), cells.max(axis=0).tolist()
        return cls(left, top, right + 1, bottom + 1)

    def grown(self, margin: int, within: np.ndarray) -> "Window":
        height, width = within.shape
        return Window(
            max(self.left - margin, 0),
            max(self.top - margin, 0),
            min(self.right + margin, width),
            min(self.bottom + margin, height),
        )

    @property
    def size(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)


def legal_moves(passable: Mask, window: Window) -> NDArray[np.uint8]:
    """Return each cell's legal moves as bits. No move cuts a corner or leaves the grid."""
    height, width = window.bottom - window.top, window.right - window.left
    seen = window.grown(1, passable)
    framed = np.zeros((height + 2, width + 2), np.uint8)
    framed[
        seen.top - window.top + 1 : seen.bottom - window.top + 1,
        seen.left - window.left + 1 : seen.right - window.left + 1,
    ] = passable[seen.slices]
    moves = np.empty((height, width), np.uint8)
    _fill_moves(framed, moves)
    return moves


@kernel
def _fill_moves(framed: np.ndarray, moves: np.ndarray) -> None:
    for y in range(moves.shape[0]):
        above, row, below = framed[y], framed[y + 1], framed[y + 2]
        for x in range(moves.shape[1]):
            east, south, west, north = row[x + 2], below[x + 1], row[x], above[x + 1]
            straight = east | south << 1 | west << 2 | north << 3
            diagonal = (
                (east & south & below[x + 2])
                | (south & west & below[x]) << 1
                | (west & north & above[x]) << 2
                | (north & east & above[x + 2]) << 3
            )
            moves[y, x] = row[x + 1] * (straight | diagonal << FIRST_DIAGONAL)
