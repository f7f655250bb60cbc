"""The `reference` finder: the `pathfinding` package's A*, to check and time the others against."""

import numpy as np
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from d2kit.nav.components import Components
from d2kit.nav.finder import Finder
from d2kit.nav.geometry import Mask, Window
from d2kit.nav.paths import NO_CELLS, Path, Trace, path_through


class ReferenceFinder(Finder):
    def __init__(
        self, moves: np.ndarray, passable: Mask, components: Components, costs: np.ndarray
    ) -> None:
        super().__init__(moves, components)
        self._passable = passable
        self._costs = costs
        # With a least weight of 1, the package's heuristic never overestimates.
        self._grid = Grid(matrix=(costs / costs.min()).tolist())
        self.update([Window.whole(passable)])

    def update(self, windows: list[Window]) -> None:
        for left, top, right, bottom in windows:
            for y in range(top, bottom):
                for node in self._grid.nodes[y][left:right]:
                    node.walkable = self._passable.item(y, node.x)

    def find(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Path | None:
        if not self._components.connected(start_x, start_y, goal_x, goal_y):
            return None
        finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
        start, goal = self._grid.node(start_x, start_y), self._grid.node(goal_x, goal_y)
        nodes, expanded = finder.find_path(start, goal, self._grid)
        return path_through(np.array([(node.x, node.y) for node in nodes]), self._costs, expanded)

    def trace(self, start_x: int, start_y: int, goal_x: int, goal_y: int) -> Trace:
        path = self.find(start_x, start_y, goal_x, goal_y)
        closed = [(node.x, node.y) for row in self._grid.nodes for node in row if node.closed]
        return Trace(path, np.array(closed).reshape(-1, 2), NO_CELLS)
