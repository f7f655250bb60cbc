"""The one conversion between world units and Tiled's map pixels.

World units are tiles on one square lattice whose coordinates start at zero. On diamond and
staggered maps +x runs to the lower right of the screen and +y to the lower left. Map pixels are
those of Tiled's canvas, y down; on an infinite map they may be negative.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

Orientation = Literal["isometric", "staggered", "orthogonal"]
Point = tuple[float, float]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Number = TypeVar("Number", float, Floats)


@dataclass(frozen=True)
class Projection:
    """A map's grid of `columns` by `rows` cells, and where it lies in the world and on screen."""

    orientation: Orientation
    tile_width: int
    tile_height: int
    columns: int
    rows: int
    stagger_axis: Literal["x", "y"] = "y"
    stagger_index: Literal["odd", "even"] = "odd"
    render_order: str = "right-down"
    first_cell: tuple[int, int] = (0, 0)
    """Tiled's column and row of the cell at index [0, 0]. Only infinite maps move it."""
    declared_rows: int | None = None
    """An infinite map's nominal height, from which Tiled places the top of the diamond."""

    def to_pixels(self, x: Number, y: Number) -> tuple[Number, Number]:
        """World units to map pixels, for two numbers or two arrays."""
        across, down = self.vector_to_pixels(x, y)
        return across + self.origin[0], down + self.origin[1]

    def to_world(self, x: Number, y: Number) -> tuple[Number, Number]:
        """Map pixels to world units, for two numbers or two arrays."""
        return self.vector_to_world(x - self.origin[0], y - self.origin[1])

    def vector_to_pixels(self, x: Number, y: Number) -> tuple[Number, Number]:
        """A displacement in world units, as one in pixels."""
        width, height = self._step
        if self.orientation == "orthogonal":
            return x * width, y * height
        return (x - y) * (width / 2), (x + y) * (height / 2)

    def vector_to_world(self, x: Number, y: Number) -> tuple[Number, Number]:
        """A displacement in pixels, as one in world units."""
        width, height = self._step
        across, down = x / width, y / height
        if self.orientation == "orthogonal":
            return across, down
        return down + across, down - across

    def object_to_pixels(self, x: Number, y: Number) -> tuple[Number, Number]:
        """An object's x and y as Tiled saves them, to map pixels."""
        if self.orientation != "isometric":
            return x, y
        across, down = self.vector_to_pixels(x / self.tile_height, y / self.tile_height)
        return across + self._diamond_top, down

    def pixels_to_object(self, x: Number, y: Number) -> tuple[Number, Number]:
        """The inverse of `object_to_pixels`."""
        if self.orientation != "isometric":
            return x, y
        column, row = self.vector_to_world(x - self._diamond_top, y)
        return column * self.tile_height, row * self.tile_height

    def cell_to_pixels(self, column: Ints, row: Ints) -> tuple[Floats, Floats]:
        """The centres of the cells at index [row, column] of a layer, in map pixels."""
        x, y = column + self.first_cell[0], row + self.first_cell[1]
        if self.orientation != "staggered":
            across, down = self.vector_to_pixels(x.astype(float) + 0.5, y.astype(float) + 0.5)
            return across + self._diamond_top, down
        width, height = self._step
        shifted_parity = 1 if self.stagger_index == "odd" else 0
        if self.stagger_axis == "y":
            return (x + 0.5 + (y % 2 == shifted_parity) / 2) * width, (y + 1.0) * (height / 2)
        return (x + 1.0) * (width / 2), (y + 0.5 + (x % 2 == shifted_parity) / 2) * height

    def cell_to_world(self, column: Ints, row: Ints) -> tuple[Ints, Ints]:
        """The world squares of the cells at index [row, column] of a layer."""
        if self.orientation != "staggered":
            return column, row
        x, y = self.to_world(*self.cell_to_pixels(column, row))
        return x.astype(np.int64), y.astype(np.int64)

    def world_to_cell(self, x: Ints, y: Ints) -> tuple[Ints, Ints]:
        """The inverse of `cell_to_world`. What it gives may lie outside the grid."""
        if self.orientation != "staggered":
            return x, y
        across, down = self.to_pixels(x.astype(float) + 0.5, y.astype(float) + 0.5)
        across, down = across / self._step[0], down / self._step[1]
        is_by_rows = self.stagger_axis == "y"
        cell = (across, 2 * down - 0.25) if is_by_rows else (2 * across - 0.25, down)
        column, row = np.floor(np.array(cell) - 0.25).astype(np.int64)
        return column - self.first_cell[0], row - self.first_cell[1]

    def squares_in(self, left: int, top: int, right: int, bottom: int) -> tuple[Ints, Ints]:
        """The x and y of each world square in a box that is a cell of the grid."""
        width, height = self.world_size
        columns, rows = np.clip([left, right], 0, width), np.clip([top, bottom], 0, height)
        x, y = (axis.ravel() for axis in np.meshgrid(np.arange(*columns), np.arange(*rows)))
        inside = self.has_squares(x, y)
        return x[inside], y[inside]

    def has_squares(self, x: Ints, y: Ints) -> NDArray[np.bool_]:
        """Whether each of these world squares is a cell of the grid."""
        column, row = self.world_to_cell(x, y)
        return (column >= 0) & (column < self.columns) & (row >= 0) & (row < self.rows)

    @cached_property
    def origin(self) -> Point:
        """Where world (0, 0) lies, in map pixels."""
        centre_x, centre_y = self._rim_centres
        x, y = self.vector_to_world(centre_x - centre_x[0], centre_y - centre_y[0])
        across, down = self.vector_to_pixels(round(x.min()) - 0.5, round(y.min()) - 0.5)
        return float(centre_x[0] + across), float(centre_y[0] + down)

    @cached_property
    def world_size(self) -> tuple[int, int]:
        """Width and height of the lattice that holds every cell."""
        x, y = self.to_world(*self._rim_centres)
        return int(x.max()) + 1, int(y.max()) + 1

    @property
    def pixel_bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the grid, without what overhangs it."""
        x, y = self._rim_centres
        half_width, half_height = self._step[0] / 2, self._step[1] / 2
        return (
            float(x.min() - half_width),
            float(y.min() - half_height),
            float(x.max() + half_width),
            float(y.max() + half_height),
        )

    @cached_property
    def matrix(self) -> Floats:
        """The 2x3 matrix that takes world (x, y, 1) to map pixels."""
        x_axis, y_axis = self.vector_to_pixels(1.0, 0.0), self.vector_to_pixels(0.0, 1.0)
        return np.column_stack([x_axis, y_axis, self.origin])

    @cached_property
    def _step(self) -> tuple[int, int]:
        if self.orientation == "staggered":  # Tiled rounds these cells down to even sizes.
            return self.tile_width // 2 * 2, self.tile_height // 2 * 2
        return self.tile_width, self.tile_height

    @cached_property
    def _diamond_top(self) -> int:
        if self.orientation != "isometric":
            return 0
        rows = self.rows if self.declared_rows is None else self.declared_rows
        return rows * self.tile_width // 2

    @cached_property
    def _rim_centres(self) -> tuple[Floats, Floats]:
        """Cells that hold every extreme: two deep at each corner, since staggering alternates."""
        columns, rows = (
            np.clip([0, 1, count - 2, count - 1], 0, count - 1)
            for count in (self.columns, self.rows)
        )
        column, row = np.meshgrid(columns, rows)
        return self.cell_to_pixels(column.ravel(), row.ravel())
