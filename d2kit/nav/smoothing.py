"""Path smoothing (string pulling) at any angle, for a body with a radius."""

import math

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import CORNERS, FIRST_DIAGONAL, MOVE_X, MOVE_Y, Mask
from d2kit.nav.numba_helpers import unsigned
from d2kit.nav.sight import is_between_centres, is_sweep_clear

SAMPLES_PER_CELL = 4
COST_TOLERANCE = 1.001  # sampling is not exact, and a turn is not worth so little


@kernel
def smooth(
    cells: np.ndarray,
    count: int,
    points: np.ndarray,
    walkable: Mask,
    moves: np.ndarray,
    costs: np.ndarray,
    start_x: float,
    start_y: float,
    end_x: float,
    end_y: float,
    first_radius: float,
    radius: float,
) -> int:
    """Write the start, the centres of the cells at which a route must turn, and the end.

    Each cell can be walked to straight from the last. The first leg keeps only `first_radius` from
    walls. `costs` is empty on even ground. Returns the number of points.
    """
    points[0, 0], points[0, 1] = start_x, start_y
    kept = 1
    for index in range(count + 1):
        is_end = index == count
        x2, y2 = (end_x, end_y) if is_end else (cells[index, 0] + 0.5, cells[index, 1] + 0.5)
        while kept > 1:
            before, turn = points[unsigned(kept - 2)], points[unsigned(kept - 1)]
            x0, y0, x1, y1 = before[0], before[1], turn[0], turn[1]
            if not _is_straight(x0 - x1, y0 - y1, x2 - x1, y2 - y1):
                corners = CORNERS[moves[unsigned(y1), unsigned(x1)]]
                if _is_taut(corners, x0 - x1, y0 - y1, x2 - x1, y2 - y1):
                    break
                # Only the ends may lie nearer to a wall than the centres of cells do.
                is_clear = is_between_centres(moves, x0, y0, x2, y2) or (
                    (is_end or kept == 2)
                    and is_sweep_clear(
                        walkable, x0, y0, x2, y2, first_radius if kept == 2 else radius
                    )
                )
                if not is_clear or (costs.size and _is_dearer(costs, x0, y0, x1, y1, x2, y2)):
                    break
            kept -= 1
        points[unsigned(kept), 0], points[unsigned(kept), 1] = x2, y2
        kept += 1
    return kept


@inline_kernel
def _is_straight(back_x: float, back_y: float, on_x: float, on_y: float) -> bool:
    return back_x * on_y == back_y * on_x and back_x * on_x + back_y * on_y <= 0


@inline_kernel
def _is_taut(corners: int, back_x: float, back_y: float, on_x: float, on_y: float) -> bool:
    """Return whether a wall's corner lies inside a turn, so that no short cut need be tried."""
    turning, inside = back_x * on_y - back_y * on_x, 0
    for side in range(FIRST_DIAGONAL):
        x, y = MOVE_X[FIRST_DIAGONAL + side], MOVE_Y[FIRST_DIAGONAL + side]
        is_after_back = (back_x * y - back_y * x) * turning > 0
        is_before_on = (x * on_y - y * on_x) * turning > 0
        inside |= (is_after_back & is_before_on) << side
    return corners & inside != 0


@inline_kernel
def _is_dearer(
    costs: np.ndarray, x0: float, y0: float, x1: float, y1: float, x2: float, y2: float
) -> bool:
    """Return whether going straight from the first point to the last costs more than the turn."""
    detour = _line_cost(costs, x0, y0, x1, y1) + _line_cost(costs, x1, y1, x2, y2)
    return _line_cost(costs, x0, y0, x2, y2) > detour * COST_TOLERANCE


@kernel
def _line_cost(costs: np.ndarray, x0: float, y0: float, x1: float, y1: float) -> float:
    length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
    samples = int(length * SAMPLES_PER_CELL) + 1
    total = 0.0
    for sample in range(samples):
        along = (sample + 0.5) / samples
        total += costs[int(y0 + (y1 - y0) * along), int(x0 + (x1 - x0) * along)]
    return total * length / samples
