"""The passable cells, components and finder for one size of agent."""

import struct
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from d2kit.nav.astar import AStarFinder
from d2kit.nav.components import Components
from d2kit.nav.finder import Finder
from d2kit.nav.footprint import fitting_cells
from d2kit.nav.geometry import Cell, Mask, Point, Window, legal_moves
from d2kit.nav.jps import JumpPointFinder
from d2kit.nav.nearest import (
    ANY_DISTANCE,
    ANY_LABEL,
    BY_SEARCH,
    NO_CAST,
    NOWHERE,
    STRAIGHT_THERE,
    nearest_cell,
    route_ends,
    start_cell,
)
from d2kit.nav.numba_helpers import compile_direct
from d2kit.nav.paths import COORDINATE, NO_CELLS
from d2kit.nav.smoothing import smooth

POINT = struct.Struct("dd")
POINTS = 1024


class AgentGrid:
    def __init__(
        self,
        walkable: Mask,
        costs: np.ndarray,
        uneven_costs: np.ndarray,
        spans: tuple[int, ...],
        finder: str,
        landmarks: bool,
    ) -> None:
        self._walkable, self._costs, self._spans = walkable, costs, spans
        self._finder_name, self._landmarks = finder, landmarks
        self.passable = np.zeros_like(walkable)
        self.moves = np.zeros(walkable.shape, np.uint8)
        self.components = Components(self.passable)
        self._uneven_costs = uneven_costs
        """The costs, or an empty array if they are all the same."""
        self._labelled_ground = walkable, self.components.local_at, self.components.label_of
        self._make_room(POINTS)
        self.update([Window.whole(walkable)])

    @cached_property
    def finder(self) -> Finder:
        if self._finder_name == "jps":
            return JumpPointFinder(
                self.moves, self.components, self._costs.item(0), self._landmarks
            )
        if self._finder_name == "astar":
            return self.astar
        from d2kit.nav.reference import ReferenceFinder  # seldom wanted, so seldom imported

        return ReferenceFinder(self.moves, self.passable, self.components, self._costs)

    @cached_property
    def astar(self) -> AStarFinder:
        return AStarFinder(self.moves, self.components, self._costs)

    def update(self, edits: list[Window]) -> None:
        """Update everything after the walkable cells in these windows have changed."""
        changed = []
        for edit in edits:
            window = edit.grown(len(self._spans) - 1, self.passable)
            fits = fitting_cells(self._walkable, self._spans, window)
            if not np.array_equal(fits, self.passable[window.slices]):
                self.passable[window.slices] = fits
                changed.append(window)
        if not changed:
            return
        self.components.update(changed)
        with_rims = [window.grown(1, self.passable) for window in changed]
        for window in with_rims:
            self.moves[window.slices] = legal_moves(self.passable, window)
        if "finder" in vars(self):
            self.finder.update(with_rims)

    def start_cell(self, point: Point, radius: float) -> Cell | None:
        """Return the passable cell that a body at `point` steps to first, never behind a wall."""
        return _found(start_cell(*self._labelled_ground, *point, radius))

    def nearest(self, point: Point, label: int = ANY_LABEL) -> Cell | None:
        """Return the cell of a component whose centre is nearest to the point."""
        return _found(nearest_cell(*self._labelled_ground, label, *point, ANY_DISTANCE, NO_CAST))

    def route(self, x: float, y: float, goal_x: float, goal_y: float, radius: float) -> list[Point]:
        """See `NavGrid.route`."""
        walkable, local_at, label_of = self._labelled_ground
        moves, costs = self.moves, self._uneven_costs
        first_x, first_y, last_x, last_y, way, end_x, end_y, first_radius = self._route_ends(
            walkable, moves, local_at, label_of, x, y, goal_x, goal_y, radius, not costs.size
        )
        if way == STRAIGHT_THERE:
            return [] if first_x == NOWHERE else [(end_x, end_y)]
        if way == BY_SEARCH:
            cells, count = self.finder.pivots(first_x, first_y, last_x, last_y)
        else:
            cells, count = np.array([(first_x, first_y), (last_x, last_y)], COORDINATE), 2
        if count + 2 > len(self._points):
            self._make_room(2 * count)
        kept = self._smooth(
            cells,
            count,
            self._points,
            walkable,
            moves,
            costs,
            x,
            y,
            end_x,
            end_y,
            first_radius,
            radius,
        )
        return [*POINT.iter_unpack(self._packed_points[POINT.size : kept * POINT.size])]

    def _make_room(self, points: int) -> None:
        self._points = np.empty((points, 2))
        self._packed_points = self._points.data.cast("B")  # It unpacks quicker than an array.

    @cached_property
    def _route_ends(self) -> Callable[..., Any]:
        walkable, *labels = self._labelled_ground
        return compile_direct(route_ends, walkable, self.moves, *labels, *[0.0] * 5, True)

    @cached_property
    def _smooth(self) -> Callable[..., Any]:
        ground = self._walkable, self.moves, self._uneven_costs
        return compile_direct(smooth, NO_CELLS, 0, self._points, *ground, *[0.0] * 6)


def _found(cell: Cell) -> Cell | None:
    return None if cell[0] == NOWHERE else cell
