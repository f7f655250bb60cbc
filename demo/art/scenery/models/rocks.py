"""Natural stone: cave walls, crags, boulders and dripstone."""

import math
import random
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from demo.art.scenery.catalogue import SHAPES, STRAIGHT, Wall, corner_share, void
from demo.art.scenery.chance import bulk, noise, ramp, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import lathe, rock, sheet, unit

Shape = tuple[bool, ...]
FACETS = 9
CUT_AWAY_HEIGHT = 0.45


def crag(radius: float, height: float, paint: Paint) -> Mesh:
    """A many-sided stack, each of whose faces breaks away at heights of its own."""
    z = np.linspace(0, height, 6 + int(height / 0.035))
    angle = np.linspace(0, math.tau, 44, endpoint=False)
    facing = (np.arange(FACETS) + bulk().uniform(-0.35, 0.35, FACETS)) * math.tau / FACETS
    ledges = np.cumsum(bulk().random((len(z), FACETS)) < 0.085, axis=0)
    distance = np.take_along_axis(bulk().uniform(0.72, 1.08, ledges.shape), ledges, axis=0)
    squareness = np.cos(angle[:, None] - facing).clip(min=0.01)
    reach = (distance[:, None] / squareness).min(axis=-1)
    beds = np.sin(z * 17) * np.sin(z * 7.3 + 1)
    taper = 1.08 - 0.22 * z / height - 0.2 * ramp(z, height - 0.14, height + 0.03) + 0.03 * beds
    ring = radius * reach * taper[:, None]
    sides = np.stack(
        np.broadcast_arrays(ring * np.cos(angle), ring * np.sin(angle), z[:, None]), -1
    )
    top = [sides[-1] * (size, size, 1) + (0, 0, 0.06 * (1 - size)) for size in (0.75, 0.5, 0.25, 0)]
    tone = np.concatenate(
        [reach**1.3 * (1.1 + 0.2 * beds[:, None]), np.ones((len(top), len(angle)))]
    )
    stack = sheet([*sides, *top], paint, closed=True, smooth=False).shaded(lambda _: tone.ravel())
    return stack.roughened(0.055, 2.2).roughened(0.016, 8).grounded()


def stalagmite(radius: float, height: float, paint: Paint) -> Mesh:
    rise = np.linspace(0, 1, 30)
    girth = (1 - rise) ** 0.7 * (0.62 + 0.5 * np.exp(-7 * rise)) + 0.025 * np.sin(rise * 38)
    spire = lathe(np.column_stack([radius * girth, height * rise]), paint, 22)
    flutes = 0.16 * noise(spire.points * (1, 1, 0.12), 3.2 / radius)
    spire = spire.warped(lambda points: points * (1 + np.outer(flutes, (1, 1, 0))))
    return (
        spire.shaded(lambda p: (0.85 + 0.6 * p[:, 2] / height) * (1 + 2 * flutes))
        .roughened(0.02, 3)
        .grounded()
    )


def stalagmites(height: float, paint: Paint) -> Mesh:
    lesser = [
        stalagmite(0.17, height * random.uniform(0.2, 0.6), paint)
        .at(0.25)
        .turned(72 * n + scatter(30))
        for n in range(5)
    ]
    return join([stalagmite(0.34, height, paint), *lesser, pebbles(14, 0.5, 0.1, paint)])


def boulders(size: float, paint: Paint) -> Mesh:
    lesser = [
        rock(*(size * random.uniform(0.25, 0.5) for _ in range(3)), paint, 16)
        .at(size * 0.48, 0, 0.04)
        .turned(scatter(150) + 45)
        for _ in range(3)
    ]
    largest = rock(size, size * 0.85, size * 0.9, paint, 40).turned(scatter(180)).at(z=size * 0.2)
    return join([largest, *lesser, pebbles(12, size * 0.7, 0.1, paint)]).grounded()


def _along_contour(
    shape: Shape, share: float, spacing: float
) -> Iterator[tuple[float, float, float]]:
    """Spots at one depth in the wall, each with how squarely it faces the camera, from 0 to 1."""
    spots = bulk().uniform(-0.44, 0.44, (900, 2))
    taken: list[np.ndarray] = []
    for spot in spots[np.abs(corner_share(shape, spots) - share) < 0.06]:
        if all(math.dist(spot, other) > spacing for other in taken):
            taken.append(spot)
            uphill = unit(corner_share(shape, spot + 0.01 * np.eye(2)) - corner_share(shape, spot))
            yield spot[0], spot[1], float(ramp(uphill.sum(), -0.7, 0.9))


def rock_face(shape: Shape, tallest: float, paint: Paint) -> Mesh:
    """Tall where the floor lies before it, and cut away where the floor lies behind."""
    parts = []
    for share, spacing, radius, scale in ((0.24, 0.3, 0.37, 1), (0.56, 0.42, 0.21, 0.45)):
        for x, y, facing in _along_contour(shape, share, spacing):
            height = CUT_AWAY_HEIGHT + facing * (tallest - CUT_AWAY_HEIGHT)
            height *= scale * random.uniform(0.4 + 0.38 * scale, 1.6 - 0.52 * scale)
            parts.append(crag(radius * random.uniform(0.85, 1.15), height, paint).at(x, y))
    parts += [pebbles(7, 0.2, 0.15, paint).at(x, y) for x, y, _ in _along_contour(shape, 0.8, 0.4)]
    return join(parts)


def cave_wall(shape: Shape, paint: Paint, growth: Callable[[], Mesh] | None = None) -> Mesh:
    wall = rock_face(shape, 2.2, paint)
    wall = wall.shaded(lambda points: 1 - 0.8 * ramp(points[:, 2], 1.1, 2.2))
    if not shape[2]:
        depth = corner_share(shape, wall.points)
        wall = wall.shaded(lambda _: 0.06 + 0.8 * ramp(depth, 0, 0.6))
    if growth:
        x, y, _ = next(_along_contour(shape, 0.85, 1))
        wall += growth().at(x, y)
    return wall + void(shape)


def rock_walls(build: Callable[[Shape], Mesh], variants: int) -> Iterator[Wall]:
    for shape in SHAPES:
        is_rare = sum(shape) == 2 and shape not in STRAIGHT
        for number in range(1, 2 if is_rare else variants + 1 + (shape in STRAIGHT)):
            yield Wall(f"rock-{number}", shape, partial(build, shape))
