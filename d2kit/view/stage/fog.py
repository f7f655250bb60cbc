"""Fog of war: unexplored tiles are dark, and brighten smoothly when they are found."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from d2kit.core import Point
from d2kit.engine.api import World
from d2kit.formats.projection import Projection
from d2kit.spatial.areas.exploration import explored
from d2kit.view.render.camera import Box
from d2kit.view.render.light_kernels import Grid

LIFTING_SECONDS = 0.2
SETTLED_SECONDS = 10 * LIFTING_SECONDS
FULLY_SEEN = 0.8
"""With this share of its surroundings explored, a tile is as bright as can be."""
MARGIN = 8
"""Tiles round the view that are kept up to date, for tall things that reach into it."""


def is_explored(world: World, point: Point) -> bool:
    seen = explored(world)
    row, column = (
        min(max(int(at), 0), size - 1) for at, size in zip(point[::-1], seen.shape, strict=True)
    )
    return bool(seen[row, column])


class Fog:
    def __init__(self, explored: NDArray[np.bool_], unexplored: float) -> None:
        self._unexplored = unexplored
        self.shown = self._settled(explored) if unexplored < 1 else np.ones((1, 1), np.float32)
        self._goal, self._seconds_left = self.shown, 0.0
        self._goal_for: object = None

    def update(
        self, explored: NDArray[np.bool_], projection: Projection, view: Box, seconds: float
    ) -> None:
        if self._unexplored == 1:
            return
        xs, ys = zip(
            *(projection.to_world(x, y) for x in view[::2] for y in view[1::2]), strict=True
        )
        window = _span(ys), _span(xs)
        if not (seen := explored[window]).size:
            return
        if (goal_for := (window, seen.tobytes())) != self._goal_for:
            self._goal, self._goal_for = self._settled(seen), goal_for
            self._seconds_left = SETTLED_SECONDS
        if self._seconds_left > 0:
            self._seconds_left -= seconds
            near = self.shown[window]
            near += (self._goal - near) * -math.expm1(-seconds / LIFTING_SECONDS)

    def _settled(self, explored: NDArray[np.bool_]) -> Grid:
        """Return each tile's final brightness, blurred so that the fog's edge shows no tiles."""
        padded = np.pad(explored, 1, mode="edge").astype(np.float32)
        across = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
        blurred = (across[:-2] + 2 * across[1:-1] + across[2:]) / 16
        return self._unexplored + (1 - self._unexplored) * np.minimum(blurred / FULLY_SEEN, 1) ** 2


def _span(places: Sequence[float]) -> slice:
    return slice(max(int(min(places)) - MARGIN, 0), max(int(max(places)) + MARGIN, 0))
