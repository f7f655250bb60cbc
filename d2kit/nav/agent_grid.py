"""The passable cells, components and finder for one size of agent."""

from functools import cached_property

import numpy as np

from d2kit.nav.astar import AStarFinder
from d2kit.nav.components import ANY_LABEL, Components
from d2kit.nav.finder import Finder
from d2kit.nav.footprint import fitting_cells
from d2kit.nav.geometry import Cell, Mask, Point, Window, legal_moves
from d2kit.nav.jps import JumpPointFinder
from d2kit.nav.sight import clearance, is_sweep_clear
from d2kit.nav.smoothing import smooth

# In cells:
LAST_STEP = 2  # from a cell's centre to a point where the body can stand
LONGEST_SQUEEZE = 8  # out of a place that is too narrow, beyond the body's own width
DEEPEST_PRESS = 0.25  # into a wall's margin, from which a body may still set off along the wall


class AgentGrid:
    def __init__(
        self,
        walkable: Mask,
        costs: np.ndarray,
        spans: tuple[int, ...],
        finder: str,
        landmarks: bool,
    ) -> None:
        self._walkable, self._costs, self._spans = walkable, costs, spans
        self._finder_name, self._landmarks = finder, landmarks
        self.passable = np.zeros_like(walkable)
        self.moves = np.zeros(walkable.shape, np.uint8)
        self.components = Components(self.passable)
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

        return ReferenceFinder(self.passable, self.components, self._costs)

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

    def start_cell(self, point: Point) -> Cell | None:
        """Return the passable cell that a body at `point` steps to first, never behind a wall."""
        height, width = self.passable.shape
        x, y = point
        if not (0 <= x < width and 0 <= y < height and self._walkable[int(y), int(x)]):
            return self.components.nearest(point)
        if self.passable[int(y), int(x)]:
            return int(x), int(y)
        reach = LONGEST_SQUEEZE + 2 * len(self._spans)
        return self.components.nearest_in_sight(point, ANY_LABEL, reach, self._walkable, 0.0)

    def route(self, start: Point, goal: Point, radius: float, costs: np.ndarray) -> list[Point]:
        """See `NavGrid.route`. An empty `costs` means that all ground costs the same."""
        walkable, nearest_in_sight = self._walkable, self.components.nearest_in_sight
        start_radius = max(clearance(walkable, *start, *start, radius), radius - DEEPEST_PRESS, 0.0)
        first = nearest_in_sight(start, ANY_LABEL, LAST_STEP, walkable, start_radius)
        if not (first := first or self.start_cell(start)):
            return []
        label = self.components.label(*first)
        if not (last := nearest_in_sight(goal, label, LAST_STEP, walkable, radius)):
            last = self.components.nearest(goal, label) or first
            goal = last[0] + 0.5, last[1] + 0.5
        if not costs.size and is_sweep_clear(walkable, *start, *goal, radius):
            return [goal]
        path = self.finder.find_stable(*first, *last)
        assert path, "both cells have the same label"
        return smooth(path.array, start, goal, start_radius, radius, walkable, self.moves, costs)
