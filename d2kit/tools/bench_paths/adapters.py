"""Adapters that give each pathfinder the same interface, used as its documentation shows."""

import math
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np

from d2kit.errors import D2KitError, unknown
from d2kit.nav import Cell, NavGrid
from d2kit.nav.geometry import SQRT2, Mask, Point

RADIUS = 0.4
"""In cells. Such a body fits wherever a scenario's paths go."""
DOORS = 200


class PreparedFinder(NamedTuple):
    query: Callable[[Cell, Cell], Any]  # only this is timed
    # From an answer: its waypoints (none if it found no path), and its nodes expanded if it tells.
    read: Callable[[Any], tuple[Any, int | None]]
    batch: Callable[[np.ndarray, np.ndarray], Any] | None = None
    before_query: Callable[[], None] = lambda: None


class FinderAdapter(NamedTuple):
    package: str
    prepare: Callable[[Mask], PreparedFinder]
    cuts_corners: bool = False
    any_angle: bool = False
    pure_python: bool = False  # takes gigabytes and minutes on a large map


def game_grid(walkable: Mask, radius: float = RADIUS) -> NavGrid:
    """Build a grid as a game's level does."""
    return NavGrid(walkable, radii=[radius])


def _routes(grid: NavGrid) -> PreparedFinder:
    def query(start: Cell, goal: Cell) -> list[Point]:
        first = start[0] + 0.5, start[1] + 0.5
        return [first, *grid.route(first, (goal[0] + 0.5, goal[1] + 0.5), RADIUS)]

    return PreparedFinder(query, lambda points: (points, None))


def _routes_after_doors(walkable: Mask) -> PreparedFinder:
    """Prepare routes that each time the reopening of a 3x3 door, shut just before the query."""
    grid, random = game_grid(walkable), np.random.default_rng(0)
    doors = cycle(random.choice(np.argwhere(walkable), DOORS).tolist())
    routes, door = _routes(grid), np.zeros((0, 2), int)

    def shut() -> None:
        nonlocal door
        y, x = next(doors)
        door = np.argwhere(walkable[y : y + 3, x : x + 3])[:, ::-1] + (x, y)
        grid.set_walkable(door, False)

    def query(start: Cell, goal: Cell) -> list[Point]:
        grid.set_walkable(door, True)
        return routes.query(start, goal)

    return PreparedFinder(query, routes.read, before_query=shut)


def _kit(finder: str, walkable: Mask) -> PreparedFinder:
    grid = NavGrid(walkable, finder=finder)
    return PreparedFinder(
        grid.find_path,
        lambda path: (path.array, path.expanded) if path else ([], 0),
        grid.find_paths if finder == "jps" else None,
    )


def _networkx(walkable: Mask) -> PreparedFinder:
    import networkx as nx

    cells = [(x, y) for y, x in np.argwhere(walkable).tolist()]
    graph = nx.empty_graph(cells)
    graph.add_weighted_edges_from(
        ((x, y), (x + dx, y + dy), math.hypot(dx, dy))
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1))
        if (x + dx, y + dy) in graph and walkable[y, x + dx] and walkable[y + dy, x]
    )

    def octile(a: Cell, b: Cell) -> float:
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        return max(across, down) + (SQRT2 - 1) * min(across, down)

    def query(start: Cell, goal: Cell) -> list[Cell]:
        try:
            return nx.astar_path(graph, start, goal, octile)
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return []

    return PreparedFinder(query, lambda cells: (cells, None))


def _pyastar2d(walkable: Mask) -> PreparedFinder:
    from pyastar2d import astar_path

    weights = np.where(walkable, 1, np.inf).astype(np.float32)
    return PreparedFinder(
        lambda start, goal: astar_path(weights, start[::-1], goal[::-1], allow_diagonal=True),
        lambda rows: ([] if rows is None else rows[:, ::-1], None),
    )


def _tcod(walkable: Mask) -> PreparedFinder:
    from tcod.path import AStar

    finder = AStar(walkable.T.astype(np.int8), diagonal=SQRT2)
    return PreparedFinder(
        lambda start, goal: [start, *finder.get_path(*start, *goal)], lambda cells: (cells, None)
    )


def _w9(walkable: Mask) -> PreparedFinder:
    from w9_pathfinding.envs import DiagonalMovement, Grid
    from w9_pathfinding.pf import AStar

    grid = Grid(
        np.where(walkable, 1, -1).tolist(),
        diagonal_movement=DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=SQRT2,
    )
    return PreparedFinder(AStar(grid).find_path, lambda cells: (cells, None))


ADAPTERS = {
    "route": FinderAdapter("d2kit", lambda walkable: _routes(game_grid(walkable)), any_angle=True),
    "door+route": FinderAdapter("d2kit", _routes_after_doors, any_angle=True),
    "jps": FinderAdapter("d2kit", partial(_kit, "jps")),
    "astar": FinderAdapter("d2kit", partial(_kit, "astar")),
    "reference": FinderAdapter("pathfinding", partial(_kit, "reference"), pure_python=True),
    "networkx": FinderAdapter("networkx", _networkx, pure_python=True),
    "pyastar2d": FinderAdapter("pyastar2d", _pyastar2d, cuts_corners=True),
    "tcod": FinderAdapter("tcod", _tcod, cuts_corners=True),
    "w9-pathfinding": FinderAdapter("w9_pathfinding", _w9),
}


def installed() -> list[str]:
    return [name for name, adapter in ADAPTERS.items() if find_spec(adapter.package)]


def checked_name(name: str) -> str:
    name = "reference" if name == "pathfinding" else name
    if name not in ADAPTERS:
        raise D2KitError(unknown("finder", name, ADAPTERS))
    if name not in installed():
        raise D2KitError(f"{name} is not installed; it comes with: pip install 'd2kit[peers]'")
    return name
