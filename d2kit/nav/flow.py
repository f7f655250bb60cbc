"""Flow fields: one distance map that any number of agents can follow."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel_part, no_alloc_kernel
from d2kit.nav.geometry import FIRST_DIAGONAL, MOVE_X, MOVE_Y, SQRT2, Point, Window
from d2kit.nav.numba_helpers import float32, unsigned

# Above 1, a fleeing agent will pass nearer the threat to get out of a dead end.
FLEE_WEIGHT = 1.2
MIN_SLOPE = 1e-6  # a blend of directions that has all but cancelled out


@dataclass(frozen=True, eq=False)
class FlowField:
    """A distance map to follow downhill: `distance[y - top, x - left]`, inf where unreached."""

    distance: NDArray[np.float32]
    left: int = 0
    top: int = 0

    @property
    def window(self) -> tuple[slice, slice]:
        """The part of an array of the grid's shape that `distance` covers."""
        height, width = self.distance.shape
        return Window(self.left, self.top, self.left + width, self.top + height).slices

    def distance_at(self, point: Point) -> float:
        x, y = point[0] - self.left, point[1] - self.top
        height, width = self.distance.shape
        return self.distance.item(int(y), int(x)) if 0 <= x < width and 0 <= y < height else np.inf

    def direction(self, point: Point) -> Point:
        return flow_direction(
            self.distance, float(point[0] - self.left), float(point[1] - self.top)
        )


def build_flow_field(
    moves: np.ndarray,
    costs: np.ndarray,
    cheapest: float,
    targets: np.ndarray,
    max_distance: float,
    away: bool,
) -> FlowField:
    """Build the field that leads to these cells, over the window that `max_distance` reaches.

    `costs` is empty on even ground.
    """
    if not len(targets):
        return FlowField(np.full((0, 0), np.inf, np.float32))
    # The margin keeps the search off the window's rim, where a move could lead outside.
    window = Window.around(targets).grown(int(min(max_distance / cheapest, moves.size)) + 3, moves)
    moves, costs = (np.ascontiguousarray(array[window.slices]) for array in (moves, costs))
    ground = moves.ravel(), costs.ravel(), moves.shape[1], cheapest
    frontiers = np.empty((2, moves.size + 1), np.int32)
    distance = np.full(moves.shape, np.inf, np.float32)
    seeds = (targets - window[:2]) @ (1, moves.shape[1])
    _dijkstra(distance.ravel(), *ground, max_distance, seeds, np.zeros(len(seeds)), *frontiers)
    if away:
        reached = np.isfinite(distance)
        maxima = np.flatnonzero(reached & (distance >= _highest_neighbour(distance, reached)))
        depths = distance.flat[maxima].astype(np.float64)
        order = np.argsort(-depths, kind="stable")
        seed_costs = FLEE_WEIGHT * (depths.max() - depths[order])
        distance[:] = np.where(reached, np.inf, -np.inf)  # nothing improves on minus infinity
        _dijkstra(distance.ravel(), *ground, np.inf, maxima[order], seed_costs, *frontiers)
        distance[~reached] = np.inf
    return FlowField(distance, window.left, window.top)


def _highest_neighbour(distance: np.ndarray, reached: np.ndarray) -> np.ndarray:
    framed = np.pad(np.where(reached, distance, 0), 1)
    sides = framed[:-2, 1:-1], framed[2:, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:]
    return np.maximum(np.maximum(*sides[:2]), np.maximum(*sides[2:]))


@kernel_part
def _relax(distance: np.ndarray, cell: int, through: float, frontier: np.ndarray, size: int) -> int:
    """Lower a cell's distance if `through` is less, and return the frontier's new size."""
    if through < distance[unsigned(cell)]:
        frontier[unsigned(size)] = cell
        size += distance[unsigned(cell)] == math.inf
        distance[unsigned(cell)] = through
    return size


@no_alloc_kernel
def _dijkstra(
    distance: np.ndarray,
    moves: np.ndarray,
    costs: np.ndarray,
    width: int,
    cheapest: float,
    limit: float,
    seeds: np.ndarray,
    seed_costs: np.ndarray,
    frontier: np.ndarray,
    following: np.ndarray,
) -> None:
    """Run Dijkstra's algorithm with buckets: cells within a step of the nearest need no order.

    Each seed starts at its cost, and they come in rising order.
    """
    horizon, size, seeded = 0.0, 0, 0
    while size or seeded < len(seeds):
        while seeded < len(seeds) and seed_costs[seeded] <= horizon:
            size = _relax(distance, seeds[seeded], float32(seed_costs[seeded]), frontier, size)
            seeded += 1
        nearest_left, kept = seed_costs[seeded] if seeded < len(seeds) else math.inf, 0
        for slot in range(size):
            cell = frontier[slot]
            here = distance[cell]
            if here > horizon:
                nearest_left = min(nearest_left, here)
                following[kept] = cell
                kept += 1
                continue
            cost = costs[cell] if costs.size else cheapest
            straight, diagonal = here + cost, here + cost * SQRT2
            nearest_left = min(nearest_left, straight)
            for move in range(8):
                through = float32(straight if move < FIRST_DIAGONAL else diagonal)
                if moves[cell] >> move & 1 and through <= limit:
                    neighbour = cell + MOVE_Y[move] * width + MOVE_X[move]
                    kept = _relax(distance, neighbour, through, following, kept)
        frontier, following, size = following, frontier, kept
        horizon = nearest_left + cheapest


@kernel_part
def _at(distance: np.ndarray, x: int, y: int) -> float:
    if 0 <= x < distance.shape[1] and 0 <= y < distance.shape[0]:
        return distance[y, x]
    return float32(math.inf)


@kernel_part
def _downhill(distance: np.ndarray, x: int, y: int) -> tuple[float, float]:
    """Return the slope towards a cell's lower neighbours, which never points into a wall."""
    here = _at(distance, x, y)
    if here == math.inf:
        return 0.0, 0.0
    west, east = _at(distance, x - 1, y), _at(distance, x + 1, y)
    north, south = _at(distance, x, y - 1), _at(distance, x, y + 1)
    step_x, step_y = (1 if east <= west else -1), (1 if south <= north else -1)
    fall_x, fall_y = max(here - min(west, east), 0.0), max(here - min(north, south), 0.0)
    if fall_x > 0 and fall_y > 0 and distance[y + step_y, x + step_x] == math.inf:
        fall_x, fall_y = (fall_x, 0.0) if fall_x >= fall_y else (0.0, fall_y)
    return step_x * fall_x, step_y * fall_y


@kernel_part
def _towards_field(distance: np.ndarray, x: float, y: float) -> tuple[float, float]:
    """Return the vector from a cell outside the field to its best neighbour inside."""
    least, dx, dy = math.inf, 0.0, 0.0
    for move in range(8):
        column, row = math.floor(x) + MOVE_X[move], math.floor(y) + MOVE_Y[move]
        if _at(distance, column, row) < least:
            least, dx, dy = distance[row, column], column + 0.5 - x, row + 0.5 - y
    return dx, dy


@kernel_part
def _blended_slope(distance: np.ndarray, x: float, y: float) -> tuple[float, float]:
    """Interpolate the slopes at the four nearest cell centres, without pointing into a wall."""
    column, row = int(x), int(y)
    off_x, off_y = x - column - 0.5, y - row - 0.5
    side_x, side_y = column + (1 if off_x > 0 else -1), row + (1 if off_y > 0 else -1)
    open_x, open_y = _at(distance, side_x, row) < math.inf, _at(distance, column, side_y) < math.inf
    dx = dy = own_x = own_y = 0.0
    for corner in range(4 if open_x or open_y else 1):  # never across a diagonal gap
        at_x, share_x = (side_x, abs(off_x)) if corner & 1 else (column, 1 - abs(off_x))
        at_y, share_y = (side_y, abs(off_y)) if corner & 2 else (row, 1 - abs(off_y))
        slope_x, slope_y = _downhill(distance, at_x, at_y)
        dx, dy = dx + slope_x * share_x * share_y, dy + slope_y * share_x * share_y
        if corner == 0:
            own_x, own_y = slope_x, slope_y
    dx = dx if open_x or dx * off_x < 0 else 0.0
    dy = dy if open_y or dy * off_y < 0 else 0.0
    towards_wall = dx * off_x > 0 and dy * off_y > 0 and _at(distance, side_x, side_y) == math.inf
    on_ridge = dx * own_x + dy * own_y <= MIN_SLOPE
    return (own_x, own_y) if towards_wall or on_ridge else (dx, dy)


@inline_kernel
def flow_direction(distance: np.ndarray, x: float, y: float) -> tuple[float, float]:
    """Return the unit vector to follow from a point, or (0, 0) if there is nowhere to go."""
    if not (-1 <= x < distance.shape[1] + 1 and -1 <= y < distance.shape[0] + 1):
        return 0.0, 0.0
    if _at(distance, math.floor(x), math.floor(y)) < math.inf:
        dx, dy = _blended_slope(distance, x, y)
    else:
        dx, dy = _towards_field(distance, x, y)
    length = math.sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length) if length > 0 else (0.0, 0.0)
