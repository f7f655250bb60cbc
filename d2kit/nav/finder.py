"""The interface of a path search algorithm."""

from abc import ABC, abstractmethod

import numpy as np

from d2kit.nav.components import Components
from d2kit.nav.geometry import CORNERS, Window
from d2kit.nav.paths import COORDINATE, Path, Paths, Trace, cells_along


class Finder(ABC):
    """A search algorithm for one agent size. Starts and goals are already validated."""

    def __init__(self, moves: np.ndarray, components: Components) -> None:
        self._moves, self._components = moves, components

    @abstractmethod
    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        """Return a cheapest path, or None (without a search) if the cells are not connected."""

    @abstractmethod
    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        """Return a cheapest path between connected cells, with the nodes that were expanded."""

    def pivots(
        self, start_x: int, start_y: int, goal_x: int, goal_y: int
    ) -> tuple[np.ndarray, int]:
        """Return the cells at which a cheapest path may turn once it is smoothed, and their count.

        The ends are connected, and not by a straight line unless the ground's costs differ.
        """
        path = self.find(start_x, start_y, goal_x, goal_y)
        assert path is not None
        cells = cells_along(path.array)
        is_pivot = CORNERS[self._moves[cells[:, 1], cells[:, 0]]] != 0
        is_pivot[[0, *abs(np.diff(path.array, axis=0)).max(axis=1).cumsum()]] = True
        return cells[is_pivot].astype(COORDINATE), int(is_pivot.sum())

    def find_many(self, queries: np.ndarray) -> Paths:
        """Run a batch of queries. Each row holds the arguments of `find`."""
        return Paths.of([self.find(*query) for query in queries.tolist()])

    @abstractmethod
    def update(self, windows: list[Window]) -> None:
        """Update derived data after the cells and moves in these windows have changed."""

    def prepare(self) -> None:  # noqa: B027 - most finders have nothing to do ahead
        """Do any preprocessing now, so that it does not slow the first queries."""
