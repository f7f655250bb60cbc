"""The view parameters that kernels read: the projection, camera and time, as one record."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from d2kit.formats.projection import Projection
from d2kit.view.render.camera import Camera

AXES = (1.0, 0.0), (0.0, 1.0)
CAMERA_TILT = math.radians(30)
FIELDS = "xx xy x yx yy y across up tile_height snap left top right bottom alpha seconds"
VIEW_PARAMS = np.dtype([(name, "f8") for name in FIELDS.split()])
"""The projection's matrix; pixels to a unit of width and of height; device pixels to a map pixel;
the view; how far into the tick the frame is; and the stage's time."""
ViewParams = NDArray[np.void]


@lru_cache(4)
def pixels_across(projection: Projection) -> float:
    """The width on screen of something upright that is one tile wide."""
    return math.hypot(*(projection.vector_to_pixels(*axis)[0] for axis in AXES))


@lru_cache(4)
def pixels_up(projection: Projection) -> float:
    """The height on screen of something one tile tall."""
    return pixels_across(projection) * math.cos(CAMERA_TILT)


def view_params(projection: Projection, camera: Camera, alpha: float, seconds: float) -> ViewParams:
    values = *_constants(projection), camera.scale, *camera.view, alpha, seconds
    return np.frombuffer(np.array(values, np.float64), VIEW_PARAMS)


@lru_cache(maxsize=1)
def _constants(projection: Projection) -> tuple[float, ...]:
    sizes = pixels_across(projection), pixels_up(projection), projection.tile_height
    return *projection.matrix.ravel().tolist(), *sizes
