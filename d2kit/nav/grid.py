"""`NavGrid`, the interface to paths, routes and flow fields."""

import math
from collections.abc import Iterable
from threading import RLock

import numpy as np
from numpy.typing import ArrayLike, NDArray

from d2kit.errors import unknown
from d2kit.nav import arguments
from d2kit.nav.agent_grid import AgentGrid
from d2kit.nav.arguments import NavError, checked_amount, checked_cell, checked_cells, checked_point
from d2kit.nav.components import CHUNK
from d2kit.nav.flow import FlowField, FlowSearch
from d2kit.nav.footprint import footprint
from d2kit.nav.geometry import Cell, Mask, Point, Window
from d2kit.nav.paths import NO_CELLS, Path, Paths, Trace
from d2kit.nav.sight import is_sweep_clear

FINDERS = ("jps", "astar", "reference")
SMALL_EDIT_CELLS = 256  # an edit that spreads wider is split by chunks
MAX_EDIT_WINDOWS = 16  # past this, one window round them all is quicker to update
UNIFORM_COSTS = np.empty((0, 0))


class NavGrid:
    """Shortest paths, routes and flow fields over a grid that can change.

    Arrays are indexed [y, x]. A cell is (x, y), and covers the points from there to (x + 1, y + 1).
    A `radius` is that of a round body, in cells. Threads may share a grid, and take turns.

    `costs` is the price of entering each cell; where it varies, `astar` takes over from `jps`.
    The sizes in `radii` are prepared now, and others when first used. Without `landmarks` the
    answers are the same: preparation is quicker, and long searches are slower.
    """

    def __init__(
        self,
        walkable: ArrayLike,
        costs: ArrayLike | None = None,
        finder: str = "jps",
        *,
        radii: Iterable[float] = (0,),
        landmarks: bool = True,
    ) -> None:
        if finder not in FINDERS:
            raise NavError(unknown("finder", str(finder), FINDERS))
        if not isinstance(radii, Iterable):
            raise NavError(f"radii is a list of sizes, such as [{radii!r}]")
        self._walkable = arguments.checked_walkable(walkable)
        self._costs = arguments.checked_costs(costs, self._walkable)
        self._cheapest = float(self._costs.min())
        is_even = self._cheapest == self._costs.max()
        self._uneven_costs = UNIFORM_COSTS if is_even else self._costs
        self._landmarks = landmarks
        self._agent_grids: dict[tuple[int, ...], AgentGrid] = {}
        self._last_radius = object()
        self._lock = RLock()
        self.height, self.width = self._walkable.shape
        self.finder = "astar" if finder == "jps" and not is_even else finder
        self.version = 0  # counts the edits that changed something
        for radius in radii:
            self.prepare(radius)

    def prepare(self, radius: float = 0) -> None:
        """Preprocess the grid for this radius now, instead of in its first queries."""
        with self._lock:
            self._agent_grid(radius).finder.prepare()

    def set_walkable(self, cells: ArrayLike | Iterable[Cell], walkable: bool) -> None:
        """Open or block cells. The very next query is right."""
        edited = checked_cells(cells, self.width, self.height)
        if not isinstance(walkable, int | np.integer | np.bool_):
            raise NavError(f"walkable must be True or False, not {type(walkable).__name__}")
        with self._lock:
            edited = edited[self._walkable[edited[:, 1], edited[:, 0]] != bool(walkable)]
            if not len(edited):
                return
            self._walkable[edited[:, 1], edited[:, 0]] = walkable
            self.version += 1
            windows = _windows_over(edited)
            for grid in self._agent_grids.values():
                grid.update(windows)

    def find_path(
        self, start: Cell, goal: Cell, radius: float = 0, max_nodes: int | None = None
    ) -> Path | None:
        """Return a cheapest path, or None if there is none.

        With `max_nodes`, A* expands at most that many cells; if they do not reach the goal, the
        path is not `complete` and ends at the one that came nearest.
        """
        start_x, start_y = checked_cell(start, self.width, self.height)
        goal_x, goal_y = checked_cell(goal, self.width, self.height)
        with self._lock:
            grid = self._agent_grid(radius)
            if max_nodes is None:
                return grid.finder.find(start_x, start_y, goal_x, goal_y)
            budget = int(min(max(checked_amount("max_nodes", max_nodes), 1), self._walkable.size))
            return grid.astar.find_within(budget, start_x, start_y, goal_x, goal_y)

    def find_paths(self, starts: ArrayLike, goals: ArrayLike, radius: float = 0) -> Paths:
        """Return a cheapest path from each start to its goal. Both are (n, 2)."""
        first, last = (checked_cells(cells, self.width, self.height) for cells in (starts, goals))
        if len(first) != len(last):
            raise NavError(f"there are {len(first)} starts but {len(last)} goals")
        with self._lock:
            queries = np.ascontiguousarray(np.hstack([first, last]))
            return self._agent_grid(radius).finder.find_many(queries)

    def trace(self, start: Cell, goal: Cell, radius: float = 0) -> Trace:
        """Return what `find_path` does, with the nodes it expanded and the map's jump points."""
        with self._lock:
            if not self.reachable(start, goal, radius):
                return Trace(None, NO_CELLS, NO_CELLS)
            return self._agent_grid(radius).finder.trace(*map(int, start), *map(int, goal))

    def route(self, start: Point, goal: Point, radius: float = 0) -> list[Point]:
        """Return the waypoints of an any-angle path that keeps `radius` from walls.

        The last is the goal if the body can stand there, and else the nearest reachable centre of
        a cell. The list is empty only if the body has no room to move at all. The answer depends
        on the arguments and the grid's present cells alone.
        """
        try:  # The usual case is told at half the cost of `checked_point`.
            (x, y), (goal_x, goal_y) = start, goal
            is_usual = math.hypot(x, y, goal_x, goal_y) <= arguments.FARTHEST_POINT
        except (TypeError, ValueError, OverflowError):
            is_usual = False
        if not is_usual:
            (x, y), (goal_x, goal_y) = checked_point(start), checked_point(goal)
        with self._lock:
            return self._agent_grid(radius).route(x, y, goal_x, goal_y, radius)

    def flow_field(
        self,
        targets: ArrayLike | Iterable[Point],
        radius: float = 0,
        max_distance: float = math.inf,
        away: bool = False,
    ) -> FlowField:
        """Return a flow field that leads to the nearest target, or `away` from them all.

        It covers the cells within `max_distance` of a target, counted in cost. A target where this
        size does not fit is moved to where it does.
        """
        search = self.flow_search(targets, radius, max_distance)
        return search.finish_away() if away else search.finish()

    def flow_search(
        self,
        targets: ArrayLike | Iterable[Point],
        radius: float = 0,
        max_distance: float = math.inf,
    ) -> FlowSearch:
        """Begin a `flow_field`, to `advance` a little at a time and then `finish`."""
        points = arguments.checked_points(targets)
        max_distance = checked_amount("max_distance", max_distance)
        with self._lock:
            grid = self._agent_grid(radius)
            cells = [
                grid.start_cell(point, float(radius)) or grid.nearest(point) for point in points
            ]
            seeds = np.array([cell for cell in cells if cell])
            return FlowSearch(grid.moves, self._uneven_costs, self._cheapest, seeds, max_distance)

    def reachable(self, start: Cell, goal: Cell, radius: float = 0) -> bool:
        """Return whether there is a path, without a search."""
        first, last = (checked_cell(cell, self.width, self.height) for cell in (start, goal))
        with self._lock:
            return self._agent_grid(radius).components.connected(*first, *last)

    def nearest_reachable(self, start: Point, goal: Point, radius: float = 0) -> Cell | None:
        """Return the cell nearest to `goal` that a body at `start` can walk to."""
        start, goal = checked_point(start), checked_point(goal)
        with self._lock:
            grid = self._agent_grid(radius)
            first = grid.start_cell(start, float(radius))
            return first and grid.nearest(goal, grid.components.label(*first))

    def nearest_passable(self, point: Point, radius: float = 0) -> Cell | None:
        """Return the nearest cell on which this size fits, on whichever side of a wall."""
        with self._lock:
            return self._agent_grid(radius).nearest(checked_point(point))

    def line_of_sight(self, start: Point, end: Point, radius: float = 0) -> bool:
        """Return whether a body can move straight from `start` to `end` clear of walls."""
        radius = checked_amount("radius", radius, arguments.LARGEST_RADIUS)
        with self._lock:
            return is_sweep_clear(
                self._walkable, *checked_point(start), *checked_point(end), radius
            )

    @property
    def walkable(self) -> Mask:
        """The walkable cells: a read-only view, which follows edits."""
        return _read_only(self._walkable)

    def passable(self, radius: float = 0) -> Mask:
        """Return the cells on whose centres this size fits: a read-only view that follows edits."""
        with self._lock:
            return _read_only(self._agent_grid(radius).passable)

    def components(self, radius: float = 0) -> NDArray[np.int32]:
        """Return each cell's connected component, or 0 where it is not passable."""
        with self._lock:
            return _read_only(self._agent_grid(radius).components.labels())

    @staticmethod
    def size_class(radius: float) -> int:
        """Return a number that is equal for radii that fit on the same cells."""
        return sum(span + 1 for span in _footprint(radius)) - 1

    def _agent_grid(self, radius: float) -> AgentGrid:
        if radius is not self._last_radius:  # worth a fifth of a short query
            spans = _footprint(radius)
            if spans not in self._agent_grids:
                self._agent_grids[spans] = AgentGrid(
                    self._walkable,
                    self._costs,
                    self._uneven_costs,
                    spans,
                    self.finder,
                    self._landmarks,
                )
            self._last_radius, self._last_grid = radius, self._agent_grids[spans]
        return self._last_grid


def warm_up() -> None:
    """Compile or load the kernels that a game needs, so that its first click does not."""
    walkable = np.eye(8) == 0
    walkable[4:, 4:] = True
    for costs in (None, 1 + np.eye(8)):
        grid = NavGrid(walkable, costs, radii=(0, 1))
        grid.set_walkable([(0, 7)], False)
        grid.route((1.5, 0.5), (0.5, 1.5))
        grid.nearest_passable((0, 0))
        grid.flow_field([(1.5, 0.5)])


def _footprint(radius: float) -> tuple[int, ...]:
    return footprint(checked_amount("radius", radius, arguments.LARGEST_RADIUS))


def _windows_over(cells: np.ndarray) -> list[Window]:
    if (around := Window.around(cells)).size <= SMALL_EDIT_CELLS:
        return [around]
    chunks = cells // CHUNK @ (1, arguments.LONGEST_SIDE)
    distinct = set(chunks.tolist())
    if len(distinct) > MAX_EDIT_WINDOWS:
        return [around]
    return [Window.around(cells[chunks == chunk]) for chunk in sorted(distinct)]


def _read_only(array: np.ndarray) -> np.ndarray:
    view = array.view()
    view.flags.writeable = False
    return view
