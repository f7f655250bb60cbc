"""Natural stone: cave walls, crags, boulders and dripstone."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.scenery.catalogue import (
    BOTTOM,
    DIAGONAL,
    SHAPES,
    STRAIGHT,
    Shape,
    Wall,
    corner_share,
    void,
)
from demo.art.scenery.chance import bulk, noise, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.paints import CAVE_ROCK, CRAG, Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, lathe, rock, sheet, unit

FACETS = 6
CUT_AWAY_HEIGHT = 0.45


def crag(radius: float, height: float, paint: Paint) -> Mesh:
    """A many-sided stack, each of whose faces breaks away at heights of its own."""
    z = np.linspace(0, height, 6 + int(height / 0.03))
    angle = np.linspace(0, math.tau, 56, endpoint=False)
    facing = (np.arange(FACETS) + bulk().uniform(-0.3, 0.3, FACETS)) * math.tau / FACETS
    ledges = np.cumsum(bulk().random((len(z), FACETS)) < 0.07, axis=0, dtype=int)
    distance = np.take_along_axis(bulk().uniform(0.66, 1.04, ledges.shape), ledges, axis=0)
    reach = (distance[:, None] / np.cos(angle[:, None] - facing).clip(min=0.01)).min(axis=-1)
    ring = radius * reach * (1.12 - 0.3 * z[:, None] / height)
    sides = np.dstack([ring * np.cos(angle), ring * np.sin(angle), z[:, None] + 0 * ring])
    top = [sides[-1] * (size, size, 1) + (0, 0, 0.08 * (1 - size)) for size in (0.9, 0.6, 0.3, 0)]
    # Edges that stand out are worn pale, and the clefts between them hold the dirt.
    proud = (reach - ndimage.gaussian_filter(reach, 2, mode=("nearest", "wrap"))).clip(-0.05, 0.08)
    tone = np.vstack([reach * (1.05 + 11 * proud), np.ones((len(top), len(angle)))])
    stack = sheet([*sides, *top], paint, closed=True, smooth=False).shaded(lambda _: tone.ravel())
    dip = stack.points[:, :2] @ (scatter(0.7), scatter(0.7)) * ramp(stack.points[:, 2], 0, 0.6)
    stack = stack.warped(lambda points: points + np.outer(dip, (0, 0, 1)))
    return stack.roughened(0.03, 2).roughened(0.009, 11).grounded()


def slabs() -> Mesh:
    """Plates of bedrock that break through the floor."""
    plates = [
        crag(size, 0.3, CAVE_ROCK)
        .scaled(1, 1, random.uniform(0.08, 0.2))
        .at(0.62 - size)
        .turned(GOLDEN_ANGLE * number + scatter(40))
        for number, size in enumerate((0.45, 0.3, 0.22, 0.16, 0.12))
    ]
    bedded = join(plates)
    bedrock = replace(bedded, grain=bedded.points * 12).shaded(0.42)
    return bedrock + pebbles(9, 0.6, 0.11, CAVE_ROCK).shaded(0.6)


def menhir() -> Mesh:
    return (
        crag(0.36, 1.7, CRAG).scaled(1, 0.62, 1).turned(scatter(40) - 30, x=scatter(5)).grounded()
    )


def stalagmite(radius: float, height: float, paint: Paint) -> Mesh:
    rise = np.linspace(0, 1, 30)
    girth = (1 - rise) ** 0.7 * (0.62 + 0.5 * np.exp(-7 * rise)) + 0.025 * np.sin(rise * 38)
    spire = lathe(np.column_stack([radius * girth, height * rise]), paint, 22)
    flutes = 0.16 * noise(spire.points * (1, 1, 0.12), 3.2 / radius)
    spire = spire.warped(lambda points: points * (1 + np.outer(flutes, (1, 1, 0))))
    return (
        spire.shaded(lambda points: (0.7 + 0.7 * points[:, 2] / height) * (1 + 3 * flutes))
        .roughened(0.03, 3)
        .grounded()
    )


def stalagmites(paint: Paint, height: float) -> Mesh:
    lesser = [
        stalagmite(0.17, height * random.uniform(0.2, 0.6), paint)
        .at(0.25)
        .turned(72 * n + scatter(30))
        for n in range(5)
    ]
    return join(
        [
            stalagmite(0.38, height * random.uniform(0.75, 1.1), paint),
            *lesser,
            pebbles(14, 0.5, 0.1, paint),
        ]
    )


def boulders(size: float, paint: Paint) -> Mesh:
    lesser = []
    for _ in range(3):
        width, depth, height = (size * random.uniform(0.25, 0.5) for _ in range(3))
        lump = rock(width, depth, height, paint, 16).at(size * 0.48, 0, 0.04)
        lesser.append(lump.turned(scatter(150) + 45))
    largest = rock(size, size * 0.85, size * 0.9, paint, 40).turned(scatter(180)).at(z=size * 0.2)
    return join([largest, *lesser, pebbles(12, size * 0.7, 0.1, paint)]).grounded()


def along_contour(
    shape: Shape, share: float, spacing: float
) -> Iterator[tuple[float, float, float]]:
    """Spots at one depth in the wall, each with how squarely it faces the camera, from 0 to 1."""
    spots = bulk().uniform(-0.44, 0.44, (900, 2))
    taken: list[np.ndarray] = []
    for spot in spots[np.abs(corner_share(shape, spots) - share) < 0.06]:
        if all(math.dist(spot, other) > spacing for other in taken):
            taken.append(spot)
            uphill = unit(corner_share(shape, spot + 0.01 * np.eye(2)) - corner_share(shape, spot))
            yield spot[0], spot[1], float(ramp(uphill.sum(), -0.4, 1.1))


def rock_face(shape: Shape, tallest: float, paint: Paint) -> Mesh:
    """Tall where the floor lies before it, and cut away where the floor lies behind."""
    parts = []
    for share, spacing, radius, scale in ((0.22, 0.34, 0.42, 1), (0.56, 0.42, 0.24, 0.42)):
        for x, y, facing in along_contour(shape, share, spacing):
            height = CUT_AWAY_HEIGHT + facing * (tallest - CUT_AWAY_HEIGHT)
            height *= scale * random.uniform(0.4 + 0.38 * scale, 1.6 - 0.52 * scale)
            parts.append(crag(radius * random.uniform(0.85, 1.15), height, paint).at(x, y))
    parts += [pebbles(7, 0.2, 0.15, paint).at(x, y) for x, y, _ in along_contour(shape, 0.8, 0.4)]
    return join(parts)


def outcrop(shape: Shape) -> Mesh:
    return rock_face(shape, 1.5, CRAG)


def cave_wall(shape: Shape, growth: Callable[[], Mesh] | None = None) -> Mesh:
    """Fades into the dark at its top, and on the side away from the floor."""
    wall = rock_face(shape, 2.1, CAVE_ROCK)
    wall = wall.shaded(lambda points: 1 - 0.85 * ramp(points[:, 2], 0.9, 2.1))
    if not shape[BOTTOM]:
        wall = wall.shaded(lambda points: 0.06 + 0.8 * ramp(corner_share(shape, points), 0, 0.6))
    if growth:
        x, y, _ = next(along_contour(shape, 0.85, 1))
        wall += growth().at(x, y)
    return wall + void(shape)


def rock_walls(build: Callable[[Shape], Mesh], variants: int) -> Iterator[Wall]:
    for shape in SHAPES:
        count = 1 if shape in DIAGONAL else variants + (shape in STRAIGHT)
        for number in range(1, count + 1):
            yield Wall(f"rock-{number}", shape, partial(build, shape))
