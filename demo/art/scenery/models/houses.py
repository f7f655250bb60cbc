"""Timber-framed houses. Only the two sides that the camera sees are built."""

import itertools

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, plants, relics, village_props
from demo.art.scenery.models.masonry import (
    arch,
    free_wall,
    moulding,
    pier,
)
from demo.art.scenery.models.roofs import roof
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import beam, box, plate, stone

LAMPLIGHT = Paint(linear("#f0a040"), Finish.GLOW, variety=0.25)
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
            porch = door + step + village_props.lantern().at(0.52, 0.14, 1.05)
            parts.append(porch.at(middle, 0.12, -FOOTING))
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


def two_sides(length: float, depth: float, front: Mesh, end: Mesh) -> Mesh:
    """Stand two walls that face +y as the front and the end of a building about the origin."""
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
        two_sides(length, depth, *footings),
        box(length - 0.1, depth - 0.1, 1.7, paints.MORTAR),
    ]
    for x in np.linspace(-length / 2, length / 2, 5):
        parts.append(plants.tuft(40, 0.3, 0.12).at(length / 2 + 0.14, x * depth / length))
    z = FOOTING
    for number, (front, end) in enumerate(storeys):
        height = 1.1 if number else 1.45
        length, depth = length + 0.24 * number, depth + 0.24 * number
        walls = _framed_wall(length, height, front), _framed_wall(depth, height, end)
        parts.append(two_sides(length, depth, *walls).at(z=z))
        z += height
    rise = depth * 0.55
    parts.append(_gable(depth, rise).swapped().at(length / 2, 0, z))
    parts.append(roof(length + 0.4, depth / 2 + 0.18, rise + 0.2, tiles).at(z=z - 0.08))
    return join([*parts, _chimney(7).at(-length * 0.27, 0.35, z + rise - 0.65)])


def cottage() -> Mesh:
    return house(3.4, 2.4, [("wd/w", "/w\\")], paints.SHINGLE)


def hovel() -> Mesh:
    return house(2.6, 2.2, [("xdw", "/w\\")], paints.SLATE)


def inn() -> Mesh:
    return house(3.6, 2.6, [("wwdx", "wxw"), ("/ww\\", "xwx")], paints.SHINGLE)


def smithy() -> Mesh:
    """A house with a forge under a lean-to at its end."""
    hearth = pier(0.8, 1.0, 3, paints.FIELDSTONE, 0.18)
    hearth += fittings.coals(0.33).shaded(1.5).at(0.06, 0, 0.54)
    hood = pier(0.3, 1.0, 4, paints.BASALT, 0.18).at(-0.25, 0, 0.54)
    hood += _chimney(14).at(-0.15, 0, 1.2)
    blades = [
        relics.sword(paints.IRON).shaded(1.6).turned(x=10).at(x, 1.22) for x in (0.95, 1.2, 1.45)
    ]
    shed = [village_props.post(1.6, 0.11, paints.TIMBER).at(2.1, y) for y in (-1.1, 0.1)]
    shed.append(roof(1.5, 0.75, 0.6, paints.SHINGLE).at(1.55, -0.5, 1.58))
    rack = beam((0.8, 1.14, 0.55), (1.6, 1.14, 0.55), 0.05, 0.05, paints.TIMBER)
    rack += village_props.post(0.62).at(1.6, 1.14)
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
