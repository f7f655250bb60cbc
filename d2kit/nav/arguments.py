"""Validation of arguments, so that no kernel reads outside an array."""

import math
import reprlib
from operator import index
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from d2kit.errors import D2KitError
from d2kit.nav.geometry import Cell, Mask, Point

LONGEST_SIDE = 8192
MOST_CELLS = 4096 * 4096
LARGEST_RADIUS = 128
WIDEST_COST_RATIO = 10_000
LEAST_COST, GREATEST_COST = 1e-6, 1e9
FARTHEST_POINT = 1e9


class NavError(D2KitError, ValueError):
    """An argument that the grid cannot use."""


def _numbers(values: Any, kinds: str, expected: str) -> np.ndarray:
    try:
        array = np.asarray(values)
    except ValueError:
        raise NavError(f"{expected}, but the rows differ in length") from None
    if array.size and array.dtype.kind not in kinds:
        raise NavError(f"{expected}, not {reprlib.repr(values)}")
    return array


def checked_walkable(walkable: ArrayLike) -> Mask:
    array = _numbers(walkable, "biuf", "walkable must be a 2-D array of booleans")
    if array.ndim != 2 or not array.size:
        raise NavError(f"walkable must be 2-D and not empty, but its shape is {array.shape}")
    if max(array.shape) > LONGEST_SIDE or array.size > MOST_CELLS:
        raise NavError(
            f"a grid of {array.shape[1]}x{array.shape[0]} is past the limit of {MOST_CELLS:,} "
            f"cells and {LONGEST_SIDE} a side"
        )
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        raise NavError("walkable holds inf or nan; pass booleans, and terrain costs as `costs`")
    return np.ascontiguousarray(array != 0)


def checked_costs(costs: ArrayLike | None, walkable: Mask) -> NDArray[np.float64]:
    """Return a cost for every cell. A wall without a valid one gets the lowest."""
    if costs is None:
        return np.broadcast_to(1.0, walkable.shape)
    array = _numbers(costs, "iuf", "costs must be a 2-D array of numbers").astype(np.float64, "C")
    if array.shape != walkable.shape:
        raise NavError(f"costs has shape {array.shape}, but walkable has {walkable.shape}")
    usable = (array >= LEAST_COST) & (array <= GREATEST_COST)
    if len(unusable := np.argwhere(walkable & ~usable)):
        y, x = unusable[0]
        raise NavError(
            f"walkable cell ({x}, {y}) costs {array[y, x]:g}; "
            f"a cost must lie between {LEAST_COST:g} and {GREATEST_COST:g}"
        )
    array[~usable] = array[usable].min() if usable.any() else 1
    if array.max() > array.min() * WIDEST_COST_RATIO:
        raise NavError(
            f"costs run from {array.min():g} to {array.max():g}; "
            f"the dearest may be at most {WIDEST_COST_RATIO:,} times the cheapest"
        )
    return array


def checked_cell(cell: Any, width: int, height: int) -> Cell:
    try:
        x, y = cell
        x, y = index(x), index(y)
    except (TypeError, ValueError):
        raise NavError(f"a cell is two whole numbers (x, y), not {reprlib.repr(cell)}") from None
    if 0 <= x < width and 0 <= y < height:
        return x, y
    raise _off_the_grid(x, y, width, height)


def checked_cells(cells: Any, width: int, height: int) -> NDArray[np.int64]:
    array = _pairs(cells, "iu", "cells must be pairs of whole numbers (x, y)")
    if len(outside := array[((array < 0) | (array >= (width, height))).any(axis=1)]):
        raise _off_the_grid(outside[0, 0], outside[0, 1], width, height)
    return array.astype(np.int64)


def checked_point(point: Any) -> Point:
    try:
        x, y = point
        if abs(x) <= FARTHEST_POINT and abs(y) <= FARTHEST_POINT:
            return float(x), float(y)
    except (TypeError, ValueError):
        pass
    raise NavError(f"a point is two finite numbers (x, y), not {reprlib.repr(point)}")


def checked_points(points: Any) -> list[Point]:
    array = _pairs(points, "iuf", "points must be pairs of numbers (x, y)")
    return [checked_point(point) for point in array.tolist()]


def checked_amount(name: str, amount: Any, most: float = math.inf) -> float:
    try:
        if 0 <= amount <= most:
            return float(amount)
    except (TypeError, ValueError):
        pass
    allowed = "0 or more" if most == math.inf else f"from 0 to {most:g}"
    raise NavError(f"{name} must be a number, {allowed}, not {reprlib.repr(amount)}")


def _off_the_grid(x: int, y: int, width: int, height: int) -> NavError:
    return NavError(f"cell ({x}, {y}) is outside the {width}x{height} grid")


def _pairs(pairs: Any, kinds: str, expected: str) -> np.ndarray:
    if not isinstance(pairs, np.ndarray) and np.iterable(pairs):
        pairs = list(pairs)
    array = _numbers(pairs, kinds, expected)
    if array.shape in ((0,), (0, 2)):
        return np.empty((0, 2), np.int64)
    if array.ndim != 2 or array.shape[1] != 2:
        raise NavError(f"{expected}, in shape (n, 2), but the shape is {array.shape}")
    return array
