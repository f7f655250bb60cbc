"""Saltmarrow: boardwalks, houses on stilts, and two that can be entered."""

import itertools
from collections.abc import Callable

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import village_props
from demo.art.scenery.models.coast import boats
from demo.art.scenery.models.coast.stock import (
    BLUE,
    DRIFTWOOD,
    PLANK,
    RED,
    TARRED,
    WHITEWASH,
    clapboard,
    coil,
    fish,
    net,
    pile,
    porthole,
    rope,
    tide_marked,
)
from demo.art.scenery.models.coast.thatch import thatch
from demo.art.scenery.models.houses import two_sides
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import beam, box, lathe, tube

DECK = 0.5
"""The height of the boardwalks."""
KNEE, EAVES = 0.42, 1.75


def planks() -> Mesh:
    """One cell of them, laid across a way that runs along x, with their tops at z = 0."""
    boards = [
        beam(
            (x, -0.5 - abs(scatter(0.03)), -0.025),
            (x + scatter(0.008), 0.5 + abs(scatter(0.04)), -0.025 + scatter(0.005)),
            0.185,
            0.05,
            PLANK,
        )
        for x in np.linspace(-0.4, 0.4, 5)
    ]
    nails = [
        box(0.02, 0.02, 0.004, paints.MORTAR).at(x, y)
        for x in np.linspace(-0.4, 0.4, 5)
        for y in (-0.4, 0.4)
    ]
    return join([*boards, *nails, box(1, 1, 0.02, paints.MORTAR).at(z=-0.07)])


def bridge() -> Mesh:
    return planks().at(z=0.07).shaded(1.35)


def boardwalk() -> Mesh:
    joist = beam((-0.5, 0.44, DECK - 0.12), (0.5, 0.44, DECK - 0.12), 0.07, 0.13, TARRED)
    legs = join(
        pile(DECK - 0.08, 0.065).at(x, y) for x, y in ((0.4, 0.4), (-0.4, 0.4), (0.4, -0.4))
    )
    return join([planks().at(z=DECK), joist, joist.swapped(), tide_marked(legs, 0.25)])


def steps(rising: int) -> Mesh:
    """Up to a boardwalk along x: towards +x if `rising` is 1, and towards -x if it is -1."""
    treads = [
        beam(
            (x, -0.52, DECK * (0.5 + x) - 0.01),
            (x, 0.52, DECK * (0.5 + x) - 0.01),
            0.235,
            0.05,
            PLANK,
        )
        for x in (-0.375, -0.125, 0.125, 0.375)
    ]
    strings = [
        beam((-0.4, y, -0.03), (0.5, y, DECK - 0.1), 0.06, 0.12, TARRED) for y in (-0.44, 0.44)
    ]
    return join([*treads, *strings]).grounded().scaled(rising, 1, 1)


def rail() -> Mesh:
    """Posts and a rope, placed as a fence is."""
    post = pile(0.62, 0.055) + coil(0.06, 3, 0.1).at(z=0.44)
    return (post.at(0.5).paired() + rope((-0.5, 0, 0.5), (0.5, 0, 0.5), 0.14, 0.017)).at(y=-0.45)


def _door(paint: Paint) -> Mesh:
    leaf = join(box(0.135, 0.04, 1.15, paint).at(x) for x in np.linspace(-0.21, 0.21, 4))
    frame = box(0.07, 0.09, 1.2, WHITEWASH).at(0.32).paired() + box(0.78, 0.1, 0.08, WHITEWASH).at(
        z=1.17
    )
    return join([leaf, frame, village_props.lantern().at(0.55, 0.14, 0.85)])


def _side(length: float, foot: float, top: float, paint: Paint) -> Mesh:
    corner = box(0.1, 0.1, top - foot, DRIFTWOOD).at(length / 2, 0, foot).paired()
    return clapboard(-length / 2, length / 2, foot, top, paint) + corner


def stilt_house(paint: Paint, trim: Paint) -> Mesh:
    """Its steps come down to a boardwalk a cell and a half towards +y."""
    length, depth, floor = 2.6, 1.9, 1.0
    legs = [pile(floor, 0.08).at(x, y) for x, y in itertools.product((-1.2, 0, 1.2), (-0.85, 0.8))]
    legs += [
        beam((1.25, -0.85 * s, 0.15), (1.25, 0.8 * s, floor - 0.1), 0.05, 0.08, PLANK)
        for s in (-1, 1)
    ]
    legs += [beam((x, 0.85, 0.25), (0, 0.85, floor - 0.1), 0.05, 0.08, PLANK) for x in (-1.2, 1.2)]
    front = join(
        [_side(length, 0, 1.55, paint), _door(trim).at(y=0.05), porthole(0.19).at(-0.82, 0.06, 0.8)]
    )
    front += join(fish(0.3).at(x, 0.1, 0.95) for x in (0.85, 0.98, 1.11))
    end = join(
        [
            _side(depth, 0, 1.55, paint),
            porthole(0.19).at(-0.45, 0.06, 0.8),
            net(0.9, 1.2).at(0.4, 0.1, 1.2),
        ]
    )
    home = [
        two_sides(length, depth, front, end),
        box(length - 0.08, depth - 0.08, 1.55, paints.MORTAR),
        box(length + 0.25, depth + 0.25, 0.1, TARRED).at(z=-0.1),
        thatch(length + 0.5, depth + 0.5, 1.25).at(z=1.55),
        lathe([(0.13, 0), (0.1, 0.6), (0.13, 0.64), (0.08, 0.64), (0, 0.4)], paints.CLAY).at(
            -0.6, 0.3, 2.4
        ),
    ]
    stair = steps(-1).swapped().scaled(0.75, 0.55, 1).at(0, 1.33, DECK)
    return join([tide_marked(join(legs), 0.45), join(home).at(z=floor), stair])


def wall(top: float, hung: Callable[[], Mesh] | None = None) -> Mesh:
    """One cell of a house that can be entered, placed as a fence is."""
    parts = [
        clapboard(-0.5, 0.5, 0, top, TARRED).shaded(1.5),
        box(0.09, 0.12, top, PLANK).at(0.5).paired(),
    ]
    parts += [
        box(1.08, 0.14, 0.06, PLANK).at(z=top - 0.02),
        box(1, 0.02, top, paints.MORTAR).at(y=-0.03),
    ]
    return join([*parts, hung().at(y=0.07)] if hung else parts).at(y=-0.5)


def hung_with_oars() -> Mesh:
    crossed = boats.oar().at(z=-0.6).turned(y=28).at(z=0.95).paired()
    return crossed + porthole(0.14).at(z=1.45)


def hung_with_net() -> Mesh:
    return net(0.95, 1.2).at(z=1.6).shaded(1.6) + village_props.lantern().at(0, 0.1, 1.15)


def _near_walls(length: float, depth: float, paint: Paint) -> Mesh:
    """Above the knee, with a doorway one cell wide in the middle of the +y side."""
    half = length / 2
    front = [clapboard(a, b, KNEE, EAVES, paint) for a, b in ((-half, -0.5), (0.5, half))]
    front += [box(0.11, 0.14, EAVES - KNEE, WHITEWASH).at(x, 0, KNEE).paired() for x in (0.5, half)]
    front += [
        porthole(0.2).at(half / 2 + 0.3, 0.06, 1).paired(),
        village_props.lantern().at(0.72, 0.16, 0.95),
    ]
    end = _side(depth, KNEE, EAVES, paint) + porthole(0.2).at(depth / 4, 0.06, 1).paired()
    return two_sides(length, depth, join(front), end)


def hall_roof() -> Mesh:
    """Over five cells by four."""
    return (_near_walls(5, 4, RED) + thatch(5.5, 4.5, 1.9).at(z=EAVES)).at(y=-0.5)


def loft_roof() -> Mesh:
    """An upturned hull, over five cells by three."""
    keel_up = boats.hull((6.5, 3.7, 1.25), TARRED, BLUE, 10).scaled(1, 1, -1).shaded(1.4)
    pipe = tube([(-1, 0.7, 0), (-1, 0.7, 1.6)], 0.07, paints.IRON)
    loft = box(5.1, 3.1, 0.08, PLANK).at(z=EAVES - 0.02)
    return join([_near_walls(5, 3, BLUE), loft, keel_up.at(z=EAVES + 1.3), pipe.at(z=EAVES)])
