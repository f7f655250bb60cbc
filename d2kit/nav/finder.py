"""What the grid asks of a search algorithm."""

from abc import ABC, abstractmethod

import numpy as np

from d2kit.nav.geometry import Window
from d2kit.nav.paths import Path, Paths, Trace


class Finder(ABC):
    """Searches the cells of one creature size. Starts and goals are known to lie on the grid."""

    @abstractmethod
    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        """A cheapest path. If there is none, the components say so without a search."""

    @abstractmethod
    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        """A cheapest path between connected cells, and what the search looked at."""

    def find_repeatably(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        """Among equally cheap paths, one that no earlier edit or query has a say in."""
        return self.find(start_x, start_y, goal_x, goal_y)

    def find_many(self, queries: np.ndarray) -> Paths:
        """Each row of `queries` holds the arguments of `find`."""
        return Paths.of([self.find(*query) for query in queries.tolist()])

    @abstractmethod
    def update(self, windows: list[Window]) -> None:
        """The cells and moves in these windows have changed."""

    def prepare(self) -> None:  # noqa: B027 - most finders have nothing to do ahead
        """Do now whatever would otherwise slow the first queries."""
