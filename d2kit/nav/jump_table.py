"""The jump table: how far one can go straight from each cell, precomputed as in JPS+.

A scan walks along a diagonal and looks straight ahead from each cell. So the table has a copy for
each octant (a diagonal move with one of its straight moves), stored diagonal by diagonal, and a
scan reads a few cache lines where rows would cost it one for each step.
"""

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import CORNERS, FIRST_DIAGONAL, MOVE_X, MOVE_Y
from d2kit.nav.numba_helpers import int64

OCTANTS = 8  # octant 2i pairs diagonal i with straight move i, and 2i + 1 with straight move i + 1

# An entry holds the number of plain cells straight ahead, above these flags.
RUN_SHIFT = 3
ENDS_AT_CORNER = 4
IS_CORNER = 2
DIAGONAL_IS_OPEN = 1

ENTRIES_PER_CACHE_LINE = 32
SWEEP_CELLS = 128  # cells of each line that are swept at a time, so that their entries stay cached


def empty_jumps(height: int, width: int) -> np.ndarray:
    # An odd number of cache lines per diagonal stops a row's entries from evicting one another.
    lines = -(-height // ENTRIES_PER_CACHE_LINE) | 1
    return np.zeros((OCTANTS, width, lines * ENTRIES_PER_CACHE_LINE), np.uint16)


@inline_kernel
def straight_move(octant: int) -> int:
    return (octant + 1) // 2 % 4


@inline_kernel
def line_of(jumps: np.ndarray, octant: int, x: int, y: int) -> int:
    """Return `line`, for the cell's entry `jumps[octant, line, y]`. Diagonals wrap round."""
    return (x + y if octant & 2 else x - y) % jumps.shape[1]


@inline_kernel
def steps_ahead(entry: int) -> int:
    """Return the number of straight steps up to a wall, or onto a corner."""
    return (int64(entry) + ENDS_AT_CORNER) >> RUN_SHIFT


@kernel
def update_jumps(
    jumps: np.ndarray, moves: np.ndarray, left: int, top: int, right: int, bottom: int
) -> None:
    """Recompute every run that crosses a window whose moves have changed."""
    for octant in range(OCTANTS):
        move = straight_move(octant)
        dx, dy = MOVE_X[move], MOVE_Y[move]
        length = right - left if dx else bottom - top
        for swept in range(0, length, SWEEP_CELLS):
            for line in range(top, bottom) if dx else range(left, right):
                # Against the move, since each run is one more than the run of the cell ahead.
                x = line if dy else (right - 1 - swept if dx > 0 else left + swept)
                y = line if dx else (bottom - 1 - swept if dy > 0 else top + swept)
                cells = min(length - swept, SWEEP_CELLS)
                _sweep(jumps, moves, octant, x, y, cells, swept + cells == length)


@inline_kernel
def _sweep(
    jumps: np.ndarray, moves: np.ndarray, octant: int, x: int, y: int, cells: int, goes_on: bool
) -> None:
    """Write `cells` entries backwards from (x, y), and if `goes_on` any stale ones beyond."""
    height, width = moves.shape
    move, diagonal = straight_move(octant), FIRST_DIAGONAL + octant // 2
    dx, dy = MOVE_X[move], MOVE_Y[move]
    ahead = 0
    if moves[y, x] >> move & 1:
        ahead = jumps[octant, line_of(jumps, octant, x + dx, y + dy), y + dy]
    while (cells > 0 or goes_on) and 0 <= x < width and 0 <= y < height:
        legal = moves[y, x]
        entry = (legal >> diagonal & 1) * DIAGONAL_IS_OPEN
        entry += (CORNERS[legal] != 0) * IS_CORNER
        if legal >> move & 1:
            longer = (ahead & -ENDS_AT_CORNER) + (1 << RUN_SHIFT)
            entry += ENDS_AT_CORNER if ahead & IS_CORNER else longer
        line = line_of(jumps, octant, x, y)
        if cells <= 0 and jumps[octant, line, y] == entry:
            break
        jumps[octant, line, y] = ahead = entry
        x, y, cells = x - dx, y - dy, cells - 1
