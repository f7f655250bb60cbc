"""Flow fields: one distance map that any number of agents can follow."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.geometry import FIRST_DIAGONAL, MOVE_X, MOVE_Y, SQRT2, Point, Window
from d2kit.nav.numba_helpers import float32, unsigned

# Above 1, a fleeing agent will pass nearer the threat to get out of a dead end.
FLEE_WEIGHT = 1.2
MIN_SLOPE = 1e-6  # a blend of directions that has all but cancelled out
ENDLESS = 2**62

Progress = tuple[float, int, int, int]
"""A search's horizon, the size of its frontier, the seeds that it has used, and which frontier."""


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


class FlowSearch:
    """A flow field in the making, whose cost can be spread over many frames.

    It covers the window that `max_distance` reaches, and keeps the ground as it was when it began.
    `costs` is empty on even ground.
    """

    def __init__(
        self,
        moves: np.ndarray,
        costs: np.ndarray,
        cheapest: float,
        targets: np.ndarray,
        max_distance: float,
    ) -> None:
        # The margin keeps the search off the window's rim, where a move could lead outside.
        margin = int(min(max_distance / cheapest, moves.size)) + 3
        window = Window.around(targets).grown(margin, moves) if len(targets) else Window(0, 0, 0, 0)
        moves, costs = moves[window.slices].copy(), np.ascontiguousarray(costs[window.slices])
        self._ground = moves.ravel(), costs.ravel(), moves.shape[1], cheapest
        self._field = FlowField(np.full(moves.shape, np.inf, np.float32), window.left, window.top)
        self._frontiers = np.empty((2, moves.size + 1), np.int32)
        seeds = (targets.reshape(-1, 2) - window[:2]) @ (1, moves.shape[1])
        self._begin(max_distance, seeds.astype(np.int64), np.zeros(len(seeds)))

    def advance(self, share: float) -> None:
        """Search about this share of the open cells in its window."""
        self._search(math.ceil(share * np.count_nonzero(self._ground[0])))

    def finish(self) -> FlowField:
        """Return the field that leads to the targets."""
        self._search(ENDLESS)
        return self._field

    def finish_away(self) -> FlowField:
        """Return the field that leads away from the targets, in place of the other."""
        distance = self.finish().distance
        if (reached := np.isfinite(distance)).any():
            maxima = np.flatnonzero(reached & (distance >= _highest_neighbour(distance, reached)))
            depths = distance.flat[maxima].astype(np.float64)
            order = np.argsort(-depths, kind="stable")
            distance[:] = np.where(reached, np.inf, -np.inf)  # nothing improves on minus infinity
            self._begin(np.inf, maxima[order], FLEE_WEIGHT * (depths.max() - depths[order]))
            self.finish().distance[~reached] = np.inf
        return self._field

    def _begin(self, limit: float, seeds: np.ndarray, seed_costs: np.ndarray) -> None:
        self._seeding, self._progress = (limit, seeds, seed_costs), (0.0, 0, 0, 0)
        self._is_done = False

    def _search(self, budget: int) -> None:
        if not self._is_done:
            distance, frontiers = self._field.distance.ravel(), self._frontiers
            self._progress = _dijkstra(
                distance, frontiers, *self._ground, *self._seeding, self._progress, budget
            )
            self._is_done = budget == ENDLESS


def _highest_neighbour(distance: np.ndarray, reached: np.ndarray) -> np.ndarray:
    framed = np.pad(np.where(reached, distance, 0), 1)
    sides = framed[:-2, 1:-1], framed[2:, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:]
    return np.maximum(np.maximum(*sides[:2]), np.maximum(*sides[2:]))


@inline_kernel
def _relax(distance: np.ndarray, cell: int, through: float, frontier: np.ndarray, size: int) -> int:
    """Lower a cell's distance if `through` is less, and return the frontier's new size."""
    if through < distance[unsigned(cell)]:
        frontier[unsigned(size)] = cell
        size += distance[unsigned(cell)] == math.inf
        distance[unsigned(cell)] = through
    return size


@kernel
def _dijkstra(
    distance: np.ndarray,
    frontiers: np.ndarray,
    moves: np.ndarray,
    costs: np.ndarray,
    width: int,
    cheapest: float,
    limit: float,
    seeds: np.ndarray,
    seed_costs: np.ndarray,
    progress: Progress,
    budget: int,
) -> Progress:
    """Run Dijkstra's algorithm with buckets: cells within a step of the nearest need no order.

    Each seed starts at its cost, and they come in rising order. It pauses after `budget` cells.
    """
    horizon, size, seeded, side = progress
    while (size or seeded < len(seeds)) and budget > 0:
        frontier, following = frontiers[side], frontiers[1 - side]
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
            budget -= 1
            cost = costs[cell] if costs.size else cheapest
            straight, diagonal = here + cost, here + cost * SQRT2
            nearest_left = min(nearest_left, straight)
            for move in range(8):
                through = float32(straight if move < FIRST_DIAGONAL else diagonal)
                if moves[cell] >> move & 1 and through <= limit:
                    neighbour = cell + MOVE_Y[move] * width + MOVE_X[move]
                    kept = _relax(distance, neighbour, through, following, kept)
        horizon, size, side = nearest_left + cheapest, kept, 1 - side
    return horizon, size, seeded, side


@inline_kernel
def _at(distance: np.ndarray, x: int, y: int) -> float:
    if 0 <= x < distance.shape[1] and 0 <= y < distance.shape[0]:
        return distance[y, x]
    return float32(math.inf)


@inline_kernel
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


@inline_kernel
def _towards_field(distance: np.ndarray, x: float, y: float) -> tuple[float, float]:
    """Return the vector from a cell outside the field to its best neighbour inside."""
    least, dx, dy = math.inf, 0.0, 0.0
    for move in range(8):
        column, row = math.floor(x) + MOVE_X[move], math.floor(y) + MOVE_Y[move]
        if _at(distance, column, row) < least:
            least, dx, dy = distance[row, column], column + 0.5 - x, row + 0.5 - y
    return dx, dy


@inline_kernel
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
