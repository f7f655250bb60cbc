"""Pitched roofs, shingle by shingle."""

import math

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import beam, box, tube

SHINGLE_WIDTH, SHINGLE_LAP = 0.17, 0.15
SAG = 0.03


def roof(length: float, half_span: float, rise: float, paint: Paint) -> Mesh:
    """The ridge runs along x, and the eaves are at z = 0."""
    slope = math.hypot(half_span, rise)
    count = round(length / SHINGLE_WIDTH)
    shingles = [box(length - 0.12, slope, 0.03, paints.MORTAR).at(0, slope / 2, -0.04)]
    for row, down in enumerate(np.arange(slope - 0.08, 0.05, -SHINGLE_LAP)):
        for place in np.arange(count - row % 2) + (1 + row % 2 - count) / 2:
            shingle = box(length / count - 0.008, 0.24, 0.022, paint, bevel=0.006)
            shingle = shingle.turned(scatter(3), x=9 + scatter(2), y=scatter(3))
            shingles.append(shingle.at(place * length / count, down + scatter(0.015), 0.02))
    side = join(shingles).turned(x=-math.degrees(math.atan2(rise, half_span))).at(z=rise)
    barge = beam(
        (length / 2, 0, rise), (length / 2, half_span + 0.03, -0.03), 0.08, 0.16, paints.TIMBER
    )
    side += barge.paired()
    ridge = [
        tube([(x, 0, rise + 0.01), (x + length / count * 2, 0, rise + 0.03)], 0.06, paint)
        for x in np.linspace(-length / 2, length / 2 - length / count * 2, count // 2 + 1)
    ]
    whole = join([side, side.turned(180), *ridge]).mossy(lambda points: 0.22 * noise(points, 1.2))
    whole = whole.shaded(lambda points: 1 + 0.3 * noise(points, 0.9))
    dip = SAG * length * np.cos(whole.points[:, 0] / length * math.pi) * whole.points[:, 2] / rise
    return whole.warped(lambda points: points - np.outer(dip, (0, 0, 1)))
