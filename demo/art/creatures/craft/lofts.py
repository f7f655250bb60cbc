"""Thin things, lofted through control points: horns, blades, cloth, chains and bells."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.paint import Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.space import RIGHT, Triple, basis, noise, spline, unit
from demo.art.easing import ramp

SPACING = 0.016
# Any direction that no tube is likely to follow exactly.
ASKEW = (0.83, 0.47, 0.3)


def grid(points: np.ndarray, paint: Paint, is_closed: bool) -> Part:
    """Quads through points indexed [row, column, xyz]. Closed, each row is a loop."""
    rows, columns, _ = points.shape
    index = np.arange(rows * columns).reshape(rows, columns)
    if is_closed:
        index = np.column_stack([index, index[:, 0]])
    quads = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], axis=-1)
    flat = points.reshape(-1, 3)
    return Part(flat, quads.reshape(-1, 4), paint.at(flat))


def _resampled(controls: np.ndarray, spacing: float = SPACING) -> np.ndarray:
    length = np.linalg.norm(np.diff(controls[..., :3], axis=0), axis=-1).sum(axis=0).max()
    return spline(controls, max(2 * len(controls), int(length / spacing)))


def tube(
    path: Sequence[Triple],
    radii: float | Sequence[float],
    paint: Paint,
    *,
    flat: float = 1,
    thin_axis: Triple = ASKEW,
    sides: int = 8,
) -> Part:
    """A capped tube. Its radii are spread evenly along it, and `flat` squashes it."""
    centres = _resampled(np.array(path, float))
    widths = spline(np.resize(radii, max(2, np.size(radii))), len(centres)).clip(0.001)
    tangents = unit(np.gradient(centres, axis=0))
    wide = unit(np.cross(thin_axis, tangents))
    thin = np.cross(tangents, wide) * flat
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    rings = wide[:, None] * np.cos(angles) + thin[:, None] * np.sin(angles)
    points = centres[:, None] + rings * widths[:, None, None]
    start, end = (np.broadcast_to(centres[i], (1, sides, 3)) for i in (0, -1))
    return grid(np.concatenate([start, points, end]), paint, is_closed=True)


def blade(path: Sequence[Triple], widths: Sequence[float], paint: Paint) -> Part:
    """A blade in the y-z plane, with a ridge down each face."""
    return tube(path, widths, paint, flat=0.3, thin_axis=RIGHT, sides=6)


def spike(root: Triple, tip: Triple, radius: float, paint: Paint, bend: Triple = (0, 0, 0)) -> Part:
    middle = np.add(root, tip) / 2 + bend
    return tube([root, middle, tip], (radius, radius * 0.65, 0.001), paint, sides=6)


def lathe(profile: Sequence[tuple[float, float]], paint: Paint, sides: int = 28) -> Part:
    """Spins (radius, height) points about +z. Going upwards makes the outside."""
    radius, height = _resampled(np.array(profile, float)).T[..., None]
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    points = np.broadcast_arrays(radius * np.cos(angles), radius * np.sin(angles), height)
    return grid(np.stack(points, axis=-1), paint, is_closed=True)


def bead(centre: Triple, radius: float, paint: Paint) -> Part:
    arc = [(np.sin(angle) * radius, -np.cos(angle) * radius) for angle in np.linspace(0, np.pi, 4)]
    return lathe(arc, paint, sides=8).placed(centre)


def hoop(radius: float, thickness: float, paint: Paint) -> Part:
    """A ring about +z."""
    angles = np.linspace(0, 2 * np.pi, 5)
    section = [(radius + thickness * np.cos(a), thickness * np.sin(a)) for a in angles]
    return lathe(section, paint, sides=max(10, int(radius * 150)))


def chain(path: Sequence[Triple], link: float, paint: Paint) -> Part:
    centres = _resampled(np.array(path, float), link * 0.75)
    ring = hoop(link * 0.3, link * 0.12, paint).placed(turn=(0, 90, 0), size=(1.6, 1, 1))
    tangents = np.gradient(centres, axis=0)
    return join(
        ring.placed(turn=(0, 0, 90 * index)).transformed(basis(tangent, ASKEW), centre)
        for index, (centre, tangent) in enumerate(zip(centres, tangents, strict=True))
    )


def drape(
    rings: Sequence[tuple[float, float, float, float]],
    paint: Paint,
    *,
    arc: tuple[float, float] = (0, 360),
    folds: float = 0.02,
    tatters: float = 0,
    hem: Paint | None = None,
) -> Part:
    """Cloth hung through rings of (height, half width, half depth, forward), from the top.

    `arc` is in degrees from the front towards the right. Folds deepen towards the hem, from which
    `tatters` tears up to that share of the length.
    """
    height, width, depth, forward = _resampled(np.array(rings, float)).T[..., None]
    count = int(np.radians(arc[1] - arc[0]) * max(width.max(), depth.max()) / SPACING) + 2
    angles = np.radians(np.linspace(*arc, count))
    drop = np.linspace(0, 1, len(height))[:, None]
    around = np.column_stack([np.sin(angles), np.cos(angles), 0 * angles]) * width.max()
    swirl = around * 16 + drop[..., None] * (0.6, 0, 0.9) + height[0]
    pleats = 1 - 3.2 * np.abs(noise(swirl.reshape(-1, 3), 1).reshape(-1, count))
    swell = folds * pleats * (0.15 + drop) * ramp(drop, 0, 0.15)
    x, y = (width + swell) * np.sin(angles), forward + (depth + swell) * np.cos(angles)
    part = grid(np.stack(np.broadcast_arrays(x, y, height), axis=-1), paint, is_closed=False)
    length = 1 - tatters * ramp(noise(around * 24 + height[-1], 2), -0.5, 0.6)
    to_hem = ((length - drop) * np.ptp(height)).ravel()
    if hem:
        edge = ramp(to_hem, 0.055, 0.04)[:, None]
        part = replace(part, surface=part.surface + (hem.at(part.points) - part.surface) * edge)
    return part.only(to_hem >= 0)
