"""Soft shadows on the ground, from points sprinkled over a mesh: free of a path tracer's grain."""

import numpy as np
from PIL import Image
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.scenery.camera import Canvas, key_direction
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh

SAMPLES = 120_000
PIXELS_PER_TILE = 4096
CONTACT_HEIGHT = 0.45
CAST_DEPTH = 0.42
CAST_HEIGHT = 1.3
"""Shadows are shortened, since a sprite's shadow also falls on whatever stands behind it."""
ALPHA_STEP = 8


def shadow(mesh: Mesh, canvas: Canvas, cast: float = CAST_DEPTH, spread: float = 7) -> np.ndarray:
    """Darkness from 0 to 1: close under the mesh, and `cast` deep where it hides the key light."""
    points, area = _sprinkle(mesh)
    height = points[:, 2]
    near = area * np.exp(-height / CONTACT_HEIGHT)
    light = 1 - 0.72 * _cover(points[:, :2], near, canvas, spread)
    if cast:
        key = key_direction()
        shortened = CAST_HEIGHT * np.tanh(height / (1.7 * CAST_HEIGHT))
        landing = points[:, :2] - np.outer(shortened, key[:2] / key[2])
        light *= 1 - cast * _cover(landing, area, canvas, 2.6)
    rows, columns = (np.minimum(np.arange(n), np.arange(n)[::-1]) for n in light.shape)
    return (1 - light) * ramp(np.minimum.outer(rows, columns), 0, 20)


def as_picture(darkness: np.ndarray) -> Image.Image:
    pixels = np.zeros((*darkness.shape, 4), np.uint8)
    pixels[..., 3] = darkness * 255 // ALPHA_STEP * ALPHA_STEP
    return Image.fromarray(pixels)


def _sprinkle(mesh: Mesh) -> tuple[np.ndarray, float]:
    """Points spread evenly over what is solid and above ground, and the area of each."""
    corners = mesh.points[mesh.triangles[mesh.finishes < Finish.GLOW]]
    sides = corners[:, 1:] - corners[:, :1]
    areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) / 2
    chosen = np.searchsorted(areas.cumsum(), np.arange(SAMPLES) * areas.sum() / SAMPLES)
    weights = np.random.default_rng(0).dirichlet(np.ones(3), SAMPLES)
    points = np.einsum("nc,ncx->nx", weights, corners[chosen])
    return points[points[:, 2] >= 0], areas.sum() / SAMPLES


def _cover(ground: np.ndarray, area: np.ndarray | float, canvas: Canvas, blur: float) -> np.ndarray:
    columns, rows = canvas.project(ground).T
    width, height = canvas.size
    weights = np.broadcast_to(area, rows.shape) * PIXELS_PER_TILE
    extent = [(0, height), (0, width)]
    layers, *_ = np.histogram2d(rows, columns, (height, width), extent, weights=weights)
    layers = ndimage.gaussian_filter(layers, (1, 2))
    return ndimage.gaussian_filter(1 - np.exp(-1.6 * layers), (blur / 2, blur))
