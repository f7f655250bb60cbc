"""The interface of a path search algorithm."""

from abc import ABC, abstractmethod

import numpy as np

from d2kit.nav.geometry import Window
from d2kit.nav.paths import Path, Paths, Trace


class Finder(ABC):
    """A search algorithm for one agent size. Starts and goals are already validated."""

    @abstractmethod
    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        """Return a cheapest path, or None (without a search) if the cells are not connected."""

    @abstractmethod
    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        """Return a cheapest path between connected cells, with the nodes that were expanded."""

    def find_stable(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        """Return a cheapest path that does not depend on earlier edits or queries."""
        return self.find(start_x, start_y, goal_x, goal_y)

    def find_many(self, queries: np.ndarray) -> Paths:
        """Run a batch of queries. Each row holds the arguments of `find`."""
        return Paths.of([self.find(*query) for query in queries.tolist()])

    @abstractmethod
    def update(self, windows: list[Window]) -> None:
        """Update derived data after the cells and moves in these windows have changed."""

    def prepare(self) -> None:  # noqa: B027 - most finders have nothing to do ahead
        """Do any preprocessing now, so that it does not slow the first queries."""
