"""The walls of the heights: basalt columns, glacier ice, and timbered rock."""

import itertools
import random
from collections.abc import Callable, Iterator

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.catalogue import (
    BOTTOM,
    TALL_ALONG_X,
    TALL_ALONG_Y,
    Shape,
    corner_share,
    void,
)
from demo.art.scenery.chance import scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.models.mountain import frost
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, arc, beam, lathe, rock, sheet, tube, unit

BASALT = Paint(linear("#454852"), variety=0.2, grain=(12, 12, 6))
GRANITE = Paint(linear("#665450"), variety=0.2, grain=(14, 14, 14))
TIN = Paint(linear("#c8dce4"), Finish.METAL, variety=0.3)
PIT_WOOD = Paint(linear("#80603c"), variety=0.2, grain=paints.WOOD_GRAIN)
DROP = 3.4


def _spots(shape: Shape, count: int) -> Iterator[tuple[float, float, float, float]]:
    """Over the cell, in staggered rows: x, y, the floor's share, and how it faces the camera."""
    for row, column in itertools.product(range(count), repeat=2):
        spot = np.array([column + 0.25 + row % 2 / 2, row + 0.5]) / count - 0.5
        share = corner_share(shape, spot)
        uphill = unit(corner_share(shape, spot + 0.01 * np.eye(2)) - share)
        x, y = spot + np.array([scatter(0.14), scatter(0.14)]) / count
        yield x, y, float(share), float(ramp(uphill.sum(), -0.5, 1))


def column(radius: float, height: float) -> Mesh:
    """Six sides, cracked across into drums."""
    outline = arc(radius, count=7)[:-1] * [[random.uniform(0.88, 1.12)] for _ in range(6)]
    rim = np.array(
        [
            corner + (after - corner) * along
            for corner, after in zip(outline, np.roll(outline, -1, axis=0), strict=True)
            for along in (0, 0.14, 0.86)
        ]
    )
    joints = np.linspace(0, height, 2 + int(height / random.uniform(0.4, 0.8)))
    joints[1:-1] += [scatter(0.12) for _ in joints[1:-1]]
    drums = []
    for foot, head in itertools.pairwise(joints):
        levels = [(0.9, foot), (1, foot + 0.015), (1, head - 0.02), (0.9, head), (0, head)]
        drum = sheet(
            [rim * size + (0, 0, z) for size, z in levels], BASALT, closed=True, smooth=False
        )
        drums.append(drum.at(scatter(0.01), scatter(0.01)))
    worn = join(drums).shaded(lambda points: np.tile((1.7, 1, 1), len(points) // 3))
    return worn.roughened(0.008, 7).turned(scatter(14))


def _capped(radius: float, height: float) -> Mesh:
    """Broken off at a slant, with a crust of snow on most."""
    parts = [column(radius, height)]
    if random.random() < 0.8:
        crust = lathe([(0.9, -0.01), (0.84, 0.03), (0.55, 0.045), (0, 0.045)], frost.SNOW, 6)
        parts.append(crust.scaled(radius, radius, 1).turned(30).roughened(0.012, 6).at(z=height))
    if height > 0.7 and random.random() < 0.2:
        parts.append(
            frost.icicles(0.6 * radius, 0.6).at(0, radius, height).turned(scatter(45) - 45)
        )
    whole = join(parts)
    slant = whole.points[:, :2] @ (scatter(0.7), scatter(0.7))
    slant *= ramp(whole.points[:, 2], height - 0.3, height - 0.03)
    return whole.warped(lambda points: points + np.outer(slant, (0, 0, 1)))


def stack(count: int, tallest: float) -> Mesh:
    """A knot of columns that stands alone."""
    columns = [
        _capped(0.15, tallest * random.uniform(0.7, 1) / (1 + 0.3 * number))
        .at(0.15 * number**0.5)
        .turned(GOLDEN_ANGLE * number + 200)
        for number in range(count)
    ]
    return join([*columns, pebbles(9, 0.55, 0.13, BASALT)])


def basalt_cliff(shape: Shape) -> Mesh:
    """Steps up from the floor: tall where that lies before it, and low where it lies behind."""
    parts, swell = [], random.uniform(0.8, 1.15)
    for x, y, share, facing in _spots(shape, 3):
        height = swell * (0.5 + 1.55 * facing) * np.interp(share, (0.3, 0.5, 0.75), (1, 0.6, 0.1))
        if share < 0.72:
            girth = random.uniform(0.19, 0.26)
            parts.append(_capped(girth, 0.1 + height * random.uniform(0.6, 1.1)).at(x, y))
        elif random.random() < 0.6:
            parts.append(pebbles(4, 0.14, 0.2, BASALT).at(x, y))
    return join(parts).turned(x=scatter(3), y=scatter(3)).grounded()


def precipice(shape: Shape) -> Mesh:
    """The columns on which the floor stands, where it ends over a chasm."""
    parts = []
    for x, y, share, _ in _spots(shape, 3):
        if share > 0.45:
            parts.append(column(0.23, DROP - 0.02).at(x, y, -DROP))
        elif random.random() < 2.5 * share:
            parts.append(_capped(0.2, DROP - random.uniform(0.3, 1.8)).at(x, y, -DROP))
    return join(parts)


def _underground(shape: Shape, wall: Mesh, darkest: float) -> Mesh:
    """Fades into the dark at its top, and on the side away from the floor."""
    wall = wall.shaded(lambda points: 1 - darkest * ramp(points[:, 2], 1.3, 2.4))
    if not shape[BOTTOM]:
        wall = wall.shaded(lambda points: 0.05 + 0.8 * ramp(corner_share(shape, points), 0, 0.6))
    return wall + void(shape)


def ice_wall(shape: Shape, ornament: Callable[[], Mesh] | None = None) -> Mesh:
    parts = []
    for x, y, share, facing in _spots(shape, 3):
        height = (0.5 + 1.7 * facing) * np.interp(share, (0.25, 0.6), (1, 0.3))
        if share < 0.62:
            girth = 0.33 - 0.17 * share
            parts.append(frost.serac(girth, height * random.uniform(0.75, 1.1)).at(x, y))
        elif random.random() < 0.5:
            parts.append(frost.ice_chips(3, 0.14, 0.14).at(x, y))
    if ornament:
        parts.append(ornament() if shape == TALL_ALONG_X else ornament().swapped())
    return _underground(shape, join(parts), 0.85)


def frozen_fall() -> Mesh:
    """Tiers of icicles down a face along x."""
    tiers = [
        (frost.icicles(0.85, 1.1) + frost.serac(0.14, 0.14).scaled(3.2, 1.2, 1)).at(0, y, z)
        for y, z in ((0.02, 1.75), (0.14, 1.2), (0.26, 0.7))
    ]
    return join(tiers).grounded()


def tin_seam(count: int, reach: float) -> Mesh:
    return join(
        rock(0.13, 0.1, 0.1, TIN, 8)
        .shaded(1.6)
        .at(along, scatter(0.04), 0.7 * along + scatter(0.1))
        for along in np.linspace(-reach, reach, count)
    )


def shoring(boarded: float) -> Mesh:
    """A post and its share of the cap beam, along x, with boards behind it up to a height."""
    parts = [
        beam((-0.51, 0.1, 1.85), (0.51, 0.1, 1.85), 0.18, 0.17, PIT_WOOD),
        tube([(scatter(0.02), 0.16, z) for z in np.linspace(0, 1.8, 6)], 0.085, PIT_WOOD, 9),
        beam((0, 0.14, 1.35), (0.4, 0.12, 1.8), 0.08, 0.08, PIT_WOOD).paired(),
    ]
    parts += [
        beam((-0.52, 0.04, z + scatter(0.02)), (0.52, 0.04, z), 0.05, 0.17, PIT_WOOD).shaded(0.6)
        for z in np.arange(0.1, boarded, 0.2)
    ]
    return join(parts)


def gallery_wall(shape: Shape, facing_it: Callable[[], Mesh] | None = None) -> Mesh:
    """Hewn rock, behind whatever faces it."""
    parts = []
    for x, y, share, facing in _spots(shape, 3):
        if share < (0.3 if facing_it else 0.52):
            height = (0.3 + 1.75 * facing) * np.interp(share, (0.25, 0.55), (1, 0.45))
            parts += [
                rock(0.56, 0.56, 0.66, GRANITE, 18).turned(scatter(180)).at(x, y, z + scatter(0.1))
                for z in np.arange(0.1, height, 0.4)
            ]
        elif share < 0.85 and random.random() < 0.6:
            parts.append(pebbles(4, 0.14, 0.15, GRANITE).at(x, y))
    if facing_it:
        parts.append(facing_it().swapped() if shape == TALL_ALONG_Y else facing_it())
    return _underground(shape, join(parts).grounded(), 0.9)
