"""What is left of the chapel, and the mausoleum. Only the sides that show are built."""

from collections.abc import Callable

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, plants, relics
from demo.art.scenery.models.houses import two_sides
from demo.art.scenery.models.masonry import (
    arch,
    free_wall,
    lancet,
    moulding,
    pebbles,
    pier,
    pointed_arch,
    rubble,
)
from demo.art.scenery.models.roofs import roof
from demo.art.scenery.paints import RUIN
from demo.art.scenery.shapes import beam, box, hoop, plate, stone, tube, upright


def _in_lancets(
    xs: list[float], width: float, sill: float, spring: float
) -> Callable[[float, float], bool]:
    """A test of whether (x, z) lies in any of the windows centred on `xs`."""
    across, up = pointed_arch(width + 0.2, spring).T
    return lambda x, z: any(
        sill < z < np.interp(x - middle, across, up, left=0, right=0) for middle in xs
    )


def _ivy(x: float, height: float) -> Mesh:
    return join(
        plants.clump(0.24, 110, plants.BRIAR, 0.075)
        .scaled(1, 0.35, 1.3)
        .at(x + scatter(0.34 - 0.08 * z), 0.22, z)
        for z in np.arange(0.15, height, 0.11)
    )


def _buttress(courses: int) -> Mesh:
    weathering = plate([(-0.2, 0), (0.24, 0), (-0.2, 0.45)], 0.38, paints.DRESSED).swapped()
    return pier(0.36, 0.44, courses, RUIN) + weathering.at(z=0.26 * courses)


def chapel_gable() -> Mesh:
    """The east end: a great empty window in a broken gable, five tiles along x."""
    wall = free_wall(
        5,
        0.4,
        lambda x: 4.9 - 0.85 * abs(x) - 1.1 * max(0, x - 1.1),
        RUIN,
        _in_lancets([0], 1.4, 1.2, 2.6),
    )
    mullions = tube(upright(lancet(0.68, 1.2, 2.35)), 0.045, paints.DRESSED, 5).at(0.35).paired()
    tracery = mullions + hoop(0.33, 0.045, paints.DRESSED).turned(x=90).at(z=3.16)
    buttresses = [_buttress(7).at(x, 0.38) for x in (-1.5, 1.5)]
    sill = stone(1.9, 0.56, 0.12, paints.DRESSED).at(z=1.1)
    return join(
        [
            wall,
            arch(1.4, 1.2, 2.6, 0.5, 0.26),
            tracery,
            sill,
            *buttresses,
            _ivy(-2.05, 2.8),
            _ivy(1.05, 1.5),
            rubble(9, 0.35, 0.3, RUIN).at(2.1, 0.4),
        ]
    )


def arcade() -> Mesh:
    """Three tiles of ruined wall along x, with two lancets."""
    sill = 0.8
    crest = (
        2.75 + 0.35 * noise(np.linspace((0, 0, 0), (3, 0, 0), 13), 1.5) - np.linspace(0, 1, 13) ** 4
    )
    wall = free_wall(
        3,
        0.36,
        lambda x: crest[round((x + 1.5) * 4)],
        RUIN,
        _in_lancets([-0.72, 0.72], 0.56, sill, 1.65),
    )
    arches = [arch(0.56, sill, 1.65, 0.44, 0.2).at(x) for x in (-0.72, 0.72)]
    return join(
        [
            wall,
            *arches,
            _buttress(5).at(y=0.34),
            _ivy(-1.25, 2),
            pebbles(16, 1.2, 0.2, RUIN).scaled(1, 0.3, 1).at(y=0.35),
        ]
    )


def broken_wall() -> Mesh:
    height, slope = 0.55 + scatter(0.2), scatter(0.7)
    wall = free_wall(1, 0.36, lambda x: height + slope * x, RUIN)
    return join(
        [
            wall,
            rubble(3, 0.25, 0.24, RUIN).at(y=0.2),
            plants.tuft(40, 0.3, 0.15).at(scatter(0.3), 0.25),
        ]
    )


def belfry() -> Mesh:
    """The tower, roofless, with nothing left hanging from its beam."""
    side = 1.7

    def face(height: float, slope: float) -> Mesh:
        wall = free_wall(
            side + 0.3, 0.3, lambda x: height + slope * x, RUIN, _in_lancets([0], 0.6, 3.1, 3.8)
        )
        bands = [stone(side + 0.4, 0.4, 0.1, paints.DRESSED).at(z=z) for z in (0.6, 2.9)]
        return join([wall, arch(0.6, 3, 3.8, 0.38, 0.2), *bands])

    slit = plate(lancet(0.16, 1.5, 2.1), 0.02, paints.VOID) + arch(0.16, 1.5, 2.1, 0.08)
    front = face(4.9, -0.4) + slit.at(y=0.17) + _ivy(-0.6, 3.4)
    end = face(4.75, -0.25) + slit.at(y=0.17) + _ivy(0.5, 1.8)
    back = two_sides(-side, -side, face(5.1, -0.1), face(5.2, 0.1))
    yoke = beam((-1.1, 0, 4.6), (1.1, 0, 4.55), 0.16, 0.16, paints.TIMBER)
    return join([two_sides(side, side, front, end), back, box(side, side, 3, paints.MORTAR), yoke])


def mausoleum() -> Mesh:
    length, width, height = 1.7, 1.5, 1.8
    side = free_wall(length, 0.2, lambda _: height, RUIN)
    front = free_wall(width, 0.2, lambda x: height + 0.85 - 0.95 * abs(x), RUIN)
    door = (
        fittings.door_leaf(0.6, 1.0).shaded(0.6)
        + arch(0.6, 0, 1.0, 0.16, 0.13)
        + relics.skull().scaled(1.6).at(0, 0.02, 1.8)
    )
    piers = [
        pier(0.28, 0.28, 7, paints.DRESSED).at(x * length / 2, y * width / 2)
        for x, y in ((1, 1), (1, -1), (-1, 1))
    ]
    walls = two_sides(
        length, width, side + _ivy(-0.2, 1.5).at(y=-0.08), front + door.at(0, 0.13, 0.14)
    )
    steps = moulding(length + 0.7, width + 0.6, 2, paints.BASALT, 0.2)
    return join(
        [
            steps,
            walls,
            *piers,
            roof(length + 0.35, width / 2 + 0.2, 0.9, paints.SLATE).at(z=height),
        ]
    ).swapped()
