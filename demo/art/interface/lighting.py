"""Lighting a relief: a warm key from the upper left and a cool rim, as in the Blender studio."""

import numpy as np
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.interface.noise import Field, bell_curve, blur
from demo.art.interface.picture import Picture, shrunk
from demo.art.interface.relief import SAMPLES, Model, Relief


def _unit(x: float, y: float, z: float) -> Field:
    return (np.array([x, y, z]) / np.linalg.norm([x, y, z])).astype(np.float32)


TO_KEY, KEY = _unit(-0.52, -0.62, 0.62), np.array([1.7, 1.5, 1.25], np.float32)
TO_RIM, RIM = _unit(0.92, -0.2, -0.05), np.array([0.42, 0.55, 0.8], np.float32)
TO_FIRE, FIRE = _unit(0.25, 0.9, 0.15), np.array([0.3, 0.15, 0.06], np.float32)
SKY = np.array([0.17, 0.18, 0.22], np.float32)
SHADOW_STEPS = (1, 2, 3, 5, 7, 10, 14, 19, 25, 33, 43, 56)
OCCLUSION_RADII = (1.2, 4, 11)
# Things stand free of what lies far behind them, so deep steps darken no more than this one.
DEEPEST_STEP = 26


def modelled(model: Model, width: int, height: int) -> Picture:
    """Build a model on a fresh canvas, and light it."""
    relief = Relief(width, height)
    model(relief)
    return lit(relief)


def lit(relief: Relief) -> Picture:
    covered = relief.covered
    nearest = ndimage.distance_transform_edt(~covered, return_distances=False, return_indices=True)
    heights = relief.heights[tuple(nearest)]
    normals = _normals(heights + relief.dents)
    openness = _openness(heights)[..., None]
    sunlit = _sunlit(relief.heights)[..., None]
    wear = _wear(_normals(heights))[..., None]
    colour = relief.colour * (1 + wear * (0.5 + 1.1 * relief.metal[..., None])) * openness**0.6
    metal, gloss = relief.metal[..., None], relief.gloss[..., None]
    matte = _diffuse(normals, sunlit, openness)
    shine = _reflection(normals, gloss, sunlit, openness)
    light = colour * (matte * (1 - 0.82 * metal) + shine * metal)
    light += shine**2 * 0.05 * gloss * (1 - metal)
    emitted = relief.emitted * covered[..., None]
    picture = np.dstack([light * covered[..., None] + emitted, covered])
    picture[..., :3] += 0.7 * blur(emitted, 4 * SAMPLES)
    return shrunk(picture.astype(np.float32), SAMPLES)


def _normals(heights: Field) -> Field:
    """From the gentler slope on either side, so that a step does not tilt its neighbours."""
    slopes = []
    for axis in (1, 0):
        ahead = np.roll(heights, -1, axis) - heights
        behind = np.roll(ahead, 1, axis)
        gentler = np.where(abs(ahead) < abs(behind), ahead, behind)
        slopes.append(np.where(abs(ahead - behind) < 0.5, (ahead + behind) / 2, gentler))
    normals = np.dstack([-slopes[0] * SAMPLES, -slopes[1] * SAMPLES, np.ones_like(heights)])
    return normals / np.linalg.norm(normals, axis=-1, keepdims=True)


def _openness(heights: Field) -> Field:
    """Ambient occlusion: 1 in the open, and less in hollows."""
    openness = np.ones_like(heights)
    for radius in OCCLUSION_RADII:
        sunk = (blur(heights, radius * SAMPLES) - heights).clip(0, DEEPEST_STEP)
        openness *= 1 - 0.6 * np.tanh(sunk / (0.55 * radius))
    return openness


def _sunlit(heights: Field) -> Field:
    """How much of the key light reaches each point, past whatever stands in its way."""
    level = np.hypot(TO_KEY[0], TO_KEY[1])
    shade = np.zeros_like(heights)
    for step in SHADOW_STEPS:
        shift = np.rint(-TO_KEY[1::-1] / level * step * SAMPLES)
        caster = ndimage.shift(heights, shift, order=0, cval=heights.min())
        above_ray = (caster - heights).clip(max=DEEPEST_STEP) - step * TO_KEY[2] / level
        shade = np.maximum(shade, ramp(above_ray / (1 + 0.4 * step), -0.3, 0.8))
    return 1 - 0.88 * blur(shade * (heights > heights.min()), 0.8 * SAMPLES)


def _wear(normals: Field) -> Field:
    """Edges that stick out are rubbed bright."""
    convexity = np.gradient(normals[..., 0], axis=1) + np.gradient(normals[..., 1], axis=0)
    return ramp(blur(convexity, 1.0) * SAMPLES, 0.05, 0.6)


def _diffuse(normals: Field, sunlit: Field, openness: Field) -> Field:
    key, rim, fire = ((normals @ to).clip(0)[..., None] for to in (TO_KEY, TO_RIM, TO_FIRE))
    return KEY * key**1.5 * sunlit + (SKY + RIM * rim**2 + FIRE * fire) * openness


def _reflection(normals: Field, gloss: Field, sunlit: Field, openness: Field) -> Field:
    mirrored = 2 * normals[..., 2:] * normals - np.array([0, 0, 1], np.float32)
    key, rim, fire = ((mirrored @ to)[..., None] - 1 for to in (TO_KEY, TO_RIM, TO_FIRE))
    sharpness = 3 + 32 * gloss**3
    highlight = np.exp(key * sharpness) * (0.9 + sharpness / 9) + 0.36 * np.exp(key * 3)
    surroundings = SKY * 0.5 + 1.5 * RIM * np.exp(rim * 4) + 1.3 * FIRE * np.exp(fire * 3.5)
    # Metal looks like metal only if it has something dark to mirror.
    horizon = 1 - 0.7 * gloss * bell_curve(mirrored[..., 1:2] + 0.6 * mirrored[..., :1] - 0.3, 0.3)
    return (KEY * highlight * sunlit + surroundings * openness) * horizon
