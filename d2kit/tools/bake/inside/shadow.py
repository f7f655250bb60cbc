"""A soft ground shadow, from points on a model's surface.

Ray-traced ground would cost more than the model itself, and be grainy.
"""

import numpy as np

from d2kit.tools.bake.inside import studio

DARKEST = 0.6
# Sprites are seen under moving lamps too, so the shadow is kept short and fades from the feet.
LENGTH = 0.38
CAST_DENSITY, CAST_FADE_HEIGHT, CAST_BLUR = 0.85, 0.9, 0.026
CONTACT_DENSITY, CONTACT_FADE_HEIGHT, CONTACT_BLUR = 1.3, 0.22, 0.05
BLUR_REACH = 2.5
# Fainter fringes would only enlarge the picture.
FAINTEST = 0.05

SCREEN_AXES = np.array([studio.SCREEN_RIGHT, -studio.SCREEN_UP]).T


def ground_shadow(points: np.ndarray, area: float, scale: float) -> tuple[np.ndarray, np.ndarray]:
    """Return an RGBA shadow and its corner's offset from the feet. Each point stands for `area`."""
    height = np.maximum(points[:, 2], 0)
    below = points * (1, 1, 0)
    away = -np.array([*studio.TO_KEY.xy, 0]) * LENGTH / studio.TO_KEY.z
    contact = below @ SCREEN_AXES * scale
    cast = (below + height[:, None] * away) @ SCREEN_AXES * scale
    margin = BLUR_REACH * CONTACT_BLUR * scale + 1
    both = np.concatenate([contact, cast])
    corner = np.floor(both.min(axis=0) - margin).astype(int)
    size = np.ceil(both.max(axis=0) + margin).astype(int) - corner
    cast_weights = CAST_DENSITY * np.exp(-height / CAST_FADE_HEIGHT)
    contact_weights = CONTACT_DENSITY * np.exp(-height / CONTACT_FADE_HEIGHT)
    depth = _splat(cast - corner, cast_weights, size, CAST_BLUR * scale)
    depth += _splat(contact - corner, contact_weights, size, CONTACT_BLUR * scale)
    opacity = DARKEST * -np.expm1(-depth * area * scale**2 / 2)
    picture = np.zeros((*opacity.shape, 4), np.uint8)
    picture[..., 3] = np.maximum(opacity - FAINTEST, 0) * 255
    return picture, corner


def _splat(spots: np.ndarray, weights: np.ndarray, size: np.ndarray, blur: float) -> np.ndarray:
    width, height = size
    columns, rows = spots.astype(int).T
    sums = np.bincount(rows * width + columns, weights, width * height).reshape(height, width)
    return _gaussian(height, blur / 2) @ sums @ _gaussian(width, blur)


def _gaussian(length: int, blur: float) -> np.ndarray:
    gaps = np.subtract.outer(np.arange(length), np.arange(length))
    bell = np.exp(-0.5 * (gaps / blur) ** 2)
    return bell / bell[length // 2].sum()
