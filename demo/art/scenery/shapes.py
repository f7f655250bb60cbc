"""The few solids from which every model is put together."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import make_interp_spline

from demo.art.scenery.chance import bulk, noise, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint

Point = tuple[float, float, float]

FACET = 0.14
EDGE_WEAR = 0.55
GOLDEN_ANGLE = 137
"""Things set this many degrees apart never line up."""
WARMER = np.array([1.0, 0.1, -1.0])


def painted(points: np.ndarray, triangles: np.ndarray, paint: Paint, smooth: bool = False) -> Mesh:
    """One piece, in its own shade of the paint."""
    # Triangles of no area, at the poles of a ball, would spoil their neighbours' normals.
    corners = points[triangles]
    triangles = triangles[np.abs(corners - np.roll(corners, 1, 1)).max(axis=2).min(axis=1) > 1e-9]
    tone = np.exp(paint.variety * (random.gauss(0, 1) + 0.3 * random.gauss(0, 1) * WARMER))
    blotches = 1 + 0.2 * noise(points, 3.5)
    return Mesh(
        points=points,
        colours=blotches[:, None] * tone * paint.colour,
        grain=points * paint.grain + scatter(50),
        moss=paint.moss * (1 + 0.9 * noise(points, 2.5)),
        triangles=triangles,
        finishes=np.full(len(triangles), paint.finish),
        smooth=np.full(len(triangles), smooth),
    )


def sheet(grid: ArrayLike, paint: Paint, *, closed: bool = False, smooth: bool = True) -> Mesh:
    """A surface through points indexed [row, column, xyz]. Closed, each row is a loop."""
    points = np.asarray(grid, float)
    numbers = np.arange(points.size // 3).reshape(points.shape[:2])
    if closed:
        numbers = np.hstack([numbers, numbers[:, :1]])
    return painted(points.reshape(-1, 3), _triangulate(numbers), paint, smooth)


def box(width: float, depth: float, height: float, paint: Paint, bevel: float = 0.014) -> Mesh:
    """A block that stands on the origin, with its edges worn round and pale."""
    half = np.array([width, depth, height]) / 2
    bevel = min(bevel, half.min() * 0.6)
    core = half - bevel
    ticks = [
        np.array([-outer, *np.linspace(-inner, inner, 2 + int(2 * inner / FACET)), outer])
        for outer, inner in zip(half, core, strict=True)
    ]
    lattice = np.stack(np.meshgrid(*ticks, indexing="ij"), axis=-1)
    numbers = np.arange(lattice.size // 3).reshape(lattice.shape[:3])
    sides = [
        _triangulate(np.moveaxis(numbers, axis, 0)[end]) for axis in range(3) for end in (0, -1)
    ]
    used, triangles = np.unique(np.concatenate(sides), return_inverse=True)
    points = lattice.reshape(-1, 3)[used]
    inside = np.clip(points, -core, core)
    on_edge = np.count_nonzero(points - inside, axis=1) > 1
    block = painted(inside + bevel * unit(points - inside), triangles.reshape(-1, 3), paint)
    return block.shaded(lambda _: 1 + EDGE_WEAR * on_edge).at(z=half[2])


def stone(width: float, depth: float, height: float, paint: Paint) -> Mesh:
    """A roughly hewn block."""
    return box(width, depth, height, paint, bevel=0.022).roughened(0.008, 9)


def beam(start: ArrayLike, end: ArrayLike, width: float, depth: float, paint: Paint) -> Mesh:
    """A box from one point to another, with the grain along it. Its width lies level."""
    along = np.subtract(end, start)
    level = np.cross(along, (0, 1e-4, 1))
    axes = unit(np.array([level, np.cross(along, level), along]))
    plank = box(width, depth, float(np.linalg.norm(along)), paint, bevel=0.01)
    return plank.warped(lambda points: points @ axes + np.asarray(start))


def lathe(profile: ArrayLike, paint: Paint, sides: int = 20, smooth: bool = True) -> Mesh:
    """A profile of (radius, height) pairs, spun about z."""
    radius, height = np.asarray(profile, float).T[:, :, None]
    angle = (np.arange(sides) + 0.5) * math.tau / sides
    rings = np.broadcast_arrays(radius * np.cos(angle), radius * np.sin(angle), height)
    return sheet(np.stack(rings, axis=-1), paint, closed=True, smooth=smooth)


def disc(radius: float, height: float, paint: Paint, sides: int = 24) -> Mesh:
    bevel = min(0.015, height / 3, radius / 3)
    profile = [(radius, 0), (radius, height - bevel), (radius - bevel, height), (0, height)]
    return lathe(profile, paint, sides, smooth=False)


def ball(radius: float, paint: Paint, sides: int = 12) -> Mesh:
    angle = np.linspace(0, math.pi, sides * 2 // 3 + 1)
    return lathe(radius * np.column_stack([np.sin(angle), -np.cos(angle)]), paint, sides)


def curve(points: ArrayLike, count: int = 12) -> np.ndarray:
    """`count` points on a smooth line through the given ones."""
    knots = np.asarray(points, float)
    spline = make_interp_spline(np.linspace(0, 1, len(knots)), knots, k=min(2, len(knots) - 1))
    return spline(np.linspace(0, 1, count))


def tube(path: ArrayLike, radii: float | Sequence[float], paint: Paint, sides: int = 7) -> Mesh:
    """A round limb with closed ends. The radii are spread evenly along it."""
    centres = np.asarray(path, float)
    along = unit(np.gradient(centres, axis=0))
    askew = np.eye(3)[np.abs(along).max(axis=0).argmin()] + 0.01
    across = unit(np.cross(along, askew))
    angle = np.linspace(0, math.tau, sides, endpoint=False)[:, None]
    rings = np.cos(angle) * across[:, None] + np.sin(angle) * np.cross(along, across)[:, None]
    given = np.atleast_1d(radii)
    radius = np.interp(np.linspace(0, 1, len(centres)), np.linspace(0, 1, len(given)), given)
    grid = centres[:, None] + rings * radius[:, None, None]
    ends = np.repeat(centres[[0, -1], None], sides, axis=1)
    # The ends have rims of their own, which keeps their shading off the sides.
    points = np.concatenate([ends[:1], grid[:1], grid, grid[-1:], ends[1:]]).reshape(-1, 3)
    numbers = np.arange(len(points)).reshape(-1, sides)[:, [*range(sides), 0]]
    triangles = [_triangulate(rows) for rows in np.split(numbers, [2, -2])]
    return painted(points, np.concatenate(triangles), paint, smooth=True)


def arc(radius: float, start: float = 0, end: float = 360, count: int = 24) -> np.ndarray:
    """Points on the ground round the origin, between two angles in degrees."""
    angle = np.radians(np.linspace(start, end, count))
    return radius * np.column_stack([np.cos(angle), np.sin(angle), np.zeros(count)])


def hoop(radius: float, thickness: float, paint: Paint) -> Mesh:
    return tube(arc(radius), thickness, paint, sides=6)


def upright(outline: ArrayLike) -> np.ndarray:
    """Stands (x, z) points in the plane y = 0."""
    return np.insert(np.asarray(outline, float), 1, 0, axis=1)


def plate(outline: ArrayLike, thickness: float, paint: Paint) -> Mesh:
    """An upright slab that faces +y, from (x, z) points that can all see their middle."""
    rim = upright(outline)
    middle = rim.mean(axis=0)
    layers = [(0, -0.5), (1, -0.5), (1, 0.35), (0.95, 0.5), (0.5, 0.5), (0, 0.5)]
    grid = [middle + (rim - middle) * size + (0, y * thickness, 0) for size, y in layers]
    return sheet(grid, paint, closed=True, smooth=False)


def ring_of(count: int, piece: Mesh) -> Mesh:
    return join(piece.turned(360 * step / count) for step in range(count))


def rock(width: float, depth: float, height: float, paint: Paint, sides: int = 28) -> Mesh:
    """A ball split along random planes, centred on the origin."""
    lump = ball(1, paint, sides)
    planes = unit(bulk().normal(size=(22, 3)))
    reach = (lump.points @ planes.T / bulk().uniform(0.62, 0.95, len(planes))).clip(min=0)
    radius = 1.25 / np.linalg.norm(np.column_stack([reach, np.full(len(reach), 0.9)]), 40, axis=1)
    points = lump.points * radius[:, None] * (width / 2, depth / 2, height / 2)
    lump = replace(lump, points=points, grain=points * paint.grain, smooth=~lump.smooth)
    size = min(width, depth)
    return lump.shaded(lambda _: radius**1.2).roughened(0.022 * size, 7 / size)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def _triangulate(numbers: np.ndarray) -> np.ndarray:
    corners = numbers[:-1, :-1], numbers[:-1, 1:], numbers[1:, 1:], numbers[1:, :-1]
    return np.stack(corners, axis=-1)[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
