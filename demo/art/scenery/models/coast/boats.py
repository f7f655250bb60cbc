"""Clinker-built boats, whole and wrecked, and what else the sea leaves on a beach."""

import random

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.coast import sealife
from demo.art.scenery.models.coast.stock import (
    CANVAS,
    DRIFTWOOD,
    PLANK,
    TANBARK,
    TARRED,
    coil,
    rope,
    sailcloth,
    tide_marked,
)
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, beam, curve, hoop, plate, sheet, tube

Size = tuple[float, float, float]
"""Length, beam and depth."""


def _skin(size: Size, along: np.ndarray | float, up: np.ndarray | float) -> np.ndarray:
    """The +y side of a hull, `along` from -1 to 1 and `up` from the keel at 0 to 1."""
    length, width, depth = size
    along, up = np.broadcast_arrays(along, up)
    fullness = (1 - np.abs(along) ** 2.8) ** 0.75
    x = along * length / 2 * (0.86 + 0.14 * up)
    z = depth * (1 - np.cos(up * 1.4)) / 0.83 * (1 + 0.3 * along**2)
    return np.stack([x, width / 2 * fullness * np.sin(up * np.pi / 2), z], axis=-1)


def _strake(
    size: Size, number: int, count: int, paint: Paint, start: float = -1, end: float = 1
) -> Mesh:
    along = np.linspace(start, end, 30)
    rows = [_skin(size, along, (number + up) / count) for up in (0, 0.15, 0.8, 1.05)]
    rows[0], rows[1] = (row + np.array([0, 0.02, -0.015]) for row in rows[:2])
    board = sheet(rows, Paint(paint.colour, variety=paint.variety, grain=(2.5, 30, 30)))
    return board.shaded(lambda _: np.repeat([1.3, 1.1, 0.9, 0.35], 30))


def _both_sides(side: Mesh) -> Mesh:
    return side + side.scaled(1, -1, 1)


def _rib(size: Size, along: float, height: float, radius: float) -> Mesh:
    return tube(_skin(size, along, np.linspace(0, height, 12)) * (1, 0.95, 1), radius, PLANK, 5)


def _keel(size: Size, radius: float) -> Mesh:
    stem = _skin(size, 1, np.linspace(0, 1.15, 10))
    return tube(np.vstack([stem[::-1] * (-1, 1, 1), stem]), radius, TARRED, 6)


def hull(size: Size, paint: Paint, trim: Paint, strakes: int = 6) -> Mesh:
    """Open, along x, with its keel on the ground."""
    side = [_strake(size, n, strakes, trim if n >= strakes - 2 else paint) for n in range(strakes)]
    side.append(tube(_skin(size, np.linspace(-1, 1, 30), 1), 0.012 * size[0], DRIFTWOOD, 5))
    return _both_sides(join(side)) + _keel(size, 0.015 * size[0])


def oar() -> Mesh:
    """Stands on its handle."""
    blade = plate([(-0.02, 0.9), (0.02, 0.9), (0.06, 1.35), (-0.06, 1.35)], 0.02, DRIFTWOOD)
    return tube([(0, 0, 0), (0, 0, 1)], 0.018, DRIFTWOOD, 5) + blade


def skiff(trim: Paint) -> Mesh:
    size = 2.3, 0.95, 0.42
    ribs = _both_sides(
        join(_rib(size, along, 1, 0.018).at(z=0.02) for along in np.linspace(-0.7, 0.7, 8))
    )
    thwarts = [
        beam((x, -w, 0.32), (x, w, 0.32), 0.16, 0.03, DRIFTWOOD)
        for x, w in ((-0.55, 0.38), (0, 0.44), (0.55, 0.38))
    ]
    gear = oar().turned(12, y=88).at(-0.7, -0.15, 0.36) + coil(0.14, 4, 0.06, 0.4).at(
        0.28, 0.08, 0.1
    )
    return join([hull(size, PLANK, trim), ribs, *thwarts, gear]).at(z=-0.04).grounded()


def smack(trim: Paint) -> Mesh:
    """A fishing boat with its tan sail hung up to dry."""
    head, tack, clew = (0.3, 0, 3.1), (0.35, 0, 0.95), (-1.35, 0.15, 1.05)
    peak = -0.85, 0.1, 3.25
    spars = [
        tube([a, b], 0.035, PLANK)
        for a, b in (((0.4, 0, 0), (0.3, 0, 3.4)), (tack, clew), ((0.3, 0, 2.6), peak))
    ]
    sail = sailcloth([(0.3, 0, 2.6), peak, tack, clew], TANBARK, (0, 0.16, 0))
    stays = [
        rope(head, foot) for foot in ((1.7, 0, 0.85), (0.2, 0.68, 0.6), (-0.1, 0.68, 0.6), peak)
    ]
    return join([skiff(trim).scaled(1.5), *spars, sail, *stays])


def wreck() -> Mesh:
    """Heeled over and half buried, with her planks sprung from her ribs."""
    size = 5.4, 2.5, 1.7
    ribs = np.linspace(-0.85, 0.85, 12)
    far = [_strake(size, n, 9, TARRED, -1, random.uniform(0.3, 0.9) - 0.13 * n) for n in range(9)]
    near = [_strake(size, n, 9, TARRED, -1, random.uniform(0, 0.4) - 0.11 * n) for n in range(8)]
    far += [_rib(size, along, random.uniform(0.85, 1.12), 0.07) for along in ribs]
    near += [_rib(size, along, random.uniform(0.55, 1.05), 0.07) for along in ribs]
    mast = tube([(-0.7, 0, 0), (-0.7, 0, 2.9)], (0.12, 0.08), DRIFTWOOD)
    mast += tube([(-1.5, 0, 2.3), (0.2, 0, 2.6)], 0.045, DRIFTWOOD)
    mast += sailcloth(
        [(-1.4, 0, 2.3), (-0.3, 0, 2.5), (-1.3, 0, 1.2), (-0.7, 0, 1.9)], CANVAS, (0, 0.2, 0)
    )
    whole = join([join(far).scaled(1, -1, 1), *near, _keel(size, 0.1), mast]).turned(x=-14, y=4)
    weed = [sealife.wrack().at(scatter(2.2), 0.6 + scatter(0.6)) for _ in range(5)]
    return join([tide_marked(whole.at(z=-0.2).grounded(), 0.55).shaded(1.25), *weed])


def whale() -> Mesh:
    """Its bones, along x, with the skull at +x."""
    spine = curve([(-2.7, 0.6, 0.08), (-1.5, 0.1, 0.35), (0, 0, 1.3), (1.2, 0, 0.75)], 26)
    parts = []
    for number, place in enumerate(spine):
        size = 0.05 + 0.004 * number
        spur = tube([(0, 0, 0), (-0.05, 0, size * 2.6)], (size / 2, size / 4), paints.BONE, 5)
        parts.append((ball(size, paints.BONE, 8).scaled(0.7, 1.2, 1) + spur).at(*place))
    for x, _, z in spine[12:24]:
        for side in (-1, 1):
            if random.random() < 0.85:
                rib = curve(
                    [
                        (x, 0, z),
                        (x - 0.05, side * z * 0.62, z * 0.72),
                        (x - 0.2 + scatter(0.1), side * z * 0.66, 0),
                    ]
                )
                parts.append(tube(rib, (0.04, 0.05, 0.025), paints.BONE))
    skull = tube(
        curve([(1.15, 0, 0.55), (1.7, 0, 0.5), (2.9, 0, 0.12)]),
        (0.2, 0.4, 0.24, 0.13, 0.04),
        paints.BONE,
        12,
    )
    jaw = tube(
        curve([(1.4, 0.45, 0.1), (2.2, 0.6, 0.08), (3, 0.18, 0.06)]), (0.11, 0.05), paints.BONE
    )
    socket = ball(0.11, paints.MORTAR).at(1.6, 0.3, 0.55)
    bones = join([*parts, skull.roughened(0.02, 4), _both_sides(jaw + socket)])
    return tide_marked(bones.grounded(), 0.12)


def anchor() -> Mesh:
    """Stuck in the ground by one fluke."""
    rust = Paint((0.17, 0.085, 0.045), variety=0.05)
    arm = tube(curve([(0, 0, 0), (0.3, 0, 0.08), (0.5, 0, 0.4)]), (0.06, 0.04), rust)
    arm += plate([(0.36, 0.3), (0.56, 0.24), (0.56, 0.56)], 0.05, rust)
    shank = tube([(0, 0, 0), (0, 0, 1.35)], (0.06, 0.04), rust)
    stock = beam((0, -0.45, 1.2), (0, 0.45, 1.2), 0.1, 0.1, DRIFTWOOD)
    ring = hoop(0.11, 0.022, rust).turned(x=90).at(z=1.44)
    whole = join([arm.paired(), shank, stock, ring]).turned(-25, y=24).at(-0.15, 0, 0.1)
    return whole.grounded() + sealife.wrack()


def flotsam() -> Mesh:
    boards = [
        beam(
            (-length, 0, 0.02 + 0.02 * n),
            (length, 0, 0.02),
            0.11,
            0.03,
            random.choice((DRIFTWOOD, TARRED)),
        )
        .turned(scatter(90))
        .at(scatter(0.25), scatter(0.25))
        for n, length in enumerate((0.42, 0.3, 0.2))
    ]
    return join(boards)
