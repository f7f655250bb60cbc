"""Coursed stone, pointed arches, piers and columns."""

import itertools
import math
import random
from collections.abc import Callable

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import box, curve, disc, lathe, plate, ring_of, rock, stone, tube

COURSE = 0.2
JOINT = 0.008


def course(start: float, end: float, depth: float, paint: Paint, height: float = COURSE) -> Mesh:
    """One row of stones of random lengths along x, each set a little proud or shy."""
    count = max(1, round((end - start) / random.uniform(0.26, 0.42)))
    joints = np.linspace(start, end, count + 1)
    joints[1:-1] += [scatter(0.06) for _ in joints[1:-1]]
    stones = []
    for left, right in itertools.pairwise(joints):
        block = stone(right - left - JOINT, depth + scatter(0.025), height - JOINT, paint)
        stones.append(block.at((left + right) / 2))
    return join(stones)


def pointed_arch(width: float, spring: float, count: int = 6) -> np.ndarray:
    """The (x, z) line of a lancet's head, from its left spring to its right one."""
    radius = width * 0.85
    angle = np.linspace(0, math.acos(1 - width / 2 / radius), count)
    right = np.column_stack([width / 2 - radius * (1 - np.cos(angle)), radius * np.sin(angle)])
    return np.vstack([right * (-1, 1), right[-2::-1]]) + np.array([0, spring])


def lancet(width: float, sill: float, spring: float) -> np.ndarray:
    """The (x, z) outline of a pointed opening whose sides start to curve at the height `spring`."""
    return np.vstack([(-width / 2, sill), pointed_arch(width, spring), (width / 2, sill)])


def arch(width: float, sill: float, spring: float, depth: float, band: float = 0.11) -> Mesh:
    """Jambs and wedge stones round a lancet."""
    inner, outer = pointed_arch(width, spring, 5), pointed_arch(width + 2 * band, spring, 5)
    wedges = [np.vstack([inner[n : n + 2], outer[n : n + 2][::-1]]) for n in range(len(inner) - 1)]
    stones = [
        plate(wedge + (wedge.mean(axis=0) - wedge) * 0.05, depth + scatter(0.015), paints.DRESSED)
        for wedge in wedges
    ]
    count = max(1, round((spring - sill) / 0.26))
    height = (spring - sill) / count
    for side, level in itertools.product((-1, 1), range(count)):
        jamb = stone(band + 0.035 * (level % 2), depth, height - JOINT, paints.DRESSED)
        stones.append(jamb.at(side * (width + band) / 2, 0, sill + level * height))
    return join(stones)


def pier(width: float, depth: float, courses: int, paint: Paint, height: float = 0.26) -> Mesh:
    """A solid block of bonded stones."""
    rows = []
    for level in range(courses):
        along, across = (width, depth) if level % 2 else (depth, width)
        row = course(-along / 2, along / 2, across, paint, height)
        rows.append((row if level % 2 else row.swapped()).at(z=level * height))
    return join([*rows, box(width - 0.07, depth - 0.07, courses * height - 0.03, paints.MORTAR)])


def moulding(width: float, depth: float, steps: int, paint: Paint, inset: float = 0.07) -> Mesh:
    """Slabs that each step in from the last, or out for a negative `inset`."""
    return join(
        stone(width - step * inset, depth - step * inset, 0.075, paint).at(z=0.07 * step)
        for step in range(steps)
    )


def free_wall(
    length: float,
    depth: float,
    skyline: Callable[[float], float],
    paint: Paint,
    is_open: Callable[[float, float], bool] = lambda x, z: False,
) -> Mesh:
    """A wall along x, as high at each x as `skyline`, without stones wherever it `is_open`."""
    count = max(2, round(length / 0.34))
    stones = []
    for level in range(int(max(map(skyline, np.linspace(-length / 2, length / 2))) / COURSE) + 1):
        inner = (np.arange(1, count + level % 2) - level % 2 / 2) * length / count - length / 2
        joints = [-length / 2, *(x + scatter(0.05) for x in inner), length / 2]
        for left, right in itertools.pairwise(joints):
            x, z = (left + right) / 2, level * COURSE
            if z + COURSE / 2 < skyline(x) and not is_open(x, z + COURSE / 2):
                stones.append(stone(right - left, depth + scatter(0.03), COURSE, paint).at(x, 0, z))
    return join(stones)


def column(drums: int, paint: Paint = paints.DRESSED) -> Mesh:
    """A clustered shaft on its base, without a capital."""
    parts = [
        stone(0.7, 0.7, 0.16, paints.MASONRY),
        disc(0.35, 0.14, paint, sides=8).at(z=0.15),
        lathe(curve([(0.31, 0.28), (0.31, 0.34), (0.25, 0.38), (0.24, 0.44)]), paint),
    ]
    for level in range(drums):
        rib = tube([(0.19, 0, z) for z in np.linspace(0, 0.33, 4)], 0.052, paint)
        drum = disc(0.2, 0.33, paint, sides=16) + ring_of(8, rib)
        parts.append(drum.shaded(random.uniform(0.85, 1.1)).at(z=0.4 + 0.342 * level))
    return join(parts).roughened(0.004, 9)


def pillar(paint: Paint = paints.DRESSED) -> Mesh:
    bell = lathe(curve([(0.27, 0), (0.23, 0.05), (0.25, 0.16), (0.34, 0.27)]), paint)
    leaf = tube(curve([(0.22, 0, 0.04), (0.27, 0, 0.17), (0.35, 0, 0.2)], 6), (0.03, 0.05), paint)
    abacus = moulding(0.6, 0.6, 2, paint, -0.08).at(z=0.26)
    top = pier(0.5, 0.5, 1, paints.BASALT, 0.14).shaded(0.5).at(z=0.4)
    return column(5, paint) + (bell + ring_of(8, leaf) + abacus + top).at(z=2.1)


def broken_pillar(drums: int, paint: Paint = paints.DRESSED) -> Mesh:
    stump = rock(0.44, 0.44, 0.3, paint).turned(x=20).at(z=0.4 + 0.342 * drums)
    return column(drums, paint) + stump + rubble(7, 0.42, 0.2, paint)


def rubble(count: int, reach: float, size: float, paint: Paint = paints.MASONRY) -> Mesh:
    """Fallen blocks among their own chips."""
    pieces = []
    for _ in range(count):
        length = size * random.uniform(0.5, 1.2)
        block = stone(length, length * 0.7, length * 0.55, paint).roughened(0.012, 6)
        block = block.turned(scatter(180), x=scatter(25), y=scatter(20))
        pieces.append(block.at(scatter(reach), scatter(reach), -0.01))
    return join([*pieces, pebbles(count * 4, reach * 1.2, size * 0.36, paint)]).grounded()


def pebbles(count: int, reach: float, size: float, paint: Paint) -> Mesh:
    pieces = []
    for _ in range(count):
        width = size * random.triangular(0.35, 1.4, 0.4)
        piece = rock(width, width * 0.8, width * 0.65, paint, sides=8).turned(scatter(180))
        x, y = (random.triangular(-reach, reach) for _ in range(2))
        pieces.append(piece.at(x, y, width * 0.15))
    return join(pieces).grounded()


def heap_of_rubble(paint: Paint = paints.MASONRY) -> Mesh:
    layers = [
        rubble(9 - 3 * level, 0.36 - 0.13 * level, 0.27, paint).at(z=0.13 * level)
        for level in range(3)
    ]
    return join([rock(0.6, 0.6, 0.4, paints.BASALT).grounded(), *layers])
