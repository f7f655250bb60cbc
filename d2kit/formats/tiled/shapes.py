"""The outline of an object, on a map or in a tile's collision editor."""

from typing import Any

import numpy as np

from d2kit.formats.projection import Floats, Projection
from d2kit.formats.tiled.model import Shape, ShapeKind
from d2kit.formats.tiled.placement import rotated

CURVE_STEP_DEGREES = 15
UNIT_CIRCLE = np.concatenate(
    [rotated(np.array([(1.0, 0.0)]), degrees) for degrees in range(0, 360, CURVE_STEP_DEGREES)]
)


def outline(parsed: Any, projection: Projection) -> Floats:
    """Return a pytmx object's points as (n, 2) pixels. Tiled rotates after it projects."""
    anchor = np.array(projection.object_to_pixels(parsed.x, parsed.y))
    points = _unrotated_points(parsed)
    if parsed.kind == "text":  # Text faces the screen; other shapes lie on the ground.
        from_anchor = points - (parsed.x, parsed.y)
    else:
        from_anchor = np.column_stack(projection.object_to_pixels(*points.T)) - anchor
    return rotated(from_anchor, parsed.rotation) + anchor


def as_shape(kind: ShapeKind, points: Floats) -> Shape:
    return Shape(kind, tuple((x, y) for x, y in points.tolist()))


def _unrotated_points(parsed: Any) -> Floats:
    corner, size = np.array((parsed.x, parsed.y), float), np.array((parsed.width, parsed.height))
    match parsed.kind:
        case "point":
            return corner[np.newaxis]
        case "polygon" | "polyline":
            return np.array(getattr(parsed, "points", [corner]))
        case "ellipse":
            return corner + (UNIT_CIRCLE + 1) * size / 2
        case "capsule":
            radius = np.abs(size).min() / 2
            ends = np.copysign(np.abs(size) / 2 - radius, UNIT_CIRCLE)
            return corner + size / 2 + ends + UNIT_CIRCLE * radius
    return np.array(parsed.as_points, float)[[0, 3, 2, 1]]  # Clockwise.
