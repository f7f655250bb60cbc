"""Columns of basalt: sea cliffs, ledges, stairs and stacks, and the lighthouse on them."""

import random

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.catalogue import Shape
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, village_props
from demo.art.scenery.models.coast import sealife
from demo.art.scenery.models.coast.stock import (
    COLUMN,
    RED,
    WHITEWASH,
    porthole,
    tide_marked,
    tinted,
)
from demo.art.scenery.models.coast.wilderness import round_tower
from demo.art.scenery.models.masonry import arch, course, lancet, pebbles
from demo.art.scenery.models.rocks import along_contour
from demo.art.scenery.shapes import GOLDEN_ANGLE, box, disc, hoop, lathe, plate, ring_of, tube

LICHEN = linear("#948048")


def column(radius: float, height: float) -> Mesh:
    """Six-sided, and jointed into drums."""
    drums, z = [], 0.0
    while z < height:
        top = min(height, z + random.uniform(0.3, 0.65))
        edge = radius * random.uniform(0.95, 1.02)
        profile = [
            (edge - 0.02, z),
            (edge, z + 0.015),
            (edge, (z + top) / 2),
            (edge, top - 0.015),
            (edge - 0.02, top),
            (0, top),
        ]
        drum = lathe(profile, COLUMN, 6, smooth=False)
        drums.append(drum.shaded(lambda _: np.repeat([0.4, 0.9, 0.9, 1.1, 1.7, 1.2], 6)))
        z = top
    whole = join(drums).turned(scatter(12)).roughened(0.008, 7)
    lichen = ramp(noise(whole.points, 3), 0.2, 0.9) * ramp(whole.points[:, 2], 0.4, 1)
    return tide_marked(tinted(whole, LICHEN, 0.45 * lichen), 0.22)


def cliff(shape: Shape, tallest: float = 2) -> Mesh:
    """Tall where the camera sees the ground at its foot, and stepping down towards that."""
    parts = []
    for share, scale in ((0.08, 1), (0.3, 0.75), (0.58, 0.3)):
        for x, y, facing in along_contour(shape, share, 0.29):
            height = (0.5 + facing * (tallest - 0.5)) * scale * random.uniform(0.7, 1.15)
            parts.append(column(random.uniform(0.19, 0.23), height).at(x, y))
    parts += [pebbles(4, 0.15, 0.14, COLUMN).at(x, y) for x, y, _ in along_contour(shape, 0.8, 0.4)]
    return join(parts)


def stack(height: float, count: int) -> Mesh:
    return join(
        column(0.2, height * random.uniform(0.75, 1) * (1 - n / (count + 1)) + 0.08)
        .at(0.19 * n**0.5)
        .turned(GOLDEN_ANGLE * n)
        for n in range(count)
    )


def ledge() -> Mesh:
    """The face of a terrace one unit high. It stands on the low cell, against its -y edge."""
    tall = [
        column(0.2, random.uniform(1.02, 1.22)).at(x, -0.5 + scatter(0.05))
        for x in (-0.5, -0.17, 0.17, 0.5)
    ]
    short = [
        column(0.19, random.uniform(0.15, 0.8)).at(x, -0.22 + scatter(0.05))
        for x in (-0.33, 0, 0.33)
    ]
    return join([*tall, *short, box(1, 0.05, 0.98, paints.MORTAR).at(y=-0.52)])


def stair(foot: float) -> Mesh:
    """Half a unit of steps that climb towards -y, from the height `foot`."""
    treads = [
        course(-0.5, 0.5, 0.36, paints.MASONRY, 0.17).at(0, 0.33 - n / 3, foot + n / 6)
        for n in range(3)
    ]
    fill = [
        box(0.98, 0.34, foot + n / 6 + 0.01, COLUMN).at(0, 0.33 - n / 3, -0.05) for n in range(3)
    ]
    return join([*treads, *fill]).grounded()


def cave_mouth() -> Mesh:
    """Faces +y."""
    jambs = [
        column(0.22, height).at(x, y).paired()
        for x, y, height in (
            (0.62, -0.3, 2.2),
            (0.9, -0.15, 1.5),
            (0.75, 0.08, 0.6),
            (0.3, -0.7, 2.6),
        )
    ]
    lintel = [
        column(0.2, 0.7 + scatter(0.2)).at(x, -0.3, 1.75 - abs(x) * 0.8) for x in (-0.32, 0, 0.32)
    ]
    dark = plate(lancet(1.1, 0, 1.3), 0.02, paints.VOID).at(y=-0.35)
    return join([*jambs, *lintel, dark, sealife.curtain(0.8, 0.7, 12).at(0, -0.1, 1.6)])


def lighthouse() -> Mesh:
    """The storm has had its lantern, and left the bars."""
    height = 4.3
    tower = round_tower(1.35, 0.92, height, 0.2, WHITEWASH, WHITEWASH, RED, WHITEWASH, RED)
    tower = tower.shaded(lambda p: 0.9 + 0.3 * noise(p * (1, 1, 0.15), 4))
    corbels = ring_of(16, plate([(0.85, -0.35), (1.2, 0), (0.85, 0)], 0.12, paints.DRESSED))
    rail = ring_of(24, tube([(1.2, 0, 0), (1.2, 0, 0.5)], 0.014, paints.IRON, 4)) + hoop(
        1.2, 0.022, paints.IRON
    ).at(z=0.5)
    bars = ring_of(8, tube([(0.62, 0, 0), (0.62, 0, 1)], 0.03, paints.IRON, 4))
    dome = lathe(
        [(0.75, 1), (0.6, 1.25), (0.25, 1.45), (0.05, 1.52), (0, 1.85)],
        paints.VERDIGRIS,
        8,
        smooth=False,
    )
    top = join(
        [corbels, disc(1.27, 0.1, paints.DRESSED), rail, disc(0.64, 0.4, WHITEWASH, 8), bars, dome]
    )
    porch = (
        fittings.door_leaf(0.66, 1)
        + arch(0.66, 0, 1, 0.36, 0.14)
        + village_props.lantern().at(0.62, 0.15, 1.1)
    )
    windows = [
        porthole(0.13).at(0, 1.37 - z / 10, z).turned(turn) for z, turn in ((2.2, -55), (3.3, -20))
    ]
    return join([tide_marked(tower, 0.5), top.at(z=height), porch.at(y=1.32).turned(-25), *windows])
