"""Collision between circles and the ground's closed cells."""

import math

import numpy as np

from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.jit import inline_kernel, kernel
from d2kit.nav import line_of_sight

CELL = 1 / CELLS_PER_TILE
TOUCHING = 1e-6
SLIDING_PASSES = 3
WALL_CLEARANCE = 0.9
"""A walker keeps this share of its radius clear of walls. It may graze a corner as it turns."""


@inline_kernel
def _deepest_wall(
    walkable: np.ndarray, x: float, y: float, radius: float
) -> tuple[float, float, float]:
    """The distance to the nearest closed cell, up to `radius`, and the offset from it."""
    height, width = walkable.shape
    least, away_x, away_y = radius * radius, 0.0, 0.0
    first_column = math.floor((x - radius) * CELLS_PER_TILE)
    last_column = int((x + radius) * CELLS_PER_TILE)
    for row in range(
        math.floor((y - radius) * CELLS_PER_TILE), int((y + radius) * CELLS_PER_TILE) + 1
    ):
        for column in range(first_column, last_column + 1):
            if 0 <= row < height and 0 <= column < width and walkable[row, column]:
                continue
            dx = x - min(max(x, column * CELL), (column + 1) * CELL)
            dy = y - min(max(y, row * CELL), (row + 1) * CELL)
            if dx * dx + dy * dy < least:
                least, away_x, away_y = dx * dx + dy * dy, dx, dy
    return math.sqrt(least), away_x, away_y


@inline_kernel
def is_in_wall(walkable: np.ndarray, x: float, y: float, radius: float) -> bool:
    return _deepest_wall(walkable, x, y, radius)[0] < WALL_CLEARANCE * radius


@kernel
def slide(
    walkable: np.ndarray, x: float, y: float, dx: float, dy: float, radius: float
) -> tuple[float, float]:
    """Where a circle ends that moves by (dx, dy) and slides along the walls that it meets."""
    # Steps shorter than the radius cannot cross even the thinnest wall.
    steps = int((abs(dx) + abs(dy)) / (0.9 * radius)) + 1
    for _ in range(steps):
        to_x, to_y = x + dx / steps, y + dy / steps
        fits = False
        for _ in range(SLIDING_PASSES):
            distance, away_x, away_y = _deepest_wall(walkable, to_x, to_y, radius)
            fits = distance > radius - TOUCHING
            if fits or distance == 0:
                break
            to_x += away_x * (radius / distance - 1)
            to_y += away_y * (radius / distance - 1)
        if not fits:
            break
        x, y = to_x, to_y
    return x, y


@kernel
def in_reach(
    clear: np.ndarray, x: float, y: float, to_x: float, to_y: float, to_radius: float, reach: float
) -> bool:
    """Whether the edge of a circle is within `reach` of (x, y), with no wall before it."""
    dx, dy = to_x - x, to_y - y
    distance = math.sqrt(dx * dx + dy * dy)
    if distance - to_radius > reach:
        return False
    # The target may itself stop sight, as a door does, so look only as far as its edge.
    share = max(distance - to_radius, 0.0) / max(distance, TOUCHING)
    edge_x, edge_y = x + dx * share, y + dy * share
    return line_of_sight(
        clear,
        x * CELLS_PER_TILE,
        y * CELLS_PER_TILE,
        edge_x * CELLS_PER_TILE,
        edge_y * CELLS_PER_TILE,
    )
