"""The grid as one size of creature finds it."""

from functools import cached_property

import numpy as np

from d2kit.nav.astar import AStarFinder
from d2kit.nav.components import Components
from d2kit.nav.finder import Finder
from d2kit.nav.footprint import fitting_cells
from d2kit.nav.geometry import Cell, Mask, Point, Window, legal_moves
from d2kit.nav.jps import JumpPointFinder


class Layer:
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
            return JumpPointFinder(self.moves, self._costs.item(0), self._landmarks)
        if self._finder_name == "astar":
            return self.astar
        from d2kit.nav.reference import ReferenceFinder  # seldom wanted, so seldom imported

        return ReferenceFinder(self.passable, self._costs)

    @cached_property
    def astar(self) -> AStarFinder:
        return AStarFinder(self.moves, self._costs)

    def update(self, edits: list[Window]) -> None:
        """The walkable cells in these windows have changed."""
        changed = []
        for edit in edits:
            window = edit.grown(len(self._spans) - 1, self.passable)
            fits = fitting_cells(self._walkable, self._spans, window)
            if not np.array_equal(fits, self.passable[window.slices]):
                self.passable[window.slices] = fits
                changed.append(window)
        for window in changed:
            rim = window.grown(1, self.passable)
            self.moves[rim.slices] = legal_moves(self.passable, rim)
            if "finder" in vars(self):
                self.finder.update(rim)
        if changed:
            self.components.update(changed)

    def footing(self, point: Point) -> Cell | None:
        """The passable cell that a body at `point` steps to first: never one behind a wall."""
        height, width = self.passable.shape
        x, y = point
        if not (0 <= x < width and 0 <= y < height and self._walkable[int(y), int(x)]):
            return self.components.nearest(point)
        if self.passable[int(y), int(x)]:
            return int(x), int(y)
        return self.components.nearest(point, seen_through=self._walkable)

    def ends(self, start: Point, goal: Point) -> tuple[Cell, Cell] | None:
        """The footing of `start`, and the cell connected to it that is nearest to `goal`."""
        first = self.footing(start)
        last = first and self.components.nearest(goal, self.components.label(*first))
        return (first, last) if first and last else None
