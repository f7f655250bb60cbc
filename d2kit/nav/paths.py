"""The results of searches: `Path`, `Paths` and `Trace`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d2kit.nav.geometry import SQRT2, Cell

COORDINATE = np.int16
NO_CELLS = np.empty((0, 2), COORDINATE)


@dataclass(slots=True, repr=False)
class Path:
    """A walk from start to goal, in straight or diagonal legs."""

    cost: float
    packed: bytes  # the waypoints; boxing them would take longer than finding them
    expanded: int  # how many nodes the search took from its queue
    complete: bool = True  # false if the node budget ran out, and the path stops short

    def __repr__(self) -> str:
        return f"Path(cost={self.cost}, waypoints={self.waypoints}, complete={self.complete})"

    @property
    def array(self) -> NDArray[np.int64]:
        """The waypoints, as (n, 2)."""
        return np.frombuffer(self.packed, COORDINATE).reshape(-1, 2).astype(np.int64)

    @property
    def waypoints(self) -> list[Cell]:
        """The start, each turn, and the goal."""
        return list(zip(*self.array.T.tolist(), strict=True))

    @property
    def cells(self) -> list[Cell]:
        """Every cell stepped on, the start included."""
        return list(zip(*cells_along(self.array).T.tolist(), strict=True))


@dataclass(eq=False)
class Paths:
    """The results of a batch. `paths[i]` is a `Path`, or None where `costs[i]` is infinite."""

    costs: NDArray[np.float64]
    expanded: NDArray[np.int64]
    offsets: NDArray[np.int64]  # path i is points[offsets[i] : offsets[i + 1]]
    points: NDArray[np.int16]

    @classmethod
    def of(cls, paths: Sequence[Path | None]) -> "Paths":
        nowhere = Path(np.inf, b"", 0)
        filled = [path or nowhere for path in paths]
        return cls(
            np.array([path.cost for path in filled], np.float64),
            np.array([path.expanded for path in filled], np.int64),
            np.cumsum([0, *(len(path.array) for path in filled)]),
            np.concatenate([NO_CELLS, *(path.array for path in filled)], dtype=COORDINATE),
        )

    def __len__(self) -> int:
        return len(self.costs)

    def __getitem__(self, index: int) -> Path | None:
        index = range(len(self))[index]
        points = self.points[self.offsets[index] : self.offsets[index + 1]]
        if not len(points):
            return None
        return Path(self.costs.item(index), points.tobytes(), self.expanded.item(index))

    def __iter__(self) -> Iterator[Path | None]:
        return (self[index] for index in range(len(self)))


class Trace(NamedTuple):
    """A search's path and visited nodes, for drawing. The arrays are (n, 2) cells."""

    path: Path | None
    expanded: np.ndarray
    jump_points: np.ndarray


def cells_along(waypoints: np.ndarray) -> np.ndarray:
    legs = np.diff(waypoints, axis=0)
    steps = np.repeat(np.sign(legs), abs(legs).max(axis=1), axis=0)
    return np.concatenate([waypoints[:1], steps]).cumsum(axis=0)


def path_through(
    cells: np.ndarray, costs: np.ndarray, expanded: int, complete: bool = True
) -> Path:
    """Build a `Path` from adjacent cells. A step costs its length times the cell entered."""
    steps = cells[1:] - cells[:-1]
    lengths = np.where(steps.all(axis=1), SQRT2, 1.0)
    cost = (lengths * costs[cells[1:, 1], cells[1:, 0]]).sum()
    turns = np.ones(len(cells), bool)
    turns[1:-1] = (steps[1:] != steps[:-1]).any(axis=1)
    return Path(float(cost), cells[turns].astype(COORDINATE).tobytes(), expanded, complete)
