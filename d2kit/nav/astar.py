"""The `astar` finder: grid A*, for terrain costs and for searches under a node budget."""

import numpy as np

from d2kit.jit import kernel
from d2kit.nav.components import Components
from d2kit.nav.finder import Finder
from d2kit.nav.geometry import FIRST_DIAGONAL, MOVE_X, MOVE_Y, SQRT2, Window
from d2kit.nav.heap import ENTRY, pop, push
from d2kit.nav.paths import NO_CELLS, Path, Trace, path_through

# A key holds a whole-number cost, so that ties are exact, above the steps still to go. Of tied
# cells the nearest to the goal comes first, which draws one diagonal and one straight line.
TIE_BITS = 14
COST_BITS = 61 - TIE_BITS
HEAP_ENTRIES = 4096
NEEDS_HEAP = -1

VISIT = np.dtype(
    [("cost", np.int64), ("search_id", np.uint32), ("arrival", np.uint8), ("expanded", np.bool_)],
    align=True,
)
LAST_SEARCH = np.iinfo(np.uint32).max


class AStarFinder(Finder):
    def __init__(self, moves: np.ndarray, components: Components, costs: np.ndarray) -> None:
        super().__init__(moves, components)
        self._costs = np.ascontiguousarray(costs)
        self._cheapest = float(costs.min())
        self._scale = 2.0**COST_BITS / (costs.size * float(costs.max()))
        self._visits = np.zeros(moves.shape, VISIT)
        self._heap = np.empty(HEAP_ENTRIES, ENTRY)
        self._search = 0

    def update(self, windows: list[Window]) -> None:
        """Do nothing: A* keeps no data that is derived from the grid."""

    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        return self.find_within(self._moves.size, start_x, start_y, goal_x, goal_y)

    def find_within(
        self, budget: int, start_x: int, start_y: int, goal_x: int, goal_y: int
    ) -> Path | None:
        """Search at most `budget` nodes, and return a partial path if they miss the goal."""
        terrain = self._moves, self._costs, self._cheapest, self._scale
        ends = start_x, start_y, goal_x, goal_y
        if not self._components.connected(*ends):
            return None
        while True:
            expanded, x, y = _astar(
                *terrain, self._visits, self._heap, self._next_search(), budget, *ends
            )
            if expanded != NEEDS_HEAP:
                break
            self._heap = np.empty(4 * len(self._heap), ENTRY)
        cells = np.empty((expanded, 2), np.int64)
        count = _walk_back(self._visits, x, y, start_x, start_y, cells)
        return path_through(cells[:count][::-1], self._costs, expanded, (x, y) == (goal_x, goal_y))

    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        path = self.find(start_x, start_y, goal_x, goal_y)
        expanded = self._visits["expanded"] & (self._visits["search_id"] == self._search)
        return Trace(path, np.argwhere(expanded)[:, ::-1], NO_CELLS)

    def _next_search(self) -> int:
        if self._search == LAST_SEARCH:
            self._visits["search_id"] = self._search = 0
        self._search += 1
        return self._search


@kernel
def _astar(
    moves: np.ndarray,
    costs: np.ndarray,
    cheapest: float,
    scale: float,
    visits: np.ndarray,
    heap: np.ndarray,
    this_search: int,
    budget: int,
    x: int,
    y: int,
    goal_x: int,
    goal_y: int,
) -> tuple[int, int, int]:
    """Run A*. Return the number of cells expanded, and the one nearest to the goal."""
    width = moves.shape[1]
    least_straight, least_diagonal = int(cheapest * scale), int(cheapest * scale * SQRT2)
    visit = visits[y, x]
    visit["cost"], visit["search_id"], visit["expanded"] = 0, this_search, False
    heap[0]["key"], heap[0]["item"] = 0, y * width + x
    size, expanded, nearest, nearest_x, nearest_y = 1, 0, 1 << COST_BITS, x, y
    while size and expanded < budget and nearest:
        y, x = divmod(pop(heap, size), width)
        size -= 1
        visit = visits[y, x]
        if visit["expanded"]:
            continue
        visit["expanded"] = True
        expanded += 1
        away = (goal_x - x) * (goal_x - x) + (goal_y - y) * (goal_y - y)
        if away < nearest:
            nearest, nearest_x, nearest_y = away, x, y
        if size + len(MOVE_X) > len(heap):
            return NEEDS_HEAP, x, y
        for move in range(len(MOVE_X)):
            if not moves[y, x] >> move & 1:
                continue
            next_x, next_y = x + MOVE_X[move], y + MOVE_Y[move]
            length = 1.0 if move < FIRST_DIAGONAL else SQRT2
            cost = visit["cost"] + int(costs[next_y, next_x] * scale * length)
            onward = visits[next_y, next_x]
            if onward["search_id"] == this_search and cost >= onward["cost"]:
                if cost == onward["cost"] and move == visit["arrival"] and not onward["expanded"]:
                    onward["arrival"] = move  # as cheap, and one turn fewer
                continue
            onward["cost"], onward["search_id"] = cost, this_search
            onward["arrival"], onward["expanded"] = move, False
            across, down = abs(goal_x - next_x), abs(goal_y - next_y)
            estimate = least_diagonal * min(across, down) + least_straight * abs(across - down)
            push(heap, size, (cost + estimate) << TIE_BITS | across + down, next_y * width + next_x)
            size += 1
    return expanded, nearest_x, nearest_y


@kernel
def _walk_back(
    visits: np.ndarray, x: int, y: int, start_x: int, start_y: int, cells: np.ndarray
) -> int:
    """Write the cells from (x, y) back to the start, and count them."""
    for count in range(len(cells)):
        cells[count, 0], cells[count, 1] = x, y
        if x == start_x and y == start_y:
            break
        move = visits[y, x]["arrival"]
        x, y = x - MOVE_X[move], y - MOVE_Y[move]
    return count + 1
