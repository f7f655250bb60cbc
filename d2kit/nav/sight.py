"""Ray casts and circle casts on a grid."""

import math

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import EAST, SOUTH, SOUTH_EAST, Mask
from d2kit.nav.numba_helpers import unsigned

ROUNDING = 1e-9  # a circle that only touches a wall does not overlap it


@inline_kernel
def line_of_sight(clear: Mask, x0: float, y0: float, x1: float, y1: float) -> bool:
    """Return whether every cell under the segment, ends included, is clear and on the array.

    A line exactly through a corner needs the cells on both sides, so no diagonal gap leaks.
    """
    height, width = clear.shape
    if not (0 <= x0 < width and 0 <= x1 < width and 0 <= y0 < height and 0 <= y1 < height):
        return False
    x, y, last_x, last_y = int(x0), int(y0), int(x1), int(y1)
    step_x, step_y = (1 if x1 > x0 else -1), (1 if y1 > y0 else -1)
    across, down = abs(x1 - x0), abs(y1 - y0)
    # Negative when the line leaves this cell through a side, positive through its top or bottom.
    lead = abs(x + (step_x > 0) - x0) * down - abs(y + (step_y > 0) - y0) * across
    while clear[y, x]:
        if x == last_x and y == last_y:
            return True
        if y == last_y or (x != last_x and lead < ROUNDING):
            if y != last_y and lead > -ROUNDING and not clear[y + step_y, x]:
                return False
            x += step_x
            lead += down
        else:
            y += step_y
            lead -= across
    return False


@inline_kernel
def is_between_centres(moves: np.ndarray, x0: float, y0: float, x1: float, y1: float) -> bool:
    """Return whether only the centres of passable cells surround a segment.

    A body is then as far from walls as it is on those centres. This is far quicker than a sweep.
    """
    height, width = moves.shape
    if not (
        min(x0, x1, y0, y1) >= 0.5 and max(x0, x1) <= width - 0.5 and max(y0, y1) <= height - 0.5
    ):
        return False
    # Step along the longer axis, u. Four centres are passable if the move across them is legal.
    is_steep = abs(y1 - y0) > abs(x1 - x0)
    u0, v0, u1, v1 = (y0, x0, y1, x1) if is_steep else (x0, y0, x1, y1)
    if u1 < u0:
        u0, v0, u1, v1 = u1, v1, u0, v0
    u0, v0, u1, v1 = u0 - 0.5, v0 - 0.5, u1 - 0.5, v1 - 0.5
    along, across, move = (width, 1, SOUTH) if is_steep else (1, width, EAST)
    cells, slope, margin = moves.flat, (v1 - v0) / max(u1 - u0, ROUNDING), 0.0
    if v0 != v1 or v0 != int(v0):  # Otherwise it runs through the centres of one row.
        move, margin = SOUTH_EAST, math.copysign(ROUNDING, slope)
    enters = int(v0 + margin)
    for u in range(int(u0), math.ceil(u1)):
        v = v0 + slope * (min(u + 1.0, u1) - u0)
        first, last = u * along + enters * across, u * along + int(v - margin) * across
        if not (cells[unsigned(first)] & cells[unsigned(last)]) >> move & 1:
            return False
        enters = int(v + margin)
    return u0 < u1


@kernel
def is_sweep_clear(
    walkable: Mask, x0: float, y0: float, x1: float, y1: float, radius: float
) -> bool:
    """Return whether a circle can follow the segment without overlapping a wall."""
    return clearance(walkable, x0, y0, x1, y1, radius) >= radius - ROUNDING


@kernel
def clearance(walkable: Mask, x0: float, y0: float, x1: float, y1: float, enough: float) -> float:
    """Return the segment's distance from walls and edges, up to `enough`; -1 through a wall."""
    if not line_of_sight(walkable, x0, y0, x1, y1):
        return -1.0
    height, width = walkable.shape
    left, right, top, bottom = min(x0, x1), max(x0, x1), min(y0, y1), max(y0, y1)
    least = min(min(min(left, top), min(width - right, height - bottom)), enough)
    for row in range(int(top - least), min(int(bottom + least) + 1, height)):
        near_left, near_right = left, right
        if bottom - top > 1:  # only part of the segment comes near this row
            slope = (x1 - x0) / (y1 - y0)
            enters, leaves = x0 + (row - least - y0) * slope, x0 + (row + 1 + least - y0) * slope
            near_left, near_right = max(left, min(enters, leaves)), min(right, max(enters, leaves))
        for column in range(int(near_left - least), min(int(near_right + least) + 1, width)):
            if not walkable[row, column]:
                gap = _gap_to_square(x0 - column, y0 - row, x1 - column, y1 - row)
                least = min(least, gap)
    return least


@inline_kernel
def _gap_to_square(x0: float, y0: float, x1: float, y1: float) -> float:
    """Return the distance to the unit square from a segment that does not cross it."""
    least = math.inf
    for x, y in ((x0, y0), (x1, y1)):
        gap_x, gap_y = max(abs(x - 0.5) - 0.5, 0.0), max(abs(y - 0.5) - 0.5, 0.0)
        least = min(least, gap_x * gap_x + gap_y * gap_y)
    dx, dy = x1 - x0, y1 - y0
    length_squared = dx * dx + dy * dy
    for corner in range(4):
        to_x, to_y = corner % 2 - x0, corner // 2 - y0
        if 0 < to_x * dx + to_y * dy < length_squared:
            aside = to_x * dy - to_y * dx
            least = min(least, aside * aside / length_squared)
    return math.sqrt(least)
