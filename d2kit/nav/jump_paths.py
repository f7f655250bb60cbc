"""Paths in the eight directions, from the nodes that a search of the subgoal graph gives."""

from typing import NamedTuple

import numpy as np

from d2kit.jit import inline_kernel, kernel
from d2kit.nav.components import WALL
from d2kit.nav.geometry import SQRT2
from d2kit.nav.jump_search import NEEDS_POINTS, Workspace, search
from d2kit.nav.jump_table import DIAGONAL_IS_OPEN, line_of, steps_ahead
from d2kit.nav.numba_helpers import int64

UNREACHABLE = 0  # in place of a count of waypoints
OCTANT_TOWARDS = np.array([[[4, 5], [3, 2]], [[7, 6], [0, 1]]])  # [east, south, steep]


class PathWorkspace(NamedTuple):
    search: Workspace
    local_at: np.ndarray
    label_of: np.ndarray
    cells: np.ndarray
    points: np.ndarray


@kernel
def find_path(
    work: PathWorkspace, landmarks: int, written: int, x: int, y: int, goal_x: int, goal_y: int
) -> tuple[int, float, int]:
    """Write a shortest path's waypoints after the `written` points.

    Returns their count, the path's length, and the number of nodes expanded.
    """
    label, cells = work.label_of[work.local_at[y, x]], work.cells
    if label == WALL or label != work.label_of[work.local_at[goal_y, goal_x]]:
        return UNREACHABLE, np.inf, 0
    cells[0, 0], cells[0, 1], cells[1, 0], cells[1, 1] = x, y, goal_x, goal_y
    count, expanded = 2, 0
    if not _is_direct(work.search.graph.jumps, x, y, goal_x, goal_y):
        count, expanded = search(work.search, landmarks, cells, x, y, goal_x, goal_y)
        if count < 0:
            return count, np.inf, expanded
    count, length = _write_waypoints(cells[:count], work.points[written:])
    return count, length, expanded


@kernel
def find_paths(
    work: PathWorkspace,
    landmarks: int,
    queries: np.ndarray,
    counts: np.ndarray,
    lengths: np.ndarray,
    expanded: np.ndarray,
) -> tuple[int, int]:
    """Answer queries until something runs out; return how many, and the points written."""
    written = int64(0)  # not a literal, for which `find_path` would be compiled again
    for row in range(len(queries)):
        start_x, start_y, goal_x, goal_y = queries[row]
        answer = find_path(work, landmarks, written, start_x, start_y, goal_x, goal_y)
        counts[row], lengths[row], expanded[row] = answer
        if counts[row] < 0:
            return row, written
        written += counts[row]
    return len(queries), written


@inline_kernel
def _is_direct(jumps: np.ndarray, x: int, y: int, goal_x: int, goal_y: int) -> bool:
    """Return whether going diagonally and then straight meets no wall."""
    across, down = abs(goal_x - x), abs(goal_y - y)
    octant = OCTANT_TOWARDS[int(goal_x > x), int(goal_y > y), int(down > across)]
    dx, dy = np.sign(goal_x - x), np.sign(goal_y - y)
    line = line_of(jumps, octant, x, y)
    for _ in range(min(across, down)):
        if not jumps[octant, line, y] & DIAGONAL_IS_OPEN:
            return False
        x, y = x + dx, y + dy
    dx, dy, remaining = np.sign(goal_x - x), np.sign(goal_y - y), abs(across - down)
    while remaining > 0:
        steps = steps_ahead(jumps[octant, line_of(jumps, octant, x, y), y])
        if steps == 0:
            return False
        x, y, remaining = x + steps * dx, y + steps * dy, remaining - steps
    return True


@inline_kernel
def _write_waypoints(cells: np.ndarray, points: np.ndarray) -> tuple[int, float]:
    """Write the path through these cells, ordering each edge's steps for the fewest turns."""
    if 2 * len(cells) > len(points):
        return NEEDS_POINTS, np.inf
    count = straights = diagonals = 0
    x, y, heading = int64(cells[0, 0]), int64(cells[0, 1]), (0, 0)
    for index in range(1, len(cells)):
        to_x, to_y = cells[index, 0], cells[index, 1]
        across, down = abs(to_x - x), abs(to_y - y)
        dx, dy = np.sign(to_x - x), np.sign(to_y - y)
        slant = min(across, down), (dx, dy)
        straight = abs(across - down), (dx * (across > down), dy * (across < down))
        diagonals, straights = diagonals + slant[0], straights + straight[0]
        for steps, direction in (straight, slant) if straight[1] == heading else (slant, straight):
            points[count, 0], points[count, 1] = x, y
            count += (steps > 0) & (direction != heading)
            heading = direction if steps else heading
            x, y = x + steps * direction[0], y + steps * direction[1]
    points[count, 0], points[count, 1] = x, y
    return count + 1, straights + diagonals * SQRT2
