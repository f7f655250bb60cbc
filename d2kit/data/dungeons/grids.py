"""Masks and noise, indexed [y, x]. Only exact arithmetic is used, so results repeat anywhere."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import numpy as np

from d2kit.core.random import Stream
from d2kit.formats.projection import Floats, Point
from d2kit.nav import NavGrid
from d2kit.nav.geometry import Cell, Mask

Item = TypeVar("Item")

SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
FRACTION_BITS = 24


class TileRect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def window(self) -> tuple[slice, slice]:
        x, y, width, height = self
        right, bottom = x + width, y + height
        if x < 0 or y < 0 or right < 0 or bottom < 0:  # Below 0, a slice would count from the end.
            x, y, right, bottom = max(x, 0), max(y, 0), max(right, 0), max(bottom, 0)
        return slice(y, bottom), slice(x, right)

    def span(self, axis: int) -> range:
        """Return its range of x for axis 0, or of y for axis 1."""
        return range(self[axis], self[axis] + self[axis + 2])

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height

    def grown(self, margin: int) -> "TileRect":
        x, y, width, height = self
        return TileRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    @classmethod
    def around(cls, cell: Cell, margin: int = 0) -> "TileRect":
        return cls(cell[0] - margin, cell[1] - margin, 2 * margin + 1, 2 * margin + 1)

    @classmethod
    def along(cls, axis: int, lengthwise: range, crosswise: range) -> "TileRect":
        xs, ys = (crosswise, lengthwise) if axis else (lengthwise, crosswise)
        return cls(xs.start, ys.start, len(xs), len(ys))


def any_in(mask: Mask, box: TileRect) -> bool:
    return bool(np.count_nonzero(mask[box.window]))  # On so few cells, `any` is far slower.


def cells_in(mask: Mask, box: TileRect) -> list[Cell]:
    rows, columns = box.window
    y, x = mask[rows, columns].nonzero()
    return list(zip((x + columns.start).tolist(), (y + rows.start).tolist(), strict=True))


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def squared_distance(one: Cell, other: Cell) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down


def dilate(mask: Mask, steps: int = 1) -> Mask:
    """Add the eight neighbours of every cell to a mask, `steps` times."""
    for _ in range(steps):
        mask = at_any_corner(corners_of(mask))
    return mask


def opened(mask: Mask, steps: int = 1) -> Mask:
    """Return a mask without its parts that are too thin to hold a square of `2 * steps + 1`."""
    return dilate(~dilate(~mask, steps), steps)


def corners_of(cells: Mask) -> Mask:
    """Return the mask of corners that touch these cells. It is one larger each way."""
    padded = np.zeros((cells.shape[0] + 2, cells.shape[1] + 2), np.bool_)
    padded[1:-1, 1:-1] = cells
    return at_any_corner(padded)


def at_any_corner(corners: Mask) -> Mask:
    """Return the mask of cells that touch these corners."""
    return corners[:-1, :-1] | corners[:-1, 1:] | corners[1:, :-1] | corners[1:, 1:]


def blurred(field: Floats) -> Floats:
    """Apply a 3 x 3 box blur."""
    padded = np.pad(field, 1)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9


def distance_to(points: Iterable[Point], shape: tuple[int, ...], reach: int) -> Floats:
    """Return the distance from the middle of each cell to the nearest point, up to `reach`."""
    squares = np.full(shape, float(reach * reach))
    xs, ys = np.reshape(list(points), (-1, 2, 1)).transpose(1, 0, 2)
    down, across = np.arange(shape[0]) + 0.5 - ys, np.arange(shape[1]) + 0.5 - xs
    cells = np.hstack([xs, ys]).astype(int).tolist()
    for cell, row_squares, column_squares in zip(cells, down * down, across * across, strict=True):
        rows, columns = TileRect.around(cell, reach).window
        near = squares[rows, columns]
        np.minimum(near, row_squares[rows, np.newaxis] + column_squares[columns], out=near)
    return np.sqrt(squares)


def highest(field: Floats, where: Mask, share: float) -> Mask:
    """Return where a field is as high as in that share of the cells of `where`."""
    values = np.sort(field[where])
    count = int(len(values) * share)
    return field >= values[-count] if count else np.zeros_like(where)


def connected_to(mask: Mask, cell: Cell) -> Mask:
    labels = NavGrid(mask, radii=(), landmarks=False).components()
    return mask & (labels == labels[cell[1], cell[0]])


def white_noise(stream: Stream, shape: tuple[int, ...]) -> Floats:
    """Return white noise in [0, 1). NumPy promises that PCG64's raw output never changes."""
    bits = np.random.PCG64(stream.whole(0, 2**52)).random_raw(shape)
    return (bits >> np.uint64(64 - FRACTION_BITS)) / 2**FRACTION_BITS


def smooth_noise(stream: Stream, shape: tuple[int, ...], scale: int) -> Floats:
    """Return value noise in [0, 1), with features about `scale` cells apart."""
    field = white_noise(stream, (shape[0] // scale + 2, shape[1] // scale + 2))
    for length in shape:
        knot, rest = np.divmod(np.arange(length), scale)
        share = (rest / scale)[:, np.newaxis]
        field = (field[knot] * (1 - share) + field[knot + 1] * share).T
    return field


def shuffled(stream: Stream, items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda _: stream.fraction())
