"""Finding the cells at which a body can set off, and at which it can arrive."""

import math

import numpy as np

from d2kit.jit import kernel
from d2kit.nav.components import WALL
from d2kit.nav.geometry import Mask
from d2kit.nav.numba_helpers import int64
from d2kit.nav.sight import clearance, is_between_centres, is_sweep_clear

ANY_LABEL = NOWHERE = -1
NO_CAST = -1.0  # in place of a radius: walls in between do not matter

# In cells:
ANY_DISTANCE = 1 << 14
LAST_STEP = 2  # from a cell's centre to a point where the body can stand
LONGEST_SQUEEZE = 10  # out of a place that is too narrow, beyond the body's own width
DEEPEST_PRESS = 0.25  # into a wall's margin, from which a body may still set off along the wall

# How a route gets from its first cell to its last:
STRAIGHT_THERE, BETWEEN_CENTRES, BY_SEARCH = range(3)


@kernel
def route_ends(
    walkable: Mask,
    moves: np.ndarray,
    local_at: np.ndarray,
    label_of: np.ndarray,
    x: float,
    y: float,
    goal_x: float,
    goal_y: float,
    radius: float,
    is_even: bool,
) -> tuple[int, int, int, int, int, float, float, float]:
    """Return a route's first and last cells, how it goes, its end, and its first leg's radius."""
    ground, step = (walkable, local_at, label_of), int64(LAST_STEP)
    first_radius = max(clearance(walkable, x, y, x, y, radius), radius - DEEPEST_PRESS, 0.0)
    first_x, first_y = nearest_cell(*ground, int64(ANY_LABEL), x, y, step, first_radius)
    if first_x == NOWHERE:
        first_x, first_y = start_cell(*ground, x, y, radius)
    if first_x == NOWHERE:
        return NOWHERE, NOWHERE, NOWHERE, NOWHERE, STRAIGHT_THERE, x, y, first_radius
    label = int64(label_of[local_at[first_y, first_x]])
    last_x, last_y = nearest_cell(*ground, label, goal_x, goal_y, step, radius)
    if last_x == NOWHERE:
        last_x, last_y = nearest_cell(*ground, label, goal_x, goal_y, int64(ANY_DISTANCE), NO_CAST)
        goal_x, goal_y = last_x + 0.5, last_y + 0.5
    way = BY_SEARCH
    if is_even:
        is_one_cell = first_x == last_x and first_y == last_y
        if is_one_cell or is_between_centres(
            moves, first_x + 0.5, first_y + 0.5, last_x + 0.5, last_y + 0.5
        ):
            way = BETWEEN_CENTRES
        if is_between_centres(moves, x, y, goal_x, goal_y) or is_sweep_clear(
            walkable, x, y, goal_x, goal_y, radius
        ):
            way = STRAIGHT_THERE
    return first_x, first_y, last_x, last_y, way, goal_x, goal_y, first_radius


@kernel
def start_cell(
    walkable: Mask, local_at: np.ndarray, label_of: np.ndarray, x: float, y: float, radius: float
) -> tuple[int, int]:
    """Return the passable cell that a body at a point steps to first, never behind a wall."""
    height, width = walkable.shape
    reach, cast = int64(ANY_DISTANCE), NO_CAST
    if 0 <= x < width and 0 <= y < height and walkable[int(y), int(x)]:
        if local_at[int(y), int(x)] != WALL:
            return int(x), int(y)
        reach, cast = LONGEST_SQUEEZE + 2 * max(math.ceil(radius - 0.5), 0), 0.0
    return nearest_cell(walkable, local_at, label_of, int64(ANY_LABEL), x, y, reach, cast)


@kernel
def nearest_cell(
    walkable: Mask,
    local_at: np.ndarray,
    label_of: np.ndarray,
    wanted: int,
    x: float,
    y: float,
    reach: int,
    radius: float,
) -> tuple[int, int]:
    """Return the nearest cell of a component, within `reach`, to which a body can go straight.

    It searches square rings outwards, until no farther ring can hold a nearer centre.
    """
    height, width = local_at.shape
    home_x, home_y = int(min(max(x, 0.0), width - 1.0)), int(min(max(y, 0.0), height - 1.0))
    best, best_x, best_y = math.inf, NOWHERE, NOWHERE
    for ring in range(min(reach, max(height, width)) + 1):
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
