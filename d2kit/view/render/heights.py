"""Raised ground: how far tiles, and whatever is on them, are drawn up the screen."""

import numpy as np
from numpy.typing import NDArray

from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.data.tile_properties import layer_elevation, tile_elevation
from d2kit.formats.projection import Floats, Ints, Point
from d2kit.formats.tiled import TileLayer
from d2kit.view.render.light_kernels import Grid, Mask
from d2kit.view.render.quads import Quads
from d2kit.view.render.shown_tiles import ShownTiles
from d2kit.view.render.view_params import pixels_up

FLAT = np.zeros((1, 1), np.float32)
GLIDE = 0.15
"""How far, in tiles, what flies sinks in each cell beyond the edge of raised ground."""
LONGEST_GLIDE = 8 * CELLS_PER_TILE
SMEARED_CELLS = 3
"""Stairs that face the camera are stretched on screen, so each cell lights this many."""


class Heights:
    """A map's elevation. Heights are in tiles, and lifts in map pixels."""

    def __init__(self, tiles: ShownTiles) -> None:
        """Raises `ContentError` for a bad property."""
        self._grid, self._up = tiles.grid, pixels_up(tiles.grid)
        self._lifts: dict[TileLayer, NDArray[np.int16]] = {}
        self._ground = self._measure(tiles) if tiles.any_has("elevation") else FLAT
        self._air = self._ground
        self.highest = float(self._ground.max()) * self._up
        """The greatest lift. With 0 the map is flat."""

    def tile_lifts(self, layer: TileLayer, column: Ints, row: Ints) -> NDArray[np.int16]:
        lifts = self._lifts.get(layer)
        return np.zeros(len(row), np.int16) if lifts is None else lifts[row, column]

    def lift_at(self, point: Point) -> float:
        """Return the lift of the ground at a world point."""
        return float(self._sample(self._ground, *np.array(point))) if self.highest else 0.0

    def to_pixels(self, point: Point) -> Point:
        """Return the map pixel at which the ground at a world point is drawn."""
        x, y = self._grid.to_pixels(*point)
        return x, y - self.lift_at(point)

    def ground_at(self, x: float, y: float) -> Point:
        """Return the world point of the ground that is seen at a map pixel."""
        if self.highest:
            lifts = np.arange(int(self.highest) + 1, -1, -1).astype(np.float64)
            below = self._grid.to_world(np.full_like(lifts, x), y + lifts)
            y += float(lifts[(self._sample(self._ground, *below) >= lifts).argmax()])
        return self._grid.to_world(x, y)

    def glide_over(self, walkable: Mask) -> None:
        """Have what flies sink gently over cliffs and pits, where it would drop in one frame."""
        if self._air is not self._ground:
            return
        air = self._ground.copy()
        for _ in range(min(int(self._ground.max() / GLIDE), LONGEST_GLIDE)):
            wide = np.pad(air, 1)
            near = [wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]]
            np.maximum(air, np.maximum.reduce(near) - GLIDE, out=air, where=~walkable)
        self._air = air

    def lift(self, quads: Quads, *, flies: bool | Mask = False) -> Quads:
        """Raise quads onto the ground under their feet, and return them. They keep their depth."""
        if not (self.highest and len(quads)):
            return quads
        feet = self._grid.to_world(quads["left_x"].astype(float), quads["left_y"].astype(float))
        lifts = self._sample(self._ground, *feet)
        if np.any(flies):
            lifts = np.where(flies, self._sample(self._air, *feet), lifts)
        for field in ("y", "left_y", "right_y"):
            quads[field] -= lifts
        return quads

    def lift_light(self, light: Grid, left: int, top: int) -> None:
        """Move each cell of a window of light to where its ground is seen."""
        (height, width), (rows, columns) = self._ground.shape, light.shape[:2]
        heights = self._ground[(top + np.arange(rows)).clip(0, height - 1)]
        heights = heights[:, (left + np.arange(columns)).clip(0, width - 1)]
        row, column = heights.nonzero()
        way = np.array(self._grid.vector_to_world(0.0, self._up)) * CELLS_PER_TILE
        step_x, step_y = np.rint(way / way.max()).astype(int)
        steps = np.rint(heights[row, column] * way.max()).astype(int)
        steps = (steps[:, np.newaxis] - np.arange(SMEARED_CELLS)).clip(min=0)
        to_row = (row[:, np.newaxis] - steps * step_y).clip(min=0)
        to_column = (column[:, np.newaxis] - steps * step_x).clip(min=0)
        light[to_row, to_column] = light[row, column, np.newaxis]  # The nearest is written last.

    def _sample(self, heights: Grid, x: Floats, y: Floats) -> Floats:
        """Return lifts in whole pixels, blended between the centres of cells."""
        last_y, last_x = np.subtract(heights.shape, 1)
        x = np.clip(x * CELLS_PER_TILE - 0.5, 0, last_x - 1e-6)
        y = np.clip(y * CELLS_PER_TILE - 0.5, 0, last_y - 1e-6)
        left, top = x.astype(int), y.astype(int)
        upper, lower = (
            heights[row, left] + (heights[row, left + 1] - heights[row, left]) * (x - left)
            for row in (top, top + 1)
        )
        return np.rint((upper + (lower - upper) * (y - top)) * self._up)

    def _measure(self, tiles: ShownTiles) -> Grid:
        """Note the lift of each layer's tiles, and return the ground's height at each cell."""
        shown = tiles.map.projection
        base = np.zeros((shown.rows, shown.columns), np.float32)
        for layer, gids in tiles.gids.items():
            if (height := layer_elevation(layer)) is not None:
                base[gids != 0] = height
        corners = np.zeros((*base.shape, 4), np.float32)
        for layer in tiles.gids:
            heights = base + corners.mean(axis=2)
            for gid, tile, *cells in tiles.uses(layer, lambda one: "elevation" in one.properties):
                if own := tile_elevation(tiles.map, tile, gid):
                    heights[*cells], corners[*cells] = base[*cells], own
            if heights.any():
                self._lifts[layer] = np.rint(heights * self._up).astype(np.int16)
        corners += base[..., np.newaxis]
        row, column = np.nonzero(corners.any(axis=2))
        if not len(row):
            return FLAT
        x, y, inside = tiles.squares(column, row)
        width, depth = self._grid.world_size
        ground = np.zeros((depth, CELLS_PER_TILE, width, CELLS_PER_TILE), np.float32)
        ground[y[inside], :, x[inside], :] = _across_cells(corners[row[inside], column[inside]])
        return ground.reshape(depth * CELLS_PER_TILE, width * CELLS_PER_TILE)


def _across_cells(corners: Grid) -> Floats:
    """From (n, 4) corners to the (n, y, x) heights at the centres of each tile's cells."""
    x, y = np.meshgrid(*[(np.arange(CELLS_PER_TILE) + 0.5) / CELLS_PER_TILE] * 2)
    weights = np.array([(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y])
    return np.tensordot(corners, weights, 1)
