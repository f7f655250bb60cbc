"""Timber-framed houses, the smithy, and the ruins of the chapel. Only the sides seen are built."""

import itertools
from collections.abc import Callable

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import noise, ramp, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, plants, relics, village_props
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
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import beam, box, hoop, plate, stone, tube

LAMPLIGHT = Paint(linear("#f0a040"), Finish.GLOW, variety=0.25)
RUIN = Paint(linear("#78766e"), variety=0.22, moss=0.33)
FOOTING = 0.4


def _timber(x: float, z: float, to_x: float, to_z: float, width: float = 0.1) -> Mesh:
    start, end = (x, 0.02 + scatter(0.008), z), (to_x + scatter(0.012), 0.02, to_z + scatter(0.012))
    return beam(start, end, width, width, paints.TIMBER)


def _window() -> Mesh:
    panes = [
        box(0.115, 0.02, 0.15, LAMPLIGHT).at(x, 0.03, z)
        for x in (-0.135, 0, 0.135)
        for z in (0.02, 0.19, 0.36)
    ]
    shutter = box(0.16, 0.03, 0.54, paints.OLD_WOOD).at(0.08).turned(22).at(0.23, 0.07)
    sill = box(0.56, 0.18, 0.05, paints.TIMBER).at(z=-0.05)
    return join([box(0.48, 0.06, 0.56, paints.TIMBER), *panes, shutter.paired(), sill])


def _framed_wall(length: float, height: float, bays: str) -> Mesh:
    """Faces +y from the plane y = 0. Each bay is `w`indow, `d`oor, or a brace: `/`, `\\`, `x`."""
    plaster = box(length, 0.1, height, paints.PLASTER).at(y=-0.04)
    parts = [plaster.shaded(lambda points: 0.6 + 0.3 * ramp(points[:, 2], 0, 0.8))]
    posts = np.linspace(-length / 2, length / 2, len(bays) + 1)
    parts += [_timber(x, 0, x, height, 0.12) for x in posts]
    parts += [_timber(-length / 2, z, length / 2, z, 0.12) for z in (0.05, height - 0.05)]
    for bay, (left, right) in zip(bays, itertools.pairwise(posts), strict=True):
        middle = (left + right) / 2
        if bay == "w":
            parts += [
                _window().at(middle, 0, height * 0.36),
                _timber(left, height * 0.3, right, height * 0.3, 0.08),
            ]
        if bay == "d":
            door = fittings.door_leaf(0.62, 1.0) + arch(0.62, 0, 1.0, 0.14, 0.09)
            step = stone(0.85, 0.36, 0.09, paints.FIELDSTONE).at(y=0.18)
            parts.append(
                (door + step + village_props.lantern().at(0.52, 0.14, 1.05)).at(
                    middle, 0.12, -FOOTING
                )
            )
        if bay in "/x":
            parts.append(_timber(left, 0.05, right, height - 0.05, 0.08))
        if bay in "\\x":
            parts.append(_timber(right, 0.05, left, height - 0.05, 0.08))
    return join(parts)


def _gable(width: float, rise: float) -> Mesh:
    half = width / 2
    parts = [
        plate([(-half, 0), (half, 0), (0, rise)], 0.06, paints.PLASTER).shaded(0.8).at(y=-0.02)
    ]
    parts += [
        _timber(x * half, 0, x * half, rise * (0.97 - abs(x))) for x in (-0.6, -0.28, 0.28, 0.6)
    ]
    parts.append(_timber(-half * 0.42, rise * 0.55, half * 0.42, rise * 0.55))
    return join([*parts, _window().scaled(0.75).at(z=0.2)])


def _two_sides(length: float, depth: float, front: Mesh, end: Mesh) -> Mesh:
    return front.at(y=depth / 2) + end.swapped().at(length / 2)


def _chimney(courses: int) -> Mesh:
    cap = moulding(0.56, 0.56, 1, paints.FIELDSTONE) + box(0.3, 0.3, 0.085, paints.VOID)
    return pier(0.46, 0.46, courses, paints.FIELDSTONE, 0.17) + cap.at(z=0.17 * courses)


def house(length: float, depth: float, storeys: list[tuple[str, str]], tiles: Paint) -> Mesh:
    """Each storey gives the bays of its front and of its end, and juts out over the one below."""
    footings = (
        free_wall(span + 0.1, 0.16, lambda _: FOOTING, paints.FIELDSTONE)
        for span in (length, depth)
    )
    parts = [
        _two_sides(length, depth, *footings),
        box(length - 0.1, depth - 0.1, 1.7, paints.MORTAR),
    ]
    for x in np.linspace(-length / 2, length / 2, 5):
        parts.append(plants.tuft(40, 0.3, 0.12).at(length / 2 + 0.14, x * depth / length))
    z = FOOTING
    for number, (front, end) in enumerate(storeys):
        height = 1.1 if number else 1.45
        length, depth = length + 0.24 * number, depth + 0.24 * number
        walls = _framed_wall(length, height, front), _framed_wall(depth, height, end)
        parts.append(_two_sides(length, depth, *walls).at(z=z))
        z += height
    rise = depth * 0.55
    parts.append(_gable(depth, rise).swapped().at(length / 2, 0, z))
    parts.append(roof(length + 0.4, depth / 2 + 0.18, rise + 0.2, tiles).at(z=z - 0.08))
    return join([*parts, _chimney(7).at(-length * 0.27, 0.35, z + rise - 0.65)])


def smithy() -> Mesh:
    """A house with a forge under a lean-to at its end."""
    hearth = pier(0.8, 1.0, 3, paints.FIELDSTONE, 0.18) + fittings.coals(0.33).shaded(1.5).at(
        0.06, 0, 0.54
    )
    hood = pier(0.3, 1.0, 4, paints.BASALT, 0.18).at(-0.25, 0, 0.54) + _chimney(14).at(
        -0.15, 0, 1.2
    )
    blades = [
        relics.sword(paints.IRON).shaded(1.6).turned(x=10).at(x, 1.22) for x in (0.95, 1.2, 1.45)
    ]
    shed = [village_props.post(1.6, 0.11, paints.TIMBER).at(2.1, y) for y in (-1.1, 0.1)]
    shed.append(roof(1.5, 0.75, 0.6, paints.SHINGLE).at(1.55, -0.5, 1.58))
    rack = beam(
        (0.8, 1.14, 0.55), (1.6, 1.14, 0.55), 0.05, 0.05, paints.TIMBER
    ) + village_props.post(0.62).at(1.6, 1.14)
    home = house(2.7, 2.4, [("wd/", "x/x")], paints.SLATE).at(-0.6)
    return join(
        [
            home,
            (hearth + hood).at(1.3, 0.55),
            *blades,
            *shed,
            rack,
            fittings.barrel().at(1.95, -0.3),
        ]
    )


def _in_lancets(
    xs: list[float], width: float, sill: float, spring: float
) -> Callable[[float, float], bool]:
    head = pointed_arch(width + 0.2, spring)
    return lambda x, z: any(
        sill < z < np.interp(x - middle, *head.T, left=0, right=0) for middle in xs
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
    light = tube(np.insert(lancet(0.68, 1.2, 2.35), 1, 0, axis=1), 0.045, paints.DRESSED, 5).at(
        0.35
    )
    tracery = light.paired() + hoop(0.33, 0.045, paints.DRESSED).turned(x=90).at(z=3.16)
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


def arcade(sill: float) -> Mesh:
    """Three tiles of ruined wall along x, with two lancets."""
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
    back = _two_sides(-side, -side, face(5.1, -0.1), face(5.2, 0.1))
    yoke = beam((-1.1, 0, 4.6), (1.1, 0, 4.55), 0.16, 0.16, paints.TIMBER)
    return join([_two_sides(side, side, front, end), back, box(side, side, 3, paints.MORTAR), yoke])


def mausoleum() -> Mesh:
    length, width, height = 1.7, 1.5, 1.8
    side = free_wall(length, 0.2, lambda _: height, RUIN)
    front = free_wall(width, 0.2, lambda x: height + 0.8 - 1.05 * abs(x), RUIN)
    door = (
        fittings.door_leaf(0.6, 1.0).shaded(0.6)
        + arch(0.6, 0, 1.0, 0.16, 0.13)
        + relics.skull().scaled(1.6).at(0, 0.02, 1.8)
    )
    piers = [
        pier(0.28, 0.28, 7, paints.DRESSED).at(x * length / 2, y * width / 2)
        for x, y in ((1, 1), (1, -1), (-1, 1))
    ]
    walls = _two_sides(
        length, width, side + _ivy(-0.2, 1.5).at(y=-0.08), front + door.at(0, 0.13, 0.14)
    )
    steps = moulding(length + 0.7, width + 0.6, 2, paints.BASALT, 0.2)
    return join(
        [
            steps,
            walls,
            *piers,
            roof(length + 0.35, width / 2 + 0.2, 0.95, paints.SLATE).at(z=height),
        ]
    ).swapped()
