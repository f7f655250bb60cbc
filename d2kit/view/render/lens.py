"""What a kernel needs to know of the projection and the camera, as one record."""

import math

import numpy as np
from numpy.typing import NDArray

from d2kit.formats.projection import Projection
from d2kit.view.render.camera import Box

CAMERA_TILT = math.radians(30)
FIELDS = ("xx", "xy", "x", "yx", "yy", "y", "across", "up", "tile_height", "snap", *Box._fields)
LENS = np.dtype([(name, "f8") for name in FIELDS])
"""The projection's matrix; pixels to a unit of width and of height; device pixels to a map pixel;
and the view."""

Lens = NDArray[np.void]


def pixels_across(projection: Projection) -> float:
    """The width on screen of something upright that is one tile wide."""
    return math.hypot(*projection.matrix[0, :2])


def pixels_up(projection: Projection) -> float:
    """The height on screen of something one tile tall."""
    return pixels_across(projection) * math.cos(CAMERA_TILT)


def lens_of(projection: Projection, view: Box, scale: float) -> Lens:
    sizes = pixels_across(projection), pixels_up(projection), projection.tile_height
    return np.array([(*projection.matrix.flat, *sizes, scale, *view)], LENS)
