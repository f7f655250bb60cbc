"""Graves, their railings, and the gibbet."""

import random

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import plants, relics
from demo.art.scenery.models.masonry import lancet, moulding, pebbles
from demo.art.scenery.models.village_props import post
from demo.art.scenery.shapes import (
    arc,
    ball,
    beam,
    box,
    curve,
    hoop,
    lathe,
    plate,
    ring_of,
    rock,
    stone,
    tube,
)


def railing() -> Mesh:
    """Iron spears on a stone kerb, placed as a fence is."""
    spear = tube([(0, 0, 0.15), (0, 0, 0.9)], 0.013, paints.IRON, 5) + lathe(
        [(0, 0.86), (0.03, 0.9), (0, 1.02)], paints.IRON, 4
    )
    spears = [spear.turned(x=scatter(3), y=scatter(3)).at(x) for x in np.linspace(-0.33, 0.33, 6)]
    rails = [box(1, 0.025, 0.03, paints.IRON).at(z=z) for z in (0.3, 0.76)]
    kerb = [stone(0.33, 0.18, 0.18, paints.FIELDSTONE).at(x) for x in (-1 / 3, 0, 1 / 3)]
    pier = stone(0.16, 0.2, 0.92, paints.FIELDSTONE) + ball(0.075, paints.FIELDSTONE).at(z=0.98)
    return join([*spears, *rails, *kerb, pier.at(0.5).paired()]).at(y=-0.5)


def _grave(marker: Mesh) -> Mesh:
    mound = rock(0.42, 0.72, 0.18, paints.SOIL, 18).at(y=0.12)
    leaning = marker.turned(scatter(9), x=scatter(9), y=scatter(7)).at(0, -0.3, -0.03)
    return join([mound, leaning, plants.tuft(36, 0.22, 0.18).at(scatter(0.2), -0.22)]).grounded()


def headstone() -> Mesh:
    height = random.uniform(0.36, 0.55)
    rounded = np.vstack([(0.21, 0), arc(0.21, 0, 180, 9)[:, :2] + (0, height), (-0.21, 0)])
    slab = plate(random.choice([rounded, lancet(0.4, 0, height)]), 0.1, paints.FIELDSTONE)
    lines = [
        box(random.uniform(0.14, 0.26), 0.006, 0.018, paints.MORTAR).at(0, 0.05, height - 0.07 * n)
        for n in range(-1, 3)
    ]
    return _grave(join([slab, *lines, stone(0.52, 0.2, 0.12, paints.FIELDSTONE)]))


def cross() -> Mesh:
    paint = paints.FIELDSTONE
    ring = hoop(0.16, 0.028, paint).turned(x=90).at(z=0.79)
    return _grave(
        join(
            [
                stone(0.12, 0.09, 1.08, paint),
                stone(0.52, 0.085, 0.11, paint).at(z=0.735),
                ring,
                moulding(0.4, 0.3, 3, paint),
            ]
        )
    )


def gibbet() -> Mesh:
    bar = tube(
        curve([(0.12, 0, 0), (0.2, 0, 0.35), (0.17, 0, 0.75), (0, 0, 0.95)]), 0.01, paints.IRON, 4
    )
    hoops = [
        hoop(radius, 0.012, paints.IRON).at(z=z)
        for radius, z in ((0.12, 0), (0.2, 0.35), (0.18, 0.7))
    ]
    cage = join(
        [
            ring_of(8, bar),
            *hoops,
            relics.skeleton().scaled(0.6, 0.75, 1).turned(x=-90).turned(-30).at(z=0.42),
            relics.chain(6).at(z=1.25),
        ]
    )
    arm = beam((-0.15, 0, 2.3), (0.85, 0, 2.3), 0.11, 0.11, paints.OLD_WOOD) + beam(
        (0, 0, 1.8), (0.45, 0, 2.3), 0.08, 0.08, paints.OLD_WOOD
    )
    return join(
        [post(2.45, 0.14), arm, cage.at(0.7, 0, 1), pebbles(14, 0.25, 0.24, paints.FIELDSTONE)]
    )
