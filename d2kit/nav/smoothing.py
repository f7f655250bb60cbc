"""Path smoothing (string pulling) at any angle, for a body with a radius."""

import math

import numpy as np

from d2kit.jit import kernel_part, no_alloc_kernel
from d2kit.nav.geometry import CORNERS, Mask, Point
from d2kit.nav.sight import is_sweep_clear

SAMPLES_PER_CELL = 4
COST_TOLERANCE = 1.001  # sampling is not exact, and a turn is not worth so little


def smooth(
    waypoints: np.ndarray,
    start: Point,
    end: Point,
    first_radius: float,
    radius: float,
    walkable: Mask,
    moves: np.ndarray,
    costs: np.ndarray,
) -> list[Point]:
    """Return the smoothed points after `start` up to `end`, which lie by the waypoints' ends.

    The first leg keeps only `first_radius` from walls. `costs` is empty on even ground.
    """
    steps = int(abs(waypoints[1:] - waypoints[:-1]).sum())
    points = np.empty((steps + 3, 3))
    points[0] = *start, True
    count = _list_pivots(waypoints, moves, points)
    points[count] = *end, True
    count += 1
    # Turns in the open go first, so that those which remain are the ones that round a wall.
    count = _cut_corners(points, count, True, first_radius, radius, walkable, costs)
    before = count + 1
    while count < before:
        before = count
        count = _cut_corners(points, count, False, first_radius, radius, walkable, costs)
    return [(x, y) for x, y, _ in points[1:count].tolist()]


@no_alloc_kernel
def _list_pivots(waypoints: np.ndarray, moves: np.ndarray, points: np.ndarray) -> int:
    """From row 1, write x, y and "is by a corner" for each turn and each corner passed."""
    x, y = waypoints[0, 0], waypoints[0, 1]
    count = 1
    for index in range(len(waypoints)):
        to_x, to_y = waypoints[index, 0], waypoints[index, 1]
        while True:
            x, y = x + np.sign(to_x - x), y + np.sign(to_y - y)
            arrived, by_corner = x == to_x and y == to_y, CORNERS[moves[y, x]] != 0
            if arrived or by_corner:
                points[count, 0], points[count, 1], points[count, 2] = x + 0.5, y + 0.5, by_corner
                count += 1
            if arrived:
                break
    return count


@no_alloc_kernel
def _cut_corners(
    points: np.ndarray,
    count: int,
    spare_corners: bool,
    first_radius: float,
    radius: float,
    walkable: Mask,
    costs: np.ndarray,
) -> int:
    """Drop each point whose neighbours can be joined safely and as cheaply; count those left."""
    kept = 0
    for index in range(1, count):
        x0, y0, x1, y1 = points[kept, 0], points[kept, 1], points[index, 0], points[index, 1]
        if index + 1 < count and not (spare_corners and points[index, 2]):
            x2, y2 = points[index + 1, 0], points[index + 1, 1]
            if is_sweep_clear(walkable, x0, y0, x2, y2, radius if kept else first_radius):
                detour = _line_cost(costs, x0, y0, x1, y1) + _line_cost(costs, x1, y1, x2, y2)
                if _line_cost(costs, x0, y0, x2, y2) <= detour * COST_TOLERANCE:
                    continue
        kept += 1
        points[kept, 0], points[kept, 1], points[kept, 2] = x1, y1, points[index, 2]
    return kept + 1


@kernel_part
def _line_cost(costs: np.ndarray, x0: float, y0: float, x1: float, y1: float) -> float:
    length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
    if not costs.size:
        return length
    samples = int(length * SAMPLES_PER_CELL) + 1
    total = 0.0
    for sample in range(samples):
        along = (sample + 0.5) / samples
        total += costs[int(y0 + (y1 - y0) * along), int(x0 + (x1 - x0) * along)]
    return total * length / samples
