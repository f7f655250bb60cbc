"""What the grid asks of a search algorithm."""

from abc import ABC, abstractmethod

import numpy as np

from d2kit.nav.geometry import Window
from d2kit.nav.paths import Path, Paths, Trace


class Finder(ABC):
    """Searches the cells of one creature size. Its start and goal are known to be connected."""

    @abstractmethod
    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path:
        """A cheapest path."""

    @abstractmethod
    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        """A cheapest path, and what the search looked at."""

    @abstractmethod
    def update(self, window: Window) -> None:
        """The cells and moves in `window` have changed."""

    def find_repeatably(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path:
        """Among equally cheap paths, one that no earlier edit or query has a say in."""
        return self.find(start_x, start_y, goal_x, goal_y)

    def find_many(self, queries: np.ndarray, connected: np.ndarray) -> Paths:
        """Each row of `queries` holds the arguments of `find`."""
        rows = zip(queries.tolist(), connected.tolist(), strict=True)
        return Paths.of([self.find(*query) if wanted else None for query, wanted in rows])

    def prepare(self) -> None:  # noqa: B027 - most finders have nothing to do ahead
        """Do now whatever would otherwise slow the first queries."""
